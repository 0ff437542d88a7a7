"""A worksheet's rows: from a list with one message to a line, a sheet, or a program."""

import csv
import os
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from cluesmith.importing.cells import is_blank
from cluesmith.importing.delimited import NOT_A_SHEET
from cluesmith.importing.grid import Cell, Edited, Grid, Rows
from cluesmith.importing.headers import Likeness, Needs, Role
from cluesmith.importing.mistakes import Mistakes
from cluesmith.importing.sheet import Row, read_sheet
from cluesmith.importing.table import Reading, grid_of
from cluesmith.importing.workbook import is_workbook
from cluesmith.support import files
from cluesmith.support.decoding import decode, decoded
from cluesmith.support.errors import PuzzleError
from cluesmith.worksheet.options import Limits

# A file's path or bytes; or messages, each alone or in a mapping with its prompt and options.
Questions = files.PathLike | bytes | Iterable[str | Mapping[str, Any]]
# To a teacher, a clue is what pupils read, so it is the message only if nothing else is.
_PROMPTS = ("clue", "riddle", "clue_text", "riddle_text", "definition", "meaning")
_MESSAGE = Role(
    "message", (("message", "message_text"), ("word", "answer", "phrase", "term", "solution"), _PROMPTS[:4])
)
# Further down, "Answer" is more likely a word of the list than a header.
_HEADER_ROWS = 5


def rows_of(source: Questions, reading: Reading, usual_kind: str, limits: Limits) -> tuple[list[Row], Mistakes]:
    folder = None
    if isinstance(source, str | os.PathLike):
        folder, source = Path(source).parent, files.read(source, limits.file)
    if not isinstance(source, bytes):
        return _listed(source), Mistakes()
    files.check_size(len(source), limits.file, "The file")
    needs = needs_of(reading)
    grid = grid_of(source, needs, reading, limits.unpacked)
    has_header = bool(_header_of(grid, needs))
    if _is_a_list(source, grid, reading):
        return _lines(source, reading)[1 if has_header else 0 :], Mistakes()
    count = partial(limits.check, "questions")
    if has_header or reading.message_column:
        return read_sheet(grid, needs, usual_kind, count, folder, first_row=0 if isinstance(source, Edited) else 1)
    return read_sheet(_with_a_header(grid), needs, usual_kind, count, folder, first_row=0)


def as_rows(data: bytes, reading: Reading, limits: Limits) -> Rows:
    """The file's cells, such that they read the same from CSV."""
    needs = needs_of(reading)
    grid = grid_of(data, needs, reading, limits.unpacked)
    if _is_a_list(data, grid, reading):
        return [
            [_unquoted(line.strip())] for line in decoded(data, reading.encoding).text.lstrip("\ufeff").splitlines()
        ]
    return grid.rows


def needs_of(reading: Reading) -> Needs:
    return Needs({_MESSAGE: reading.message_column}, optional=("prompt",), prompts=_PROMPTS)


def _filled(grid: Grid) -> Rows:
    return [row for row in grid.rows[:200] if not all(map(is_blank, row))]


def _is_a_list(data: bytes, grid: Grid, reading: Reading) -> bool:
    """Text with no header, or with a lone one. In either, a comma is part of the message."""
    header = _header_of(grid, needs_of(reading))
    if is_workbook(data) or (reading.message_column and not header):
        return False
    return sum(not is_blank(cell) for cell in header) <= 1


def _header_of(grid: Grid, needs: Needs) -> Sequence[Cell]:
    """Nothing, if there is none. Below the first row, only a row of several cells can be one."""
    first, *rest = _filled(grid)[:_HEADER_ROWS] or [[]]
    tops = [row for row in rest if sum(not is_blank(cell) for cell in row) > 1]
    return next((row for row in (first, *tops) if needs.likeness(row) >= Likeness.WHOLE), [])


def _with_a_header(grid: Grid) -> Grid:
    """A workbook with no header is a list, if it has only one column."""
    columns = {position for row in grid.rows for position, cell in enumerate(row) if not is_blank(cell)}
    if len(columns) != 1:
        return Grid([[], *grid.rows], grid.hidden_rows, grid.hidden_columns)
    header = ["message" if position in columns else "" for position in range(max(columns) + 1)]
    return Grid([header, *grid.rows], grid.hidden_rows, grid.hidden_columns)


def _lines(data: bytes, reading: Reading) -> list[Row]:
    if "\0" in decoded(data, reading.encoding).text:
        raise PuzzleError(NOT_A_SHEET)
    lines = decode(data, reading.encoding, can_choose=True).lstrip("\ufeff").splitlines()
    messages = {number: _unquoted(line.strip()) for number, line in enumerate(lines, 1)}
    return [Row(number, {"message": text, "prompt": ""}, {}) for number, text in messages.items() if text.strip(",;")]


def _unquoted(line: str) -> str:
    """A spreadsheet puts quotation marks round a message that has a comma."""
    cells = next(csv.reader([line[:2000]]), []) if line.startswith('"') and line.endswith('"') else []
    return cells[0] if len(cells) == 1 else line


def _listed(given: object) -> list[Row]:
    rows = []
    for number, item in enumerate(given if isinstance(given, Iterable) else [], 1):
        options = {str(key): value for key, value in item.items()} if isinstance(item, Mapping) else {"message": item}
        rows.append(Row(number, {name: options.pop(name, "") for name in ("message", "prompt")}, options))
    return rows
