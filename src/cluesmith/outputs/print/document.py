"""A guide's blocks as data for the Typst templates."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from cluesmith.core.blocks import Block, Blocks, Figure, Flow
from cluesmith.core.look import Look
from cluesmith.drawing.lengths import PAPERS
from cluesmith.drawing.shapes import Drawing
from cluesmith.drawing.themes import INK, Theme, contrast
from cluesmith.outputs.coverage import missing_clusters, with_code_points, with_stand_ins
from cluesmith.outputs.picture.svg import svg
from cluesmith.outputs.typeset import messages, own_families, typeset
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import AnyOf, Sentence, Use

MARGIN = 16.0
SMALLEST_CELL = 6.0
# What a title takes from the height that the main figure could have.
_HEADROOM = 48.0
_GREATEST_SCALE = 2.4
_PRINT = INK._replace(transparent=True)


class Document:
    """Collects the pictures of one PDF, each once however often it appears."""

    def __init__(self, look: Look, title: str) -> None:
        self.look, self.title = look, title
        self.paper = PAPERS[look.paper]
        self.width, self.height = (side - 2 * MARGIN for side in self.paper)
        self._pictures: list[dict[str, Any]] = []
        self._numbers: dict[tuple[Drawing, Theme], int] = {}

    def picture(self, drawing: Drawing, theme: Theme = INK) -> int:
        theme = _PRINT if theme == INK else theme
        number = self._numbers.setdefault((drawing, theme), len(self._pictures))
        if number == len(self._pictures):
            image = svg(with_stand_ins(drawing, self.look.font), theme, flat=True)
            self._pictures.append({"svg": image, "width": drawing.width, "height": drawing.height, "alt": drawing.alt})
        return number

    def full_scale(self, drawing: Drawing) -> float:
        """The scale of a main figure that has a page to itself."""
        return min(self.width / drawing.width, (self.height - _HEADROOM) / drawing.height, _GREATEST_SCALE)

    def blocks(self, blocks: Blocks, theme: Theme = INK) -> list[dict[str, Any]]:
        return [{"type": type(block).__name__.lower(), **self._fields(block, theme)} for block in blocks]

    def _fields(self, block: Block, theme: Theme) -> dict[str, Any]:
        if isinstance(block, Figure):
            return {
                "picture": self.picture(block.drawing, theme),
                "main": block.main,
                "full": self.full_scale(block.drawing),
            }
        if isinstance(block, Flow):
            return {"pictures": [self.picture(item, _for_pencil(theme)) for item in block.items]}
        return block._asdict()

    def cell_warnings(self, blocks: Blocks) -> list[str]:
        cells = [b.drawing.cell * self.full_scale(b.drawing) for b in blocks if isinstance(b, Figure) and b.main]
        return [
            f"Cells will print only {int(cell * 10) / 10} mm wide, under the {SMALLEST_CELL:g} mm that players need: "
            "split the message, or print an SVG on larger paper."
            for cell in cells
            if 0 < cell < SMALLEST_CELL
        ]

    def typeset(self, template: str, content: dict[str, Any], format: Literal["pdf", "png"] = "pdf") -> list[bytes]:
        """Any character of `content` that no font has is given by its code point: check authors' text first."""
        font = self.look.font
        missing = missing_clusters(_texts(content), font)
        data = {
            "title": self.title,
            "messages": messages(),
            "paper": self.paper,
            "margin": MARGIN,
            "large": self.look.large_print,
            "families": own_families(font),
            "pictures": self._pictures,
            **(_spelled_out(content, missing) if missing else content),
        }
        from typst import TypstError

        try:
            return typeset(template, data, font, format, ppi=110)
        except TypstError as error:
            # Characters that each pass alone can still fail side by side.
            if not re.match("PDF/UA-1 error: the (PDF contains )?text", str(error)):
                raise
            mend = AnyOf("remove the unusual characters", Use("font"))
            raise PuzzleError(Sentence("No font can set all of this text: {}.", mend)) from None


def _for_pencil(theme: Theme) -> Theme:
    """Players write on tiles, so light on dark is turned round."""
    dark = contrast(theme.paper, "#000000") < contrast(theme.ink, "#000000")
    return theme._replace(ink=theme.paper, paper=theme.ink) if dark else theme


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _spelled_out(value: Any, missing: set[str]) -> Any:
    if isinstance(value, dict):
        return {key: _spelled_out(each, missing) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_spelled_out(each, missing) for each in value]
    return with_code_points(value, missing) if isinstance(value, str) else value
