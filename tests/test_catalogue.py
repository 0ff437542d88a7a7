"""All that players and staff read goes through the catalogue."""

import html
import io
import re
import shutil
import subprocess
import sys
from gettext import GNUTranslations
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from cluesmith import PuzzleError, Site, make, make_hunt, make_worksheet
from cluesmith.kinds import BUILT_IN
from cluesmith.locale.languages import ENGLISH, language_named, locales
from tests.support import ROOT, text_of

TEMPLATE = ROOT / "src/cluesmith/locale/cluesmith.pot"
CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгчийклмнопщрстувшхыз")
# In capitals, as any small Latin letter that is printed should be one that escaped the catalogue.
MESSAGE = "JUMP & FIX THE QUICK BROWN VELVET GADGETS, LAZY OX"


def disguised(message):
    return "".join(
        part if part.startswith("{") else part.lower().translate(CYRILLIC) for part in re.split("({.*?})", message)
    )


def entries_of(path):
    with path.open("rb") as file:
        return {entry.id: entry for entry in read_po(file) if entry.id}


def compiled(catalogue):
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


@pytest.fixture(scope="module")
def own_locales(tmp_path_factory):
    """With the locale pl: every message in Cyrillic, with Polish plurals, whose three forms end in ①, ② and ③."""
    catalogue, folder = Catalog("pl"), tmp_path_factory.mktemp("locales")
    for message, entry in entries_of(TEMPLATE).items():
        forms = entry.pluralizable and tuple(disguised(message[1]) + mark for mark in "①②③")
        catalogue.add(message, forms or disguised(message))
    shutil.copytree(ENGLISH.folder, folder / "pl")
    (folder / "pl/LC_MESSAGES").mkdir()
    (folder / "pl/LC_MESSAGES/cluesmith.mo").write_bytes(compiled(catalogue))
    return folder


@pytest.fixture
def pseudo(own_locales, monkeypatch):
    # A form's choices are kept once they are known, and must not be this test's.
    for kind in BUILT_IN:
        make(kind, "Go")
    monkeypatch.setenv("CLUESMITH_LOCALES", str(own_locales))
    return "pl"


def english_in(text):
    """Words of three small letters or more, which no symbol has. The pseudo-locale keeps the English examples."""
    examples = " ".join([*ENGLISH.facts["glyph"]["examples"], *ENGLISH.facts["book"].values()])
    return set(re.findall("[A-Za-z]?[a-z]{3,}", text)) - set(re.findall("[A-Za-z]+", examples))


def values_in(message):
    return {name for _text, name, _spec, _conversion in Formatter().parse(message) if name}


@pytest.mark.parametrize("locale", locales()[1:])
def test_no_entry_is_missing_stale_or_uncompiled(locale):
    source = language_named(locale).folder / "LC_MESSAGES/cluesmith.po"
    entries = entries_of(source)
    assert entries.keys() == entries_of(TEMPLATE).keys()
    for message, entry in entries.items():
        pairs = zip(message, entry.string, strict=True) if entry.pluralizable else [(message, entry.string)]
        assert not entry.fuzzy and all(text and values_in(text) == values_in(english) for english, text in pairs), (
            message
        )
    with source.open("rb") as file:
        fresh = GNUTranslations(io.BytesIO(compiled(read_po(file))))
    shipped = language_named(locale).translations
    assert vars(fresh)["_catalog"] | {"": ""} == vars(shipped)["_catalog"] | {"": ""}, "Run pybabel compile"


def test_an_unfinished_locale_says_what_it_lacks(own_locales, tmp_path, monkeypatch):
    shutil.copytree(own_locales / "pl", tmp_path / "nl")
    shutil.copytree(ENGLISH.folder, tmp_path / "it")
    (tmp_path / "nl/language.toml").write_text("[spelling]")
    monkeypatch.setenv("CLUESMITH_LOCALES", str(tmp_path))
    for locale, cause in (("nl", "lacks alphabet"), ("it", "compile it with pybabel")):
        with pytest.raises(PuzzleError, match=cause):
            make("morse", "Één", locale=locale)


def test_the_template_is_current(tmp_path):
    (command,) = re.findall(r"pybabel (extract .*)", (ROOT / "docs/contributing.md").read_text("utf-8"))
    arguments = command.replace("src/cluesmith/locale/cluesmith.pot", (tmp_path / "new.pot").as_posix()).split()
    subprocess.run([sys.executable, "-m", "babel.messages.frontend", "-q", *arguments], cwd=ROOT, check=True)
    assert (tmp_path / "new.pot").read_text("utf-8") == TEMPLATE.read_text("utf-8"), f"Run pybabel {command}"


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, {}) for kind in BUILT_IN),
        ("elements", {"tiles": "name", "keep_spaces": True}),
        ("elements", {"tiles": "mass"}),
        ("glyph", {"level": "logic"}),
    ],
)
@pytest.mark.sweep(4)
def test_no_english_bypasses_it(pseudo, kind, options):
    before = make(kind, MESSAGE, **options).render("html")
    puzzle = make(kind, f"{MESSAGE} 2", hint="UP", locale=pseudo, **options)
    sheets = [text_of(puzzle.render("pdf", sheet=sheet)) for sheet in ("handout", "hints", "key")]
    sheets.append(text_of(puzzle.render("pdf", assist="none")))
    page = re.sub(r"<(script|style).*?</\1>", "", puzzle.render("html").decode(), flags=re.DOTALL)
    picture = puzzle.render("svg", solved=True).decode()
    labels = re.findall(r'aria-label="(.*?)"', page + picture)
    shown = re.sub("<.*?>", " ", page + picture, flags=re.DOTALL)
    assert english_in(html.unescape(" ".join([*sheets, *labels, shown]))) == set()
    assert make(kind, MESSAGE, **options).render("html") == before


@pytest.mark.filterwarnings("ignore:Row .* holds the answer")
@pytest.mark.thorough
def test_a_hunt_and_a_worksheet(pseudo):
    # The small letters of rings would run together into words.
    kinds = [kind for kind in BUILT_IN if kind not in ("crisscross", "scramble")]
    sites = [
        Site(f"S{n}", f"{MESSAGE} {kind.upper()}", kind=kind, coordinates=(n / 1000, 0)) for n, kind in enumerate(kinds)
    ]
    options = {"finale": "ZEBRA CROSSING AHEAD", "start": "0,0", "start_time": "9:00", "url": "https://a.ab/"}
    hunt = make_hunt(sites[1:], 3, amend=make_hunt(sites, 2, locale=pseudo, per_page=1, **options))
    worksheet = make_worksheet([{"message": "GO UP", "kind": kind} for kind in kinds], 2, locale=pseudo)
    pdfs = [data for name, data in hunt.render().items() if name.endswith(".pdf")]
    pdfs += [worksheet.render("pdf"), worksheet.render("pdf", sheet="key")]
    assert english_in(re.sub(r"\w+\.(pdf|json|xlsx)|https|cluesmith live", "", " ".join(map(text_of, pdfs)))) == {
        "site"
    }, "The folder's name"


@pytest.mark.parametrize(("words", "form"), [(1, "①"), (3, "②"), (5, "③"), (22, "②"), (112, "③")])
def test_plurals_in_python_html_and_typst(pseudo, words, form):
    puzzle = make("morse", message := " ".join(["E"] * words), locale=pseudo)
    assert f"{words} сымболс{form}" in text_of(puzzle.render("pdf", sheet="key"))
    assert re.search(f"шорд ленгтчс: [1, ]+{form}", puzzle.render("html").decode())
    if words > 100:
        with pytest.warns():
            hunt = make_hunt([Site("A", message, kind="morse")], 1, per_page=6, locale=pseudo, assist="none")
            cards = hunt.render()["cards.pdf"]
        assert re.search(f"шорд ленгтчс: [1, ]+{form}", text_of(cards))


@pytest.mark.parametrize("kind", ["glyph", "caesar", "book", "maze", "wordsearch"])
@pytest.mark.sweep(3)
def test_the_pages_script(pseudo, browser, tmp_path, kind):
    make(kind, "GO UP", locale=pseudo).save(tmp_path / "a.html")
    with browser.new_page() as page:
        page.goto((tmp_path / "a.html").as_uri())
        page.locator(".slot, .board button").first.click()
        shown = page.inner_text("body")
        page.fill("#guess", "GO UP")
        page.keyboard.press("Enter")
        expect(page.locator("#verdict")).to_contain_text("цоррецт")
        labels = page.locator("[aria-label]").evaluate_all("all => all.map(each => each.ariaLabel)")
        assert english_in(" ".join([shown, page.inner_text("body"), *labels])) == set()
