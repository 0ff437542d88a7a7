"""Every kind there and back, the two grids at their limits, and our word search beside a peer."""

import statistics
from collections.abc import Sequence
from functools import partial
from random import Random

import cluesmith
from benchmarks.measure import ms, table, timed
from cluesmith.api.face import record_of
from cluesmith.kinds import BUILT_IN
from cluesmith.kinds.wordsearch.from_topic import overlaps
from cluesmith.locale.languages import ENGLISH
from tests.support.texts import prose

_SEEDS = range(100)


def round_trips(title: str, messages: Sequence[str]) -> None:
    rows = []
    for kind in BUILT_IN:
        times, solved = [], 0
        for message in messages:
            try:
                seconds, puzzle = timed(partial(cluesmith.make, kind, message))
            except cluesmith.PuzzleError:
                continue
            times.append(seconds)
            saved = puzzle.to_json()
            solved += cluesmith.solve(saved) == cluesmith.load(saved).answer and puzzle.check(message)
        refused = len(messages) - len(times)
        rows.append((kind, f"{len(times):,}", refused, f"{solved:,}", ms(statistics.median(times)), ms(max(times[1:]))))
    header = ("Kind", "Made", "Refused", "Saved, loaded and solved", "Median `make`", "Slowest after the first")
    table(f"There and back: {title}", header, rows)


def _letters(count: int, seed: int) -> str:
    """Prose of exactly this many letters."""
    text = "".join(each if each.isascii() and each.isalpha() else " " for each in prose(4 * count + 40, 37 * seed))
    ends = [at + 1 for at, each in enumerate(text) if each != " "]
    return text[: ends[count - 1]]


def _word_list(count: int, seed: int) -> list[str]:
    """From one topic, with none within another."""
    words: list[str] = []
    topics = ENGLISH.facts["topics"]
    for word in Random(seed).sample(stock := list(topics.values())[seed % len(topics)].split(), len(stock)):
        if len(words) < count and len(word) > 3 and not any(overlaps(word, other) for other in words):
            words.append(word)
    return words


def grids() -> None:
    cluesmith.make("maze", "Load the list of offensive words")
    rows = []
    for kind, option, values, limit in (
        ("maze", "difficulty", ("easy", "hard"), 200),
        ("wordsearch", "directions", ("easy", "all"), 120),
    ):
        for value in values:
            for count in (40, limit):
                jobs = (partial(cluesmith.make, kind, _letters(count, seed), **{option: value}) for seed in _SEEDS)
                times = [timed(job)[0] for job in jobs]
                rows.append((f"{kind}, `{value}`", count, ms(statistics.median(times)), ms(max(times))))
    times = [
        timed(partial(cluesmith.make, "wordsearch", "Q" + "JZ" * 59, words=_word_list(60, seed)))[0] for seed in _SEEDS
    ]
    rows.append(("wordsearch, 60 own words", 119, ms(statistics.median(times)), ms(max(times))))
    table(f"Grids: {len(_SEEDS)} texts each", ("Kind", "Letters", "Median", "Slowest"), rows)


def beside_a_peer() -> None:
    """The peer hides no message, so ours gets a short one."""
    from word_search_generator import WordSearch

    def ours(words: list[str]) -> tuple[bool, int]:
        clue = record_of(cluesmith.make("wordsearch", "Vex us", words=words, directions="all")).clue
        return len(clue.words) == len(words), clue.size[0] * clue.size[1]

    def theirs(words: list[str], side: int | None = None) -> tuple[bool, int]:
        puzzle = WordSearch(", ".join(words), level=3, size=side)
        return len(puzzle.placed_words) == len(words), puzzle.size**2

    rows = []
    for count in (10, 25, 50):
        lists = [_word_list(count, seed) for seed in _SEEDS]
        made = [timed(partial(ours, words)) for words in lists]
        # The smallest square that is no smaller than our grid, and holds the longest word.
        sides = [
            max(int((cells - 1) ** 0.5) + 1, *map(len, words))
            for words, (_, (_, cells)) in zip(lists, made, strict=True)
        ]
        results = {
            "Cluesmith": made,
            "Peer, its own size": [timed(partial(theirs, words)) for words in lists],
            "Peer, our size": [timed(partial(theirs, *each)) for each in zip(lists, sides, strict=True)],
        }
        for name, runs in results.items():
            placed, cells = zip(*(outcome for _seconds, outcome in runs), strict=True)
            median = statistics.median(seconds for seconds, _outcome in runs)
            rows.append((count, name, sum(placed), round(statistics.median(cells)), ms(median)))
    header = ("Words", "Maker", "Every word placed", "Median cells", "Median time")
    table(f"Beside word-search-generator: {len(_SEEDS)} lists each", header, rows)
