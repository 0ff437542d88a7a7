"""How many pages each job takes, and that all on them can be read."""

import random
import re
from itertools import cycle, product
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from cluesmith import Site, combine, make, make_hunt, make_worksheet, variants
from cluesmith.kinds import BUILT_IN
from tests.support import ROOT, clue_of, pages_of, text_of
from tests.support.paper import faults_in

WORDS = [
    "oak",
    "tower",
    "bridge",
    "baker",
    "under",
    "behind",
    "the",
    "old",
    "red",
    "well",
    "mill",
    "gate",
    "garden",
    "river",
    "stone",
    "bell",
    "clock",
    "key",
    "quiz",
]
LOOKS = [
    {"design": design, "paper": paper, "locale": locale}
    for (paper, design), locale in zip(
        product(("letter", "a4"), ("ancient", "playful", "modern")), cycle(("de", "fr", "es", "en"))
    )
]


def short_message(chance, words=4):
    return " ".join(chance.sample(WORDS, words))[:24].strip()


def count(pdf):
    return len(pypdfium2.PdfDocument(pdf))


@pytest.mark.parametrize(("kind", "look"), list(product(BUILT_IN, LOOKS)), ids=str)
@pytest.mark.sweep(5)
def test_a_handout_takes_one_page(kind, look):
    pdf = make(kind, short_message(random.Random(f"{kind}{look}")), flavor="A note was left.", **look).render("pdf")
    assert count(pdf) <= 1 + (kind == "glyph") and faults_in(pdf) == []


@pytest.mark.parametrize("kind", ["elements", "semaphore", "book"])
@pytest.mark.sweep(3)
def test_a_prop_shares_that_page(kind):
    pdf = make(kind, "Under the old oak", theme="parchment", paper="letter").render("pdf")
    (page,) = pypdfium2.PdfDocument(pdf)
    pictures = [each for each in page.get_objects() if each.type == pdfium.FPDF_PAGEOBJ_IMAGE]
    assert len(pictures) > 1 and faults_in(pdf) == [], "The parchment and the prop"


@pytest.mark.parametrize("tiles", ["name", "mass"])
def test_other_tiles_have_a_list_and_no_table(tiles):
    pdf = make("elements", "Under the old oak", tiles=tiles, paper="letter").render("pdf")
    assert count(pdf) == 1 and faults_in(pdf) == [] and "periodic table" not in text_of(pdf)


@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.sweep(3)
def test_six_words_in_six_codes_take_one_page(look):
    words = random.Random(str(look)).sample(WORDS, 6)
    worksheet = make_worksheet([{"message": word, "prompt": "What is it?"} for word in words], kind="mixed", **look)
    assert len({each.puzzle.kind for each in worksheet.versions[0].questions}) == 6
    assert count(pdf := worksheet.render("pdf")) == 1 and faults_in(pdf) == []


@pytest.mark.parametrize("look", LOOKS[:3], ids=str)
@pytest.mark.sweep(3)
def test_the_museum(look):
    pdfs = [
        data for name, data in make_hunt(ROOT / "examples/museum.csv", 2, **look).render().items() if ".pdf" in name
    ]
    assert sum(map(count, pdfs)) <= 18 and [faults_in(pdf, 4) for pdf in pdfs] == [[]] * 3


@pytest.mark.parametrize("seed", [0, 4])
@pytest.mark.sweep(2)
def test_a_company_hunt(seed):
    chance = random.Random(seed)
    sites = [Site(f"Site {number}", short_message(chance)) for number in range(8)]
    files = make_hunt(sites, 10, kind="mixed", seed=seed, **LOOKS[seed + 1]).render()
    pdfs = [files[name] for name in ("cards.pdf", "players.pdf", "staff.pdf")]
    assert sum(map(count, pdfs)) <= 55 and [faults_in(pdf, 4) for pdf in pdfs] == [[]] * 3
    first = pages_of(files["staff.pdf"])[0]
    assert "Site 7" in first and count(files["players.pdf"]) == 20


@pytest.mark.parametrize("design", ["ancient", "playful"])
@pytest.mark.sweep(2)
def test_long_names_and_footers_stay_inside(design):
    sites = [Site("W" * 80, "Go up", kind="morse"), Site("Hall", "Stop", kind="maze")]
    files = make_hunt(sites, team_names=["W" * 80, "The " * 19], footer="W" * 120, design=design, finale="Pug").render()
    assert [faults_in(files[name], 4) for name in ("cards.pdf", "players.pdf", "staff.pdf")] == [[]] * 3


def test_variants_share_the_pages_of_their_keys_and_hints():
    puzzles = variants("maze", "Under the stairs", 6)
    keys, hints = (combine(puzzles, sheet=sheet) for sheet in ("key", "hints"))
    assert count(keys) == 1 and count(hints) < 6 and faults_in(keys) == faults_in(hints) == []
    assert pages_of(combine(puzzles[:2]))[1] == "", "A blank back is blank"


def test_a_look_up_has_digits_only_where_they_are_used():
    without, having = (text_of(make("morse", message).render("pdf")).split("Look-up")[1] for message in ("Go", "Go 2"))
    assert "9" in having and "9" not in without and "Z" in without


def test_a_word_that_spells_cleanly_stays_clean():
    for version in make_worksheet(["Carbon"], 8).versions:
        assert version.questions[0].puzzle.effort["rules"] == 0


def test_caesar_needs_no_scissors_unless_asked():
    puzzle = make("caesar", "Hello", shift=3)
    assert "D E F G H" in text_of(puzzle.render("pdf")) and "wheel" not in text_of(puzzle.render("pdf"))
    handout, back, wheels = pages_of(puzzle.render("pdf", wheel=True))
    assert "shift 3" in handout and back == "" and "Cut out" in wheels
    easy = make_hunt([Site("Gym", "Climb", kind="caesar")], 3, difficulty="easy")
    assert {clue_of(team.cards[0].puzzle)["shift"] for team in easy.teams} == {1, 2, 3}


@pytest.mark.parametrize(
    ("kind", "options", "key"),
    [("caesar", {"shift": 3}, "A is written as D"), ("elements", {"hide_key": True}, "K becomes J")],
)
@pytest.mark.thorough
def test_a_hidden_key_reaches_only_the_game_master(kind, options, key, run):
    puzzle = make(kind, "Jam", assist="none", **options)
    key = (
        key
        if kind == "caesar"
        else "; ".join(f"{a} becomes {b}" for a, b in clue_of(puzzle)["parts"][0]["substitute"].items())
    )
    for_players = [
        text_of(puzzle.render("pdf")),
        puzzle.render("svg").decode(),
        puzzle.render("svg", theme="ember").decode(),
    ]
    for_players.append(puzzle.render("html", own_hints_only=True).decode())
    assert key and not any(key in each for each in for_players)
    assert all(key in text_of(puzzle.render("pdf", sheet=sheet)) for sheet in ("hints", "key"))
    puzzle.save("a.json")
    assert f"Key: {key}" in run("render", "a.json", "-o", "a.svg").stdout
    files = make_hunt([Site("Gym", "Jam", kind=kind, **options)], 1, assist="none").render()
    assert key in text_of(files["staff.pdf"]) and key not in text_of(files["cards.pdf"])


def test_a_letter_keeps_its_lines_and_punctuation_on_an_upright_sheet():
    root = ElementTree.fromstring(make("caesar", "Dear Al,\n\nYou'll pay 2 coins!\nBo", shift=1).render("svg"))
    rows = {}
    for each in root.findall(".//{*}text"):
        rows.setdefault(round(float(each.get("y")) / 3), []).append(each.text)
    lines = ["".join(row) for row in rows.values()]
    assert lines[0] == "EFBSBM," and "".join(lines[1:-1]) == "ZPV'MMQBZUXPDPJOT!" and lines[-1] == "CP"
    assert float(root.get("height")) > 1.2 * float(root.get("width"))


def test_one_command_makes_the_teaching_stones(run):
    run("glyph", "Behind the altar", "--stones", "stone.svg")
    stones = [Path(f"stone-{number}.svg").read_text("utf-8") for number in (1, 2, 3)]
    assert ">9<" in stones[0] and re.search(r">01\d\d \d{4}<", stones[1]) and ">0110 0001<" in stones[2]
    assert make("glyph", "Quite another, long enough").render("svg", teaching_stone=1).decode() == stones[0]
    assert "Only a glyph" in run("morse", "Hi", "--stones", "a.svg", status=1).stderr
