"""The marker, the word circle and the fish, with the spokes that stop at them."""

from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from cluesmith.drawing.paths import PER_MM, Stroke, point_of
from cluesmith.drawing.shapes import Lines, Path, Point, Rings, Shape, polyline
from cluesmith.kinds.glyph.grid import DIRECTIONS, Direction
from cluesmith.kinds.glyph.junctions import UNIT, line, moved, pen_width, stroke_of, usual_pen_width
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


def _fine_pen(style: GlyphStyle) -> float:
    """In mm. An emblem has no room for a bold pen's whole width."""
    usual = usual_pen_width(style)
    return _mm(min(pen_width(style), usual + (pen_width(style) - usual) / 4))


@lru_cache(maxsize=32)
def marker(style: GlyphStyle, double: bool) -> Emblem:
    """A star disc: a ring with four points, around three dots."""
    radius, pen, centre = _mm(style.circle_size), _fine_pen(style), ((0.0, 0.0),)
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
    return _emblem((*rings, *dots, Lines(_points(radius), pen * 0.55)), dict.fromkeys(DIRECTIONS, style.circle_size))


def _points(radius: float) -> tuple[Path, ...]:
    """One towards each corner of the cell, where no wall or bit can be."""

    def at(degrees: float, far: float) -> Point:
        return far * radius * cos(radians(degrees)), far * radius * sin(radians(degrees))

    return tuple(polyline(at(way - 17, 1), at(way, 1.8), at(way + 17, 1)) for way in (45, 135, 225, 315))


@lru_cache(maxsize=32)
def circle(style: GlyphStyle) -> Emblem:
    radius = style.circle_size * CIRCLE_SHARE
    ring = Rings(((0, 0),), _mm(radius), _fine_pen(style) * 0.85)
    return _emblem((ring,), dict.fromkeys(DIRECTIONS, radius))


@lru_cache(maxsize=64)
def fish(style: GlyphStyle, heading: Direction) -> Emblem:
    """Two arcs that meet at the nose and cross at the tail, with a chevron for the gills and one for the ribs."""
    size = min(style.circle_size, 0.4)
    back, crossing = 0.5, 0.82

    def path(*pieces: tuple[Point, ...]) -> Path:
        def turned(x: float, y: float) -> Point:
            return (x * heading.dx - y * heading.dy) * size * UNIT, (x * heading.dy + y * heading.dx) * size * UNIT

        stroke = stroke_of(moved([list(pieces)], turned)[0])
        return Path(point_of(stroke.first), stroke.steps)

    # From the nose, over the back, to the tail's tip on the other side.
    arc: list[tuple[Point, ...]] = [
        ((1.42, 0), (1.05, 0.32), (0.65, back + 0.02), (0.24, back + 0.02)),
        ((0.24, back + 0.02), (-0.17, back + 0.02), (-0.52, 0.3), (-crossing, 0)),
        ((-crossing, 0), (-0.98, -0.16), (-1.12, -0.34), (-1.24, -0.56)),
    ]
    mirrored = [tuple((x, -y) for x, y in reversed(piece)) for piece in reversed(arc)]
    chevrons = tuple(path(((x - 0.27, -0.47), (x, 0)), ((x, 0), (x - 0.27, 0.47))) for x in (0.82, 0.27))
    pen = _fine_pen(style)
    shapes = Lines((path(*mirrored, *arc),), pen * 0.75), Lines(chevrons, pen * 0.45)
    return _emblem(shapes, dict.fromkeys(DIRECTIONS, size * back) | {heading.opposite: size * crossing})
