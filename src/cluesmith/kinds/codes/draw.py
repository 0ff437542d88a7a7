"""A code's pictures: each symbol in a place of its own, with a slash between words, so no gap is in doubt."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from cluesmith.drawing.arranging import beside, for_a_step, stacked, wrapped
from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, Slot, box, placed, polyline
from cluesmith.kinds.codes.clue import Letter, Symbol, Words
from cluesmith.locale import _, cached_by_language
from cluesmith.model.shown import as_is

# What a symbol has beneath it: nothing, a line to write on, or the letter.
Foot = Literal["none", "line", "letter"]

_PADDING, _NARROWEST, _FOOT, _GAP, _PEN = 2.4, 11.0, 9.0, 1.4, 0.4
_MARGIN, _ROW_GAP, _SMALLEST_BAND = 9.0, 3.4, 9.1
# A longer word is broken, so that each piece still fits a small card.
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
    return _pieces(tuple(map(tuple, words)), script, foot, widest)


# Every team's card may have the same ones.
@cached_by_language
def _pieces(words: tuple[tuple[Letter, ...], ...], script: Script, foot: Foot, widest: float) -> tuple[Drawing, ...]:
    letters = {letter for word in words for letter in word}
    symbols = {letter.symbol: script.draw_symbol(letter.symbol) for letter in letters if letter.symbol}
    tallest = max((symbol.height for symbol in symbols.values()), default=0)
    band = max(tallest + (2 * _PADDING if script.framed else 3), _SMALLEST_BAND)
    height = band if foot == "none" else band + _FOOT
    middle = (height if script.framed else band) / 2
    drawn = {
        letter: as_is(letter.character, height, baseline=middle - 0.2)
        if letter.symbol is None
        else _place(symbols[letter.symbol], letter, band, foot, script.framed)
        for letter in letters
    }
    found: list[Drawing] = []
    for number, word in enumerate(words, 1):
        *rows, last = wrapped([drawn[letter] for letter in word], widest, _GAP)
        ending = [_slash(height, middle)] if number < len(words) else []
        found += [beside(row, _GAP) for row in (*rows, [*last, *ending])]
    return tuple(found)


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


def _place(symbol: Drawing, letter: Letter, band: float, foot: Foot, framed: bool) -> Drawing:
    width = max(symbol.width + (2 * _PADDING if framed else 0), _NARROWEST)
    height = band if foot == "none" else band + _FOOT
    shapes: list[Shape] = list(placed(symbol.shapes, (width - symbol.width) / 2, (band - symbol.height) / 2))
    if framed:
        shapes.insert(0, Lines((box(_PEN / 2, _PEN / 2, width - _PEN, height - _PEN, 1.8),), _PEN))
    place = Drawing(width, height, tuple(shapes), symbol.alt + ",")
    if foot == "line":
        reach = min(width / 2 - (2.4 if framed else 1), 6)
        level = height - (2.2 if framed else 2.9)
        line = Lines((polyline((width / 2 - reach, level), (width / 2 + reach, level)),), 0.25, "soft")
        slot = Slot(1, band - 1, width - 2, _FOOT, 1, _("Letter for {symbol}", symbol=symbol.alt))
        return place if letter.sign else replace(place, shapes=(*shapes, line), slots=(slot,))
    if foot == "letter":
        size, text = (3.6, letter.sign) if letter.sign else (7.4, letter.character)
        label = Label(text, width / 2, height - 3.2, size, tone="accent", face="bold")
        alt = _("{symbol} is {letter},", symbol=symbol.alt, letter=text)
        return replace(place, shapes=(*shapes, label), alt=alt)
    return place


def _slash(height: float, middle: float) -> Drawing:
    rise = min(middle - 0.6, 5.5)
    stroke = polyline((3.9 - rise * 0.36, middle + rise), (3.9 + rise * 0.36, middle - rise))
    return Drawing(7.8, height, (Lines((stroke,), 0.4),), _("new word,"), (Slot(0, 0, 0, 0, 0, " "),))
