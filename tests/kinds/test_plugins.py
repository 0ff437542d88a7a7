"""The manual's example of a kind, installed as another package would install it."""

import json
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cluesmith import Site, load_hunt, make, make_hunt
from tests.support import ROOT, text_of
from tests.support.pages import expect_solved, guess

EXAMPLE = re.search(r"```python\n(.*?)```", (ROOT / "docs/contributing.md").read_text("utf-8"), re.DOTALL)[1]
MORE = """
from pathlib import Path
from cluesmith.plugin import Guide, Mixable, PageTool

class Joining(Mirror, Mixable):
    pass

class Telling(Guide):
    def page_tool(self):
        return PageTool(facts={"letters": self.clue.letters})

class WithTool(Mirror):
    guide, page_script = Telling, Path(__file__).with_name("turn.js")
"""
TOOL = """import { byId, element } from "cluesmith/dom.js";
export function tool({ facts, progress }) {
  byId("puzzle").append(element("button", { onclick: () => progress.set("turned", true) }, "Turn it"));
  return { letters: () => (progress.get("turned", false) ? [...facts.letters].reverse().join("") : ""), advice: "" };
}
"""
SITES = [Site(f"Site {letter}", f"Go to {letter}{letter}") for letter in "ABCDEFGHIJKL"]


@pytest.fixture
def install(install_kinds):
    def with_source(**targets):
        folder = install_kinds(**targets)
        (folder / "mirror.py").write_text(EXAMPLE + MORE)
        (folder / "turn.js").write_text(TOOL)

    yield with_source
    sys.modules.pop("mirror", None)


def test_on_the_command_line_and_in_a_hunt(install, run):
    install(mirror="mirror:Mirror")
    assert "Write a message backwards." in run("--help").stdout
    run("mirror", "Look up", "--no-spaces", "-o", "clue.json", "-o", "clue.pdf")
    assert run("solve", "clue.json").stdout == "LOOKUP\n" and "PUKOOL" in text_of(Path("clue.pdf").read_bytes())
    Path("sites.csv").write_text("site,message,kind,spaces\nGym,Climb up,mirror,no\nHall,On stage,morse,\n")
    run("hunt", "sites.csv", "--teams", 2, "-o", "out")
    assert text_of(Path("out/cards.pdf").read_bytes()).count("PUBMILC") == 2
    assert "from right to left" in text_of(Path("out/players.pdf").read_bytes())
    assert load_hunt("out/hunt.json").teams[0].cards[0].puzzle.kind == "mirror"


@pytest.mark.thorough
def test_on_the_players_page(install, open_page):
    install(mirror="mirror:Mirror", turning="mirror:WithTool")
    page = open_page(make("mirror", "Look up"))
    guess(page, "pu kool")
    expect(page.locator("#verdict")).to_contain_text("Not yet")
    guess(page, "look up")
    expect_solved(page, "LOOK UP")
    page = open_page(make("turning", "Look down"))
    page.get_by_role("button", name="Turn it").click()
    page.get_by_role("button", name="Use my letters").click()
    expect_solved(page, "LOOK DOWN")


def test_it_joins_a_mix_only_by_asking(install):
    def mixed():
        return json.loads(make_hunt(SITES, 1, kind="mixed").to_json())

    before = mixed()
    install(mirror="mirror:Mirror")
    assert mixed() == before
    install(mirror="mirror:Joining")
    assert "mirror" in [stop["kind"] for stop in mixed()["stops"]]


def test_a_broken_package_stops_nobody_else(install, run):
    install(broken="mirror:Missing", morse="mirror:Mirror")
    result = run("hunt", "--example", "a.csv") and run("hunt", "a.csv", "--teams", 1, "--kind", "mixed", "-o", "out")
    assert '"broken" in mirror cannot be used' in result.stderr and "that name is taken" in result.stderr
