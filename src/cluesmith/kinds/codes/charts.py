"""A code's look-up sheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, placed, polyline


class Chart(NamedTuple):
    title: str
    # All of one size, so that they line up however they wrap.
    parts: tuple[Drawing, ...]


def in_columns(characters: str, length: int) -> list[str]:
    return [characters[at : at + length] for at in range(0, len(characters), length)]


def chart_columns(columns: Sequence[str], symbols: Mapping[str, Drawing]) -> tuple[Drawing, ...]:
    """`columns` has the characters of each."""
    width = max(symbol.width for symbol in symbols.values()) + 15
    # The rules must keep clear of the symbols, where they could pass for a stroke.
    row_height = max(symbol.height for symbol in symbols.values()) + 6.4
    height = row_height * max(map(len, columns))

    def rows(column: str) -> Iterator[Shape]:
        for row, character in enumerate(column):
            middle, bottom = (row + 0.5) * row_height, (row + 1) * row_height - 0.1
            yield Label(character, 3.6, middle + 1.9, 5.8, tone="accent", face="bold")
            yield from placed(symbols[character].shapes, 9.2, middle - symbols[character].height / 2)
            yield Lines((polyline((0.2, bottom), (width - 3, bottom)),), 0.12, "light")

    return tuple(
        Drawing(width, height, tuple(rows(column)), "; ".join(f"{each}: {symbols[each].alt}" for each in column))
        for column in columns
    )
