"""Between a sheet and the table on the page."""

import csv
import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, time, timedelta

from cluesmith.kinds import MIXED
from cluesmith.model.options import Spec
from cluesmith.model.pictures import ReadPicture, bytes_of, data_url_of
from cluesmith.model.translations import english_name, in_a_language
from cluesmith.render.outputs import MEDIA_TYPES
from cluesmith.sheets.cells import is_blank, text_of, value_of
from cluesmith.sheets.grid import COLUMN_LIMIT, Edited, Faulty, Grid, Merged, Rows
from cluesmith.sheets.headers import (
    Likeness,
    Needs,
    column_name,
    columns_for,
    is_numbering,
    kind_called,
)
from cluesmith.sheets.sheet import hidden_warnings
from cluesmith.support.decoding import STRAY_BYTE
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import column_letters
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Sentence
from cluesmith.web.workshop.drafts import Column, Object, Table
from cluesmith.web.workshop.fields import kind_choices, labelled

_MOST_ROWS = 500
_COMMONEST = ("kind", "solution", "picture", "hint", "title", "flavor")


def column_choices(needs: Needs, unused: Sequence[str] = ()) -> list[Object]:
    """What a column can hold, commonest first."""
    options = {name: spec for name, spec in columns_for(MIXED).items() if name not in needs.optional}
    first = [*(role.name for role in needs.chosen), *needs.optional, *_COMMONEST, *needs.remarks]
    return [
        {
            "name": name,
            "common": name in first,
            "label": _label(name, options),
            # It is offered only if a team plays in this.
            "locale": name.rpartition("_")[2] if name in needs.translations else "",
            "choices": labelled(kind_choices() if name == "kind" else _choices(options.get(name))),
        }
        for name in dict.fromkeys([*first, *needs.translations, *sorted(options)])
        if name not in unused
    ]


def _label(name: str, options: Mapping[str, Spec]) -> str:
    if name not in options and (translated := in_a_language(name)):
        return f"{_label(translated[0], options)} in {english_name(translated[1])}"
    return options[name].label if name in options and name != "hint" else name.replace("_", " ").capitalize()


def _choices(spec: Spec | None) -> list[str]:
    if spec is None or spec.sort not in ("choice", "switch"):
        return []
    return ["", *(spec.choices or ("yes", "no"))]


def sheet_of(table: Table) -> Edited:
    """So that it is read just as a file is."""
    headers = list(map(_header, table.columns))
    rows = ([cell for cell, header in zip(row, headers, strict=False) if header] for row in (headers, *table.rows))
    buffer = io.StringIO()
    # With a second column, it is not taken for a plain list.
    csv.writer(buffer, quoting=csv.QUOTE_ALL).writerows([*row, ""] for row in rows)
    return Edited(buffer.getvalue().encode(errors="replace"))


def _header(column: Column) -> str:
    """Under this header, a plain riddle's prompt is printed and its message is not."""
    is_answer = column_name(column.header).removesuffix("s") in ("answer", "solution")
    return "answer" if column.name == "message" and is_answer else column.name or column.header


def picture_reader(table: Table) -> ReadPicture:
    def read(name: object) -> bytes:
        if str(name) not in table.pictures:
            raise PuzzleError(f"The picture {quote(name)} is not in this project: choose its file here.")
        return bytes_of(table.pictures[str(name)])

    return read


def table_with(rows: Sequence[Sequence[str]], pictures: Mapping[str, bytes], needs: Needs) -> Object:
    """For a sheet of our own, whose header comes first."""
    urls = {name: data_url_of(data, MEDIA_TYPES[name.rpartition(".")[2]]) for name, data in pictures.items()}
    return _table(rows[0], rows[1:], needs) | {"pictures": urls}


def cells_in_file(rows: Rows, needs: Needs) -> Object:
    """The `table` beneath its header. If we do not know that header, also all `cells`, for the author to decide."""
    filled = _even([texts for texts in map(cell_texts, rows) if any(each.strip() for each in texts)])
    if not filled:
        raise PuzzleError("The file has no rows: choose another.")
    likeness = [min(needs.likeness(row), Likeness.WHOLE) for row in filled]
    at = max(range(len(filled)), key=lambda at: (likeness[at], sum(map(bool, filled[at])) > 1))
    if likeness[at] < Likeness.WHOLE:
        return {"table": _table(filled[0], filled[1:], needs), "cells": filled}
    # Joined exports repeat their header.
    return {"table": _table(filled[at], [row for row in filled[at:] if row != filled[at]], needs), "cells": None}


def cells_pasted(text: str, needs: Needs) -> Object:
    """All of the `cells`; and, if the first line may be a header, the `table` beneath it."""
    try:
        # A spreadsheet puts tabs between the cells that are copied from it.
        rows = list(csv.reader(io.StringIO(text.rstrip("\r\n")), delimiter="\t", strict=True))
    except csv.Error:
        rows = [line.split("\t") for line in text.splitlines()]
    first, *rest = cells = _even(rows or [[""]])
    may_be_header = sum(map(bool, _column_names(first, needs))) > 1 or (len(first) > 1 and needs.likeness(first))
    return {"table": _table(first, rest, needs) if may_be_header else None, "cells": cells}


def _even(rows: list[list[str]]) -> list[list[str]]:
    width = max(map(len, rows), default=0)
    if len(rows) > _MOST_ROWS or width > COLUMN_LIMIT:
        raise PuzzleError(f"The table takes up to {_MOST_ROWS} rows and {COLUMN_LIMIT} columns: give fewer.")
    return [[*row, *[""] * (width - len(row))] for row in rows]


def _table(header: Sequence[str], body: Sequence[Sequence[str]], needs: Needs) -> Object:
    names = _column_names(header, needs)
    used = [at for at, name in enumerate(names) if name or any(row[at].strip() for row in body)]
    return {
        "columns": [{"name": names[at].removeprefix("no_"), "header": header[at]} for at in used],
        "rows": [[_cell(names[at], row[at]) for at in used] for row in body],
    }


def _column_names(header: Sequence[str], needs: Needs) -> list[str]:
    known = {*needs.known(header), *needs.translations}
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


def rows_to_edit(grid: Grid) -> Rows:
    """With the warnings that reading its rows would give, as the table will no longer show their causes."""
    warn(*hidden_warnings(grid))
    for number, row in enumerate(grid.rows, 1):
        for position, cell in enumerate(row):
            if isinstance(cell, Faulty):
                warn(Sentence("Row {}, column {} of the file: {}", number, column_letters(position), cell.sentence))
    return grid.rows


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
