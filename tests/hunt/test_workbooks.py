"""A workbook is read as its author sees it."""

import io
import zipfile

import openpyxl
import pytest
import xlsxwriter
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cluesmith import PuzzleError, make_hunt
from cluesmith.sheets.number_formats import as_shown
from tests.support import ROOT
from tests.support.sheets import as_ods, as_zip, read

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


def partly(text, **font):
    return CellRichText("Old ", TextBlock(InlineFont(**font), text))


@pytest.mark.parametrize(
    ("cell", "change", "sentence"),
    [
        ("A4", {"font": openpyxl.styles.Font(strike=True)}, "Row 4, column A .*struck through"),
        ("B2", {"value": partly("mat", strike=True)}, "Row 2, column B .*struck through"),
        ("B2", {"value": partly("2", vertAlign="superscript")}, "Row 2, column B .*raised digit"),
        ("B3", {"value": '="Cl"&"ock"'}, "Row 3, column B .*no saved result"),
        ("A5", {"value": "=A4"}, "Row 5, column A .*no saved result"),
    ],
)
def test_a_cell_that_is_not_what_it_seems_is_a_mistake(cell, change, sentence):
    with pytest.raises(PuzzleError, match=sentence):
        read(workbook(lambda tab: [setattr(tab[cell], name, value) for name, value in change.items()]))


def test_a_struck_cell_in_a_column_that_is_not_read_does_no_harm():
    def strike(tab):
        tab["D1"], tab["D2"], tab["D2"].font = "Owner", "Sam", openpyxl.styles.Font(strike=True)

    assert len(read(workbook(strike))[0]) == 3


def test_a_formula_whose_result_is_only_a_stand_in():
    with xlsxwriter.Workbook(buffer := io.BytesIO()) as book:
        tab = book.add_worksheet()
        for number, row in enumerate([["site", "message"], ["Gym", "=A2"]]):
            tab.write_row(number, 0, row)
    with pytest.raises(PuzzleError, match=r"Row 2, column B .*no saved result"):
        read(buffer.getvalue())


@pytest.mark.parametrize(
    ("cell", "sentence"),
    [
        (b'office:value-type="string" table:style-name="gone"><text:p>Oak</text:p>', "struck through"),
        (b'office:value-type="string"><text:p>O<text:span text:style-name="gone">ak</text:span></text:p>', "struck"),
        (b'table:formula="of:=[.A1]">', "no saved result"),
    ],
)
def test_the_same_in_an_ods_file(cell, sentence):
    style = b'<style name="gone"><text-properties text-line-through-style="solid"/></style><office:body>'

    def change(name, content):
        changed = content.replace(b'office:value-type="string"><text:p>Oak</text:p>', cell)
        return name, changed.replace(b"<office:body>", style)

    with pytest.raises(PuzzleError, match=f"Row 4, column B .*{sentence}"):
        read(rezipped(as_ods(ROWS), change))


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
