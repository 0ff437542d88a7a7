"""The marker, the word circle and the fish, with the spokes that stop at them."""

from functools import lru_cache
from typing import NamedTuple

from cluesmith.drawing.paths import PER_MM, Stroke, point_of
from cluesmith.drawing.shapes import Lines, Path, Point, Rings, Shape
from cluesmith.kinds.glyph.grid import DIRECTIONS, Direction
from cluesmith.kinds.glyph.junctions import UNIT, line, moved, pen_width, stroke_of
from cluesmith.kinds.glyph.options import GlyphStyle

# Smaller than the marker, and than the loop that four corners make, so that it passes for neither.
CIRCLE_SHARE = 0.6


class Emblem(NamedTuple):
    """Shapes in millimetres about a cell's centre, and the spoke that would stop at them from each side."""

    shapes: tuple[Shape, ...]
    spokes: dict[Direction, Stroke]


def _emblem(shapes: tuple[Shape, ...], clearance: dict[Direction, float]) -> Emblem:
    """`clearance` is how far from the centre each spoke stops, in grid units."""
    ends = {way: [(way.dx * far * UNIT, way.dy * far * UNIT) for far in (0.5, stop)] for way, stop in clearance.items()}
    return Emblem(shapes, {way: stroke_of(line(*points)) for way, points in ends.items()})


def _mm(units: float) -> float:
    return units * UNIT / PER_MM


@lru_cache(maxsize=32)
def marker(style: GlyphStyle, double: bool) -> Emblem:
    radius, pen, centre = _mm(style.circle_size), _mm(pen_width(style)), ((0.0, 0.0),)
    rings = [Rings(centre, radius, pen)]
    inside = radius
    if double:
        rings = [Rings(centre, radius, pen * 0.7), Rings(centre, radius * 0.72, pen * 0.5)]
        inside = radius * 0.72
    # The leading dot is larger, as three equal ones would point three ways.
    dots = (
        Rings(((0.36 * inside, 0),), 0.225 * inside),
        Rings(((-0.3 * inside, -0.34 * inside), (-0.3 * inside, 0.34 * inside)), 0.15 * inside),
    )
    return _emblem((*rings, *dots), dict.fromkeys(DIRECTIONS, style.circle_size))


@lru_cache(maxsize=32)
def circle(style: GlyphStyle) -> Emblem:
    radius = style.circle_size * CIRCLE_SHARE
    ring = Rings(((0, 0),), _mm(radius), _mm(pen_width(style)) * 0.85)
    return _emblem((ring,), dict.fromkeys(DIRECTIONS, radius))


@lru_cache(maxsize=64)
def fish(style: GlyphStyle, heading: Direction) -> Emblem:
    size = min(style.circle_size, 0.4)
    back, notch = 0.56, 0.9

    def turned(x: float, y: float) -> Point:
        return (x * heading.dx - y * heading.dy) * size * UNIT, (x * heading.dy + y * heading.dx) * size * UNIT

    # From the nose, over the back, round the forked tail; the other side mirrors it.
    half: list[tuple[Point, ...]] = [
        ((1.05, 0), (0.85, 0.32), (0.5, back), (0.14, back)),
        ((0.14, back), (-0.16, back), (-0.42, 0.36), (-0.6, 0.1)),
        ((-0.6, 0.1), (-0.72, 0.3), (-0.9, 0.47), (-1.1, 0.53)),
        ((-1.1, 0.53), (-1.06, 0.33), (-1.0, 0.15), (-notch, 0)),
    ]
    mirrored = [tuple((x, -y) for x, y in reversed(piece)) for piece in reversed(half)]
    outline = stroke_of(moved([half + mirrored], turned)[0])
    body = Path(point_of(outline.first), outline.steps, closed=True)
    eye_x, eye_y = turned(0.5, 0)
    shapes = (
        Lines((body,), _mm(pen_width(style)) * 0.75),
        Rings(((eye_x / PER_MM, eye_y / PER_MM),), _mm(size) * 0.13),
    )
    return _emblem(shapes, dict.fromkeys(DIRECTIONS, size * back) | {heading.opposite: size * notch})
