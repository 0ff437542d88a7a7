import json
import pickle
from pathlib import Path

import pytest

import cluesmith
from cluesmith import PuzzleError, Site, load_hunt, make_hunt

SITES = [
    Site("Gym", "Room 2", hint=["Climb", "Higher"], no_reverse=True),
    Site("Well", "Where coins sink", kind="glyph", layout="maze", theme="stone"),
    Site("Hall", "Back to the stage"),
]
SHEET = """site,message,kind,hint,hint 2,no reverse,layout,theme
Gym,Room 2,,Climb,Higher,yes,,
Well,Where coins sink,glyph,,,,maze,stone
Hall,Back to the stage,,,,,,
"""


@pytest.mark.thorough
def test_sites_a_sheet_and_the_command_line_make_one_hunt(run):
    Path("a.csv").write_text(SHEET)
    run("hunt", "a.csv", "--teams", 6, "--title", "Spring", "--seed", 3, "-o", "typed")
    hunt = make_hunt(SITES, teams=6, title="Spring", seed=3)
    assert hunt == make_hunt("a.csv", 6, title="Spring", seed=3) == load_hunt("typed/hunt.json")
    hunt.save("new/out")
    for path in Path("typed").iterdir():
        assert path.read_bytes() == Path("new/out", path.name).read_bytes()


def test_teams_have_cards_that_hold_puzzles():
    hunt = make_hunt(iter(SITES), team_names=["Owls, Inc.", 'The "Foxes"'])
    assert isinstance(hunt, cluesmith.Hunt) and hunt.sites == ("Gym", "Well", "Hall")
    assert [team.name for team in hunt.teams] == ["Owls, Inc.", 'The "Foxes"']
    for team in hunt.teams:
        assert [card.hidden_at for card in team.cards] == [None, *(card.leads_to for card in team.cards[:-1])]
        last = team.cards[-1].puzzle
        assert isinstance(last, cluesmith.Puzzle) and cluesmith.solve(last) == "BACK TO THE STAGE"
    assert pickle.loads(pickle.dumps(hunt)) == hunt
    assert "STAGE" not in repr(hunt) + repr(hunt.teams) + repr(SITES).upper()
    with pytest.raises(AttributeError):
        hunt.teams[0].cards[0].puzzle.answer = "OTHER"


def test_notices_name_the_row():
    (from_sites,), (from_sheet,) = (make_hunt(source, teams=2).notices for source in (SITES, SHEET.encode()))
    assert from_sites.startswith("Row 1: ") and from_sheet.startswith("Row 2: ") and "ROOM TWO" in from_sheet


def test_printing_options_apply_to_one_printing():
    hunt = make_hunt(SITES[:1], teams=1, title="Spring")
    assert json.loads(hunt.render(paper="letter")["hunt.json"])["options"] == {"title": "Spring", "paper": "letter"}
    assert json.loads(hunt.to_json())["options"] == {"title": "Spring"}


def test_every_mistake_comes_as_data():
    sites = [
        Site("Gym", "Go 🐸", max_number=500, colour="red"),
        Site("gym", "Up", kind="riddle"),
        Site(None, 7),
        Site("Hall", "up!", paper="letter"),
    ]
    with pytest.raises(PuzzleError, match="9 mistakes") as caught:
        make_hunt(sites, teams=2)
    assert {(mistake.row, mistake.column) for mistake in caught.value.mistakes} == {
        (1, "message"),
        (1, "max_number"),
        (1, "colour"),
        (2, "site"),
        (2, "kind"),
        (3, "site"),
        (3, "message"),
        (4, "paper"),
        (4, "message"),
    }


@pytest.mark.parametrize(
    ("job", "cause"),
    [
        (lambda: make_hunt([], teams=2), "needs its sites"),
        (lambda: make_hunt([("Gym", "Go")], teams=2), "Item 1 .* not a cluesmith.Site"),
        (lambda: make_hunt(SITES), "how many teams"),
        (lambda: make_hunt(SITES, teams=["Owls"]), "team_names"),
        (lambda: make_hunt(SITES, teams=2, titel="x"), "did you mean title"),
        (lambda: make_hunt(SITES, teams=2).render(seed=1), "no option"),
        (lambda: load_hunt(cluesmith.make("glyph", "Hi").to_json()), "a puzzle, not a hunt"),
        (lambda: cluesmith.load(make_hunt(SITES, teams=1).to_json()), "use `load_hunt`"),
        (lambda: load_hunt('{"format": 1, "teams": [{"name": "A", "cards": [{"code": 1}]}]}'), "damaged in its teams"),
        (
            lambda: load_hunt(make_hunt(SITES, teams=1).to_json().replace('"code": ', '"code": 1, "was": ')),
            "teams.0.cards.0.code",
        ),
    ],
)
def test_refusals(job, cause):
    with pytest.raises(PuzzleError, match=cause):
        job()
