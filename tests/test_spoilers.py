"""Nothing that players see beside a puzzle gives an answer away unnoticed."""

import re

import pytest

from cluesmith import PuzzleError, Site, make, make_hunt, make_worksheet
from tests.support import text_of

ANIMALS = ["cat", "dog", "pig", "owl", "fox", "bee"]


@pytest.mark.parametrize(
    ("kind", "answers"),
    [
        ("wordsearch", [*ANIMALS, "ant", "yes"]),
        ("maze", ["yet", "heat", "wand", "cart"]),
        ("elements", ["half", "bacon"]),
        ("book", ["cats", "owls", "sun"]),
        ("pigpen", ["ice", "owl", "dig"]),
    ],
)
def test_our_examples_and_word_lists_show_no_answer(kind, answers):
    text = text_of(make_worksheet(answers, kind=kind).render("pdf")).upper()
    assert [word for word in answers if re.search(rf"\b{' ?'.join(word.upper())}\b", text)] == []


def test_a_word_search_still_has_an_example():
    assert "It spells YES" in text_of(make_worksheet(ANIMALS, kind="wordsearch").render("pdf", large_print=True))


def test_a_step_loses_its_picture_only_to_an_answer():
    assert "HALF" in text_of(make("elements", "Bacon").render("pdf"))
    assert "HALF" not in text_of(make("elements", "Half").render("pdf"))


@pytest.mark.parametrize("option", ["title", "flavor", "footer"])
def test_a_worksheets_own_words(option):
    with pytest.warns(UserWarning, match='holds the answer "Bacon"'):
        make_worksheet(["Spoon", "Bacon"], **{option: "Bacon for all"}).render("pdf")


@pytest.mark.parametrize(
    "row", [{"message": "Spoon", "prompt": "Not for bacon"}, {"message": "I smell bacon", "kind": "plain"}]
)
def test_another_rows_words(row):
    with pytest.warns(UserWarning, match="Row 1 .*holds the answer of row 2"):
        make_worksheet([row, "Bacon"])


@pytest.mark.parametrize(("hint", "warning"), [("Climb the rope", "A hint for .Gym."), ("Then on stage", "also holds")])
def test_hints_count_once_players_can_open_them(hint, warning):
    hunt = make_hunt([Site("Gym", "Climb the rope", hint=hint), Site("Hall", "On stage")], teams=1)
    hunt.render()
    with pytest.warns(UserWarning, match=warning):
        hunt.render(url="https://example.org/")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["I have hands", "--title", "The clock", "-o", "a.pdf"], "title holds the answer"),
        (["I am a clock", "-o", "a.pdf"], "holds its own solution"),
    ],
)
def test_a_riddles_solution_counts_for_every_output(run, flags, said):
    assert said in run("plain", *flags, "--solution", "clock", "--key", "key.pdf").stderr


def test_a_packets_answer_in_what_a_puzzle_prints_or_spells():
    asking = {"question": "What colour is the door?", "answer": "purple"}
    text = {"kind": "book", "text": "The purple door was hidden by ivy in winter"}
    with pytest.raises(PuzzleError, match='"purple" is in its own text'):
        make_hunt([Site("Mill", "By the weir", **asking, **text)], teams=1)
    other = Site("Well", "By the purple gate", question="How deep?", answer="nine")
    with pytest.warns(match='"Well" holds "purple", which answers the question at "Mill"'):
        make_hunt([Site("Mill", "By the weir", **asking), other], teams=1).render()
