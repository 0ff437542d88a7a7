"""A hunt on phones, from the printed QR codes to the finish."""

import io
import json
import os

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from cluesmith import PuzzleError, Site, load_hunt, make_hunt
from tests.support import FROG, squeezed, text_of
from tests.support.pages import hosting, links_in

URL = "https://example.org/spring/"
SITES = [
    Site("Greenhouse", "Ferns", kind="morse", hint="Marzipan"),
    Site("Boathouse", "Oars", kind="elements"),
    Site("The Old Mill", "I grind, but have no teeth.", kind="plain"),
    Site("Bandstand", "Tuba", kind="pigpen"),
]


def cards_of(hunt):
    return {card.code: card for team in hunt.teams for card in team.cards}


def answer(page, text):
    page.locator("#guess").fill(text)
    page.get_by_role("button", name="Check", exact=True).tap()


@pytest.mark.parametrize("design", ["modern", "ancient"])
@pytest.mark.thorough
def test_qr_codes_read_back_at_six_to_a_page(design):
    hunt = make_hunt(SITES, 6, url=URL, per_page=6, design=design)
    pdf = hunt.render()["cards.pdf"]
    assert len(pypdfium2.PdfDocument(pdf)) == len(SITES)
    assert sorted(links_in(pdf)) == sorted(f"{URL}#{card.key}" for card in cards_of(hunt).values())


@pytest.mark.thorough
def test_a_first_visit_is_under_150_kb_with_paint_and_pictures(phone, tmp_path):
    noise = io.BytesIO()
    Image.effect_noise((900, 900), 60).save(noise, "PNG")
    sites = [
        Site("A", FROG, kind="glyph", theme="stone", shape="slab"),
        Site("B", "Who?", kind="plain", picture=noise.getvalue()),
    ]
    with hosting(tmp_path) as (address, sent):
        hunt = make_hunt(sites, 1, url=address, logo=noise.getvalue(), design="playful", per_page=1)
        hunt.save(tmp_path)
        phone.goto(f"{address}#{hunt.teams[0].cards[0].key}")
        expect(phone.get_by_label("Row 3, column 3")).to_be_visible()
        phone.evaluate("navigator.serviceWorker.ready.then(() => true)")
    shared = sum(path.stat().st_size for path in sent if path.suffix != ".bin")
    assert all(shared + path.stat().st_size < 149_000 for path in tmp_path.rglob("*.bin"))


@pytest.mark.thorough
def test_a_replaced_card_says_so_and_hints_wait(phone, tmp_path):
    with hosting(tmp_path) as (address, _sent):
        before = make_hunt(SITES, 1, url=address, same_route=True, hint_delay=5)
        before.save(tmp_path)
        phone.clock.install()
        phone.goto(f"{address}#{before.teams[0].cards[0].key}")
        for number in (1, 2):
            expect(phone.get_by_role("button", name=f"Hint {number} opens in")).to_be_disabled()
            phone.clock.fast_forward("05:01")
            phone.get_by_role("button", name=f"Open hint {number}").tap()
        expect(phone.get_by_text("Marzipan")).to_be_visible()
        make_hunt([Site("Greenhouse", "Cacti"), *SITES[1:]], amend=tmp_path).save(tmp_path)
        # A host's dates have whole seconds, so it might call the new file unchanged.
        for path in tmp_path.rglob("*.bin"):
            os.utime(path, (path.stat().st_mtime + 5,) * 2)
        phone.reload()
        expect(phone.get_by_text("This card was replaced")).to_be_visible()
        phone.goto(f"{address}#{'A' * 22}")
        expect(phone.get_by_text("This card has no page here")).to_be_visible()


def test_the_folder_reveals_nothing_and_keys_are_random():
    hunt = make_hunt(SITES, team_names="Wombats, Narwhals", url=URL, title="Springtide")
    files, cards = hunt.render(), cards_of(hunt)
    folder = b"".join(name.encode() + data for name, data in files.items() if name.startswith("site/"))
    words = ["Greenhouse", "Boathouse", "Marzipan", "Wombats", "Springtide", "no teeth"]
    assert not [word for word in words if squeezed(word) in squeezed(folder.decode("latin-1"))]
    printed = "".join(text_of(data) for name, data in files.items() if name.endswith(".pdf"))
    assert not [card for card in cards.values() if card.key.encode() in folder or card.key in printed]
    again = cards_of(make_hunt(SITES, team_names="Wombats, Narwhals", url=URL, title="Springtide"))
    assert len({card.key for card in [*cards.values(), *again.values()]}) == 2 * len(cards)
    assert load_hunt(files["hunt.json"]).render() == files


def test_keys_survive_amending_and_a_new_address_replaces_the_cards():
    before = make_hunt(SITES, 2, url=URL)
    after = load_hunt(make_hunt(SITES[1:], 3, amend=before).to_json())
    kept = cards_of(before).keys() & cards_of(after).keys()
    assert len(kept) == 6 and all(cards_of(before)[code].key == cards_of(after)[code].key for code in kept)
    assert len(json.loads(after.to_json())["retired_keys"]) == 2
    with pytest.warns(UserWarning, match="every card is replaced"):
        moved = make_hunt(SITES, url="https://example.org/autumn/", amend=before)
    assert not cards_of(moved).keys() & cards_of(before).keys()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://example.org/", "HTTPS"),
        ("example.org", "HTTPS"),
        ("http://localhost.example.org/", "HTTPS"),
        ("https://example.org/?a", "no space"),
        ("https://example.org/#a", "no space"),
        ("https://[", "not a web address"),
    ],
)
def test_addresses_that_cannot_work(url, cause):
    with pytest.raises(PuzzleError, match=cause):
        make_hunt(SITES, 1, url=url)


@pytest.mark.parametrize(
    ("locale", "site", "right", "close", "wrong"),
    [
        (
            "en",
            Site("Dragon Gate", "Go to the dragon gate", kind="a1z26"),
            ["Dragon Gate", "at the dragon gate", "go to dragon gate", "GOTOTHEDRAGONGATE"],
            ["dragon gaet", "Go to the dragn gate"],
            ["Dragon", "gate", "go to the", "go to the tiger gate"],
        ),
        (
            "en",
            Site("Garden", "Under the old bench", kind="a1z26"),
            ["old bench", "the old bench", "under old bench"],
            ["on the old bench"],
            ["Garden", "bench"],
        ),
        ("en", Site("Lab", "Room A", kind="a1z26"), ["in room A"], ["room", "Room B"], ["hall"]),
        (
            "es",
            Site("La Cocina", "Tengo agujas", kind="plain", solution="reloj"),
            ["el reloj", "es un reloj", "en la cocina", "cocina", "debajo del reloj"],
            ["cocinas", "relog"],
            ["rueda", "en la"],
        ),
        (
            "fr",
            Site("Le Jardin", "Je sonne", kind="plain", solution="l’horloge"),
            ["au jardin", "du jardin", "horloge", "à l'horloge"],
            [],
            ["la cave"],
        ),
        ("de", Site("Der Turm", "Geh zum Turm", kind="a1z26"), ["im Turm", "Turm", "geh Turm"], [], ["Geh"]),
    ],
)
@pytest.mark.sweep(3)
def test_which_guesses_count(phone, tmp_path, locale, site, right, close, wrong):
    with hosting(tmp_path) as (address, _sent):
        hunt = make_hunt([site], 1, url=address, locale=locale)
        hunt.save(tmp_path)
        phone.goto(f"{address}#{hunt.teams[0].cards[0].key}")
        verdicts = phone.evaluate(
            """async (guesses) => {
                const { fromBase64, rewardFor, isClose } = modules["scripts/lock.js"];
                const { card } = await modules["hunt/copies.js"].fetchedCard(fromBase64(location.hash.slice(1)));
                const { lock } = card.data;
                const judged = async (each) =>
                    (await rewardFor(each, lock)) ? "right" : isClose(each, lock) ? "close" : "wrong";
                return Object.fromEntries(await Promise.all(guesses.map(async (each) => [each, await judged(each)])));
            }""",
            right + close + wrong,
        )
    groups = {"right": right, "close": close, "wrong": wrong}
    assert verdicts == {guess: verdict for verdict, guesses in groups.items() for guess in guesses}


@pytest.mark.thorough
def test_trying_name_after_name_costs_time(phone, tmp_path):
    with hosting(tmp_path) as (address, _sent):
        hunt = make_hunt(SITES[2:3], 1, url=address)
        hunt.save(tmp_path)
        phone.clock.install()
        phone.goto(f"{address}#{hunt.teams[0].cards[0].key}")
        for name in ("Gym", "Hall", "Pool", "Shed"):
            answer(phone, name)
            expect(phone.locator("#verdict")).to_contain_text("not our name")
        phone.reload()
        answer(phone, "Old Mill")
        expect(phone.locator("#verdict")).to_contain_text("Try again in")
        phone.clock.fast_forward("00:16")
        answer(phone, "Old Mill")
        expect(phone.locator(".site")).to_contain_text("The Old Mill")
