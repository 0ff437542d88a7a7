"""A sheet of clues, read into rows with every mistake found at once."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from cluesmith.kinds import MIXED, is_kind
from cluesmith.sheets.cells import is_blank, text_of, value_of
from cluesmith.sheets.columns import Header, assign_columns, header_in
from cluesmith.sheets.grid import COLUMN_LIMIT, Cell, Grid, Merged, Padded
from cluesmith.sheets.headers import SITE, Needs, column_name, columns_for, is_hint, kind_called
from cluesmith.sheets.mistakes import SheetMistakes
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import column_letters, listing
from cluesmith.support.reports import warn


class Row(NamedTuple):
    number: int
    # By the name of each column that the sheet needs.
    texts: dict[str, str]
    # Those that the row sets, and its kind if it names one.
    options: dict[str, Any]


class Sheet(NamedTuple):
    rows: list[Row]
    # Those found so far. Whoever makes the puzzles adds theirs, and refuses them all together.
    mistakes: SheetMistakes
    # Those of all its columns, as `column_name` gives them.
    headers: list[str]


def read_sheet(grid: Grid, needs: Needs, check_count: Callable[[int], None], first_row: int = 1) -> Sheet:
    """`check_count` may refuse so many rows before any is read. `first_row` is the number of the grid's first."""
    warn(*hidden_warnings(grid))
    header = header_in(grid.rows, needs)
    mistakes = assign_columns(header, grid.rows[header.number :], needs)
    body = [
        (number, row)
        for number, row in enumerate(grid.rows[header.number :], header.number + first_row)
        # Joined exports repeat their header.
        if list(row) != list(header.cells) and _is_filled(row, header, mistakes, needs)
    ]
    if not body:
        raise PuzzleError(
            f"The sheet has a header but no {'sites' if SITE in needs.chosen else 'rows'}: add a row for each."
        )
    check_count(len(body))
    rows = []
    for number, row in body:
        _check_strays(mistakes, number, row, header.cells)
        rows.append(_read_row(mistakes, number, row, needs))
    return Sheet(rows, mistakes, [column_name(cell) for cell in header.cells[:COLUMN_LIMIT]])


def hidden_warnings(grid: Grid) -> Iterator[str]:
    rows, columns = [str(row + 1) for row in grid.hidden_rows], list(map(column_letters, grid.hidden_columns))
    for noun, names in (("Row", rows), ("Column", columns)):
        if len(names) == 1:
            yield f"{noun} {names[0]} is hidden, and was left out: unhide it if it belongs."
        elif names:
            shown = listing(names) if len(names) <= 20 else f"{', '.join(names[:20])} and {len(names) - 20:,} more"
            yield f"{noun}s {shown} are hidden, and were left out: unhide any that belong."


def _is_filled(row: Sequence[Cell], header: Header, mistakes: SheetMistakes, needs: Needs) -> bool:
    """A row's number, a tick box or a cell merged from above makes no clue. A cell past the header may."""
    return any(
        not is_blank(cell) and not isinstance(cell, Merged)
        for position, cell in enumerate(row[:COLUMN_LIMIT])
        if mistakes.names.get(position) not in (None, *needs.remarks) or position >= len(header.cells)
    )


def _check_strays(mistakes: SheetMistakes, number: int, row: Sequence[Cell], header: Sequence[Cell]) -> None:
    """A comma outside quotation marks cuts a message short, which would strand a team."""
    for index, cell in enumerate(row[:COLUMN_LIMIT]):
        if is_blank(cell) or isinstance(cell, Merged):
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


def _read_row(mistakes: SheetMistakes, number: int, row: Sequence[Cell], needs: Needs) -> Row:
    cells = {index: row[index] for index in mistakes.names if index < len(row) and not is_blank(row[index])}
    texts = dict.fromkeys((*(role.name for role in needs.chosen), *needs.optional, *needs.remarks, "kind"), "")
    for index in [index for index in cells if mistakes.names[index] in texts]:
        name = mistakes.names[index]
        with mistakes.checking(number, index):
            # A position or a time is all of its digits, however few are shown.
            texts[name] = text_of(
                cells.pop(index), formatted=name not in ("latitude", "longitude", "minutes", "points")
            )
    kind = kind_called(texts.pop("kind"))
    translated = {index: cells.pop(index) for index in list(cells) if mistakes.names[index] in needs.translations}
    options = _translations(mistakes, number, translated) | _options(mistakes, number, cells, kind)
    return Row(number, texts, ({"kind": kind} if kind else {}) | options)


def _translations(mistakes: SheetMistakes, number: int, cells: dict[int, Cell]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for index, cell in cells.items():
        name = mistakes.names[index]
        with mistakes.checking(number, index):
            text = kind_called(text_of(cell)) if name.startswith("kind") else text_of(cell)
            found[name] = [*found.get(name, []), text] if is_hint(name) else text
    return found


def _options(mistakes: SheetMistakes, number: int, cells: dict[int, Cell], kind: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    usable = columns_for(MIXED) | (columns_for(kind) if is_kind(kind) else {})
    for index, cell in cells.items():
        column = mistakes.names[index]
        spec = usable[column.removeprefix("no_")]
        with mistakes.checking(number, index):
            # A seed of 1000 is that number, even if it is shown as 1,000.
            value = value_of(text_of(cell, formatted=spec.sort in ("text", "list", "picture")), spec)
            if spec.sort == "list":
                value = [*options.get(spec.name, []), value]
            options[spec.name] = value if column == spec.name else not value
    return options
