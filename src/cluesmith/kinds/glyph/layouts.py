"""The paths that a glyph's cells can follow. Each has one cell to spare, which the last one opens to."""

from collections.abc import Iterator
from itertools import count, cycle, islice
from math import ceil, sqrt

from cluesmith.kinds.glyph.grid import DIRECTIONS, Cell, step
from cluesmith.kinds.glyph.options import GlyphOptions
from cluesmith.support.chance import Chance


def path_for(cells: int, options: GlyphOptions) -> list[Cell]:
    """`cells` + 1 places, moved so that the real cells start at column 0 and row 0."""
    if options.layout == "maze" and cells > 2:
        path = _maze(cells, Chance(options.seed))
    elif options.layout == "snake":
        path = list(islice(_snake(options.columns or max(2, ceil(sqrt(3 * cells)))), cells + 1))
    else:
        path = list(islice(_spiral(), cells + 1))
    left, top = min(x for x, _ in path[:-1]), min(y for _, y in path[:-1])
    return [(x - left, y - top) for x, y in path]


def _spiral() -> Iterator[Cell]:
    cell = (0, 0)
    for turn, direction in enumerate(cycle(DIRECTIONS)):
        for _ in range(turn // 2 + 1):
            yield cell
            cell = step(cell, direction)


def _snake(columns: int) -> Iterator[Cell]:
    for row in count():
        for column in range(columns):
            yield (columns - 1 - column if row % 2 else column), row


def _maze(cells: int, chance: Chance) -> list[Cell]:
    """Stir a snake by "backbite" moves: link the end to a neighbour, and unlink the loop that this makes."""
    columns = ceil(sqrt(cells))
    shape = list(islice(_snake(columns), cells))
    number = {cell: index for index, cell in enumerate(shape)}
    around = [[number[near] for d in DIRECTIONS if (near := step(cell, d)) in number] for cell in shape]
    order = list(range(cells))
    for move in count():
        # The fish needs open water, so stop only with the end on the shape's edge.
        if move > 12 * cells + 40 and len(around[order[-1]]) < 4:
            break
        if chance.fraction() < 0.1:
            order.reverse()
        after = order.index(chance.choice(around[order[-1]])) + 1
        order[after:] = order[: after - 1 : -1]
    path = [shape[index] for index in order]
    (x0, y0), (x1, y1) = path[-2:]
    outlets = [(2 * x1 - x0, 2 * y1 - y0), *(step(path[-1], d) for d in DIRECTIONS)]
    path.append(next(cell for cell in outlets if cell not in number))
    while path[1] != (path[0][0] + 1, path[0][1]):
        path = [(-y, x) for x, y in path]
    return path
