"""One tile, drawn: as players get it, or worked out."""

from collections.abc import Iterator
from dataclasses import replace

from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, Slot, arrow, box, polyline, top_of_box
from cluesmith.kinds.elements.clue import Part, Worked, work_out
from cluesmith.kinds.elements.table import ELEMENTS, Face, symbol
from cluesmith.kinds.elements.wording import tile_in_words
from cluesmith.locale import _, cached_by_language
from cluesmith.model.shown import as_is

HEIGHT = 20.0
# Room under a tile for its letters.
FOOT = 9.5
_EDGE, _PEN, _CORNER, _BAND = 0.3, 0.4, 1.8, 10.6
_SHOWN_AT_ONCE = 10
# By face, a tile's width and the size of its text, which suits the longest so that all tiles can share it.
_SIZES = {"number": (16.0, 6.8), "mass": (20.0, 5.0), "name": (28.0, 3.7), "symbol": (16.0, 6.8)}


def tiles_of(part: Part, face: Face, solved: bool = False, workspace: bool = False) -> tuple[Drawing, ...]:
    """With `workspace`, each tile has a box beneath it for its letters."""
    drawings: list[Drawing] = []
    for step in work_out(part):
        if isinstance(step.tile, str):
            drawings += _shown(step.tile, HEIGHT + FOOT if solved or workspace else HEIGHT)
        else:
            drawings.append(_worked(step, face) if solved else blank_tile(step.tile, face, workspace))
    return tuple(drawings)


def _face(tile: int, face: Face) -> list[Shape]:
    """The frame, and the band that gives the element."""
    (width, size), text = _SIZES[face], ELEMENTS[abs(tile)].face(face)
    inside = width - 2 * _EDGE
    band = top_of_box(_EDGE, _EDGE, inside, _BAND - _EDGE, _CORNER)
    frame = Lines((box(_EDGE, _EDGE, inside, HEIGHT - 2 * _EDGE, _CORNER),), _PEN)
    if tile > 0:
        return [
            Lines((band,), 0, "faint", "faint"),
            frame,
            Label(text, width / 2, 5.6 + size * 0.34, size, face="bold"),
        ]
    return [
        Lines((band,), _PEN, fill="ink"),
        frame,
        Label(text, width / 2, 4.0 + size * 0.34, size, tone="paper", face="bold"),
        Lines(arrow((width / 2 + 3.6, 8.6), (width / 2 - 3.6, 8.6), 1.3), 0.55, "paper"),
    ]


@cached_by_language
def blank_tile(tile: int, face: Face, workspace: bool = False) -> Drawing:
    width, alt, shapes = _SIZES[face][0], tile_in_words(tile, face), _face(tile, face)
    slots = [
        Slot(1, _BAND + 0.6, width - 2, HEIGHT - _BAND - 1.6, 2, _("Symbol for {tile}", tile=alt), is_reversed=tile < 0)
    ]
    if workspace:
        shapes.append(Lines((box(1, HEIGHT + 1, width - 2, FOOT - 1.3, 1.2),), 0.25, "soft", dash=0.8))
        slots.append(Slot(1, HEIGHT + 1, width - 2, FOOT - 1.3, 2, _("Letters for {tile}", tile=alt), overrides=True))
    return Drawing(width, HEIGHT + FOOT if workspace else HEIGHT, tuple(shapes), alt, tuple(slots), cell=16)


def written_tile(tile: int, face: Face) -> Drawing:
    """As a player leaves it, with its symbol written in."""
    blank = blank_tile(tile, face)
    written = Label(symbol(tile), blank.width / 2, 17.5, 6.6, tone="accent", face="bold")
    alt = _("{tile} is {symbol}", tile=blank.alt, symbol=symbol(tile))
    return replace(blank, shapes=(*blank.shapes, written), alt=alt, slots=())


@cached_by_language
def _worked(step: Worked, face: Face) -> Drawing:
    assert isinstance(step.tile, int)
    tile = written_tile(step.tile, face)
    letters = Label(step.letters, tile.width / 2, HEIGHT + 7, 6.4, face="bold")
    alt = _(
        "{tile} is {symbol}, which gives {letters}",
        tile=tile_in_words(step.tile, face),
        symbol=step.symbol,
        letters=step.letters,
    )
    return Drawing(tile.width, HEIGHT + FOOT, (*tile.shapes, letters), alt, cell=16)


def _shown(text: str, height: float) -> Iterator[Drawing]:
    if text == " ":
        gap = Lines((polyline((1.6, 10), (1.6, 11.6), (6.4, 11.6), (6.4, 10)),), 0.35, "soft")
        yield Drawing(8, height, (gap,), _("space"))
        return
    for start in range(0, len(text), _SHOWN_AT_ONCE):
        yield as_is(text[start : start + _SHOWN_AT_ONCE], height)
