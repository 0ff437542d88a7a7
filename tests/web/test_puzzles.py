"""The editor of a single puzzle, and the small tools."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from cluesmith import load, make, make_tags
from cluesmith.kinds import BUILT_IN, kind_named
from cluesmith.web.workshop.examples import examples
from tests.support import FROG, ROOT, clue_of, download, text_of
from tests.support.workshop import choose_file, click, posted, puzzle_job


def test_make_correct_and_download(visit):
    page = visit("Start a puzzle")
    page.get_by_label("Message", exact=True).fill("Café <b>jam</b>")
    page.get_by_text("Puzzle options").click()
    page.get_by_label("Highest element").fill("500")
    expect(page.locator("[id='elements.max_number-error']")).to_contain_text("from 1 to 118")
    expect(page.get_by_role("button", name="Handout")).to_be_hidden()
    page.get_by_label("Highest element").fill("36")
    page.get_by_label("Reversed tiles").uncheck()
    page.get_by_text("Handout options").click()
    choose_file(page, "Choose: Logo", "logo.svg", (ROOT / "examples/logo.svg").read_bytes())
    expect(page.get_by_alt_text("Logo")).to_be_visible()
    expected = make("elements", "Café <b>jam</b>", max_number=36, reverse=False, logo=ROOT / "examples/logo.svg")
    expect(page.locator("#answer")).to_have_text(expected.answer)
    expect(page.locator("#result .notice")).to_have_text(expected.notices)
    assert load(download(page, "Saved puzzle")) == expected
    assert download(page, "Handout").read_bytes() == expected.render("pdf")
    for view, picture in (("Solution", "The solution"), ("Printed pages", "Handout, page 1")):
        page.get_by_role("radio", name=view).check()
        expect(page.get_by_alt_text(picture)).to_be_visible()


def test_a_slow_reply_never_overwrites_a_newer_one(visit):
    page, held = visit("Start a puzzle"), []
    page.route("**/preview", lambda route: held.append(route), times=1)
    expect(page.get_by_text("Type a message")).to_be_visible()
    page.evaluate("""() => {
        window.seen = [];
        new MutationObserver(() => seen.push(answer.textContent)).observe(result, {childList: true});
    }""")
    with page.expect_request("**/preview"):
        page.fill("#message", "older")
    page.fill("#message", "newer")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#answer")).to_have_text("NEWER")
    assert page.evaluate("seen") == ["NEWER"]


@pytest.mark.thorough
def test_another_puzzle_copying_and_variants(visit):
    page = visit("A note in chemistry", permissions=["clipboard-read", "clipboard-write"])
    before = page.input_value("#plain")
    click(page, "Try another")
    expect(page.locator("#plain")).not_to_have_value(before)
    page.get_by_text("As text").click()
    page.get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    tiles = clue_of(load(download(page, "Saved puzzle")))["parts"][0]["tiles"]
    assert page.evaluate("navigator.clipboard.readText()") == " ".join(map(str, tiles))
    page.get_by_text("Several versions").click()
    page.get_by_label("Variants", exact=True).fill("3")
    click(page, "Next")
    expect(page.get_by_text("Variant 2 of 3")).to_be_visible()
    assert "Variant 3" in text_of(download(page, "Handout"))
    with zipfile.ZipFile(download(page, "Picture SVG")) as archive:
        assert len({archive.read(name) for name in archive.namelist()}) == 3


@pytest.mark.thorough
def test_make_it_starts_a_project_whose_tiles_stay(visit):
    page = visit("Start a puzzle")
    page.get_by_label("Title").fill("Mine")
    page.goto(page.url.split("#")[0] + "#words")
    page.get_by_label("Your own words").fill("cook")
    click(page, "Find words")
    click(page, "Make it: COOK as 6 8 8 19")
    expect(page.get_by_label("Title")).to_have_value("")
    page.get_by_label("Message", exact=True).fill("cOOk")
    page.get_by_label("Language").select_option("de")
    page.get_by_role("radio", name="Playful").check()
    puzzle = load(download(page, "Saved puzzle"))
    assert (puzzle.message, puzzle.locale, clue_of(puzzle)["parts"][0]["tiles"]) == ("cOOk", "de", [6, 8, 8, 19])
    page.go_back()
    expect(page.get_by_role("button", name="Make it: COOK as 6 8 8 19")).to_be_visible()
    page.get_by_role("link", name="Projects").click()
    expect(page.locator(".projects a")).to_have_count(2)


def test_solving(visit):
    page = visit(path="/#solve")
    page.get_by_label("Atomic numbers").fill("19 119")
    page.get_by_label("Substitutions").fill("K=J")
    page.keyboard.press("Enter")
    expect(page.locator("#numbers-error")).to_contain_text("119")
    page.get_by_label("Atomic numbers").fill("19 95")
    click(page, "Solve the numbers")
    expect(page.locator("#answer")).to_have_text("JAM")
    choose_file(page, "Choose a file to solve", "a.json", make("glyph", FROG).to_json().encode())
    expect(page.locator("#answer")).to_have_text(FROG)


@pytest.mark.parametrize(("browsers", "language", "paper"), [("es-MX", "es", "Letter"), ("ja-JP", "en", "A4")])
@pytest.mark.thorough
def test_the_language_and_paper_are_the_browsers_and_every_option_has_a_field(visit, browsers, language, paper):
    page = visit("Start a puzzle", locale=browsers)
    expect(page.get_by_label("Language", exact=True)).to_have_value(language)
    expect(page.get_by_role("radio", name=paper, exact=True)).to_be_checked()
    names = page.locator("[data-error]").evaluate_all("all => all.map(each => each.dataset.error.split('.').at(-1))")
    options = {name: spec for kind in BUILT_IN for name, spec in kind_named(kind).all_options.items()}
    assert {name for name, spec in options.items() if spec.saved} <= set(names) and "font" not in names


@pytest.mark.parametrize("kind", BUILT_IN)
@pytest.mark.sweep(4)
def test_the_defaults_draw_no_warning(kind):
    for want in ("handout.pdf", "puzzle.jpg", "play.html"):
        reply = posted("puzzle/download", puzzle_job("Look up", kind, want, paper="letter", locale="de", shape="slab"))
        assert reply.is_success and "Cluesmith-Warnings" not in reply.headers


@pytest.mark.parametrize("example", examples(), ids=lambda example: example["draft"]["name"])
def test_the_examples_draw_no_warning(example):
    reply = posted(f"{example['sort']}/preview", {"draft": example["draft"], "secret": "0" * 64})
    assert json.loads(reply.text)["remarks"] == []


def test_one_list_from_a_file_serves_every_word_puzzle(visit):
    page, path = visit("Start a puzzle"), ROOT / "examples/earth.csv"
    page.get_by_role("radio", name="Word search").check()
    choose_file(page, "From a file…", "earth.csv", path.read_bytes())
    for label, kind in (("Word search", "wordsearch"), ("Crossword", "crisscross")):
        page.get_by_role("radio", name=label).check()
        expect(page.locator("#result .proof")).to_contain_text("12 words")
        assert load(download(page, "Saved puzzle")) == make(kind, word_list=path)


def test_name_tags(visit):
    page = visit(path="/#tags")
    choose_file(page, "From a file…", "class.csv", b"Surname,First name\nSmith,Alice\nJones,Bruno\n")
    expect(page.get_by_label("Names")).to_have_value("Alice\nBruno")
    page.reload()
    expect(page.get_by_alt_text("The first page of tags")).to_be_visible()
    assert download(page, "Tags (PDF)").read_bytes() == make_tags(["Alice", "Bruno"])
    page.get_by_label("Names").fill("R2D2")
    expect(page.locator("#names-error")).to_contain_text("Latin letters")
