"""Reading xlsx and ods as their author sees them, after checking that doing so is safe."""

import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from itertools import product

from cluesmith.sheets import xlsx
from cluesmith.sheets.grid import COLUMN_LIMIT, ROW_LIMIT, Cell, Faulty, Formatted, Grid, Merged
from cluesmith.sheets.layout import Layout, Span, layouts_in
from cluesmith.sheets.styles import Styles, ods_stylings
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE

_TAB_LIMIT = 50
_UNREADABLE = "The workbook is damaged: open it and save it again as .xlsx."
_LOCKED = "The workbook is locked with a password: save a copy without one."
# What else a zip file may be, by the name of a file in it.
_OTHER_ARCHIVES = {
    r"index/.*\.iwa|index\.zip|index\.xml|.*\.numbers/.*": (
        "This is a Numbers file: in Numbers, choose File > Export To > Excel, and use that."
    ),
    r"xl/workbook\.bin": "This is a binary workbook (.xlsb): save it as .xlsx.",
    r"word/.*|ppt/.*": "This is a Word or PowerPoint file: copy its table into a spreadsheet.",
}


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def tabs_of(data: bytes, unpacked_limit: int) -> dict[str, Grid]:
    """Each visible tab."""
    if not data.startswith(b"PK"):
        # Excel wraps a locked xlsx file in the container of its old format.
        is_locked = "EncryptedPackage".encode("utf-16-le") in data
        raise PuzzleError(_LOCKED if is_locked else "The sheet is an old .xls file: save it as .xlsx or .csv.")
    try:
        return _read(_unpacked(data, unpacked_limit))
    except (PuzzleError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in calamine's Rust is not an Exception.
        raise PuzzleError(_UNREADABLE) from None


def _unpacked(data: bytes, limit: int) -> dict[str, bytes]:
    left, members = limit, {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # Some programs write Windows' backslashes into the names.
        entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
        for name, (pattern, sentence) in product(entries, _OTHER_ARCHIVES.items()):
            if re.fullmatch(pattern, name.lower()):
                raise PuzzleError(sentence)
        for name, entry in entries.items():
            if entry.flag_bits & 1:
                raise PuzzleError(_LOCKED)
            # Other methods cannot be stopped part of the way.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise PuzzleError(_UNREADABLE)
            with archive.open(entry) as file:
                members[name] = file.read(left + 1)
            if (left := left - len(members[name])) < 0:
                raise PuzzleError(
                    f"The workbook unpacks to over {limit // MEGABYTE} MB: copy the clues into a new one."
                )
    if b"encryption-data" in members.get("META-INF/manifest.xml", b""):
        raise PuzzleError(_LOCKED)
    if not any(name.lower().endswith((".rels", "content.xml")) for name in members):
        raise PuzzleError("This zip file is no workbook: give the .xlsx, .ods or .csv file itself.")
    return members


def _read(members: dict[str, bytes]) -> dict[str, Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    lowered = {name.lower(): content for name, content in members.items()}
    is_ods = "content.xml" in lowered
    ods_files = (lowered[name] for name in ("styles.xml", "content.xml") if name in lowered)
    styles = Styles(ods_stylings(ods_files)) if is_ods else xlsx.styles_of(lowered)
    # calamine gets an archive of only what was checked.
    checked, by_file = io.BytesIO(), {}
    with zipfile.ZipFile(checked, "w") as archive:
        for name, content in members.items():
            has_cells = re.search(rb"[<:](sheetData|table-row)\b", content)
            if has_cells:
                by_file[name.lower()] = layouts_in(content, styles)
            archive.writestr(name, _as_text_where_needed(content) if has_cells else content)
    checked.seek(0)

    if is_ods:
        layouts = by_file.get("content.xml", {})
    else:
        layouts = {tab: by_file[file][""] for tab, file in xlsx.tab_files(lowered).items() if file in by_file}
    with CalamineWorkbook.from_filelike(checked) as book:
        if len(book.sheet_names) > _TAB_LIMIT:
            raise PuzzleError(f"The workbook has over {_TAB_LIMIT} tabs: copy the clues into a new one.")
        return {
            tab.name: _as_seen(
                book.get_sheet_by_name(tab.name, load_merged_cells=False).to_python(skip_empty_area=False),
                layouts.get(tab.name, Layout()),
                styles.formats,
            )
            for tab in book.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet
        }


def _as_text_where_needed(xml: bytes) -> bytes:
    # calamine would turn an error such as #REF! into an empty cell. As text, it gets reported.
    xml = re.sub(rb'(<(?:\w{1,20}:)?c [^<>]{0,200}?\bt=)"e"', rb'\1"str"', xml)
    # An ods cell without a value is read as the text that it shows, which is a number in its format.
    xml = re.sub(rb'( office:string-value="")? calcext:value-type="error"', b"", xml)
    return re.sub(
        rb'<table:table-cell [^<>]{0,600}?office:value="[^<>]{0,600}(?<!/)>(?=\s*<text:p>(?![^<]{0,30}(E[+-]|###)))',
        _without_its_value,
        xml,
    )


def _without_its_value(cell: re.Match[bytes]) -> bytes:
    tag = re.sub(rb' office:value="[^"]*"', b"", cell[0])
    return re.sub(rb'office:value-type="\w+"', b'office:value-type="string"', tag)


def _as_seen(values: Iterable[Iterable[Cell]], layout: Layout, formats: Sequence[str]) -> Grid:
    rows = [list(row) for row in values]
    # calamine ends the table before any formulas at its edge that have no result.
    width = max([*map(len, rows), *(column + 1 for _row, column in layout.faults)], default=0)
    rows += [[] for _row in range(len(rows), max((row + 1 for row, _column in layout.faults), default=0))]
    rows = [[*row, *[""] * (width - len(row))] for row in rows]
    for (row, column), sentence in layout.faults.items():
        rows[row][column] = Faulty(str(rows[row][column]), sentence)
    for (row, column), style in layout.styles.items():
        format = formats[style] if style < len(formats) else "General"
        if format.lower() not in ("general", "@") and row < len(rows) and column < width:
            value = rows[row][column]
            if isinstance(value, int | float | str) and not isinstance(value, bool) and value != "":
                rows[row][column] = Formatted(value, format)
    _merge(rows, width, layout.merged)

    hidden_rows = [row for row in sorted(layout.hidden_rows) if row < len(rows) and any(map(_is_filled, rows[row]))]
    hidden_columns = [
        column
        for column in sorted(layout.hidden_columns)
        if column < width and any(_is_filled(row[column]) for row in rows)
    ]
    for row in layout.hidden_rows.intersection(range(len(rows))):
        rows[row] = [""] * width
    for cells, column in product(rows, hidden_columns):
        cells[column] = ""
    return Grid(list(rows), hidden_rows, hidden_columns)


def _is_filled(cell: Cell) -> bool:
    return cell != "" and not isinstance(cell, Merged)


def _merge(rows: list[list[Cell]], width: int, spans: list[Span]) -> None:
    """A merged cell holds for each of its rows, but only for its first column: a message is no hint too."""
    left = ROW_LIMIT * COLUMN_LIMIT
    for span in spans:
        down, across = (
            range(len(rows))[span.rows.start : span.rows.stop],
            range(width)[span.columns.start : span.columns.stop],
        )
        # Only spans that overlap could cover more cells than there are.
        if (left := left - len(down) * len(across)) < 0:
            raise PuzzleError(_UNREADABLE)
        covered = list(product(down, across))
        for row, column in covered[1:]:
            first = rows[down[0]][across[0]]
            rows[row][column] = Merged(first) if column == across[0] and first != "" else ""
