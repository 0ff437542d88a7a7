"""A maze's clue, and walking it as a player does."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from cluesmith.model.grid_clue import EDITED, LONGEST_SIDE, Cell, GridClue
from cluesmith.model.guide import in_arrows
from cluesmith.support.errors import PuzzleError

# Each way out of a cell, by its bit in the cell's hex digit.
WAYS = {1: (1, 0), 2: (0, 1), 4: (-1, 0), 8: (0, -1)}
DOT, NO_DOT = "*", "."
_Digits = Annotated[str, Field(pattern="^[0-9a-fA-F]+$", max_length=LONGEST_SIDE)]


class MazeClue(GridClue):
    open: Annotated[tuple[_Digits, ...], Field(min_length=1, max_length=LONGEST_SIDE)]
    start: tuple[StrictInt, StrictInt]
    end: tuple[StrictInt, StrictInt]
    # For a direction lock: the grid has no letters, only dots and empty cells.
    has_dots: StrictBool = False

    def beyond(self, cell: Cell) -> Iterator[Cell]:
        """The cells that this one opens onto."""
        bits = int(self.open[cell[1]][cell[0]], 16)
        return ((cell[0] + dx, cell[1] + dy) for bit, (dx, dy) in WAYS.items() if bits & bit)

    def outer_sides(self, cell: Cell) -> list[Cell]:
        """The ways from this cell that lead out of the grid, if its walls allowed."""
        columns, rows = self.size
        return [(dx, dy) for dx, dy in WAYS.values() if not (0 <= cell[0] + dx < columns and 0 <= cell[1] + dy < rows)]


def way_through(clue: MazeClue) -> list[Cell]:
    """From the entrance to the exit. The maze must be a tree, which proves that there is no other way."""
    _check_walls(clue)
    came_from: dict[Cell, Cell | None] = {clue.start: None}
    waiting = [clue.start]
    while waiting:
        cell = waiting.pop()
        for onward in clue.beyond(cell):
            if onward == came_from[cell]:
                continue
            if onward in came_from:
                raise PuzzleError(f"The maze has a loop, so it may have several ways through: {EDITED}.")
            came_from[onward] = cell
            waiting.append(onward)
    if clue.end not in came_from:
        raise PuzzleError(f"The maze has no way through: {EDITED}.")
    way = [clue.end]
    while before := came_from[way[-1]]:
        way.append(before)
    return way[::-1]


def moves_along(clue: MazeClue, way: Sequence[Cell]) -> str:
    """As arrows, the direction in which the way leaves each dot."""
    return "".join(in_arrows(step) for step in pairwise(way) if clue.letter(step[0]) == DOT)


def _check_walls(clue: MazeClue) -> None:
    cells = set(clue.cells())
    if list(map(len, clue.open)) != list(map(len, clue.grid)):
        raise PuzzleError(f"The maze's walls do not match its letters: {EDITED}.")
    if not all(cell in cells and clue.outer_sides(cell) for cell in (clue.start, clue.end)):
        raise PuzzleError(f"The maze's entrance and exit must lie on its border: {EDITED}.")
    passages = {(cell, onward) for cell in cells for onward in clue.beyond(cell)}
    if any((onward, cell) not in passages for cell, onward in passages):
        raise PuzzleError(f"The maze has a wall that is open from one side only: {EDITED}.")
