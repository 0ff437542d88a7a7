"""Putting small drawings together."""

import math
from collections.abc import Sequence
from itertools import islice

from cluesmith.drawing.shapes import Drawing, Shape, Slot, placed

_STEP_WIDTH, _STEP_HEIGHT = 25, 18


def wrapped(drawings: Sequence[Drawing], width: float, gap: float) -> list[list[Drawing]]:
    """In rows of at most this width, as words are set in lines."""
    rows: list[list[Drawing]] = [[]]
    used = 0.0
    for drawing in drawings:
        if rows[-1] and used + drawing.width > width:
            rows.append([])
            used = 0
        rows[-1].append(drawing)
        used += drawing.width + gap
    return rows


def beside(drawings: Sequence[Drawing], gap: float) -> Drawing:
    """From left to right, with their tops level."""
    shapes: list[Shape] = []
    slots: list[Slot] = []
    x = 0.0
    for drawing in drawings:
        shapes += placed(drawing.shapes, x, 0)
        slots += [slot._replace(x=slot.x + x) for slot in drawing.slots]
        x += drawing.width + gap
    return Drawing(x - gap, max(each.height for each in drawings), tuple(shapes), _alt(drawings), tuple(slots))


def stacked(drawings: Sequence[Drawing], gap: float, margin: float, centred: bool = False) -> Drawing:
    """From top to bottom, with their left sides or middles in line and a margin all round."""
    shapes: list[Shape] = []
    y, width = margin, max(each.width for each in drawings) + 2 * margin
    for drawing in drawings:
        shapes += placed(drawing.shapes, (width - drawing.width) / 2 if centred else margin, y)
        y += drawing.height + gap
    return Drawing(width, y - gap + margin, tuple(shapes), _alt(drawings), margin=margin)


def for_a_step(drawing: Drawing, largest: float = math.inf) -> Drawing:
    """Shrunk to fit above one step of a method, and centred there."""
    scale = min(largest, (_STEP_WIDTH - 1) / drawing.width, _STEP_HEIGHT / drawing.height)
    shapes = placed(drawing.shapes, (_STEP_WIDTH - drawing.width * scale) / 2, 0, scale)
    return Drawing(_STEP_WIDTH, drawing.height * scale, tuple(shapes), drawing.alt)


def _alt(drawings: Sequence[Drawing]) -> str:
    return " ".join(drawing.alt for drawing in drawings)


def in_rows(items: Sequence[Drawing], words: Sequence[int], width: float) -> Drawing:
    """In centred rows. So many of them make each word, which is broken only if no row could hold it."""
    rest = iter(items)
    pieces = [beside(piece, 1) for length in words for piece in wrapped(list(islice(rest, length)), width, 1)]
    return stacked([beside(row, 1) for row in wrapped(pieces, width, 1)], 2, 0, centred=True)
