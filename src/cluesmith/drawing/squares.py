"""Squares that take one letter each, as in a crossword."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from cluesmith.drawing.shapes import Drawing, Label, Lines, Rings, Shape, Slot, box

SIDE = 10.0
_PEN = 0.4


class Square(NamedTuple):
    # On a screen, squares of one name hold the same letter. `alt` is what a screen reader calls it.
    name: str = ""
    alt: str = ""
    # A letter that is printed for players, and one that a solution shows.
    given: str = ""
    written: str = ""
    # In its upper corner, the number of a word; in its lower corner, the small letter of a ring.
    number: str = ""
    mark: str = ""
    is_ringed: bool = False


def squares(grid: Mapping[tuple[int, int], Square], alt: str, small: float) -> Drawing:
    """By column and row. `small` is the size of what stands in their corners."""
    corners = {(_PEN / 2 + x * SIDE, _PEN / 2 + y * SIDE): square for (x, y), square in grid.items()}
    rings = tuple((x + SIDE / 2, y + SIDE / 2) for (x, y), square in corners.items() if square.is_ringed)
    shapes: list[Shape] = [
        Rings(rings, SIDE / 2 - 0.3, 0, "faint"),
        Rings(rings, SIDE / 2 - 0.3, 0.3, "soft"),
        # A gap in each ring keeps its small letter clear.
        Rings(
            tuple((x + SIDE / 2 - 0.45 * small, y + SIDE / 2 - 0.5 * small) for x, y in rings), 0.45 * small, 0, "paper"
        ),
        Lines(
            tuple(box(_PEN / 2 + x * SIDE, _PEN / 2 + y * SIDE, SIDE, SIDE) for x, y in _holes(grid)),
            0,
            "light",
            "light",
        ),
        Lines(tuple(box(x, y, SIDE, SIDE) for x, y in corners), _PEN),
    ]
    slots = []
    for (x, y), square in corners.items():
        if letter := square.given or square.written:
            shapes.append(
                Label(letter, x + SIDE / 2, y + 7.2, 6.2, tone="ink" if square.given else "accent", face="bold")
            )
        else:
            slots.append(Slot(x, y, SIDE, SIDE, 1, square.alt, shared_as=square.name))
        if square.number:
            shapes.append(Label(square.number, x + 0.5, y + 0.5 + 0.72 * small, small, "start"))
        if square.mark:
            shapes.append(Label(square.mark, x + SIDE - 0.6, y + SIDE - 0.27 * small, small, "end", "accent", "bold"))
    width, height = (SIDE * (1 + max(place[axis] for place in grid)) + _PEN for axis in (0, 1))
    return Drawing(width, height, tuple(shapes), alt, tuple(slots), cell=SIDE, pen=_PEN)


def _holes(places: Collection[tuple[int, int]]) -> list[tuple[int, int]]:
    """The gaps that squares shut in, which would look like places to write."""
    columns, rows = (range(-1, max(axis) + 2) for axis in zip(*places, strict=True))
    gaps, outside = set(product(columns, rows)).difference(places), [(-1, -1)]
    while outside:
        x, y = outside.pop()
        beside = gaps & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        gaps -= beside
        outside += beside
    return sorted(gaps)


def row_of(row: Sequence[Square], alt: str) -> Drawing:
    """Its small letters are still legible at 6 mm to a square."""
    return squares({(column, 0): square for column, square in enumerate(row)}, alt, 4.85)
