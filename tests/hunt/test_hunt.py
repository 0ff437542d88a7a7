import csv
import io
import json
import re
from pathlib import Path

import pytest

from cluesmith import make_hunt, solve
from cluesmith.api.face import record_of
from cluesmith.render.print.hunt import cards
from cluesmith.render.print.hunt import documents as packet
from cluesmith.service import hunts
from tests.support import ROOT, pages_of, squeezed, text_of

MUSEUM = ROOT / "examples/museum.csv"
FILES = ["cards.pdf", "hunt.json", "hunt.xlsx", "players.pdf", "scores.xlsx", "staff.pdf"]


def contents(folder):
    return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


def all_cards(data):
    return [card for team in data["teams"] for card in team["cards"]]


def test_the_example_from_sheet_to_finish(run):
    run(
        "hunt",
        MUSEUM,
        "--team-names",
        "Owls, Foxes,#Otters $x$",
        "--title",
        "After Hours",
        "--per-page",
        1,
        "-o",
        "out",
    )
    assert list(contents("out")) == FILES
    data = json.loads(Path("out/hunt.json").read_text("utf-8"))
    rows = {row[0]: squeezed(row[1]) for row in list(csv.reader(io.StringIO(MUSEUM.read_text("utf-8"))))[1:]}
    printed, staff, covers = pages_of("out/cards.pdf"), text_of("out/staff.pdf"), text_of("out/players.pdf")
    for team in data["teams"]:
        assert [card["hidden_at"] for card in team["cards"]] == [
            None,
            *(card["leads_to"] for card in team["cards"][:-1]),
        ]
        assert sorted(card["leads_to"] for card in team["cards"]) == sorted(rows)
        assert team["cards"][-1]["leads_to"] == "Main stairs" and f"After Hours {team['name']}" in covers
        for card in team["cards"]:
            answer = solve(json.dumps(card["puzzle"]))
            assert squeezed(answer) in rows[card["leads_to"]]
            (page,) = (page for page in printed if f"{team['name']} {card['code']}" in page)
            pile = re.search(r"Pile \w", page)[0]
            assert f"{pile}: " + (f"hide at {card['hidden_at']}" if card["hidden_at"] else "hand out") in staff
            assert staff.count(card["code"]) == 2 and squeezed(answer) in squeezed(staff)
            assert (squeezed(answer) in squeezed("".join(printed) + covers)) == (card["puzzle"]["kind"] == "plain")
    assert not any(site in "".join(printed) for site in rows) and "How to solve" not in "".join(printed)
    assert covers.count("118 Og") == covers.count("The character codes") == 3
    assert len({str(card["puzzle"]["clue"]) for card in all_cards(data) if card["leads_to"] == "Dinosaur hall"}) == 3

    run("render", "out/hunt.json", "-o", "again")
    assert contents("again") == contents("out")


@pytest.mark.thorough
def test_changing_a_message_changes_only_its_cards():
    before, after = (
        make_hunt(MUSEUM.read_bytes().replace(b"longest neck", new), teams=7)
        for new in (b"longest neck", b"quiet jaws of Rex")
    )
    pairs = zip(all_cards(json.loads(before.to_json())), all_cards(json.loads(after.to_json())), strict=True)
    changed = [(old | {"puzzle": 0}, new | {"puzzle": 0}) for old, new in pairs if old != new]
    assert [old["leads_to"] for old, _new in changed] == ["Dinosaur hall"] * 7
    assert all(old["code"] != new["code"] and old | {"code": 0} == new | {"code": 0} for old, new in changed)
    assert before.render()["players.pdf"] == after.render()["players.pdf"]


def test_the_starter_sheet_and_the_same_route(run):
    run("hunt", "--example", "clues.csv")
    assert "already exists" in run("hunt", "--example", "clues.csv", status=1).stderr
    run("hunt", "clues.csv", "--teams", 2, "--same-route", "--kind", "glyph", "--assist", "sample", "-o", "a/b")
    found = all_cards(json.loads(Path("a/b/hunt.json").read_text("utf-8")))
    assert [card["leads_to"] for card in found] == ["Library", "Fountain", "Gym", "Kitchen", "Main hall"] * 2
    assert [card["puzzle"]["kind"] for card in found[:5]] == ["elements", *["glyph"] * 4]
    assert text_of("a/b/players.pdf").count("This one reads") == 4


def test_a_failure_leaves_the_earlier_folder_whole(run, monkeypatch):
    Path("a.csv").write_text("site,message\nA,Go left\nB,Go right")
    run("hunt", "a.csv", "--teams", 1, "-o", "out")
    Path("out/notes.txt").write_text("mine")
    before = contents("out")
    Path("bad.csv").write_text("site,message\nA,\nA,Go")
    assert "2 mistakes" in run("hunt", "bad.csv", "--teams", 2, "-o", "out", status=1).stderr
    with monkeypatch.context() as patch:
        patch.setattr(packet, "staff_pdf", lambda *_, **__: (_ for _ in ()).throw(KeyboardInterrupt))
        for folder in ("out", "new"):
            run("hunt", "a.csv", "--teams", 2, "-o", folder, status=1)
    assert contents("out") == before and not Path("new").exists()
    run("hunt", "a.csv", "--teams", 2, "-o", "out")
    assert contents("out") != before and contents("out")["notes.txt"] == b"mine"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda cards: cards[1].update(hidden_at="Nowhere"), "do not match its cards"),
        (lambda cards: cards[1].update(hidden_at=cards[3]["hidden_at"]), "do not lead through"),
        (lambda cards: cards[0].update(puzzle=cards[1]["puzzle"]), "exactly one site"),
        (lambda cards: cards[0]["puzzle"].update(answer="WRONG"), "does not give its answer"),
        (lambda cards: cards[0].update(code=cards[1]["code"]), "damaged"),
    ],
)
def test_a_hunt_that_strands_a_team_is_refused(run, change, cause):
    data = json.loads(make_hunt(MUSEUM, teams=2).to_json())
    change(data["teams"][1]["cards"])
    Path("hunt.json").write_text(json.dumps(data))
    assert cause in run("render", "hunt.json", "-o", "out", status=1).stderr


def test_a_card_may_recall_an_earlier_answer_but_not_tell_a_later_one():
    sheet = b"site,message,flavor\nGym,Climb the rope,Then ring the bell!\nHall,Ring the bell,Climb the rope? Done."
    (warning,) = hunts.warnings(record_of(make_hunt(sheet, teams=2)))
    assert 'leads to "Gym" also holds the answer for "Hall"' in warning


def test_a_card_that_names_its_own_site():
    (warning,) = hunts.warnings(record_of(make_hunt(b"site,message,title\nGym,Climb,In the gym", teams=1)))
    assert "names that site" in warning


@pytest.mark.thorough
def test_a_change_of_batches_changes_no_card(monkeypatch):
    hunt = make_hunt(MUSEUM, teams=3, per_page=2, paper="letter")
    whole = hunt.render()["cards.pdf"]
    monkeypatch.setattr(cards, "_BATCH_CHARACTERS", 1)
    batched = hunt.render()["cards.pdf"]
    assert batched != whole and pages_of(batched) == pages_of(whole)
