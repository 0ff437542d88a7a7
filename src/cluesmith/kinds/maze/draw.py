"""A maze as a drawing, and as text."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from cluesmith.drawing.shapes import Drawing, Lines, Path, Point, Rings, Shape, arrow, placed, polyline
from cluesmith.kinds.maze.clue import DOT, NO_DOT, MazeClue
from cluesmith.locale import _
from cluesmith.model.grid_clue import CELL, Cell, cell_slots, lettering, middle_of

_PEN, _LETTER, _ARROW = 0.85, 5.6, 6.5
_LEFT, _UP, _RIGHT, _DOWN = (-1, 0), (0, -1), (1, 0), (0, 1)


def gates(clue: MazeClue) -> tuple[Cell, Cell]:
    """The sides on which the entrance and the exit open."""
    entrance = min(clue.outer_sides(clue.start), key=(_LEFT, _RIGHT, _UP, _DOWN).index)
    exits = sorted(clue.outer_sides(clue.end), key=(_RIGHT, _LEFT, _DOWN, _UP).index)
    return entrance, next((side for side in exits if (clue.end, side) != (clue.start, entrance)), entrance)


def has_wall(clue: MazeClue, cell: Cell, side: Cell) -> bool:
    if side in clue.outer_sides(cell):
        return (cell, side) not in zip((clue.start, clue.end), gates(clue), strict=True)
    return (cell[0] + side[0], cell[1] + side[1]) not in clue.beyond(cell)


def draw(clue: MazeClue, walked: Sequence[Cell] = ()) -> Drawing:
    """With no margin. `walked` is as much of the way as is shown."""
    (columns, rows), (entrance, exit_) = clue.size, gates(clue)
    arrows = (
        *arrow(_outside(clue.start, entrance, _ARROW), _outside(clue.start, entrance, 0.6), 2.4),
        *arrow(_outside(clue.end, exit_, 0.6), _outside(clue.end, exit_, _ARROW), 2.4),
    )
    shapes: list[Shape] = [
        Lines(tuple(_walls(clue)), _PEN),
        Lines(arrows, _PEN),
        *(_dots(clue, walked) if clue.has_dots else lettering(clue, clue.cells(), _LETTER, walked)),
    ]
    if walked:
        ends = [_outside(clue.end, exit_, -3.8)] if walked[-1] == clue.end else []
        trail = (polyline(_outside(clue.start, entrance, -3.8), *map(middle_of, walked), *ends),)
        shapes[:0] = [Lines(trail, 7.4, "accent"), Lines(trail, 6.5, "paper"), Lines(trail, 6.5, "faint")]
    left, top, right, bottom = (1 + _ARROW * (side in (entrance, exit_)) for side in (_LEFT, _UP, _RIGHT, _DOWN))
    width, height = left + columns * CELL + right, top + rows * CELL + bottom
    alt = _("A maze of {columns} by {rows} letters.", columns=columns, rows=rows)
    if clue.has_dots:
        alt = _("A maze of {columns} by {rows} cells, some with a dot.", columns=columns, rows=rows)
    slots = cell_slots(clue, left, top)
    return Drawing(width, height, tuple(placed(tuple(shapes), left, top)), alt, slots, cell=CELL, pen=_PEN)


def _dots(clue: MazeClue, walked: Sequence[Cell]) -> Iterator[Shape]:
    """One that has been walked through shows its move."""
    onward = dict(pairwise(walked))
    dots = [cell for cell in clue.cells() if clue.letter(cell) == DOT]
    yield Rings(tuple(middle_of(cell) for cell in dots if cell not in onward), 1.9)
    for cell in (cell for cell in dots if cell in onward):
        (x, y), dx, dy = middle_of(cell), onward[cell][0] - cell[0], onward[cell][1] - cell[1]
        yield Rings(((x, y),), 3.9, tone="accent")
        yield Lines(arrow((x - 2.3 * dx, y - 2.3 * dy), (x + 2.3 * dx, y + 2.3 * dy), 1.9), 0.75, "paper")


def _outside(cell: Cell, side: Cell, distance: float) -> Point:
    x, y = middle_of(cell)
    return x + side[0] * (CELL / 2 + distance), y + side[1] * (CELL / 2 + distance)


def level_walls(clue: MazeClue, line: int) -> list[bool]:
    """Along the line above this row."""
    columns, rows = clue.size
    return [has_wall(clue, (x, min(line, rows - 1)), _UP if line < rows else _DOWN) for x in range(columns)]


def upright_walls(clue: MazeClue, line: int) -> list[bool]:
    """Along the line to the left of this column."""
    columns, rows = clue.size
    return [has_wall(clue, (min(line, columns - 1), y), _LEFT if line < columns else _RIGHT) for y in range(rows)]


def _walls(clue: MazeClue) -> Iterator[Path]:
    columns, rows = clue.size
    for y in range(rows + 1):
        yield from (polyline((start, y * CELL), (end, y * CELL)) for start, end in _runs(level_walls(clue, y)))
    for x in range(columns + 1):
        yield from (polyline((x * CELL, start), (x * CELL, end)) for start, end in _runs(upright_walls(clue, x)))


def _runs(walls: list[bool]) -> Iterator[tuple[float, float]]:
    """Where each unbroken stretch starts and ends."""
    for is_wall, group in groupby(range(len(walls)), walls.__getitem__):
        if is_wall:
            places = list(group)
            yield places[0] * CELL, (places[-1] + 1) * CELL


def as_text(clue: MazeClue, walked: Sequence[Cell] = ()) -> str:
    """Letters off the `walked` way are small. Arrows stand in the entrance and the exit."""
    (columns, rows), (entrance, exit_) = clue.size, gates(clue)
    canvas = [[" "] * (4 * columns + 1) for _line in range(2 * rows + 1)]
    for y in range(rows + 1):
        canvas[2 * y] = list("+" + "".join("---+" if wall else "   +" for wall in level_walls(clue, y)))
    for x in range(columns + 1):
        for y, wall in enumerate(upright_walls(clue, x)):
            canvas[2 * y + 1][4 * x] = "|" if wall else " "
    for x, y in clue.cells():
        letter = clue.letter((x, y))
        if clue.has_dots and letter == NO_DOT and (x, y) not in walked:
            letter = " "
        canvas[2 * y + 1][4 * x + 2] = letter.lower() if walked and (x, y) not in walked else letter
    for (x, y), (dx, dy), outwards in ((clue.start, entrance, -1), (clue.end, exit_, 1)):
        pointing = (_LEFT, _UP, _RIGHT, _DOWN).index((dx * outwards, dy * outwards))
        canvas[2 * y + 1 + dy][4 * x + 2 + 2 * dx] = "<^>v"[pointing]
    return "\n".join("".join(line).rstrip() for line in canvas)
