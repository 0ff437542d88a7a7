"""The editors of hunts and worksheets."""

import io
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from cluesmith import load_hunt, load_room, load_worksheet, make_hunt
from tests.support import ROOT, clue_of, download, text_of
from tests.support.sheets import FORMS
from tests.support.workshop import (
    choose_file,
    click,
    expect_column,
    open_file,
    paste,
    posted,
    settled,
    table_job,
    upload,
)

SITES = ["Gym", "Pool", "Shed", "Lab", "Hall"]
SHEET = "site,message\n" + "\n".join(f"{site},To the {site}" for site in SITES)


def saved_hunt(page):
    return load_hunt(download(page, "Saved hunt"))


def routes_on(page):
    return settled(page).locator("#routes > li").evaluate_all("all => all.map(each => each.lastChild.textContent)")


@pytest.mark.thorough
def test_from_an_empty_hunt_to_its_files(visit):
    page = visit("Start a hunt")
    paste(page, "Site, row 1", "Station\tSolution\n<b>Gym</b>\t🐸\nHall\tStop\n")
    click(page, "No, it is a row")
    expect(page.locator("#mistake-1-1")).to_contain_text("🐸")
    page.get_by_label("Message, row 2").fill("Frog")
    expect(page.locator("#result")).to_have_text("Still to doChoose where the hunt finishes.Show me")
    page.get_by_label("The finish").select_option(label="<b>Gym</b>")
    click(page, "Add a site")
    page.keyboard.type("Pool")
    page.get_by_label("Message, row 3").fill("Swim")
    expect_column(page, "site", ["Station", "Hall", "Pool", "<b>Gym</b>"])
    page.get_by_label("Kind", exact=True).select_option("morse")
    expect(page.locator("#piles")).to_contain_text("Put it at <b>Gym</b>")
    with zipfile.ZipFile(download(page, "Everything")) as archive:
        assert archive.namelist() == ["cards.pdf", "players.pdf", "staff.pdf", "hunt.json", "hunt.xlsx", "scores.xlsx"]
        assert load_hunt(archive.read("hunt.json")).sites == ("Station", "Hall", "Pool", "<b>Gym</b>")
        assert download(page, "Cards PDF").read_bytes() == archive.read("cards.pdf")
    page.get_by_role("radio", name="Cover").check()
    expect(page.get_by_alt_text("Cover, page 1")).to_be_visible()
    expect(page.locator(".notice, #said p")).to_have_count(0)


def test_staff_sheets_alone_do_not_count_as_printed_cards(visit):
    page = visit()
    open_file(page, "a.csv", SHEET)
    saved_hunt(page)
    page.get_by_label("Message, row 1").fill("Climb the rope")
    download(page, "Staff sheets")
    expect(page.locator("#changes")).to_contain_text(re.compile("Counted from revision 1.*Revision 2: 1 card to add"))
    assert saved_hunt(page).revision == 2
    expect(page.locator("#changes")).to_contain_text("You have downloaded this list")


@pytest.mark.thorough
def test_each_list_of_changes_starts_from_the_last_download(visit):
    page = visit()
    open_file(page, "a.csv", SHEET)
    page.get_by_label("Web address").fill("https://example.org/spring")
    first = saved_hunt(page)
    click(page, "Remove row 1")
    second = saved_hunt(page)
    assert saved_hunt(page) == second and second.revision == 2
    click(page, "Remove row 1")
    expect(page.locator("#changes")).to_contain_text(re.compile("Counted from revision 2.*Revision 3: 0 cards to add"))
    rest = SHEET.replace("Gym,To the Gym\nPool,To the Pool\n", "").encode()
    assert saved_hunt(page).changes == make_hunt(rest, amend=second).changes
    expect(page.get_by_role("radio", name="Revision 3")).to_be_checked()
    page.get_by_role("radio", name="Revision 1").check()
    expect(page.locator("#changes")).to_contain_text(re.compile("Counted from revision 1.*Revision 4"))
    last = saved_hunt(page)
    assert last.changes == make_hunt(rest, amend=first).changes
    assert {card.key for card in last.teams[0].cards} < {card.key for card in first.teams[0].cards}


@pytest.mark.thorough
def test_a_change_to_one_team_leaves_the_others_alone(visit):
    page = visit("A race round the school")
    before = routes_on(page)
    click(page, "Remove team 2")
    click(page, "Add a team")
    page.get_by_label("Name of team 3").fill("Bears")
    expect(page.locator("#routes strong")).to_have_text(["Owls", "Bears", "Hares", "Team 5"])
    assert routes_on(page)[:3] == [before[0], *before[2:]]
    before = routes_on(page), saved_hunt(page)
    click(page, "Remove team 1")
    page.get_by_label("Name of team 4").fill("Moles")
    assert {change.team for change in saved_hunt(page).changes} == {"Owls", "Hares", "Moles"}
    assert routes_on(page) == before[0][1:]


@pytest.mark.thorough
def test_each_message_stays_with_the_site_that_it_leads_to(visit):
    page = visit()
    rows = zip(["Start", *SITES], [*(f"To the {site}" for site in SITES), "You win"], strict=True)
    open_file(page, "a.csv", "site,message,notes\n" + "\n".join(f"{site},{text},At {site}" for site, text in rows))
    expect(page.locator("#result")).to_contain_text("say which is meant")
    page.get_by_label("Where does a message lead?").select_option("yes")
    click(page, "Remove row 3")
    click(page, "Move row 2 down")
    page.get_by_label("The finish").select_option(label="Lab")
    order = ["Shed", "Gym", "Hall", "Lab"]
    expect_column(page, "notes", [f"At {site}" for site in ("Start", *order)])
    answers = {card.leads_to: card.puzzle.message for card in saved_hunt(page).teams[0].cards}
    assert answers == {site: f"To the {site}" for site in order} | {None: "You win"}


@pytest.mark.thorough
def test_pasting_asks_before_it_replaces_and_drops_no_word(visit):
    page = visit("Start a worksheet")
    paste(page, "Word or message, row 1", "Solution\r\nStation\r\n")
    expect_column(page, "message", ["Solution", "Station", "", ""])
    paste(page, "Prompt, row 1", "Wet\nBusy")
    expect_column(page, "prompt", ["Wet", "Busy", "", ""])
    click(page, "Put it all in one cell")
    expect_column(page, "prompt", ["Wet\nBusy", "", "", ""])
    paste(page, "Word or message, row 2", "Acid\nBase")
    click(page, "Cancel")
    paste(page, "Word or message, row 2", "Acid\nBase")
    click(page, "Add as new rows")
    paste(page, "Prompt, row 1", "Definition\tWord\nIt bubbles\tFlask")
    click(page, "Yes, headings")
    click(page, "Add as new rows")
    expect_column(page, "message", ["Solution", "Station", "Acid", "Base", "Flask"])
    choose_file(page, "Add rows from a file", "a.txt", b"Neon\nGold")
    click(page, "Replace my rows")
    expect_column(page, "message", ["Neon", "Gold"])


@pytest.mark.thorough
def test_correcting_a_word_changes_only_its_puzzles(visit):
    def dealt():
        versions = load_worksheet(download(page, "Saved worksheet")).versions
        return [(each.puzzle.answer, clue_of(each.puzzle)) for version in versions for each in version.questions]

    page = visit("Science words")
    page.get_by_label("Questions to pick").fill("4")
    before = dealt()
    page.get_by_label("Word or message, row 2").fill("Conical flask")
    assert {old[0] for old, new in zip(before, dealt(), strict=True) if old != new} == {"FLASK"}


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_gives_its_cells(form):
    reply = posted("open", upload(FORMS[form])).json()
    at = [column["name"] for column in reply["table"]["columns"]].index("site")
    assert reply["sort"] == "hunt" and [row[at] for row in reply["table"]["rows"]] == ["Café", "12", "Hall"]


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/fixtures/format-*/hunt.json")), ids=lambda path: path.parent.name
)
def test_a_saved_hunt_opens_with_nothing_to_change(path):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.write(path, "out/hunt.json")
    opened = posted("open", upload(buffer.getvalue())).json()
    job = {"draft": opened["draft"], "earlier": json.loads(opened["file"]), "secret": "0" * 64, "want": "hunt.json"}
    again, before = load_hunt(posted("hunt/download", job).content), load_hunt(path)
    assert (again.revision, again.changes, again.teams) == (before.revision, before.changes, before.teams)


def test_the_web_has_lower_limits():
    reply = posted("hunt/preview", table_job("site,message\nA,Go", teams=41))
    assert reply.status_code == 422 and "the limit is 40" in reply.text


def test_a_packet_with_a_spanish_team_is_made_and_used_again(visit):
    page = visit("Start a hunt")
    page.get_by_role("radio", name="Packet").check()
    cells = {"Site": "Mill", "Message": "Find the wheel", "Question": "How many spokes?", "Answer": "twelve"}
    for column, text in cells.items():
        page.get_by_label(f"{column}, row 1").fill(text)
    page.get_by_label("Hint cost").fill("3")
    expect(page.locator("#result")).to_contain_text("Every team can win all 10 points")
    click(page, "Add a team")
    page.get_by_label("Language of team 2").select_option("es")
    expect(page.locator("#result")).to_contain_text("A team plays in Spanish, and this message is missing")
    for column, text in {"Message": "Busca la rueda", "Question": "¿Cuántos radios?", "Answer": "doce"}.items():
        page.get_by_label(f"{column} in Spanish, row 1").fill(text)
    expect(page.locator("#result")).to_contain_text("Every team can win")
    packets = text_of(download(settled(page), "Packets").read_bytes())
    assert "How many spokes?" in packets and "Cada pista cuesta 3 puntos" in packets
    open_file(page, "hunt.xlsx", download(settled(page), "Spreadsheet").read_bytes())
    expect(page.locator("#result")).not_to_contain_text("as you downloaded it")
    expect(page.get_by_label("Language of team 2")).to_have_value("es")
    expect(page.get_by_label("Hint cost")).to_have_value("3")
    expect(page.locator("#result")).to_contain_text("Every team can win all 10 points")


def test_a_room_is_typed_mended_and_opened_again(visit):
    page = visit("Start a room")
    paste(page, "Box or lock, row 1", "Tin\t007\nBag\tup up left\tBag")
    expect(page.locator("td.holds-needs .error").nth(1)).to_contain_text("its own box")
    page.get_by_label("Its card lies in, row 2").fill("tin")
    expect(page.locator(".verified")).to_contain_text("2 stations for 1 team: every box opens")
    whole = download(page, "Everything ZIP").read_bytes()
    record = zipfile.ZipFile(io.BytesIO(whole)).read("room.json")
    assert [each.needs for each in load_room(record).stations] == [(), ("Tin",)]
    open_file(page, "again.zip", whole)
    expect_column(page, "needs", ["", "Tin"])
    assert zipfile.ZipFile(download(settled(page), "Everything ZIP")).read("room.json") == record
    open_file(page, "lab.csv", (ROOT / "examples/lab.csv").read_bytes())
    expect(page.locator(".verified")).to_contain_text("5 stations")
