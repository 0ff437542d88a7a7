import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, Site, load, make, make_hunt
from cluesmith.kinds import BUILT_IN
from cluesmith.model.numbers import ordinal
from tests.support.guesses import GUESSES


@pytest.mark.parametrize(("kind", "message", "options", "right", "wrong"), GUESSES, ids=range(len(GUESSES)))
def test_the_table(kind, message, options, right, wrong):
    puzzle = make(kind, message, **options)
    right = [*right, message, puzzle.answer]
    assert [guess for guess in [*right, *wrong, "", " "] if puzzle.check(guess)] == right


@given(
    st.sampled_from(list(BUILT_IN)),
    st.lists(st.sampled_from([*"a1 20 -.,:/&'", "one", "ten ", "th", " - "]), max_size=8),
)
def test_what_players_decode_is_right_with_or_without_its_spaces(kind, pieces):
    puzzle = make(kind, "Go " + "".join(pieces))
    assert puzzle.check(puzzle.answer.lower()) and (
        puzzle.check(puzzle.answer.replace(" ", "")) or "/" in puzzle.answer
    )


@given(st.integers(1, 999_999))
def test_an_ordinal_in_words_or_digits(number):
    puzzle = make("glyph", f"the {number}th")
    assert puzzle.check(f"the {ordinal(number, 'en')}") and not puzzle.check(
        f"the {ordinal(number % 999_999 + 1, 'en')}"
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [("Go 1.5 m", "Go 15 m"), ("Level 2", "Level -2"), ("Dial 1, 23", "Dial 12, 3"), ("Go 1 2", "Go 12")],
)
@pytest.mark.parametrize("kind", BUILT_IN)
def test_a_hunt_tells_numbers_apart(kind, first, second):
    hunt = make_hunt([Site("A", first), Site("B", second)], teams=1, kind=kind)
    assert len({card.puzzle.answer for card in hunt.teams[0].cards}) == 2


def test_a_hunt_knows_one_message_in_two_forms():
    with pytest.raises(PuzzleError, match="same message"):
        make_hunt([Site("A", "Room 14"), Site("B", "room fourteen!", kind="glyph")], teams=1)


def test_the_message_of_a_file_that_the_release_prepared_differently():
    for message, answer in (("The 8th door", "The 8 th door"), ("Dial 1, 23", "Dial one two three")):
        saved = json.loads(make("elements", answer).to_json()) | {"message": message}
        assert load(json.dumps(saved)).check(message)
