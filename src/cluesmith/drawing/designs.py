"""The designs of printed sheets: typefaces, colours, ornaments and spacing, for one set of templates."""

from functools import lru_cache
from typing import Literal, NamedTuple

from cluesmith.drawing.themes import Theme, contrast, mix

DesignName = Literal["modern", "ancient", "playful"]
# The packages that hold the typefaces.
FONT_PACKAGES = ("atkinson_hyperlegible", "cinzel", "eb_garamond", "fredoka", "jost")
_PLAIN_SANS = "Atkinson Hyperlegible"
# That typeface's zero has a slash, and in small bold print passes for an eight. So figures come from this one.
FIGURES = {_PLAIN_SANS: "Jost"}


@lru_cache(maxsize=64)
def _dark_enough(colour: str, paper: str) -> str:
    shades = (mix(colour, "#000000", step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, paper) >= 4.5)


class Design(NamedTuple):
    heading_font: str
    body_font: str
    # For drawings and tables, where Fl must not look like FI.
    label_font: str
    ink: str
    paper: str
    accent: str
    # What stands at the head of a sheet: a rule under the title, a border round the page, or a banner.
    ornament: Literal["rule", "border", "banner"]
    # In points.
    body_size: float
    title_size: float
    # In millimetres: the page's margin, the rounding of corners, and the side of a box for one letter.
    margin: float
    radius: float
    box: float
    # Colours that take turns in numbered things. Without any, they are all in the accent.
    palette: tuple[str, ...] = ()

    @property
    def strong(self) -> str:
        """The accent, dark enough for text and fine lines."""
        if self.palette:
            return self.palette[0]
        return _dark_enough(self.accent, self.paper)

    @property
    def on_accent(self) -> str:
        """The colour of text that lies on the accent."""
        return max("#ffffff", self.ink, "#000000", key=lambda colour: min(contrast(colour, self.accent), 4.5))

    def tint(self, colour: str | None = None) -> str:
        return mix(colour or self.accent, self.paper, 0.78 if self.ornament == "banner" else 0.87)

    def theme(self, colour: str | None = None) -> Theme:
        """For drawings that lie on the page itself."""
        tint = self.tint(colour or (self.palette or (self.ink,))[0])
        return Theme("ink", self.ink, self.paper, colour or self.strong, True, lettering=self.label_font, tint=tint)

    def on_white(self) -> "Design":
        """For sheets that no player sees."""
        return self._replace(paper="#ffffff")

    def with_accent(self, accent: str | None) -> "Design":
        return self._replace(accent=accent, palette=()) if accent else self


DESIGNS: dict[DesignName, Design] = {
    "modern": Design(
        heading_font="Jost", body_font=_PLAIN_SANS, label_font=_PLAIN_SANS,
        ink="#12293f", paper="#ffffff", accent="#e2582b", ornament="rule",
        body_size=10, title_size=27, margin=15, radius=1.4, box=7,
    ),
    "ancient": Design(
        heading_font="Cinzel", body_font="EB Garamond", label_font="Libertinus Serif",
        ink="#2a1709", paper="#f4e7c5", accent="#7b1a16", ornament="border",
        body_size=11.5, title_size=27, margin=19, radius=0.4, box=6.6,
    ),
    "playful": Design(
        heading_font="Fredoka", body_font="Fredoka", label_font=_PLAIN_SANS,
        ink="#22223b", paper="#ffffff", accent="#ffd23f", ornament="banner",
        body_size=10.8, title_size=26, margin=14, radius=3.2, box=8.4,
        palette=("#0a7d76", "#cf3f22", "#6544c0", "#1767c0", "#b8256f", "#946000"),
    ),
}  # fmt: skip
