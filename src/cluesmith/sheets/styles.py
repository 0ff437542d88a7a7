"""Text that a workbook shows struck through or raised. calamine reads it like any other, which changes its sense."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cluesmith.sheets.xml import Element, elements_in

_STRUCK = "This is struck through: delete it if it is cancelled, or else take the line off."
_RAISED = "This has a raised digit, so that 10² would be read as 102: retype it in plain characters."


class Styling(NamedTuple):
    """Each is None where a style leaves it as it was."""

    is_struck: bool | None = None
    is_raised: bool | None = None

    def over(self, other: "Styling") -> "Styling":
        return Styling(*(theirs if own is None else own for own, theirs in zip(self, other, strict=True)))


class Styles(NamedTuple):
    """What a workbook says once for all of its tabs."""

    # By the name or number of a style.
    stylings: Mapping[str, Styling]
    # Of an xlsx file: each style's number format, and by its number the runs of each shared string.
    formats: Sequence[str] = ()
    strings: Mapping[str, list[tuple[Styling, str]]] = {}
    # Whether a program wrote it that leaves a 0 in place of each formula's result.
    awaits_calculation: bool = False


def fault_in(runs: Iterable[tuple[Styling, str]]) -> str:
    """A sentence about a cell with these runs of text, or nothing."""
    for styling, text in runs:
        if styling.is_struck and text.strip():
            return _STRUCK
        if styling.is_raised and any(map(str.isdigit, text)):
            return _RAISED
    return ""


def xlsx_styling(font: Iterable[Element]) -> Styling:
    """From the elements within a font, or within the properties of a run."""
    values = {each.tag: each.attributes.get("val", "true") for each in font}
    return Styling(values.get("strike") in ("1", "true"), values.get("vertAlign") == "superscript")


def xlsx_runs(text: Element) -> list[tuple[Styling, str]]:
    """Of a shared or an inline string. A plain one has a single run, in its cell's style."""
    runs = text.all("r") or [text]
    return [
        (xlsx_styling(own[0].children) if (own := run.all("rPr")) else Styling(), "".join(t.text for t in run.all("t")))
        for run in runs
    ]


def ods_stylings(files: Iterable[bytes]) -> dict[str, Styling]:
    """By the name of each style, with what it inherits."""
    own, parents = {}, {}
    for style in (style for xml in files for style in elements_in(xml, "style")):
        given = {name: value for each in style.all("text-properties") for name, value in each.attributes.items()}
        line, position = given.get("text-line-through-style"), given.get("text-position")
        name = style.attributes.get("name", "")
        own[name] = Styling(
            None if line is None else line != "none",
            None if position is None else position[:1] in "123456789" or position.startswith("super"),
        )
        parents[name] = style.attributes.get("parent-style-name", "")

    def inherited(name: str, depth: int = 0) -> Styling:
        return own[name].over(inherited(parents[name], depth + 1)) if name in own and depth < 20 else Styling()

    return {name: inherited(name) for name in own}


def ods_runs(element: Element, styling: Styling, named: Mapping[str, Styling]) -> list[tuple[Styling, str]]:
    """Of a cell, without its comment."""
    runs = [(styling, element.text)]
    for child in element.children:
        if child.tag != "annotation":
            own = named.get(child.attributes.get("style-name", ""), Styling())
            runs += ods_runs(child, own.over(styling), named)
    return runs
