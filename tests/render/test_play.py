import hashlib
import json
import random
import re
from itertools import cycle, pairwise

import pytest
from playwright.sync_api import expect

from cluesmith import make
from cluesmith.api.face import record_of
from cluesmith.drawing.designs import DESIGNS
from cluesmith.kinds import BUILT_IN
from cluesmith.kinds.elements.table import symbol
from cluesmith.kinds.glyph.clue import follow
from cluesmith.kinds.maze.clue import way_through
from cluesmith.kinds.wordsearch.clue import found_words
from cluesmith.locale import using_language
from cluesmith.model.guesses import offered
from cluesmith.render.page.content import content_of
from tests.support import FROG, HIDING_KINDS, accessibility_faults, clue_of, rules_of, squeezed
from tests.support.guesses import GUESSES
from tests.support.pages import drag, expect_solved, guess, middle_of
from tests.support.sat import play

REWARD_FOR, OFFERED_FORMS = "modules['scripts/lock.js'].rewardFor", "modules['scripts/guesses.js'].offeredForms"
LOCK = "JSON.parse(document.getElementById('data').textContent).lock"


def gather(page):
    page.get_by_role("button", name="Use my letters").click()


@pytest.mark.parametrize("kind", HIDING_KINDS)
@pytest.mark.parametrize("assist", ["full", "sample", "none"])
def test_the_answer_is_not_in_the_source(kind, assist):
    source = make(kind, "Marzipan lighthouse").render("html", assist=assist).decode()
    assert "LIGHTHOUSE" not in squeezed(source)
    assert hashlib.sha256(b"marzipanlighthouse").hexdigest() not in source
    assert not re.search(r"""(src|href)=["'](?!data:|#)""", source)
    assert ('<section id="method">' in source, "This one reads" in source) == (assist == "full", assist == "sample")


@pytest.mark.parametrize(("kind", "design"), list(zip(BUILT_IN, cycle(DESIGNS))))
@pytest.mark.sweep(4)
def test_every_page_fits_a_phone_and_passes_axe(open_page, kind, design):
    page = open_page(make(kind, FROG), design=design, hint="One\nTwo")
    for target in page.locator(".slot, .board button").all()[:1]:
        target.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert accessibility_faults(page) == []
    sizes = "all => all.map(each => each.getBoundingClientRect()).filter(box => box.height && box.height < 44).length"
    assert page.locator("#dock button:not(li *), .sign").evaluate_all(sizes) == 0


@pytest.mark.thorough
def test_solving_tiles_by_the_look_up(open_page):
    puzzle = make("elements", "R&D jam 42", digits="show")
    (part,) = clue_of(puzzle)["parts"]
    page, numbers = open_page(puzzle), [tile for tile in part["tiles"] if isinstance(tile, int)]
    page.get_by_label("Symbol for").first.click()
    search, found, top = page.get_by_label("Look up"), page.locator("#dock .entries"), set()
    for typed, text in (("aluminum", "Al Aluminium"), ("cesium", "Cs Caesium"), ("zz", "Nothing matches.")):
        search.fill(typed)
        expect(found).to_contain_text(text)
        top.add(search.bounding_box()["y"])
    assert len(top) == 1
    for tile in numbers:
        page.keyboard.press("Control+A")
        page.keyboard.type(f"{abs(tile)}\n")
    assert [box.input_value() for box in page.get_by_label("Symbol for").all()] == list(map(symbol, numbers))
    for box, tile in zip(page.get_by_label("Letters for").all(), numbers, strict=True):
        box.fill(play([tile], rules_of(part)))
    gather(page)
    expect_solved(page, "R&D JAM 42")
    page.reload()
    expect(page.locator("#verdict .answer")).to_have_text("R&D JAM 42")


def test_typing_moves_on_and_replaces(open_page):
    page = open_page(make("elements", "Bacon"))
    boxes = page.get_by_label("Symbol for")
    for keys in ("XxYyZz", "B AcO "):
        boxes.first.click()
        page.keyboard.type(keys)
    assert [box.input_value() for box in boxes.all()][:3] == ["B", "Ac", "O"]


@pytest.mark.parametrize("kind", ["morse", "pigpen", "braille", "semaphore", "a1z26"])
@pytest.mark.sweep(3)
@pytest.mark.thorough
def test_solving_a_code_by_taps(open_page, kind):
    page = open_page(make(kind, "R&D owl"))
    page.locator(".slot").first.click()
    while label := page.evaluate("document.activeElement.matches('.slot') && document.activeElement.ariaLabel"):
        page.locator("#dock .entries").get_by_label(label.removeprefix("Letter for "), exact=True).click()
    gather(page)
    expect_solved(page, "R&D OWL")


def test_a_book_cipher_by_taps(open_page):
    puzzle = make("book", "Owl")
    page = open_page(puzzle)
    page.locator(".slot").first.click()
    for line, word, letter in clue_of(puzzle)["words"][0]:
        page.locator("#dock li").nth(line - 1).get_by_role("button").nth(word - 1).click()
        page.locator(".spelled button").nth(letter - 1).click()
    gather(page)
    expect_solved(page, "OWL")


def test_turning_the_wheel(open_page):
    page = open_page(make("caesar", "Ask the owl", shift=7))
    wheel = page.get_by_role("slider")
    wheel.scroll_into_view_if_needed()
    box = wheel.bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.83, box["y"] + box["height"] * 0.46)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.15, steps=4)
    page.mouse.up()
    wheel.press("ArrowRight")
    expect(wheel).to_have_attribute("aria-valuetext", "A = H")
    page.locator(".slot").first.click()
    page.get_by_role("button", name="H→").click()
    page.keyboard.type("sk the owl")
    gather(page)
    expect_solved(page, "ASK THE OWL")


@pytest.mark.thorough
def test_a_glyphs_book_keeping(open_page):
    puzzle = make("glyph", "UP THE TALL TREE", level="logic")
    page, cells = open_page(puzzle), follow(record_of(puzzle).clue).cells
    cell = [page.get_by_label(f"Row {y + 1}, column {x + 1}", exact=True) for x, y in cells]
    cell[0].press("Enter")
    assert page.locator("[data-bit]").all_text_contents() == ["?"] * 8
    page.keyboard.type("0101?010")
    assert page.locator("#dock .entries b").all_text_contents() == ["R", "Z"]
    page.get_by_label("Bit 5,").click()
    assert page.locator("#dock .entries b").all_text_contents() == ["R"]
    for each, letter in zip(cell, puzzle.answer, strict=True):
        each.press("Space" if letter == " " else letter)
        page.get_by_label("Give it the number").click()
    page.reload()
    assert cell[11].text_content() == "12␣"
    gather(page)
    expect_solved(page, puzzle.answer)


def test_a_wide_picture_fits_and_zooms(open_page):
    page = open_page(make("glyph", FROG * 5))
    picture = page.locator("#puzzle .main")
    assert picture.bounding_box()["width"] < 360
    page.locator("#puzzle").get_by_label("Zoom in").click()
    assert picture.bounding_box()["width"] > 480 and page.evaluate("document.documentElement.scrollWidth") == 360


def test_striking_words(open_page):
    puzzle = make("wordsearch", "Look up", words="dragon, castle, moat")
    page, (dragged, tapped, keyed) = open_page(puzzle), found_words(record_of(puzzle).clue).values()
    drag(page, [dragged[0], dragged[1]])
    expect(page.get_by_text("That is not on the list.")).to_be_visible()
    drag(page, [dragged[-1], dragged[0]])
    for cell in (tapped[0], tapped[-1]):
        page.mouse.click(*middle_of(page, cell))
    page.reload()
    for x, y in (keyed[0], keyed[-1]):
        page.get_by_label(re.compile(f"row {y + 1}, column {x + 1}$")).press("Enter")
    expect(page.locator(".checklist .done")).to_have_count(3)
    gather(page)
    expect_solved(page, "LOOK UP")


def test_tracing_a_maze(open_page):
    puzzle = make("maze", "Behind the shed")
    page, way = open_page(puzzle), way_through(record_of(puzzle).clue)
    drag(page, [*way[:6], way[4]])
    expect(page.locator("#so-far")).to_have_text("BEHIN_")
    page.locator(".board [tabindex='0']").focus()
    keys = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}
    for (a, b), (x, y) in pairwise(way[4:]):
        for walled in (
            step for step in keys if (a + step[0], b + step[1]) not in record_of(puzzle).clue.beyond((a, b))
        ):
            page.keyboard.press(keys[walled])
        page.keyboard.press(keys[x - a, y - b])
    gather(page)
    expect_solved(page, "BEHIND THE SHED")


def test_no_work_is_lost_between_tabs_or_with_other_assistance(open_page):
    puzzle = make("elements", FROG)
    older, newer = open_page(puzzle), open_page(puzzle, assist="none")
    newer.get_by_label("Symbol for").nth(3).fill("Th")
    older.get_by_label("Symbol for").nth(0).fill("F")
    for page in (older, newer):
        page.reload()
        assert [box.input_value() for box in page.get_by_label("Symbol for").all()[:4]] == ["F", "", "", "Th"]
    older.get_by_label("Your answer").fill(FROG)
    gather(older)
    expect(older.locator("#verdict")).to_contain_text("still missing")
    expect(older.get_by_label("Your answer")).to_have_value(FROG)


def test_tools_that_teach_wait_for_the_hints_that_do(open_page):
    page = open_page(make("glyph", "Owls"), assist="none", hint="One\nTwo")
    page.get_by_label("Row 1, column 1").click()
    expect(page.get_by_label("Bit 1,")).to_be_hidden()
    while page.locator("#more").is_visible():
        page.locator("#more").click()
    assert "One\nTwo" in page.inner_text("main")
    page.get_by_label("Row 1, column 1").click()
    expect(page.get_by_label("Bit 1,")).to_be_visible()


def test_a_guess_is_checked_without_web_crypto(open_page):
    page = open_page(make("morse", "Up here"))
    page.evaluate("delete Crypto.prototype.subtle")
    guess(page, "uphere")
    expect_solved(page, "uphere")


def test_guesses(open_page, monkeypatch):
    monkeypatch.setattr("cluesmith.render.page.lock.ROUNDS", 2)
    page = open_page(make("glyph", "Hi"))
    guess(page, "Ho")
    expect(page.locator("#verdict")).to_contain_text("Not yet")
    for kind, message, options, right, wrong in GUESSES:
        puzzle = make(kind, message, **options)
        right, wrong = [*right, message, puzzle.answer], [*wrong, "", " "]
        with using_language(puzzle.locale):
            lock = json.dumps(content_of(record_of(puzzle), DESIGNS["modern"]).data["lock"])
        script = f"([all, lock]) => Promise.all(all.map(each => {REWARD_FOR}(each, JSON.parse(lock))))"
        assert page.evaluate(script, [right + wrong, lock]) == [{"answer": puzzle.answer}] * len(right) + [None] * len(
            wrong
        )


def test_the_script_boils_any_guess_down_as_the_library_does(open_page):
    pieces = [
        *"a1 20 -.,:/&<½²º°é北→❤ßİ’…",
        "\ufe0f",
        "one",
        "twenty ",
        "hundred ",
        "thousand ",
        "and ",
        "first",
        "minus ",
    ]
    chance = random.Random(0)
    guesses = ["".join(chance.choices(pieces, k=chance.randint(1, 9))) for _ in range(3000)]
    found = open_page(make("glyph", "Hi")).evaluate(
        f"all => {{ const {{rules}} = {LOCK}; return all.map(each => {OFFERED_FORMS}(each, rules)); }}",
        guesses,
    )
    assert [set(forms) for forms in found] == [offered(guess) for guess in guesses]


def test_users_text_stays_text(open_page):
    text = "</title></script><img src=x onerror=alert(1)> {{ 1+1 }} &amp;"
    page = open_page(make("elements", FROG), title=text, flavor=text, caption=text, hint=text)
    assert page.title() == text and page.text_content("main").count(text) == 4
    assert page.locator("img").count() == 0


def test_a_swipe_scrolls_a_maze_and_undo_brings_back_the_way(phone):
    puzzle = make("maze", "Behind the garden shed")
    way, touch = way_through(record_of(puzzle).clue), phone.context.new_cdp_session(phone)
    phone.set_viewport_size({"width": 360, "height": 520})
    phone.set_content(puzzle.render("html").decode())

    def swipe(points):
        for sort, (x, y) in [("touchStart", points[0]), *(("touchMove", each) for each in points[1:])]:
            touch.send("Input.dispatchTouchEvent", {"type": sort, "touchPoints": [{"x": x, "y": y}]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe([middle_of(phone, cell) for cell in way[:7]])
    expect(phone.locator("#so-far")).to_have_text("BEHINDT_")
    x, y = middle_of(phone, way[1])
    swipe([(x, y - far) for far in range(0, 90, 15)])
    assert phone.evaluate("scrollY") > 0
    expect(phone.locator("#so-far")).to_have_text("BEHINDT_")
    phone.get_by_label(re.compile(f"row {way[2][1] + 1}, column {way[2][0] + 1}$")).tap()
    expect(phone.locator("#so-far")).to_have_text("BEH_")
    phone.get_by_role("button", name="Undo").tap()
    expect(phone.locator("#so-far")).to_have_text("BEHINDT_")


def test_the_glyphs_panel_hides_nothing_on_a_narrow_phone(open_page):
    page = open_page(make("glyph", "Behind the altar"))
    page.set_viewport_size({"width": 320, "height": 568})
    page.get_by_label("Row 2, column 2").click()
    expect(page.locator(".more")).to_have_text("↓ 87 more")
    page.get_by_label("Bit 1,").focus()
    page.keyboard.type("01100")
    page.get_by_label("Notes").fill("a, b or c")
    expect(page.get_by_label("Row 2, column 2")).to_have_text("a, …01100")
    expect(page.locator(".more")).to_be_empty()
    for candidate in page.locator(".entries button").all():
        expect(candidate).to_be_in_viewport(ratio=0.99)
    assert page.locator(".entries button").count() == 8
    assert page.locator("#dock").evaluate("(dock) => dock.scrollWidth <= dock.clientWidth")
    page.get_by_role("button", name="Right", exact=True).click()
    expect(page.get_by_label("Bit 8,")).to_have_attribute("data-across", "1")
    expect(page.get_by_label("Bit 7,")).to_have_attribute("data-across", "0")


def test_a_hints_picture_zooms_and_a_book_shows_every_letter_of_a_word(open_page):
    page = open_page(make("glyph", FROG))
    while not page.locator(".hint .figure:visible").count():
        page.locator("#more").click()
    width = page.locator(".hint .figure .drawing").first.bounding_box()["width"]
    page.locator(".hint").get_by_label("Zoom in").first.click()
    assert page.locator(".hint .figure .drawing").first.bounding_box()["width"] > 1.4 * width
    page = open_page(make("book", "Tin", text="Extraordinarily thin"))
    page.locator(".slot").first.click()
    page.locator("#dock").get_by_role("button", name="Extraordinarily").click()
    expect(page.locator(".spelled button").nth(14)).to_be_in_viewport(ratio=0.99)


@pytest.mark.thorough
def test_pages_with_one_clue_and_two_titles_keep_their_own_work(open_page):
    puzzle = make("morse", "Go north")
    guess(first := open_page(puzzle, title="Monday"), "Go north")
    expect_solved(first, "GO NORTH")
    expect(open_page(puzzle, title="Tuesday").locator("#guess")).to_be_empty()
    expect(open_page(puzzle, title="Monday").locator("#verdict")).to_contain_text("GO NORTH")


@pytest.mark.parametrize("kind", ["glyph", "caesar", "maze"])
def test_without_scripts_the_puzzle_still_shows(browser, kind):
    with browser.new_context(java_script_enabled=False, viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.set_content(make(kind, "Go north").render("html").decode())
        expect(page.locator("#puzzle svg").first).to_be_visible()
        expect(page.get_by_text("you can only read the puzzle")).to_be_visible()
        expect(page.locator("button:visible")).to_have_count(0)
