"""The marker and the fish in their older shapes. Pictures with those are still on people's tables."""

from cluesmith.drawing.paths import PER_MM, point_of
from cluesmith.drawing.shapes import Lines, Path, Point, Rings
from cluesmith.kinds.glyph import emblems
from cluesmith.kinds.glyph.grid import DIRECTIONS, Direction
from cluesmith.kinds.glyph.junctions import UNIT, line, moved, pen_width, stroke_of
from cluesmith.kinds.glyph.options import GlyphStyle

# As shares of the fish's size: how far its back, and the notch in its tail, lie from its centre.
_BACK, _NOTCH = 0.56, 0.9
# From the nose, over the back, round the forked tail. The other side mirrors it.
_HALF_FISH: list[tuple[Point, ...]] = [
    ((1.05, 0), (0.85, 0.32), (0.5, _BACK), (0.14, _BACK)),
    ((0.14, _BACK), (-0.16, _BACK), (-0.42, 0.36), (-0.6, 0.1)),
    ((-0.6, 0.1), (-0.72, 0.3), (-0.9, 0.47), (-1.1, 0.53)),
    ((-1.1, 0.53), (-1.06, 0.33), (-1.0, 0.15), (-_NOTCH, 0)),
]


def marker(style: GlyphStyle, double: bool) -> emblems.Emblem:
    """Today's, without its four points."""
    today = emblems.marker(style, double)
    return today._replace(shapes=tuple(shape for shape in today.shapes if isinstance(shape, Rings)))


def fish(style: GlyphStyle, heading: Direction) -> emblems.Emblem:
    """A closed outline with an eye."""
    size = min(style.circle_size, 0.4) * UNIT

    def turned(x: float, y: float) -> Point:
        return (x * heading.dx - y * heading.dy) * size, (x * heading.dy + y * heading.dx) * size

    mirrored = [tuple((x, -y) for x, y in reversed(piece)) for piece in reversed(_HALF_FISH)]
    outline = stroke_of(moved([_HALF_FISH + mirrored], turned)[0])
    body = Lines((Path(point_of(outline.first), outline.steps, closed=True),), 0.75 * pen_width(style) * UNIT / PER_MM)
    eye = Rings((turned(0.5 / PER_MM, 0),), 0.13 * size / PER_MM)
    stops = dict.fromkeys(DIRECTIONS, _BACK * size) | {heading.opposite: _NOTCH * size}
    ends = {way: [(way.dx * far, way.dy * far) for far in (UNIT / 2, stop)] for way, stop in stops.items()}
    return emblems.Emblem((body, eye), {way: stroke_of(line(*points)) for way, points in ends.items()})
