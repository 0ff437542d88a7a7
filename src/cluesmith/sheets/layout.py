"""What a tab's XML says beyond its values: what is hidden, merged or struck out, and each cell's style.

calamine gives values only, and openpyxl would make an object for every cell of a merged range, however vast.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from cluesmith.sheets.grid import COLUMN_LIMIT, ROW_LIMIT
from cluesmith.sheets.styles import Styles, Styling, fault_in, ods_runs, xlsx_runs
from cluesmith.sheets.xml import Element, follow
from cluesmith.support.errors import PuzzleError

_UNSAVED = "This formula has no saved result: open the workbook in a spreadsheet program, and save it again."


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
    # By row and column, why a cell's value cannot be trusted.
    faults: dict[tuple[int, int], str] = field(default_factory=dict)


def layouts_in(xml: bytes, styles: Styles) -> dict[str, Layout]:
    """By the names of an ods file's tabs; an xlsx tab has a file of its own, and no name in it.

    Refuses a filled cell that lies too far out: calamine lays a tab out in full, which could take all memory.
    """
    follower = _Follower(styles)
    follow(xml, ("c", "table-cell"), follower.start, follower.whole_cell)
    return follower.layouts


class _Follower:
    """Follows rows and cells through either format's XML. `row` and `column` count those passed so far."""

    def __init__(self, styles: Styles) -> None:
        self.styles, self.layout = styles, Layout()
        self.layouts = {"": self.layout}
        self.row = self.column = 0
        # In an ods file, a cell without a style has that of its row, or else of its column.
        self.row_style, self.column_styles = "", dict[int, str]()

    def start(self, element: Element) -> None:
        tag, given = element.tag, element.attributes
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

    def whole_cell(self, cell: Element) -> None:
        fault = self._xlsx_fault(cell) if cell.tag == "c" else self._ods_fault(cell)
        if fault and self._is_within_limits():
            repeats = int(cell.attributes.get("number-columns-repeated", 1))
            for column in range(max(self.column - repeats, 0), self.column):
                self.layout.faults[self.row - 1, column] = fault

    def _xlsx_fault(self, cell: Element) -> str:
        sort, value = cell.attributes.get("t"), "".join(each.text for each in cell.all("v"))
        is_empty_text = sort == "str" and bool(cell.all("v"))
        is_stand_in = value in ("", "0") and self.styles.awaits_calculation
        if cell.all("f") and (is_stand_in or not (value or is_empty_text or cell.all("is"))):
            return _UNSAVED
        runs = [(Styling(), value)]
        if sort == "s":
            runs = self.styles.strings.get(value.strip(), runs)
        elif cell.all("is"):
            runs = xlsx_runs(cell.all("is")[0])
        own = self.styles.stylings.get(cell.attributes.get("s", "0"), Styling())
        return fault_in((styling.over(own), text) for styling, text in runs)

    def _ods_fault(self, cell: Element) -> str:
        given, named = cell.attributes, self.styles.stylings
        if "formula" in given and "value-type" not in given and not cell.all("p"):
            return _UNSAVED
        name = given.get("style-name") or self.row_style or self.column_styles.get(self.column - 1, "")
        return fault_in(ods_runs(cell, named.get(name, Styling()), named))

    def _is_within_limits(self) -> bool:
        return 0 <= self.row <= ROW_LIMIT and 0 <= self.column <= COLUMN_LIMIT

    def _columns(self, given: dict[str, str]) -> None:
        first = int(given.get("min", self.column + 1))
        self.column = int(given.get("max", first + int(given.get("number-columns-repeated", 1)) - 1))
        columns = range(max(first - 1, 0), min(self.column, COLUMN_LIMIT))
        self.column_styles.update(dict.fromkeys(columns, given.get("default-cell-style-name", "")))
        if _is_hidden(given, "width"):
            self.layout.hidden_columns.update(columns)

    def _rows(self, given: dict[str, str]) -> None:
        first = int(given.get("r", self.row + 1))
        self.row, self.column = first + int(given.get("number-rows-repeated", 1)) - 1, 0
        self.row_style = given.get("default-cell-style-name", "")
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
