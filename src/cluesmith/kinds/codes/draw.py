"""A code's pictures: each symbol in a place of its own, with a slash between words, so no gap is in doubt."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from cluesmith.drawing.arranging import beside, for_a_step, stacked, wrapped
from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, Slot, box, placed, polyline, top_of_box
from cluesmith.kinds.codes.clue import Letter, Symbol, Words
from cluesmith.locale import _, cached_by_language
from cluesmith.model.blocks import Flow
from cluesmith.model.shown import as_is

# What a symbol has beneath it: nothing, a line to write on, or the letter.
Foot = Literal["none", "line", "letter"]

_NARROWEST, _FOOT, _GAP, _PEN, _CORNER = 11.0, 10.0, 1.3, 0.4, 2.0
_MARGIN, _ROW_GAP, _SMALLEST_BAND = 9.0, 3.4, 9.6
# A longer word is broken, so that a picture keeps its shape.
_WIDEST_PIECE = 135.0


class Script(NamedTuple):
    draw_symbol: Callable[[Symbol], Drawing]
    framed: bool


def lettered(text: str, size: float, width: float = 0) -> Drawing:
    """A symbol that is set in type."""
    width, height = width or text_width(text, size), size * 0.72
    return Drawing(width, height, (Label(text, width / 2, height * 0.98, size, face="bold"),), text)


def pieces(words: Words, script: Script, foot: Foot, widest: float = _WIDEST_PIECE) -> tuple[Drawing, ...]:
    """The words, each with the slash that follows it."""
    found: list[Drawing] = []
    for word, places in zip(words, _places(tuple(map(tuple, words)), script, foot), strict=True):
        *rows, last = wrapped(places[: len(word)], widest, _GAP)
        found += [beside(row, _GAP) for row in (*rows, [*last, *places[len(word) :]])]
    return tuple(found)


def flow(words: Words, script: Script, foot: Foot) -> Flow:
    places = _places(tuple(map(tuple, words)), script, foot)
    return Flow(tuple(place for word in places for place in word), tuple(map(len, places)))


# Every team's card may have the same ones.
@cached_by_language
def _places(words: tuple[tuple[Letter, ...], ...], script: Script, foot: Foot) -> list[list[Drawing]]:
    """Word by word, with a slash after all but the last."""
    letters = {letter for word in words for letter in word}
    symbols = {letter.symbol: script.draw_symbol(letter.symbol) for letter in letters if letter.symbol}
    band = max(max((symbol.height + 2 * _padding(symbol) for symbol in symbols.values()), default=0), _SMALLEST_BAND)
    height = band if foot == "none" else band + _FOOT
    drawn = {
        letter: as_is(letter.character, height, baseline=height / 2 + 2)
        if letter.symbol is None
        else _place(symbols[letter.symbol], letter, band, foot, script.framed)
        for letter in letters
    }
    return [[*map(drawn.__getitem__, word), *[_slash(height)][: len(words) - at]] for at, word in enumerate(words, 1)]


def picture(words: Words, script: Script, solved: bool, heading: Drawing | None = None) -> Drawing:
    parts = pieces(words, script, "letter" if solved else "none")
    area = sum((part.width + _GAP) * (part.height + _ROW_GAP) for part in parts)
    # About twice as wide as high, unless that would break up a short message.
    width = max((2.4 * area) ** 0.5, 120, heading.width if heading else 0)
    rows = [beside(row, _GAP) for row in wrapped(parts, width, _GAP)]
    whole = stacked([heading, *rows] if heading else rows, _ROW_GAP, _MARGIN, centred=True)
    first = next((script.draw_symbol(letter.symbol) for word in words for letter in word if letter.symbol), whole)
    return replace(whole, cell=_NARROWEST, gap=first.gap, pen=first.pen)


def step_picture(words: Words, script: Script, foot: Foot) -> Drawing:
    return for_a_step(beside(pieces(words, script, foot), _GAP), largest=0.75)


def _padding(symbol: Drawing) -> float:
    """A large symbol has clear room of its own."""
    return 0.6 if symbol.height > 12 else 2.4


def _place(symbol: Drawing, letter: Letter, band: float, foot: Foot, framed: bool) -> Drawing:
    """With a foot it is a tile: the symbol on a tint, and room for its letter beneath."""
    width = max(symbol.width + 2 * _padding(symbol), _NARROWEST)
    height, edge = band if foot == "none" else band + _FOOT, _PEN / 2
    shapes: list[Shape] = list(placed(symbol.shapes, (width - symbol.width) / 2, (band - symbol.height) / 2))
    if foot != "none":
        shapes.insert(0, Lines((top_of_box(edge, edge, width - _PEN, band, _CORNER),), 0, "faint", "faint"))
    if framed or foot != "none":
        outline = box(edge, edge, width - _PEN, height - _PEN, _CORNER)
        # Where a frame could pass for part of the symbol, it is fainter.
        shapes.append(Lines((outline,), _PEN) if framed else Lines((outline,), 0.28, "soft"))
    place = Drawing(width, height, tuple(shapes), symbol.alt + ",")
    if foot == "none":
        return place
    if foot == "line" and not letter.sign:
        return replace(
            place, slots=(Slot(1, band, width - 2, _FOOT - 0.6, 1, _("Letter for {symbol}", symbol=symbol.alt)),)
        )
    size, text = (4.8, letter.sign) if letter.sign else (7.4, letter.character)
    label = Label(text, width / 2, height - 2.6, size, tone="accent", face="bold")
    return replace(place, shapes=(*shapes, label), alt=_("{symbol} is {letter},", symbol=symbol.alt, letter=text))


def _slash(height: float) -> Drawing:
    middle, rise = height / 2, min(height / 2 - 0.6, 5.5)
    stroke = polyline((2.8 - rise * 0.32, middle + rise), (2.8 + rise * 0.32, middle - rise))
    return Drawing(5.6, height, (Lines((stroke,), 0.4),), _("new word,"), (Slot(0, 0, 0, 0, 0, " "),))
