"""The 80 junctions: 20 shapes, turned and mirrored.

Arms are counted right, down, left, up: 0 for empty, 1 for a single stroke, 2 for a double.
Lengths are in hundredths of a millimetre from the vertex.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import sqrt

from cluesmith.drawing.paths import PER_MM, Stroke, spot_at
from cluesmith.drawing.shapes import KAPPA, Point
from cluesmith.kinds.glyph.options import GlyphStyle

UNIT = 500
Arms = tuple[int, int, int, int]
# Two points for a line, four for a curve. A figure is pieces that follow on from each other.
Piece = tuple[Point, ...]
Figure = list[Piece]


def pen_width(style: GlyphStyle) -> float:
    """In grid units."""
    return style.pen_width or usual_pen_width(style)


def usual_pen_width(style: GlyphStyle) -> float:
    """Thinner where the style would otherwise blot a double or the marker."""
    return min(0.095, style.double_gap * 0.7, style.circle_size * 0.25)


def line(*points: Point) -> Figure:
    return list(pairwise(points))


def arc(start: Point, corner: Point, end: Point) -> Figure:
    """A quarter ellipse that rounds the corner."""

    def control(point: Point) -> Point:
        return point[0] + (corner[0] - point[0]) * KAPPA, point[1] + (corner[1] - point[1]) * KAPPA

    return [(start, control(start), control(end), end)]


def _shapes(style: GlyphStyle) -> dict[Arms, list[Figure]]:
    v, g = round(style.vbox_size * UNIT), round(style.double_gap * UNIT)
    # Two curves that pass each other diagonally need room, which a tight style lacks.
    room = (sqrt(2) - 1) * v - pen_width(style) * UNIT * 0.65
    corner: Callable[[Point, Point, Point], Figure] = arc if style.curve_out else line

    def inner(x: int, y: int, bend: Callable[[Point, Point, Point], Figure] = corner) -> Figure:
        return bend((x * v, y * g), (x * g, y * g), (x * g, y * v))

    def outer(x: int, y: int, bend: Callable[[Point, Point, Point], Figure] = corner) -> Figure:
        return bend((x * v, -y * g), (-x * g, -y * g), (-x * g, y * v))

    def stub(x: int, y: int, to: float = 0) -> Figure:
        return line((x * v, y * v), (x * to, y * to))

    def rail(x: float) -> Figure:
        return line((x, -v), (x, v))

    across = line((-v, 0), (v, 0))
    if style.y_connect:
        s = 0.62 * v
        upper, lower = ([*line((-v, y), (-s, y)), ((-s, y), (0, y), (0, 0), (s, 0))] for y in (-g, g))
        narrowing, waist = [upper + line((s, 0), (v, 0)), lower], g / 2
    else:
        narrowing, waist = [line((-v, -g), (0, -g), (0, g), (-v, g)), stub(1, 0)], g
    cap = [
        *line((v, -g), (0, -g)),
        *arc((0, -g), (-g, -g), (-g, 0)),
        *arc((-g, 0), (-g, g), (0, g)),
        *line((0, g), (v, g)),
    ]
    on_ellipse = v - v * sqrt(1 - ((v - g) / (v + g)) ** 2)
    on_outer = sqrt((v + g) ** 2 - v**2) - v if style.curve_out else g

    return {
        (1, 0, 0, 0): [stub(1, 0)],
        (2, 0, 0, 0): [cap] if style.cap_double else [line((v, y), (0, y)) for y in (-g, g)],
        (1, 1, 0, 0): [arc((v, 0), (0, 0), (0, v))],
        (1, 2, 0, 0): [arc((v, 0), (-g, 0), (-g, v)), line((g, v), (g, on_ellipse))],
        (1, 0, 1, 0): [across],
        (1, 0, 2, 0): narrowing,
        (2, 2, 0, 0): [inner(1, 1, arc), outer(1, 1, arc)],
        (0, 2, 0, 2): [rail(-g), rail(g)],
        (1, 1, 1, 0): [across, stub(0, 1)],
        (1, 1, 2, 0): [*narrowing, stub(0, 1, waist)],
        (1, 2, 1, 0): [across, *(line((x, v), (x, 0)) for x in (-g, g))],
        (1, 2, 2, 0): [inner(-1, 1), outer(-1, 1), stub(1, 0, on_outer)],
        (1, 2, 0, 2): [rail(-g), rail(g), stub(1, 0, g)],
        (2, 2, 2, 0): [line((-v, -g), (v, -g)), inner(1, 1), inner(-1, 1)],
        (1, 1, 1, 1): [across, rail(0)],
        (1, 1, 2, 1): [*narrowing, stub(0, 1, waist), stub(0, -1, waist)]
        if style.y_connect
        else [rail(0), stub(1, 0), *(line((-v, y), (0, y)) for y in (-g, g))],
        (1, 1, 2, 2): [inner(-1, -1), outer(-1, -1), arc((v, 0), (0, 0), (0, v))]
        if style.curve_out and 2 * room > g
        else [inner(-1, -1), line((g, -v), (g, 0), (v, 0)), line((-v, g), (0, g), (0, v))],
        (1, 2, 1, 2): [rail(-g), rail(g), stub(1, 0, g), stub(-1, 0, g)],
        (1, 2, 2, 2): [rail(g), stub(1, 0, g), inner(-1, 1), inner(-1, -1)],
        (2, 2, 2, 2): [inner(1, 1), inner(-1, -1), outer(1, 1), outer(-1, -1)]
        if style.curve_out and room > g
        else [inner(x, y) for x in (1, -1) for y in (1, -1)],
    }


@lru_cache(maxsize=32)
def junctions(style: GlyphStyle) -> dict[Arms, tuple[Stroke, ...]]:
    """Each junction's strokes, ending on its box."""
    table: dict[Arms, tuple[Stroke, ...]] = {}
    for arms, figures in _shapes(style).items():
        for turn in range(8):
            if arms not in table:
                table[arms] = tuple(map(stroke_of, figures))
            right, down, left, up = arms
            if turn == 3:
                arms, figures = (right, up, left, down), moved(figures, lambda x, y: (x, -y))
            else:
                arms, figures = (up, right, down, left), moved(figures, lambda x, y: (-y, x))
    return table


def moved(figures: list[Figure], move: Callable[[float, float], Point]) -> list[Figure]:
    return [[tuple(move(*point) for point in piece) for piece in figure] for figure in figures]


def stroke_of(figure: Figure) -> Stroke:
    pieces = [[(round(x), round(y)) for x, y in piece] for piece in figure]
    steps = tuple(tuple(n / PER_MM for x, y in rest for n in (x - start[0], y - start[1])) for start, *rest in pieces)
    return Stroke(spot_at(*pieces[0][0]), spot_at(*pieces[-1][-1]), steps)
