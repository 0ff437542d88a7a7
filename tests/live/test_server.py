"""`cluesmith live` itself: killed, behind Caddy, and played in browsers."""

import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import pairwise

import httpx
import pytest
from playwright.sync_api import expect

from cluesmith import Site, make_hunt
from tests.support import ROOT, accessibility_faults, browser_path
from tests.support.caddy import caddy, free_port
from tests.support.live import SITES, STAFF, TRAIL, hunt_of, keys_of, live_server


@pytest.mark.parametrize("kills", [2, 12])
@pytest.mark.sweep(2)
def test_killing_it_loses_no_acknowledged_answer_and_counts_none_twice(tmp_path, kills):
    sites = [Site(f"S{n}", f"Door {n}", question="Who?", answer="Zebedee") for n in range(5 * kills)]
    hunt, port, chance = hunt_of(sites, team_names="A, B, C, D, E, F, G, H"), free_port(), random.Random(kills)
    (tmp_path / "hunt.json").write_text(hunt.to_json())
    guesses = [[(card.key, text) for card in team.cards for text in ("Bo", "Al", "Zebedee")] for team in hunt.teams]
    acknowledged = [0] * len(guesses)

    def send(team):
        """After a kill, it sends its last acknowledged guess again too."""
        with (
            suppress(httpx.TransportError),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as phone,
        ):
            for at in range(max(acknowledged[team] - 1, 0), len(guesses[team])):
                key, text = guesses[team][at]
                while (
                    reply := phone.post("/api/answers", json={"key": key, "id": at, "text": text})
                ).status_code == 429:
                    time.sleep(0.1)
                assert reply.json()["right"] == (text == "Zebedee")
                acknowledged[team] = at + 1

    for kill in range(kills + 1):
        with live_server(tmp_path / "hunt.json", port, "--start-now") as server, ThreadPoolExecutor(8) as phones:
            board = httpx.get(f"http://127.0.0.1:{port}/api/board", headers=STAFF, trust_env=False).json()
            for team in board["teams"]:
                assert team["score"] / 10 - acknowledged[team["id"] - 1] // 3 in (0, 1)
            sending, goal = phones.map(send, range(8)), sum(acknowledged) + chance.randint(5, 80)
            while kill < kills and sum(acknowledged) < goal:
                time.sleep(0.003)
            if kill < kills:
                server.kill()
            list(sending)
    with closing(sqlite3.connect(tmp_path / "hunt.sqlite")) as database:
        counts = database.execute("SELECT count(*), sum(is_right) FROM entries WHERE kind = 'answer'").fetchone()
    assert counts == (8 * 3 * len(sites), 8 * len(sites))


def test_an_event_behind_caddy_in_three_browsers(browser, tmp_path):
    outer, port, file = free_port(), free_port(), tmp_path / "hunt.json"
    url, faults = f"https://localhost:{outer}/", []
    hunt = hunt_of(url=url, hint_cost=5, finale="Wife")
    file.write_text(hunt.to_json())
    manual = (ROOT / "docs/live.md").read_text("utf-8")
    rule = next(line.strip() for line in manual.splitlines() if "reverse_proxy" in line).replace("8000", str(port))

    def visit(path):
        page = browser.new_context(viewport={"width": 360, "height": 740}, ignore_https_errors=True).new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url + path)
        return page

    def send(page, label, text):
        page.get_by_label(label).fill(text)
        page.get_by_label(label).press("Enter")

    def click(page, name):
        page.get_by_role("button", name=name).first.click()

    question, slowly = "The question to answer there", {"timeout": 30_000}
    with caddy(tmp_path, outer, rule), (tmp_path / "log").open("wb") as log:
        with live_server(file, port, log=log):
            staff, mill = visit("staff#staff-key"), keys_of(hunt)["Mill"]
            phone, friend = visit(f"#{mill}"), visit(f"#{mill}")
            expect(phone.get_by_text("has not started yet")).to_be_visible(**slowly)
            click(staff, "Start the clock")
            expect(phone.get_by_text("has not started yet")).to_be_hidden(**slowly)
            click(phone, "Open hint 1")
            expect(friend.get_by_text("Marzipan")).to_be_visible(**slowly)
            send(phone, question, "<b>griffin</b>")
            expect(staff.locator(".doubt")).to_contain_text("“<b>griffin</b>”", **slowly)
            assert accessibility_faults(staff) == accessibility_faults(phone) == []
            click(staff, "Accept for all")
            expect(friend.get_by_text("Points: 15").first).to_be_visible(**slowly)
            click(staff, "Message all teams")
            send(staff, "Message or hint", "<i>Rain</i> is coming")
            expect(phone.locator(".message")).to_contain_text("<i>Rain</i> is coming", **slowly)
            phone.get_by_label("Clue 3").click()
            expect(phone.get_by_text("Which fruit")).to_be_visible(**slowly)
        expect(staff.get_by_text("No connection")).to_be_visible(**slowly)
        send(phone, question, "pear")
        expect(phone.get_by_text("is kept on this phone")).to_be_visible(**slowly)
        file.write_text(make_hunt(SITES[1:], amend=hunt).to_json())
        with live_server(file, port, log=log):
            expect(friend.get_by_text("so skip it")).to_be_visible(**slowly)
            expect(friend.get_by_role("link", name="Open clue")).to_be_visible()
            click(staff, "Message all teams")
            send(staff, "Message or hint", "The mill is shut")
            expect(friend.locator(".message").first).to_contain_text("The mill is shut", **slowly)
            expect(staff.locator(".score").first).to_have_text("10", **slowly)
            expect(phone.get_by_label("Clue 3, done")).to_be_visible(**slowly)
    for page in (staff, phone, friend):
        page.context.close()
    printed = (tmp_path / "log").read_text()
    assert not faults and not [key for key in ("staff-key", mill, "Traceback") if key in printed]


def test_a_trail_indoors_over_plain_http(browser, tmp_path):
    """There a browser offers a page neither cryptography nor a service worker."""
    port, file = free_port(), tmp_path / "hunt.json"
    hunt = hunt_of(TRAIL, url=(url := f"http://laptop.local:{port}/"), same_route=True, finale="Fate")
    file.write_text(hunt.to_json())
    path, rule = browser_path("chromium-headless-shell", "chromium"), "--host-resolver-rules=MAP laptop.local 127.0.0.1"
    with (
        live_server(file, port, "--start-now", "--host", "127.0.0.1"),
        browser.browser_type.launch(executable_path=path, args=[rule, "--no-proxy-server"]) as indoors,
    ):
        phone = indoors.new_page()
        for card in hunt.teams[0].cards:
            phone.goto("about:blank")
            phone.goto(f"{url}#{card.key}")
            phone.get_by_label("Your answer").fill(card.puzzle.answer.lower())
            phone.get_by_label("Your answer").press("Enter")
            expect(phone.locator(".site")).to_contain_text(card.leads_to, timeout=30_000)
        assert not phone.evaluate("isSecureContext")
        phone.get_by_label("The finale").press("Enter")
        expect(phone.get_by_text("You have solved the finale")).to_be_visible(timeout=30_000)


def test_a_phone_follows_its_walk_and_keeps_its_score_without_a_signal(browser, tmp_path):
    port, file = free_port(), tmp_path / "hunt.json"
    places = ("50.00, 1.00", "50.00, 1.09", "50.00, 1.01", "50.00, 1.08")
    sites = [
        Site(f"S{n}", f"Find {word}", question="Which?", answer="pear", coordinates=place)
        for n, (word, place) in enumerate(zip(("amber", "jade", "coral", "opal"), places, strict=True))
    ]
    hunt = hunt_of(sites, url=(url := f"http://localhost:{port}/"))
    file.write_text(hunt.to_json())
    cards, slowly = hunt.teams[0].cards, {"timeout": 30_000}
    here, onward = next(pair for pair in pairwise(cards) if pair[1].number != pair[0].number % 4 + 1)
    with browser.new_context() as context:
        phone = context.new_page()
        with live_server(file, port, "--start-now"):
            phone.goto(f"{url}#{onward.key}")
            phone.get_by_label(f"Clue {here.number}").click()
            expect(phone.get_by_label(f"Clue {here.number}")).to_have_attribute("aria-current", "page", **slowly)
            phone.get_by_label("The question to answer there").fill("pear")
            phone.keyboard.press("Enter")
            expect(link := phone.get_by_role("link", name="Open clue")).to_have_text(f"Open clue {onward.number}")
            phone.evaluate("navigator.serviceWorker.ready")
        link.click()
        expect(phone.get_by_label(f"Clue {onward.number}")).to_have_attribute("aria-current", "page", **slowly)
        expect(phone.locator("#team-bar")).to_contain_text("Points: 10")
