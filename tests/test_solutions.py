"""A solution is for the key and the staff, is accepted from players, and is shown to none of them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cluesmith import PuzzleError, Site, load, load_hunt, make, make_hunt, make_worksheet
from tests.support import ROOT, text_of
from tests.support.pages import expect_solved, guess, hosting
from tests.support.workshop import posted, puzzle_job, table_job

RIDDLE = "We come in pairs and love a puddle."
ANSWERS = "wellies; galoshes"
URL = "https://example.org/"


def sheet(solution=ANSWERS):
    return f"site,message,kind,solution\nPorch,{RIDDLE},plain,{solution}\nShed,Spade,morse,shovel".encode()


def tells(text):
    return [word for word in ("wellies", "galoshes", "shovel") if word in text.lower()]


@pytest.mark.parametrize("given", [ANSWERS, " wellies ;;galoshes; ", "wellies\r\ngaloshes", ["wellies", "galoshes"]])
def test_each_answer_counts_and_the_riddle_does_not(given):
    puzzle = load(make("plain", RIDDLE, solution=given).to_json())
    assert puzzle.solutions == ("wellies", "galoshes")
    assert [puzzle.check(each) for each in ("WELLIES!", "Galoshes", "shoes", RIDDLE, "")] == [True] * 2 + [False] * 3


def test_another_kind_keeps_its_answer_and_gains_others():
    puzzle = make("morse", "Spade", solution=42)
    assert puzzle.solutions == ("SPADE", "42")
    assert puzzle.check("spade") and puzzle.check("forty-two") and not puzzle.check("fork")
    assert "SPADE Also accepted: 42" in text_of(puzzle.render("pdf", sheet="key"))


@pytest.mark.parametrize("given", [";".join("abcdefghijklmnopqrstu"), "x" * 301])
def test_limits(given):
    with pytest.raises(PuzzleError, match="at most") as caught:
        make("plain", RIDDLE, solution=given)
    assert caught.value.field == "solution"


def test_only_the_key_shows_it(run):
    files = ["-o", "a.pdf", "-o", "a.svg", "-o", "a.html", "--hints", "hints.pdf", "--key", "key.pdf"]
    assert "Answer: wellies" in run("plain", RIDDLE, "--solution", ANSWERS, *files).stdout
    key = text_of("key.pdf")
    assert "wellies Also accepted: galoshes" in key and "Verified" not in key
    assert not tells(text_of("a.pdf") + text_of("hints.pdf") + Path("a.svg").read_text() + Path("a.html").read_text())


def test_the_author_hears_where_it_is_given_away():
    assert make("plain", "Wellies, perhaps?", solution=ANSWERS).notices == [
        'The riddle holds its own solution, "wellies".'
    ]
    with pytest.warns(UserWarning, match="Your title holds the answer"):
        make("plain", RIDDLE, solution=ANSWERS, title="Two Galoshes").render("pdf")


def test_the_page_takes_it(open_page):
    page = open_page(make("plain", RIDDLE, solution=ANSWERS))
    guess(page, "shoes")
    expect(page.locator("#verdict")).to_contain_text("Not yet")
    guess(page, "Galoshes")
    expect_solved(page, "wellies")


@pytest.mark.thorough
def test_in_a_hunt(tmp_path, phone):
    hunt = make_hunt(sheet(), teams=2, url=URL)
    hunt.save(tmp_path)
    staff = text_of(tmp_path / "staff.pdf")
    assert "Solution: wellies Also accepted: galoshes" in staff and "SPADE Also accepted: shovel" in staff
    assert not tells(text_of(tmp_path / "cards.pdf") + text_of(tmp_path / "players.pdf"))
    again = make_hunt(tmp_path / "hunt.xlsx", teams=1)
    assert again.teams[0].cards[0].puzzle.solutions == ("wellies", "galoshes")
    with hosting(tmp_path) as (address, _sent):
        tries = [(hunt.teams[0].cards[0], "galoshes"), (hunt.teams[1].cards[0], "the porch")]
        for card, typed in [*tries, (hunt.teams[0].cards[1], "shovel")]:
            phone.goto("about:blank")
            phone.goto(f"{address}#{card.key}")
            guess(phone, typed)
            expect(phone.locator("#verdict .site")).to_contain_text(card.leads_to)


def test_a_new_solution_reprints_nothing():
    printed = load_hunt(make_hunt(sheet(), teams=2).to_json())
    amended = make_hunt(sheet("boots"), amend=printed)
    assert not amended.changes
    assert [team.cards[0].puzzle.solutions for team in amended.teams] == [("boots",)] * 2


def test_a_card_that_tells_a_later_riddles_solution_is_warned_of():
    sites = [Site("Shed", "Spade", flavor="Bring wellies."), Site("Porch", RIDDLE, kind="plain", solution=ANSWERS)]
    with pytest.warns(UserWarning, match='also holds the answer for "Porch"'):
        make_hunt(sites, teams=1).render()


@pytest.mark.parametrize("header", ["riddle,solution", "Question,Answer", "message,Solutions", "clue,solution"])
def test_a_worksheet_of_riddles_prints_no_answer(header):
    worksheet = make_worksheet(f"{header}\n{RIDDLE},{ANSWERS}".encode(), kind="plain")
    pages = text_of(worksheet.render("pdf"))
    assert RIDDLE in pages and not tells(pages)
    assert "wellies Also accepted: galoshes" in text_of(worksheet.render("pdf", sheet="key"))


def test_in_a_code_the_solution_column_is_still_the_message():
    worksheet = json.loads(make_worksheet(f"riddle,solution\n{RIDDLE},boots".encode(), kind="morse").to_json())
    (question,) = worksheet["versions"][0]["questions"]
    assert (question["prompt"], question["puzzle"]["answer"]) == (RIDDLE, "BOOTS")


def test_the_workshop_has_it():
    reply = posted("puzzle/preview", puzzle_job(RIDDLE, "plain", solution=ANSWERS)).json()
    assert (reply["answer"], reply["others"][0]) == ("wellies", "galoshes")
    job = table_job("message,prompt,kind\nWellies,We love a puddle.,plain", "worksheet.pdf")
    job["draft"]["columns"][0]["header"] = "Answer"
    printed = text_of(posted("worksheet/download", job).content)
    assert "We love a puddle." in printed and "Wellies" not in printed


@pytest.mark.parametrize("name", ["birthday", "museum"])
def test_the_examples_riddles_have_theirs(name):
    (team,) = make_hunt(ROOT / "examples" / f"{name}.csv", teams=1).teams
    (riddle,) = (card.puzzle for card in team.cards if card.puzzle.kind == "plain")
    assert len(riddle.solutions) > 1
