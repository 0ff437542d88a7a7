"""One sheet in the many forms in which people save it, and what a hunt makes of a sheet."""

import csv
import io
import warnings
import zipfile
from xml.sax.saxutils import escape

import openpyxl

from cluesmith import make_hunt

ROWS = [
    ["site", "message", "kind", "flavor", "reverse", "seed"],
    ["Café", 'Say "tea", then; wait', "", "One\nTwo", "no", ""],
    ["12", "237", "glyph", "", "", "3"],
    ["Hall", "It’s here", "", "", "yes", ""],
]


def as_text(rows=ROWS, encoding="utf-8", before="", **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return (before + buffer.getvalue()).encode(encoding)


def as_xlsx(*tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in tabs:
        tab = book.create_sheet(f"Tab {len(book.worksheets) + 1}")
        for row in rows:
            tab.append(row)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def as_zip(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def as_ods(rows, repeat=""):
    def cell(text):
        value = f'"float" office:value="{text}"' if text.isdigit() else '"string"'
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
        return (
            f"<table:table-cell office:value-type={value}>{lines}</table:table-cell>" if text else "<table:table-cell/>"
        )

    body = "".join(f"<table:table-row {repeat}>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    body += '<table:table-row table:number-rows-repeated="1048000">'
    body += '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    content = f'<office:spreadsheet><table:table table:name="A">{body}</table:table></office:spreadsheet>'
    content = f"<office:body>{content}</office:body>"
    return as_zip(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{content}</office:document-content>",
        }
    )


TYPED = [
    [{"12": 12, "237": 237.0, "3": 3, "no": False, "yes": True}.get(cell, cell or None) for cell in row] for row in ROWS
]
FORMS = {
    "semicolons": as_text(delimiter=";"),
    "tabs": as_text(delimiter="\t", encoding="utf-16"),
    "bom": as_text(encoding="utf-8-sig", lineterminator="\n"),
    "windows-1252": as_text(encoding="cp1252"),
    "old mac": as_text(lineterminator="\r", quoting=csv.QUOTE_ALL),
    "sep line": as_text(before="sep=;\r\n", delimiter=";"),
    "headers": as_text([[" Location ", "CLUE", "Kind", "Flavour", "Reverse", "Seed"], *ROWS[1:]]),
    "reordered": as_text([row[::-1] for row in ROWS]),
    "titles and gaps": as_text([["Our hunt; spring, 2026"], [], *(["", *row, ""] for row in ROWS), [""] * 8]),
    "spaces": as_text(quoting=csv.QUOTE_ALL).replace(b'","', b'" , "').replace(b'""tea"" , "', b'""tea"","'),
    "opposite": as_text(
        [[{"reverse": "no-reverse", "no": "X", "yes": "FALSE"}.get(c, c) for c in row] for row in ROWS]
    ),
    "repeated header": as_text([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "line break in header": as_text([["site", "message\n", *ROWS[0][2:]], *ROWS[1:]]),
    "xlsx": as_xlsx([["Notes"]], [["Title"], [], *([None, *row] for row in TYPED)]),
    "ods": as_ods(ROWS),
}


def read(sheet, **options):
    """Each site with the answer that leads there, and the warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        hunt = make_hunt(sheet.encode() if isinstance(sheet, str) else sheet, teams=1, same_route=True, **options)
    return [(card.leads_to, card.puzzle.answer) for card in hunt.teams[0].cards], [str(each.message) for each in caught]
