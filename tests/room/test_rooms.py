import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesmith import PuzzleError, load, load_room, make_hunt, make_room, solve
from cluesmith.kinds import BUILT_IN
from tests.support import ROOT, in_process, pages_of, squeezed, text_of
from tests.support.paper import faults_in

LAB = ROOT / "examples/lab.csv"
COMBINATIONS = ["516", "FLASK", "up up left down right", "red blue green", "0731"]


def mistakes_in(sheet, **options):
    with pytest.raises(PuzzleError) as caught:
        make_room(sheet.encode(), **options)
    return {(each.row, each.column): str(each.sentence) for each in caught.value.mistakes}


def test_the_example():
    room = make_room(LAB, 4, title="Escape the Lab")
    assert [each.combination for each in room.stations] == COMBINATIONS
    assert [each.puzzle.kind for each in room.stations] == ["elements", "pigpen", "maze", "morse", "elements"]
    assert all(each.puzzle.check(each.combination) for each in room.stations)
    assert solve(room.stations[3].puzzle) == "REDBLUEGREEN" and load_room(room.to_json()) == room
    saved = json.loads(room.to_json())["stations"][4]
    assert (saved["name"], saved["combination"], saved["needs"]) == ("Safe", "0731", ["Mouse cage", "Paint locker"])
    files = room.render()
    cards, host = text_of(files["cards.pdf"]), pages_of(files["host.pdf"])
    assert cards.count("This card opens") == 20 and cards.count("Look-up") == 4 and cards.count("Piece 2 of 2") == 4
    page = re.sub(r"<svg.*?</svg>|data:[^)]*|<script>.*", "", files["room.html"].decode(), flags=re.DOTALL)
    for combination in COMBINATIONS:
        assert combination in host[0] and squeezed(combination) not in squeezed(cards)
        assert not re.search(rf"\b{combination}\b", page, re.IGNORECASE)
    assert "Piece 1 of 2 of the card that opens “Safe”" in host[0] and "What leads to what" in host[0]
    assert "antidote: a sweet" not in page


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("design", ["modern", "ancient", "playful"])
@pytest.mark.sweep(7)
def test_five_stations_take_at_most_eight_pages(design, paper, locale):
    files = make_room(LAB, design=design, paper=paper, locale=locale).render()
    assert len(pages_of(files["cards.pdf"])) + len(pages_of(files["host.pdf"])) <= 8
    assert faults_in(files["cards.pdf"], margin=5) + faults_in(files["host.pdf"]) == []


@pytest.mark.parametrize("kind", [kind for kind in (*BUILT_IN, "mixed") if kind != "plain"])
@pytest.mark.sweep(4)
def test_every_kind_serves_a_room(kind):
    room = make_room(LAB, kind=kind, large_print=kind == "morse")
    assert text_of(room.render()["cards.pdf"]).count("This card opens") == 5


@settings(max_examples=40)
@given(st.lists(st.sets(st.integers(0, 5), max_size=2), min_size=6, max_size=6))
def test_a_room_is_made_exactly_if_every_box_can_be_opened(needs):
    opened = set()
    for _round in needs:
        opened |= {at for at, own in enumerate(needs) if own <= opened}
    rows = [
        {
            "station": f"Box {'ABCDEF'[at]}",
            "combination": f"90{at}",
            "needs": [f"Box {'ABCDEF'[n]}" for n in own],
            "kind": "morse",
        }
        for at, own in enumerate(needs)
    ]
    if len(opened) == 6:
        assert len(make_room(rows).stations) == 6
    else:
        with pytest.raises(PuzzleError) as caught:
            make_room(rows)
        assert {each.row - 1 for each in caught.value.mistakes} <= set(range(6)) - opened


def test_all_mistakes_come_at_once():
    found = mistakes_in(
        """station,combination,lock,needs,title,hint,kind,riddle,inside
Tin,472,4 digits,Bag,,,,,
Bag,crane,digits,Tin,,,,,
Case,red teal,,,,,,,
Desk,up up left,,Desk,Four seven two,,,,
Jar,385,,Dsek,,"Its words have (5, 5, 4) letters",,,
tin,999,,,,,,,
Crane cage,472,,,,,,,
Pot,12,hexagons,,,,plain,,
Pan,13,,,,,morse,Unlucky?,
Cup,144,,,,,,What is 144?,Go ↑ ↑ ←
"""
    )
    expected = {
        (2, "lock"): "starts with a zero",
        (2, "needs"): "break the circle",
        (3, "lock"): "has 5 letters",
        (3, "needs"): "break the circle",
        (4, "combination"): '"teal"',
        (5, "needs"): "its own box",
        (5, "title"): 'combination of "Tin"',
        (6, "needs"): 'did you mean "Desk"',
        (6, "hint"): 'combination of "Jar"',
        (7, "station"): "that of row 2",
        (8, "station"): 'combination of "Bag"',
        (8, "combination"): "one card would open both",
        (9, "lock"): "no lock that we know",
        (9, "kind"): "needs its question",
        (10, "riddle"): "Only the plain kind",
        (11, "riddle"): 'combination of "Cup"',
        (11, "inside"): 'combination of "Desk"',
    }
    assert found.keys() == expected.keys() and all(words in found[cell] for cell, words in expected.items())


def test_sheets_as_people_write_them():
    sheet = "Box;Combo;Lock type;Requires;Contents;Question\nTin;0 0 7;3-digit;-;;\nA, B;u,u,l;Arrows;tin;Sweets;\n"
    sheet += 'Desk;48.0;two digits;"a, b; TIN";;Six times eight?\nJar;Öl;;Desk, Tin;;\n'
    stations = make_room(sheet.encode()).stations
    assert [each[:4] for each in stations] == [
        ("Tin", "007", (), ""),
        ("A, B", "up up left", ("Tin",), "Sweets"),
        ("Desk", "48", ("A, B", "Tin"), ""),
        ("Jar", "OL", ("Desk", "Tin"), ""),
    ]
    assert stations[2].puzzle.message == "Six times eight?"


def test_a_card_never_shows_the_word_of_another_lock():
    word = "".join(re.findall(r">([A-Z])</text>", make_room(LAB).stations[0].puzzle.render("svg").decode()))
    room = make_room([{"station": "Tin", "combination": "516"}, {"station": "Bag", "combination": word}])
    assert len(word) > 2 and word not in squeezed(text_of(room.render()["cards.pdf"]))


def test_the_heading_and_edited_files_are_proved_too():
    with pytest.raises(PuzzleError, match='title gives away the combination of "Specimen tin"'):
        make_room(LAB).render(title="The Flask")
    for key, value, cause in (("combination", "517", "does not open"), ("needs", ["Safe"], "break the circle")):
        data = json.loads(make_room(LAB).to_json())
        data["stations"][0][key] = value
        with pytest.raises(PuzzleError, match=cause):
            load_room(json.dumps(data))
    with pytest.raises(PuzzleError, match="holds a room, not a puzzle"):
        load(make_room(LAB).to_json())


def test_a_room_saved_in_format_1_opens():
    room = load_room(ROOT / "tests/fixtures/room-1/room.json")
    assert [each.combination for each in room.stations] == COMBINATIONS


def test_the_command_line_loses_nothing(run):
    assert "5 stations for 4 teams: every box opens" in run("room", LAB, "--teams", 4, "-o", "out").stdout
    first = Path("out/room.json").read_text()
    assert "room.replaced.json" in run("render", "out/room.json", "--teams", 2, "-o", "out").stderr
    assert Path("out/room.replaced.json").read_text() == first and "Team 3" not in text_of("out/cards.pdf")
    Path("out/room.html").write_text("mine")
    assert "would be lost" in run("room", LAB, "-o", "out", status=1).stderr
    make_hunt(b"site,message\nGym,Climb", 1).save("party")
    assert "holds a hunt" in run("room", LAB, "-o", "party", status=1).stderr


def test_the_api():
    async def calls(client):
        made = await client.post("/api/rooms", json={"stations": [{"station": "<b>Tin", "combination": "007"}]})
        return await client.post("/api/rooms/room.html", json={"room": made.json(), "options": {"minutes": 5}})

    page = in_process(calls).text
    assert "&lt;b&gt;Tin" in page and "<b>Tin" not in page and '"minutes":5' in page


def test_what_a_teacher_might_write():
    sheet = "station,combination,hint\nHatch,047,It is forty-seven\nPod,058,Try 58\nBay,moon,\n"
    assert set(mistakes_in(sheet, title="To the Moon")) == {(2, "hint"), (3, "hint"), (4, "combination")}
    room = make_room(b"Box,Code,Opens after,Maths question\nHatch,047,,What is 6 x 8 - 1?\nPod,moon,Hatch,\n")
    assert room.stations[1].needs == ("Hatch",) and "put zeros in front" in text_of(room.render()["cards.pdf"])
    with pytest.raises(PuzzleError, match='"Unlocked by" names stations'):
        make_room(b"station,combination,Unlocked by\nHatch,047,\nPod,moon,hatch\n")
