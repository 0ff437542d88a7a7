"""A sheet of clues, read into rows with every mistake found at once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cluesmith.importing.cells import (
    column_name,
    columns_for,
    is_blank,
    keyword,
    known_columns,
    nearest_column,
    text_of,
    value_of,
)
from cluesmith.importing.mistakes import SheetMistakes
from cluesmith.importing.table import Cell, Padded, Rows
from cluesmith.kinds import kind_named
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import column_letters
from cluesmith.support.reports import warn


class Row(NamedTuple):
    number: int
    site: str
    message: str
    # Those that the row sets, its kind among them.
    options: dict[str, Any]


class Sheet(NamedTuple):
    rows: list[Row]
    # Those found so far. Whoever makes the puzzles adds theirs, and refuses them all together.
    mistakes: SheetMistakes


def is_header(row: Sequence[Cell]) -> bool:
    return {"site", "message"} <= {column_name(cell) for cell in row[:300] if cell}


def read_sheet(cells: Rows, usual_kind: str) -> Sheet:
    filled = [(number, row) for number, row in enumerate(cells, 1) if not all(map(is_blank, row))]
    start = next((index for index, (_, row) in enumerate(filled) if is_header(row)), None)
    if start is None:
        seen = f"; its first row is {quote(', '.join(map(str, filled[0][1])), 60)}" if filled else ""
        raise PuzzleError(
            f'The sheet has no header row with the columns "site" and "message"{seen}: add or rename them.'
        )
    header = filled[start][1]
    # Joined exports repeat their header.
    body = [(number, row) for number, row in filled[start + 1 :] if list(row) != list(header)]
    if not body:
        raise PuzzleError("The sheet has a header but no sites: add a row for each.")
    mistakes = _read_header(*filled[start])
    rows = []
    for number, row in body:
        _check_strays(mistakes, number, row, header)
        rows.append(_read_row(mistakes, number, row, usual_kind))
    return Sheet(rows, mistakes)


def _read_header(number: int, header: Sequence[Cell]) -> SheetMistakes:
    known = known_columns()
    mistakes = SheetMistakes({name: name.replace("_", " ") for name in known})
    for index, cell in enumerate(header[:300]):
        name = column_name(cell)
        option = name.removeprefix("no_")
        twin = next((place for place, other in mistakes.names.items() if other.removeprefix("no_") == option), None)
        if name not in known:
            if not is_blank(cell):
                warn(
                    f"Column {column_letters(index)}, {quote(cell)}, is unknown and was ignored: "
                    f'the nearest known name is "{nearest_column(name)}".'
                )
        elif twin is not None and name != "hint":
            mistakes.add(number, index, f"This and column {column_letters(twin)} both give the {name}: keep one.")
        else:
            mistakes.names[index], mistakes.headers[option] = name, " ".join(str(cell).split())
    return mistakes


def _check_strays(mistakes: SheetMistakes, number: int, row: Sequence[Cell], header: Sequence[Cell]) -> None:
    """A comma outside quotation marks cuts a message short, which would strand a team."""
    for index, cell in enumerate(row[:300]):
        if is_blank(cell):
            continue
        if index >= len(header):
            mistakes.add(
                number, index, f"{quote(cell)} has no header: if it belongs to the cell before, quote that cell."
            )
            return
        after_message = mistakes.names.get(index - 1) == "message"
        if after_message and isinstance(cell, Padded) and not isinstance(header[index], Padded):
            mistakes.warn(number, index, f"if {quote(cell)} is part of the message, quote the message.")
        elif is_blank(header[index]) and (after_message or (isinstance(cell, str) and not cell.isdigit())):
            mistakes.warn(number, index, f"{quote(cell)} has no header and was ignored.")


def _read_row(mistakes: SheetMistakes, number: int, row: Sequence[Cell], usual_kind: str) -> Row:
    texts: dict[int, str] = {}
    for index, column in mistakes.names.items():
        if index < len(row) and not is_blank(row[index]):
            with mistakes.checking(number, index):
                texts[index] = text_of(row[index])
                if column == "message" and isinstance(row[index], float) and "." in texts[index]:
                    mistakes.warn(number, index, f"this is read as {texts[index]}, whatever its format shows.")
    named = {mistakes.names[index]: text for index, text in texts.items()}
    kind, options = keyword(named.get("kind", usual_kind)), {}
    with mistakes.checking(number):
        kind_named(kind)
        options = {"kind": kind, **_options(mistakes, number, texts, kind)}
    return Row(number, named.get("site", ""), named.get("message", ""), options)


def _options(mistakes: SheetMistakes, number: int, texts: dict[int, str], kind: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    usable = columns_for(kind)
    for index, text in texts.items():
        column = mistakes.names[index]
        spec = usable.get(column.removeprefix("no_"))
        if spec is None:
            if column not in ("site", "message", "kind"):
                mistakes.warn(number, index, f"the {kind} puzzle has no such option, so it was ignored.")
            continue
        with mistakes.checking(number, index):
            value = value_of(text, spec)
            if spec.sort == "list":
                value = [*options.get(spec.name, []), value]
            options[spec.name] = value if column == spec.name else not value
    return options
