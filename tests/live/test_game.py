"""A live hunt through its routes, with a clock of the test's own."""

import asyncio
import html
import io
import json
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

import httpx
import openpyxl
import pytest

from cluesmith import PuzzleError, Site, load_hunt, make_hunt
from cluesmith.api.face import record_of
from cluesmith.live import log
from cluesmith.live.app import create_app
from cluesmith.live.for_phones import team_view
from cluesmith.live.for_staff import board_view, projector_view
from cluesmith.live.game import LiveHunt, replayed
from tests.support import ROOT
from tests.support.live import SITES, STAFF, TRAIL, hunt_of, keys_of


class Table:
    """A server in this process, and the means to play on it."""

    def __init__(self, hunt, path):
        self.hunt, self.time, self.ids = hunt, datetime(2027, 5, 1, 14).astimezone().timestamp(), count()
        self.game = LiveHunt(record_of(hunt), path, "staff-key", lambda: self.time)
        transport = httpx.ASGITransport(create_app(self.game))
        self.client = httpx.AsyncClient(transport=transport, base_url="https://hunt.example.org")
        self.loop, self.prefix = asyncio.Runner(), hunt.revision

    def post(self, route, headers=None, **body):
        return self.loop.run(self.client.post(f"/api/{route}", json=body, headers=headers))

    def get(self, path, headers=STAFF):
        return self.loop.run(self.client.get(path, headers=headers))

    def answer(self, team, site, text, **more):
        body = {"key": keys_of(self.hunt, team)[site], "id": f"{self.prefix}.{next(self.ids)}", "text": text}
        return self.post("answers", **body | more)

    def act(self, action, **more):
        reply = self.post("actions", STAFF, id=f"{self.prefix}.{next(self.ids)}", action=action, **more)
        assert reply.status_code == 200, reply.text
        return reply.json()["entry"]

    def board(self):
        return self.get("/api/board").json()

    def scores(self):
        return [(team["name"], team["rank"], team["score"]) for team in self.board()["teams"]]


@pytest.fixture
def table(tmp_path):
    """Each further hunt takes the place of the one before, on the same database."""
    opened = []

    def lay(hunt, start=True):
        for each in opened:
            each.game.close()
        opened.append(Table(hunt, tmp_path / "hunt.sqlite"))
        if start:
            opened[-1].game.start_unless_started()
        return opened[-1]

    yield lay
    for each in opened:
        each.game.close()
        each.loop.close()


def test_a_packet_from_start_to_results(table):
    live = table(hunt_of(hint_cost=5, return_by="15:00", late_cost=1), start=False)
    mill = keys_of(live.hunt)["Mill"]
    assert live.answer(0, "Mill", "griffin").status_code == 409
    live.act("start")
    page = live.post("card", key=mill).text
    secrets = ["griffin", "Marzipan", "WEIR", "rewards", '"Mill"', "Foxes", *keys_of(live.hunt, 1).values()]
    assert "holds the shield" in page and not [each for each in secrets if each in page]
    assert live.answer(0, "Mill", "by the wier", part="puzzle").json() == {"right": False, "score": 0, "close": True}
    assert live.answer(0, "Mill", "weir", part="puzzle").json() == {"right": True, "score": 0}
    assert [live.post("hints", key=mill, number=1).json() for _phone in range(2)] == [{"hints": 1}] * 2
    assert ["Marzipan" in hint for hint in live.post("card", key=mill).json()["hints"]] == [True]
    assert live.answer(0, "Mill", "It’s a Griffin!").json() == {"right": True, "score": 15}
    assert live.answer(1, "Inn", "1743").json() == {"right": False, "score": 0}
    live.act("answer", team=2, clue=2, text="1742")
    live.time += 3600 + 7 * 60
    live.act("back", team=1)
    live.act("back", team=2, text="14:58")
    expected = live.hunt.standings(
        {
            "Owls": {"right": ["Mill"], "hints": {"Mill": 1}, "returned": "15:07"},
            "Foxes": {"right": ["Inn"], "returned": "14:58"},
        }
    )
    assert live.scores() == [each[:3] for each in expected] == [("Foxes", 1, 10), ("Owls", 2, 8)]


def test_a_trail_counts_minutes_but_not_pauses(table):
    live = table(hunt_of(TRAIL, same_route=True, hint_cost=2))
    keys = keys_of(live.hunt)
    assert [card["key"] for card in live.post("card", key=keys["Garden"]).json()["view"]["cards"]] == [keys["Garden"]]
    assert live.answer(1, "Garden", "ferns").json()["right"]
    assert [team["name"] for team in live.board()["teams"]] == ["Foxes", "Owls"]
    live.time += 600
    live.post("card", key=keys["Shed"])
    live.post("hints", key=keys["Shed"], number=1)
    live.act("pause")
    live.time += 3000
    live.act("start")
    live.time += 360
    foxes, owls = live.board()["teams"]
    assert (foxes["stuck"], owls["stuck"], owls["seen"]) == (16, 0, {"site": "Garden", "minutes": 56})
    live.act("back", team=1)
    assert live.scores()[0] == ("Owls", 1, 18)


def test_each_action_of_the_staff_can_be_undone(table):
    live = table(hunt_of(hint_cost=5))
    for team in (0, 1):
        assert not live.answer(team, "Mill", ("a griffon", "Griffon!")[team]).json()["right"]
    assert [doubt["text"] for doubt in live.board()["doubts"]] == ["a griffon"]
    live.answer(0, "Inn", "1742")
    actions = [
        ({"action": "accept", "team": 1, "clue": 1, "text": "a griffon"}, [30, 20]),
        ({"action": "mark", "team": 2, "clue": 3}, [10, 10]),
        ({"action": "hint", "team": 1, "clue": 1}, [5, 0]),
        ({"action": "gift", "team": 1, "clue": 1}, [10, 0]),
        ({"action": "adjust", "team": 2, "amount": -2.5, "text": "Took a taxi"}, [10, -2.5]),
        ({"action": "void", "clue": 2}, [0, 0]),
        ({"action": "clear"}, [0, 0]),
        *(({"action": name, "team": 1, "text": "15:00"}, [10, 0]) for name in ("end", "message", "back", "freeze")),
    ]
    before = live.board()
    for action, scores in actions:
        number = live.act(**action)
        assert [score for _name, _rank, score in live.scores()] == scores and live.board() != before
        live.act("undo", entry=number)
        assert live.board() == before


def test_a_frozen_projector_stays_so_and_its_key_opens_nothing_else(table):
    live = table(hunt_of())
    live.act("freeze")
    live.answer(1, "Inn", "1742")
    assert [team["score"] for team in projector_view(live.game.state, live.time)["teams"]] == [0, 0]
    for key in (live.board()["projector"], keys_of(live.hunt)["Inn"], "", "staff-key2"):
        headers = {"Authorization": f"Bearer {key}".strip()}
        paths = ("board", "board/events", "board/teams/1", "results.xlsx")
        assert {live.get(f"/api/{path}", headers).status_code for path in paths} == {401}
        assert live.post("actions", headers, id="1", action="end").status_code == 401


def test_two_phones_at_once_and_a_repeated_request_score_once(table):
    live = table(hunt_of())
    body = {"key": keys_of(live.hunt)["Inn"], "text": "1742"}

    async def at_once():
        return await asyncio.gather(*(live.client.post("/api/answers", json=body | {"id": n % 2}) for n in range(6)))

    assert [reply.json() for reply in live.loop.run(at_once())] == [{"right": True, "score": 10}] * 6
    for _again in range(9):
        assert live.answer(0, "Well", "plum", id="same").status_code == 200
    assert [entry.text for entry in live.game.log.entries() if entry.kind == "answer"] == ["1742", "plum"]


def test_guesses_and_requests_are_limited_for_that_team_alone(table):
    live = table(hunt_of())
    assert [live.answer(0, "Inn", str(year)).status_code for year in range(1738, 1743)] == [200] * 4 + [429]
    assert live.answer(1, "Inn", "1742").json()["right"] and live.answer(0, "Well", "pear").json()["right"]
    live.time += 15
    assert live.answer(0, "Inn", "1742").json()["right"]
    assert any(live.answer(0, "Inn", "1742").status_code == 429 for _request in range(2000))
    assert live.answer(1, "Well", "pear").status_code == 200


def test_only_the_hunts_own_pages_may_act(table):
    live = table(hunt_of(url="https://hunt.example.org/spring/"))
    body = {"key": keys_of(live.hunt)["Inn"], "id": "1", "text": "1742"}
    for headers in ({"Origin": "https://other.example"}, {"Origin": "null"}, {"Host": "other.example"}):
        assert live.post("answers", headers, **body).status_code == 403
    assert live.post("answers", **body | {"text": "x" * 9000}).status_code == 413
    assert live.post("answers", **body | {"key": "A" * 22}).status_code == 403
    assert live.post("answers", {"Origin": "https://hunt.example.org"}, **body).json()["right"]
    pages = [live.get(path) for path in ("/", "/spring/", "/spring/staff")]
    assert {(page.status_code, page.headers["Referrer-Policy"]) for page in pages} == {(200, "no-referrer")}
    assert {live.get(path).status_code for path in ("/api/kinds", "/static/main.js", "/openapi.json")} == {404}


def test_a_full_disk_is_an_error_and_never_a_false_right(table):
    live = table(hunt_of())
    live.game.log.connection.execute("PRAGMA max_page_count = 1")
    message = {"action": "message", "text": "x" * 20}
    assert any(live.post("actions", STAFF, id=f"m{n}", **message).status_code == 507 for n in range(500))
    reply = live.answer(0, "Inn", "1742", id="x" * 100)
    assert reply.status_code == 507 and "right" not in reply.json() and live.scores()[0][2] == 0
    live.game.log.connection.execute("PRAGMA max_page_count = 1000")
    assert live.answer(0, "Inn", "1742", id="x" * 100).json() == {"right": True, "score": 10}


@pytest.mark.parametrize("sites", [SITES, TRAIL])
def test_the_board_always_equals_a_replay_of_the_log(table, sites):
    live, chance = table(hunt_of(sites, hint_cost=2, finale="Fit")), random.Random(1)
    texts = ["griffin", "griffon", "1742", "pears", "ferns", "fetch a spad", "stage", "fit", "no"]
    kinds = ["start"] * 6 + ["pause", "end", "freeze", "thaw", "clear", "answer", "mark", "hint", "gift", "accept"]
    kinds += ["dismiss", "message", "adjust", "void", "undo", "undo"]
    for step in range(150):
        live.time += chance.choice([1, 200])
        team, clue, text = chance.randrange(2), chance.randrange(3), chance.choice(texts)
        if chance.random() < 0.5:
            live.answer(team, sites[clue].name, text, part=chance.choice(["answer", "answer", "puzzle", "finale"]))
        else:
            about = {
                "team": team + 1,
                "clue": clue + 1,
                "text": text,
                "amount": 1,
                "entry": chance.randint(1, step + 1),
            }
            live.post("actions", STAFF, id=f"s{step}", action=chance.choice(kinds), **about)
        states = live.game.state, replayed(live.game.rules, live.game.log)
        kept, again = ([board_view(each, live.time), team_view(each, 1, live.time)] for each in states)
        assert kept == again
    assert len({entry.kind for entry in live.game.log.entries()}) > 12


def test_an_amendment_keeps_all_progress_and_another_hunt_is_refused(table):
    live = table(first := hunt_of())
    for site, text in (("Mill", "griffin"), ("Inn", "1742"), ("Well", "quince")):
        live.answer(0, site, text)
    reworded = Site("Mill", "Where flour is made", **SITES[0].options)
    corrected = Site("Well", SITES[2].message, **SITES[2].options | {"answer": "quince"})
    live = table(second := make_hunt([reworded, corrected], team_names="Owls, Foxes, Bats", amend=first))
    assert live.scores() == [("Owls", 1, 30), ("Foxes", 2, 0), ("Bats", 2, 0)]
    assert live.post("card", key=keys_of(first)["Inn"]).status_code == 410
    with pytest.warns(match="every card is replaced"):
        moved = make_hunt([reworded, corrected], url="https://hunt.example.org/b/", amend=second)
    assert table(moved).scores()[0] == ("Owls", 1, 30)
    with pytest.raises(PuzzleError, match="belongs to another hunt"):
        table(hunt_of())


def test_the_export_keeps_text_as_text_and_a_cleared_rehearsal(table):
    live = table(hunt_of(team_names="=1+1, Foxes"))
    live.answer(0, "Inn", "=HYPERLINK(1)")
    live.act("clear")
    standings, lines = openpyxl.load_workbook(io.BytesIO(live.get("/api/results.xlsx").content))
    assert [cell.value for cell in standings[2]][:3] == [1, "=1+1", 0] and "“=HYPERLINK(1)”" in lines["C3"].value
    assert {cell.data_type for tab in (standings, lines) for row in tab for cell in row} <= {"s", "n"}


@pytest.mark.parametrize(
    ("sites", "answer", "expected"),
    [
        (
            SITES,
            "griffin",
            {"Points": 3, "Right answers": 20, "Cost of hints": -5, "Cost of lateness": -14, "Mill": 20},
        ),
        (TRAIL, "ferns", {"Minutes": 88, "Minutes taken": 67, "Cost of hints": 5, "Cost of lateness": 14, "Garden": 1}),
    ],
)
def test_the_export_shows_how_a_score_adds_up(table, sites, answer, expected):
    live = table(hunt_of(sites, team_names="Owls", hint_cost=5, return_by="15:00", late_cost=2))
    live.answer(0, sites[0].name, answer)
    live.act("hint", team=1, clue=2)
    live.act("adjust", team=1, amount=2, text="Costumes")
    live.time += 67 * 60
    live.act("back", team=1)
    names, row = openpyxl.load_workbook(io.BytesIO(live.get("/api/results.xlsx").content)).active.values
    assert expected.items() <= dict(zip(names, row, strict=True)).items()
    assert sum(row[3 : names.index("Hints")]) == row[2]


def test_the_database_has_a_format(table, tmp_path, monkeypatch):
    folder, path = ROOT / "tests/fixtures/live-1", tmp_path / "hunt.sqlite"
    hunt = load_hunt(folder / "hunt.json")
    shutil.copy(folder / "hunt.sqlite", path)
    with monkeypatch.context() as later:
        later.setattr(log, "MIGRATIONS", [*log.MIGRATIONS, "ALTER TABLE entries ADD COLUMN more TEXT;"])
        assert table(hunt).scores() == [("Owls", 1, 15), ("Foxes", 2, 10)]
        with pytest.raises(PuzzleError, match="is in use"):
            LiveHunt(record_of(hunt), path)
    with pytest.raises(PuzzleError, match="newer format 2"):
        table(hunt)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE mine (a)")
    for name, words in (
        (tmp_path / "other.db", "other program"),
        (shutil.copy(folder / "hunt.json", tmp_path), "not a"),
    ):
        with pytest.raises(PuzzleError, match=words):
            LiveHunt(record_of(hunt), Path(name))
    assert json.loads((tmp_path / "hunt.json").read_bytes())["game"] == "packet"


def test_a_private_address_is_only_for_a_live_hunt(run):
    Path("a.csv").write_text("site,message\nHall,Go\n")
    said = run("hunt", "a.csv", "--teams", 1, "--url", "http://192.168.1.20:8000", "-o", "out").stdout
    assert "To run it live there: cluesmith live" in said and "site/" not in said


def test_an_answer_that_waited_while_its_card_was_replaced_counts(table):
    live = table(first := hunt_of())
    dearer = Site("Mill", SITES[0].message, **SITES[0].options | {"points": 30})
    live = table(second := make_hunt([dearer, SITES[2]], amend=first))
    old, new = keys_of(first), keys_of(second)
    assert live.post("answers", key=old["Mill"], id="1", text="lion").json() == {"right": False, "score": 0}
    assert live.post("answers", key=old["Mill"], id="2", text="griffin").json() == {"right": True, "score": 30}
    assert live.post("answers", key=old["Inn"], id="3", text="1742").status_code == 410
    replaced, closed = (live.post("card", key=old[site]).json() for site in ("Mill", "Inn"))
    assert "has changed" in replaced["words"] and replaced["next"] == {"key": new["Mill"], "words": "Open clue 1"}
    assert "skip it" in closed["words"] and closed["next"]["key"] == new["Well"]


def test_an_old_card_of_a_trail_leads_nowhere(table):
    first = hunt_of(TRAIL)
    live = table(make_hunt([Site("Garden", "By the roses"), *TRAIL[1:]], amend=first))
    assert "next" not in live.post("card", key=keys_of(first)["Garden"]).json()
    assert not live.post("answers", key=keys_of(first)["Garden"], id="1", text="ferns").json()["right"]
    assert [doubt["text"] for doubt in live.board()["doubts"]] == ["ferns"]


def test_each_language_has_its_own_words_and_the_others_answers(table):
    spanish = {"question_es": "¿Qué animal?", "answer_es": "grifo"}
    spanish |= {"hint": "Marzipan", "hint_es": "Mazapán"}
    sites = [
        Site(each.name, each.message, **each.options | spanish | {"message_es": f"Ve a {each.name}"}) for each in SITES
    ]
    first = hunt_of(sites, team_locales="Foxes=es")
    live = table(load_hunt(make_hunt(sites[:2], amend=first).to_json()))
    assert live.answer(1, "Mill", "griffin").json()["right"] and live.answer(0, "Mill", "grifo").json()["right"]
    closed = live.post("card", key=keys_of(first, 1)["Well"]).json()
    assert (
        closed["locale"] == "es"
        and "skip" not in closed["words"]
        and closed["next"]["key"] in keys_of(first, 1).values()
    )


def test_no_team_avoids_the_cost_of_lateness(table):
    live = table(hunt_of(return_by="15:00", late_cost=1))
    live.time += 58 * 60
    live.act("back", team=1)
    live.time += 5 * 60
    for team in (0, 1):
        live.answer(team, "Mill", "griffin")
    live.time += 600
    live.act("answer", team=1, clue=2, text="1742")
    assert live.scores() == [("Owls", 1, 27), ("Foxes", 2, 17)]
    live.act("back", team=1, text="14:58")
    assert live.scores()[0] == ("Owls", 1, 30)
    # An evening's rehearsal is not hours late.
    live.act("clear")
    live.act("start")
    assert live.answer(0, "Inn", "1742").json()["score"] == 10


def test_the_board_asks_about_most_of_an_answer_for_a_team_that_would_gain(table):
    live = table(hunt_of([Site("Clock", "Look up", question="When is high tide?", answer="6:30 pm")]))
    for team, text in ((0, "6:30"), (1, "6:30"), (0, "6:30 pm")):
        live.answer(team, "Clock", text)
    assert [(doubt["name"], doubt["text"]) for doubt in live.board()["doubts"]] == [("Foxes", "6:30")]


def test_a_closing_card_checks_in_only_a_team_that_has_found_the_others(table):
    sheet = b"site,message\nStart,Among the ferns\nGarden,On the stage\nHall,You win"
    live = table(hunt_of(sheet, hidden_here=True))
    for key in (*keys_of(live.hunt).values(), keys_of(live.hunt, 1)[None]):
        live.post("card", key=key)
    assert [(team["name"], bool(team["back"])) for team in live.board()["teams"]] == [("Owls", True), ("Foxes", False)]


def test_a_team_with_a_withdrawn_card_is_still_seen_and_reached(table):
    live = table(first := hunt_of(TRAIL, same_route=True))
    for site in ("Garden", "Shed"):
        live.post("card", key=keys_of(first)[site])
    live = table(make_hunt([TRAIL[0], TRAIL[2]], amend=first))
    live.act("message", text="Go back")
    assert live.board()["teams"][0]["seen"]["site"] == "Garden"
    view = live.post("card", key=keys_of(first)["Shed"]).json()["view"]
    assert view["messages"][0][1] == "Go back" and [card["key"] for card in view["cards"]] == [keys_of(first)["Garden"]]


def test_an_answer_at_the_site_earns_its_letters_for_the_finale(table):
    live = table(hunt_of(finale="Wife"))
    for site in SITES:
        live.answer(0, site.name, site.options["answer"])
    [word] = team_view(live.game.state, 1, live.time)["finale"]["words"]
    assert "".join(box["letter"] for box in word) == "WIFE"


@pytest.mark.parametrize("kind", ["a1z26", "elements", "glyph", "maze"])
def test_staff_see_a_teams_hints_in_the_order_of_its_phones(table, kind):
    live = table(hunt_of(kind=kind))
    mill, words = keys_of(live.hunt)["Mill"], live.get("/api/board/teams/1").json()[0]["hintWords"]
    for _hint in words:
        live.act("gift", team=1, clue=1)
    page = live.post("card", key=mill).json()
    assert words[0] == "Marzipan" and len(words) == page["hintCount"] > 1
    assert all(each[:20] in html.unescape(shown) for each, shown in zip(words, page["hints"], strict=True))
