"""A code's pictures: each symbol in a frame of its own, with a slash between words, so no gap is in doubt."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from cluesmith.core.shown import as_is
from cluesmith.drawing.arranging import beside, stacked, wrapped
from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, Slot, box, placed, polyline
from cluesmith.kinds.codes.clue import CodeTable, Letter, Symbol
from cluesmith.locale import _

DrawSymbol = Callable[[Symbol], Drawing]
# What a frame has beneath its symbol: nothing, a line to write on, or the letter.
Foot = Literal["none", "line", "letter"]

_PADDING, _NARROWEST, _FOOT, _GAP, _PEN = 2.9, 11.0, 9.0, 1.4, 0.4
_MARGIN, _ROW_GAP = 9.0, 3.4
# A longer word is broken, so that each piece still fits a small card.
_WIDEST_PIECE = 135.0


class Chart(NamedTuple):
    title: str
    # The characters of each column.
    columns: Sequence[str]


def pieces(words: list[list[Letter]], draw_symbol: DrawSymbol, foot: Foot) -> tuple[Drawing, ...]:
    """The words, each with the slash that follows it."""
    symbols = {letter.symbol: draw_symbol(letter.symbol) for word in words for letter in word if letter.symbol}
    band = max((symbol.height for symbol in symbols.values()), default=2) + 2 * _PADDING + 1.6
    height = band if foot == "none" else band + _FOOT

    def drawn(letter: Letter) -> Drawing:
        if letter.symbol is None:
            return as_is(letter.character, height, baseline=height / 2 - 0.2)
        return _frame(symbols[letter.symbol], letter.character, band, foot)

    found: list[Drawing] = []
    for number, word in enumerate(words, 1):
        *rows, last = wrapped([drawn(letter) for letter in word], _WIDEST_PIECE, _GAP)
        ending = [_slash(height)] if number < len(words) else []
        found += [beside(row, _GAP) for row in (*rows, [*last, *ending])]
    return tuple(found)


def picture(words: list[list[Letter]], draw_symbol: DrawSymbol, solved: bool) -> Drawing:
    parts = pieces(words, draw_symbol, "letter" if solved else "none")
    area = sum((part.width + _GAP) * (part.height + _ROW_GAP) for part in parts)
    # About twice as wide as high, unless that would break up a short message.
    rows = wrapped(parts, max((2.4 * area) ** 0.5, 120), _GAP)
    whole = stacked([beside(row, _GAP) for row in rows], _ROW_GAP, _MARGIN)
    gap = min((draw_symbol(letter.symbol).gap for letter in words[0] if letter.symbol), default=0)
    return replace(whole, cell=_NARROWEST, gap=gap)


def step_picture(words: list[list[Letter]], draw_symbol: DrawSymbol, foot: Foot) -> Drawing:
    row = beside(pieces(words, draw_symbol, foot), _GAP)
    scale = min(0.75, 24 / row.width)
    return Drawing(25, row.height * scale, tuple(placed(row.shapes, (25 - row.width * scale) / 2, 0, scale)), row.alt)


def _frame(symbol: Drawing, character: str, band: float, foot: Foot) -> Drawing:
    width = max(symbol.width + 2 * _PADDING, _NARROWEST)
    height = band if foot == "none" else band + _FOOT
    shapes: list[Shape] = [
        Lines((box(_PEN / 2, _PEN / 2, width - _PEN, height - _PEN, 1.8),), _PEN),
        *placed(symbol.shapes, (width - symbol.width) / 2, (band - symbol.height) / 2),
    ]
    frame = Drawing(width, height, tuple(shapes), symbol.alt + ",")
    if foot == "line":
        line = Lines((polyline((2.4, height - 2.2), (width - 2.4, height - 2.2)),), 0.25, "soft")
        slot = Slot(1, band - 1, width - 2, _FOOT, 1, _("Letter for {symbol}", symbol=symbol.alt))
        return replace(frame, shapes=(*shapes, line), slots=(slot,))
    if foot == "letter":
        letter = Label(character, width / 2, height - 3.2, 7.4, tone="accent", face="bold")
        alt = _("{symbol} is {letter},", symbol=symbol.alt, letter=character)
        return replace(frame, shapes=(*shapes, letter), alt=alt)
    return frame


def _slash(height: float) -> Drawing:
    rise = min(height / 2 - 1, 5.5)
    stroke = polyline((3.9 - rise * 0.36, height / 2 + rise), (3.9 + rise * 0.36, height / 2 - rise))
    return Drawing(7.8, height, (Lines((stroke,), 0.7),), _("new word,"), (Slot(0, 0, 0, 0, 0, " "),))


def chart_columns(chart: Chart, table: CodeTable, draw_symbol: DrawSymbol) -> tuple[Drawing, ...]:
    """All of one size, so that they line up however they wrap."""
    symbols = {character: draw_symbol(table[character]) for column in chart.columns for character in column}
    width = max(symbol.width for symbol in symbols.values()) + 15
    row_height = max(symbol.height for symbol in symbols.values()) + 6.4
    height = row_height * max(map(len, chart.columns))

    def rows(column: str) -> Iterator[Shape]:
        for row, character in enumerate(column):
            middle, bottom = (row + 0.5) * row_height, (row + 1) * row_height - 0.1
            yield Label(character, 3.6, middle + 1.9, 5.8, face="bold")
            yield from placed(symbols[character].shapes, 9.5, middle - symbols[character].height / 2)
            yield Lines((polyline((0.2, bottom), (width - 3, bottom)),), 0.12, "soft")

    return tuple(
        Drawing(width, height, tuple(rows(column)), "; ".join(f"{each}: {symbols[each].alt}" for each in column))
        for column in chart.columns
    )
