"""The promises that every kind keeps."""

import io
import json
import re
from xml.etree import ElementTree

import fontpkg_eb_garamond
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image

import cluesmith
from cluesmith import PuzzleError, load, make, solve
from cluesmith.api.face import record_of
from cluesmith.kinds import BUILT_IN, kind_named
from cluesmith.model.addresses import ADDRESS
from cluesmith.model.pictures import data_url_of
from tests.support import FROG, LONG, pixels_of, squeezed, text_of

pytestmark = pytest.mark.parametrize("kind", BUILT_IN)
PRINTABLE = st.text(st.characters(min_codepoint=32, max_codepoint=126), max_size=90)
# A stand-in for the PNG's typeface, so that the machine's own fonts play no part.
GARAMOND = data_url_of(next(fontpkg_eb_garamond.ROOT.rglob("EBGaramond[[]*.ttf")).read_bytes(), "font/ttf")
SERIF = f"<style>@font-face {{ font-family: 'Libertinus Serif'; font-weight: 400 800; src: url({GARAMOND}) }}</style>"


@given(PRINTABLE, st.integers(0, 99))
def test_round_trip(kind, text, seed):
    # In a grid, each digit is spelled out in up to five letters.
    text = text[: {"maze": 36, "wordsearch": 20, "crisscross": 10, "scramble": 10, "cryptogram": 45}.get(kind)]
    # An address that needs its case is refused.
    assume(not ADDRESS.search(text + "a"))
    puzzle = make(kind, text + "a", seed=seed)
    data = json.loads(puzzle.to_json())
    assert list(data) == ["type", "format", "kind", "message", "answer", "options", "clue"]
    assert solve(json.dumps({key: data[key] for key in ("format", "kind", "clue")})) == puzzle.answer
    assert load(puzzle.to_json()) == puzzle
    assert puzzle.check(text + "A")


def test_the_longest_message(kind):
    message = re.sub(r"\d", "x", LONG)[
        : {"maze": 230, "wordsearch": 140, "crisscross": 70, "scramble": 70, "cryptogram": 340}.get(kind)
    ]
    assert squeezed(solve(make(kind, message).to_json())) == squeezed(message)
    with pytest.raises(PuzzleError, match="limit"):
        make(kind, "a" * 2001)


def test_a_wrong_clue_is_never_returned(kind, monkeypatch):
    implementation = kind_named(kind)
    wrong = implementation.encode("OTHER", implementation.options())
    monkeypatch.setattr(type(implementation), "encode", lambda *_: wrong)
    with pytest.raises(RuntimeError, match="did not decode"):
        make(kind, FROG)


def test_solve_ignores_the_answer_and_load_checks_it(kind):
    puzzle = make(kind, FROG)
    forged = json.dumps(json.loads(puzzle.to_json()) | {"answer": "ELSEWHERE"})
    assert solve(forged) == puzzle.answer
    with pytest.raises(PuzzleError, match="does not give its answer"):
        load(forged)


@pytest.mark.sweep(5)
def test_presentation_is_saved_as_defaults(kind, tmp_path):
    make(kind, FROG, ink="#7a1f1f").save(tmp_path / "a.json", title="Vault")
    again = load(tmp_path / "a.json")
    assert again == make(kind, FROG, ink="#7a1f1f", title="Vault")
    assert again.render("svg") == make(kind, FROG).render("svg", ink="#7a1f1f")
    assert again.render("svg", ink="navy") == make(kind, FROG).render("svg", ink="navy") != again.render("svg")


def test_pictures_keep_the_secret_and_users_text(kind):
    puzzle, caption = make(kind, "Marzipan lighthouse"), '<script>"&amp;"</script>'
    root = ElementTree.fromstring(puzzle.render("svg", caption=caption))
    assert {"width", "height", "viewBox"} <= root.attrib.keys()
    assert caption in "".join(root.itertext())
    assert "MARZIPAN" not in squeezed(repr(puzzle))
    assert ("MARZIPAN" in squeezed(puzzle.render("svg").decode())) == (kind == "plain")
    assert (puzzle.render("svg", solved=True) == puzzle.render("svg")) == (kind == "plain")


def test_sizes_and_colours(kind):
    puzzle = make(kind, FROG)
    assert pixels_of(puzzle.render("png", size=333)).shape[1] == 333
    assert pixels_of(puzzle.render("png", size="2in")).shape[1] == 600
    assert ElementTree.fromstring(puzzle.render("svg", size="8cm")).get("width") == "80mm"
    own = pixels_of(puzzle.render("png", size=600, ink="navy", background="#ffe"), "RGB")
    assert list(own[0, 0]) == [255, 255, 238] and (own == [0, 0, 128]).all(axis=2).any()
    for theme in ("ink", "stone"):
        alpha = pixels_of(puzzle.render("png", size=400, theme=theme, transparent=True), "RGBA")[..., 3]
        assert (alpha[0, 0], alpha.max()) == (0, 255)


@pytest.mark.sweep(5)
def test_chromium_shows_the_svg_as_the_png(kind, browser):
    theme = {"glyph": "stone", "morse": "ember", "pigpen": "parchment", "caesar": "bronze"}.get(kind, "ink")
    # Ten pixels to a millimetre. At other sizes the two may place a line half a pixel apart.
    root = ElementTree.fromstring(make(kind, "Science lab").render("svg"))
    width = round(10 * float(root.get("viewBox").split()[2]))
    puzzle = make(kind, "Science lab", theme=theme, size=width)
    png = puzzle.render("png")
    page = browser.new_page(viewport={"width": width, "height": len(pixels_of(png))})
    page.set_content(f'{SERIF}<body style="margin:0;overflow:hidden">{puzzle.render("svg").decode()}')
    page.evaluate("document.fonts.ready.then(() => true)")
    shown = page.screenshot()
    # As the eye sees it, since an SVG's painted ground has fewer pixels.
    first, second = (np.asarray(Image.open(io.BytesIO(each)).convert("RGB").reduce(4), int) for each in (png, shown))
    difference = abs(first - second).mean()
    page.close()
    # The font of any labels may differ.
    lettering = 0 if root.find(".//{*}text") is None else 7 if kind in ("book", "plain", "cryptogram") else 3
    assert difference < (1.5 if theme == "ink" else 5) + lettering


def test_variants_differ_and_share_the_answer(kind):
    varied_by = kind_named(kind).varied_by
    if varied_by is None:
        with pytest.warns(UserWarning, match="only 1 variant"):
            assert cluesmith.variants(kind, FROG, 6) == [make(kind, FROG)]
        return
    puzzles = cluesmith.variants(kind, FROG, 6, **varied_by)
    assert len({puzzle.render("svg") for puzzle in puzzles}) == 6
    assert {solve(puzzle.to_json()) for puzzle in puzzles} == {make(kind, FROG).answer}


def test_an_edited_message_is_no_right_guess(kind):
    edited = load(json.dumps(json.loads(make(kind, FROG).to_json()) | {"message": "Go to the cellar"}))
    assert edited.check(FROG) and not edited.check("Go to the cellar")


def test_solve_takes_a_puzzle(kind):
    puzzle = make(kind, FROG)
    assert solve(puzzle) == puzzle.answer


@pytest.mark.parametrize("design", ["modern", "ancient", "playful"])
@pytest.mark.sweep(5)
def test_every_sheet_in_every_design(kind, design):
    puzzle = make(kind, "Marzipan lighthouse", design=design, hint="It is sweet.")
    handout, hints, key = (text_of(puzzle.render("pdf", sheet=sheet)) for sheet in ("handout", "hints", "key"))
    assert "It is sweet." in hints and "MARZIPANLIGHTHOUSE" in squeezed(key) and "MARZIPANLIGHT" not in squeezed(hints)
    if kind != "plain":
        assert "MARZIPANLIGHT" not in squeezed(handout)
        guide = record_of(puzzle).guide
        assert "HOWTOSOLVEIT" in squeezed(handout) or squeezed(guide.in_short(guide.devices())[0]) in squeezed(handout)
        assert f"about {puzzle.minutes} minutes (an estimate)" in key
