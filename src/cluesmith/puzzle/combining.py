"""Many puzzles' sheets in one PDF."""

from collections.abc import Iterable
from typing import Any

from cluesmith.locale import using_language
from cluesmith.puzzle.making import VARIANT_LIMIT
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.render import outputs
from cluesmith.support.errors import PuzzleError


def combine(puzzles: Iterable[Puzzle], **options: Any) -> bytes:
    """One PDF of their handouts or, by `sheet`, their hints or keys. Each starts on a new leaf."""
    given = list(puzzles) if isinstance(puzzles, Iterable) else []
    if not 0 < len(given) <= VARIANT_LIMIT or not all(isinstance(each, Puzzle) for each in given):
        raise PuzzleError(f"Give 1 to {VARIANT_LIMIT} puzzles to combine, such as those from cluesmith.variants.")
    if len({each.locale for each in given}) > 1:
        raise PuzzleError("A PDF has one language: combine only puzzles of one locale.")
    styled = [each._restyled(each._recognised(options)) for each in given]
    outputs.check_usable(given[0]._kind, given[0]._recognised(options), [outputs.output_for(styled[0], "pdf")])
    from cluesmith.render.print.puzzle.sheets import write_combined

    with using_language(given[0].locale):
        return write_combined(styled)
