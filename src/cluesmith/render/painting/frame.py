"""Where a drawing lies on its prop, and the prop in its picture."""

from dataclasses import replace
from math import hypot, sqrt
from typing import NamedTuple

from cluesmith.drawing.shapes import Drawing, placed
from cluesmith.model.look import PropShape
from cluesmith.model.pictures import proportions
from cluesmith.render.painting.finish import Finish

# In hundredths of the marks' size: a prop's border, the room for its shadow, and the least margin of a full picture.
_BORDERS = {"slab": 15.0, "round": 11.0}
_SURROUND, _LEAST_MARGIN = 5.5, 6.0
# A round prop for marks that are longer than this is an oval.
_OVAL = 1.6


class Frame(NamedTuple):
    """Everything is centred. Sizes are in millimetres."""

    # As large as the whole picture.
    drawing: Drawing
    shape: PropShape
    # The width and height of the prop, and of the box that holds its marks.
    body: tuple[float, float]
    marks: tuple[float, float]
    # A hundredth of the marks' size. Textures are measured in it, so a long message's prop looks like a short one's.
    unit: float


def framed(drawing: Drawing, finish: Finish, aspect: float | None = None) -> Frame:
    """A full picture grows to the `aspect`, its width over its height, or else to that of its backdrop."""
    margin = max(drawing.margin - 1.2, 0)
    width, height = drawing.width - 2 * margin, drawing.height - 2 * margin
    unit = min(sqrt(width * height), 2 * min(width, height)) / 100
    if finish.shape == "full":
        # A sheet draws its figure close-cropped, which would cramp a painted one.
        is_cropped = drawing.margin <= drawing.cell * 0.4
        more = 2 * max(_LEAST_MARGIN * unit - margin, drawing.cell * 0.7 - margin, 0) if is_cropped else 0
        body = whole = drawing.width + more, drawing.height + more
        if aspect := aspect or (proportions(finish.backdrop) if finish.backdrop else None):
            body = whole = max(body[0], body[1] * aspect), max(body[1], body[0] / aspect)
    else:
        inner = (width, height) if finish.shape == "slab" else _round_about(width, height)
        border = 2 * _BORDERS[finish.shape] * unit
        body = inner[0] + border, inner[1] + border
        whole = body[0] + 2 * _SURROUND * unit, body[1] + 2 * _SURROUND * unit
    return Frame(_centred(drawing, *whole), finish.shape, body, (width, height), unit)


def _round_about(width: float, height: float) -> tuple[float, float]:
    if max(width, height) > _OVAL * min(width, height):
        # An ellipse through the corners, which is shorter than the usual one.
        return (width * 1.25, height * 1.67) if width > height else (width * 1.67, height * 1.25)
    return hypot(width, height), hypot(width, height)


def _centred(drawing: Drawing, width: float, height: float) -> Drawing:
    dx, dy = (width - drawing.width) / 2, (height - drawing.height) / 2
    if not (dx or dy):
        return drawing
    slots = tuple(slot._replace(x=slot.x + dx, y=slot.y + dy) for slot in drawing.slots)
    return replace(drawing, width=width, height=height, shapes=tuple(placed(drawing.shapes, dx, dy)), slots=slots)
