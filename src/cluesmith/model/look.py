"""How a puzzle is shown: the options that every kind shares."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator

from cluesmith.drawing.designs import DESIGNS, Design, DesignName
from cluesmith.drawing.lengths import Length, parse_length
from cluesmith.drawing.themes import THEMES, Theme, ThemeName, contrast, is_light, parse_colour
from cluesmith.model.options import Options, option
from cluesmith.model.pictures import (
    Backdrop,
    Picture,
    average_colour,
    check_drawable,
)
from cluesmith.model.solution import answers_in
from cluesmith.model.text import is_control
from cluesmith.support.errors import PuzzleError, name_character
from cluesmith.support.sentences import Named, Sentence


def clean_text(text: str) -> str:
    # A byte-order mark comes along with text that was pasted from a file.
    text = "\n".join(text.replace("\t", " ").replace("\ufeff", "").splitlines())
    for character in text:
        if (is_control(character) and character != "\n") or character in "\ufffe\uffff":
            raise PuzzleError(f"The text has the control character {name_character(character)}: remove it.")
    return unicodedata.normalize("NFC", text).strip()


def _size(text: str) -> str:
    parse_length(text)
    return text.strip()


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, Path | float) or (type(value) is int and abs(value) < 10**18) else value


def _as_answers(value: Any) -> Any:
    return ";".join(str(each) for each in value) if isinstance(value, list | tuple) else _as_text(value)


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


CleanText = Annotated[str, AfterValidator(clean_text)]
Colour = Annotated[str, AfterValidator(parse_colour)]
Background = Annotated[str, AfterValidator(lambda text: text if text == "transparent" else parse_colour(text))]
Answers = Annotated[CleanText, BeforeValidator(_as_answers), AfterValidator(lambda text: "; ".join(answers_in(text)))]
Size = Annotated[str, BeforeValidator(_as_text), AfterValidator(_size)]
Paper = Annotated[Literal["a4", "letter"], BeforeValidator(lambda name: str(name).lower())]
PropShape = Literal["full", "slab", "round"]
HINT_LIMIT = 600


def _short(hints: tuple[str, ...]) -> tuple[str, ...]:
    if any(len(hint) > HINT_LIMIT for hint in hints):
        raise PuzzleError(f"A hint must fit its card: keep it to {HINT_LIMIT} characters.")
    return tuple(filter(None, hints))


class PictureLook(Options):
    theme: ThemeName = option("ink", "The picture's look.", common=True)
    shape: PropShape = option(
        "full", "Whether a painted theme fills the picture, or is an object with a transparent surround.", common=True
    )
    wear: float = option(0.5, "How weathered a painted theme is.", ge=0, le=1)
    texture_seed: int | None = option(
        None, "Picks the weathering. Without one, each clue has its own.", ge=0, le=2**53 - 1
    )
    backdrop: Backdrop = option("", "Your own picture to carve into, as a PNG, JPEG or WebP.", sort="picture")
    ink: Colour | None = option(None, "Your own colour for the lines.", label="Ink colour", placeholder="#7a1f1f")
    background: Background | None = option(
        None, "Your own colour behind them.", label="Background colour", placeholder="ivory"
    )
    transparent: bool = option(False, "Leave the background out.")
    size: Size | None = option(None, "The width, in px, mm, cm or in.", placeholder="80mm")
    caption: CleanText = option("", "A line beneath the picture.", max_length=300)
    inscribe: bool = option(False, "Carve the answer beneath the picture, for a sample that players learn from.")
    solved: bool = option(False, "Show the worked solution.", saved=False)
    teaching_stone: int | None = option(
        None, "Draw one of a glyph's three teaching stones in place of the puzzle.", saved=False, ge=1, le=3
    )
    font: Annotated[str, BeforeValidator(_as_text)] | None = option(
        None,
        "A font file for your own text, and for characters that the built-in fonts lack.",
        placeholder="FILE",
        local=True,
    )

    @property
    def length(self) -> Length | None:
        return parse_length(self.size) if self.size else None

    @property
    def material(self) -> ThemeName:
        """A backdrop is carved like stone, unless another theme was chosen."""
        return "stone" if self.backdrop and self.theme == "ink" else self.theme

    @property
    def colours(self) -> Theme:
        theme = THEMES[self.material]
        clear = self.background == "transparent"
        paper = theme.paper if clear else self.background or theme.paper
        if self.backdrop and not (clear or self.transparent):
            paper = average_colour(self.backdrop)
        ink = self.ink or theme.ink
        # On a transparent background, "paper" only fills the lettering of dark tiles, which must stand out.
        if (clear or self.transparent) and contrast(ink, paper) < 3:
            paper = max("#000000", "#ffffff", key=lambda colour: contrast(ink, colour))
        # With a background of their own and no ink, authors still expect to see the lines.
        if not self.ink and contrast(ink, paper) < 3:
            # Cut into a picture, a groove looks right only if it is dark.
            enough = 3 if self.backdrop and not is_light(ink) else 21
            ink = max("#000000", "#ffffff", key=lambda colour: min(contrast(paper, colour), enough))
        accent = max(
            theme.accent,
            THEMES["ember"].accent,
            THEMES["ink"].accent,
            key=lambda c: min(contrast(c, paper), 3),
        )
        return Theme(theme.name, ink, paper, accent, clear or self.transparent)


class Look(PictureLook):
    """The picture's look, and that of the sheets and the players' page around it."""

    solution: Answers = option(
        "",
        "A riddle's answer, or further answers that count. Put semicolons between them. Players never see it.",
        common=True,
        max_length=300,
    )
    title: CleanText = option("", "The heading of the sheets.", common=True, max_length=120)
    flavor: CleanText = option(
        "", "A few lines of story under the title.", label="Flavour text", common=True, max_length=2000
    )
    design: DesignName | None = option(
        None, "The sheets' design. By default it is modern, or ancient with a painted theme.", common=True
    )
    accent: Colour | None = option(None, "Your own colour for the design.", label="Accent colour", placeholder="teal")
    logo: Picture = option("", "Your logo, as a PNG, JPEG or SVG.", sort="picture")
    footer: CleanText = option("", "A line at the foot of every page and card, such as a help number.", max_length=120)
    assist: Literal["full", "sample", "none"] = option(
        "full", "What players get: the method, only a solved sample, or nothing.", label="Assistance", common=True
    )
    sample: CleanText = option("", "The text of that solved sample.", max_length=200)
    hint: Annotated[tuple[CleanText, ...], BeforeValidator(_as_list), AfterValidator(_short)] = option(
        (), "A hint of your own; give several for several cards.", label="Your hints", max_length=12
    )
    own_hints_only: bool = option(False, "Leave out the built-in hints.", label="Only your hints")
    hint_delay: float = option(
        0, "On a screen, the minutes that players wait before each hint.", label="Minutes between hints", ge=0, le=600
    )
    blanks: bool = option(True, "Give answer blanks by word length.", label="Answer blanks")
    paper: Paper = option("a4", "The paper size.")
    large_print: bool = option(False, "Set the text at 16 points.")
    bare: bool = option(False, "Fill the PDF's page with the picture, with no worksheet around it.", saved=False)
    sheet: Literal["handout", "hints", "key"] = option("handout", "Which sheet a PDF holds.", saved=False)

    @property
    def printed(self) -> str:
        """What a PDF holds."""
        return "bare" if self.bare and self.sheet == "handout" else self.sheet

    def design_for(self, is_painted: bool) -> Design:
        return DESIGNS[self.design or ("ancient" if is_painted else "modern")].with_accent(self.accent)

    @classmethod
    def saved(cls, values: Mapping[str, Any]) -> Self:
        """From a file, which may keep a sample that a later choice of assistance hid."""
        return cls.parse({"assist": "sample", **values} if values.get("sample") else values)

    def updated(self, values: Mapping[str, Any]) -> Self:
        """A chosen sample asks for that kind of assistance."""
        look = super().updated({"assist": "sample", **values} if values.get("sample") else values)
        if "logo" in values:
            check_drawable(look.logo, "logo")
        if values.get("sample") and look.assist != "sample":
            raise PuzzleError(
                Sentence("{} is shown only with {}: change one of them.", Named("sample"), Named("assist", "sample")),
                field="sample",
            )
        return look


class Prop(Options):
    """How a drawing is cut, plotted or 3D-printed."""

    cut: bool = option(False, "Write the SVG for a cutter or plotter: true size, in layers.", saved=False)
    plate: Literal["square", "rounded", "round"] = option("rounded", "The outline of the plate or tablet.")
    lines: Literal["centre", "outline"] = option(
        "centre", "Centre lines for a pen or scoring, or closed outlines for engraving."
    )
    engraving_color: Colour = option("#0000ff", "The engraving layer's colour.", label="Engraving colour")
    plate_color: Colour = option("#ff0000", "The plate layer's colour.", label="Plate colour")
    relief: Literal["raised", "sunk"] = option(
        "raised", "Whether the marks stand out of the tablet or are cut into it."
    )
    thickness: float = option(4.0, "The tablet's thickness in mm, without raised marks.", ge=0.4, le=200)
    depth: float = option(1.0, "How far the marks rise or sink, in mm.", ge=0.05, le=100)
    tool_width: float | None = option(None, "The beam, bit or nozzle in mm: warns of finer detail.", ge=0.01, le=50)
