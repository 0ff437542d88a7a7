"""Puzzles of words, played on their pages."""

import pytest
from playwright.sync_api import expect

from cluesmith import make
from cluesmith.api.face import record_of
from cluesmith.kinds.wordsearch.clue import found_words
from tests.support import ROOT, clue_of
from tests.support.pages import drag, expect_solved

EARTH = ROOT / "examples/earth.csv"


def check(page):
    page.get_by_role("button", name="Check", exact=True).click()
    return page.locator("#verdict")


def test_a_crossword_without_a_message(open_page):
    puzzle = make("crisscross", word_list=EARTH)
    page = open_page(puzzle)
    expect(check(page)).to_have_text("Not yet. Keep going.")
    for word, _typed, prompt in clue_of(puzzle)["words"]:
        assert word not in page.locator("#puzzle").inner_html() + page.locator("#data").inner_html()
        page.locator(".prompts li", has_text=prompt).click()
        expect(page.locator(".in-hand")).to_contain_text(prompt)
        page.keyboard.type(word.lower())
    page.keyboard.type("x")
    expect(check(page)).to_have_text("Not yet. The words in red have a mistake.")
    expect(page.locator("li.wrong", has_text=prompt)).to_be_visible()
    page.locator(".prompts li", has_text=prompt).click()
    page.keyboard.type(word)
    expect(check(page)).to_contain_text("Correct!")
    page.reload()
    expect(page.locator("#verdict")).to_contain_text("Correct!")


@pytest.mark.parametrize("message", ["Nice and quiet", ""])
def test_a_scramble_copies_its_rings(open_page, message):
    puzzle = make("scramble", message, word_list=EARTH, use_prompts=False)
    page = open_page(puzzle)
    page.locator(".slot").first.click()
    for _shuffled, (word, *_rest), given in clue_of(puzzle)["jumbles"]:
        page.keyboard.type("".join(each for at, each in enumerate(word) if at not in given) + "\n")
    expect(check(page)).to_contain_text(f"Correct! You have solved it.{message.upper()}")


def test_a_cryptogram_fills_every_like_letter(open_page):
    puzzle = make("cryptogram", "The early bird catches the worm", difficulty="hard")
    page, clue = open_page(puzzle), clue_of(puzzle)
    for coded, plain in zip(clue["coded"], clue["plain"], strict=True):
        if (boxes := page.get_by_label(f"Letter for {coded}", exact=True)).count():
            boxes.first.focus()
            page.keyboard.type(plain)
            assert boxes.evaluate_all("all => all.map(each => each.value)") == [plain] * puzzle.answer.count(plain)
    check(page)
    expect_solved(page, puzzle.answer)


def test_a_word_counts_only_in_its_own_place(open_page):
    puzzle = make("wordsearch", words="accident, accidentally, stop, pots", directions="all")
    page, places = open_page(puzzle), found_words(record_of(puzzle).clue)
    drag(page, [places["ACCIDENTALLY"][0], places["ACCIDENTALLY"][7]])
    expect(page.locator("#puzzle [role=status]")).to_contain_text("a place of its own")
    for cells in places.values():
        expect(check(page)).to_have_text("Not yet. Keep going.")
        page.locator(".board").scroll_into_view_if_needed()
        drag(page, [cells[-1], cells[0]])
    expect(check(page)).to_contain_text("Correct!")


@pytest.mark.parametrize(("locale", "word"), [("fr", "sœurs"), ("de", "Größe"), ("es", "pingüiño")])
def test_a_word_is_typed_as_its_language_writes_it(open_page, locale, word):
    puzzle = make("scramble", words={word: "A hint"}, locale=locale)
    page = open_page(puzzle)
    page.locator(".slot").first.click()
    page.keyboard.type(word)
    written = "".join(slot.input_value() for slot in page.locator(".slot").all())
    assert written == {"fr": "SOEURS", "de": "GROESSE", "es": "PINGUIÑO"}[locale]


def test_a_lock_of_elements_asks_for_digits(open_page):
    page = open_page(make("elements", "0472", lock=True, tiles="symbol"))
    expect(page.get_by_text("write only the last digit")).to_be_visible()
