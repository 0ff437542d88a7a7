import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, make
from tests.support import FROG, PANGRAM, clue_of, rules_of


@pytest.mark.parametrize(
    ("message", "elements", "glyph"),
    [
        (FROG, "FIND THE FROG STATUE IN THE LOBBY", None),
        ("Café", "CAFE", "Cafe"),
        ("Room 237", "ROOM TWO THREE SEVEN", None),
        ("Don’t look – it’s a trap!", "DONT LOOK ITS A TRAP", "Don't look - it's a trap!"),
        ("R&D lab", "R&D LAB", None),
        ("Exit jail", "EXIT JAIL", None),
        ("the queen hid the jewels in the box", "THE QUEEN HID THE JEWELS IN THE BOX", None),
        (PANGRAM, PANGRAM.upper(), None),
        ("\ufeff a\u00a0\t\r\nb\u200bc\u00add ", "A BCD", "a bcd"),
        ("Łódź Straße ÆON Æon", "LODZ STRASSE AEON AEON", "Lodz Strasse AEON Aeon"),
        ("1½ €…", "ONE ONE/TWO EUR", "1 1/2 EUR..."),
    ],
)
def test_answers(message, elements, glyph):
    assert make("elements", message).answer == elements
    assert make("glyph", message).answer == (glyph or message)


def test_the_shapes_of_known_clues():
    def parts(message):
        return clue_of(make("elements", message))["parts"]

    assert parts("Café")[0]["tiles"] == [20, 26]
    assert parts("Science")[0]["tiles"] == [21, 53, -10, 58]
    assert "&" in parts("R&D lab")[0]["tiles"]
    assert len(rules_of(parts("Exit jail")[0])) == 1
    (queen,) = parts("the queen hid the jewels in the box")
    assert (len(rules_of(queen)), len(queen["substitute"])) == (4, 3)
    assert len(parts(PANGRAM)) == 2


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("go 9-136 at 10:30", "GO 9-136 AT 10:30"),
        ("Level -2, (-.5)", "LEVEL -2 -.5"),
        ("B-52 no.5", "B 52 NO 5"),
        ("example.com. Wait...go", "EXAMPLE.COM WAIT GO"),
        ("a 5'10 o'clock", "A 5'10 OCLOCK"),
        ("a 12 34 #1", "A 12 34 #1"),
    ],
)
def test_marks_among_elements(message, answer):
    assert make("elements", message, digits="show").answer == answer


@pytest.mark.parametrize("kind", ["elements", "glyph"])
@pytest.mark.parametrize(
    ("message", "named"),
    [
        ("🐸", '"🐸".* position 1'),
        ("北京", '"北".* position 1'),
        ("10²", '"²".* position 3'),
        ("e\u0301\x07", r"U\+0007 at position 3"),
        ("a\x1cb", r"U\+001C"),
        ("H₂O", "position 2"),
        ("1\ufe0f\u20e3", "position 2"),
        (" \u200b\n", "empty"),
        ("a" * 2001, "2,000"),
        ("€" * 700, "2,000"),
    ],
)
def test_refusals(kind, message, named):
    with pytest.raises(PuzzleError, match=named):
        make(kind, message)


def test_nothing_to_encode():
    assert make("glyph", "?!").answer == "?!"
    with pytest.raises(PuzzleError, match="nothing to encode"):
        make("elements", "?!")
    with pytest.raises(PuzzleError, match='digits="spell"'):
        make("elements", "237", digits="show")


def test_utf8_takes_any_text_and_counts_bytes():
    with pytest.raises(PuzzleError, match="utf-8"):
        make("glyph", "北京")
    assert make("glyph", " 北京\t🧙‍♀️ e\u0301", charset="utf-8").answer == "北京 🧙‍♀️ é"
    with pytest.raises(PuzzleError, match="2,001 bytes"):
        make("glyph", "北" * 667, charset="utf-8")


@given(st.text("aAéÉñÅøǺßŁǣ ", min_size=1))
def test_composed_and_decomposed_agree(text):
    forms = {make("glyph", unicodedata.normalize(form, f"x{text}")).answer for form in ("NFC", "NFD")}
    assert len(forms) == 1


@pytest.mark.parametrize(
    ("message", "noticed"),
    [(FROG, False), ("Go – “now”!", False), ("Café", True), ("Room 2", True), ("It's", True)],
)
def test_notices(message, noticed):
    puzzle = make("elements", message)
    assert [puzzle.answer in notice for notice in puzzle.notices] == [True] * noticed


def test_guesses():
    room = make("elements", "Room 237")
    assert room.check("room 237!") and room.check("RóomTwo three seven")
    assert not room.check("Room 101") and not room.check("")
    marks = make("glyph", "?!")
    assert marks.check("?!") and not marks.check("!?") and not marks.check("")
    assert not make("glyph", "❤️", charset="utf-8").check("✉️")
    assert not make("glyph", "がき", charset="utf-8").check("かき")
