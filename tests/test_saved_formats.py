"""Files saved by a release open, whole, in every later one."""

import json
from pathlib import Path

import pytest

from cluesmith import load, solve
from tests.support import text_of

FOLDER = Path(__file__).parent / "fixtures/format-1"
ANSWERS = {
    "elements": "R&D DONT VISIT ROOM 9-136",
    "elements-parts": "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG",
    "elements-variant": "COOK",
    "glyph-dots": "The Avernus",
    "glyph-utf-8": "Zoë 北京",
    "glyph-logic": "ROOM 237, AT NOON!",
    "glyph-words": "ASK ZELDA ABOUT THE OLD OAK",
}


def holds(new, old):
    """Whether everything in the old is in the new, which may have more."""
    if isinstance(old, dict):
        return all(key == "format" or holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("name", ANSWERS)
def test_puzzles(name):
    path = FOLDER / f"{name}.json"
    puzzle = load(path)
    assert solve(path) == puzzle.answer == ANSWERS[name]
    assert holds(json.loads(puzzle.to_json()), json.loads(path.read_bytes()))
    assert "Your answer" in text_of(puzzle.render("pdf"))


def test_a_hunt(run):
    run("render", FOLDER / "hunt.json", "-o", "out")
    data = json.loads(Path("out/hunt.json").read_bytes())
    assert holds(data, json.loads((FOLDER / "hunt.json").read_bytes()))
    answers = {card["leads_to"]: solve(json.dumps(card["puzzle"])) for card in data["teams"][0]["cards"]}
    assert answers == {"Gym": "UNDER THE ROPES", "Well": "WHERE COINS SINK", "Hall": "BACK TO THE STAGE"}
