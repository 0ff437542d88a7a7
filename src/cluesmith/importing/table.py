"""Rows of cells, from a sheet in whatever form it was saved."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from cluesmith.importing.workbook import ROW_LIMIT, tabs_of
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.support.sentences import AnyOf, Drop, Named, Sentence, Use

# Text; or, from a workbook, a number, a truth value or a date.
Cell = object
Rows = list[Sequence[Cell]]
_FOREIGN = "The file holds binary data, so it is not a sheet of clues: save it as .csv, .tsv, .xlsx or .ods."


class Padded(str):
    """A cell that followed a comma and a space, where the sheet's other cells follow a bare comma."""


def rows_of(data: bytes, is_header: Callable[[Sequence[Cell]], bool], tab: str, unpacked_limit: int) -> Rows:
    """Every row from the first, so that their numbers are those that the author sees."""
    if re.match(rb'\s*{\s*"format":', data):
        mend = AnyOf("give the sheet", Use("load_hunt"))
        raise PuzzleError(Sentence("This is a saved JSON file, not a sheet: {}.", mend))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise PuzzleError("The sheet is an old .xls file or has a password: save it as a plain .xlsx or .csv.")
    if data.startswith(b"PK\x03\x04"):
        return _chosen(tabs_of(data, unpacked_limit), is_header, tab)
    if data.startswith(b"%PDF"):
        raise PuzzleError(_FOREIGN)
    if tab:
        raise PuzzleError(Sentence("Only a workbook has tabs: {}.", Drop("tab")), field="tab")
    return _delimited(files.decode(data), is_header)


def _chosen(tabs: dict[str, Rows], is_header: Callable[[Sequence[Cell]], bool], wanted: str) -> Rows:
    if wanted:
        for name, rows in tabs.items():
            if name.strip().casefold() == wanted.strip().casefold():
                return rows
        raise PuzzleError(
            f"The workbook has no tab {quote(wanted)}: choose {listing(map(quote, tabs), 'or')}.", field="tab"
        )
    likely = [name for name, rows in tabs.items() if any(map(is_header, rows))]
    if len(likely) > 1:
        raise PuzzleError(
            Sentence("The tabs {} each hold clues: choose one with {}.", listing(map(quote, likely)), Named("tab")),
            field="tab",
        )
    return tabs[likely[0]] if likely else next(filter(None, tabs.values()), [])


def _delimited(text: str, is_header: Callable[[Sequence[Cell]], bool]) -> Rows:
    """The delimiter is the one that makes a header, which is surer than counting commas in prose."""
    text = re.sub("\r+\n|\r", "\n", text.lstrip("\ufeff")).rstrip("\x1a\0")
    if "\0" in text:
        raise PuzzleError(_FOREIGN)
    delimiters = ",;\t|"
    if declared := re.match(r'"?sep=([^\w\n"])"?[,;\t ]*\n', text, re.IGNORECASE):
        text, delimiters = text[declared.end() :], declared[1] + delimiters
    top = text[:100_000].split("\n")[:200]
    for delimiter in delimiters:
        # Whole records, as a header may hold a line break; single lines, as a title may hold a stray quotation mark.
        for lines in ([f"{line}\n" for line in top], *([line] for line in top)):
            if any(map(is_header, csv.reader(lines, delimiter=delimiter, skipinitialspace=True))):
                return _parsed(text, delimiter)
    return [re.split("[,;\t]", line) for line in top]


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
