import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, make
from tests.support import FROG, HIDING_KINDS, PANGRAM, clue_of, rules_of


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
        ("1½ €…", "ONE, ONE/TWO EUR", "1 1/2 EUR..."),
        ("See my-hunt.example!", "SEE MY-HUNT.EXAMPLE", None),
        ("(https://a.example/x_y-2?q=(1)&r#s), then go", "HTTPS://A.EXAMPLE/X_Y-2?Q=(1)&R#S THEN GO", None),
        ("Mail o'neil.jo-3@my-hunt.example.", "MAIL O'NEIL.JO-3@MY-HUNT.EXAMPLE", None),
        ("Try WWW.MY-HUNT.EXAMPLE:80/a;b?", "TRY WWW.MY-HUNT.EXAMPLE:80/A;B", None),
        ("A well-known way.Then left", "A WELL KNOWN WAY.THEN LEFT", None),
        ("Dial 1, 23, 4", "DIAL ONE, TWO THREE, FOUR", None),
        ("Dial 12 3 (4)", "DIAL ONE TWO, THREE, FOUR", None),
        ("8th, 21ST, 112th or 1,000th", "EIGHTH TWENTY FIRST ONE HUNDRED TWELFTH OR ONE THOUSANDTH", None),
        ("¿Dónde está? ¡Aquí!", "DONDE ESTA AQUI", "Donde esta? Aqui!"),
        ("2º piso, 3ª puerta, Nº 5", "TWO PISO THREE PUERTA NO FIVE", "2 piso, 3 puerta, No 5"),
        ("Is 9 - 4 in 2.º B?", "IS NINE - FOUR IN TWO B", "Is 9 - 4 in 2. B?"),
        ("At 20℃", "AT TWO ZERO DEGC", "At 20degC"),
        ("51º 51˚ 2º N", "FIVE ONE DEG FIVE ONE DEG TWO DEG N", "51deg 51deg 2deg N"),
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
    ("kind", "message", "changes"),
    [
        ("elements", FROG, ""),
        ("elements", "Go – “now”… ¡it’s Jo's!", ""),
        ("elements", "Say '42' in the 90's", "42 became FOUR TWO; 90 became NINE ZERO"),
        ("elements", "Don't wait: año 1898", "ñ became N in año; 1898 became ONE EIGHT NINE EIGHT"),
        ("elements", "Cafe\u0301, café", "é became E in Café; é became E in café"),
        ("elements", "The 8th", "8th became EIGHTH"),
        ("glyph", "Straße: 5 €", "ß became ss in Straße; € became EUR"),
        ("glyph", "2º piso at 51º", "º was dropped in 2º; º became deg in 51º"),
        ("glyph", "Room 237 at bit.ly/aBc", ""),
        ("morse", "Room 237 at my-hunt.example", ""),
        ("morse", "Try (20+3)*4 (or 5)", "the brackets were dropped in (20+3)*4"),
        ("morse", "Next: 2, 4, ?, 16", "? was dropped in 2, 4, ?, 16"),
        ("morse", "Is it room 4 (not 5)?", ""),
        ("morse", "The password is xK9mPq, Mr McDonald", "xK9mPq became XK9MPQ"),
        ("glyph", "The password is xK9mPq", ""),
        ("morse", "Dig 6' down", "' was dropped in 6'"),
        ("morse", "bit.ly/abc", "bit.ly/abc lost its small letters, so it may not work (a glyph with dots keeps them)"),
    ],
)
def test_a_notice_names_each_change_that_matters(kind, message, changes):
    puzzle = make(kind, message)
    assert puzzle.notices == ([f'{changes}. Players will get "{puzzle.answer}".'] if changes else [])


def test_notices_follow_the_options():
    assert (
        make("glyph", "Zoë  北京 5€", charset="utf-8").notices
        == make("elements", "Room 2", digits="show").notices
        == []
    )
    assert "lost its small letters" in make("glyph", "a.example/x", level="logic").notices[0]


@pytest.mark.parametrize("address", ["bit.ly/aB3x", "https://example.org/?key=Ab", "www.example.org/#myCard"])
@pytest.mark.parametrize("kind", HIDING_KINDS)
def test_an_address_that_needs_its_case_is_refused_where_that_is_lost(kind, address):
    with pytest.raises(PuzzleError, match="glyph at the dots level"):
        make(kind, f"Go to {address}.", **({"level": "logic"} if kind == "glyph" else {}))
    assert address in make("glyph", f"Go to {address}.").answer


@pytest.mark.parametrize("address", ["bit.ly/ab3x", "Bit.ly/AB3X", "example.org/a%2Fb"])
def test_an_address_in_one_case_passes(address):
    assert make("morse", address).answer == address.upper()
