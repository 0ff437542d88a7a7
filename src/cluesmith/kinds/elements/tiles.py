"""One tile, drawn: as players get it, or worked out."""

from collections.abc import Iterator

from cluesmith.core.shown import as_is
from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, Slot, Tone, arrow, box, polyline
from cluesmith.kinds.elements.clue import Part, Worked, work_out
from cluesmith.kinds.elements.table import ELEMENTS, Face
from cluesmith.kinds.elements.wording import tile_in_words
from cluesmith.locale import _, cached_by_language

HEIGHT = 20.0
# Room under a tile for its letters.
FOOT = 9.5
_EDGE, _PEN, _CORNER = 0.3, 0.45, 1.4
_SHOWN_AT_ONCE = 10


def tiles_of(part: Part, face: Face, solved: bool = False, workspace: bool = False) -> tuple[Drawing, ...]:
    """With `workspace`, each tile has a box beneath it for its letters."""
    drawings: list[Drawing] = []
    for step in work_out(part):
        if isinstance(step.tile, str):
            drawings += _shown(step.tile, HEIGHT + FOOT if solved or workspace else HEIGHT)
        else:
            drawings.append(_worked(step, face) if solved else _blank(step.tile, face, workspace))
    return tuple(drawings)


def _width(face: Face) -> float:
    return {"number": 16.0, "mass": 19.0, "name": 24.0}[face]


def _fitted(text: str, size: float, width: float) -> float:
    return min(size, size * width / text_width(text, size))


def _frame(width: float, height: float, fill: Tone | None) -> Lines:
    return Lines((box(_EDGE, _EDGE, width - 2 * _EDGE, height - 2 * _EDGE, _CORNER),), _PEN, fill=fill)


@cached_by_language
def _blank(tile: int, face: Face, workspace: bool) -> Drawing:
    width, text = _width(face), ELEMENTS[abs(tile)].face(face)
    size = _fitted(text, {"number": 8.2, "mass": 5.6, "name": 4.6}[face], width - 3.6)
    shapes: list[Shape] = [_frame(width, HEIGHT, None)]
    if tile < 0:
        shapes += [
            _frame(width, 12, "ink"),
            Label(text, width / 2, 4.9 + size * 0.32, size, tone="paper", face="bold"),
            Label(_("reversed"), width / 2 + 1.7, 10.7, 2.8, tone="paper", face="bold"),
            Lines(arrow((width / 2 - 4.3, 9.9), (width / 2 - 6.7, 9.9), 0.9), 0.35, "paper"),
        ]
    else:
        shapes.append(Label(text, width / 2, 6.5 + size * 0.32, size, face="bold"))
    shapes.append(Lines((polyline((3, 17.8), (width - 3, 17.8)),), 0.25, "soft"))
    alt = tile_in_words(tile, face)
    slots = [Slot(1, 12.2, width - 2, 7, 2, _("Symbol for {tile}", tile=alt))]
    if workspace:
        shapes.append(Lines((box(1, HEIGHT + 1, width - 2, FOOT - 1.3, 1),), 0.25, "soft", dash=0.8))
        slots.append(Slot(1, HEIGHT + 1, width - 2, FOOT - 1.3, 2, _("Letters for {tile}", tile=alt), overrides=True))
    return Drawing(width, HEIGHT + FOOT if workspace else HEIGHT, tuple(shapes), alt, tuple(slots), cell=16)


@cached_by_language
def _worked(step: Worked, face: Face) -> Drawing:
    assert isinstance(step.tile, int)
    width, element, reverse = _width(face), ELEMENTS[abs(step.tile)], step.tile < 0
    tone: Tone = "paper" if reverse else "ink"
    corner = element.mass if face == "mass" else str(element.number)
    shapes: list[Shape] = [
        _frame(width, HEIGHT, "ink" if reverse else None),
        Label(corner, 1.9, 4.7, _fitted(corner, 3.8, width - 9.4), "start", tone, "bold"),
        Label(step.symbol, width / 2, 13.2, _fitted(step.symbol, 8.4, width - 3), tone=tone, face="bold"),
        Label(element.name, width / 2, 17.7, _fitted(element.name, 2.8, width - 2), tone=tone),
        Label(step.letters, width / 2, HEIGHT + 7, 6.6, tone="accent", face="bold"),
    ]
    if reverse:
        shapes.append(Lines(arrow((width - 1.9, 3.4), (width - 6.2, 3.4), 1.3), 0.5, "paper"))
    alt = _(
        "{tile} is {symbol}, which gives {letters}",
        tile=tile_in_words(step.tile, face),
        symbol=step.symbol,
        letters=step.letters,
    )
    return Drawing(width, HEIGHT + FOOT, tuple(shapes), alt, cell=16)


def _shown(text: str, height: float) -> Iterator[Drawing]:
    if text == " ":
        gap = Lines((polyline((1.6, 10), (1.6, 11.6), (6.4, 11.6), (6.4, 10)),), 0.35, "soft")
        yield Drawing(8, height, (gap, Label(_("space"), 4, 15.6, 2.8, face="italic")), _("space"))
        return
    for start in range(0, len(text), _SHOWN_AT_ONCE):
        yield as_is(text[start : start + _SHOWN_AT_ONCE], height)
