import hashlib
import random
import re

import pytest

from benchmarks.sat import play
from cluesmith import make
from cluesmith.core.guesses import offered
from tests.guesses import GUESSES
from tests.support import FROG, HIDING_KINDS, clue_of, rules_of, squeezed


@pytest.fixture
def open_page(browser, tmp_path):
    context = browser.new_context(viewport={"width": 390, "height": 800}, offline=True)
    faults = []

    def opened(puzzle, **options):
        path = tmp_path / f"{len(context.pages)}.html"
        puzzle.save(path, **options)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
        page.add_init_script("delete Crypto.prototype.subtle")
        page.goto(path.as_uri())
        return page

    yield opened
    context.close()
    assert not faults


def is_accepted(page, guess):
    page.get_by_label("Your answer").fill(guess)
    page.get_by_role("button", name="Check").click()
    return "Correct" in page.inner_text("#verdict")


@pytest.mark.parametrize("kind", HIDING_KINDS)
@pytest.mark.parametrize("assist", ["full", "sample", "none"])
def test_the_answer_is_not_in_the_source(kind, assist):
    source = make(kind, "Marzipan lighthouse").render("html", assist=assist).decode()
    assert "LIGHTHOUSE" not in squeezed(source)
    assert hashlib.sha256(b"marzipanlighthouse").hexdigest() not in source
    assert not re.search(r"""(src|href)=["'](?!data:|#)""", source)
    assert ("How to solve it" in source, "This one reads" in source) == (assist == "full", assist == "sample")


def test_solving_tiles_and_keeping_progress(open_page):
    puzzle = make("elements", "R&D jam 42", digits="show")
    (part,) = clue_of(puzzle)["parts"]
    page = open_page(puzzle)
    page.get_by_label("Look up").fill("95")
    assert page.locator("#lookup li:visible").all_text_contents() == ["95 Am Americium "]
    numbers = [tile for tile in part["tiles"] if isinstance(tile, int)]
    for box, tile in zip(page.get_by_label("Letters for").all(), numbers, strict=True):
        box.fill(play([tile], rules_of(part)))
    for count in (1, 2):
        page.get_by_role("button", name=f"Open hint {count}").click()
        assert page.locator(".hint:visible").count() == count
    page.reload()
    assert page.locator(".hint:visible").count() == 2
    page.get_by_role("button", name="Use my letters").click()
    page.reload()
    assert "Correct" in page.inner_text("#verdict")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_typing_into_a_glyph_with_the_keyboard(open_page):
    page = open_page(make("glyph", FROG), theme="stone")
    page.get_by_label("Row 3, column 3").click()
    for key in ("F", "ArrowRight", "i", "ArrowDown", "n"):
        page.keyboard.press(key)
    page.reload()
    assert [page.get_by_label(f"Row {r}, column {c}").input_value() for r, c in ((3, 3), (3, 4), (4, 4))] == list("Fin")


@pytest.mark.parametrize(("kind", "message", "options", "right", "wrong"), GUESSES, ids=range(len(GUESSES)))
def test_guesses(open_page, kind, message, options, right, wrong):
    puzzle = make(kind, message, **options)
    page, right = open_page(puzzle, assist="none"), [*right, message, puzzle.answer]
    assert is_accepted(page, right[0]) and not is_accepted(page, wrong[0])
    assert page.evaluate("guesses => guesses.filter(isRight)", [*right, *wrong, "", " "]) == right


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
    found = open_page(make("glyph", "Hi")).evaluate("all => all.map(each => offeredForms(each, lock.rules))", guesses)
    assert [set(forms) for forms in found] == [offered(guess) for guess in guesses]


def test_users_text_stays_text(open_page):
    text = "</title></script><img src=x onerror=alert(1)> {{ 1+1 }} &amp;"
    page = open_page(make("elements", FROG), title=text, flavor=text, caption=text, hint=text)
    assert page.title() == text and page.text_content("main").count(text) == 4
    assert page.locator("img").count() == 0


def test_gathering_the_letters_of_a_code(open_page):
    page = open_page(make("morse", "R&D lighthouse"))
    page.get_by_label("Letter for").first.click()
    page.keyboard.type("rdlighthouse")
    page.get_by_role("button", name="Use my letters").click()
    assert page.input_value("#guess") == "R&D LIGHTHOUSE" and "Correct" in page.inner_text("#verdict")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_marking_a_grid_and_keeping_the_marks(open_page):
    page = open_page(make("wordsearch", "Look up", words="dragon, castle"))
    page.get_by_label("row 1, column 2").check()
    page.get_by_label("DRAGON").check()
    page.reload()
    assert page.locator(":checked").count() == 2 and page.get_by_label("row 1, column 2").is_checked()
    assert is_accepted(page, "look up")


def test_typing_a_codes_letters_with_their_spaces(open_page):
    page = open_page(make("caesar", "Ask the owl"))
    page.locator(".slot").first.click()
    page.keyboard.type("ask the owl")
    page.get_by_role("button", name="Use my letters").click()
    assert "Correct" in page.inner_text("#verdict")
