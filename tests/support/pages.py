"""Playing on the players' pages."""

import re
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pypdfium2
import zxingcpp
from playwright.sync_api import expect


def expect_solved(page, answer):
    expect(page.locator("#verdict .answer")).to_have_text(answer)
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=0.99)


def guess(page, text):
    page.locator("#guess").fill(text)
    page.locator("#guessing .primary").click()


@contextmanager
def hosting(folder):
    """The address of a static host, and the files that it has sent."""
    sent = []

    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, source, output):
            sent.append(Path(source.name))
            super().copyfile(source, output)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/", sent
        server.shutdown()


def links_in(pdf):
    """As a poor camera sees them."""
    pages = (page.render(scale=130 / 72).to_pil() for page in pypdfium2.PdfDocument(pdf))
    return [code.text for page in pages for code in zxingcpp.read_barcodes(page)]


def middle_of(page, cell):
    box = page.get_by_label(re.compile(f"row {cell[1] + 1}, column {cell[0] + 1}$")).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, cells):
    page.mouse.move(*middle_of(page, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*middle_of(page, cell), steps=2)
    page.mouse.up()
