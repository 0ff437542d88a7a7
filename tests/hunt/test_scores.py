"""The scoring rule, and that a spreadsheet engine gets the same from scores.xlsx."""

import random
from pathlib import Path

import ironcalc
import openpyxl
import pytest

from cluesmith import PuzzleError, Site, make_hunt
from cluesmith.api.face import record_of
from cluesmith.service import hunts
from tests.support import ROOT, text_of

NAMES = ["=1+1", "007", "+Owls", "@Foxes", "3/4", "Bats", "Hares", "Wrens"]


def packet(**options):
    sites = [
        Site(name, name, kind="a1z26", question="Who?", answer=f"Bo{name}", points=points, hint_cost=cost)
        for name, points, cost in (("Mill", 10, None), ("Inn", 10, 0.1), ("Well", 2.5, None))
    ]
    return make_hunt(sites, team_names=NAMES, hint_cost=5, **options)


def trail(**options):
    return make_hunt(ROOT / "examples/city.csv", team_names=NAMES, start="51.5074, -0.1247", hint_cost=3, **options)


class ScoreSheet:
    """Filled in by its headings, as staff would."""

    def __init__(self, hunt, folder):
        self.path = folder / "scores.xlsx"
        self.path.write_bytes(hunts.workbooks(record_of(hunt))["scores.xlsx"])
        self.cells = openpyxl.load_workbook(self.path).active
        self.model = ironcalc.load_from_xlsx(str(self.path), "en", "UTC", "en")
        self.rows = {row[0].value: row[0].row for row in self.cells.iter_rows()}
        self.columns = {}
        for cell in self.cells[self.rows["Team"]]:
            self.columns.setdefault(cell.value, []).append(cell.column)

    def type(self, row, heading, value, nth=0):
        self.model.set_user_input(0, self.rows[row], self.columns[heading][nth], str(value))

    def enter(self, team, result):
        for site, share in result.get("right", {}).items():
            self.type(team, site, share)
        for site, count in result.get("hints", {}).items():
            self.type(team, site, count, -1)
        for name, heading in (("returned", "Back at"), ("set_off", "Own start")):
            if time := result.get(name):
                self.type(team, heading, int(time[:2]) / 24 + int(time[3:]) / 1440)
        if "adjustment" in result:
            self.type(team, "Add or take off", result["adjustment"])

    def worked_out(self):
        """By team: its rank, its score and any remark."""
        self.model.evaluate()
        return {team: [self.model.get_cell_value(0, self.rows[team], at) for at in (2, 3, 4)] for team in NAMES}


def some_results(hunt, chance, times, has_a_start):
    """From few values, so that there are ties. Some teams have none."""
    results = {}
    for team in chance.sample(NAMES, 6):
        result = {
            "hints": {site: chance.choice([0, 0, 1]) for site in hunt.sites[:2]},
            "returned": chance.choice(times),
        }
        if hunt.game == "packet":
            result["right"] = {site: chance.choice([0, 1, 1, 1, 0.5]) for site in hunt.sites}
        elif has_a_start and chance.random() < 0.3:
            result["set_off"] = times[1]
        results[team] = result | ({"adjustment": -1} if chance.random() < 0.2 else {})
    twin, absent = next(iter(results)), next(team for team in NAMES if team not in results)
    return results | {absent: results[twin]}


@pytest.mark.parametrize(
    ("make", "options", "times"),
    [
        (packet, {"return_by": "16:00", "late_cost": 0.5}, ["", "15:40", "16:00", "16:01", "16:10"]),
        (packet, {"return_by": "23:55", "late_cost": 1}, ["", "23:50", "23:55", "00:05"]),
        (packet, {}, ["", "11:00", "11:07"]),
        (
            trail,
            {"start_time": "23:00", "return_by": "00:30", "late_cost": 2},
            ["", "23:10", "00:20", "00:23", "00:40"],
        ),
        (trail, {}, ["", "15:00", "15:03", "15:10"]),
    ],
)
def test_the_formulas_agree_with_the_rule(tmp_path, make, options, times):
    hunt = make(**options)
    for seed in range(12):
        chance, sheet = random.Random(seed), ScoreSheet(hunt, tmp_path)
        results, void = (
            some_results(hunt, chance, times, "start_time" in options),
            chance.sample(hunt.sites[:2], seed % 2),
        )
        for team, result in results.items():
            sheet.enter(team, result)
        for site in void:
            sheet.type("Type x to void a clue", site, "x")
        expected = {team: ["", ""] for team in NAMES}
        expected |= {each.team: [each.rank, pytest.approx(each.score)] for each in hunt.standings(results, void)}
        assert {team: cells[:2] for team, cells in sheet.worked_out().items()} == expected


def test_the_rule_for_a_packet():
    both, hinted = {"right": ["Mill", "Inn"]}, {"right": ["Mill", "Inn"], "hints": {"Mill": 1}}
    results = {
        "Bats": hinted | {"returned": "15:00"},
        "Hares": both | {"returned": "16:05"},
        "Wrens": both | {"returned": "4:05 pm"},
        "007": hinted | {"returned": "14:59"},
        "3/4": {"right": [3], "returned": "16:10"},
    }
    assert packet(return_by="16:00", late_cost=1).standings(results) == [
        ("Hares", 1, 15, 0),
        ("Wrens", 1, 15, 0),
        ("007", 3, 15, 1),
        ("Bats", 4, 15, 1),
        ("3/4", 5, -7.5, 0),
    ]
    for faulty, words in (
        ({"Cats": both}, "no team"),
        ({"Bats": {"right": ["Pub"]}}, "no site"),
        ({"Bats": {"rite": []}}, "rite"),
    ):
        with pytest.raises(PuzzleError, match=words):
            packet().standings(faulty)


@pytest.mark.thorough
def test_a_longer_walk_is_a_handicap_that_is_stated_and_counted():
    hunt = trail(start_time="14:00")
    short, long = min(NAMES, key=hunt.distances.get), max(NAMES, key=hunt.distances.get)
    minutes = round((hunt.distances[long] - hunt.distances[short]) * 1.3 / 75)
    assert (hunt.handicaps[short], hunt.handicaps[long]) == (0, minutes) and minutes > 1
    standings = hunt.standings({short: {"returned": "16:00"}, long: {"returned": "16:01"}})
    assert [each[:3] for each in standings] == [(long, 1, 121 - minutes), (short, 2, 120)]
    assert f" {minutes} min " in text_of(hunt.render()["staff.pdf"])


def test_names_stay_text_and_a_slip_gets_no_rank(tmp_path):
    sheet = ScoreSheet(packet(return_by="16:00"), tmp_path)
    assert {sheet.cells.cell(sheet.rows[name], 1).data_type for name in NAMES} == {"s"}
    sheet.enter("Bats", {"right": {"Mill": "yes"}})
    sheet.enter("Hares", {"right": {"Mill": 1}, "returned": "04:05"})
    sheet.enter("Wrens", {"right": {"Mill": 10}})
    sheet.enter("007", {"right": {"Mill": 1}})
    found = sheet.worked_out()
    assert [found[team] for team in ("Bats", "Hares", "Wrens", "007")] == [
        ["", "", "Type only numbers"],
        ["", "", "Check the time"],
        ["", "", "A mark is at most 1"],
        [1, 10, "Not back yet"],
    ]


def test_a_sheet_with_marks_is_never_replaced(run):
    Path("a.csv").write_text("site,message,question,answer\nMill,Weir,Who?,Bo\n")
    run("hunt", "a.csv", "--teams", 1, "-o", "out")
    openpyxl.load_workbook("out/scores.xlsx").save("out/scores.xlsx")
    marked = Path("out/scores.xlsx").read_bytes()
    assert "may hold marks" in run("hunt", "a.csv", "--teams", 2, "--amend", "out", "-o", "out").stderr
    assert Path("out/scores.xlsx").read_bytes() == marked
    assert openpyxl.load_workbook("out/scores.revision-2.xlsx").active["A14"].value == "Team 2"


def test_an_own_start_needs_the_others_too(tmp_path):
    sheet = ScoreSheet(trail(), tmp_path)
    sheet.enter(NAMES[0], {"set_off": "14:30", "returned": "15:00", "hints": {}})
    sheet.enter(NAMES[1], {"returned": "15:10", "hints": {}})
    assert sheet.worked_out()[NAMES[1]] == ["", "", "Fill in the start"]


def test_a_trail_without_a_start_time():
    hunt = make_hunt([Site("Gym", "Climb"), Site("Hall", "Sing")], team_names="Owls,Foxes")
    ranked = hunt.standings({"Owls": {"returned": "23:50"}, "Foxes": {"returned": "00:10"}})
    assert [(each.team, each.score) for each in ranked] == [("Owls", 0), ("Foxes", 20)]
    with pytest.raises(PuzzleError, match='"Foxes" needs a set_off'):
        hunt.standings({"Owls": {"set_off": "14:30", "returned": "15:00"}, "Foxes": {"returned": "15:10"}})
