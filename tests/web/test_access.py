"""Every page, for people with a small screen, large text or a screen reader; and in a second engine."""

import json
import re
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.support import accessibility_faults, browser_path
from tests.support.workshop import click, open_file, settled

TOO_WIDE = "[...document.querySelectorAll('main *')].filter(e => e.scrollWidth > 360).map(e => e.id || e.className)"


@pytest.mark.parametrize(
    "start", ["#", "#solve", "#words", "A birthday party", "Science words", "A note in chemistry", "A pirate ship"]
)
@pytest.mark.sweep(3)
def test_axe_finds_nothing_and_a_phone_fits(visit, start):
    wide = {"viewport": {"width": 1280, "height": 800}}
    page = visit(path=f"/{start}", **wide) if "#" in start else settled(visit(start, **wide))
    if start == "#":
        click(page, "Start a puzzle")
        page.get_by_label("Title").fill("Mine")
        page.go_back()
        expect(page.get_by_role("link", name="Mine")).to_be_visible()
    expect(page.locator("h1")).to_be_attached()
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert accessibility_faults(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 700})
    assert accessibility_faults(page) == []
    for size in ("100%", "200%"):
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, page.evaluate(TOO_WIDE)


@pytest.mark.parametrize("width", [1280, 360])
@pytest.mark.thorough
def test_a_rows_remove_button_is_in_view(visit, width):
    page = visit(viewport={"width": width, "height": 800})
    open_file(page, "a.csv", "site,message,kind,title,flavor,hint,hint,caption,address,notes\nGym,Go,,a,b,c,d,e,f,g")
    box = page.get_by_role("button", name="Remove row 1").bounding_box()
    assert box["x"] + box["width"] < width and page.locator(".table").evaluate("table => table.scrollLeft") == 0


@contextmanager
def firefox(profile):
    """A function that sends it a WebDriver BiDi command."""
    command = [browser_path("firefox-esr", "firefox"), "--headless", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None) as socket:
                numbers = count()

                def send(method, **params):
                    socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                    return json.loads(socket.recv(90))["result"]

                send("session.new", capabilities={})
                yield send
        finally:
            process.terminate()


@pytest.mark.thorough
def test_firefox_previews_a_puzzle_and_a_worksheet_and_saves_them(server, tmp_path):
    with firefox(tmp_path) as send:
        context = send("browsingContext.getTree")["contexts"][0]["context"]
        for path, field, result in (
            ("/#puzzle/new", "#message", "#answer"),
            ("/#worksheet/new", "[data-place='0 0']", ".pages img"),
        ):
            send("browsingContext.navigate", context=context, url="about:blank", wait="complete")
            send("browsingContext.navigate", context=context, url=server + path, wait="complete")
            script = f"""(async () => {{
                const until = async (test) => {{ while (!test()) await new Promise((go) => setTimeout(go, 50)); }};
                await until(() => document.querySelector("{field}"));
                const field = Object.assign(document.querySelector("{field}"), {{ value: "JAM JAR" }});
                field.dispatchEvent(new Event("input", {{ bubbles: true }}));
                await until(() => document.querySelector("{result}"));
                return document.querySelector(".verified").textContent + document.querySelector("#saved").textContent;
            }})()"""
            reply = send("script.evaluate", expression=script, target={"context": context}, awaitPromise=True)
            assert re.fullmatch(".*erified.*Saved in this browser", reply["result"]["value"])
