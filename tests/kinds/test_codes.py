"""Each code is read back by its published table, which is written here in another form than the encoder's."""

import io
import re
import unicodedata
from random import Random
from string import ascii_uppercase

import numpy as np
import pytest
import trimesh
from PIL import Image, ImageDraw

from cluesmith import PuzzleError, Site, make, make_hunt, solve, variants
from tests.support import clue_of, pages_of, pixels_of, text_of, with_clue

BRAILLE = dict(zip(ascii_uppercase, "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", strict=True))
# The signaller's circles. In each, one flag stays where it is and the other goes round.
COMPASS = ["S", "SW", "W", "NW", "N", "NE", "E", "SE"]
CIRCLES = ["ABCDEFG", "HIKLMN", "OPQRS", "TUY", "?JV", "WX", "Z"]
SEMAPHORE = {
    letter: {COMPASS[still], COMPASS[still + 1 + step]}
    for still, circle in enumerate(CIRCLES)
    for step, letter in enumerate(circle)
    if letter.isalpha()
}
# Reference pictures, at three by three.
PIGPEN = """
..# #.# #.. ### ### ### ### ### ###
..# #.# #.. ..# #.# #.. ..# #.# #..
### ### ### ### ### ### ..# #.# #..
"""
CROSS = """
#.# #.. ..# .#.
... ..# #.. ...
.#. #.. ..# #.#
"""


def pictures(art):
    return list(zip(*(line.split() for line in art.split("\n") if line), strict=True))


def dots_of(pattern):
    return unicodedata.name(pattern).split("-")[1]


def read_braille(word):
    letters, text, in_number = {dots_of(pattern): letter for letter, pattern in BRAILLE.items()}, "", False
    for cell in word:
        if cell in (dots_of("⠼"), dots_of("⠰")):
            in_number = cell == dots_of("⠼")
        else:
            text += str((ord(letters[cell]) - 64) % 10) if in_number else letters[cell]
    return text


def read_pigpen(symbol):
    pen, dotted = symbol.rstrip("."), symbol.endswith(".")
    if pen in "v><^":
        return "STUVWXYZ"["v><^".index(pen) + 4 * dotted]
    column, row = (1 if {a, b} <= set(pen) else 0 if b in pen else 2 for a, b in ("LR", "TB"))
    return ascii_uppercase[9 * dotted + 3 * row + column]


READERS = {
    "pigpen": lambda word, clue: "".join(map(read_pigpen, word)),
    "braille": lambda word, clue: read_braille(word),
    "semaphore": lambda word, clue: "".join(k for s in word for k, v in SEMAPHORE.items() if v == set(s.split())),
    "a1z26": lambda word, clue: "".join(chr(64 + number) for number in word),
    "caesar": lambda word, clue: "".join(chr((ord(each) - 65 - clue["shift"]) % 26 + 65) for each in word),
}


@pytest.mark.parametrize("kind", READERS)
def test_random_messages_read_back(kind):
    for seed in range(200):
        chance, characters = Random(seed), ascii_uppercase + ("0123456789" if kind == "braille" else "")
        words = ["".join(chance.choices(characters, k=chance.randint(1, 9))) for _ in range(chance.randint(1, 8))]
        clue = clue_of(make(kind, " ".join(words).lower(), seed=seed))
        assert [READERS[kind](word, clue) for word in clue["words"]] == words


def ink_of(kind, letter):
    """One symbol's black pixels, cropped."""
    ink = pixels_of(make(kind, letter).render("png", size=420)) < 70
    rows, columns = np.nonzero(ink)
    return ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def inked_near(ink, x, y, reach=2):
    x, y = round(x), round(y)
    return bool(ink[max(y - reach, 0) : y + reach + 1, max(x - reach, 0) : x + reach + 1].any())


@pytest.mark.parametrize(
    ("letter", "reference"), list(zip(ascii_uppercase, pictures(PIGPEN) * 2 + pictures(CROSS) * 2, strict=True))
)
def test_pigpen_looks_like_its_reference(letter, reference):
    ink = ink_of("pigpen", letter)
    places = np.array([0.05, 0.5, 0.95]) * len(ink)
    seen = ["".join("#" if inked_near(ink, x, y) else "." for x in places) for y in places]
    assert [seen[0], seen[1][0] + "." + seen[1][2], seen[2]] == list(reference)
    # Filled from a stroke, a dotted pen leaves its dot.
    image = Image.fromarray(ink.astype(np.uint8) * 255).copy()
    ImageDraw.floodfill(image, (int(np.nonzero(ink[1])[0][0]), 1), 0)
    assert (np.count_nonzero(image) > 100) == (letter in "JKLMNOPQRWXYZ")


@pytest.mark.parametrize("letter", ascii_uppercase)
def test_braille_looks_like_its_unicode_pattern(letter):
    frame = ink_of("braille", letter)
    height, width = frame.shape
    places = [(x * width, y * height) for x in (0.34, 0.66) for y in (0.255, 0.5, 0.745)]
    assert "".join(str(n) for n, at in enumerate(places, 1) if inked_near(frame, *at)) == dots_of(BRAILLE[letter])


@pytest.mark.parametrize("letter", ascii_uppercase)
def test_semaphore_flags_point_as_published(letter):
    """Each stick is the first side of a flag's outline."""
    svg = make("semaphore", letter).render("svg").decode()
    sticks = re.findall(r'stroke-width="0.32" d="M[\d.]+ [\d.]+([hvl])(-?[\d.]+) ?(-?[\d.]+)?', svg)
    ways = set()
    for command, first, second in sticks:
        dx, dy = {"h": (first, 0), "v": (0, first), "l": (first, second)}[command]
        ways.add(["", "S", "N"][int(np.sign(float(dy)))] + ["", "E", "W"][int(np.sign(float(dx)))])
    assert len(sticks) == 2 and ways == SEMAPHORE[letter]


def test_the_clues_of_the_design():
    assert clue_of(make("semaphore", "A")) == {"words": [["S SW"]]}
    assert clue_of(make("braille", "H 2b")) == {"words": [["125"], ["3456", "12", "56", "12"]]}
    assert clue_of(make("a1z26", "H&")) == {"words": [[8, {"text": "&"}]]}
    assert clue_of(make("caesar", "Hz", shift=3)) == {"words": [["K", "C"]], "shift": 3}


def test_a_number_goes_on_past_a_shown_mark():
    assert clue_of(make("braille", "1+2+a"))["words"] == [
        ["3456", "1", {"text": "+"}, "3456", "12", {"text": "+"}, "56", "1"]
    ]
    with pytest.raises(PuzzleError, match='no symbol "13"'):
        solve(with_clue(make("braille", "1"), words=[["3456", "13"]]))


@pytest.mark.parametrize("kind", ["pigpen", "semaphore", "a1z26", "caesar"])
def test_codes_without_digits_spell_them(kind):
    puzzle = make(kind, "Room 2")
    assert puzzle.answer == "ROOM TWO" and puzzle.check("room 2") and "2 became TWO" in puzzle.notices[0]


def test_a_caesar_shift_is_never_zero():
    assert {clue_of(each)["shift"] for each in variants("caesar", "Go", 25)} == set(range(1, 26))
    for shift in (0, 26):
        with pytest.raises(PuzzleError, match="from 1 to 25"):
            make("caesar", "Go", shift=shift)


def test_a_caesar_key_goes_only_to_players_who_are_taught():
    puzzle, key = make("caesar", "Go north", shift=4), "A is written as E"
    assert "A B C D E F G H I J K L M E F G H I J K L M N O P Q" in text_of(puzzle.render("pdf"))
    wheel = text_of(puzzle.render("pdf", wheel=True))
    assert key in wheel and "Cut out both wheels" in wheel and key in puzzle.render("html").decode()
    for assist in ("none", "sample"):
        assert "written as" not in text_of(puzzle.render("pdf", assist=assist))
        assert key in text_of(puzzle.render("pdf", assist=assist, sheet="hints"))
    assert key in text_of(puzzle.render("pdf", sheet="key"))
    assert b"written as" not in puzzle.render("svg")


@pytest.mark.parametrize("kind", ["pigpen", "braille", "semaphore", "a1z26"])
@pytest.mark.parametrize("message", ["Pack my box", "Room 2b & 135"])
def test_a_sample_shows_every_symbol(kind, message):
    puzzle = make(kind, message)
    assert set(puzzle.answer) <= set(text_of(puzzle.render("pdf", assist="sample")).split("This one reads:")[1])


@pytest.mark.parametrize("kind", ["pigpen", "braille", "semaphore"])
def test_a_tablet(kind):
    mesh = trimesh.load(io.BytesIO(make(kind, "Wet ink").render("stl")), file_type="stl")
    assert mesh.is_volume and mesh.euler_number == 2


def test_a_prop_has_only_the_raised_dots():
    assert make("braille", "AB").render("dxf").count(b"AcDbCircle") == 3


def test_several_codes_share_one_lesson_and_one_sheet():
    kinds = ["pigpen", "morse", "braille", "semaphore", "a1z26"]
    hunt = make_hunt([Site(kind, f"Go to gate {n}", kind=kind) for n, kind in enumerate(kinds)], teams=1)
    (cover,) = pages_of(hunt.render()["players.pdf"])
    assert cover.count("A B C D E F") == 1 and "number sign" in cover
    assert all(name in cover for name in ("Pigpen", "Morse code", "Braille", "Semaphore"))
