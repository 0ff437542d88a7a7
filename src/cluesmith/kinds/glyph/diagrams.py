"""The small drawings that teach the glyph."""

from collections.abc import Iterable, Iterator

from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, arrow, box, placed, polyline
from cluesmith.kinds.glyph import emblems
from cluesmith.kinds.glyph.draw import CELL, inscription
from cluesmith.kinds.glyph.grid import NOTHING, RIGHT, SINGLE, bit, rim
from cluesmith.kinds.glyph.options import GlyphStyle
from cluesmith.locale import _, cached_by_language

_PANEL_WIDTH, _PANEL_HEIGHT, _SIDE = 57.5, 40.0, 22.0
_LEFT, _TOP = (_PANEL_WIDTH - _SIDE) / 2, 6.0


def _panel(shapes: Iterable[Shape], caption: str) -> Drawing:
    label = Label(caption, _PANEL_WIDTH / 2, _PANEL_HEIGHT - 1.2, 3.5, face="italic")
    return Drawing(_PANEL_WIDTH, _PANEL_HEIGHT, (*shapes, label), caption)


def bit_order() -> Drawing:
    shapes: list[Shape] = []
    for number, (x, y) in enumerate(rim((0, 0)), 1):
        middle_x, middle_y = _LEFT + x * _SIDE / 4, _TOP + y * _SIDE / 4
        dx, dy = (n % 2 * (_SIDE / 4 - 1) for n in (x, y))
        out_x, out_y = ((n // 4 - (n == 0)) * 3.3 for n in (x, y))
        shapes += [
            Lines((polyline((middle_x - dx, middle_y - dy), (middle_x + dx, middle_y + dy)),), 0.6),
            Label(str(number), middle_x + out_x, middle_y + out_y + 1.4, 4.3, face="bold"),
        ]
    left, top, right, bottom = _LEFT + 4, _TOP + 4, _LEFT + _SIDE - 4, _TOP + _SIDE - 4
    turn = polyline((left, top), (right, top), (right, bottom), (left, bottom))
    shapes.append(Lines((turn, *arrow((left, bottom), (left, top + 2.5), 1.8)), 0.3, "soft"))
    return _panel(shapes, _("The order of a cell’s eight bits"))


def walls() -> Drawing:
    x, y = _LEFT + _SIDE / 2, _TOP + _SIDE / 2
    way = (polyline((_LEFT - 6, y), (x - 2.5, y), (x, y + 2.5)), *arrow((x, y + 2.5), (x, _TOP + _SIDE + 5), 1.8))
    shapes = (
        Lines((box(_LEFT, _TOP, _SIDE, _SIDE),), 0.2, "soft", "faint"),
        Lines((polyline((x, _TOP), (x, y), (_LEFT + _SIDE, y)),), 0.9),
        Lines(way, 0.4, "accent"),
        Label(_("wall"), x + 1.2, _TOP + 4, 3.3, "start"),
        Label(_("wall"), _LEFT + _SIDE - 1, y + 3.8, 3.3, "end"),
        Label(_("in"), _LEFT - 7, y + 1, 3.3, "end"),
        Label(_("out"), x + 2.4, _TOP + _SIDE + 4.4, 3.3, "start"),
    )
    return _panel(shapes, _("Two walls, and two ways open"))


def curves(style: GlyphStyle) -> Drawing:
    """One stretch of strokes, as the glyph draws it and with square corners."""
    marks = {(1, 0): SINGLE, (2, 1): SINGLE, (3, 2): SINGLE, (4, 3): SINGLE}
    square = Lines((polyline((0, 0), (5, 0), (5, 5), (10, 5), (10, 10)),), 0.47)
    shapes = (
        *placed(inscription(marks, {}, style, 0), 5, _TOP + 2, 1.8),
        Label("=", _PANEL_WIDTH / 2 - 0.5, _TOP + 13, 7),
        *placed((square,), 33, _TOP + 2, 1.8),
    )
    return _panel(shapes, _("A curve is a square corner"))


def one_cell(code: int, character: str) -> Drawing:
    """The strokes that one character gives its cell, with their bits."""
    side, left = 15.0, 5.5
    shapes: list[Shape] = [Lines((box(left, 4.6, side, side),), 0.2, "faint", "faint")]
    for place, (x, y) in enumerate(rim((0, 0))):
        middle_x, middle_y = left + x * side / 4, 4.6 + y * side / 4
        dx, dy = (n % 2 * side / 4 for n in (x, y))
        out_x, out_y = ((n // 4 - (n == 0)) * 2.4 for n in (x, y))
        if bit(code, place):
            shapes.append(Lines((polyline((middle_x - dx, middle_y - dy), (middle_x + dx, middle_y + dy)),), 0.7))
        shapes.append(Label(str(bit(code, place)), middle_x + out_x, middle_y + out_y + 1.1, 3.4))
    shapes += [
        Label(character, left + side / 2, 14.2, 7, tone="accent", face="bold"),
        Label(f"{code >> 4:04b} {code & 15:04b}", left + side / 2, 28.5, 3.3, face="mono"),
    ]
    return Drawing(
        side + 2 * left,
        35,
        tuple(shapes),
        _("The cell of {letter} has the bits {bits}", letter=character, bits=format(code, "08b")),
    )


def legend_entry(picture: tuple[Shape, ...], name: str, meaning: str) -> Drawing:
    """`picture` is drawn about the origin."""
    labels = (Label(text, 14, 8.2 + 3.7 * row, 3.3, "start") for row, text in enumerate(meaning.splitlines()))
    shapes = (*placed(picture, 6, 6.4, 1.7), Label(name, 14, 4.2, 3.6, "start", face="bold"), *labels)
    return Drawing(57.5, 13, shapes, f"{name}: {' '.join(meaning.splitlines())}")


def mark_picture(mark: str, style: GlyphStyle) -> tuple[Shape, ...]:
    if mark == NOTHING:
        return (Lines((box(-CELL / 4, 0, CELL / 2, CELL / 4),), 0, "faint", "faint"),)
    return tuple(placed(inscription({(1, 0): mark}, {}, style, 0), -CELL / 4, 0))


def emblem_pictures(style: GlyphStyle, dotless: bool) -> Iterator[tuple[Shape, ...]]:
    """The marker, the fish and the word circle."""
    for emblem in (emblems.marker(style, dotless), emblems.fish(style, RIGHT), emblems.circle(style)):
        yield emblem.shapes


@cached_by_language
def work_box(number: int) -> Drawing:
    """Room for one cell's eight bits and its character."""
    left, each, height = 4.6, 2.5, 6.4
    bits = 8 * each
    marks = tuple(
        polyline((left + n * each, height - (2.6 if n == 4 else 0.9)), (left + n * each, height)) for n in range(1, 8)
    )
    shapes = (
        Label(str(number), left - 0.7, 4.4, 2.9 if number < 100 else 1.9, "end"),
        Lines((box(left, 0.2, bits, height - 0.2), *marks), 0.2, "soft"),
        Lines((box(left + bits, 0.2, 6.6, height - 0.2),), 0.35),
    )
    return Drawing(
        left + bits + 7, height + 0.3, shapes, _("Boxes for the bits and the character of cell {number}", number=number)
    )
