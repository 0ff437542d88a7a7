import io
import re
import shutil
import warnings
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2
import pytest

from cluesmith import PuzzleError, make, make_worksheet, variants
from cluesmith.kinds import BUILT_IN
from tests.support import FROG, HIDING_KINDS, LONG, MESSAGES, PANGRAM, pages_of, squeezed, text_of
from tests.support.sat import SYMBOLS, play

every_kind = pytest.mark.parametrize("kind", BUILT_IN)
every_hiding_kind = pytest.mark.parametrize("kind", HIDING_KINDS)


def with_dark_tiles_marked(pdf):
    """The first page's text, with "reversed" after each number that stands on a dark ground."""
    page = pypdfium2.PdfDocument(pdf)[0]
    text, pixels = page.get_textpage(), page.render(scale=2).to_pil().convert("L")

    def marked(number):
        left, bottom, _right, top = text.get_charbox(number.start())
        ground = pixels.getpixel((2 * left - 3, 2 * (page.get_height() - (top + bottom) / 2)))
        return number[0] + " reversed" * (ground < 128)

    return " ".join(re.sub(r"\d+", marked, text.get_text_range()).split())


@pytest.mark.parametrize("message", [FROG, "Science", "Exit jail", PANGRAM, "the queen hid the jewels in the box"])
def test_the_handout_itself_gives_the_answer(message):
    puzzle = make("elements", message)
    text = with_dark_tiles_marked(puzzle.render("pdf", assist="none")).split("Your answer")[0]
    spelled = ""
    for part in re.split(r"Part \d+", text)[1:] or [text]:
        part = re.sub(r"Key to part \d+", "", part)
        tiles = [int(number) * (-1 if back else 1) for number, back in re.findall(r"(\d+)( reversed)?", part)]
        crossed = re.findall(r"\b[A-Z]\b", part.partition("Cross out every")[2])
        spelled += play(tiles, [*re.findall(r"(\w) becomes (\w)", part), *((letter, "") for letter in crossed)])
    assert spelled == puzzle.answer.replace(" ", "")


def test_instructions_mention_only_what_is_used():
    def mentions(kind, message, **options):
        text = text_of(make(kind, message, **options).render("pdf")).lower()
        return {
            word
            for word in (
                "dark tile",
                "becomes",
                "cross out",
                "own key",
                "dot is",
                "double",
                "spike",
                "small ring",
            )
            if word in text
        }

    assert mentions("elements", "Bacon") == set()
    assert mentions("elements", "Science") == {"dark tile"}
    assert mentions("elements", "Jam") == {"becomes"}
    assert mentions("elements", FROG) == {"cross out"}
    assert mentions("glyph", "Hi") == {"dot is"}
    assert mentions("glyph", FROG) == {"dot is", "double", "small ring"}
    assert mentions("glyph", FROG, level="logic") == {"double", "spike"}


@pytest.mark.parametrize(
    ("face", "tile", "entry"),
    [("number", "56", "56 Ba"), ("name", "Barium", "Barium Ba"), ("mass", "137.33", "137.33 Ba")],
)
def test_the_look_up_sheet_suits_the_tiles(face, tile, entry):
    first, lookup = text_of(make("elements", "Bacon", tiles=face).render("pdf")).split("Look-up")
    assert tile in first and entry in lookup
    assert set(SYMBOLS.values()) <= set(lookup.upper().split())


@every_kind
@pytest.mark.parametrize(("paper", "size"), [("a4", (595.3, 841.9)), ("Letter", (612, 792))])
@pytest.mark.sweep(5)
def test_a_usual_clue_takes_a_page_and_the_look_up_sheet(kind, paper, size):
    pdf = make(kind, FROG).render("pdf", paper=paper, title="Lab Notes", flavor="The professor left in a hurry.")
    pages = pypdfium2.PdfDocument(pdf)
    assert len(pages) <= 2 and all(page.get_size() == pytest.approx(size, abs=0.1) for page in pages)
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert "/StructTreeRoot" in reader.root_object
    assert not any(page.images for page in reader.pages)


@every_hiding_kind
@pytest.mark.parametrize("options", [{}, {"assist": "sample"}, {"assist": "none"}, {"sheet": "hints"}])
def test_no_players_file_gives_the_answer_away(kind, options):
    pdf = make(
        kind, "Coffee moon fox silver", **{"text": "Come far, next of kin: sail over"} if kind == "book" else {}
    ).render("pdf", **options)
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    objects = [str(reader.get_object(number)) for number in range(1, reader.trailer["/Size"])]
    everything = squeezed(text_of(pdf) + "".join(objects) + reader.root_object["/Metadata"].get_data().decode())
    assert "MOON" not in everything and "FOX" not in everything and "FEEMOON" not in everything


@every_kind
@pytest.mark.parametrize("message", ["I", "No", "Cat", "A 1", "911...", *MESSAGES[:6]])
def test_hints_work_out_at_most_half(kind, message):
    puzzle = make(kind, message, hint=["Try the lab"])
    text = text_of(puzzle.render("pdf", sheet="hints"))
    start = "".join(re.findall(r"starts “?(.*?)”?…", text))
    assert puzzle.answer.replace(" ", "").startswith(start.replace(" ", ""))
    assert len(squeezed(start)) <= len(squeezed(puzzle.answer)) / 2
    assert "A tip Try the lab" in text


def test_the_key_has_every_step():
    text = text_of(make("elements", "Scïence").render("pdf", sheet="key"))
    assert "SCIENCE" in text and "Notice" in text
    assert "21 Scandium Sc SC 53 Iodine I I 10 reversed Neon eN EN 58 Cerium Ce CE" in text
    assert "1 0100 1000 72 H 2 0110 1001 105 i" in text_of(make("glyph", "Hi").render("pdf", sheet="key"))
    assert "[U+5317]é" in text_of(make("glyph", "北é", charset="utf-8").render("pdf", sheet="key"))
    logic = make("glyph", FROG, level="logic")
    assert "The deductions" in text_of(logic.render("pdf", sheet="key"))
    assert "Begin with cell" in text_of(logic.render("pdf", sheet="hints"))


def test_levels_of_assistance():
    bare = text_of(make("elements", "Jam").render("pdf", assist="none", blanks=False))
    assert re.fullmatch(r"A Row of Tiles \d+ 95 Key: \w becomes J", bare)
    assert "Alphabet: A to Z and the space" in text_of(make("glyph", "Jam", level="logic").render("pdf", assist="none"))
    sample = text_of(make("glyph", FROG).render("pdf", sample="Old Avernus"))
    assert "This one reads: Old Avernus" in sample and "How to solve" not in sample


@every_hiding_kind
@pytest.mark.parametrize("message", ["Science", "R&D jail exit", PANGRAM, FROG, "x"])
def test_the_sample_shows_every_device(kind, message):
    # Its shortcomings would be warnings, which fail a test.
    assert "This one reads" in text_of(make(kind, message).render("pdf", assist="sample"))


@pytest.mark.parametrize(
    ("kind", "options", "warning"),
    [
        ("glyph", {"sample": "Hi"}, "does not show a double stroke or a word circle"),
        ("elements", {"sample": "Bacon"}, "does not show a cross-out"),
        ("glyph", {"sample": "The frog sleeps"}, "shares words"),
        ("elements", {"title": FROG.lower()}, "title holds the answer"),
        ("glyph", {"flavor": f"Psst: {FROG} Go!"}, "flavour text holds the answer"),
    ],
)
def test_warnings(kind, options, warning):
    with pytest.warns(UserWarning, match=warning):
        make(kind, FROG).render("pdf", **options)


@every_kind
@pytest.mark.parametrize(
    ("message", "options"),
    [
        (LONG, {}),
        ("W" * 300, {"large_print": True}),
        ("W" * 300, {"sheet": "key"}),
        (FROG, {"sheet": "hints", "large_print": True}),
    ],
)
@pytest.mark.sweep(5)
def test_nothing_is_clipped(kind, message, options):
    # The semaphore's figures for the longest message would fill dozens of pages.
    message = message[
        : {"maze": 200, "wordsearch": 120, "semaphore": 300, "crisscross": 50, "scramble": 50, "cryptogram": 280}.get(
            kind
        )
    ]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        pdf = make(kind, message).render("pdf", title="W" * 120, **options)
    assert any("under the 6 mm" in str(each.message) for each in caught) == (kind == "glyph" and message == LONG)
    for page in pypdfium2.PdfDocument(pdf):
        grey = page.render(scale=0.5, grayscale=True).to_numpy().squeeze()
        assert grey.min() < 200
        assert min(grey[:18].min(), grey[-6:].min(), grey[:, :18].min(), grey[:, -18:].min()) == 255


@every_kind
def test_users_text_stays_text(kind):
    text = "#import \"x\" $a$ *b* <c> @d \\n \\ // 'q' -- ~ Ελλάδα Москва"
    puzzle = make(kind, FROG, title=text, flavor=text, hint=text)
    assert text_of(puzzle.render("pdf")).count(text) == 2
    assert text in text_of(puzzle.render("pdf", sheet="hints"))


@pytest.mark.parametrize(("format", "option"), [("pdf", "title"), ("pdf", "flavor"), ("png", "caption")])
def test_a_character_that_no_font_has(format, option):
    with pytest.raises(PuzzleError, match=f'{option}.*"北".*use `font`'):
        make("glyph", "Hi").render(format, **{option: "To 北京 🐸"})


@pytest.mark.parametrize("marked", ["1\ufe0f\u20e3", "x\u0301\u20d0"])
def test_a_character_whose_marks_no_font_has(marked):
    with pytest.raises(PuzzleError, match=f'title.*"{marked}"'):
        make("glyph", "Hi").render("pdf", title=f"Clue {marked} of 1 x")
    key = text_of(make("glyph", f"Go {marked}", charset="utf-8").render("pdf", sheet="key"))
    assert f"Go [U+{ord(marked[0]):04X} U+{ord(marked[1]):04X}" in key


def test_a_byte_order_mark_in_a_text():
    assert "Clue one" in text_of(make("glyph", "Hi").render("pdf", title="\ufeffClue o\ufeffne"))
    assert "a[U+FEFF]b" in text_of(make("glyph", "a\ufeffb", charset="utf-8").render("pdf", sheet="key"))


def test_an_authors_font(tmp_path):
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    pen.moveTo((100, 0)), pen.lineTo((500, 800)), pen.lineTo((900, 0)), pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "north"])
    builder.setupCharacterMap({ord("北"): "north", ord("N"): "north"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "north": pen.glyph()})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "north"], (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "North", "styleName": "Regular", "psName": "North"})
    builder.setupOS2(fsType=0), builder.setupPost(), builder.save(tmp_path / "north.ttf")
    puzzle = make("glyph", "Hi")
    assert "To 北" in text_of(puzzle.render("pdf", title="To 北", font=tmp_path / "north.ttf"))
    assert puzzle.render("png", caption="北", font=tmp_path / "north.ttf") != puzzle.render("png", caption="x")
    assert puzzle.render("png", caption="N", font=tmp_path / "north.ttf") != puzzle.render("png", caption="N")
    shutil.copy(Path(__file__), tmp_path / "not.ttf")
    with pytest.raises(PuzzleError, match="not a font"):
        puzzle.render("pdf", font=tmp_path / "not.ttf")


@pytest.mark.parametrize("sheet", ["handout", "hints", "key"])
def test_variants_carry_their_number_on_every_page(sheet):
    second = variants("elements", FROG, 2)[1]
    assert all("Variant 2" in page for page in pages_of(second.render("pdf", sheet=sheet)))
    assert "Variant" not in text_of(make("elements", FROG).render("pdf", sheet=sheet))


def test_the_code_table_holds_only_the_alphabet():
    lookup = pages_of(make("glyph", "Look up!", level="logic").render("pdf"))[-1].replace("\xa0", " ")
    assert "0010 0001 !" in lookup and "0101 1010 Z" in lookup and "0011 0111" not in lookup


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_dotless_example_shows_a_deduction(paper):
    _, lookup = pages_of(make("glyph", FROG, level="logic").render("pdf", paper=paper))
    word = re.search(r"It spells (\w+)", lookup)[1]
    steps = re.findall(r"Cell (\d) \(.*?\) has (\d) as bit (\d).*?cell (\d) gets (\d) as bit (\d)", lookup)
    assert steps
    for step in steps:
        for cell, value, place in (step[:3], step[3:]):
            assert format(ord(word[int(cell) - 1]), "08b")[int(place) - 1] == value


def test_printed_tiles_are_light_enough_for_a_pencil():
    pdf = make_worksheet([{"message": "Bacon", "theme": "ember", "reverse": False}] * 8, assist="none").render("pdf")
    grey = np.asarray(pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L"))
    assert ((grey > 128) & (grey < 240)).sum() > 3 * (grey < 128).sum()


def test_a_painted_handout_has_plain_tiles_under_its_prop():
    first = pages_of(make("elements", "Bacon", theme="ember").render("pdf"))[0]
    assert "56 27 7" in first and "Look-up" in first
