"""A puzzle whose answer is a lock's combination."""

import json
import re
from itertools import pairwise
from xml.etree import ElementTree

import periodictable
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, Site, load, make, make_hunt, make_worksheet, solve, variants
from cluesmith.kinds import BUILT_IN
from tests.support import clue_of, squeezed, text_of

CARRIERS = [kind for kind in BUILT_IN if kind != "plain"]
NUMBERS = {each.symbol.upper(): each.number for each in periodictable.elements if each.number}


def lettering(puzzle):
    return [each.text for each in ElementTree.fromstring(puzzle.render("svg")).iterfind(".//{*}text")]


def splits(word):
    if not word:
        yield []
    for size in (1, 2)[: len(word)]:
        if word[:size] in NUMBERS:
            yield from ([NUMBERS[word[:size]], *rest] for rest in splits(word[size:]))


def codes_read_from(puzzle, length):
    """As a player would, from the picture alone."""
    labels = lettering(puzzle)
    at = next(at for at, label in enumerate(labels) if label.startswith("Key"))
    is_tiles = "tiles" in clue_of(puzzle) or any(len(label) > 1 for label in labels[:at])
    ways = [[NUMBERS[label.upper()] for label in labels[:at]]] if is_tiles else splits("".join(labels[:at]))
    is_last = "last digit" in " ".join(labels[at:])
    codes = {"".join(str(number)[-1 if is_last else 0 :] for number in way) for way in ways}
    return {code for code in codes if len(code) == length}


@given(st.text("0123456789", min_size=3, max_size=6), st.integers(0, 5))
def test_any_code_is_read_from_its_elements_in_one_way(code, seed):
    puzzle = make("elements", code, lock=True, seed=seed, tiles="symbol" if seed == 5 else "number")
    assert code in codes_read_from(puzzle, len(code)) and solve(puzzle) == code and load(puzzle.to_json()) == puzzle
    assert not any(label.isdigit() for label in lettering(puzzle))


@pytest.mark.thorough
def test_every_code_of_three_digits_has_one_reading_and_most_a_word():
    puzzles = {f"{number:03}": make("elements", f"{number:03}", lock=True) for number in range(1000)}
    words = {code: puzzle for code, puzzle in puzzles.items() if "tiles" not in clue_of(puzzle)}
    assert len(words) > 700
    assert all(codes_read_from(each, 3) == {code} or len(lettering(each)[0]) == 1 for code, each in words.items())


@pytest.mark.parametrize(
    ("tiles", "shown"), [("number", "CUBE"), ("symbol", "CUBe"), ("name", "CarbonUraniumBeryllium")]
)
def test_a_code_is_found_and_not_shown(tiles, shown):
    puzzle = make("elements", "cube", code=6924, tiles=tiles)
    assert "".join(lettering(puzzle)).startswith(shown) and "92" not in "".join(lettering(puzzle))
    assert puzzle.check("6924") and puzzle.check("6 9 2 4") and not puzzle.check("cube") and not puzzle.check("294")
    assert "6924" not in squeezed(text_of(puzzle.render("pdf")) + text_of(puzzle.render("pdf", sheet="hints")))
    assert not re.search(rb"\b6924\b", puzzle.render("html"))


def test_a_padlock_that_the_release_saved_no_longer_shows_its_code():
    part = {"tiles": [19, 95], "substitute": {"K": "J"}, "cross_out": [], "minimal": True}
    saved = {"format": 1, "kind": "elements", "message": "jam", "answer": "JAM"}
    saved |= {
        "options": {"tiles": "number", "code": "1995"},
        "clue": {"parts": [part], "word_lengths": [3], "code": "1995"},
    }
    puzzle = load(json.dumps(saved))
    assert lettering(puzzle)[:2] == ["K", "Am"] and puzzle.solutions == ("1995",) and puzzle.check("1995")


def test_a_word_with_two_codes_of_one_length_is_shown_split():
    assert {"".join(map(str, way)) for way in splits("COS")} >= {"2716", "6816"}
    assert lettering(make("elements", "cos", code=2716))[:2] == ["Co", "S"]


def test_a_hunt_keeps_its_finale_and_hides_the_code():
    sites = [Site("Box", "cube", code=6924), Site("Hall", "The end")]
    files = make_hunt(sites, 1, finale="Cub").render()
    assert "6924" not in squeezed(text_of(files["cards.pdf"])) and "C in box 1" in text_of(files["cards.pdf"])


def moves_in(clue):
    """By trying every way, apart from the maker's own proof."""
    steps = {1: (1, 0, "right"), 2: (0, 1, "down"), 4: (-1, 0, "left"), 8: (0, -1, "up")}

    def ways(way):
        x, y, _came = way[-1]
        if [x, y] == clue["end"]:
            yield way
        for bit, (dx, dy, name) in steps.items():
            if int(clue["open"][y][x], 16) & bit and (x + dx, y + dy) not in [cell[:2] for cell in way]:
                yield from ways([*way, (x + dx, y + dy, name)])

    (way,) = ways([(*clue["start"], "")])
    turnings = [(came, goes) for (x, y, came), (*_, goes) in pairwise(way) if clue["grid"][y][x] == "*"]
    assert all(came not in ("", goes) for came, goes in turnings)
    assert "".join(clue["grid"]).count("*") > len(turnings) + 2
    return [goes for _came, goes in turnings]


@given(
    st.lists(st.sampled_from(["up", "down", "left", "right"]), min_size=2, max_size=12),
    st.sampled_from(["easy", "hard"]),
)
def test_the_marked_turnings_of_the_one_way_are_the_moves(moves, difficulty):
    puzzle = make("maze", " ".join(moves), lock=True, difficulty=difficulty)
    assert moves_in(clue_of(puzzle)) == moves and puzzle.solutions == (" ".join(moves),)


@pytest.mark.parametrize("kind", CARRIERS)
@pytest.mark.parametrize(
    ("typed", "right", "wrong"),
    [
        ("0 4 7", ["047", "zero four seven"], "47"),
        ("crane", ["CRANE"], "crate"),
        ("⬆️⬆️⬅️", ["up, up, left", "↑ ↑ ←", "uul"], "up left"),
        ("Red-Gray", ["red grey", "red gray"], "grey red"),
    ],
)
def test_every_kind_carries_every_lock_without_its_shape(kind, typed, right, wrong):
    puzzle = load(make(kind, typed, lock=True).to_json())
    assert " " not in puzzle.answer and solve(puzzle) == puzzle.answer and not puzzle.notices
    assert all(map(puzzle.check, right)) and not puzzle.check(wrong)
    assert not re.search(r"(?<!\xa0)\(\d+(, \d+)*\)", " ".join(lettering(puzzle)))
    assert b"Word length" not in puzzle.render("html").split(b"<main>")[1].split(b"</main>")[0]


@pytest.mark.parametrize("kind", CARRIERS)
@pytest.mark.parametrize("assist", ["full", "sample", "none"])
@pytest.mark.sweep(4)
def test_every_sheet_of_a_lock(kind, assist, recwarn):
    puzzle = make(kind, "up up left" if kind == "maze" else "385", lock=True, assist=assist)
    handout, hints, key = (text_of(puzzle.render("pdf", sheet=sheet)) for sheet in ("handout", "hints", "key"))
    assert puzzle.solutions[0] in key and "opens a lock" in handout and puzzle.solutions[0] not in handout + hints


def test_variants_worksheets_and_languages():
    assert len({each.render("svg") for each in variants("elements", "472", 5, lock=True)}) == 5
    sheet = make_worksheet(b"message,lock,kind\n0472,yes,\nBacon,,\nred blue,yes,morse")
    assert "0472" in text_of(sheet.render("pdf", sheet="key")) and "0472" not in text_of(sheet.render("pdf"))
    german = make("morse", "GRUEN weiß blue", lock=True, locale="de")
    assert german.solutions == ("grün weiß blau",) and german.answer == "GRUENWEISSBLAU"
    assert make("maze", "hoch, unten", lock=True, locale="de").check("oben unten")


@pytest.mark.parametrize(
    ("kind", "message", "options", "cause"),
    [
        ("morse", "red teal blue", {}, '"teal" is not one of a lock\'s colours'),
        ("morse", "up lfet", {}, '"lfet" is not one of a lock\'s directions'),
        ("morse", "12-34-5", {}, "not digits, one word"),
        ("morse", "open sesame", {}, "not digits, one word"),
        ("morse", "A1B2", {}, "not digits, one word"),
        ("morse", "7", {}, "2 to 12 parts"),
        ("morse", " - ", {}, "empty"),
        ("plain", "472", {}, "would print the combination"),
        ("elements", "crane", {"tiles": "symbol"}, "spell the answer out"),
        ("elements", "007", {"max_number": 9}, "So few elements"),
    ],
)
def test_refusals(kind, message, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        make(kind, message, lock=True, **options)
