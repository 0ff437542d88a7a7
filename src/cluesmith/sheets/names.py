"""A class list: one name to a line, or a sheet with a column of names."""

import re

from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.sheet_options import Reading
from cluesmith.sheets.cells import is_blank
from cluesmith.sheets.headers import Needs, Role, column_name
from cluesmith.sheets.opening import open_sheet
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.list_marks import LIST_MARK
from cluesmith.support.reports import notify

_FIRST = ("first_name", "firstname", "first_names", "given_name", "forename", "first", "vorname", "prénom", "prenom")
_WHOLE = ("name", "names", "full_name", "student", "students", "pupil", "pupils", "student_name", "nombre", "nom")
_NEEDS = Needs({Role("name", (_FIRST, _WHOLE)): ""})
_LIMITS = WorksheetLimits()


def names_in(data: bytes, reading: Reading, limits: WorksheetLimits = _LIMITS) -> list[str]:
    """Of several columns, it takes that of the first names."""
    files.check_size(len(data), limits.file, "The file")
    grid = open_sheet(data, [_NEEDS], reading, limits.unpacked).grid
    rows = [["" if is_blank(cell) else " ".join(str(cell).split()) for cell in row] for row in grid.rows]
    rows = [row for row in rows if any(row)]
    for top, header in enumerate(rows[:5]):
        titles = list(map(column_name, header))
        if known := [titles.index(title) for title in (*_FIRST, *_WHOLE) if title in titles]:
            body = [row for row in rows[top + 1 :] if row != header]
            if sum(map(bool, header)) == 1:
                _check_one_column(_without_numbers(body))
            return [name for row in body for name in row[known[0] : known[0] + 1] if name]
    rows = _without_numbers(rows)
    if len(rows) > 1:
        _check_one_column(rows)
        if re.search("[0-9:]", heading := LIST_MARK.sub("", "".join(rows[0]))):
            notify(f"{quote(heading)} stands above the list, and was taken for its heading.")
            del rows[0]
    return [LIST_MARK.sub("", name) for row in rows for name in row]


def _without_numbers(rows: list[list[str]]) -> list[list[str]]:
    """A column of numbers only counts the rows."""
    return [[cell for cell in row if cell and not re.fullmatch(r"[0-9]+\.?0?", cell)] for row in rows]


def _check_one_column(rows: list[list[str]]) -> None:
    if crowded := next((row for row in rows if len(row) > 1), None):
        raise PuzzleError(
            f"Which column holds the names? One row is {quote(', '.join(crowded))}: "
            'add a first row that says what each is, such as "last name, first name".',
            field="names",
        )
