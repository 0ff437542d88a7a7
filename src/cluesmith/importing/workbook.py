"""Reading xlsx and ods, after checking that doing so is safe."""

import io
import re
import zipfile
from collections.abc import Sequence
from xml.parsers import expat

from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE

ROW_LIMIT, COLUMN_LIMIT, _TAB_LIMIT = 5000, 200, 50
_UNREADABLE = "The workbook is damaged, or is not an .xlsx or .ods file: open it and save it again."


def tabs_of(data: bytes, unpacked_limit: int) -> dict[str, list[Sequence[object]]]:
    """The rows of each visible tab."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_filelike(_repacked(_unpacked(data, unpacked_limit))) as book:
            if len(book.sheet_names) > _TAB_LIMIT:
                raise PuzzleError(f"The workbook has over {_TAB_LIMIT} tabs: copy the clues into a new one.")
            return {
                tab.name: list(book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False))
                for tab in book.sheets_metadata
                if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet
            }
    except (PuzzleError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in calamine's Rust is not an Exception.
        raise PuzzleError(_UNREADABLE) from None


def _unpacked(data: bytes, limit: int) -> dict[str, bytes]:
    left, members = limit, {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist()):
            raise PuzzleError(_UNREADABLE)
        for entry in archive.infolist():
            # Other methods cannot be stopped part of the way.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise PuzzleError(_UNREADABLE)
            with archive.open(entry) as file:
                members[entry.filename] = file.read(left + 1)
            if (left := left - len(members[entry.filename])) < 0:
                raise PuzzleError(
                    f"The workbook unpacks to over {limit // MEGABYTE} MB: copy the clues into a new one."
                )
    return members


def _repacked(members: dict[str, bytes]) -> io.BytesIO:
    """A workbook of only what was checked.

    Calamine lays a tab out in full, so one far-off cell in a tiny file could take all memory.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            if re.search(rb"[<:](sheetData|table-row)\b", content):
                _Extent().check(content)
                content = _errors_as_text(content)
            archive.writestr(name, content)
    buffer.seek(0)
    return buffer


def _errors_as_text(xml: bytes) -> bytes:
    """Calamine would turn an error such as #REF! into an empty cell. As text, it gets reported."""
    xml = re.sub(rb'(<(?:\w{1,20}:)?c [^<>]{0,200}?\bt=)"e"', rb'\1"str"', xml)
    # An ods cell with neither a value nor the flag is read as the text that it shows.
    return re.sub(rb'( office:string-value="")? calcext:value-type="error"', b"", xml)


class _Extent:
    """Follows rows and cells through either format's XML, and refuses a filled cell that lies too far out."""

    def __init__(self) -> None:
        self.row = self.column = 0

    def check(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.StartDoctypeDeclHandler = self._refuse
        parser.Parse(xml, True)

    def _refuse(self, *_: object) -> None:
        raise PuzzleError(_UNREADABLE)

    def _start(self, tag: str, raw: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        given = {name.rpartition(":")[2]: value for name, value in raw.items()}
        if tag in ("table", "sheetData"):
            self.row = 0
        elif tag in ("row", "table-row"):
            self.row = int(given["r"]) if "r" in given else self.row + int(given.get("number-rows-repeated", 1))
            self.column = 0
        elif tag == "c" and "r" in given:
            letters = given["r"].upper().rstrip("0123456789")
            self.row, self.column = int(given["r"][len(letters) :]), 0
            for letter in letters[:9]:
                self.column = self.column * 26 + ord(letter) - ord("A") + 1
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self.column += int(given.get("number-columns-repeated", 1))
        filled = tag in ("v", "is", "f") or (
            tag.endswith("table-cell") and any("value" in n or n == "formula" for n in given)
        )
        if filled and not (0 <= self.row <= ROW_LIMIT and 0 <= self.column <= COLUMN_LIMIT):
            raise PuzzleError(
                f"The workbook has a cell beyond row {ROW_LIMIT:,} or column {COLUMN_LIMIT}: "
                "copy the clues into a new one."
            )
