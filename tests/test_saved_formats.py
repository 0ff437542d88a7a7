"""Files saved by a release open, whole, in every later one."""

import json
from pathlib import Path

import pytest

from cluesmith import load, load_hunt, load_worksheet, solve
from tests.support import text_of
from tests.support.saved import ANSWERS, FOLDER, LATER, LATER_ANSWERS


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


@pytest.mark.parametrize("name", LATER_ANSWERS)
def test_later_kinds(name):
    path = LATER / f"{name}.json"
    assert solve(path) == load(path).answer == LATER_ANSWERS[name]
    assert holds(json.loads(load(path).to_json()), json.loads(path.read_bytes()))


def test_a_worksheet():
    worksheet = load_worksheet(LATER / "worksheet.json")
    assert holds(json.loads(worksheet.to_json()), json.loads((LATER / "worksheet.json").read_bytes()))
    assert "CLOCK" in text_of(worksheet.render("pdf", sheet="key"))


def test_an_amended_hunt_with_a_finale_and_phones():
    hunt = load_hunt(LATER / "hunt.json")
    assert holds(json.loads(hunt.to_json()), json.loads((LATER / "hunt.json").read_bytes()))
    assert (hunt.revision, hunt.finale, hunt.locale, hunt.sites) == (2, "GUTE REISE", "de", ("Turm", "Garten", "Saal"))
    files = hunt.render()
    assert "Fassung 2" in text_of(files["changes.pdf"]) and sum(name.endswith(".bin") for name in files) == 11
