"""Cells, directions and edges.

A cell is (column, row). An edge is named by its middle, counted in half units: the cell (0, 0) spans
0 to 4 each way, so a horizontal edge has an odd x and a vertical edge an odd y.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

Cell = tuple[int, int]
Edge = tuple[int, int]


class Direction(NamedTuple):
    dx: int
    dy: int

    @property
    def opposite(self) -> "Direction":
        return _OPPOSITES[self]


RIGHT, DOWN, LEFT, UP = DIRECTIONS = Direction(1, 0), Direction(0, 1), Direction(-1, 0), Direction(0, -1)
_OPPOSITES = {RIGHT: LEFT, DOWN: UP, LEFT: RIGHT, UP: DOWN}

NOTHING, SINGLE, DOT, DOUBLE = ".", "-", "o", "="
# A single stroke owned by the cell to its left or above it; to its right or below it.
TICK_BACK, TICK_ON = "<", ">"

# The eight bits, most significant first, clockwise from the top left corner.
_RIM = ((1, 0), (3, 0), (4, 1), (4, 3), (3, 4), (1, 4), (0, 3), (0, 1))


def step(cell: Cell, direction: Direction) -> Cell:
    return cell[0] + direction.dx, cell[1] + direction.dy


def rim(cell: Cell) -> list[Edge]:
    x, y = 4 * cell[0], 4 * cell[1]
    return [(x + dx, y + dy) for dx, dy in _RIM]


def centre_of(cell: Cell) -> Edge:
    return 4 * cell[0] + 2, 4 * cell[1] + 2


def spoke(cell: Cell, direction: Direction) -> Edge:
    return 4 * cell[0] + 2 + direction.dx, 4 * cell[1] + 2 + direction.dy


@cache
def walls(heading: Direction, way_out: Direction) -> tuple[Direction, ...]:
    """The two spokes of a cell that the path enters and leaves these ways."""
    return tuple(way for way in DIRECTIONS if way not in (heading.opposite, way_out))


@cache
def inked_rim(code: int) -> tuple[Edge, ...]:
    """The edges of the cell (0, 0) that are 1 for this code."""
    return tuple(edge for side, edge in enumerate(_RIM) if bit(code, side))


def tick_into(side: int) -> str:
    """The tick that points into a cell from this place on its rim."""
    return TICK_BACK if 2 <= side <= 5 else TICK_ON


def bit(code: int, side: int) -> int:
    return code >> (7 - side) & 1


class Side(NamedTuple):
    """A place on a rim: the cell's position along the path, and which of its eight edges."""

    cell: int
    side: int


def rims(cells: Sequence[Cell]) -> Mapping[Edge, tuple[Side, ...]]:
    """Each rim edge with the one or two cells that have it, the earlier first."""
    return _rims(tuple(cells))


# Making, verifying and drawing a glyph each ask this of the same cells.
@lru_cache(maxsize=2)
def _rims(cells: tuple[Cell, ...]) -> Mapping[Edge, tuple[Side, ...]]:
    sides: dict[Edge, tuple[Side, ...]] = {}
    for index, cell in enumerate(cells):
        for edge, side in zip(rim(cell), _sides_of(index), strict=True):
            sides[edge] = sides[edge] + side if edge in sides else side
    return sides


@cache
def _sides_of(index: int) -> list[tuple[Side]]:
    return [(Side(index, side),) for side in range(8)]
