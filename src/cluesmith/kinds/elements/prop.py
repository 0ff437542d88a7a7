"""An element puzzle as an inscription: its numbers in rows, and its key beneath them in the same capitals."""

from collections.abc import Iterator
from dataclasses import replace

from cluesmith.drawing.arranging import stacked
from cluesmith.drawing.inscriptions import as_one_prop, carved, plaque
from cluesmith.drawing.shapes import Drawing, Lines, Rings, arrow, polyline
from cluesmith.kinds.elements.clue import ElementClue, Tile
from cluesmith.kinds.elements.table import ELEMENTS, Face
from cluesmith.kinds.elements.wording import rules_of, tile_in_words

_SIZE, _KEY_SIZE, _BENEATH = 10.0, 5.6, 3.4


def as_prop(clue: ElementClue, with_key: bool) -> Drawing:
    return as_one_prop(list(_parts(clue, with_key)), _SIZE)


def _parts(clue: ElementClue, with_key: bool) -> Iterator[Drawing]:
    for number, part in enumerate(clue.parts):
        if number:
            yield _divider()
        yield plaque([_tile(tile, clue.tiles) for tile in part.tiles], 7, 2.5)
        if with_key and part.rule_count:
            yield stacked([carved(rule, _KEY_SIZE) for rule in rules_of(part)], 3, 0, centred=True)


def _tile(tile: Tile, face: Face) -> Drawing:
    """A reversed one has an arrow beneath it."""
    if tile == " ":
        return Drawing(1.6, 0.72 * _SIZE + _BENEATH, (Rings(((0.8, 0.36 * _SIZE),), 0.8),), " ")
    text = carved(f"“{tile}”" if isinstance(tile, str) else ELEMENTS[abs(tile)].face(face), _SIZE)
    if isinstance(tile, str):
        return replace(text, height=text.height + _BENEATH)
    middle, level = text.width / 2, text.height + _BENEATH - 1
    backwards = [Lines(arrow((middle + 3.6, level), (middle - 3.6, level), 1.3), 0.55)] if tile < 0 else []
    return Drawing(text.width, text.height + _BENEATH, (*text.shapes, *backwards), tile_in_words(tile, face))


def _divider() -> Drawing:
    rules = polyline((0, 1), (16, 1)), polyline((24, 1), (40, 1))
    return Drawing(40, 2, (Lines(rules, 0.5), Rings(((20, 1),), 1)), "")
