"""A name in element tiles, as a periodic table shows them."""

import re
from math import ceil
from typing import NamedTuple

from cluesmith.drawing.arranging import beside, stacked, wrapped
from cluesmith.drawing.lettering import block_of, text_width
from cluesmith.drawing.shapes import Colour, Drawing, Label, Lines, Shape, box
from cluesmith.kinds.elements.table import ELEMENTS, Element, place
from cluesmith.locale import _
from cluesmith.model.text import bare_letters, prepare
from cluesmith.support.errors import PuzzleError, quote

LONGEST_NAME = 40
# A longer word is broken.
_TILES_TO_A_ROW = 7
_WIDTH, _HEIGHT, _GAP = 20.0, 25.0, 1.2
_BY_SYMBOL = {element.symbol.lower(): element for element in ELEMENTS.values()}
# Pale enough for black lettering.
_COLOURS = {
    "alkali metal": "#ffc9c2", "alkaline earth metal": "#ffddb0", "transition metal": "#fff0a8",
    "other metal": "#d9e2ea", "metalloid": "#c5ecdf", "other non-metal": "#cdeeb4", "halogen": "#bfe3fb",
    "noble gas": "#d9d0fb", "lanthanide": "#fbd0ea", "actinide": "#e9d6c3",
}  # fmt: skip


class Tile(NamedTuple):
    symbol: str
    # None for an invented one.
    element: Element | None


def family_of(element: Element) -> str:
    """
    >>> [family_of(ELEMENTS[number]) for number in (1, 11, 14, 26, 71, 82)]
    ['other non-metal', 'alkali metal', 'metalloid', 'transition metal', 'lanthanide', 'other metal']
    """
    column, row = place(element.number)
    if element.symbol in ("H", "C", "N", "O", "P", "S", "Se"):
        return "other non-metal"
    if element.symbol in ("B", "Si", "Ge", "As", "Sb", "Te"):
        return "metalloid"
    if row > 6:
        return "lanthanide" if row == 7 else "actinide"
    groups = {0: "alkali metal", 1: "alkaline earth metal", 16: "halogen", 17: "noble gas"}
    return groups.get(column, "transition metal" if column < 12 else "other metal")


def spelled(name: str) -> list[list[Tile]]:
    """Word by word, without accents."""
    if len(name) > LONGEST_NAME:
        raise PuzzleError(f"{quote(name)} is over {LONGEST_NAME} characters: give one name to a line.", field="names")
    try:
        words = [word for part in re.split("[- ,.]", prepare(name)) if (word := bare_letters(part))]
    except PuzzleError:
        words = []
    if not words or not all(map(str.isalpha, words)):
        raise PuzzleError(f"The elements cannot spell {quote(name)}: write it in Latin letters alone.", field="names")
    return list(map(_spelling, words))


def _spelling(word: str) -> list[Tile]:
    """With the fewest invented tiles, then the fewest invented letters, and then the fewest tiles.

    >>> [[tile.symbol for tile in _spelling(word)] for word in ("alice", "chloe")]
    [['Al', 'I', 'Ce'], ['C', 'H', 'L', 'O', 'E']]
    """
    best: list[list[Tile]] = [[]]
    for end in range(1, len(word) + 1):
        pieces = (word[start:end] for start in (end - 2, end - 1) if start >= 0)
        best.append(min(([*best[-len(each)], Tile(each.title(), _BY_SYMBOL.get(each))] for each in pieces), key=_cost))
    return best[-1]


def _cost(tiles: list[Tile]) -> tuple[int, int, int]:
    invented = [tile.symbol for tile in tiles if not tile.element]
    return len(invented), len("".join(invented)), len(tiles)


def _drawn(tile: Tile) -> Drawing:
    element, frame = tile.element, (box(0.25, 0.25, _WIDTH - 0.5, _HEIGHT - 0.5, 2),)
    name = element.name if element else _("invented")
    shapes: tuple[Shape, ...] = (
        Lines(frame, 0.5, fill=Colour(_COLOURS[family_of(element)])) if element else Lines(frame, 0.5, dash=1.4),
        Label(str(element.number) if element else "?", 1.9, 4.9, 3.7, "start"),
        Label(tile.symbol, _WIDTH / 2, 14, 10.4, face="bold"),
        Label(name, _WIDTH / 2, 19.3, min(3.3, (_WIDTH - 1.6) / text_width(name, 1))),
        *([Label(element.face("mass"), _WIDTH / 2, 23, 3.1)] if element else []),
    )
    return Drawing(_WIDTH, _HEIGHT, shapes, f"{tile.symbol} ({name})")


def tag(name: str, shape: float, margin: float = 0) -> Drawing:
    """In the rows that suit a space `shape` times as wide as it is high. The name as it was typed stands beneath."""
    tiles = [list(map(_drawn, word)) for word in spelled(name)]

    def within(count: int) -> Drawing:
        width = count * (_WIDTH + _GAP)
        pieces = [beside(piece, _GAP) for word in tiles for piece in wrapped(word, width, _GAP)]
        rows = [beside(row, _WIDTH / 3) for row in wrapped(pieces, width, _WIDTH / 3)]
        # A wide tag is printed smaller, which must not shrink the name.
        widest = max(row.width for row in rows)
        caption = block_of(name, max(4.6, widest / 17), widest + _GAP)
        return stacked([*rows, caption], 1.6, margin, centred=True)

    longest = max(map(len, tiles))
    if longest > _TILES_TO_A_ROW:
        return within(ceil(longest / ceil(longest / _TILES_TO_A_ROW)))
    choices = map(within, range(longest, sum(map(len, tiles)) + len(tiles) + 1))
    return min(choices, key=lambda drawing: max(drawing.width, drawing.height * shape))
