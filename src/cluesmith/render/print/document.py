"""A guide's blocks as data for the Typst templates."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Literal

from cluesmith.drawing.designs import FIGURES, Design
from cluesmith.drawing.lengths import PAPERS
from cluesmith.drawing.lettering import is_right_to_left
from cluesmith.drawing.shapes import Drawing, Photo
from cluesmith.drawing.themes import INK, THEMES, Theme, contrast
from cluesmith.locale import _, language
from cluesmith.model.blocks import Block, Blocks, Figure, Flow, Step, Steps, Strip, Strips
from cluesmith.model.guide import Method
from cluesmith.model.look import Look
from cluesmith.render.own_pictures import logo_of
from cluesmith.render.painting.finish import Finish
from cluesmith.render.picture.scene import Scene
from cluesmith.render.typeset.fonts import missing_clusters, with_code_points
from cluesmith.render.typeset.run import measured, messages, own_families, typeset
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import AnyOf, Sentence, Use

SMALLEST_CELL = 6.0
# What a title takes from the height that the main figure could have.
_HEADROOM = 36.0
# For a prop that fills a page, and one among others.
PAGE_PIXELS, CARD_PIXELS = 1400, 720
_PLAIN = Finish()


class Document:
    """Collects the pictures of one PDF, each once however often it appears."""

    def __init__(self, look: Look, design: Design, title: str, pixels: int = PAGE_PIXELS) -> None:
        """`pixels` is how many a painted prop has across. With none it stays flat, which will do to measure it."""
        self.look, self.design, self.title, self.pixels = look, design, title, pixels
        self.paper = PAPERS[look.paper]
        # The author's footer may need a second line, or more in large print.
        self.footer_room = 4 * (len(look.footer) // 48)
        self.footer_room += (3 + 6 * (len(look.footer) // 55)) if look.large_print else 0
        self.width, self.height = (side - 2 * design.margin for side in self.paper)
        self._pictures: list[dict[str, Any]] = []
        self._numbers: dict[Scene, int] = {}
        self._colours: dict[str, str] = {}

    def colour_of(self, name: str) -> str:
        """A design with a palette gives each code a colour of its own."""
        palette = self.design.palette or (self.design.strong,)
        return self._colours.setdefault(name, palette[len(self._colours) % len(palette)])

    def picture(self, drawing: Drawing, theme: Theme) -> int:
        """In flat colours."""
        return self.scene(
            Scene(
                drawing,
                Finish(theme._replace(name="ink", figures=FIGURES.get(theme.lettering, "")), font=self.look.font),
            )
        )

    def scene(self, scene: Scene) -> int:
        number = self._numbers.setdefault(scene, len(self._pictures))
        if number == len(self._pictures):
            scene = scene.with_stand_ins()
            drawing = scene.drawing
            image = scene.svg(self.pixels) if self.pixels else scene.flat_svg()
            self._pictures.append(
                {
                    "svg": image,
                    "width": drawing.width,
                    "height": drawing.height,
                    "alt": drawing.alt,
                    "least": drawing.least_scale,
                }
            )
        return number

    def full_scale(self, drawing: Drawing) -> float:
        """The scale of a main figure that has a page to itself."""
        return min(self.width / drawing.width, (self.height - _HEADROOM) / drawing.height)

    def blocks(self, blocks: Blocks, finish: Finish = _PLAIN, accent: str | None = None) -> list[dict[str, Any]]:
        """`finish` is a puzzle's own, if it has one. `accent` takes the place of the design's."""
        found = [{"type": type(block).__name__.lower(), **self._fields(block, finish, accent)} for block in blocks]
        return [fields | self._sizes(block, fields) for block, fields in zip(blocks, found, strict=True)]

    def _sizes(self, block: Block, fields: dict[str, Any]) -> dict[str, Any]:
        """Of a figure or a flow. Typst would take long to gather them."""
        if not isinstance(block, Figure | Flow):
            return {}
        pictures = [self._pictures[number] for number in fields.get("pictures") or [fields["picture"]]]
        widths, words = (each["width"] for each in pictures), block.words if isinstance(block, Flow) else ()
        return {
            "widths": [list(islice(widths, length)) for length in words or [1] * len(pictures)],
            "height": max(each["height"] for each in pictures),
            "least": max(each["least"] for each in pictures),
        }

    def method(self, method: Method, in_short: Sequence[str] = ()) -> dict[str, Any]:
        return {
            "in_short": in_short,
            "cut_out": self.blocks(method.cut_out),
            "steps": self._steps(method.steps),
            "example": self.blocks(method.example),
            "lookup": self.blocks(method.lookup),
        }

    def _fields(self, block: Block, finish: Finish, accent: str | None) -> dict[str, Any]:
        colours = finish.theme
        if isinstance(block, Figure) and all(isinstance(shape, Photo) for shape in block.drawing.shapes):
            colours = INK
        elif isinstance(block, Figure) and block.main and finish.is_painted:
            scene = Scene(block.drawing, finish._replace(font=self.look.font))
            full = min(self.full_scale(scene.drawing), block.largest)
            return {"picture": self.scene(scene), "main": True, "full": full, "panel": None}
        if isinstance(block, Figure):
            theme, panel = self._on_the_page(colours, accent)
            picture, full = self.picture(block.drawing, theme), min(self.full_scale(block.drawing), block.largest)
            return {"picture": picture, "main": block.main, "full": full, "panel": panel}
        if isinstance(block, Flow):
            theme, panel = self._on_the_page(_for_pencil(colours), accent)
            return {"pictures": [self.picture(item, theme) for item in block.items], "panel": panel}
        if isinstance(block, Strips):
            return {"letters": block.letters, "codes": list(map(self._strip, block.codes))}
        return {"steps": self._steps(block.steps)} if isinstance(block, Steps) else block._asdict()

    def _strip(self, strip: Strip) -> dict[str, Any]:
        design = self.design
        tint = design.tint(self.colour_of(strip.name) if design.palette else design.ink)
        pictures = [each and self.picture(each, design.theme()) for each in strip.symbols]
        return {"name": strip.name, "tint": tint, "pictures": pictures}

    def _steps(self, steps: Sequence[Step]) -> list[dict[str, Any]]:
        """A picture whose lettering would be too small is left out."""
        theme = self.design.theme()
        pictures = (step.picture if step.picture and step.picture.least_scale <= 1 else None for step in steps)
        return [
            step._asdict() | {"picture": picture and self.picture(picture, theme)}
            for step, picture in zip(steps, pictures, strict=True)
        ]

    def _on_the_page(self, colours: Theme, accent: str | None) -> tuple[Theme, str | None]:
        """What to draw in, and the colour of the panel that it lies on, if the page itself will not do."""
        if colours == INK:
            return self.design.theme(accent if self.design.palette else None), None
        on_parchment = self.design.paper != INK.paper and colours.paper == THEMES["parchment"].paper
        panel = None if on_parchment or colours.paper == INK.paper or colours.transparent else colours.paper
        return colours._replace(transparent=True, lettering=self.design.label_font), panel

    def cell_size(self, drawing: Drawing, finish: Finish) -> float:
        """In mm, when the drawing has a page to itself."""
        return drawing.cell * self.full_scale(Scene(drawing, finish).drawing)

    def cell_warnings(self, blocks: Blocks, finish: Finish) -> list[str]:
        cells = [self.cell_size(each.drawing, finish) for each in blocks if isinstance(each, Figure) and each.main]
        return [
            f"Cells will print only {int(cell * 10) / 10} mm wide, under the {SMALLEST_CELL:g} mm that players need: "
            "split the message, or print an SVG on larger paper."
            for cell in cells
            if 0 < cell < SMALLEST_CELL
        ]

    def measured(self, template: str, content: dict[str, Any]) -> Any:
        return measured(f"print/{template}", self._data(content), self.look.font)

    def _data(self, content: dict[str, Any]) -> dict[str, Any]:
        """Any character of `content` that no font has is given by its code point: check authors' text first."""
        font, design = self.look.font, self.design
        footer = " ".join(self.look.footer.split())
        texts = {footer, *_texts(content)}
        missing = missing_clusters(texts, font)
        logo = logo_of(self.look.logo) if self.look.logo else None
        logos = [{"svg": logo.svg, "width": logo.width, "height": logo.height, "alt": _("Logo")}] if logo else []
        return {
            "title": self.title,
            "messages": messages(),
            "language": language().code,
            "paper": self.paper,
            "design": design._asdict()
            | {"strong": design.strong, "on_accent": design.on_accent, "tint": design.tint(), "figures": FIGURES},
            "large": self.look.large_print,
            "families": own_families(font),
            "pictures": self._pictures + logos,
            "logo": len(self._pictures) if logos else None,
            "footer": footer,
            "footer_room": self.footer_room,
            "right_to_left": {
                line: True for text in texts for line in (text, *text.split("\n")) if is_right_to_left(line)
            },
            **(_spelled_out(content, missing) if missing else content),
        }

    def typeset(self, template: str, content: dict[str, Any], format: Literal["pdf", "png"] = "pdf") -> list[bytes]:
        from typst import TypstError

        try:
            return typeset(f"print/{template}", self._data(content), self.look.font, format, ppi=110)
        except TypstError as error:
            # Characters that each pass alone can still fail side by side.
            if not re.match("PDF/UA-1 error: the (PDF contains )?text", str(error)):
                raise
            remedy = AnyOf("remove the unusual characters", Use("font"))
            raise PuzzleError(Sentence("No font can set all of this text: {}.", remedy)) from None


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
