"""Our crisscross beside genxword, on the same lists."""

import random
import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from unittest.mock import MagicMock

import cluesmith
from benchmarks.measure import ms, table, timed
from cluesmith.api.face import record_of
from cluesmith.model.word_lists import TOPICS, words_about

_LISTS = 30
Run = Sequence[tuple[int, int]]


def _ours(words: list[str]) -> list[Run]:
    return record_of(cluesmith.make("crisscross", words=dict.fromkeys(words, "A prompt"))).clue.runs()


def _theirs(words: list[str]) -> list[Run]:
    """With the size of grid, the order of words and the time that its own command takes."""
    # Only its drawing needs these, and they have no wheels.
    sys.modules.update(dict.fromkeys(("gi", "gi.repository", "cairo"), MagicMock()))
    from genxword.calculate import Crossword

    side = 17 if len(words) <= 20 else round((len(words) - 20) / 8) * 2 + 19
    crossword = Crossword(side, side, "-", [[word, ""] for word in sorted(words, key=len, reverse=True)])
    crossword.compute_crossword()
    return [
        [(column + at * (not is_down), row + at * is_down) for at in range(len(word))]
        for word, _clue, row, column, is_down in crossword.best_wordlist
    ]


def _measures(runs: list[Run]) -> tuple[int, int]:
    """The squares of the rectangle round it, and its crossings."""
    squares = Counter(place for run in runs for place in run)
    width, height = (max(axis) - min(axis) + 1 for axis in zip(*squares, strict=True))
    return width * height, sum(count > 1 for count in squares.values())


def crosswords() -> None:
    makers = {"Cluesmith": _ours} | ({"genxword": _theirs} if find_spec("genxword") else {})
    rows = []
    for count in (10, 25, 30, 50):
        lists = [random.Random(seed).sample(words_about(TOPICS[seed % len(TOPICS)]), count) for seed in range(_LISTS)]
        for name, make in makers.items():
            random.seed(0)
            times, grids = zip(*(timed(partial(make, words)) for words in lists), strict=True)
            areas, crossings = zip(*map(_measures, grids), strict=True)
            whole = sum(len(runs) == count for runs in grids)
            means = f"{statistics.mean(areas):.0f}", f"{statistics.mean(crossings):.1f}"
            rows.append(
                (count, name, whole, *means, ms(statistics.mean(times)), ms(statistics.median(times)), ms(max(times)))
            )
    header = (
        "Words",
        "Maker",
        "Lists placed whole",
        "Mean squares",
        "Mean crossings",
        "Mean time",
        "Median",
        "Slowest",
    )
    table(f"Beside genxword: {_LISTS} lists each", header, rows)
