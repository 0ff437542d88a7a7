"""Positions, fair routes, and the day's timetable."""

import json
import re
from collections import Counter
from itertools import pairwise, permutations
from math import acos, ceil, cos, radians, sin
from random import Random

import pytest

from cluesmith import PuzzleError, Site, load_hunt, make_hunt
from tests.support import ROOT, pages_of, text_of

CITY = ROOT / "examples/city.csv"


def metres(*points):
    """By the law of cosines, which the product does not use."""
    legs = pairwise([tuple(map(radians, point)) for point in points])
    return sum(6_371_000 * acos(min(sin(a) * sin(c) + cos(a) * cos(c) * cos(d - b), 1)) for (a, b), (c, d) in legs)


def sites_at(points):
    return [Site(f"S{n}", f"Stop {n}", kind="morse", coordinates=point) for n, point in enumerate(points)]


@pytest.mark.parametrize("seed", range(20))
def test_no_route_is_longer_than_going_round_the_shortest_loop(seed):
    chance = Random(seed)
    start, finish, *points = [
        (round(51 + chance.random() / 60, 5), round(chance.random() / 40, 5)) for _ in range(4 + seed % 7)
    ]
    teams, start = chance.randint(1, 14), [start] if seed % 2 else []
    hunt = make_hunt(sites_at([*points, finish]), teams, start=start[0] if start else "", seed=seed)
    loop = min(([points[0], *rest] for rest in permutations(points[1:])), key=lambda each: metres(*each, each[0]))
    ways = [
        sorted(metres(*start, *way[at:], *way[:at], finish) for at in range(len(loop))) for way in (loop, loop[::-1])
    ]
    # Even if that loop is walked in its better direction, from its best starts.
    limit = min(lengths[:teams][-1] for lengths in ways)
    routes = [[int(card.leads_to[1:]) for card in team.cards[:-1]] for team in hunt.teams]
    for team, route in zip(hunt.teams, routes, strict=True):
        walked = metres(*start, *(points[site] for site in route), finish)
        assert walked <= limit + 10 and abs(hunt.distances[team.name] - walked) < 10
    assert max(max(Counter(step).values()) for step in zip(*routes, strict=True)) == ceil(teams / len(points))


def test_a_new_team_and_a_new_site_walk_fairly_too():
    before = make_hunt(CITY, 5)
    assert max(make_hunt(CITY, 7, amend=before).distances.values()) <= max(make_hunt(CITY, 8).distances.values()) * 1.05
    fewer = make_hunt(re.sub(b"Big Ben.*\n", b"", CITY.read_bytes()), 5)
    assert max(make_hunt(CITY, amend=fewer).distances.values()) <= max(before.distances.values()) * 1.15


@pytest.mark.parametrize(
    "typed",
    [
        "51.5, -0.125",
        "(51.5,-0.125)",
        "51,5; −0,125",
        "51,5, -0,125",
        "51.5° N, 0.125° W",
        "W 0.125 N 51.5",
        "51°30'00.0\"N 0°07'30.0\"W",
        "51°30′N, 0°7′30″W",
        "https://maps.example/place/X/@51.4,-0.2,17z/data=!3d51.5!4d-0.125",
        "https://maps.example/?q=51.5%2C-0.125",
        "https://maps.example/#map=17/51.5/-0.125",
    ],
)
def test_positions_as_people_paste_them(typed):
    assert json.loads(make_hunt(sites_at([typed]), 1).to_json())["places"][0]["position"] == [51.5, -0.125]


def test_every_bad_position_names_its_row():
    rows = [
        "51.50,-0.12",
        "51.51,-0.13",
        "51.50,-0.14",
        "51.52,-0.12",
        ",",
        "51.5,",
        "91,0",
        "-0.12,51.5",
        "51.5,0.14",
        "x,1E",
    ]
    sheet = "site,message,Lat,Lng\n" + "\n".join(f"S{n},Stop {n},{row}" for n, row in enumerate(rows))
    with pytest.raises(PuzzleError) as caught:
        make_hunt(sheet.encode(), 2)
    said = {6: "no position", 7: "no longitude", 8: "impossible", 9: "swapped", 10: "minus sign", 11: "not a latitude"}
    assert [mistake.row for mistake in caught.value.mistakes] == list(said)
    assert all(said[mistake.row] in mistake.sentence for mistake in caught.value.mistakes)


@pytest.mark.parametrize(
    "typed", ["51,5,0", "51.5", "1 2 3", "51.5 E, 0.1 W", "-51.5 S, 0", "https://maps.example/abc", "nan, nan"]
)
def test_an_unclear_position_is_no_guess(typed):
    with pytest.raises(PuzzleError, match=r"Row 1 \(coordinates"):
        make_hunt(sites_at([typed]), 1)


def test_a_start_that_cannot_be_right():
    for sheet, start, said in (
        (CITY, "-0.12,51.5", "swapped"),
        (CITY, "Hall @ 51.5, here", "not a position"),
        (b"site,message\nA,Go", "1,1", "only if"),
    ):
        with pytest.raises(PuzzleError, match=said) as caught:
            make_hunt(sheet, 1, start=start)
        assert caught.value.field == "start"


@pytest.mark.parametrize("points", [[(-16.8, 179.999), (-16.8, -179.999), (-16.801, 180)], [(1, 1)] * 3, [(1, 1)]])
def test_odd_ground_still_gets_a_map(points):
    hunt = load_hunt(make_hunt(sites_at(points), 2).to_json())
    assert max(hunt.distances.values()) < 500 and "A sketch" in text_of(hunt.render()["staff.pdf"])


def test_the_timetable_adds_solving_and_walking():
    # A hundredth of a degree north is 1,112 m, which takes 19 minutes.
    sites = [
        Site("Well", "Up", coordinates=(50.01, 0), minutes="6 min", address="1 High St", notes="Mind the dog"),
        Site("Hall", "Tick", kind="plain", coordinates=(50.02, 0)),
    ]
    pages = pages_of(make_hunt(sites, 1, start="50,0", start_time="11:30 pm").render()["staff.pdf"])
    well, hall = pages[-1].split("Well Pile B")[1].split("The message that leads here: Tick")
    assert all(each in well for each in ("1 High St", "Mind the dog", "23:55")) and "00:18" in hall
    assert re.search("Straight-line distance .* 2.2 km", " ".join(pages))


@pytest.mark.parametrize("typed", ["25:00", "14", "13 pm"])
def test_a_time_that_is_none(typed):
    with pytest.raises(PuzzleError, match="not a time of day"):
        make_hunt(CITY, 1, start_time=typed)


@pytest.mark.thorough
def test_the_staff_kit():
    hunt = make_hunt(CITY, 10, per_page=2)
    files = hunt.render()
    pages = pages_of(files["staff.pdf"])
    for name in ("cards.pdf", "players.pdf"):
        assert f"{name} {len(pages_of(files[name]))} pages" in pages[0]
    assert f"The treasure: put it at {hunt.sites[-1]}" in pages[0]
    answers, slips = " ".join(pages).split("Answers and hints")[1].split("The start Pile A")
    for site, slip in zip((None, *hunt.sites[:-1]), re.split(r"Pile [B-Z]\b", slips), strict=True):
        assert all((card.code in slip) == (card.hidden_at == site) for team in hunt.teams for card in team.cards)
    assert answers.count("FOUNTAINS IN A COURTYARD") == answers.count("Hint 1: People skate here in winter.") == 1
    worked = text_of(hunt.render(worked_solutions=True)["staff.pdf"]).split("Answers and hints")[1]
    codes = [card.code for team in hunt.teams for card in team.cards if card.puzzle.kind == "elements"]
    assert codes and all(code not in answers and worked.count(code) == 2 for code in codes)


def test_a_sites_slip_has_the_message_that_leads_there():
    hunt = make_hunt([Site("Map Room", "Behind the atlas"), Site("Cafe", "Under the till")], teams=1)
    slips = pages_of(hunt.render()["staff.pdf"])[-1]
    assert "Map Room Pile B The message that leads here: BEHIND THE ATLAS Hide 1 card here" in slips


def test_the_staff_have_the_look_up_sheet_when_the_teams_do_not():
    hunt = make_hunt([Site("Cafe", "Under the till")], teams=1)
    taught, untaught = (text_of(hunt.render(assist=each)["staff.pdf"]) for each in ("full", "none"))
    assert "118 Og" in untaught and "118 Og" not in taught
