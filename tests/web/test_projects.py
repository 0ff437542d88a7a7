"""No ordinary action loses an author's work."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cluesmith import Site, load, load_hunt, load_worksheet, make, make_hunt
from tests.support import ROOT, browser_path, download
from tests.support.saved import LATER
from tests.support.workshop import choose_file, click, expect_column, expect_saved, open_file, settled

SHEET = "site,message,kind\nGym,Climb,morse\nPool,I am wet,plain\nHall,Stop,morse"
LOGO = (ROOT / "examples/logo.svg").read_bytes()


def test_a_project_outlives_the_browser(browser, server, tmp_path):
    def started():
        path = browser_path("chromium-headless-shell", "chromium", "chromium-browser")
        page = browser.browser_type.launch_persistent_context(tmp_path / "profile", executable_path=path).new_page()
        page.goto(server)
        return page

    page = started()
    open_file(page, "Spring.csv", SHEET)
    page.get_by_label("Add a column").select_option("picture")
    choose_file(page, "Choose: Picture, row 2", "pool.svg", LOGO)
    expect(page.get_by_alt_text("Picture, row 2")).to_be_visible()
    printed = download(page, "Saved hunt").read_bytes()
    page.get_by_label("Message, row 1").fill("Climb high")
    expect_saved(page)
    page.context.close()

    page = started()
    page.get_by_role("link", name="Spring").click()
    expect_column(page, "message", ["Climb high", "I am wet", "Stop"])
    expect(page.get_by_alt_text("Picture, row 2")).to_be_visible()
    expect(page.locator("#changes")).to_contain_text("Revision 2: 1 card to add")
    page.get_by_text("Earlier downloads").click()
    click(page, "Go back to it: revision 1")
    assert download(page, "Saved hunt").read_bytes() == printed and b"data:image/svg" in printed
    page.get_by_role("link", name="Projects").click()
    page.get_by_role("link", name="Spring (copy)").click()
    expect_column(page, "message", ["Climb high", "I am wet", "Stop"])
    page.context.close()


def test_undo_and_redo_take_one_edit_at_a_time(visit):
    page = visit("Start a worksheet")
    page.get_by_label("Word or message, row 1").fill("Bacon")
    click(page, "Add a question")
    page.get_by_label("Word or message, row 2").press_sequentially("Spoon")
    page.get_by_label("Title").fill("Lab")
    click(page, "Remove row 1")
    click(page, "Undo")
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Title")).to_have_value("")
    expect_column(page, "message", ["Bacon", "Spoon", "", "", ""])
    click(page, "Undo")
    expect_column(page, "message", ["Bacon", "", "", "", ""])
    click(page, "Redo")
    page.keyboard.press("Control+Shift+z")
    expect(page.get_by_label("Title")).to_have_value("Lab")
    expect_column(page, "message", ["Bacon", "Spoon", "", "", ""])


@pytest.mark.thorough
def test_the_home_page_renames_copies_saves_and_deletes(visit):
    page = visit("Start a puzzle")
    page.get_by_label("Message", exact=True).fill("Jam")
    page.get_by_role("link", name="Projects").click()
    click(page, "Start a hunt")
    page.go_back()
    names = page.locator(".projects a")
    click(page, "Rename: Untitled puzzle")
    page.get_by_label("Name", exact=True).fill("<b>Jar</b>")
    page.keyboard.press("Enter")
    click(page, "Copy: <b>Jar</b>")
    expect(names).to_have_text(["<b>Jar</b> (copy)", "<b>Jar</b>"])
    file = download(page, "Save as a file: <b>Jar</b> (copy)").read_bytes()
    page.get_by_role("button", name="Delete: <b>Jar</b> (copy)").dblclick(delay=100)
    expect(names).to_have_count(1)
    click(page, "Undo")
    expect(names).to_have_count(2)
    click(page, "Delete: <b>Jar</b>")
    expect(names).to_have_count(1)
    page.reload()
    page.get_by_text("Deleted projects (1)").click()
    click(page, "Restore: <b>Jar</b>")
    expect(names).to_have_count(2)
    click(page, "Erase all projects")
    click(page, "Erase")
    expect(page.locator(".projects")).to_be_hidden()
    page.reload()
    expect(page.get_by_role("button", name="Start a hunt")).to_be_visible()
    expect(names).to_have_count(0)
    for changes, cause in (({"format": 99}, "newer format 99"), ({"draft": {}}, "is damaged")):
        open_file(page, "a.json", json.dumps(json.loads(file) | changes))
        expect(page.locator("#said")).to_contain_text(cause)
    open_file(page, "a.json", file)
    expect(page.locator("#answer")).to_have_text("JAM")


@pytest.mark.thorough
def test_two_tabs_do_not_overwrite_each_other(visit):
    first = visit("Start a puzzle")
    first.get_by_label("Message", exact=True).fill("Jam")
    expect_saved(first)
    second = visit(beside=first)
    second.get_by_label("Title").fill("Jar")
    expect(first.get_by_label("Title")).to_have_value("Jar")
    # As if both were typed in at the same moment.
    second.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    second.get_by_label("Message", exact=True).fill("Second")
    expect_saved(second)
    first.get_by_label("Message", exact=True).fill("First")
    expect(first.locator("#said")).to_contain_text("saved as a copy")
    expect_saved(first)
    first.reload()
    expect(first.get_by_label("Message", exact=True)).to_have_value("First")
    first.get_by_role("link", name="Projects").click()
    expect(first.locator(".projects .help")).to_contain_text(["First", "Second"])


def test_a_failure_to_save_is_told_at_once_and_passes(visit):
    page = visit("Start a puzzle")
    page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    page.get_by_label("Message", exact=True).fill("Jam")
    expect(page.locator("#unsaved")).to_contain_text("is not saved")
    assert json.loads(download(page, "Save it as a file").read_bytes())["draft"]["message"] == "Jam"
    page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    page.get_by_label("Title").fill("Jar")
    expect_saved(page)
    expect(page.locator("#unsaved")).to_be_empty()


@pytest.mark.thorough
def test_one_open_takes_every_file_and_keeps_it_whole(visit):
    page, puzzle = visit(), make("glyph", "Owls", title="Mine", hint=["a", "b"], blanks=False)
    hunt = make_hunt([Site("Gym", "Climb"), Site("Hall", "Stop")], team_names="Owls, Team 2", per_page=4)
    for name, data, opener, button in (
        ("a.json", puzzle.to_json().encode(), load, "Saved puzzle"),
        ("b.json", hunt.to_json().encode(), load_hunt, "Saved hunt"),
        ("c.json", (LATER / "worksheet.json").read_bytes(), load_worksheet, "Saved worksheet"),
    ):
        open_file(page, name, data)
        again, before = opener(download(page, button)), opener(data)
        # Each row of an opened hunt names the kind that it got.
        assert (again.teams, again.revision) == (before.teams, 1) if opener is load_hunt else again == before
    open_file(page, "words.txt", "Station\nSolution")
    expect_column(page, "message", ["Station", "Solution"])
    open_file(page, "a.csv", "Wo,Was\nGym,Climb\nHall,Stop")
    click(page, "A hunt")
    click(page, "Yes, headings")
    expect(page.locator("#result")).to_contain_text("Choose which column holds the site")
    page.get_by_label("What column 1 holds").select_option("site")
    page.get_by_label("What column 2 holds").select_option("message")
    expect(page.locator("#piles")).to_contain_text("Put it at Hall")
    open_file(page, "a.csv", b" " * 2_100_000)
    expect(page.locator("#said")).to_contain_text("2 MB")
    expect_column(page, "site", ["Gym", "Hall"])
    open_file(page, "a.png", puzzle.render("png", size=300))
    expect(page.locator("#answer")).to_have_text("Owls")


def test_a_project_of_format_1_opens(visit):
    page = visit()
    open_file(page, "a.json", Path(ROOT / "tests/fixtures/format-2/project.json").read_bytes())
    expect(settled(page).locator("#changes")).to_contain_text("Counted from revision 1")
    expect(page.get_by_label("Name of team 1")).to_have_value("Pirates")


def test_downloads_wait_their_turn_and_can_be_cancelled(visit):
    page, held, saved = visit("A note in chemistry"), [], []
    page.on("download", lambda each: saved.append(each.suggested_filename))
    page.route("**/download", lambda route: held.append(route), times=1)
    for name in ("Picture SVG", "Hint cards PDF", "Solution SVG"):
        click(page, name)
    page.locator("#busy .line", has_text="Hint cards").get_by_role("button", name="Cancel").click()
    with page.expect_download(lambda each: each.suggested_filename == "solution.svg"):
        held[0].continue_()
    assert saved == ["puzzle.svg", "solution.svg"]
