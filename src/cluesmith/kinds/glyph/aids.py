"""What can be drawn on a glyph to help its reader. Lengths are in millimetres, with the first cell at the origin."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cluesmith.drawing.shapes import Label, Lines, Path, Point, Shape, arrow, polyline
from cluesmith.kinds.glyph.grid import Cell, rim

CELL = 10.0
# How far the mark at the middle of a side reaches each way.
_NOTCH = 0.5
# Its points fill the corners of its cell, so its number and its letter stand on its open left side.
_BESIDE_THE_MARKER = ((1.75, 4.6), (1.75, 6.7))


def grid(cells: Sequence[Cell]) -> Iterator[Shape]:
    """Every cell's sides, each with its middle marked so that its two halves can be counted."""
    across = dict.fromkeys((x, y + down) for x, y in cells for down in (0, 1))
    upright = dict.fromkeys((x + right, y) for x, y in cells for right in (0, 1))
    sides: list[Path] = []
    notches: list[Path] = []
    for (dx, dy), starts in (((1, 0), across), ((0, 1), upright)):
        for column, row in starts:
            x, y = (column + dx / 2) * CELL, (row + dy / 2) * CELL
            sides.append(polyline((column * CELL, row * CELL), ((column + dx) * CELL, (row + dy) * CELL)))
            notches.append(polyline((x - dy * _NOTCH, y - dx * _NOTCH), (x + dy * _NOTCH, y + dx * _NOTCH)))
    yield Lines(tuple(sides), 0.075, "light")
    yield Lines(tuple(notches), 0.11, "light")


def path(cells: Sequence[Cell], emblems: Sequence[Cell]) -> Iterator[Shape]:
    """A broken line, which no stroke or wall is, with an arrow into each cell. It stops short of the emblems."""
    legs, heads = [], []
    for here, there in pairwise(cells):
        (x, y), dx, dy = _centre(here), there[0] - here[0], there[1] - here[1]
        start, end = (2.6 if here in emblems else 0), CELL - (2.6 if there in emblems else 0)
        legs.append(polyline((x + dx * start, y + dy * start), (x + dx * end, y + dy * end)))
        heads.append(arrow((x, y), (x + dx * 7.2, y + dy * 7.2), 0.75)[1])
    yield Lines(tuple(legs), 0.2, "accent", dash=0.45)
    yield Lines(tuple(heads), 0.26, "accent")


def numbers(cells: Sequence[Cell]) -> Iterator[Shape]:
    """In the corners of the cells, where there is never a wall."""
    size = 2.2 if len(cells) < 100 else 1.7
    for number, (x, y) in enumerate(cells, 1):
        across, down = (2.4, 3.2) if number > 1 else _BESIDE_THE_MARKER[0]
        yield Label(str(number), x * CELL + across, y * CELL + down, size, tone="accent", face="bold")


def letters(cells: Sequence[Cell], labels: Sequence[tuple[str, str]]) -> Iterator[Shape]:
    for number, ((x, y), (text, fallback)) in enumerate(zip(cells, labels, strict=False)):
        size = (3.2 if len(text) == 1 and text.isascii() else 2.2) * (1 if number else 0.8)
        across, down = (7.55, 8.5) if number else _BESIDE_THE_MARKER[1]
        if text == " ":
            left, bottom = x * CELL + 6.7, y * CELL + 8.4
            gap = polyline((left, bottom - 0.7), (left, bottom), (left + 1.8, bottom), (left + 1.8, bottom - 0.7))
            yield Lines((gap,), 0.28, "accent")
        else:
            yield Label(text, x * CELL + across, y * CELL + down, size, tone="accent", face="bold", fallback=fallback)


def bits(cell: Cell, digits: str, size: float = 1.35) -> Iterator[Shape]:
    """Eight digits, each just inside its half of a side."""
    for (x, y), digit in zip(rim((0, 0)), digits, strict=True):
        across, down = (_INSIDE[each] for each in (x, y))
        yield Label(digit, cell[0] * CELL + across, cell[1] * CELL + down + size * 0.34, size, face="bold")


# By an edge's place in half units, where its digit goes: clear of a double's lines, and of the cell's number.
_INSIDE = {0: 1.55, 1: 3.6, 3: 6.4, 4: 8.45}


def _centre(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL
