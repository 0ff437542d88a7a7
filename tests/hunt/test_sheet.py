import datetime
import io
import zipfile

import openpyxl
import pytest

from cluesmith import PuzzleError, make_hunt
from cluesmith.api.face import record_of
from tests.support.sheets import FORMS, ROWS, as_ods, as_text, as_xlsx, as_zip


def hunt_of(data, **values):
    return make_hunt(data, **{"teams": 2, **values})


@pytest.mark.parametrize("form", FORMS)
def test_sheets_as_people_save_them(form):
    clean, built = hunt_of(as_text()), hunt_of(FORMS[form])
    assert built == clean
    puzzles = {card.leads_to: card.puzzle for card in built.teams[0].cards}
    assert (
        puzzles["12"].answer,
        record_of(puzzles["Café"]).look.flavor,
        record_of(puzzles["Café"]).options.reverse,
    ) == (
        "237",
        "One\nTwo",
        False,
    )


def test_every_mistake_at_once_by_row_and_column():
    rows = [
        ["My hunt"],
        ["site", "message", "kind", "max number", "reverse", "title"],
        ["A", None],
        ["a", "Frog 🐸", None, 500],
        [],
        ["C", datetime.date(2026, 3, 4), None, None, "perhaps"],
        [None, "Other", "riddle", None, None, "北"],
        ["E", "fine!"],
        ["F", "FINE"],
    ]
    with pytest.raises(PuzzleError) as caught:
        hunt_of(as_xlsx(rows))
    expected = [
        "3 B empty",
        "4 A row",
        "4 B 🐸",
        "4 D 118",
        "6 B date",
        "6 E yes",
        "7 A name",
        "7 C riddle",
        "7 F font",
        "9 B same",
    ]
    lines = str(caught.value).split("\n  ")[1:]
    for line, mistake, wanted in zip(lines, caught.value.mistakes, expected, strict=True):
        row, letter, word = wanted.split()
        assert line == f"Row {row}, column {letter} ({mistake.column.replace('_', ' ')}): {mistake.sentence}"
        assert mistake.row == int(row) and word in mistake.sentence


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("site,message,owner\nA,Go,x", '"owner", is unknown and was ignored.'),
        ("site,message,hint\nA,Go left, then right", 'if "then right" is part of the message'),
        ("site,message,ink\nA,Go,white", "hard to see"),
        ("site,message,level\nA,Go,logic", "no such option"),
        ("site,message,title\nA,Go left,Go left!", "title holds the answer"),
    ],
)
def test_warnings(text, warning):
    with pytest.warns(UserWarning) as caught:
        hunt_of(text.encode())
    (only,) = caught
    assert warning in str(only.message)


def far_cell():
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(buffer)
    return buffer.getvalue()


def with_ods_error(shown):
    """As LibreOffice saves a formula that failed."""
    with zipfile.ZipFile(io.BytesIO(as_ods([["site", "message", "hint"], ["A", "Go", shown]]))) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    failed = f'xmlns:calcext="calc" office:string-value="" calcext:value-type="error"><text:p>{shown}'
    members["content.xml"] = members["content.xml"].replace(f"><text:p>{shown}", f" {failed}")
    return as_zip(members)


REFUSALS = {
    "no header row": b"where,what\nA,Go",
    "a saved JSON file": b'{\n  "format": 1, "teams": []}',
    "no sites": b"site,message\n",
    "has no header: if it belongs": b"site,message\nA,Go left, then right",
    "Row 2 has a quotation mark": b'site,message\nA,"Go left\nB,Go right',
    "take in the next row": b'site\tmessage\nA\t"Frog\nB\tToad 5"\nC\tNewt',
    "both give the message": b"site,message,clue\nA,Go,Stop",
    "formula error": b"site,message\nA,#NAME?",
    "formula error #REF!": as_xlsx([["site", "message", "hint"], ["A", "Go", "#REF!"]]),
    "formula error #DIV/0!": with_ods_error("#DIV/0!"),
    "formula error Err:502": with_ods_error("Err:502"),
    "choose one with `tab`": as_xlsx(ROWS, ROWS),
    "old .xls": b"\xd0\xcf\x11\xe0" + bytes(99),
    "locked with a password": b"\xd0\xcf\x11\xe0" + bytes(99) + "EncryptedPackage".encode("utf-16-le"),
    "is locked": as_zip({"content.xml": "?", "META-INF/manifest.xml": "<manifest:encryption-data/>"}),
    "Numbers file": as_zip({"Index/Document.iwa": "?", "preview.jpg": "?"}),
    "binary workbook": as_zip({"xl/workbook.bin": "?", "_rels/.rels": "?"}),
    "no workbook": as_zip({"clues.csv": "site,message"}),
    "is empty": b"\n,,\n",
    "damaged": as_xlsx(ROWS)[:-40],
    "not a sheet of clues": b"%PDF-1.7\n" + bytes(5),
    "limit of 10 MB": b"site,message\n" + b" " * 10**7,
    "unpacks to over 30 MB": as_zip({"content.xml": " " * 31_000_000}),
    "beyond row": far_cell(),
    "beyond row 5,000": as_ods(ROWS, 'table:number-rows-repeated="900000"'),
    "201 sites": as_text([["site", "message"], *([n, n] for n in range(201))]),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_refusals(cause):
    with pytest.raises(PuzzleError, match=cause):
        hunt_of(REFUSALS[cause])


def test_choosing_a_tab_and_limits_on_teams():
    assert hunt_of(as_xlsx(ROWS, ROWS[:2]), tab="tab 2").sites == ("Café",)
    with pytest.raises(PuzzleError, match="1 to 200"):
        hunt_of(as_text(), teams=201)
    with pytest.raises(PuzzleError, match="5,200 cards"):
        hunt_of(as_text([["site", "message"], *([n, n] for n in range(26))]), teams=200)
    for names in ("Owls, owls", "Owls, Ｏｗｌｓ", "Éclairs, E\u0301clairs"):
        with pytest.raises(PuzzleError, match="given twice"):
            hunt_of(as_text(), team_names=names)


def test_a_row_is_no_header_just_for_saying_clue_and_location():
    assert hunt_of(b"site,message,title,hint\nA,Go,Clue,Location\nB,Stop").sites == ("A", "B")


def test_the_hunts_theme_yields_to_a_rows():
    hunt = hunt_of(b"site,message,theme\nA,Go,\nB,Stop,ink", theme="stone")
    assert [record_of(card.puzzle).look.theme for card in hunt.teams[0].cards] == ["stone", "ink"]


def test_names_given_as_the_number_of_teams():
    with pytest.raises(PuzzleError, match="team_names"):
        hunt_of(as_text(), teams="Owls,Foxes")
