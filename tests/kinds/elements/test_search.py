import random
from functools import cache
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, load, make, solve
from cluesmith.kinds.elements import parts
from tests.support import FROG, LONG, MESSAGES, PANGRAM, SENTENCES, clue_of, rules_of, sat
from tests.support.sat import play

WORDS = st.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "ADEGJLMQRTXZ", min_size=1, max_size=7)
TEXTS = st.lists(WORDS, min_size=1, max_size=6).map(" ".join)


def cost(rules):
    return len(rules), sum(result != "" for _, result in rules)


def check_against_sat(message, **options):
    puzzle = make("elements", message, **options)
    tiles = sat.spellings(options.get("reverse", True), options.get("max_number", 118))
    allowed = (tiles, options.get("substitute", True), options.get("cross_out", True))
    found = clue_of(puzzle)["parts"]
    for part in found:
        assert part["minimal"]
        assert cost(rules_of(part)) == cost(sat.best_key(play(part["tiles"], rules_of(part)), *allowed).items())
    if len(found) > 1:
        assert (
            sat.best_key(puzzle.answer if options.get("keep_spaces") else puzzle.answer.replace(" ", ""), *allowed)
            is None
        )
    return found


@pytest.mark.parametrize("message", [*MESSAGES, "jejqaqxdxz trt", "R&D a.m"])
def test_known_messages_against_sat(message):
    assert check_against_sat(message)


@given(TEXTS, st.integers(0, 9))
@pytest.mark.thorough
def test_random_texts_against_sat(text, seed):
    assert check_against_sat(text, seed=seed)


@given(TEXTS, st.booleans(), st.booleans(), st.booleans(), st.booleans(), st.sampled_from([10, 36, 118]))
@pytest.mark.thorough
def test_the_search_is_exact_under_every_option(text, reverse, substitute, cross_out, keep_spaces, highest):
    options = {
        "reverse": reverse,
        "substitute": substitute,
        "cross_out": cross_out,
        "keep_spaces": keep_spaces,
    }
    try:
        found = check_against_sat(text, max_number=highest, **options)
    except PuzzleError:
        letters = text if keep_spaces else text.replace(" ", "")
        assert sat.best_key(letters, sat.spellings(reverse, highest), substitute, cross_out) is None
        return
    for part in found:
        assert all(tile == " " or -highest * reverse <= tile <= highest for tile in part["tiles"])
        assert (substitute or not part["substitute"]) and (cross_out or not part["cross_out"])
    assert sum(part["tiles"].count(" ") for part in found) == text.count(" ") * keep_spaces


@given(TEXTS, st.randoms(use_true_random=False))
def test_keys_are_sound_in_any_order(text, order):
    spelled = ""
    for part in clue_of(make("elements", text))["parts"]:
        rules = rules_of(part)
        (letters,) = {play(part["tiles"], order.sample(rules, len(rules))) for _ in range(6)}
        assert all(letter not in letters and result in letters for letter, result in rules)
        assert all(play([tile], rules) for tile in part["tiles"])
        spelled += letters
    assert spelled == text.replace(" ", "")


@given(TEXTS)
def test_fewest_reversals_then_fewest_tiles(text):
    part = clue_of(make("elements", text))["parts"][0]
    pieces = [(play([tile], rules_of(part)), tile < 0) for tile in range(-118, 119) if tile]

    @cache
    def best(rest):
        ways = [(best(rest[len(piece) :]), back) for piece, back in pieces if piece and rest.startswith(piece)]
        return min(((r + back, n + 1) for (r, n), back in ways), default=(999, 0)) if rest else (0, 0)

    assert best(play(part["tiles"], rules_of(part))) == (
        sum(tile < 0 for tile in part["tiles"]),
        len(part["tiles"]),
    )


@pytest.mark.parametrize("message", [PANGRAM, SENTENCES[-2], f"{PANGRAM} pack my box with five dozen liquor jugs"])
@pytest.mark.thorough
def test_the_cut_is_the_best_of_all_cuts(message):
    puzzle = make("elements", message)
    words, found = puzzle.answer.split(), clue_of(puzzle)["parts"]
    key_of = cache(sat.best_key)

    def scores(count):
        for cuts in combinations(range(1, len(words)), count - 1):
            texts = ["".join(words[a:b]) for a, b in pairwise((0, *cuts, len(words)))]
            if all(key_of(text) is not None for text in texts):
                yield sum(len(key_of(text)) for text in texts), sum(len(text) ** 2 for text in texts)

    assert not list(scores(len(found) - 1))
    lengths = [len(play(part["tiles"], rules_of(part))) for part in found]
    assert min(scores(len(found))) == (puzzle.effort["rules"], sum(length**2 for length in lengths))


def test_a_word_is_cut_only_if_it_has_no_key():
    puzzle = make("elements", "the abcdefghijklmnopqrstuvwxyz jukebox")
    ends = [len(play(part["tiles"], rules_of(part))) for part in clue_of(puzzle)["parts"]]
    assert len(ends) == 2 and 3 < ends[0] < 29


@pytest.mark.parametrize("message", ["jejqaqxdxzgzmlm trt", PANGRAM, LONG])
def test_past_the_budget_the_puzzle_is_still_sound(message, monkeypatch):
    monkeypatch.setattr(parts, "STEP_BUDGET", 20)
    puzzle = make("elements", message)
    assert not all(part["minimal"] for part in clue_of(puzzle)["parts"])
    assert "ran out of steps" in load(puzzle.to_json()).notices[-1]
    assert solve(puzzle.to_json()) == puzzle.answer


def test_the_seed_picks_among_equals_and_leaves_global_state_alone():
    state = random.getstate()
    clues = [clue_of(make("elements", "Jam", seed=seed))["parts"][0] for seed in range(12)]
    assert len({str(clue) for clue in clues}) > 3
    assert {cost(rules_of(clue)) for clue in clues} == {(1, 1)}
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("message", "options", "named"),
    [
        ("fine jam", {"substitute": False}, 'J in "JAM".*drop substitute=False'),
        (
            "science",
            {"no_substitute": True, "no_cross_out": True, "no_reverse": True},
            '"SCIENCE".*reverse=False',
        ),
        ("bin wax", {"substitute": False, "max_number": 36}, 'W in "WAX".*max_number=36'),
    ],
)
def test_an_impossible_message_names_the_fault_and_the_mend(message, options, named):
    with pytest.raises(PuzzleError, match=named):
        make("elements", message, **options)


def test_masses_are_unambiguous():
    assert clue_of(make("elements", "og"))["parts"][0]["tiles"] == [118]
    tiles = {
        abs(tile)
        for part in clue_of(make("elements", f"{FROG} bkcmts", tiles="mass"))["parts"]
        for tile in part["tiles"]
    }
    assert tiles.isdisjoint({96, 97, 117, 118})
