import pytest

from cluesmith import load, make, variants
from tests.support import FROG, PANGRAM, clue_of, rules_of
from tests.support.sat import play


@pytest.mark.parametrize("message", ["A", "Cook", FROG, PANGRAM])
def test_different_tiles_best_first(message):
    puzzles = variants("elements", message, 30)
    ranks, spellings = [], set()
    for puzzle in puzzles:
        parts = clue_of(puzzle)["parts"]
        assert "".join(play(part["tiles"], rules_of(part)) for part in parts) == puzzle.answer.replace(" ", "")
        assert not load(puzzle.to_json()).notices
        effort = puzzle.effort
        ranks.append(
            (
                effort["rules"],
                sum(len(part["substitute"]) for part in parts),
                effort["reversals"],
                effort["tiles"],
            )
        )
        spellings.add(tuple(tile for part in parts for tile in part["tiles"]))
    assert len(spellings) == 30 and ranks == sorted(ranks)
    assert ranks[0][0] == make("elements", message).effort["rules"]


def test_fewer_exist():
    with pytest.warns(UserWarning, match="only 2 variants of the 5"):
        puzzles = variants("elements", "Cook", 5, substitute=False, cross_out=False)
    assert [clue_of(puzzle)["parts"][0]["tiles"] for puzzle in puzzles] == [[27, 8, 19], [6, 8, 8, 19]]


def test_a_longer_key_is_not_called_minimal():
    parts = [clue_of(puzzle)["parts"][0] for puzzle in variants("elements", "Cook", 5)]
    assert [part["minimal"] for part in parts] == [not rules_of(part) for part in parts] == [True] * 2 + [False] * 3
