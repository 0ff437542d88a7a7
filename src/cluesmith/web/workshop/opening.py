"""One Open for every file: what it is, and what it puts in its editor."""

import io
import zipfile
from contextlib import suppress
from typing import Any

from cluesmith.hunt.settings import tabs_in
from cluesmith.model.options import specs
from cluesmith.model.pictures import bytes_of
from cluesmith.model.sheet_options import Reading
from cluesmith.photos.reading import is_picture
from cluesmith.room.reading import COMBINATION
from cluesmith.service import hunts as hunt_service
from cluesmith.service import puzzles as puzzle_service
from cluesmith.service import rooms as room_service
from cluesmith.service import worksheets as worksheet_service
from cluesmith.sheets.grid import Grid
from cluesmith.sheets.headers import SITE
from cluesmith.sheets.opening import open_sheet
from cluesmith.store.formats import type_of
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE, check_size
from cluesmith.support.json_files import parse_json
from cluesmith.web.limits import HUNTS, WORKSHEETS
from cluesmith.web.workshop import hunts, puzzles, rooms, worksheets
from cluesmith.web.workshop.drafts import Object, Pasted, Upload
from cluesmith.web.workshop.fields import fields_in, labels_for, values_in
from cluesmith.web.workshop.tables import cells_in_file, cells_pasted, rows_to_edit
from cluesmith.worksheet.reading import with_a_header

FIELDS = [field for field in fields_in({"Reading": specs(Reading)}) if field.name != "message_column"]
_SAVED_LIMIT = 22 * MEGABYTE
_NEEDS = {"hunt": hunts.NEEDS, "room": rooms.NEEDS, "worksheet": worksheets.NEEDS}


def paste(pasted: Pasted) -> Object:
    return cells_pasted(pasted.text, _NEEDS[pasted.sort])


def open_file(upload: Upload) -> Object:
    """Its `sort` is that of its editor; "picture" for the reader; or None for a sheet that could be either."""
    data = _unzipped(bytes_of(upload.file))
    with labels_for(FIELDS).listening() as remarks:
        if is_picture(data):
            return {"sort": "picture"}
        if b"{" in data[:8] or data.lstrip().startswith((b"{", b"[\n", b"[{")):
            check_size(len(data), _SAVED_LIMIT, "The saved file")
            return _saved(parse_json(data)) | {"remarks": remarks()}
        if data[:200].lstrip().lower().startswith(b"<!doctype html"):
            raise PuzzleError("A playable page does not hold its answer: open the project or the saved puzzle instead.")
        check_size(len(data), HUNTS.file, "The sheet")
        return _sheet(data, Reading.parse(values_in(upload.options, FIELDS)), upload.sort) | {"remarks": remarks()}


def _unzipped(data: bytes) -> bytes:
    """The record in a hunt's or a room's zip. A workbook is a zip too, and stays as it is."""
    with suppress(Exception), zipfile.ZipFile(io.BytesIO(data)) as archive:  # A damaged one can fail in many ways.
        entry = next(
            each for each in archive.infolist() if each.filename.rpartition("/")[2] in ("hunt.json", "room.json")
        )
        if entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return archive.open(entry).read(_SAVED_LIMIT + 1)
    return data


def _saved(data: Any) -> Object:
    """It may well be printed, so it is its project's first revision."""
    sort = type_of(data)
    if sort == "hunt":
        hunt = hunt_service.open_hunt(data, HUNTS)
        return {"sort": sort, "draft": hunts.draft_of(hunt), "file": hunt_service.saved(hunt)}
    if sort == "room":
        room = room_service.open_room(data)
        return {"sort": sort, "draft": rooms.draft_of(room), "file": room_service.saved(room)}
    if sort == "worksheet":
        worksheet = worksheet_service.open_worksheet(data, WORKSHEETS)
        return {"sort": sort, "draft": worksheets.draft_of(worksheet), "file": worksheet_service.saved(worksheet)}
    puzzle = puzzle_service.open_puzzle(data)
    return {"sort": sort, "draft": puzzles.draft_of(puzzle), "file": puzzle_service.saved(puzzle)}


def _sheet(data: bytes, reading: Reading, sort: str | None) -> Object:
    opened = open_sheet(data, [_NEEDS[sort]] if sort else list(_NEEDS.values()), reading, HUNTS.unpacked)
    grid = opened.grid
    if sort == "room" or (sort is None and _has_locks(grid)):
        return {"sort": "room"} | cells_in_file(rows_to_edit(grid), rooms.NEEDS)
    if sort == "hunt" or (sort is None and _has_sites(grid)):
        return {"sort": "hunt", "settings": hunts.settings_in(tabs_in(opened.tabs))} | cells_in_file(
            rows_to_edit(grid), hunts.NEEDS
        )
    try:
        grid, is_header_added = with_a_header(opened, reading)
    except PuzzleError as error:
        if error.field != "message_column":
            raise
        # The table itself asks which column is which.
        is_header_added = True
    cells = cells_in_file(rows_to_edit(grid), worksheets.NEEDS)
    # Two columns without a header may be words and prompts, or sites and messages.
    is_unclear = sort is None and is_header_added and len(cells["table"]["columns"]) > 1
    return {"sort": None} if is_unclear else {"sort": "worksheet"} | cells


def _has_locks(grid: Grid) -> bool:
    """A hunt's sheet may have a "code" or an "answer" too, but it has no "combination"."""
    headers = [row for row in grid.rows[:20] if rooms.NEEDS.is_met_by([row])]
    is_sure = any(0 in rooms.NEEDS.candidates(COMBINATION, row).values() for row in headers)
    return is_sure or bool(headers and not hunts.NEEDS.is_met_by(headers))


def _has_sites(grid: Grid) -> bool:
    """A lone "Station" is a word of a list."""
    headers = [row for row in grid.rows[:20] if sum(cell != "" for cell in row) > 1]
    return hunts.NEEDS.is_met_by(headers) or any(0 in hunts.NEEDS.candidates(SITE, row).values() for row in headers[:1])
