"""Word searches and mazes, solved by brute force that shares nothing with their makers."""

import json
import re
from importlib import import_module
from itertools import permutations
from random import Random
from xml.etree import ElementTree

import pytest

from cluesmith import PuzzleError, make, solve
from cluesmith.locale.languages import ENGLISH
from cluesmith.model.offensive import never_by_accident
from tests.support import SENTENCES, clue_of, squeezed, text_of, with_clue

WAYS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
WORDS = re.findall("[A-Za-z]+", " ".join(SENTENCES))

TOPICS = ENGLISH.facts["topics"]


def message_for(seed, most):
    chance = Random(seed)
    return " ".join(chance.choices(WORDS, k=40))[: chance.randint(1, most)].strip()


def runs(grid):
    """The text and cells from each cell to the border, in each direction."""
    for y, row in enumerate(grid):
        for x in range(len(row)):
            for dx, dy in WAYS:
                cells = [(x + n * dx, y + n * dy) for n in range(max(len(grid), len(row)))]
                cells = [(a, b) for a, b in cells if 0 <= a < len(row) and 0 <= b < len(grid)]
                yield "".join(grid[b][a] for a, b in cells), cells


def rude_cells(grid):
    rude = never_by_accident()
    return [set(cells[:n]) for text, cells in runs(grid) for n in range(3, len(text) + 1) if text[:n] in rude]


def strike_out(clue):
    """What is left, and where the words lie."""
    every_run, places = list(runs(clue["grid"])), []
    for word in clue["words"]:
        found = {
            tuple(sorted(cells[: len(word)])): cells[: len(word)] for text, cells in every_run if text.startswith(word)
        }
        assert len(found) == 1, word
        places += found.values()
    struck = {cell for place in places for cell in place}
    return "".join(c for y, row in enumerate(clue["grid"]) for x, c in enumerate(row) if (x, y) not in struck), places


@pytest.mark.parametrize("seed", range(36))
def test_a_word_search_from_a_topic(seed):
    message, topic, directions = message_for(seed, 140), list(TOPICS)[seed % 6], ["easy", "all"][seed // 6 % 2]
    clue = clue_of(make("wordsearch", message, topic=topic, directions=directions, seed=seed))
    left, places = strike_out(clue)
    assert left == squeezed(message) and not rude_cells(clue["grid"])
    assert set(clue["words"]) <= set(TOPICS[topic].upper().split()) - set(message.upper().split())
    assert not any(a in b or a[::-1] in b for a, b in permutations(clue["words"], 2))
    if directions == "easy":
        for word, (first, second, *_) in zip(clue["words"], places, strict=True):
            assert (second[0] - first[0], second[1] - first[1]) in ((1, 0), (0, 1)) or word == word[::-1]


@pytest.mark.parametrize("seed", range(16))
def test_a_word_search_from_the_authors_words(seed):
    chance = Random(seed)
    words = chance.sample([word for word in TOPICS["adventure"].split() if len(word) == 7], chance.randint(1, 25))
    message = "".join(chance.choices("ABDEILMNORST", k=chance.randint(3, 60)))
    clue = clue_of(make("wordsearch", message, words=words, directions=["easy", "all"][seed % 2], seed=seed))
    assert clue["words"] == sorted(map(str.upper, words))
    left, places = strike_out(clue)
    assert left.replace("*", "") == message
    assert all(any(cells <= set(place) for place in places) for cells in rude_cells(clue["grid"]))


def test_all_eight_directions_are_used():
    clues = [clue_of(make("wordsearch", sentence, directions="all")) for sentence in SENTENCES[:4]]
    assert {(b[0] - a[0], b[1] - a[1]) for clue in clues for a, b, *_ in strike_out(clue)[1]} == set(WAYS)


def test_every_topic_has_words_enough():
    for words in map(str.split, TOPICS.values()):
        assert len(set(words)) == len(words) > 200 and all(re.fullmatch("[a-z]{3,10}", word) for word in words)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("ice cream; Crème-brûlée,\n level,", ["CREMEBRULEE", "ICECREAM", "LEVEL"]),
        ("cat dog  cat", ["CAT", "DOG"]),
        (["sea lion"], ["SEALION"]),
    ],
)
def test_words_as_people_type_them(words, expected):
    assert clue_of(make("wordsearch", "Hi", words=words))["words"] == expected


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("ovens, dog", "OVENS, which would give the answer away"),
        ("dog, R&D", '"R&D" is not a word'),
        ("dog, 北京", '"北京" is not a word'),
        ("a" * 21, "2 to 20 letters"),
        (",".join(a + b + "q" for a in "bcdfghjk" for b in "lmnprstv"), "64 words"),
    ],
)
def test_an_impossible_list_names_the_word(words, named):
    with pytest.raises(PuzzleError, match=named) as caught:
        make("wordsearch", "Look in the oven", words=words)
    assert caught.value.field == "words"


def test_a_search_that_runs_out_of_steps_says_so(monkeypatch):
    for module in ("wordsearch", "maze.encode"):
        monkeypatch.setattr(import_module(f"cluesmith.kinds.{module}"), "_STEPS", 5)
    for kind, options in (("wordsearch", {}), ("wordsearch", {"words": "cat, dog"}), ("maze", {})):
        with pytest.raises(PuzzleError, match="was tried"):
            make(kind, "Look in the oven", **options)


def test_an_asterisk_is_no_ornament():
    puzzle = make("wordsearch", "A*B", words="dragons, cat")
    assert strike_out(clue_of(puzzle))[0].replace("*", "") == "A＊B" and solve(puzzle.to_json()) == "A*B"
    assert "Skip the stars" in text_of(puzzle.render("pdf"))


def test_too_few_words_get_a_notice():
    assert "give more words" in make("wordsearch", SENTENCES[0], words="yak").notices[-1]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"grid": ["CATH", "TACI"], "words": ["CAT"]}, "CAT 2 times"),
        ({"grid": ["CATH", "DOGI"], "words": ["COW"]}, "COW 0 times"),
        ({"grid": ["CATH", "DOGI"], "words": ["CAT"]}, "gives 5 letters"),
        ({"grid": ["CATH", "DOG"]}, "clue"),
    ],
)
def test_an_edited_word_search(changes, said):
    with pytest.raises(PuzzleError, match=said):
        solve(with_clue(make("wordsearch", "Hi"), **changes))


def all_ways(steps, cell, end, way=()):
    way = (*way, cell)
    if cell == end:
        return [way]
    return [found for onward in steps(cell) if onward not in way for found in all_ways(steps, onward, end, way)]


def steps_of(clue):
    def steps(cell):
        bits = f"{int(clue['open'][cell[1]][cell[0]], 16):04b}"
        ways = zip(((0, -1), (-1, 0), (0, 1), (1, 0)), bits, strict=True)
        return [(cell[0] + dx, cell[1] + dy) for (dx, dy), bit in ways if bit == "1"]

    return steps


@pytest.mark.parametrize("seed", range(30))
def test_a_maze_has_one_way_which_spells_the_answer(seed):
    message, share = message_for(seed, 230), 3 + seed % 3
    clue = clue_of(make("maze", message, difficulty=["easy", "medium", "hard"][seed % 3], seed=seed))
    grid, steps, letters = clue["grid"], steps_of(clue), squeezed(message)
    [way] = all_ways(steps, tuple(clue["start"]), tuple(clue["end"]))
    assert "".join(grid[y][x] for x, y in way) == letters
    cells = [(x, y) for y in range(len(grid)) for x in range(len(grid[0]))]
    assert sum(len(steps(cell)) for cell in cells) == 2 * (len(cells) - 1) and all(map(steps, cells))
    assert share * len(letters) <= len(cells) <= max(share * len(letters) * 1.25, 12)
    assert all(rude <= set(way) for rude in rude_cells(grid))
    if len(letters) >= 30:
        quarters = {(2 * x // len(grid[0]), 2 * y // len(grid)) for x, y in way}
        assert len(quarters) >= 3 and sum(len(steps(cell)) > 2 for cell in way) >= 4


@pytest.mark.parametrize("message", ["I", "Go", "Under the old oak tree"])
def test_a_drawn_maze_has_the_same_one_way(message):
    """By the walls and letters of its SVG."""
    root = ElementTree.fromstring(make("maze", message, seed=3).render("svg"))
    letters = {(float(t.get("x")), round(float(t.get("y")) - 1.932, 2)): t.text for t in root.findall("{*}text")[:-1]}
    walls, arrows = (path.get("d") for path in root.findall("{*}path"))
    lines = [
        (float(x), float(y), way, float(n)) for x, y, way, n in re.findall(r"M(\S+) ([\d.]+)([hv])([\d.]+)", walls)
    ]

    def is_walled(x, y):
        return any(
            (abs(y - b) < 1 and a < x < a + n) if way == "h" else (abs(x - a) < 1 and b < y < b + n)
            for a, b, way, n in lines
        )

    def steps(cell):
        ways = [(dx, dy) for dx, dy in WAYS if not (dx and dy) and not is_walled(cell[0] + 5 * dx, cell[1] + 5 * dy)]
        return [onward for dx, dy in ways if (onward := (cell[0] + 10 * dx, cell[1] + 10 * dy)) in letters]

    tails = [tuple(map(float, each)) for each in re.findall(r"M([\d.]+) ([\d.]+)[hv]", arrows)]
    start, end = (min(letters, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y)) for x, y in tails)
    assert ["".join(map(letters.get, way)) for way in all_ways(steps, start, end)] == [squeezed(message)]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"open": ["36", "9c"]}, "a loop"),
        ({"open": ["22", "88"]}, "no way through"),
        ({"open": ["32", "88"]}, "one side only"),
        ({"open": ["36"]}, "do not match"),
        ({"end": [2, 0]}, "on its border"),
        ({"word_lengths": []}, "damaged at .clue.word_lengths"),
    ],
)
def test_an_edited_maze(changes, said):
    clue = {"grid": ["HI", "EA"], "open": ["36", "88"], "start": [0, 0], "end": [1, 0], "word_lengths": [2]}
    with pytest.raises(PuzzleError, match=said):
        solve(json.dumps({"format": 1, "kind": "maze", "clue": clue | changes}))


@pytest.mark.parametrize(("kind", "limit"), [("maze", 200), ("wordsearch", 120)])
def test_the_limit_is_stated_and_kept(kind, limit, run):
    assert f"up to {limit} letters" in " ".join(run(kind, "--help").stdout.split())
    assert len(make(kind, "e" * limit).answer) == limit
    with pytest.raises(PuzzleError, match=f"{limit + 1} letters and the limit"):
        make(kind, "e" * (limit + 1))


@pytest.mark.parametrize("kind", ["maze", "wordsearch"])
@pytest.mark.parametrize("answer", ["Hello", "Yes", "Hello camel yes hug"])
def test_the_example_is_another_puzzle(kind, answer):
    word = re.search(r"It spells (\w+)", text_of(make(kind, answer).render("pdf")))[1]
    assert word not in answer.upper()


def test_own_words_are_listed_as_typed():
    puzzle = make("wordsearch", "Go up", words="école, arc-en-ciel, sea lion, Straße, R2")
    assert set(clue_of(puzzle)["words"]) == {"ECOLE", "ARCENCIEL", "SEALION", "STRASSE", "RTWO"}
    assert "é became E in école" in puzzle.notices[0] and "2 became TWO" in puzzle.notices[0]
    listed = ["école", "arc-en-ciel", "sea lion", "Straße (STRASSE)", "R2 (RTWO)"]
    for text in (text_of(puzzle.render("pdf")), puzzle.render("html").decode(), puzzle.render("svg").decode()):
        assert [word for word in listed if word not in text] == []


@pytest.mark.parametrize(("locale", "word", "spelled"), [("de", "fru\u0308h", "FRUEH"), ("es", "nin\u0303o", "NIÑO")])
def test_own_words_are_spelled_as_a_message_is(locale, word, spelled):
    assert clue_of(make("wordsearch", "Ja", words=f"{word},", locale=locale))["words"] == [spelled]


@pytest.mark.parametrize(
    ("kind", "message", "locale", "slurs"),
    [
        ("maze", "Peek under the doormat", "en", ["PAEDO", "PEDO", "WOG"]),
        ("maze", "Mira bajo la mesa", "es", ["ANO"]),
        ("wordsearch", "Mira bajo la mesa", "es", ["ANO"]),
    ],
)
def test_slurs_that_short_lists_lack(kind, message, locale, slurs):
    for seed in range(90, 130):
        lines = [text for text, _cells in runs(clue_of(make(kind, message, seed=seed, locale=locale))["grid"])]
        assert not any(line.startswith(tuple(slurs)) for line in lines)
