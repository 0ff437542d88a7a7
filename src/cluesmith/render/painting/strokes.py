"""A drawing's marks as masks, from which a material makes its grooves, ink or glow.

These have the picture's full resolution, so they are kept at one byte to a pixel.
"""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from cluesmith.drawing.themes import Theme
from cluesmith.render.painting.canvas import Canvas, Field, Paint

Mask = Image.Image
# A colour, and how much of it each pixel gets.
Coat = tuple[str, Mask]


class Strokes(NamedTuple):
    mask: Mask
    # The usual stroke's width in pixels, in which the lengths below are given.
    pen: float
    # Noise about a mid grey, with features a few strokes wide.
    tremor: Mask

    def blurred(self, mask: Mask, radius: float) -> Mask:
        """A wide blur is worked out on a smaller copy."""
        shrink = max(int(radius * self.pen / 2), 1)
        small = mask.reduce(shrink).filter(ImageFilter.GaussianBlur(radius * self.pen / shrink))
        box = (0, 0, mask.width / shrink, mask.height / shrink)
        return small.resize(mask.size, Image.Resampling.BILINEAR, box)

    def swollen(self, by: float, unevenly: float) -> Mask:
        """The strokes as a hand would make them. They only ever grow, so no mark is lost."""
        soft = self.blurred(self.mask, 0.3)
        shaken = ImageChops.multiply(soft, toned(self.tremor, lambda value: 0.6 + unevenly * (value - 0.5)))
        edge = 0.6 * (0.5 - by)
        # The edge is about a pixel wide, but never so soft that it reaches bare ground.
        sharpness = max(self.pen * 1.1, 0.55 / edge)
        return ImageChops.lighter(self.mask, toned(shaken, lambda value: (value - edge) * sharpness + 0.5))

    def slopes(self, height: Mask, reach: float) -> tuple[Mask, Mask]:
        """Where a height rises towards the bottom right, and so faces the light; and where it falls."""
        step = ceil(reach * self.pen - 0.3) or 1
        before, after = ImageChops.offset(height, step), ImageChops.offset(height, -step)
        scale = step / (reach * self.pen) if step > reach * self.pen else 1
        return ImageChops.subtract(after, before, scale), ImageChops.subtract(before, after, scale)


def toned(mask: Mask, curve: Callable[[float], float]) -> Mask:
    """`curve` takes and gives a share from 0 to 1."""
    return mask.point([min(max(round(255 * curve(value / 255)), 0), 255) for value in range(256)])


def scaled(mask: Mask, gain: float, most: float = 1) -> Mask:
    return toned(mask, lambda value: min(value * gain, most))


class Surface(NamedTuple):
    paint: Paint
    # How much of each pixel the prop covers, unless it fills the picture.
    solid: Field | None


class Material(NamedTuple):
    # Given the paint to start from, and how near each pixel is to a stroke.
    surface: Callable[[Canvas, Theme, Paint, Field], Surface]
    # What lies beneath and around the strokes, given the wear.
    coats: Callable[[Strokes, Theme, float], list[Coat]]
    # How strongly the exact strokes are laid over that. They are the part that stays vector art.
    opacity: float
    # How far the prop's shadow falls.
    thickness: float
