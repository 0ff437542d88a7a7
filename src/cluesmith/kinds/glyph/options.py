"""What an author can ask of a glyph."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from cluesmith.model.kind import Seeded
from cluesmith.model.options import Options, option
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import AnyOf, Drop, Named, Sentence, Use

Level = Literal["dots", "logic", "words"]
Layout = Literal["spiral", "snake", "maze"]
Charset = Literal["ascii", "utf-8"]


class GlyphOptions(Seeded):
    level: Level = option(
        "dots",
        "How hard: dots gives every bit, logic takes deduction, words takes vocabulary too.",
        common=True,
        for_all_rows=True,
    )
    layout: Layout = option("spiral", "The way that the path winds.", common=True, for_all_rows=True)
    columns: int | None = option(None, "How many cells wide a snake is.", ge=2, le=2000)
    language: str = option(
        "en",
        "The word list for the words level, such as en, de or fr. By default, the locale's.",
        label="Word list",
        max_length=8,
        follows="locale",
    )
    charset: Charset = option("ascii", "utf-8 takes any script, one byte to a cell.")
    circles: bool = option(True, "Ring each space, at the dots level.", label="Word circles")

    @model_validator(mode="before")
    @classmethod
    def _follow_the_locale(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {"language": str(values.get("locale", "en")).lower()[:8], **values}

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.columns is not None and self.layout != "snake":
            remedy = AnyOf(Use("layout", "snake"), Drop("columns"))
            raise PuzzleError(Sentence("Only a snake has columns: {}.", remedy), field="columns")
        if self.charset == "utf-8" and self.level != "dots":
            remedy = AnyOf(Use("level", "dots"), Drop("charset", "utf-8"))
            raise PuzzleError(Sentence("UTF-8 works only at the dots level: {}.", remedy), field="charset")
        if self.language not in ("en", self.locale) and self.level != "words":
            remedy = AnyOf(Use("level", "words"), Drop("language"))
            raise PuzzleError(Sentence("Only the words level has a language: {}.", remedy), field="language")
        return self


AIDS = ("grid", "walls", "path", "numbers")


def _aids(given: object) -> tuple[str, ...]:
    """From a list, or a text with commas."""
    texts = given if isinstance(given, list | tuple) else [given]
    names = [name for text in texts for name in re.findall(r"[^\s,;]+", quote(text, 200).strip('"').lower())]
    for name in names:
        if name not in (*AIDS, "none"):
            raise PuzzleError(f"There is no aid called {quote(name)}: choose among {', '.join(AIDS)}, or none.")
    return tuple(aid for aid in AIDS if aid in names) or ("none",)


class GlyphStyle(Options):
    """Lengths are in grid units: a cell is two across."""

    vbox_size: float = option(0.5, "How far curves reach from a junction.", label="Curve size", ge=0.15, le=0.5)
    double_gap: float = option(0.14, "How far a double's lines lie from their edge.", ge=0.06, le=0.25)
    circle_size: float = option(0.4, "The radius of the marker; rings and the fish follow.", ge=0.15, le=0.42)
    pen_width: float | None = option(
        None, "How wide the strokes are: 0.095 as a rule, and 0.14 is bold.", placeholder="0.14", ge=0.04, le=0.18
    )
    cap_double: bool = option(True, "Close a double's loose end with a half circle.", label="Cap doubles")
    y_connect: bool = option(True, "Narrow a double into a single, like a Y.", label="Y joins")
    curve_out: bool = option(True, "Join neighbouring doubles in arcs.", label="Curved crossings")
    reveal: Annotated[tuple[str, ...], BeforeValidator(_aids)] | None = option(
        None,
        "Aids to draw: grid, walls, path, numbers, or none. A sheet with full assistance has the first two.",
        label="Aids to reveal",
        placeholder="grid, walls",
        for_machines=False,
        sort="list",
    )
    reveal_letters: int = option(
        0, "Show the first letters solved.", label="Letters to reveal", for_machines=False, ge=0, le=MESSAGE_LIMIT
    )

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.double_gap >= self.vbox_size:
            raise PuzzleError(
                Sentence(
                    "A double must fit its junction: make {} less than {}.", Named("double_gap"), Named("vbox_size")
                ),
                field="double_gap",
            )
        if self.pen_width and self.pen_width > 1.3 * self.double_gap:
            template = "Strokes so wide would blot a double: make {} less, or {} more."
            raise PuzzleError(Sentence(template, Named("pen_width"), Named("double_gap")), field="pen_width")
        if self.pen_width and self.pen_width > 0.46 * self.circle_size:
            template = "Strokes so wide would blot the rings: make {} less, or {} more."
            raise PuzzleError(Sentence(template, Named("pen_width"), Named("circle_size")), field="pen_width")
        return self
