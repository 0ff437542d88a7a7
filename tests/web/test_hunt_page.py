import json
import zipfile

from playwright.sync_api import expect

from tests.hunt.test_sheet import FORMS
from tests.web.test_workshop import download


def test_paste_mend_and_download(visit):
    page = visit("/hunt")
    expect(page.get_by_role("row")).to_have_count(5)
    page.get_by_label("Sheet of clues").fill('site\tmessage\n<b>Gym</b>\t"Up" there\nHall\t🐸\nEnd\t')
    page.get_by_label("Team names").fill("Owls, Foxes")
    page.get_by_role("button", name="Check and show").click()
    expect(page.locator("#outcome li")).to_have_count(2)
    page.get_by_label("Sheet of clues").fill(page.input_value("#sheet").replace("🐸", "Frog") + "Stop")
    page.get_by_role("button", name="Check and show").click()
    expect(page.get_by_role("cell", name="<b>Gym</b>")).to_have_count(2)
    with zipfile.ZipFile(download(page, "Download the hunt")) as archive:
        assert archive.namelist() == ["cards.pdf", "players.pdf", "staff.pdf", "hunt.json", "hunt.xlsx"]
        assert [team["name"] for team in json.loads(archive.read("hunt.json"))["teams"]] == ["Owls", "Foxes"]


def test_an_upload_is_kept_for_the_download(visit, tmp_path):
    (tmp_path / "a.xlsx").write_bytes(FORMS["xlsx"])
    page = visit("/hunt", java_script_enabled=False)
    page.set_input_files("#file", tmp_path / "a.xlsx")
    page.get_by_role("button", name="Check and show").click()
    expect(page.get_by_role("cell", name="Café")).to_have_count(4)
    with zipfile.ZipFile(download(page, "Download the hunt")) as archive:
        assert json.loads(archive.read("hunt.json"))["sites"] == ["Café", "12", "Hall"]


def test_the_web_has_lower_limits(client):
    response = client.post("/hunt", data={"sheet": "site,message\nA,Go", "teams": "41"})
    assert response.status_code == 422 and "the limit is 40" in response.text
