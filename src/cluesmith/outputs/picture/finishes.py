"""The textures and effects of the themes, as SVG filters.

Only primitives that give the same look at any resolution are used, which rules out the lighting ones.
"""

import zlib
from typing import NamedTuple

from cluesmith.drawing.themes import Theme, channels, mix


class Finish(NamedTuple):
    # What lies on the paper; what lies just beneath the ink; and the filter primitives for the ink itself.
    surface: str
    shadows: str
    effect: str


def finished(theme: Theme, width: float, height: float, under: str, ink: str) -> str:
    """The paper's texture, then `under` as it is, then `ink` soaked in, carved or alight."""
    # Ids of its own, in case several pictures share a page.
    sheet = _Sheet(width, height, f"_{zlib.crc32(f'{theme}{ink}'.encode())}")
    surface, shadows, effect = {"parchment": _parchment, "stone": _stone, "ember": _ember}[theme.name](theme, sheet)
    inked = f'{sheet.filter(0, effect)}<g filter="url(#{sheet.name}-0)"><g id="{sheet.name}">{ink}</g></g>'
    return ("" if theme.transparent else surface) + under + shadows + inked


class _Sheet:
    def __init__(self, width: float, height: float, name: str) -> None:
        self.width, self.height, self.name = width, height, name
        self.extent = f'width="{width:.3f}" height="{height:.3f}"'
        # Textures grow with the sheet, so that a long message's looks like a short one's.
        self.grain = min((width * height) ** 0.5, 2 * min(width, height)) / 70

    def filter(self, number: int, primitives: str) -> str:
        return (
            f'<filter id="{self.name}-{number}" filterUnits="userSpaceOnUse" x="0" y="0" {self.extent} '
            f'color-interpolation-filters="sRGB">{primitives}</filter>'
        )

    def wash(self, number: int, primitives: str) -> str:
        return f'{self.filter(number, primitives)}<rect {self.extent} fill="#000" filter="url(#{self.name}-{number})"/>'

    def echo(self, number: int, shift: float, primitives: str) -> str:
        """The ink again, shifted. feOffset would round the shift to whole pixels in a PNG."""
        copy = f'<use href="#{self.name}" x="{shift}" y="{shift}"/>'
        return f'{self.filter(number, primitives)}<g filter="url(#{self.name}-{number})">{copy}</g>'

    def noise(self, frequency: float, octaves: int, seed: int, result: str = "n") -> str:
        return (
            f'<feTurbulence type="fractalNoise" baseFrequency="{frequency / self.grain:.4f}" '
            f'numOctaves="{octaves}" seed="{seed}" result="{result}"/>'
        )

    def halo(self, number: int, colour: str, centre: float, edge: float, start: float) -> str:
        return (
            f'<radialGradient id="{self.name}-{number}" r="0.72"><stop offset="{start}" stop-color="{colour}" '
            f'stop-opacity="{centre}"/><stop offset="1" stop-color="{colour}" stop-opacity="{edge}"/>'
            f'</radialGradient><rect {self.extent} fill="url(#{self.name}-{number})"/>'
        )

    def bevel(self, light: str, dark: str) -> str:
        w, h, b = self.width, self.height, min(1.3 * self.grain, 3)
        inside = f"{w - b:.2f} {b:.2f}"
        return (
            f'<path d="M0 0H{w:.2f}L{inside}H{b:.2f}V{h - b:.2f}L0 {h:.2f}z" fill="{light}" opacity=".38"/>'
            f'<path d="M{w:.2f} {h:.2f}V0L{inside}V{h - b:.2f}H{b:.2f}L0 {h:.2f}z" fill="{dark}" opacity=".42"/>'
        )


def _tint(source: str, colour: str, gain: float, bias: float, result: str, channel: int = 3) -> str:
    """One colour, as opaque as `gain` times a channel of the source, plus `bias`."""
    rows = [f"0 0 0 0 {value / 255:.3f}" for value in channels(colour)]
    alpha = " ".join(str(gain if index == channel else 0) for index in range(4))
    return f'<feColorMatrix in="{source}" values="{" ".join(rows)} {alpha} {bias}" result="{result}"/>'


def _blur(source: str, radius: float, result: str) -> str:
    return f'<feGaussianBlur in="{source}" stdDeviation="{radius}" result="{result}"/>'


def _merge(*layers: str) -> str:
    return "<feMerge>" + "".join(f'<feMergeNode in="{layer}"/>' for layer in layers) + "</feMerge>"


def _parchment(theme: Theme, sheet: _Sheet) -> Finish:
    stain, bleach = mix(theme.paper, "#6b3a0c", 0.62), mix(theme.paper, "#ffffff", 0.6)
    mottle = sheet.noise(0.045, 5, 7) + _tint("n", stain, 0.85, -0.36, "a") + _tint("n", bleach, -1.3, 0.6, "b")
    fibres = sheet.noise(3.4, 1, 3) + _tint("n", stain, 0.36, -0.15, "c")
    surface = sheet.wash(1, mottle + fibres + _merge("a", "b", "c")) + sheet.halo(2, stain, 0, 0.72, 0.52)
    soaked = _blur("SourceAlpha", 0.22, "a") + _tint("a", mix(theme.ink, stain, 0.6), 0.55, 0, "a")
    return Finish(surface, "", soaked + _merge("a", "SourceGraphic"))


def _stone(theme: Theme, sheet: _Sheet) -> Finish:
    dark, light = mix(theme.paper, "#0c0b08", 0.72), mix(theme.paper, "#ffffff", 0.8)
    mottle = sheet.noise(0.09, 4, 11) + _tint("n", dark, 0.62, -0.27, "a") + _tint("n", light, -0.85, 0.43, "b")
    grit = sheet.noise(2.3, 2, 5) + _tint("n", dark, 0.6, -0.3, "c") + _tint("n", light, -0.6, 0.29, "d")
    surface = sheet.wash(1, mottle + grit + _merge("a", "b", "c", "d"))
    surface += sheet.halo(2, dark, 0, 0.4, 0.5) + sheet.bevel(light, dark)
    # Lit from the top left: a groove's near lip is in shadow, its far lip catches the light, and its floor a little.
    lips = sheet.echo(4, -0.09, _blur("SourceAlpha", 0.14, "a") + _tint("a", dark, 0.6, 0, "a"))
    lips += sheet.echo(5, 0.15, _blur("SourceAlpha", 0.07, "a") + _tint("a", light, 0.95, 0, "a"))
    wall = _blur("SourceAlpha", 0.12, "a") + _tint("a", mix(theme.ink, theme.paper, 0.22), 5, -4, "a")
    return Finish(surface, lips, wall + _merge("SourceGraphic", "a"))


def _ember(theme: Theme, sheet: _Sheet) -> Finish:
    red, green, blue = channels(theme.ink)
    # Cubing deepens any colour towards its strongest channel: amber to red, ice to blue.
    deep = "#" + "".join(f"{round(255 * (c / max(red, green, blue, 1)) ** 3.6):02x}" for c in (red, green, blue))
    smoke = sheet.noise(0.05, 4, 2) + _tint("n", mix(theme.paper, deep, 0.2), 1.1, -0.42, "a")
    surface = sheet.wash(1, smoke) + sheet.halo(2, deep, 0.13, 0, 0) + sheet.halo(3, "#000000", 0, 0.6, 0.5)
    glow = (
        _blur("SourceAlpha", 1.5, "a") + _tint("a", deep, 1.15, 0, "a")
        + _blur("SourceAlpha", 0.35, "b") + _tint("b", mix(deep, theme.ink, 0.3), 1.0, 0, "b")
    )  # fmt: skip
    core = _blur("SourceAlpha", 0.13, "c") + _tint("c", mix(theme.ink, "#ffffff", 0.72), 3.2, -2.3, "c")
    return Finish(surface, "", glow + core + _merge("a", "b", "SourceGraphic", "c"))
