"""A hunt that is published on a real web server, played from the QR codes on its printed cards."""

import pytest
from playwright.sync_api import expect

from cluesmith import Site, make_hunt
from tests.support import accessibility_faults, browser_path
from tests.support.caddy import caddy, free_port
from tests.support.pages import guess, links_in

SITES = [
    Site("Garden", "Among the ferns", kind="morse"),
    Site("Boathouse", "Fetch the oars", kind="elements"),
    Site("Mill", "I grind, but have no teeth.", kind="plain", solution="millstone"),
    Site("Dragon Gate", "Go to the dragon gate", kind="a1z26"),
    Site("Bandstand", "Tuba", kind="pigpen"),
]
# As some hosts do, it takes the slash off the end of the folder's address.
WITHOUT_SLASH = "root * out\nredir /site/ /site 308\nrewrite /site /site/page\nfile_server"
FAILING, CAPTIVE = "respond 503", 'header Content-Type text/html\nrespond "<h1>Hotel login</h1>" 200'


@pytest.fixture
def phone(browser):
    """Only a flag makes a service worker accept an unknown certificate."""
    path = browser_path("chromium-headless-shell", "chromium", "chromium-browser")
    trusting = browser.browser_type.launch(executable_path=path, args=["--disable-gpu", "--ignore-certificate-errors"])
    context, faults = trusting.new_context(viewport={"width": 360, "height": 740}, is_mobile=True), []
    context.on("weberror", lambda error: faults.append(error.error))
    yield context.new_page()
    trusting.close()
    assert not faults


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def wait_for_copies(page, count):
    """Of cards that were fetched ahead."""
    page.evaluate(
        """async (count) => {
            await navigator.serviceWorker.ready;
            const cache = await caches.open("cluesmith /site/");
            while ((await cache.keys()).filter((each) => each.url.endsWith("?ahead")).length < count)
                await new Promise((go) => setTimeout(go, 50));
        }""",
        count,
    )


def test_a_team_plays_to_the_end_through_an_amendment_and_a_cut_network(phone, tmp_path):
    port, out = free_port(), tmp_path / "out"
    options = {"team_names": "Owls, Foxes", "url": f"https://localhost:{port}/site/", "finale": "Sofa"}
    hunt = make_hunt(SITES, same_route=True, **options)
    hunt.save(out)
    (out / "site/page").symlink_to("index.html")
    links = links_in((out / "cards.pdf").read_bytes())
    garden, boathouse, mill, gate, bandstand = (
        next(link for link in links if link.endswith(card.key)) for card in hunt.teams[0].cards
    )
    host = f"header /site Content-Type text/html\n{WITHOUT_SLASH}"

    def scan(link, page=phone):
        page.goto("about:blank")
        page.goto(link)

    with caddy(tmp_path, port, FAILING):
        assert phone.goto(garden).status == 503
    with caddy(tmp_path, port, f"{host}\nrespond /site/cards/* 503"):
        scan(garden)
        expect(phone.get_by_text("are not answering just now")).to_be_visible()
    with caddy(tmp_path, port, host):
        phone.get_by_role("button", name="Try again").click()
        guess(phone, "among the frens")
        expect(phone.locator("#verdict")).to_contain_text("Close!")
        guess(phone, "ferns")
        expect(phone.locator(".site")).to_have_text("Go to: Garden")
        second_tab = phone.context.new_page()
        scan(boathouse, second_tab)
        guess(second_tab, "fetch oars")
        expect(second_tab.locator(".site")).to_have_text("Go to: Boathouse")

        # The garden closes, and the boathouse gets another name.
        make_hunt([Site("Jetty", SITES[1].message, kind="elements"), *SITES[2:]], amend=out).save(out)
        come_back_to(phone)
        expect(phone.get_by_text("This card was replaced")).to_be_visible()
        expect(phone.get_by_text("Go to: Garden")).to_be_hidden()
        come_back_to(second_tab)
        expect(second_tab.locator(".site")).to_have_text("Go to: Jetty")
        wait_for_copies(second_tab, 5)

    for rules in (FAILING, CAPTIVE):
        with caddy(tmp_path, port, rules):
            scan(garden)
            expect(phone.get_by_text("This card was replaced")).to_be_visible()
            scan(boathouse)
            expect(phone.locator(".site")).to_have_text("Go to: Jetty")
            expect(phone.locator("#age")).to_contain_text("1 minute ago")

    # No server runs now, and none of these cards has been opened before.
    for link, answer, site in (
        (mill, "a millstone", "Mill"),
        (gate, "Dragon Gate", "Gate"),
        (bandstand, "tuba", "Band"),
    ):
        scan(link)
        expect(phone.locator("#age")).to_contain_text("No connection")
        assert "Go to" not in phone.locator("main").inner_text()
        guess(phone, answer)
        expect(phone.locator(".site")).to_contain_text(site)
    expect(phone.get_by_label("The finale")).to_have_value("SOFA")
    phone.get_by_role("button", name="Check the finale").click()
    expect(phone.locator("#finale-verdict")).to_contain_text("That is right!")
    assert accessibility_faults(phone) == []
    scan(next(link for link in links if link.endswith(hunt.teams[1].cards[0].key)))
    expect(phone.get_by_text("There is no signal here")).to_be_visible()
