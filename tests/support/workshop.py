"""The workshop: what its page sends, and what an author does on it."""

import csv
import io

from playwright.sync_api import expect

from cluesmith.model.pictures import data_url_of
from tests.support import in_process


def posted(route, body):
    return in_process(lambda client: client.post(f"/workshop/{route}", json=body))


def puzzle_job(message, kind="elements", want="", variants="", **options):
    return {"draft": {"kind": kind, "message": message, "variants": variants, "options": options}, "want": want}


def table_job(sheet, want="", teams=1, **options):
    """For a hunt or a worksheet, from CSV under the table's own names."""
    header, *rows = csv.reader(io.StringIO(sheet))
    draft = {"columns": [{"name": name} for name in header], "rows": rows, "options": options}
    return {"draft": draft | {"teams": [{"id": n + 1} for n in range(teams)]}, "want": want, "secret": "0" * 64}


def upload(data, **options):
    return {"file": data_url_of(data, "application/octet-stream"), "options": options}


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_file(page, button, name, data):
    with page.expect_file_chooser() as chooser:
        click(page, button)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def open_file(page, name, data):
    choose_file(page, "Open a file", name, data.encode() if isinstance(data, str) else data)


def paste(page, cell, text):
    page.get_by_label(cell, exact=True).evaluate(
        """(cell, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            cell.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
        }""",
        text,
    )


def expect_column(page, name, texts):
    cells = page.locator(f"td.holds-{name} textarea")
    expect(cells).to_have_count(len(texts))
    for cell, text in zip(cells.all(), texts, strict=True):
        expect(cell).to_have_value(text)


def expect_saved(page):
    expect(page.locator("#saved")).to_have_text("Saved in this browser")


def settled(page):
    """Once its result is up to date."""
    expect(page.locator("#result:not([aria-busy])")).to_be_visible()
    return page
