"""A workbook is read as its author sees it."""

import io
import zipfile

import openpyxl
import pytest

from cluesmith import PuzzleError, make_hunt
from cluesmith.importing.number_formats import as_shown
from tests.hunt.test_headers import read
from tests.hunt.test_sheet import as_zip
from tests.support import ROOT

ROWS = [["site", "message", "kind"], ["Gym", "Mat"], ["Hall", "Clock"], ["Yard", "Oak"]]


def workbook(change, rows=ROWS):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Notes"
    tab = book.create_sheet("Clues & more")
    for row in rows:
        tab.append(row)
    change(tab)
    book.save(buffer)
    return buffer.getvalue()


def rezipped(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return as_zip(dict(change(name, archive.read(name)) for name in archive.namelist()))


def test_hidden_rows_and_columns():
    def hide(tab):
        tab["C2"] = "glyph"
        tab.row_dimensions[4].hidden = tab.row_dimensions[9].hidden = tab.column_dimensions["C"].hidden = True

    found, warnings = read(workbook(hide))
    assert found == [("Gym", "MAT"), ("Hall", "CLOCK")]
    assert [warning.split(", and was left out")[0] for warning in warnings] == ["Row 4 is hidden", "Column C is hidden"]


def test_struck_through_text():
    def strike(tab):
        tab["A4"].font = openpyxl.styles.Font(strike=True)

    (warning,) = read(workbook(strike))[1]
    assert "struck-through" in warning


def test_merged_cells():
    def merge(tab):
        tab["C2"] = "glyph"
        tab.merge_cells("C2:C9")

    assert read(workbook(merge)) == ([("Gym", "Mat"), ("Hall", "Clock"), ("Yard", "Oak")], [])


def test_cells_that_are_merged_only_to_be_larger():
    def merge(tab):
        for cells in ("A1:C1", "A3:A4", "B3:C4", "B5:C5"):
            tab.merge_cells(cells)

    rows = [["Our hunt"], ["site", "message", "title"], ["Gym", "Mat"], [], ["Hall", "Clock"]]
    assert read(workbook(merge, rows)) == ([("Gym", "MAT"), ("Hall", "CLOCK")], [])


def test_a_vast_merged_range_costs_nothing():
    def widen(name, content):
        return name, content.replace(b"C2:C3", b"C2:XFD1048576")

    assert len(read(rezipped(workbook(lambda tab: tab.merge_cells("C2:C3")), widen))[0]) == 3


def test_number_formats():
    def format(tab):
        for cell, code in {"A2": '"Room "0', "B2": "000", "B3": "0%", "B4": "0.00", "D2": "#,##0"}.items():
            tab[cell].number_format = code

    rows = [["site", "message", "kind", "seed"], [5, 7, "glyph", 1000], ["Hall", 1, "glyph"], ["Yard", 3, "glyph"]]
    assert read(workbook(format, rows)) == ([("Room 5", "007"), ("Hall", "100%"), ("Yard", "3.00")], [])


@pytest.mark.parametrize("code", ["0.00E+00", "# ?/?", "0.0,,", '[<5]"few";0', '_("$"* 0_);[DBNum1]0'])
def test_a_format_that_cannot_be_followed_names_its_cell(code):
    def format(tab):
        tab["B3"], tab["B3"].number_format = -1500.5, code

    with pytest.raises(PuzzleError, match=r"Row 3, column B .*number format"):
        make_hunt(workbook(format), teams=1)


# As LibreOffice Calc shows them.
SHOWN = [
    (2.5, "0", "3"),
    (1.005, "0.00", "1.01"),
    (0.5, "#.##", ".5"),
    (0.125, "0.0%", "12.5%"),
    (1234567, "#,##0", "1,234,567"),
    (12345, "00", "12345"),
    (5551234567, "(000) 000-0000", "(555) 123-4567"),
    (42, "00\\-00", "00-42"),
    (-5, "0;(0)", "(5)"),
    (-5, '0" m"', "-5 m"),
    (0, '0;-0;"none"', "none"),
    (9.5, "[$€-407] #,##0.00", "€ 9.50"),
    (7, "[Red]000_)", "007"),
    (7, '"Gate "General', "Gate 7"),
    (48.2, "0.0000°", "48.2000°"),
    ("B", '"Room "@', "Room B"),
    ("B", "0.00", "B"),
    (12, "@", "12"),
]


@pytest.mark.parametrize(("value", "code", "shown"), SHOWN)
def test_as_a_spreadsheet_shows_it(value, code, shown):
    assert as_shown(value, code) == shown


@pytest.mark.parametrize(
    "change",
    [
        lambda name, content: (name.replace("/", "\\"), content),
        lambda name, content: (name, b"\r\n" + content),
        lambda name, content: (name, content.replace(b">Mat<", b">Mat&#11;<")),
        lambda name, content: (name.replace("sheet2", "Sheet2"), content),
    ],
)
def test_what_calamine_reads_is_not_damaged(change):
    def hide(tab):
        tab.row_dimensions[4].hidden = True

    assert read(rezipped(workbook(hide), change))[0] == [("Gym", "MAT"), ("Hall", "CLOCK")]


@pytest.mark.parametrize("name", ["seen.ods", "seen.xlsx"])
def test_files_that_libreoffice_saved(name):
    found, warnings = read((ROOT / "tests/fixtures/sheets" / name).read_bytes())
    assert found == [("Gym", "007"), ("Hall", "100%"), ("Yard", "3.00")]
    assert [warning.split(" is hidden")[0] for warning in warnings] == ["Row 5", "Column D"]
