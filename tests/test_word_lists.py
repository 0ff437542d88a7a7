"""Vocabulary lists as teachers keep them."""

import pytest

from cluesmith import PuzzleError, make_worksheet

PAIRS = [("swims in rivers", "OTTER"), ("wades on long legs", "HERON")]


def read(text, **options):
    questions = make_worksheet(text.encode(), kind="a1z26", **options).versions[0].questions
    return [(each.prompt, each.puzzle.answer) for each in questions]


@pytest.mark.parametrize("between", ["\t", ",", ";"])
@pytest.mark.parametrize("header", ["", "Front|Back\n", "Word|What it does\n", "Animal|Prompt\n", "Term|Definition\n"])
def test_two_columns_give_words_and_prompts(header, between):
    assert read(f"{header}otter|swims in rivers\nheron|wades on long legs\n".replace("|", between)) == PAIRS


def test_the_words_may_come_second():
    assert read("swims in rivers\totter\nwades on long legs\theron") == PAIRS


def test_an_export_of_flash_cards():
    settings = "#separator:tab\n#html:true\n#tags column:3\n"
    assert (
        read(f"{settings}otter\tswims <b>in</b>&#32;rivers\tzoo\nheron\twades on<br>long legs[sound:heron.mp3]\tzoo")
        == PAIRS
    )


@pytest.mark.parametrize(
    "text",
    [
        "Spanish,English\nnutria,otter\ngarza,heron",
        "nutria\totter\ngarza\theron",
        "Creature,Habit\notter,swims in rivers\nheron,wades on long legs",
        "otter\tswims in rivers\tmammal\nheron\twades on long legs\tbird",
        "otter - swims in rivers\nheron - wades on long legs",
    ],
)
def test_where_it_would_be_a_guess_the_teacher_is_asked(text):
    with pytest.raises(PuzzleError, match='"word" and "prompt"'):
        read(text)


def test_the_column_of_words_can_be_named():
    assert read("Spanish,English\nnutria,otter", message_column="Spanish") == [("otter", "NUTRIA")]


def test_a_header_is_never_a_question():
    assert read("Words\notter\nheron") == [("", "OTTER"), ("", "HERON")]
    with pytest.raises(PuzzleError, match="column is missing"):
        read("prompt\nswims in rivers\nwades")


def test_a_comma_in_a_plain_list_is_part_of_its_message():
    assert read("Look up, then down\nOtter\nHeron")[0] == ("", "LOOK UP THEN DOWN")


def test_a_number_in_scientific_notation():
    assert read("message\n1.5E+01") == [("", "ONE FIVE")]
    with pytest.raises(PuzzleError, match="rounds so long a number"):
        read("message\n1.23457E+11")


@pytest.mark.parametrize("marks", [("1. ", "2. "), ("1) ", "2) "), ("1.\t", "2.\t"), ("• ", "• "), ("- ", "- ")])
def test_the_numbers_and_bullets_of_a_list_are_no_part_of_it(marks):
    assert read("{}otter\n{}heron\n".format(*marks)) == [("", "OTTER"), ("", "HERON")]
    assert read("{}otter\tswims in rivers\n{}heron\twades on long legs".format(*marks)) == PAIRS
    with pytest.warns(UserWarning, match='"Week 3" stands above'):
        assert read("Week 3\n\n{}otter\n{}heron".format(*marks)) == [("", "OTTER"), ("", "HERON")]


def test_numbers_that_are_part_of_the_messages_stay():
    assert [answer for _prompt, answer in read("1.5 m\n2.5 m")] == ["ONE.FIVE M", "TWO.FIVE M"]
