"""The element puzzle beside its peers."""

import json
import statistics
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

import cluesmith
from benchmarks import greedy
from benchmarks.measure import ms, table, timed
from tests.support import sat
from tests.support.texts import contrived

# For each part: its tiles, and its rules with the substitutions first.
Parts = list[tuple[Sequence[int | str], list[sat.Rule]]]


class Case(NamedTuple):
    message: str
    answer: str
    parts: Parts
    minimal: bool

    @property
    def letters(self) -> str:
        return self.answer.replace(" ", "")


def _case(message: str, puzzle: cluesmith.Puzzle) -> Case:
    parts: list[dict[str, Any]] = json.loads(puzzle.to_json())["clue"]["parts"]
    played: Parts = [(p["tiles"], [*p["substitute"].items(), *((c, "") for c in p["cross_out"])]) for p in parts]
    return Case(message, puzzle.answer, played, all(part["minimal"] for part in parts))


def _cluesmith(case: Case) -> tuple[float, Parts | None]:
    seconds, puzzle = timed(lambda: cluesmith.make("elements", case.message))
    return seconds, _case(case.message, puzzle).parts


def _sat(case: Case) -> tuple[float, Parts | None]:
    """Only the keys are timed; and where one key is not enough, it is handed Cluesmith's cut for free."""
    texts = [sat.play(*part) for part in case.parts]
    seconds, keys = timed(lambda: [sat.best_key(case.letters)])
    if keys == [None]:
        more, keys = timed(lambda: [sat.best_key(text) for text in texts])
        seconds += more
    else:
        texts = [case.letters]
    return seconds, [
        (sat.some_tiles(text, key or {}), list((key or {}).items())) for text, key in zip(texts, keys, strict=True)
    ]


def _greedy(case: Case) -> tuple[float, Parts | None]:
    chance = Random(case.message)
    seconds, found = timed(lambda: greedy.encode(case.letters, chance))
    return seconds, None if found is None else [found]


def _stoichiograph(case: Case) -> tuple[float, Parts | None]:
    from stoichiograph.speller import spell

    numbers = {symbol: number for number, symbol in sat.SYMBOLS.items()}
    seconds, found = timed(lambda: spell(case.letters))
    return seconds, [([numbers[symbol.upper()] for symbol in found[0]], [])] if found else None


_METHODS: dict[str, Callable[[Case], tuple[float, Parts | None]]] = {
    "Cluesmith `make`": _cluesmith,
    "SAT": _sat,
    "Greedy": _greedy,
    "stoichiograph": _stoichiograph,
}


def _costs(parts: Parts | None) -> list[tuple[int, int]]:
    return [(len(rules), sum(result != "" for _, result in rules)) for _, rules in parts or []]


def compare(title: str, messages: Sequence[str]) -> None:
    cases = []
    for message in messages:
        try:
            cases.append(_case(message, cluesmith.make("elements", message)))
        except cluesmith.PuzzleError:
            continue
    # Each message goes through every method in turn, so that they all meet the same machine.
    results = dict(
        zip(
            _METHODS, zip(*([method(case) for method in _METHODS.values()] for case in cases), strict=True), strict=True
        )
    )
    rows, totals = [], {}
    for name, outcomes in results.items():
        made = [(case, parts) for case, (_, parts) in zip(cases, outcomes, strict=True) if parts is not None]
        right = sum("".join(sat.play(*part) for part in parts) == case.letters for case, parts in made)
        rules = f"{statistics.mean(sum(len(r) for _, r in parts) for _, parts in made):.2f}" if made else "-"
        times = [seconds for seconds, _ in outcomes]
        totals[name] = sum(times)
        rows.append(
            (
                name,
                f"{len(made) / len(cases):.1%}",
                f"{right / len(cases):.1%}",
                rules,
                ms(statistics.median(times)),
                ms(sum(times)),
            )
        )
    table(f"Elements: {title}", ("Method", "Encoded", "Decodes rightly", "Mean rules", "Median", "Total"), rows)
    agreed = sum(_costs(case.parts) == _costs(parts) for case, (_, parts) in zip(cases, results["SAT"], strict=True))
    print(
        f"\n{len(cases):,} messages ({len(messages) - len(cases)} more refused);",
        f"{sum(len(case.parts) > 1 for case in cases)} need parts.",
        f"Proven minimal: {sum(case.minimal for case in cases):,}.",
        f"SAT agrees on the counts of rules and substitutions: {agreed:,}.",
        f"`make` is {totals['SAT'] / totals[next(iter(_METHODS))]:.1f} times as fast as SAT in total.",
    )


def worst_cases() -> None:
    limits: list[dict[str, Any]] = [{}, {"reverse": False, "cross_out": False}, {"max_number": 36, "keep_spaces": True}]
    rows = []
    for options in limits:
        runs = [timed(partial(cluesmith.make, "elements", text, **options)) for text in contrived()]
        proven = sum(_case("", puzzle).minimal for _, puzzle in runs)
        flags = ", ".join(f"`{name}={value}`" for name, value in options.items()) or "default"
        rows.append((flags, len(runs), proven, ms(statistics.median(s for s, _ in runs)), ms(max(s for s, _ in runs))))
    table(
        "Elements: contrived texts of 2,000 characters",
        ("Options", "Texts", "Proven minimal", "Median", "Slowest"),
        rows,
    )
