"""Themes: the colours of each tone. Every theme but ink is also a material that a picture is painted in."""

import re
from typing import Literal, NamedTuple

from cluesmith.drawing.shapes import Colour, Tone
from cluesmith.support.errors import PuzzleError, quote

ThemeName = Literal["ink", "parchment", "stone", "ember", "bronze"]


# How much ink the weaker tones have.
_DEPTHS: dict[str, float] = {"soft": 0.67, "light": 0.44, "faint": 0.08}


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
    # Another family for labels that have digits and no letters.
    figures: str = ""

    def colour(self, tone: Tone | Colour) -> str:
        if tone.startswith("#"):
            return tone
        if self.name != "ink" and tone in _DEPTHS:
            # A texture must show through.
            return f"{self.ink}{round(255 * _DEPTHS[tone]):02x}"
        if tone in _DEPTHS:
            return (tone == "faint" and self.tint) or mix(self.ink, self.paper, 1 - _DEPTHS[tone])
        return {"ink": self.ink, "paper": self.paper, "accent": self.accent}[tone]


THEMES = {
    theme.name: theme
    for theme in (
        Theme("ink", "#000000", "#ffffff", "#b3261e"),
        Theme("parchment", "#3b2210", "#efdfb9", "#9c1f14"),
        Theme("stone", "#241e17", "#aca291", "#7d130c"),
        Theme("ember", "#ffb93f", "#150b09", "#8fd8ff"),
        Theme("bronze", "#f0cd82", "#43301d", "#9fe6ff"),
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


def is_light(colour: str) -> bool:
    return contrast(colour, "#000000") > contrast(colour, "#ffffff")


def contrast(first: str, second: str) -> float:
    """The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21."""

    def luminance(colour: str) -> float:
        r, g, b = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels(colour))
        return float(0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05)

    low, high = sorted((luminance(first), luminance(second)))
    return high / low
