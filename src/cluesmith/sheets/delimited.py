"""Rows of cells from CSV, TSV and the like."""

import csv
import io
import re

from cluesmith.sheets.grid import ROW_LIMIT, Grid, Padded, Rows
from cluesmith.sheets.headers import Likeness, Needs
from cluesmith.support.errors import PuzzleError

NOT_A_SHEET = "The file holds binary data, so it is not a sheet of clues: save it as .csv, .tsv, .xlsx or .ods."


def grid_in(text: str, needs: Needs) -> Grid:
    """The delimiter is the one that makes a header, which is surer than counting commas in prose."""
    text = re.sub("\r+\n|\r", "\n", text.lstrip("\ufeff")).rstrip("\x1a\0")
    if "\0" in text:
        raise PuzzleError(NOT_A_SHEET)
    delimiters = ",;\t|"
    if declared := re.match(r'"?sep=([^\w\n"])"?[,;\t ]*\n', text, re.IGNORECASE):
        text, delimiters = text[declared.end() :], declared[1] + delimiters
    top = text[:100_000].split("\n")[:200]
    half: list[str] = []
    for delimiter in delimiters:
        # Whole records, as a header may hold a line break; single lines, as a title may hold a stray quotation mark.
        for lines in ([f"{line}\n" for line in top], *([line] for line in top)):
            rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
            if (likeness := needs.best_likeness(list(rows))) >= Likeness.WHOLE:
                return Grid(_parsed(text, delimiter), delimiter=delimiter)
            if likeness == Likeness.HALF and len(rows[0]) > 1:
                half.append(delimiter)
    # With no header that we know, an error shows what was seen, and the web's table lets its author name the columns.
    first = next((line for line in top if line.strip()), "")
    # Prose has commas too, so the mark that most lines have comes first, and among those the rarest in prose.
    lines = [line for line in top if line.strip()]
    usual = [each for each in "\t;|," if 2 * sum(each in line for line in lines) > len(lines)]
    delimiter = declared[1] if declared else (half or usual or [max(delimiters, key=first.count)])[0]
    try:
        return Grid(_parsed(text, delimiter), delimiter=delimiter)
    except PuzzleError:
        return Grid([line.split(delimiter) for line in text.split("\n")[:ROW_LIMIT]], delimiter=delimiter)


def _check_swallowing(rows: list[list[str]]) -> None:
    """Two stray quotation marks make one cell of the rows between them, and a site would vanish."""
    width = max(map(len, rows))
    for number, row in enumerate(rows, 1):
        for cell in row:
            if "\n" in cell and cell.count("\t") >= max(1, width - 1) * cell.count("\n"):
                raise PuzzleError(
                    f"Row {number} has a quoted cell that seems to take in the next row: "
                    "remove its quotation marks, or save the sheet as .xlsx."
                )


def _parsed(text: str, delimiter: str) -> Rows:
    # Spaces after a closing quotation mark are harmless, but the csv module's strict mode refuses them.
    end = f"(?=[{re.escape(delimiter)}\n]|\\Z)"
    text = re.sub(f'(?<![^{re.escape(delimiter)}\n])( *+"(?:[^"]++|"")*+") ++{end}', r"\1", text)
    rows: list[list[str]] = []
    try:
        _read(rows, text, delimiter=delimiter, skipinitialspace=True, strict=True)
    except csv.Error as error:
        if delimiter != "\t" or "field limit" in str(error):
            raise PuzzleError(
                f"Row {len(rows) + 1} has a quotation mark that is never closed, or text after a closing one: "
                'put the whole cell in quotation marks, and double each one inside it ("").'
            ) from None
        # Text copied out of a spreadsheet leaves quotation marks as they are.
        return [line.split("\t") for line in text.split("\n")[:ROW_LIMIT]]
    if delimiter == "\t":
        _check_swallowing(rows)
    return _marking_padding(rows, text) if delimiter == "," else list(rows)


def _read(rows: list[list[str]], text: str, **dialect: object) -> None:
    for row in csv.reader(io.StringIO(text), **dialect):  # type: ignore[arg-type]
        if len(rows) < ROW_LIMIT:
            rows.append(row)
        elif any(row):
            raise PuzzleError(f"The sheet has over {ROW_LIMIT:,} rows: keep only the header and the sites.")


def _marking_padding(rows: list[list[str]], text: str) -> Rows:
    raw: list[list[str]] = []
    try:
        _read(raw, text)
    except (csv.Error, PuzzleError):
        return list(rows)
    if list(map(len, raw)) != list(map(len, rows)):
        return list(rows)
    return [
        [Padded(cell) if cell and bare.startswith(" ") else cell for cell, bare in zip(row, plain, strict=True)]
        for row, plain in zip(rows, raw, strict=True)
    ]
