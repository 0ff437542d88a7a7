"""Files saved by a release open, whole, in every later one."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from cluesmith import PuzzleError, Site, load, load_hunt, load_worksheet, make_hunt, solve
from tests.support import ROOT, text_of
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
    assert re.search("Look-up|A solved sample", text_of(puzzle.render("pdf")))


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


OPENERS = {"puzzle": load, "hunt": load_hunt, "worksheet": load_worksheet}
FORMAT_2 = FOLDER.with_name("format-2")


@pytest.mark.parametrize("type", OPENERS)
def test_format_2(type):
    saved = json.loads((FORMAT_2 / f"{type}.json").read_bytes())
    assert holds(json.loads(OPENERS[type](json.dumps(saved)).to_json()), saved)
    with pytest.raises(PuzzleError, match=f"The {type} has the newer format .99"):
        OPENERS[type](json.dumps(saved | {"format": 99}))
    with pytest.raises(PuzzleError, match="scores"):
        OPENERS[type](json.dumps(saved | {"scores": []}))


GYM = Site("Gym", "Under the ropes", kind="elements", title="Ropes", hint="Climb")
WELL = Site("Well", "Where coins sink", kind="glyph", level="logic", layout="spiral")
HALL = Site("Hall", "Back to the stage")
GYM_CARDS = [("Foxes", None), ("Owls", "Well")]


@pytest.mark.parametrize(
    ("sites", "teams", "revision", "changes"),
    [
        ([GYM, WELL, HALL], None, 1, []),
        ([Site("Sports hall", GYM.message, **GYM.options), WELL, HALL], None, 2, []),
        ([WELL, HALL], None, 2, [(action, *card) for action in ("destroy", "move") for card in GYM_CARDS]),
        (
            [Site("Gym", "On the mats", **GYM.options), WELL, HALL],
            None,
            2,
            [(action, *card) for action in ("add", "destroy") for card in GYM_CARDS],
        ),
        ([GYM, WELL, HALL], 3, 2, [("add", "Team 3", site) for site in (None, "Gym", "Well")]),
    ],
)
def test_the_first_format_amends_as_its_release_did(sites, teams, revision, changes):
    hunt = make_hunt(sites, teams, amend=FOLDER / "hunt.json")
    assert hunt.revision == revision
    assert Counter((each.action, each.team, each.site) for each in hunt.changes) == Counter(changes)


def test_stops_and_teams_keep_their_ids():
    def ids(hunt):
        data = json.loads(hunt.to_json())
        return {each["name"]: each["id"] for each in (*data["stops"], *data["teams"])}

    first = make_hunt([GYM, WELL, HALL], team_names="Owls, Foxes")
    assert ids(first) == {"Gym": 1, "Well": 2, "Hall": 3, "Owls": 1, "Foxes": 2}
    sites = [Site("Shed", "Rakes"), Site("Spring", WELL.message, **WELL.options), HALL]
    second = make_hunt(sites, team_names="Bats, Owls", amend=first.to_json())
    assert ids(second) == {"Shed": 4, "Spring": 2, "Hall": 3, "Owls": 1, "Bats": 3}
    assert ids(make_hunt([GYM, *sites], amend=second.to_json()))["Gym"] == 1


@pytest.mark.parametrize("name", ["wordsearch", "crossword", "fill-in", "scramble", "cryptogram"])
def test_word_puzzles(name):
    path = ROOT / f"tests/fixtures/words-2/{name}.json"
    puzzle = load(path)
    assert puzzle.answer == ("" if name == "wordsearch" else "GREAT HIKE") and puzzle.render("pdf")
    assert json.loads(puzzle.to_json())["clue"] == json.loads(path.read_bytes())["clue"]
