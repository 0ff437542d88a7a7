"""A sheet's cells as the pages for hunts and worksheets show them: in the script's table, or as CSV in a plain box."""

import csv
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from typing import Any

from cluesmith.kinds import MIXED, entries
from cluesmith.model.options import Spec
from cluesmith.sheets.cells import is_blank, text_of, value_of
from cluesmith.sheets.grid import Faulty, Grid, Merged, Rows
from cluesmith.sheets.headers import Likeness, Needs, columns_for, is_numbering, kind_called, option_columns
from cluesmith.sheets.sheet import hidden_warnings
from cluesmith.support.decoding import STRAY_BYTE
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import column_letters
from cluesmith.support.reports import collecting_reports, warn
from cluesmith.support.sentences import Sentence
from cluesmith.web.form import Typed

KIND_CHOICES = ["", MIXED, *entries()]


def column_choices(needs: Needs, unused: Sequence[str] = ()) -> list[dict[str, Any]]:
    """What a column can hold, commonest first."""
    options = columns_for(MIXED)
    first = [
        *(role.name for role in needs.chosen),
        *needs.optional,
        "kind",
        "solution",
        "hint",
        "title",
        "flavor",
        *needs.remarks,
    ]
    return [
        {
            "name": name,
            "label": options[name].label if name in options and name != "hint" else name.capitalize(),
            "choices": KIND_CHOICES if name == "kind" else _choices(options.get(name)),
        }
        for name in dict.fromkeys([*first, *sorted(options)])
        if name not in unused
    ]


def _choices(spec: Spec | None) -> list[str]:
    if spec is None or spec.sort not in ("choice", "switch"):
        return []
    return ["", *(spec.choices or ("yes", "no"))]


def table_of(rows: Rows, needs: Needs) -> dict[str, Any]:
    """Its cells as text, and for each column its header and what that is taken for, if anything."""
    filled = [texts for texts in map(cell_texts, rows) if any(each.strip() for each in texts)]
    likeness = [min(needs.likeness(row), Likeness.WHOLE) for row in filled]
    # Below the top, one word that we know, such as "Stop", is a message and no header.
    top = next((at for at, row in enumerate(filled) if sum(map(bool, row)) > 1), 0)
    likeness = [each if at <= top or each == Likeness.WHOLE else Likeness.NONE for at, each in enumerate(likeness)]
    at = max(range(len(filled)), key=lambda at: (likeness[at], sum(map(bool, filled[at])) > 1), default=0)
    has_header = bool(filled) and likeness[at] > Likeness.NONE
    header, *body = filled[at if has_header else 0 :] or [[]]
    width = max(map(len, (header, *body)))
    header, *body = ([*row, *[""] * (width - len(row))] for row in (header, *body))
    names = _column_names(header, needs) if has_header else [""] * width
    used = [n for n in range(width) if names[n] or any(row[n].strip() for row in body) or not has_header]
    return {
        "known": has_header,
        "columns": [{"name": names[n].removeprefix("no_"), "header": header[n]} for n in used],
        # Joined exports repeat their header.
        "rows": [[_cell(names[n], row[n]) for n in used] for row in body if row != header],
    }


def _column_names(header: Sequence[str], needs: Needs) -> list[str]:
    known = {*option_columns(), *needs.optional, *needs.remarks}
    names = ["" if is_blank(cell) or is_numbering(cell) else needs.name_of(cell) for cell in header]
    names = [name if name in known else "" for name in names]
    for role in needs.chosen:
        if ranks := needs.candidates(role, header):
            names[min(ranks, key=ranks.__getitem__)] = role.name
    return names


def _cell(column: str, text: str) -> str:
    """The table has no column "no reverse", only "reverse"."""
    if column == "kind":
        return kind_called(text)
    if column.startswith("no_") and text.strip():
        with suppress(PuzzleError):
            return "no" if value_of(text, columns_for(MIXED)[column.removeprefix("no_")]) else "yes"
    return text


def pasted_rows(text: str) -> Rows:
    """A spreadsheet puts tabs between the cells that are copied from it."""
    try:
        return list(csv.reader(io.StringIO(text), delimiter="\t", strict=True))
    except csv.Error:
        return [line.split("\t") for line in text.splitlines()]


def rows_to_edit(grid: Grid) -> Rows:
    """With the warnings that reading its rows would give, as the table will no longer show their causes."""
    warn(*hidden_warnings(grid))
    for number, row in enumerate(grid.rows, 1):
        for position, cell in enumerate(row):
            if isinstance(cell, Faulty):
                warn(Sentence("Row {}, column {} of the file: {}", number, column_letters(position), cell.sentence))
    return grid.rows


def move_into_box(typed: Typed, read_upload: Callable[[], Rows], example: str) -> None:
    """A page cannot keep a chosen file, so its cells take the place of what was typed, mistakes and all."""
    try:
        with collecting_reports():  # Whatever reading it has to say was said the first time.
            typed |= {"sheet": as_csv(read_upload()), "tab": "", "encoding": ""}
    except PuzzleError:
        # An author's own rows stay. But the next press must not quietly make something from the example.
        if typed.get("sheet", "").split() == example.split():
            typed["sheet"] = ""


def as_csv(rows: Rows) -> str:
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(map(cell_texts, rows))
    return buffer.getvalue()


def cell_texts(row: Sequence[object]) -> list[str]:
    """A row that only continues merged cells is empty."""
    return [] if all(cell == "" or isinstance(cell, Merged) for cell in row) else list(map(_text, row))


def _text(cell: object) -> str:
    try:
        return text_of(cell)
    except PuzzleError:
        # What could not be read stays a mistake: a date is not what was typed, nor is a damaged character.
        return (
            f"{cell} \ufffd"
            if isinstance(cell, date | time | timedelta | Faulty)
            else STRAY_BYTE.sub("\ufffd", str(cell))
        )
