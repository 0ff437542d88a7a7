"""The parts of an xlsx file that tie its tabs together: which file is which tab, and each style's number format."""

import posixpath
from collections.abc import Mapping

from cluesmith.importing.layout import local, parser_for_xml, tidied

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
    links = _elements(members, posixpath.join(folder, "_rels", f"{name}.rels"))
    targets = {link["Id"]: _resolved(folder, link["Target"]) for tag, link in links if tag == "Relationship"}
    tabs = [tab for tag, tab in _elements(members, book) if tag == "sheet"]
    return {tab["name"]: targets[tab["id"]] for tab in tabs if tab.get("id") in targets}


def number_formats(members: Members) -> list[str]:
    """By the number of a cell's style."""
    known, formats, in_cell_styles = dict(_BUILT_IN_FORMATS), [], False
    for tag, given in _elements(members, posixpath.join(posixpath.dirname(_main_file(members)), "styles.xml")):
        if tag == "numFmt":
            known[int(given.get("numFmtId", -1))] = given.get("formatCode", "General")
        elif tag in ("cellXfs", "cellStyleXfs"):
            in_cell_styles = tag == "cellXfs"
        elif tag == "xf" and in_cell_styles:
            formats.append(known.get(int(given.get("numFmtId", 0)), "[regional]"))
    return formats


def _main_file(members: Members) -> str:
    links = (link for _, link in _elements(members, "_rels/.rels") if link.get("Type", "").endswith("/officeDocument"))
    return next((_resolved("", link["Target"]) for link in links), "xl/workbook.xml")


def _resolved(folder: str, target: str) -> str:
    return posixpath.normpath(posixpath.join("/", folder, target.replace("\\", "/"))).lstrip("/").lower()


def _elements(members: Members, name: str) -> list[tuple[str, dict[str, str]]]:
    """Each element's tag and attributes. None, if the file is missing."""
    found = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        found.append((local(tag), {local(key): value for key, value in attributes.items()}))

    if name in members:
        parser = parser_for_xml()
        parser.StartElementHandler = start
        parser.Parse(tidied(members[name]), True)
    return found
