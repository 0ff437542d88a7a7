"""All that players and staff read goes through the catalogue."""

import gettext
import html
import io
import re
import subprocess
import sys
from contextlib import nullcontext

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from cluesmith import Site, make, make_hunt
from cluesmith.kinds import KINDS
from cluesmith.kinds.codes.book import EXAMPLE_TEXT, VERSE
from cluesmith.kinds.glyph.teaching import EXAMPLES
from cluesmith.locale import speaking
from tests.support import ROOT, text_of

TEMPLATE = ROOT / "src/cluesmith/locale/cluesmith.pot"
CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгчийклмнопщрстувшхыз")
# In capitals, as any small Latin letter that is printed should be one that escaped the catalogue.
MESSAGE = "JUMP & FIX THE QUICK BROWN VELVET GADGETS, LAZY OX"


def disguised(message):
    return "".join(
        part if part.startswith("{") else part.lower().translate(CYRILLIC) for part in re.split("({.*?})", message)
    )


@pytest.fixture(scope="module")
def pseudo():
    """Every message in Cyrillic, with Polish plurals, whose three forms end in ①, ② and ③."""
    catalogue = Catalog("pl")
    with TEMPLATE.open("rb") as file:
        for entry in filter(lambda entry: entry.id, read_po(file)):
            if entry.pluralizable:
                catalogue.add(entry.id, tuple(disguised(entry.id[1]) + mark for mark in "①②③"))
            else:
                catalogue.add(entry.id, disguised(entry.id))
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def english_in(text):
    """Words of three small letters or more, which no element's symbol has. An example's word is its puzzle's answer,
    and a book cipher's text is what its numbers count in."""
    return (
        set(re.findall("[A-Za-z]?[a-z]{3,}", text))
        - set(EXAMPLES)
        - set(re.findall("[A-Za-z]+", VERSE + " " + EXAMPLE_TEXT))
    )


def test_the_template_is_current(tmp_path):
    (command,) = re.findall(r"pybabel (extract .*)", (ROOT / "docs/architecture.md").read_text("utf-8"))
    arguments = command.replace("src/cluesmith/locale/cluesmith.pot", (tmp_path / "new.pot").as_posix()).split()
    subprocess.run([sys.executable, "-m", "babel.messages.frontend", "-q", *arguments], cwd=ROOT, check=True)
    assert (tmp_path / "new.pot").read_text("utf-8") == TEMPLATE.read_text("utf-8"), f"Run pybabel {command}"


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *((kind, {}) for kind in KINDS),
        ("elements", {"tiles": "name", "keep_spaces": True}),
        ("elements", {"tiles": "mass"}),
        ("glyph", {"level": "logic"}),
    ],
)
def test_no_english_bypasses_it(pseudo, kind, options):
    puzzle = make(kind, MESSAGE, hint="UP", **options)
    before = puzzle.render("html")
    with speaking(pseudo):
        sheets = [text_of(puzzle.render("pdf", sheet=sheet)) for sheet in ("handout", "hints", "key")]
        sheets.append(text_of(puzzle.render("pdf", assist="none")))
        page = re.sub(r"<(script|style).*?</\1>", "", puzzle.render("html").decode(), flags=re.DOTALL)
        picture = puzzle.render("svg", solved=True).decode()
    labels = re.findall(r'aria-label="(.*?)"', page + picture)
    assert english_in(html.unescape(" ".join([*sheets, *labels, re.sub("<.*?>", " ", page + picture)]))) == set()
    assert puzzle.render("html") == before


def test_a_hunt(pseudo):
    sites = [Site(f"S{number}", f"{MESSAGE} {kind.upper()}", kind=kind) for number, kind in enumerate(KINDS)]
    sites = [Site(each.name, each.message, coordinates=(n / 1000, 0), **each.options) for n, each in enumerate(sites)]
    hunt = make_hunt(
        sites, team_names="OWLS, FOXES", finale="ZEBRA CROSSING AHEAD", start="0,0", start_time="9:00", per_page=1
    )
    hunt = make_hunt(sites[1:], team_names="OWLS, FOXES, BATS", amend=hunt)
    with speaking(pseudo):
        texts = [text_of(data) for name, data in hunt.render().items() if name.endswith(".pdf")]
    assert english_in(re.sub(r"\w+\.pdf", "", " ".join(texts))) == set()


@pytest.mark.parametrize(("words", "form"), [(1, "①"), (3, "②"), (5, "③"), (22, "②"), (112, "③")])
def test_plurals_in_python_html_and_typst(pseudo, words, form):
    message = " ".join(["E"] * words)
    with speaking(pseudo):
        assert f"{words} сымболс{form}" in text_of(make("morse", message).render("pdf", sheet="key"))
        assert re.search(f"шорд ленгтчс: [1, ]+{form}", make("morse", message).render("html").decode())
        if words > 20:
            with pytest.warns() if words > 100 else nullcontext():
                cards = make_hunt([Site("A", message, kind="morse")], teams=1, per_page=6).render()["cards.pdf"]
            assert re.search(f"шорд ленгтчс: [1, ]+{form}", text_of(cards))


def test_the_pages_script(pseudo, browser, tmp_path):
    with speaking(pseudo):
        make("morse", "GO UP").save(tmp_path / "a.html")
    page, questions = browser.new_page(), []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.goto((tmp_path / "a.html").as_uri())
    for _ in range(2):
        page.click("#more")
        page.click("#reset")
    page.fill("#guess", "GO UP")
    page.keyboard.press("Enter")
    shown = page.inner_text("body")
    page.close()
    assert [question[-1] for question in questions] == ["①", "②"]
    assert "цоррецт" in shown and english_in(shown + " ".join(questions)) == set()
