"""A trace drawn again, to lay over the straightened picture that it was read from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from cluesmith.drawing.paths import flattened
from cluesmith.drawing.shapes import Lines, Point, Rings
from cluesmith.kinds.glyph import emblems
from cluesmith.kinds.glyph.draw import CELL, inscription, walls_apart
from cluesmith.kinds.glyph.grid import DIRECTIONS, Cell, Edge, centre_of, rims, spoke, step
from cluesmith.kinds.glyph.options import GlyphStyle
from cluesmith.kinds.glyph.scan.lattice import PX, Box
from cluesmith.kinds.glyph.scan.seeds import Floats
from cluesmith.kinds.glyph.scan.smoothing import blurred, detail
from cluesmith.kinds.glyph.scan.templates import GAPS, shade_of
from cluesmith.kinds.glyph.scan.trace import Trace

# OpenCV's pens have whole widths, so strokes are drawn this much finer and then averaged.
_FINE = 5
# A picture does not state its style. These are tried one at a time, on this many cells.
_VARIANTS: tuple[Mapping[str, object], ...] = (
    *({"double_gap": gap} for gap in GAPS[1:]),
    *({"pen_width": width} for width in (0.06, 0.14, 0.18)),
    *({"vbox_size": size} for size in (0.4, 0.3, 0.22, 0.15)),
    *({name: False} for name in ("curve_out", "y_connect", "cap_double")),
    *({"circle_size": size} for size in (0.4, 0.3, 0.2, 0.15)),
)
_STYLE_CELLS = 120


class Canvas(NamedTuple):
    """The pixels of a straightened box, whose top left vertex is pixel (0, 0)."""

    box: Box

    @classmethod
    def around(cls, cells: list[Cell]) -> "Canvas":
        (left, top), (right, bottom) = (2 * np.min(cells, 0) - 1).tolist(), (2 * np.max(cells, 0) + 3).tolist()
        return cls((left, top, right, bottom))

    @property
    def shape(self) -> tuple[int, int]:
        left, top, right, bottom = self.box
        return (bottom - top) * PX + 1, (right - left) * PX + 1

    def pixel(self, point: Edge) -> tuple[int, int]:
        return point[0] * PX // 2 - self.box[0] * PX, point[1] * PX // 2 - self.box[1] * PX

    def window(self, point: Edge, wide: int, high: int) -> tuple[slice, slice]:
        """The rows and columns that reach this many pixels to each side of a point."""
        x, y = self.pixel(point)
        return slice(y - high, y + high + 1), slice(x - wide, x + wide + 1)

    def filled(self, points: Iterable[Edge], reach: int) -> Floats:
        """1 in a square around each point."""
        image = np.zeros(self.shape, np.float32)
        for point in points:
            image[self.window(point, reach, reach)] = 1
        return image


def likest_style(brightness: Floats, usual: GlyphStyle, trace: Trace, canvas: Canvas) -> GlyphStyle:
    """The style in which the trace looks most like the straightened picture."""
    cells = trace.cells[:_STYLE_CELLS]
    edges = {*rims(cells), *(spoke(cell, way) for cell in cells for way in DIRECTIONS)}
    start = replace(trace, marks={edge: mark for edge, mark in trace.marks.items() if edge in edges})
    part = Canvas.around(cells)
    (x, y), (height, width) = canvas.pixel((2 * part.box[0], 2 * part.box[1])), part.shape
    inside = part.filled(map(centre_of, cells), PX + 4) > 0
    seen = detail(brightness[y : y + height, x : x + width])[inside]

    def misfit(style: GlyphStyle) -> float:
        lines = detail(redrawn(start, style, part))
        parts = np.column_stack([blurred(lines, units)[inside] for units in (0.07, 0.15)])
        return float(((seen - parts @ np.linalg.lstsq(parts, seen)[0]) ** 2).sum())

    best, least = usual, misfit(usual)
    for variant in _VARIANTS:
        style = best.model_copy(update=variant)
        if style.double_gap < style.vbox_size and (error := misfit(style)) < least:
            best, least = style, error
    return best


def redrawn(trace: Trace, style: GlyphStyle, canvas: Canvas) -> Floats:
    """1 where the trace has ink, less on a light wall, and 0 where it has paper."""
    height, width = canvas.shape
    fine, scale = np.zeros((height * _FINE, width * _FINE), np.uint8), 2 * PX * _FINE / CELL
    origin = np.array(canvas.pixel((0, 0))) * _FINE + _FINE // 2

    def spots(points: Sequence[Point]) -> np.ndarray:
        """In sixteenths of a pixel."""
        return np.asarray(np.round(16 * (np.reshape(np.array(points), (-1, 2)) * scale + origin)), np.int32)

    draw_marks = walls_apart if trace.light_walls else inscription
    for shape in draw_marks(trace.marks, _emblems(trace, style), style, 0):
        if isinstance(shape, Lines):
            lines = [spots(flattened(path, 4)) for path in shape.paths]
            cv2.polylines(fine, lines, False, shade_of(shape), max(1, round(shape.width * scale) - 1), shift=4)
        elif isinstance(shape, Rings):
            pen = max(1, round(shape.width * scale) - 1) if shape.width else cv2.FILLED
            for centre in spots(shape.centres).tolist():
                cv2.circle(fine, centre, round(16 * shape.radius * scale), 255, pen, shift=4)
    return np.asarray(cv2.resize(fine, (width, height), interpolation=cv2.INTER_AREA) / np.float32(255), np.float32)


def _emblems(trace: Trace, style: GlyphStyle) -> dict[Cell, emblems.Emblem]:
    centres = dict.fromkeys(trace.circles, emblems.circle(style))
    last = trace.cells[-1]
    # The fish swims out by the open side that the path did not come in by.
    way_out = next(
        way for way in DIRECTIONS if spoke(last, way) not in trace.marks and [step(last, way)] != trace.cells[-2:-1]
    )
    centres[last] = emblems.fish(style, way_out)
    centres[trace.cells[0]] = emblems.marker(style, trace.double_ring > 0)
    return centres
