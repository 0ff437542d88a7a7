"""Themes: the colours of each tone, and the finish that a picture gets."""

import re
from typing import Literal, NamedTuple

from cluesmith.drawing.shapes import Tone
from cluesmith.support.errors import PuzzleError, quote

ThemeName = Literal["ink", "parchment", "stone", "ember"]


class Theme(NamedTuple):
    name: ThemeName
    ink: str
    paper: str
    accent: str
    transparent: bool = False
    # The families in the author's font file, for their own words.
    typefaces: tuple[str, ...] = ()
    # A printed design's own family for labels, and its own colour for what is faint.
    lettering: str = ""
    tint: str = ""

    def colour(self, tone: Tone) -> str:
        if tone == "soft":
            return mix(self.ink, self.paper, 0.33)
        if tone == "light":
            return mix(self.ink, self.paper, 0.56)
        if tone == "faint" and self.tint:
            return self.tint
        if tone == "faint":
            # A texture must show through.
            clear = "rgba({},{},{},0.11)".format(*channels(self.ink))
            return mix(self.ink, self.paper, 0.92) if self.name == "ink" else clear
        return {"ink": self.ink, "paper": self.paper, "accent": self.accent}[tone]


THEMES = {
    theme.name: theme
    for theme in (
        Theme("ink", "#000000", "#ffffff", "#b3261e"),
        Theme("parchment", "#3b2210", "#efdfb9", "#9c1f14"),
        Theme("stone", "#24221f", "#aaa69c", "#7d130c"),
        Theme("ember", "#ffb454", "#150b09", "#8fd8ff"),
    )
}
INK = THEMES["ink"]


def parse_colour(text: str) -> str:
    """
    >>> parse_colour("#A3f"), parse_colour("Dark Red")
    ('#aa33ff', '#8b0000')
    """
    plain = text.lower().replace(" ", "")
    if match := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", plain):
        return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])
    import webcolors

    try:
        return str(webcolors.name_to_hex(plain))
    except ValueError:
        raise PuzzleError(f"{quote(text)} is not a colour: write one like #7a1f1f or navy.") from None


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mix(first: str, second: str, share: float) -> str:
    """
    >>> mix("#000000", "#ffffff", 0.2)
    '#333333'
    """
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def contrast(first: str, second: str) -> float:
    """The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21."""

    def luminance(colour: str) -> float:
        r, g, b = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels(colour))
        return float(0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05)

    low, high = sorted((luminance(first), luminance(second)))
    return high / low
