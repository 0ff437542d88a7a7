"""room.html, played in a browser."""

import pytest
from playwright.sync_api import expect

from cluesmith import make_room
from tests.support import ROOT, accessibility_faults
from tests.support.workshop import click


@pytest.fixture
def room(browser, tmp_path):
    make_room(ROOT / "examples/lab.csv", title="Escape the Lab", minutes=20).save(tmp_path)
    context, faults = browser.new_context(viewport={"width": 360, "height": 740}, offline=True), []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.clock.install()
    page.goto((tmp_path / "room.html").as_uri())
    yield page
    context.close()
    assert not faults


def box(page, name):
    return page.locator("#boxes button", has_text=name)


def attempt(page, combination):
    if " " in combination:
        for name in combination.split():
            page.locator(".lock").get_by_role("button", name=name, exact=True).click()
    else:
        page.get_by_label("Dial 1").click()
        page.keyboard.type(combination)
    click(page, "Try the lock")


def open_box(page, name, combination):
    box(page, name).click()
    attempt(page, combination)
    expect(page.locator(".lock + .verdict")).to_contain_text("It opens!")
    found = page.locator(".lock + .verdict").inner_text()
    click(page, "All locks")
    expect(box(page, name)).to_contain_text("Open")
    return found


def test_the_room_is_escaped(room):
    expect(box(room, "Toolbox")).to_be_disabled()
    click(room, "Start the clock")
    expect(box(room, "Mouse cage")).to_be_disabled()
    assert "The card that opens “Mouse cage”" in open_box(room, "Toolbox", "516")
    assert "A piece of the card that opens “Safe”" in open_box(room, "Mouse cage", "up up left down right")
    expect(box(room, "Safe")).to_contain_text("1 of 2")
    expect(box(room, "Safe")).to_be_disabled()
    room.clock.fast_forward("05:00")
    room.reload()
    expect(room.locator("#clock")).to_contain_text("14:")
    assert "A magnifying glass" in open_box(room, "Specimen tin", "flask")
    open_box(room, "Paint locker", "red blue green")
    assert "The antidote" in open_box(room, "Safe", "0731")
    room.clock.fast_forward("30:00")
    expect(room.locator("#ending")).to_contain_text("You opened every lock in 5:")
    assert accessibility_faults(room) == []
    room.on("dialog", lambda dialog: dialog.accept())
    click(room, "Lock everything again")
    expect(room.locator("#clock")).to_have_text("20:00")
    expect(box(room, "Safe")).to_contain_text("still locked away")


def test_trying_every_combination_is_slow_and_time_runs_out(room):
    click(room, "Start the clock")
    box(room, "Toolbox").click()
    for wrong in ("000", "001", "002", "003"):
        attempt(room, wrong)
        expect(room.locator(".lock + .verdict")).to_have_text("The lock stays shut.")
    attempt(room, "516")
    expect(room.locator(".lock + .verdict")).to_contain_text("a lot of guesses")
    assert accessibility_faults(room) == []
    room.clock.fast_forward("21:00")
    expect(room.locator("#clock")).to_contain_text("Time is up!")
    click(room, "Try the lock")
    expect(room.locator(".lock + .verdict")).to_contain_text("It opens!")
