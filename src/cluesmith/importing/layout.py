"""What a tab's XML says beyond its values: what is hidden or merged, and each cell's style.

calamine gives values only, and openpyxl would make an object for every cell of a merged range, however vast.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.parsers import expat

from cluesmith.importing.grid import COLUMN_LIMIT, ROW_LIMIT
from cluesmith.support.errors import PuzzleError


class Span(NamedTuple):
    rows: range
    columns: range


@dataclass
class Layout:
    """Rows and columns count from 0."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[Span] = field(default_factory=list)
    # By row and column, the number of an xlsx cell's style.
    styles: dict[tuple[int, int], int] = field(default_factory=dict)


def layouts_in(xml: bytes) -> dict[str, Layout]:
    """By the names of an ods file's tabs; an xlsx tab has a file of its own, and no name in it.

    Refuses a filled cell that lies too far out: calamine lays a tab out in full, which could take all memory.
    """
    follower = _Follower()
    parser = parser_for_xml()
    parser.StartElementHandler = follower.start
    parser.Parse(tidied(xml), True)
    return follower.layouts


def parser_for_xml() -> expat.XMLParserType:
    def refuse(*_: object) -> None:
        raise ValueError("A workbook has no use for a document type, whose entities could fill all memory.")

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse
    return parser


def tidied(xml: bytes) -> bytes:
    """Without the faults that calamine passes over and expat does not."""
    return re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(x0*1?[0-9a-fA-F]|0*[12]?[0-9]);", b"", xml).lstrip(
        b"\xef\xbb\xbf \t\r\n"
    )


def local(name: str) -> str:
    """Without the prefix of its namespace."""
    return name.rpartition(":")[2]


class _Follower:
    """Follows rows and cells through either format's XML. `row` and `column` count those passed so far."""

    def __init__(self) -> None:
        self.layout = Layout()
        self.layouts = {"": self.layout}
        self.row = self.column = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, given = local(tag), {local(name): value for name, value in attributes.items()}
        if tag == "table":
            self.layout = self.layouts[given.get("name", "")] = Layout()
            self.row = self.column = 0
        elif tag in ("col", "table-column"):
            self._columns(given)
        elif tag in ("row", "table-row"):
            self._rows(given)
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self._cell(given)
        elif tag == "mergeCell":
            (top, left), (bottom, right) = map(_position, (given["ref"].split(":") * 2)[:2])
            self.layout.merged.append(Span(range(top - 1, bottom), range(left - 1, right)))
        has_value = tag.endswith("table-cell") and any("value" in name or name == "formula" for name in given)
        if (has_value or tag in ("v", "is", "f")) and not self._is_within_limits():
            raise PuzzleError(
                f"The workbook has a cell beyond row {ROW_LIMIT:,} or column {COLUMN_LIMIT}: "
                "copy the clues into a new one."
            )

    def _is_within_limits(self) -> bool:
        return 0 <= self.row <= ROW_LIMIT and 0 <= self.column <= COLUMN_LIMIT

    def _columns(self, given: dict[str, str]) -> None:
        first = int(given.get("min", self.column + 1))
        self.column = int(given.get("max", first + int(given.get("number-columns-repeated", 1)) - 1))
        if _is_hidden(given, "width"):
            self.layout.hidden_columns.update(range(max(first - 1, 0), min(self.column, COLUMN_LIMIT)))

    def _rows(self, given: dict[str, str]) -> None:
        first = int(given.get("r", self.row + 1))
        self.row, self.column = first + int(given.get("number-rows-repeated", 1)) - 1, 0
        if _is_hidden(given, "ht"):
            self.layout.hidden_rows.update(range(max(first - 1, 0), min(self.row, ROW_LIMIT)))

    def _cell(self, given: dict[str, str]) -> None:
        if "r" in given:
            self.row, self.column = _position(given["r"])
        else:
            self.column += int(given.get("number-columns-repeated", 1))
        row, column = self.row - 1, self.column - 1
        if "s" in given and self._is_within_limits():
            self.layout.styles[row, column] = int(given["s"])
        down, across = (int(given.get(f"number-{each}-spanned", 1)) for each in ("rows", "columns"))
        if down * across > 1:
            self.layout.merged.append(Span(range(row, row + down), range(column, column + across)))


def _is_hidden(given: dict[str, str], size: str) -> bool:
    return (
        given.get("hidden") in ("1", "true")
        or given.get("visibility") in ("collapse", "filter")
        or given.get(size) in ("0", "0.0")
    )


def _position(reference: str) -> tuple[int, int]:
    """
    >>> _position("AB3")
    (3, 28)
    """
    reference = reference.upper().replace("$", "")
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters[:9]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]), column
