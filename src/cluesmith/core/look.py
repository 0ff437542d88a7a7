"""How a puzzle is shown: the options that every kind shares, and the outputs that can use each."""

import unicodedata
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from cluesmith.core.options import Options, Spec, option
from cluesmith.core.text import is_control
from cluesmith.drawing.lengths import Length, parse_length
from cluesmith.drawing.themes import THEMES, Theme, ThemeName, contrast, parse_colour
from cluesmith.support.errors import PuzzleError, name_character
from cluesmith.support.phrases import listing

# What `outputs` may name, and how to ask for each.
OUTPUTS = {
    "svg": "an SVG",
    "png": "a PNG",
    "handout": "a PDF handout",
    "hints": "the hints (--hints FILE)",
    "key": "the answer key (--key FILE)",
    "html": "an HTML page",
    "cut": "an SVG with --cut",
    "dxf": "a DXF",
    "stl": "an STL",
    "terminal": "the terminal",
}


def prose(text: str) -> str:
    text = "\n".join(text.replace("\t", " ").splitlines())
    for character in text:
        if (is_control(character) and character != "\n") or character in "\ufffe\uffff":
            raise PuzzleError(f"The text has the control character {name_character(character)}: remove it.")
    return unicodedata.normalize("NFC", text).strip()


def _size(text: str) -> str:
    parse_length(text)
    return text.strip()


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, Path | float) or (type(value) is int and abs(value) < 10**18) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Prose = Annotated[str, AfterValidator(prose)]
Colour = Annotated[str, AfterValidator(parse_colour)]
Background = Annotated[str, AfterValidator(lambda text: text if text == "transparent" else parse_colour(text))]
Size = Annotated[str, BeforeValidator(_as_text), AfterValidator(_size)]
HINT_LIMIT = 600


def _short(hints: tuple[str, ...]) -> tuple[str, ...]:
    if any(len(hint) > HINT_LIMIT for hint in hints):
        raise PuzzleError(f"A hint must fit its card: keep it to {HINT_LIMIT} characters.")
    return tuple(filter(None, hints))


PROPS = ("cut", "dxf", "stl")
_COLOURED, _SHEETS, _PROPS = "svg png handout html", "handout hints key", " ".join(PROPS)


class Presentation(Options):
    theme: ThemeName = option("ink", "The picture's look.", common=True, outputs=_COLOURED)
    ink: Colour | None = option(
        None, "Your own colour for the lines.", label="Ink colour", placeholder="#7a1f1f", outputs=_COLOURED
    )
    background: Background | None = option(
        None,
        "Your own colour behind them.",
        label="Background colour",
        placeholder="ivory",
        outputs=_COLOURED,
    )
    transparent: bool = option(False, "Leave the background out.", outputs="svg png")
    size: Size | None = option(None, "The width, in px, mm, cm or in.", placeholder="80mm", outputs=f"svg png {_PROPS}")
    caption: Prose = option("", "A line beneath the picture.", outputs=_COLOURED, max_length=300)
    solved: bool = option(False, "Show the worked solution.", outputs="svg png terminal", saved=False)
    font: Annotated[str, BeforeValidator(_as_text)] | None = option(
        None,
        "A font file for your own text, and for characters that the built-in fonts lack.",
        placeholder="FILE",
        outputs=f"png {_SHEETS}",
        local=True,
    )

    title: Prose = option("", "The heading of the sheets.", common=True, outputs=f"{_SHEETS} html", max_length=120)
    flavor: Prose = option(
        "",
        "A few lines of story under the title.",
        label="Flavour text",
        common=True,
        outputs="handout html",
        max_length=2000,
    )
    assist: Literal["full", "sample", "none"] = option(
        "full",
        "What players get: the method, only a solved sample, or nothing.",
        label="Assistance",
        common=True,
        outputs="handout html",
    )
    sample: Prose = option("", "The text of that solved sample.", outputs="handout html", max_length=200)
    hint: Annotated[tuple[Prose, ...], BeforeValidator(_as_list), AfterValidator(_short)] = option(
        (),
        "A hint of your own; give several for several cards.",
        label="Your hints",
        outputs="hints key html",
        max_length=12,
    )
    blanks: bool = option(True, "Give answer blanks by word length.", label="Answer blanks", outputs="handout html")
    paper: Annotated[Literal["a4", "letter"], BeforeValidator(lambda name: str(name).lower())] = option(
        "a4", "The paper size.", outputs=_SHEETS
    )
    large_print: bool = option(False, "Set the text at 16 points.", outputs=_SHEETS)
    sheet: Literal["handout", "hints", "key"] = option(
        "handout", "Which sheet a PDF holds.", outputs=_SHEETS, saved=False
    )

    cut: bool = option(
        False, "Write the SVG for a cutter or plotter: true size, in layers.", outputs="cut", saved=False
    )
    plate: Literal["square", "rounded", "round"] = option(
        "rounded", "The outline of the plate or tablet.", outputs=_PROPS
    )
    lines: Literal["centre", "outline"] = option(
        "centre", "Centre lines for a pen or scoring, or closed outlines for engraving.", outputs="cut dxf"
    )
    engraving_color: Colour = option(
        "#0000ff", "The engraving layer's colour.", label="Engraving colour", outputs="cut dxf"
    )
    plate_color: Colour = option("#ff0000", "The plate layer's colour.", label="Plate colour", outputs="cut dxf")
    relief: Literal["raised", "sunk"] = option(
        "raised", "Whether the glyph stands out of the tablet or is cut into it.", outputs="stl"
    )
    thickness: float = option(
        4.0, "The tablet's thickness in mm, without a raised glyph.", outputs="stl", ge=0.4, le=200
    )
    depth: float = option(1.0, "How far the glyph rises or sinks, in mm.", outputs="stl", ge=0.05, le=100)
    tool_width: float | None = option(
        None, "The beam, bit or nozzle in mm: warns of finer detail.", outputs=_PROPS, ge=0.01, le=50
    )

    @property
    def length(self) -> Length | None:
        return parse_length(self.size) if self.size else None

    @property
    def colours(self) -> Theme:
        theme = THEMES[self.theme]
        clear = self.background == "transparent"
        paper = theme.paper if clear else self.background or theme.paper
        ink = self.ink or theme.ink
        # On a clear background, "paper" only fills the lettering of dark tiles, which must stand out.
        if (clear or self.transparent) and contrast(ink, paper) < 3:
            paper = max("#000000", "#ffffff", key=lambda colour: contrast(ink, colour))
        # With a background of their own and no ink, authors still expect to see the lines.
        if not self.ink and contrast(ink, paper) < 3:
            ink = max("#000000", "#ffffff", key=lambda colour: contrast(paper, colour))
        accent = max(
            theme.accent,
            THEMES["ember"].accent,
            THEMES["ink"].accent,
            key=lambda c: min(contrast(c, paper), 3),
        )
        return Theme(theme.name, ink, paper, accent, clear or self.transparent)


def implied(values: Mapping[str, Any]) -> dict[str, Any]:
    """A chosen sample asks for that kind of assistance."""
    return {"assist": "sample", **values} if values.get("sample") else dict(values)


def check_sample(values: Mapping[str, Any]) -> None:
    """For options given together. A saved sample may well be overridden later."""
    if values.get("sample") and values.get("assist", "sample") != "sample":
        raise PuzzleError("--sample is shown only with --assist sample: change one of them.", field="sample")


def check_usable(values: Mapping[str, Any], known: Mapping[str, Spec], outputs: Collection[str]) -> None:
    """Refuse an option that would silently do nothing. The JSON file keeps most for later."""
    check_sample(values)
    for spec in map(known.__getitem__, values):
        if spec.outputs and set(outputs).isdisjoint(spec.outputs) and not (spec.saved and "json" in outputs):
            users = listing([OUTPUTS[output] for output in spec.outputs], "or")
            raise PuzzleError(f"{spec.flag} only affects {users}: ask for such an output, or drop it.", field=spec.name)


def group_of(spec: Spec) -> str:
    """The heading that an option stands under, in help and on the form."""
    if spec.name not in Presentation.model_fields:
        return "Drawing style"
    if set(spec.outputs) <= set(PROPS):
        return "Props"
    return "Picture" if {"svg", "png"} & set(spec.outputs) else "Handout"
