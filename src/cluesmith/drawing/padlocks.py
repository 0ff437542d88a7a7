"""A padlock of each type. Nothing on it is any part of a combination."""

from collections.abc import Sequence

from cluesmith.drawing.shapes import KAPPA, Colour, Drawing, Lines, Path, Point, Rings, Shape, arrow, box, polyline

_HEIGHT, _TOP, _PEN, _DIAL = 23.0, 8.6, 0.55, 4.4
# The strokes of # and A. They are drawn, as type would be too small where the lock is.
_SIGNS: dict[str, Sequence[Sequence[Point]]] = {
    "digits": [
        *(((x + 0.25, -1.3), (x - 0.25, 1.3)) for x in (-0.45, 0.45)),
        *(((-1.1, y), (1.1, y)) for y in (-0.5, 0.5)),
    ],
    "word": [((-1, 1.3), (0, -1.3), (1, 1.3)), ((-0.65, 0.5), (0.65, 0.5))],
}
_RAINBOW = ("#e5484d", "#f7913a", "#ffd23f", "#46a758", "#3b82f6", "#8e4ec6")


def padlock(type: str, dials: int, alt: str) -> Drawing:
    """`dials` counts for digits and words only."""
    width = max(18.0, dials * _DIAL + 4.2) if type in ("digits", "word") else 18.0
    middle, level, bend = width / 2, (_TOP + _HEIGHT) / 2, 5 * KAPPA
    arch = ((0, -2.6), (0, -bend, 5 - bend, -5, 5, -5), (bend, 0, 5, 5 - bend, 5, 5), (0, 2.6))
    body = box(0.4, _TOP, width - 0.8, _HEIGHT - _TOP - 0.4, 5.5 if type == "directions" else 2.4)
    shapes: list[Shape] = [Lines((Path((middle - 5, _TOP), arch),), 1.7, "soft"), Lines((body,), _PEN, fill="faint")]
    if type == "directions":
        ways = ((0, -1), (0, 1), (-1, 0), (1, 0))
        arrows = (arrow((middle + 2.4 * x, level + 2.4 * y), (middle + 5.4 * x, level + 5.4 * y), 1.4) for x, y in ways)
        shapes += [
            Rings(((middle, level),), 1.3),
            Lines(tuple(path for paths in arrows for path in paths), 0.7, "accent"),
        ]
    elif type == "colours":
        spots = [(middle + x, level + y) for y in (-3, 3) for x in (-4.8, 0, 4.8)]
        shapes += (
            Lines((box(x - 1.9, y - 1.9, 3.8, 3.8, 1.9),), 0.3, fill=Colour(colour))
            for (x, y), colour in zip(spots, _RAINBOW, strict=True)
        )
    else:
        shapes += _dials(middle - dials * _DIAL / 2, level, dials, _SIGNS[type])
    return Drawing(width, _HEIGHT, tuple(shapes), alt)


def _dials(left: float, level: float, count: int, sign: Sequence[Sequence[Point]]) -> list[Shape]:
    middles = [left + (at + 0.5) * _DIAL for at in range(count)]
    wheels = tuple(box(x - 1.85, level - 4.7, 3.7, 9.4, 0.9) for x in middles)
    ridges = tuple(polyline((x - 1.85, level + y), (x + 1.85, level + y)) for x in middles for y in (-2.7, 2.7))
    signs = tuple(polyline(*((x + dx, level + dy) for dx, dy in stroke)) for x in middles for stroke in sign)
    return [Lines(wheels, 0.35, fill="paper"), Lines(ridges, 0.25, "soft"), Lines(signs, 0.36, "accent")]
