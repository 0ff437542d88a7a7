"""The time that several puzzles take."""

from collections.abc import Iterable
from math import ceil

from cluesmith.puzzle.puzzle import Puzzle


def minutes_for(puzzles: Iterable[Puzzle]) -> int:
    """Players need to get started on each kind only once."""
    timed = [puzzle for puzzle in puzzles if puzzle._kind.hides_message]
    lead_in = sum({puzzle.kind: puzzle._kind.lead_in for puzzle in timed}.values())
    return ceil((lead_in + sum(puzzle._seconds for puzzle in timed)) / 60)
