import gc
import os
import re
from collections import Counter

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cluesmith.cli import main
from cluesmith.kinds import entries
from tests.support import browser_path

# The tests run side by side, so threads within one only get in each other's way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
os.environ.setdefault("RAYON_NUM_THREADS", "1")
# Otherwise each command and server that a test starts would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.register_profile("fuzz", deadline=None, database=None, max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    cases_seen = Counter()
    for item in items:
        if sweep := item.get_closest_marker("sweep"):
            if cases_seen[item.function] % sweep.args[0]:
                item.add_marker("thorough")
            cases_seen[item.function] += 1


def pytest_collection_finish():
    # Otherwise the collector walks all modules and test cases again and again.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder, and check its exit status."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, status=0, stdin=None):
        result = CliRunner().invoke(main, [str(each) for each in arguments], input=stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


@pytest.fixture(scope="module")
def browser():
    # The shell has no windows or toolbars to set up, and takes about a third less time.
    path = browser_path("chromium-headless-shell", "chromium", "chromium-browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
        launched = playwright.chromium.launch(executable_path=path, args=flags)
        yield launched
        launched.close()


@pytest.fixture
def open_page(browser, tmp_path):
    context = browser.new_context(viewport={"width": 360, "height": 740}, offline=True)
    faults = []

    def opened(puzzle, **options):
        path = tmp_path / f"{len(context.pages)}.html"
        puzzle.save(path, **options)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
        page.goto(path.as_uri())
        return page

    yield opened
    context.close()
    assert not faults


@pytest.fixture
def phone(browser):
    context, faults = browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True), []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda request: re.match("data:|http://127.0.0.1", request.url) or faults.append(request.url))
    yield context.new_page()
    context.close()
    assert not faults


@pytest.fixture
def install_kinds(tmp_path, monkeypatch):
    """Lay a package's metadata on the path, as pip would, with an entry point for each of these kinds."""

    def install(**targets):
        folder = tmp_path / "site-packages" / "more_kinds-1.0.dist-info"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: more-kinds\nVersion: 1.0\n")
        lines = "".join(f"{name} = {target}\n" for name, target in targets.items())
        (folder / "entry_points.txt").write_text(f"[cluesmith.kinds]\n{lines}")
        monkeypatch.syspath_prepend(folder.parent)
        entries.cache_clear()
        return folder.parent

    yield install
    entries.cache_clear()
