"""Packet hunts: from the sheet to the printed packets, and changing them."""

import csv
import io
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from cluesmith import PuzzleError, Site, load_hunt, make_hunt, solve
from tests.support import ROOT, pages_of, squeezed, text_of
from tests.support.paper import faults_in
from tests.support.sheets import as_xlsx

OLDTOWN = ROOT / "examples/oldtown.csv"
ROWS = list(csv.DictReader(io.StringIO(OLDTOWN.read_text("utf-8"))))


def sites(count=4, **more):
    return [
        Site(row["site"], row["message"], question=row["question"], answer=row["answer"], **{"kind": "a1z26"} | more)
        for row in ROWS[:count]
    ]


def added(hunt):
    codes = {change.code for change in hunt.changes if change.action == "add"}
    return {(team.name, card.number) for team in hunt.teams for card in team.cards if card.code in codes}


def test_the_example_from_sheet_to_scores(run):
    flags = ["--teams", 10, "--return-by", "4 pm", "--hint-cost", 5, "--late-cost", 1, "-o", "out"]
    assert "Game: packet, with 95 points to win" in run("hunt", OLDTOWN, *flags).stdout
    names = ["hunt.json", "hunt.xlsx", "packets.pdf", "scores.xlsx", "staff.pdf"]
    assert sorted(path.name for path in Path("out").iterdir()) == names
    data, pages, staff = (
        json.loads(Path("out/hunt.json").read_bytes()),
        pages_of("out/packets.pdf"),
        pages_of("out/staff.pdf"),
    )
    assert data["game"] == "packet" and len(pages) + len(staff) <= 45 and not faults_in("out/packets.pdf")
    starts = Counter()
    for at, team in enumerate(data["teams"]):
        front, packet = pages[4 * at], " ".join(pages[4 * at : 4 * at + 4])
        assert team["name"] in front and "Be back by 16:00. Each minute late costs 1 point." in front
        number = int(re.search(r"Start with clue (\d)", front)[1])
        assert team["cards"][0]["leads_to"] == ROWS[number - 1]["site"]
        starts[number] += 1
        for number, row in enumerate(ROWS, 1):
            (card,) = (card for card in team["cards"] if card["leads_to"] == row["site"])
            assert card["hidden_at"] is None and solve(json.dumps(card["puzzle"])) == row["message"].upper()
            assert f"{number} {row['question']} {row['points']}" in front
            assert re.search(
                f"{card['code']}(?:(?!When you).)*When you get there: {re.escape(row['question'])}", packet
            )
            assert not any(re.search(rf"\b{each}\b", packet) for each in row["answer"].split("; ") if len(each) > 2)
            assert row["site"] not in packet and squeezed(row["message"]) not in squeezed(packet)
    assert max(starts.values()) == 2
    key = " ".join(
        f"{n} {row['site']} {row['question']} {row['answer']} {row['points']}" for n, row in enumerate(ROWS, 1)
    )
    assert key in " ".join(staff)


@pytest.mark.parametrize(
    "look",
    [
        {"seed": 2, "paper": "letter", "finale": "Well done"},
        {"seed": 1},
        {"seed": 3, "design": "playful"},
        {"seed": 5, "design": "ancient", "locale": "es"},
    ],
)
@pytest.mark.sweep(4)
@pytest.mark.thorough
def test_a_mixed_packet_takes_two_leaves(look):
    packet = make_hunt(OLDTOWN, 1, kind="mixed", **look).render()["packets.pdf"]
    assert len(pages_of(packet)) == 4 and not faults_in(packet)


def test_large_print_and_a_long_message_stay_on_the_paper():
    long = [*sites(2), Site("Quay", "Walk along the water " * 25, question="Which flag flies?", answer="Peru")]
    assert not faults_in(make_hunt(long, 1, large_print=True, sealed_hints=True).render()["packets.pdf"])


def test_the_sheet_says_which_game_it_is():
    sheet = (
        b"Place,Clue,Questions,Answers,Hint cost\nMill,By the weir,How many sails?,4;four,2 pts\nInn,A bed,Who?,Bo,\n"
    )
    card = make_hunt(sheet, 1).teams[0].cards[0]
    assert (card.number, card.question, card.answers, card.puzzle.answer) == (
        1,
        "How many sails?",
        ("4", "four"),
        "BY THE WEIR",
    )
    with pytest.warns(match='A trail has no use for "question" and "answer"'):
        assert make_hunt(sheet, 1, game="trail").game == "trail"
    with pytest.warns(match="A packet needs"):
        assert make_hunt(b"site,message,question\nMill,By the weir,Why?\n", 1).game == "trail"
    year = as_xlsx([["site", "message", "question", "answer"], ["Mill", "Weir", "When?", 1742]])
    assert make_hunt(year, 1).teams[0].cards[0].answers == ("1742",)


def test_every_mistake_comes_at_once():
    sheet = b'site,message,question,answer,points\nMill,Weir,,4,\nInn,Bed,Who?, ; ,\nWell,Wish,What?,Coin,"1,000"\n'
    with pytest.raises(PuzzleError) as caught:
        make_hunt(sheet, 1)
    assert [(each.row, each.column) for each in caught.value.mistakes] == [
        (2, "question"),
        (3, "answer"),
        (4, "points"),
    ]


@pytest.mark.parametrize(
    ("cells", "options", "where"),
    [
        ({"question": "Is it a heron?"}, {}, "its own question"),
        ({"hint": "Look for herons."}, {}, "its own hint"),
        ({"message": "Find the heron"}, {}, "its own message"),
        ({}, {"title": "Heron Day"}, "the hunt's title"),
        ({"flavor": "Built in 1742."}, {}, 'the flavour text for "Quay"'),
    ],
)
def test_an_answer_that_players_could_read_is_a_mistake(cells, options, where):
    quay = Site("Quay", **{"message": "By the boats", "question": "Which bird?", "answer": "heron"} | cells)
    with pytest.raises(PuzzleError, match=where) as caught:
        make_hunt([*sites(1), quay], 1, **options)
    assert [each.column for each in caught.value.mistakes] == ["answer"]


def test_printing_again_cannot_add_an_answer_either():
    with pytest.raises(PuzzleError, match="the hunt's footer"):
        make_hunt(sites(1), 1).render(footer="Since 1742")


def test_a_question_that_names_its_site_gets_a_warning():
    with pytest.warns(match='The question for "Corn mill" names that site'):
        make_hunt([Site("Corn mill", "By the weir", question="Who built the corn mill?", answer="Bo")], 1).render()


@pytest.mark.parametrize("edit", ["clue", "question", "hidden"])
def test_a_file_that_cannot_be_played_is_refused(edit):
    data = json.loads(make_hunt(sites(2), 2).to_json())
    if edit == "clue":
        del data["teams"][1]["cards"][0]
    elif edit == "question":
        del data["stops"][0]["question"]
    else:
        data["teams"][0]["cards"][1]["hidden_at"] = "Clock tower"
    with pytest.raises(PuzzleError, match="lacks a clue or a question"):
        load_hunt(json.dumps(data))


def test_sealed_hints_have_a_leaf_to_themselves():
    hunt = make_hunt(sites(2, hint="Ask the owl."), 2, sealed_hints=True, hint_cost=2)
    pages = pages_of(hunt.render()["packets.pdf"])
    hints = [at for at, page in enumerate(pages) if "Ask the owl." in page]
    assert len(hints) == 2 and all(at % 2 == 0 and not pages[at + 1] for at in hints)
    assert "Ask the owl." not in text_of(hunt.render(sealed_hints=False)["packets.pdf"])


def test_closing_a_site_voids_its_question_and_prints_nothing():
    first = make_hunt(sites(), 2)
    second = load_hunt(make_hunt([sites()[0], *sites()[2:]], amend=first).to_json())
    files = second.render()
    (changes,) = pages_of(files["changes.pdf"])
    assert not added(second) and "Fish market is closed. Cross out clue 2" in changes
    assert "2 Fish market Closed: it counts for nothing. 0 3 Corn mill" in text_of(files["staff.pdf"])
    assert second.standings({"Team 1": {"right": [1, 2], "hints": {2: 1}}})[0][2:] == (10, 0)


@pytest.mark.thorough
def test_adding_a_team_prints_one_packet():
    first = make_hunt(sites(), 2)
    second = make_hunt(sites()[::-1], 3, amend=first)
    assert added(second) == {("Team 3", number) for number in (1, 2, 3, 4)}
    assert len({team.cards[0].number for team in second.teams}) == 3
    checklist, blank, *packet = pages_of(second.render()["changes.pdf"])
    assert "A whole new packet follows for: Team 3." in checklist and not blank
    assert packet == pages_of(second.render()["packets.pdf"])[-len(packet) :]


@pytest.mark.parametrize(
    ("cells", "clues", "has_sheets"),
    [
        ({"answer": "1743"}, 0, False),
        ({"message": "Tick tock"}, 2, False),
        ({"question": "Since when?"}, 2, True),
        ({"points": 5}, 2, True),
    ],
)
def test_a_changed_row_reprints_only_what_shows_it(cells, clues, has_sheets):
    row = Site("Clock tower", **{"message": sites()[0].message} | sites()[0].options | cells)
    hunt = make_hunt([row, *sites()[1:]], amend=make_hunt(sites(), 2))
    assert hunt.revision == 2 and len(added(hunt)) == clues
    assert ("Start with clue" in text_of(hunt.render()["changes.pdf"])) == has_sheets


def test_a_new_site_gets_the_next_number_and_no_team_another_start():
    first = make_hunt(sites()[1:], 3)
    second = make_hunt(sites(), amend=first)
    assert added(second) == {(team.name, 4) for team in first.teams}
    assert [team.cards[0].code for team in second.teams] == [team.cards[0].code for team in first.teams]


def test_a_printed_hunt_keeps_its_game():
    with pytest.raises(PuzzleError, match="The printed hunt is a packet"):
        make_hunt(sites(), game="trail", amend=make_hunt(sites(), 1))


@pytest.mark.parametrize("start", ["Pier 39", "Pier 39 @ 50.0005, -20.0005", "Pier 39 @ N 50° 0.03 W 20° 0.03"])
@pytest.mark.filterwarnings("ignore:.*has no position")
def test_the_start_may_have_a_name(start):
    data = json.loads(make_hunt(OLDTOWN, 1, start=start, kind="a1z26").to_json())["start"]
    assert data["site"] == "Pier 39" and data.get("position") == ([50.0005, -20.0005] if "@" in start else None)


def test_a_team_whose_first_clue_closes_is_told_another_and_slips_have_no_backs():
    first = make_hunt(sites(), 3, finale="Heat the cold soil")
    second = make_hunt(sites()[1:], amend=first)
    assert [[team.cards[0].number for team in hunt.teams] for hunt in (first, second)] == [[1, 2, 3], [4, 2, 3]]
    checklist, blank, slips, back = pages_of(second.render()["changes.pdf"])
    assert "Team 1 4, Team 2 2, Team 3 3" in checklist and slips.count("The hunt has changed") == 3
    assert blank == back == ""


def test_the_staff_are_not_sent_to_a_hint_log_that_had_no_room():
    staff = text_of(make_hunt(ROOT / "examples/oldtown.csv", teams=2).render()["staff.pdf"])
    assert "Note each hint that you give" in staff and "hint log" not in staff.lower()
