"""The parts of an xlsx file that tie its tabs together: which file is which tab, and the styles that they share."""

import posixpath
from collections.abc import Mapping

from cluesmith.sheets.styles import Styles, Styling, xlsx_runs, xlsx_styling
from cluesmith.sheets.xml import Element, elements_in
from cluesmith.support.reports import warn

# Excel does not write these into a file. Those left out are dates, or depend on its user's region.
_BUILT_IN_FORMATS = {
    0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00",
    12: "# ?/?", 13: "# ??/??", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)", 48: "##0.0E+0", 49: "@",
}  # fmt: skip
# By name in small letters, the files of the archive.
Members = Mapping[str, bytes]


def tab_files(members: Members) -> dict[str, str]:
    """By each tab's name, that of its file."""
    book = _main_file(members)
    folder, name = posixpath.split(book)
    links = _attributes(members, posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
    targets = {link["Id"]: _resolved(folder, link["Target"]) for link in links}
    return {tab["name"]: targets[tab["id"]] for tab in _attributes(members, book, "sheet") if tab.get("id") in targets}


def styles_of(members: Members) -> Styles:
    book = _main_file(members)
    styles, strings = (posixpath.join(posixpath.dirname(book), name) for name in ("styles.xml", "sharedstrings.xml"))
    parts = {part.tag: part.children for part in _elements(members, styles, "numFmts", "fonts", "cellXfs", "dxfs")}
    own = (each.attributes for each in parts.get("numFmts", ()))
    formats = _BUILT_IN_FORMATS | {int(each.get("numFmtId", -1)): each.get("formatCode", "General") for each in own}
    fonts = {str(number): xlsx_styling(font.children) for number, font in enumerate(parts.get("fonts", ()))}
    cells = [each.attributes for each in parts.get("cellXfs", ())]
    if any(xlsx_styling(font.children).is_struck for rule in parts.get("dxfs", ()) for font in rule.all("font")):
        warn("A rule of the workbook strikes some cells through. They are read like any other: delete cancelled ones.")
    return Styles(
        {str(number): fonts.get(each.get("fontId", "0"), Styling()) for number, each in enumerate(cells)},
        [formats.get(int(each.get("numFmtId", 0)), "[regional]") for each in cells],
        {str(number): xlsx_runs(text) for number, text in enumerate(_elements(members, strings, "si"))},
        any(each.get("fullCalcOnLoad") in ("1", "true") for each in _attributes(members, book, "calcPr")),
    )


def _main_file(members: Members) -> str:
    links = _attributes(members, "_rels/.rels", "Relationship")
    books = (link["Target"] for link in links if link.get("Type", "").endswith("/officeDocument"))
    return _resolved("", next(books, "xl/workbook.xml"))


def _resolved(folder: str, target: str) -> str:
    return posixpath.normpath(posixpath.join("/", folder, target.replace("\\", "/"))).lstrip("/").lower()


def _elements(members: Members, name: str, *tags: str) -> list[Element]:
    return elements_in(members[name], *tags) if name in members else []


def _attributes(members: Members, name: str, tag: str) -> list[dict[str, str]]:
    return [element.attributes for element in _elements(members, name, tag)]
