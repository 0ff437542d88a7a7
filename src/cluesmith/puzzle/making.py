"""Message to answer to clue, verified."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cluesmith.core.look import check_sample
from cluesmith.core.options import recognise
from cluesmith.core.record import Record, all_specs
from cluesmith.kinds import kind_named
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import counted

VARIANT_LIMIT = 200


def create(name: str, message: str, values: Mapping[str, Any]) -> Record:
    return create_variants(name, message, values, None)[0]


def create_variants(name: str, message: str, values: Mapping[str, Any], count: int | None) -> list[Record]:
    """Up to `count` puzzles with one answer, best first; without a count, the one that the seed picks."""
    kind = kind_named(name)
    if not isinstance(message, str):
        raise PuzzleError(f"The message must be text, not {type(message).__name__}: put it in quotes.", field="message")
    if count is not None and (type(count) is not int or not 1 <= count <= VARIANT_LIMIT):
        raise PuzzleError(f"Cannot make {quote(count)} variants: ask for 1 to {VARIANT_LIMIT}.", field="variants")
    known = all_specs(kind)
    values = recognise(values, known, f"The {name} puzzle")
    check_sample(values)
    for option in values:
        if not known[option].saved:
            raise PuzzleError(f"{option} is chosen for each file: give it when you save or render.", field=option)
    options = kind.options.parse(values)
    answer = kind.prepare(message, options)
    clues = [kind.encode(answer, options)] if count is None else list(kind.variants(answer, options, count))
    first = Record(name, kind, message, answer, options, clues[0], {}).presented(values)
    return [
        replace(first, clue=kind.verify(clue, answer), variant=number if len(clues) > 1 else None)
        for number, clue in enumerate(clues, 1)
    ]


def shortfall(found: Sequence[Record], wanted: int) -> list[str]:
    if len(found) >= wanted:
        return []
    return [f"Found only {counted(len(found), 'variant')} of the {wanted} asked for: {found[0].kind.more_variants}."]
