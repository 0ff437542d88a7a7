"""The small drawings that teach the glyph."""

from collections.abc import Iterable, Mapping
from functools import cache

from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, arrow, box, placed, polyline
from cluesmith.kinds.glyph import aids, emblems
from cluesmith.kinds.glyph.aids import CELL
from cluesmith.kinds.glyph.draw import walls_apart
from cluesmith.kinds.glyph.grid import DOUBLE, DOWN, RIGHT, SINGLE, UP, Cell, Edge, rim, spoke
from cluesmith.kinds.glyph.options import GlyphStyle
from cluesmith.locale import _

_WIDTH, _HEIGHT = 25.0, 16.0
_PLAIN = GlyphStyle.model_construct()
_ONE, _TWO = [(0, 0)], [(0, 0), (1, 0)]


def _picture(
    cells: list[Cell],
    marks: Mapping[Edge, str],
    over: Iterable[Shape],
    alt: str,
    centres: Mapping[Cell, emblems.Emblem] | None = None,
) -> Drawing:
    """One cell or two, drawn as the puzzle is."""
    scale = 1.45 if len(cells) == 1 else 1.14
    shapes = (*aids.grid(cells), *walls_apart(marks, centres or {}, _PLAIN, 0), *over)
    left, top = (_WIDTH - len(cells) * CELL * scale) / 2, (_HEIGHT - CELL * scale) / 2
    return Drawing(_WIDTH, _HEIGHT, tuple(placed(shapes, left, top, scale)), alt)


def marker(has_two_rings: bool) -> Drawing:
    walls = {spoke((0, 0), way): SINGLE for way in (UP, DOWN)}
    way_out = Lines(arrow((7.6, 5), (12.4, 5), 1.1), 0.3, "accent")
    alt = _("The marker, with an arrow to the right")
    return _picture(_ONE, walls, [way_out], alt, {(0, 0): emblems.marker(_PLAIN, has_two_rings)})


def walls() -> Drawing:
    marks = {spoke((0, 0), way): SINGLE for way in (UP, DOWN)} | {spoke((1, 0), way): SINGLE for way in (UP, RIGHT)}
    way = polyline((-0.4, 5), (15, 5), (15, 11.2))
    over = [Lines((way,), 0.22, "accent", dash=0.5), Lines(arrow((15, 5), (15, 11.4), 1)[1:], 0.3, "accent")]
    crosses = [
        polyline((x - 0.8, y - 0.8 * slope), (x + 0.8, y + 0.8 * slope))
        for x, y in ((5, 0), (5, 10), (15, 0), (20, 5))
        for slope in (1, -1)
    ]
    over.append(Lines(tuple(crosses), 0.3, "accent"))
    return _picture(_TWO, marks, over, _("A path that passes between the walls of two cells"))


def fish() -> Drawing:
    marks = {spoke((0, 0), way): SINGLE for way in (UP, DOWN)}
    way_in = Lines(arrow((-2.6, 5), (2, 5), 1.1), 0.3, "accent")
    return _picture(_ONE, marks, [way_in], _("The fish"), {(0, 0): emblems.fish(_PLAIN, RIGHT)})


def bit_order() -> Drawing:
    turn = polyline((4.2, 4.2), (5.8, 4.2), (5.8, 5.8), (4.2, 5.8))
    places = {0: 1.25, 1: 3.2, 3: 6.8, 4: 8.75}
    numbers = [
        Label(str(number), places[x], places[y] + 0.7, 2.05, tone="accent", face="bold")
        for number, (x, y) in enumerate(rim((0, 0)), 1)
    ]
    over: list[Shape] = [*numbers, Lines((turn, arrow((5.8, 5.8), (4.1, 5.8), 0.5)[1]), 0.16, "accent")]
    return _picture(_ONE, {}, over, _("The order of a cell’s eight bits"))


def one_cell() -> Drawing:
    """Two of its strokes meet at a corner, which is drawn as a curve."""
    digits = "01100010"
    marks = {edge: SINGLE for edge, digit in zip(rim((0, 0)), digits, strict=True) if digit == "1"}
    return _picture(_ONE, marks, aids.bits((0, 0), digits, 2.0), _("A cell with the bits {bits}", bits=digits))


def shared(mark: str, earlier: str, later: str, numbered: bool = False) -> Drawing:
    """A mark between two cells, and the bit that it gives each."""
    over: list[Shape] = [Label(digit, x, 3.6, 3.3, face="bold") for digit, x in ((earlier, 6.6), (later, 13.6))]
    if numbered:
        names = [_("Cell {number}", number=number) for number in (2, 9)]
        # Where the word is too long for a cell, its number must do.
        names = names if len(names[0]) < 8 else ["#2", "#9"]
        over += [Label(text, x, 8.7, 2.55, tone="accent") for text, x in zip(names, (5, 15), strict=True)]
    alt = _("A mark between two cells, which gives them {first} and {second}", first=earlier, second=later)
    return _picture(_TWO, {(4, 1): mark}, over, alt)


def double() -> Drawing:
    """It tapers into a single stroke, as most do."""
    over = [Label("1", x, 3.6, 3.3, face="bold") for x in (6.6, 13.4)]
    return _picture(_TWO, {(4, 1): DOUBLE, (4, 3): SINGLE}, over, _("A double stroke, which gives both cells 1"))


def ring() -> Drawing:
    marks = {spoke((0, 0), way): SINGLE for way in (UP, DOWN)} | {rim((0, 0))[2]: SINGLE}
    return _picture(_ONE, marks, [], _("A small ring"), {(0, 0): emblems.circle(_PLAIN)})


def in_print(first: str, second: str) -> Drawing:
    """Some bits, and what they come to."""
    shapes = (
        Label(first, _WIDTH / 2, 5.6, 3.9, face="mono"),
        Lines(arrow((_WIDTH / 2, 7), (_WIDTH / 2, 9.6), 0.9), 0.3, "accent"),
        Label(second, _WIDTH / 2, 14.4, 4.6, tone="accent", face="bold"),
    )
    return Drawing(_WIDTH, _HEIGHT, shapes, f"{first}: {second}")


@cache
def work_box(number: int, alt: str, with_candidates: bool, solved: tuple[str, str] | None = None) -> Drawing:
    """Room for one cell's eight bits, its candidates and its character. `solved` has its bits and character."""
    left, each, height = 6.4, 3.7, 6.6
    after_bits = left + 8 * each
    letter_box = after_bits + (13.4 if with_candidates else 0.8)
    dividers = tuple(polyline((left + n * each, 0.2), (left + n * each, height)) for n in range(1, 8))
    shapes: list[Shape] = [
        Label(str(number), left - 0.7, 4.9, 4.3 if number < 100 else 3.2, "end", "accent", "bold"),
        Lines(dividers, 0.12, "light"),
        Lines((box(left, 0.2, 8 * each, height - 0.2, 0.8), dividers[3]), 0.22, "soft"),
        Lines((box(letter_box, 0.2, 6.6, height - 0.2, 0.8),), 0.36),
    ]
    if with_candidates:
        shapes.append(Lines((polyline((after_bits + 1, height), (letter_box - 1, height)),), 0.18, "soft", dash=0.5))
    if solved:
        shapes += [Label(digit, left + (n + 0.5) * each, 4.7, 3.8) for n, digit in enumerate(solved[0])]
        shapes.append(Label(solved[1], letter_box + 3.3, 4.9, 4.4, tone="accent", face="bold"))
    return Drawing(letter_box + 7, height + 0.2, tuple(shapes), alt)
