"""What tests and benchmarks share. The readers here use no code of the package."""

import asyncio
import io
import json
import os
import re
import shutil
import threading
from pathlib import Path

import httpx
import numpy as np
import pypdfium2
import pytest
from PIL import Image

from cluesmith.kinds import BUILT_IN
from cluesmith.web.app import create_app
from cluesmith.web.queues import guarded
from tests.support.texts import MESSAGES

ROOT = Path(__file__).parents[2]
SENTENCES = [message for message in MESSAGES if len(message) > 30]
LONG = " ".join(SENTENCES * 2)[:2000]
FROG = "Find the frog statue in the lobby."
# All but the plain riddle, which shows its message.
HIDING_KINDS = [kind for kind in BUILT_IN if kind != "plain"]
PANGRAM = "The quick brown fox jumps over the lazy dog"


def clue_of(puzzle):
    return json.loads(puzzle.to_json())["clue"]


def with_clue(puzzle, **changes):
    """The puzzle's JSON text, with its clue edited."""
    data = json.loads(puzzle.to_json())
    return json.dumps(data | {"clue": data["clue"] | changes})


def rules_of(part):
    return [*part["substitute"].items(), *((letter, "") for letter in part["cross_out"])]


def pages_of(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def squeezed(text):
    return re.sub(r"[\W_]", "", text).upper()


def pixels_of(png, mode="L"):
    return np.asarray(Image.open(io.BytesIO(png)).convert(mode)).astype(int)


class _InThisProcess:
    """Runs the server's jobs where a test's patches apply, and without the wait for a process."""

    def run(self, lane, job):
        return asyncio.to_thread(guarded, job)

    def stop(self):
        pass


def app_in_this_process():
    return create_app(_InThisProcess())


def in_process(scenario, app=None):
    """Run `scenario(client)` against the app, on a thread of its own, as Playwright may hold this one's event loop."""

    async def main():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app or app_in_this_process()), base_url="http://test"
        ) as client:
            results.append(await scenario(client))

    results = []
    thread = threading.Thread(target=lambda: asyncio.run(main()))
    thread.start()
    thread.join()
    return results[0]


def browser_path(*names):
    """Without it a test skips, except in CI."""
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CLUESMITH_REQUIRE_BROWSER") else pytest.skip)(f"{names[0]} is not on PATH")
    return path


def accessibility_faults(page):
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(page).response["violations"]
    return [(each["id"], [node["target"] for node in each["nodes"]][:5]) for each in found]


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path()
