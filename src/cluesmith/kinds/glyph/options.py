"""What an author can ask of a glyph."""

from typing import Literal, Self

from pydantic import model_validator

from cluesmith.core.kind import Seeded
from cluesmith.core.options import Options, option
from cluesmith.support.errors import PuzzleError

Level = Literal["dots", "logic", "words"]
Layout = Literal["spiral", "snake", "maze"]
Charset = Literal["ascii", "utf-8"]


class GlyphOptions(Seeded):
    level: Level = option(
        "dots", "How hard: dots gives every bit, logic takes deduction, words takes vocabulary too.", common=True
    )
    layout: Layout = option("spiral", "The way that the path winds.", common=True)
    columns: int | None = option(None, "How many cells wide a snake is.", ge=2, le=2000)
    language: str = option("en", "The word list for the words level, such as en, de or fr.", max_length=8)
    charset: Charset = option("ascii", "utf-8 takes any script, one byte to a cell.")
    circles: bool = option(True, "Ring each space, at the dots level.", label="Word circles")

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.columns is not None and self.layout != "snake":
            raise PuzzleError("Only a snake has columns: add --layout snake, or drop --columns.", field="columns")
        if self.charset == "utf-8" and self.level != "dots":
            raise PuzzleError("--charset utf-8 works only with --level dots: change one of them.", field="charset")
        if self.language != "en" and self.level != "words":
            raise PuzzleError("Only --level words has a language: use it, or drop --language.", field="language")
        return self


_DRAWN = "svg png handout hints key html cut dxf stl"


class GlyphStyle(Options):
    """Lengths are in grid units: a cell is two across."""

    vbox_size: float = option(
        0.5, "How far curves reach from a junction.", label="Curve size", outputs=_DRAWN, ge=0.15, le=0.5
    )
    double_gap: float = option(0.14, "How far a double's lines lie from their edge.", outputs=_DRAWN, ge=0.06, le=0.25)
    circle_size: float = option(
        0.4, "The radius of the marker; rings and the fish follow.", outputs=_DRAWN, ge=0.15, le=0.42
    )
    cap_double: bool = option(
        True, "Close a double's loose end with a half circle.", label="Cap doubles", outputs=_DRAWN
    )
    y_connect: bool = option(True, "Narrow a double into a single, like a Y.", label="Y joins", outputs=_DRAWN)
    curve_out: bool = option(True, "Join neighbouring doubles in arcs.", label="Curved crossings", outputs=_DRAWN)

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.double_gap >= self.vbox_size:
            raise PuzzleError(
                "A double must fit its junction: make --double-gap less than --vbox-size.", field="double_gap"
            )
        return self
