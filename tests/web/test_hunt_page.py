import json
import zipfile

import pytest
from playwright.sync_api import expect

from cluesmith import Site, load_hunt, make_hunt
from tests.support import download, text_of
from tests.support.sheets import FORMS


def upload(page, field, name, data):
    page.set_input_files(field, {"name": name, "mimeType": "application/octet-stream", "buffer": data})


def paste(page, cell, text):
    page.get_by_label(cell).evaluate(
        """(cell, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            cell.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
        }""",
        text,
    )


def test_paste_mend_reorder_and_download(visit):
    page = visit("/hunt")
    paste(page, "Site, row 1", "site\tmessage\n<b>Gym</b>\tUp there, brrr!\nHall\t🐸\nEnd\t")
    expect(page.get_by_label("Message, row 3")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#mistake-1-1")).to_contain_text("🐸")
    expect(page.locator("#problems")).to_be_in_viewport()
    page.get_by_label("Message, row 2").fill("Frog")
    page.get_by_label("Message, row 3").fill("Stop")
    page.get_by_label("Kind, row 2").select_option("morse")
    page.get_by_role("button", name="Move row 2 up").click()
    page.get_by_label("Team names").fill("Owls, Foxes")
    expect(page.get_by_label("Teams", exact=True)).to_have_value("2")
    expect(page.locator("#routes").get_by_role("cell", name="<b>Gym</b>")).to_have_count(2)
    expect(page.locator("#problems")).to_be_empty()
    with zipfile.ZipFile(download(page, "Download the hunt")) as archive:
        assert archive.namelist() == ["cards.pdf", "players.pdf", "staff.pdf", "hunt.json", "hunt.xlsx"]
        hunt = load_hunt(archive.read("hunt.json"))
        assert download(page, "Cards PDF").read_bytes() == archive.read("cards.pdf")
    assert hunt.sites == ("Hall", "<b>Gym</b>", "End") and [team.name for team in hunt.teams] == ["Owls", "Foxes"]
    assert {card.puzzle.kind for card in hunt.teams[0].cards if card.leads_to == "Hall"} == {"morse"}
    for view in ("Cards", "Cover", "Staff"):
        page.get_by_role("radio", name=view, exact=True).check()
        expect(page.get_by_alt_text(f"{view}, page 1")).to_be_visible()


def test_unknown_headers_get_a_choice_and_a_file_never_overwrites_typing(visit):
    page = visit("/hunt")
    upload(page, "#file", "a.csv", b"Wo,Was\nGym,Climb\nHall,Stop")
    expect(page.locator("#problems")).to_contain_text("Choose which column holds the site")
    page.get_by_label("What column 1 holds").select_option("site")
    page.get_by_label("What column 2 holds").select_option("message")
    page.get_by_label("Site, row 1").fill("Pool")
    assert load_hunt(download(page, "Saved hunt")).sites == ("Pool", "Hall")
    page.reload()
    expect(page.get_by_label("Site, row 1")).to_have_value("Pool")
    page.get_by_role("button", name="Remove row 1").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Site, row 1")).to_have_value("Pool")


def test_a_refused_upload_is_told_on_the_page_and_changes_nothing(visit):
    page = visit("/hunt")
    before = page.get_by_label("Site, row 1").input_value()
    upload(page, "#file", "a.csv", b" " * 2_100_000)
    expect(page.locator("#problems")).to_contain_text("the limit is 2 MB")
    upload(page, "#file", "a.xlsx", FORMS["xlsx"][:300])
    expect(page.locator("#problems")).to_contain_text("The table is as it was.")
    expect(page.get_by_label("Site, row 1")).to_have_value(before)


def test_amending_a_hunt_from_its_zip(visit, tmp_path):
    sites = [Site("Gym", "Climb"), Site("Pool", "Swim"), Site("Hall", "Stop")]
    before = make_hunt(sites, team_names="Owls, Foxes", title="Quest", per_page=4)
    with zipfile.ZipFile(tmp_path / "hunt.zip", "w") as archive:
        archive.writestr("hunt.json", before.to_json())
    page = visit("/hunt")
    page.set_input_files("#amend_file", tmp_path / "hunt.zip")
    expect(page.locator("#changes")).to_contain_text("Nothing changed")
    expect(page.get_by_label("Team names")).to_have_value("Owls, Foxes")
    expect(page.get_by_label("Cards to a page")).to_have_value("4")
    page.get_by_role("button", name="Remove row 2").click()
    page.reload()
    expect(page.locator("#changes")).to_contain_text("0 cards to add, 2 to move, 2 to destroy")
    assert "Quest" in text_of(download(page, "Changes PDF"))


def test_slow_work_can_be_cancelled(visit):
    page = visit("/hunt")
    expect(page.locator("#outcome")).not_to_have_attribute("aria-busy", "true")
    held = []
    page.route("**/hunt", lambda route: held.append(route))
    page.get_by_role("button", name="Download the hunt").click()
    expect(page.locator("#busy")).to_contain_text("Making your file")
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#busy")).to_be_empty()
    held[0].abort()


def test_back_gives_the_result_and_no_resubmission(visit):
    page = visit("/words")
    page.get_by_label("Code", exact=True).fill("6924")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Make it: CUBE as 6924").click()
    expect(page.locator("#answer")).to_have_text("CUBE")
    page.go_back()
    expect(page.get_by_role("button", name="Make it: CUBE as 6924")).to_be_visible()


def test_the_worksheet_editor(visit):
    page = visit("/worksheet")
    page.get_by_role("button", name="Start from nothing").click()
    page.get_by_label("Message, row 1").fill("Bacon, eggs")
    expect(page.locator("#outcome img")).not_to_have_count(0)
    assert "BACON" in text_of(download(page, "Answer key"))


def test_the_plain_form_keeps_an_upload_for_the_download(visit):
    page = visit("/hunt", java_script_enabled=False)
    upload(page, "#file", "a.xlsx", FORMS["xlsx"])
    page.get_by_role("button", name="Check and show").click()
    expect(page.get_by_role("cell", name="Café")).to_have_count(4)
    with zipfile.ZipFile(download(page, "Download the hunt")) as archive:
        assert json.loads(archive.read("hunt.json"))["sites"] == ["Café", "12", "Hall"]


def test_the_web_has_lower_limits(client):
    response = client.post("/hunt", data={"sheet": "site,message\nA,Go", "teams": "41"})
    assert response.status_code == 422 and "the limit is 40" in response.text


@pytest.mark.thorough
def test_every_download_has_the_same_qr_codes_and_a_later_edit_can_keep_them(visit):
    page = visit("/hunt")
    page.get_by_label("Web address").fill("https://example.org/spring")
    expect(page.locator("#publishing")).to_contain_text("https://example.org/spring/")
    saved = download(page, "Saved hunt").read_bytes()
    expect(page.locator("[name=downloaded]")).not_to_have_value("")
    page.reload()
    with zipfile.ZipFile(download(page, "Download the hunt")) as archive:
        assert archive.read("hunt.json") == saved and b'"key"' in saved and "site/index.html" in archive.namelist()
    expect(page.locator("#printed")).to_be_hidden()
    page.get_by_role("button", name="Remove row 2").click()
    page.get_by_role("button", name="It is printed").click()
    expect(page.locator("#changes")).to_contain_text("0 cards to add")
