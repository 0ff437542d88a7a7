"""Designs, branding and what the sheets teach."""

import base64
import io
import json
import re

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image

from cluesmith import PuzzleError, Site, combine, load, make, make_hunt, make_room, solve, variants
from cluesmith.api.face import record_of
from tests.support import FROG, HIDING_KINDS, clue_of, in_process, pages_of, text_of
from tests.support.workshop import posted, puzzle_job, table_job

DESIGNS = {"modern": "Jost", "ancient": "Cinzel", "playful": "Fredoka"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 40 20">{}</svg>'
GREEN = (0, 200, 0)


def picture(format, size=(40, 20), mode="RGB"):
    buffer = io.BytesIO()
    Image.new(mode, size, GREEN if mode == "RGB" else 0).save(buffer, format)
    return buffer.getvalue()


def shows(pdf, colour):
    pixels = np.asarray(pypdfium2.PdfDocument(pdf)[0].render(scale=1.5).to_pil().convert("RGB"), int)
    return (abs(pixels - colour).max(axis=2) < 8).sum() > 50


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize(
    "options", [{}, {"paper": "letter", "sheet": "key"}, {"large_print": True}, {"sheet": "hints", "large_print": True}]
)
def test_each_design_is_tagged_and_repeatable(design, options):
    puzzle = make("elements", FROG, design=design, footer="Call 555 0100")
    pdf = puzzle.render("pdf", **options)
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert "/StructTreeRoot" in reader.root_object and DESIGNS[design].encode() in pdf
    assert all("Call 555 0100" in page for page in pages_of(pdf))
    assert load(puzzle.to_json()).render("pdf", **options) == pdf


def test_a_painted_theme_brings_the_ancient_design():
    assert b"Cinzel" in make("glyph", "Hi", theme="stone").render("pdf")
    assert b"Cinzel" not in make("glyph", "Hi", theme="stone", design="modern").render("pdf")


@pytest.mark.parametrize("design", DESIGNS)
def test_the_accent(design):
    puzzle = make("elements", "Bacon", design=design)
    assert shows(puzzle.render("pdf", accent="#5a0090"), (90, 0, 144)) and not shows(puzzle.render("pdf"), (90, 0, 144))


@pytest.mark.parametrize(
    "logo", [picture("PNG"), picture("JPEG"), SVG.format('<rect width="40" height="20" fill="#00c800"/>').encode()]
)
def test_a_logo_travels_in_the_saved_file(logo, tmp_path):
    (tmp_path / "logo").write_bytes(logo)
    saved = make("elements", "Bacon", logo=tmp_path / "logo").to_json()
    (tmp_path / "logo").unlink()
    assert shows(load(saved).render("pdf"), GREEN) and b'src="data:image/' in load(saved).render("html")


@pytest.mark.parametrize(
    ("logo", "cause"),
    [
        (picture("PNG")[:50], "damaged"),
        (picture("GIF"), "not a PNG, JPEG or SVG"),
        (picture("PNG") + bytes(2_000_000), "2 MB"),
        (picture("PNG", (5001, 5000), "1"), "25 megapixels"),
        (b"<svg", "SVG"),
        (b"", "empty"),
    ],
    ids=range(6),
)
def test_a_broken_or_oversize_logo(logo, cause):
    with pytest.raises(PuzzleError, match=cause) as caught:
        make("elements", "Bacon", logo=logo)
    assert caught.value.field == "logo"


def test_no_saved_file_or_request_names_a_file(tmp_path):
    (path := tmp_path / "logo.png").write_bytes(picture("PNG"))
    data = json.loads(make("elements", "Bacon").to_json())
    with pytest.raises(PuzzleError):
        load(json.dumps(data | {"options": {"logo": str(path)}}))
    body = {"kind": "elements", "message": "Bacon", "options": {"logo": str(path)}}
    replies = [
        posted("puzzle/preview", puzzle_job("Bacon", logo=str(path))),
        posted("hunt/preview", table_job(f"site,message,kind,picture\nGym,Go,plain,{path}")),
        in_process(lambda client: client.post("/api/puzzles", json=body)),
    ]
    assert [reply.status_code for reply in replies] == [422] * 3
    assert all(base64.b64encode(picture("PNG")).decode() not in reply.text for reply in replies)


@pytest.mark.parametrize("kind", HIDING_KINDS)
def test_hints_do_not_repeat_the_handout(kind):
    puzzle = make(kind, FROG)
    steps = [step.text for step in record_of(puzzle).guide.steps(record_of(puzzle).guide.devices())]
    taught, untaught = (text_of(puzzle.render("pdf", sheet="hints", assist=each)) for each in ("full", "none"))
    assert not any(step in taught for step in steps)
    # Caesar's steps speak of its strip, which these players lack.
    assert any(step[:30] in untaught for step in (["Count back"] if kind == "caesar" else steps))


def test_only_the_authors_hints():
    puzzle = make("glyph", FROG, assist="none", hint="Ask the owl.", own_hints_only=True)
    text = text_of(puzzle.render("pdf", sheet="hints"))
    assert "Ask the owl." in text and "Hint 2" not in text and b"binary" not in puzzle.render("html")


@pytest.mark.parametrize("message", ["Bacon", "Science", "Jam", "Exit jail"])
def test_the_example_obeys_the_puzzles_limits(message):
    text = text_of(make("elements", message, max_number=36).render("pdf"))
    example = text.split("An example")[1].split("Look-up sheet")[0]
    numbers = [int(number) for number in re.findall(r"\d+", re.sub(r"\d of \d", "", example))]
    assert numbers and max(numbers) <= 36


def test_aids_change_the_picture_and_not_the_clue():
    puzzle = make("glyph", FROG)
    pictures = [puzzle.render("svg", reveal=aid) for aid in ("none", "grid", "walls", "path", "numbers", "grid, path")]
    assert len(set(pictures)) == 6 and pictures[0] == puzzle.render("svg")
    assert re.findall(rb">(\d+)</text>", pictures[4]) == [b"%d" % number for number in range(1, len(FROG) + 1)]
    assert re.findall(rb">(.)</text>", puzzle.render("svg", reveal_letters=3)) == [b"F", b"i", b"n"]
    assert puzzle.render("pdf") == puzzle.render("pdf", reveal=["grid", "walls"])
    with pytest.raises(PuzzleError, match='no aid called "doors"'):
        puzzle.render("svg", reveal="doors")


def test_variants_differ_visibly_and_remember_their_number():
    puzzles = variants("elements", FROG, 4)
    tiles = [[tile for part in clue_of(puzzle)["parts"] for tile in part["tiles"]] for puzzle in puzzles]
    for number, first in enumerate(tiles):
        for second in tiles[:number]:
            assert sum(tile not in second for tile in first) >= 2
    assert "Variant 3" in text_of(load(puzzles[2].to_json()).render("pdf"))
    assert {solve(puzzle.to_json()) for puzzle in puzzles} == {puzzles[0].answer}


def test_combined_handouts_each_start_a_leaf_and_keys_share_pages(run, tmp_path):
    run("elements", FROG, "--variants", 3, "--combine", "-o", "a.pdf", "--hints", "b.pdf", "--key", "c.pdf")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.pdf", "b.pdf", "c.pdf"]
    for name in ("a.pdf", "b.pdf", "c.pdf"):
        pages = pages_of(name)
        firsts = [next(n for n, page in enumerate(pages) if f"Variant {number}" in page) for number in (1, 2, 3)]
        assert firsts == [0, 2, 4] if name == "a.pdf" else len(pages) < 3
    assert combine(variants("elements", FROG, 3), sheet="key") == (tmp_path / "c.pdf").read_bytes()


@pytest.mark.parametrize("kind", ["glyph", "elements"])
def test_hints_that_teach_bring_the_look_up_sheet(kind):
    def has_it(**options):
        return "Look-up " in text_of(make(kind, FROG).render("pdf", sheet="hints", **options))

    assert has_it(assist="none") and has_it(assist="sample")
    assert not has_it(assist="full") and not has_it(assist="none", hint="Ask the owl.", own_hints_only=True)


def test_a_codes_chart_is_among_its_hints_just_once():
    hints = text_of(make("morse", FROG).render("pdf", sheet="hints", assist="none"))
    assert "Hint 3: The look-up sheet" in hints and "Give this out" not in hints


@pytest.mark.parametrize("kind", ["glyph", "morse"])
def test_the_first_letters_end_on_a_letter(kind):
    assert "“GO”" in text_of(make(kind, "GO TO THE ATTIC").render("pdf", sheet="hints"))


def test_what_only_staff_see_prints_on_white():
    hunt = make_hunt([Site("Gym", "Climb"), Site("Hall", "Stage")], 1, design="ancient").render()
    room = make_room([{"station": "Tin", "combination": 472}], design="ancient").render()
    key = make("morse", "Hi", design="ancient").render("pdf", sheet="key")

    def corner(pdf):
        return pypdfium2.PdfDocument(pdf)[0].render(scale=0.2).to_pil().convert("RGB").getpixel((1, 1))

    assert {corner(pdf) for pdf in (hunt["staff.pdf"], room["host.pdf"], key)} == {(255, 255, 255)}
    assert corner(room["cards.pdf"]) != (255, 255, 255)
