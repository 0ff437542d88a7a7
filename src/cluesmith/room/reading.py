"""A room's rows: from a sheet, or from a program."""

import re
from collections.abc import Mapping
from typing import Any

from cluesmith.model.room import STATION_LIMIT
from cluesmith.room.options import RoomReading
from cluesmith.sheets.cells import is_blank
from cluesmith.sheets.columns import header_in
from cluesmith.sheets.grid import COLUMN_LIMIT, Edited, Rows
from cluesmith.sheets.headers import Needs, Role
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.opening import open_sheet
from cluesmith.sheets.sheet import Row, read_sheet
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, quote

SHEET_LIMIT, _UNPACKED_LIMIT = 2 * files.MEGABYTE, 10 * files.MEGABYTE
STATION = Role("station", (("station", "box"), ("station_name", "box_name", "name", "site", "location", "place")))
COMBINATION = Role("combination", (("combination",), ("combo", "code", "password"), ("answer", "solution")))
_OPTIONAL = ("lock", "needs", "inside", "riddle")
_ALIASES = {
    "lock_type|type_of_lock|padlock": "lock",
    "(.*_)?(needs?|requires?|after|depends?|prerequisites?|(found|hidden|lies|card|locked)_in)(_.*)?": "needs",
    "contents?|holds|.*_inside": "inside",
    "prompt|message|clue|(.*_)?(question|riddle)s?": "riddle",
}


def needs_of(reading: RoomReading) -> Needs:
    return Needs(
        {STATION: reading.station_column, COMBINATION: reading.combination_column}, _OPTIONAL, aliases=_ALIASES
    )


def rows_of(source: bytes | list[Any], reading: RoomReading) -> tuple[list[Row], Mistakes]:
    """A program gives a mapping for each station, with the sheet's columns as its keys."""
    if isinstance(source, bytes):
        files.check_size(len(source), SHEET_LIMIT, "The file")
        grid = open_sheet(source, [needs_of(reading)], reading, _UNPACKED_LIMIT).grid
        _check_for_needs(grid.rows, needs_of(reading))
        return read_sheet(grid, needs_of(reading), _check_count, 0 if isinstance(source, Edited) else 1)[:2]
    if not source or not all(isinstance(each, Mapping) for each in source):
        raise PuzzleError(
            'A room needs its stations: give a sheet, or a dictionary for each with "station" and "combination".'
        )
    _check_count(len(source))
    return [_listed(number, each) for number, each in enumerate(source, 1)], Mistakes()


def _check_for_needs(rows: Rows, needs: Needs) -> None:
    """To ignore a column that names other stations would hand out every card at the start."""
    header = header_in(rows, needs)
    if "needs" in map(needs.name_of, header.cells):
        return
    columns = [
        [str(row[at]).strip().casefold() for row in rows[header.number :] if at < len(row) and not is_blank(row[at])]
        for at in range(len(header.cells[:COLUMN_LIMIT]))
    ]
    stations = next(iter(needs.candidates(STATION, header.cells)))
    for cell, texts in zip(header.cells, columns, strict=False):
        named = {name.strip() for text in texts for name in re.split("[;,+&]", text)}
        if named and texts != columns[stations] and named <= set(columns[stations]):
            raise PuzzleError(
                f'The column {quote(cell)} names stations: if their boxes hold the cards, call it "needs".'
            )


def _check_count(count: int) -> None:
    if count > STATION_LIMIT:
        raise PuzzleError(f"The room has {count:,} stations and the limit is {STATION_LIMIT}: split it into two rooms.")


def _listed(number: int, given: Mapping[Any, Any]) -> Row:
    options = {"station" if name == "name" else str(name): value for name, value in given.items() if value is not None}
    texts = {name: _as_text(options.pop(name, "")) for name in ("station", "combination", *_OPTIONAL)}
    return Row(number, texts, options)


def _as_text(value: object) -> str:
    return "; ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
