"""The two wheels of a Caesar cipher."""

from collections.abc import Iterator
from math import cos, pi, sin
from string import ascii_uppercase

from cluesmith.drawing.shapes import Drawing, Label, Lines, Point, Rings, Shape, Tone, placed, polyline
from cluesmith.locale import _

# In mm. The small wheel covers all of the big one but its ring of letters.
_BIG, _SMALL, _RING = 41.0, 32.0, 9.0


def wheels() -> tuple[Drawing, Drawing]:
    return _wheel(_BIG, "accent", _("Big wheel: the answer")), _wheel(_SMALL, "ink", _("Small wheel: the puzzle"))


def turned_wheels(shift: int) -> Drawing:
    """For a step: the tops of both rings, with the small one turned."""
    shapes: list[Shape] = []
    rings: tuple[tuple[float, Tone, int], ...] = ((_BIG, "accent", 0), (_SMALL, "ink", shift))
    for radius, tone, turn in rings:
        shapes += _letters(radius, tone, range(-1, 2), turn)
        for edge in (radius, radius - _RING):
            shapes.append(Lines((polyline(*(_at(edge, step / 4 - 1.5) for step in range(13))),), 0.35))
    alt = _("{letter} on the small wheel, under A on the big one", letter=ascii_uppercase[shift])
    return Drawing(25, 16.4, tuple(placed(tuple(shapes), 12.5, _BIG * 0.8 + 0.3, 0.8)), alt)


def _at(radius: float, place: float) -> Point:
    """Places run clockwise from A at the top."""
    angle = 2 * pi * place / len(ascii_uppercase)
    return radius * sin(angle), -radius * cos(angle)


def _letters(radius: float, tone: Tone, places: range, turn: int = 0) -> Iterator[Shape]:
    borders = (place - 0.5 for place in range(places.start, places.stop + 1))
    yield Lines(tuple(polyline(_at(radius - _RING, at), _at(radius, at)) for at in borders), 0.2, "soft")
    for place in places:
        angle = 360 * place / len(ascii_uppercase)
        x, y = _at(radius - _RING / 2 - 1.6, place)
        yield Label(ascii_uppercase[(place + turn) % 26], x, y, 5.4, tone=tone, face="bold", turn=angle)


def _wheel(radius: float, tone: Tone, name: str) -> Drawing:
    centre = ((0.0, 0.0),)
    shapes = (
        Rings(centre, radius, 0.55),
        Rings(centre, radius - _RING, 0.25, "soft"),
        *_letters(radius, tone, range(len(ascii_uppercase))),
        Rings(centre, 1.1, 0.3),
        Rings(centre, 0.3),
        Label(name, 0, 8, 3.6, tone=tone),
    )
    side, alt = 2 * _BIG + 1.4, _("{wheel}, with A to Z round it", wheel=name)
    return Drawing(side, side, tuple(placed(shapes, side / 2, side / 2)), alt)
