"""Flag semaphore, as the reader sees it."""

from collections.abc import Iterator
from math import cos, radians, sin
from types import MappingProxyType

from cluesmith.drawing.shapes import Drawing, Lines, Point, Rings, Shape, placed, polyline
from cluesmith.kinds.codes.clue import Symbol
from cluesmith.kinds.codes.code import Code
from cluesmith.locale import N_, _

# Where the two flags point, as on a map.
TABLE = {
    "A": "S SW", "B": "S W", "C": "S NW", "D": "S N", "E": "S NE", "F": "S E", "G": "S SE",
    "H": "SW W", "I": "SW NW", "J": "N E", "K": "SW N", "L": "SW NE", "M": "SW E", "N": "SW SE",
    "O": "W NW", "P": "W N", "Q": "W NE", "R": "W E", "S": "W SE", "T": "NW N", "U": "NW NE",
    "V": "N SE", "W": "NE E", "X": "NE SE", "Y": "NW E", "Z": "E SE",
}  # fmt: skip
# Clockwise from the right.
_WAYS = ("E", "SE", "S", "SW", "W", "NW", "N", "NE")
_ARROWS = dict(zip(_WAYS, "→↘↓↙←↖↑↗", strict=True))
_SPOKEN = {
    "E": N_("right"), "SE": N_("down to the right"), "S": N_("down"), "SW": N_("down to the left"),
    "W": N_("left"), "NW": N_("up to the left"), "N": N_("up"), "NE": N_("up to the right"),
}  # fmt: skip

# In mm, from between the shoulders: to a shoulder, along the arm to the hand, and on to the tip of the stick.
_SHOULDER, _HAND, _TIP = 1.75, 3.9, 8.2
_FLAG, _PEN = 3.1, 0.32
_WIDTH, _HEIGHT = 21.4, 17.4
_BODY: tuple[Shape, ...] = (
    Rings(((0, -2.15),), 1.15),
    Lines((polyline((-0.55, 0.4), (0.55, 0.4), (0.3, 3.3), (-0.3, 3.3), closed=True),), 1.1, fill="ink"),
    Lines((polyline((-0.5, 3.4), (-0.6, 7.9)), polyline((0.5, 3.4), (0.6, 7.9))), 0.72),
)


class Semaphore(Code):
    title = N_("Flags on the Hill")
    example = "Wave from the bridge"
    looks_like = N_("flags")
    table = TABLE
    framed = False
    letter_gap = 0.6
    called = N_("Semaphore")
    instruction = N_("Each figure is one letter. See which two ways its arms point.")
    nudge = N_("Before radio, a signaller with two flags could be read from a ship far away.")
    step_letter = "U"
    pace = MappingProxyType({"symbols": 6, "lookups": 14})

    def draw_symbol(self, symbol: Symbol) -> Drawing:
        first, second = str(symbol).split()
        shapes = (*_BODY, *_arm(first, second), *_arm(second, first))
        spoken = _("flags {first} and {second}", first=_(_SPOKEN[first]), second=_(_SPOKEN[second]))
        return Drawing(_WIDTH, _HEIGHT, tuple(placed(shapes, _WIDTH / 2, _HEIGHT / 2)), spoken, gap=0.5, pen=_PEN)

    def symbol_as_text(self, symbol: Symbol, unicode: bool) -> str:
        ways = str(symbol).split()
        return "".join(map(_ARROWS.__getitem__, ways)) if unicode else "+".join(ways)


def _heading(way: str) -> Point:
    angle = radians(45 * _WAYS.index(way))
    return round(cos(angle), 4), round(sin(angle), 4)


def _arm(way: str, other: str) -> Iterator[Shape]:
    (dx, dy), (other_dx, _dy) = _heading(way), _heading(other)
    # An upright arm takes the side that the other leaves free, where it passes the head or the legs.
    outwards = 1 if (dx or -other_dx or dy) > 0 else -1
    turn = (_WAYS.index(other) - _WAYS.index(way)) % 8
    # The flag flies away from the body, or from a flag close by; otherwise it hangs down.
    clockwise = -outwards * dy if not dx else {1: -1, 7: 1}.get(turn, outwards)

    def at(along: float, aside: float = 0) -> Point:
        x = outwards * _SHOULDER * (0.6 if dx else 1.1)
        return x + dx * along - dy * aside * clockwise, dy * along + dx * aside * clockwise

    hoist = _TIP - _FLAG
    yield Lines((polyline((outwards * 0.5, 0.1), at(0 if dx else 0.5), at(_HAND)),), 0.75)
    yield Lines((polyline(at(_HAND), at(_TIP), at(_TIP, _FLAG), at(hoist, _FLAG), at(hoist)),), _PEN)
    yield Lines((polyline(at(hoist), at(_TIP), at(_TIP, _FLAG), closed=True),), _PEN, fill="ink")
