"""A sheet of clues, read into sites with every mistake found at once."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cluesmith.core.look import prose
from cluesmith.hunt.options import NAME_LIMIT, Limits, Plan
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
from cluesmith.importing.table import Cell, Padded, Rows, rows_of
from cluesmith.kinds import kind_named
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import counted


class Mistakes(PuzzleError):
    def __init__(self, lines: list[str], warnings: list[str]) -> None:
        super().__init__("\n  ".join([f"The sheet has {counted(len(lines), 'mistake')}, so nothing was made:", *lines]))
        self.lines, self.warnings = lines, warnings


class Site(NamedTuple):
    row: int
    name: str
    message: str
    kind: str
    values: dict[str, Any]


@dataclass
class Sheet:
    rows: Rows
    # The position and name of each column that is read.
    columns: dict[int, str] = field(default_factory=dict)
    sites: list[Site] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    _mistakes: dict[tuple[int, int], str] = field(default_factory=dict)

    def place(self, row: int, column: int | str) -> str:
        index = self.index(column)
        name = f" ({self.columns[index]})" if index in self.columns else ""
        return f"Row {row}, column {column_letters(index)}{name}"

    def index(self, column: int | str) -> int:
        if isinstance(column, int):
            return column
        names = {name.removeprefix("no_"): index for index, name in self.columns.items()}
        return names.get(column, names["message"])

    def mistake(self, row: int, column: int | str, sentence: str) -> None:
        self._mistakes.setdefault((row, self.index(column)), f"{self.place(row, column)}: {sentence}")

    @contextmanager
    def checking(self, row: int, column: int | None = None) -> Iterator[None]:
        """Note a mistake and carry on. Without a column, the error's own field names it."""
        try:
            yield
        except PuzzleError as error:
            self.mistake(row, column if column is not None else error.field or "message", str(error))

    def refuse_mistakes(self) -> None:
        if self._mistakes:
            raise Mistakes([line for _, line in sorted(self._mistakes.items())], self.warnings)


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _is_header(row: Sequence[Cell]) -> bool:
    return {"site", "message"} <= {column_name(cell) for cell in row[:300] if cell}


def read_sheet(data: bytes, plan: Plan, limits: Limits) -> Sheet:
    sheet = Sheet(rows_of(data, _is_header, plan.tab, limits))
    filled = [(number, row) for number, row in enumerate(sheet.rows, 1) if not all(map(is_blank, row))]
    start = next((index for index, (_, row) in enumerate(filled) if _is_header(row)), None)
    if start is None:
        seen = f"; its first row is {quote(', '.join(map(str, filled[0][1])), 60)}" if filled else ""
        raise PuzzleError(
            f'The sheet has no header row with the columns "site" and "message"{seen}: add or rename them.'
        )
    header = filled[start][1]
    # Joined exports repeat their header.
    body = [(number, row) for number, row in filled[start + 1 :] if list(row) != list(header)]
    limits.check("sites", len(body))
    if not body:
        raise PuzzleError("The sheet has a header but no sites: add a row for each.")
    _read_header(sheet, *filled[start])
    for number, row in body:
        _check_strays(sheet, number, row, header)
        _read_row(sheet, number, row, plan)
    return sheet


def _read_header(sheet: Sheet, number: int, header: Sequence[Cell]) -> None:
    known = known_columns()
    for index, cell in enumerate(header[:300]):
        name = column_name(cell)
        twin = next(
            (i for i, other in sheet.columns.items() if other.removeprefix("no_") == name.removeprefix("no_")), None
        )
        if name not in known:
            if not is_blank(cell):
                sheet.warnings.append(
                    f"Column {column_letters(index)}, {quote(cell)}, is unknown and was ignored: "
                    f'the nearest known name is "{nearest_column(name)}".'
                )
        elif twin is not None and name != "hint":
            sheet.mistake(number, index, f"This and column {column_letters(twin)} both give the {name}: keep one.")
        else:
            sheet.columns[index] = name


def _check_strays(sheet: Sheet, number: int, row: Sequence[Cell], header: Sequence[Cell]) -> None:
    """A comma outside quotation marks cuts a message short, which would strand a team."""
    for index, cell in enumerate(row[:300]):
        if is_blank(cell):
            continue
        if index >= len(header):
            sheet.mistake(
                number, index, f"{quote(cell)} has no header: if it belongs to the cell before, quote that cell."
            )
            return
        after_message = sheet.columns.get(index - 1) == "message"
        if after_message and isinstance(cell, Padded) and not isinstance(header[index], Padded):
            sheet.warnings.append(
                f"{sheet.place(number, index)}: if {quote(cell)} is part of the message, quote the message."
            )
        elif is_blank(header[index]) and (after_message or (isinstance(cell, str) and not cell.isdigit())):
            sheet.warnings.append(f"{sheet.place(number, index)}: {quote(cell)} has no header and was ignored.")


def _read_row(sheet: Sheet, number: int, row: Sequence[Cell], plan: Plan) -> None:
    texts: dict[int, str] = {}
    for index, column in sheet.columns.items():
        if index < len(row) and not is_blank(row[index]):
            with sheet.checking(number, index):
                texts[index] = text_of(row[index])
                if column == "message" and isinstance(row[index], float) and "." in texts[index]:
                    sheet.warnings.append(
                        f"{sheet.place(number, index)}: this is read as {texts[index]}, whatever its format shows."
                    )
    named = {sheet.columns[index]: text for index, text in texts.items()}
    name, kind = "", keyword(named.get("kind", plan.kind))
    with sheet.checking(number, sheet.index("site")):
        name = _site_name(named.get("site", ""), sheet.sites)
    values = None
    with sheet.checking(number):
        kind_named(kind)
        values = plan.model_dump(include={"theme"}, exclude_defaults=True) | _values(sheet, number, texts, kind)
    sheet.sites.append(
        Site(number, name, named.get("message", ""), kind if values is not None else plan.kind, values or {})
    )


def _site_name(text: str, earlier: list[Site]) -> str:
    name = " ".join(prose(text).split())
    if not name or len(name) > NAME_LIMIT:
        raise PuzzleError(f"The site needs a name of 1 to {NAME_LIMIT} characters.")
    for site in earlier:
        if unicodedata.normalize("NFKC", site.name).casefold() == unicodedata.normalize("NFKC", name).casefold():
            raise PuzzleError(f"The site {quote(name)} is in row {site.row} too: give each its own name.")
    return name


def _values(sheet: Sheet, number: int, texts: dict[int, str], kind: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    usable = columns_for(kind)
    for index, text in texts.items():
        column = sheet.columns[index]
        spec = usable.get(column.removeprefix("no_"))
        if spec is None:
            if column not in ("site", "message", "kind"):
                sheet.warnings.append(
                    f"{sheet.place(number, index)}: the {kind} puzzle has no such option, so it was ignored."
                )
            continue
        with sheet.checking(number, index):
            value = value_of(text, spec)
            if spec.sort == "list":
                value = [*values.get(spec.name, []), value]
            values[spec.name] = value if column == spec.name else not value
    return values
