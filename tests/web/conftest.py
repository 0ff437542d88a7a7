import httpx
import pytest
from playwright.sync_api import expect

from tests.support.server import serving
from tests.support.workshop import click

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def log_path(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "log"


@pytest.fixture(scope="session")
def server(log_path):
    with log_path.open("wb") as log, serving(log) as (address, _):
        yield address


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server, timeout=120, trust_env=False) as opened:
        yield opened


@pytest.fixture
def visit(browser, server):
    """Open a page of the workshop. A script error, a breach of the policy or a foreign request fails the test."""
    contexts, faults = [], []

    def opened(start="", path="/", beside=None, **settings):
        """`start` names a button of the home page. A page `beside` another is a second tab of the same browser."""
        contexts.append(beside.context if beside else browser.new_context(**{"locale": "en-GB", **settings}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "status of" in message.text or faults.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith((server, "data:", "blob:")) or faults.append(request.url)
        )
        page.on("request", lambda request: "?" in request.url and faults.append(request.url))
        page.goto(beside.url if beside else server + path)
        if start:
            click(page, start)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults
