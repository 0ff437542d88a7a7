"""The arithmetic of surfaces: noise, blur, outlines and light.

A field is an array with one number for each pixel. Lengths are in the frame's unit, and are measured from the
picture's centre, so that a prop looks the same at any resolution.
"""

from collections.abc import Iterator
from functools import cached_property
from math import ceil, cos, pi, sin, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cluesmith.drawing.themes import channels
from cluesmith.render.painting.frame import Frame
from cluesmith.support.chance import Chance

# Always of 32 bits, though numpy's own annotations lose track of that.
Field = NDArray[np.floating[Any]]
# Towards the light, which comes from the top left.
_LIGHT = (-0.48, -0.56, 0.675)
# No noise is worked out on more points than this, however long the prop.
_MOST_POINTS = 1_600_000
# In mm, for a drawing that names no pen.
USUAL_PEN = 0.5


class Spot(NamedTuple):
    """A place on the prop's outline, and the way inwards from it."""

    x: float
    y: float
    dx: float
    dy: float


class Canvas:
    def __init__(self, frame: Frame, size: tuple[int, int], seed: int, wear: float) -> None:
        self.shape, self.size, self.seed, self.wear = frame.shape, size, seed, wear
        self.width, self.height = frame.drawing.width / frame.unit, frame.drawing.height / frame.unit
        # Half the width and height.
        self.body = frame.body[0] / frame.unit / 2, frame.body[1] / frame.unit / 2
        self.marks = frame.marks[0] / frame.unit / 2, frame.marks[1] / frame.unit / 2
        self.pen = (frame.drawing.pen or USUAL_PEN) / frame.unit
        # Pixels to a unit.
        self.scale = size[0] / self.width
        self.x: Field = ((np.arange(size[0], dtype=np.float32) + 0.5) / self.scale - self.width / 2)[None, :]
        self.y: Field = ((np.arange(size[1], dtype=np.float32) + 0.5) * (self.height / size[1]) - self.height / 2)[
            :, None
        ]

    def chance(self, name: str) -> Chance:
        return Chance(name, self.seed)

    def clouds(self, name: str, largest: float, smallest: float, roughness: float = 0.9) -> Field:
        """Noise with features of all sizes between these. Its mean is 0, and it mostly lies within 2 of that."""
        white, density = self._white(name, 2.5 / smallest)
        down, across = np.fft.fftfreq(white.shape[0], 1 / density), np.fft.rfftfreq(white.shape[1], 1 / density)
        frequency = np.hypot(down[:, None], across).astype(np.float32)
        gain = (frequency + 0.5 / largest) ** (roughness - 2.6) * np.exp(-((frequency * smallest * 1.3) ** 2))
        gain[0, 0] = 0
        field = np.fft.irfft2(np.fft.rfft2(white) * gain, white.shape).astype(np.float32)
        return resized(field / (field.std() + 1e-9), self.size)

    def grain(self, name: str, width: float, height: float | None = None) -> Field:
        """Noise with features of one size, which may be longer one way."""
        return resized(self._white(name, 1 / width, width / (height or width))[0], self.size)

    def _white(self, name: str, density: float, stretch: float = 1) -> tuple[Field, float]:
        density = min(density, sqrt(_MOST_POINTS / (self.width * self.height * stretch)))
        # Multiples of 16 are quick to transform.
        rows, columns = (16 * ceil(side * density / 16) for side in (self.height * stretch, self.width))
        # Raw bits, since numpy promises that only they stay the same from one version to the next.
        bits = np.random.PCG64(self.chance(name).below(2**53)).random_raw(rows * columns // 8)
        return (bits.view(np.uint8).reshape(rows, columns).astype(np.float32) - 127.5) / 74, density

    def blurred(self, field: Field, radius: float) -> Field:
        """A wide blur is worked out on a smaller copy."""
        shrink = max(radius * self.scale / 1.6, 1)
        small = resized(field, (ceil(self.size[0] / shrink), ceil(self.size[1] / shrink)), Image.Resampling.BOX)
        sigma = max(radius * self.scale / shrink, 0.1)
        reach = ceil(2.5 * sigma)
        taps = np.exp(-((np.arange(-reach, reach + 1, dtype=np.float32) / sigma) ** 2) / 2)
        taps /= taps.sum()
        for _axis in range(2):
            padded = np.pad(small, ((reach, reach), (0, 0)), "edge")
            small = np.asarray(sum(tap * padded[at : at + len(small)] for at, tap in enumerate(taps))).T
        return resized(np.ascontiguousarray(small), self.size)

    def inside(self, corner: float = 0) -> Field:
        """How far each pixel lies within the prop's outline."""
        if self.shape != "round":
            return -self._beyond_box(*self.body, corner if self.shape == "slab" else min(corner, 0.5))
        a, b = self.body
        level = np.sqrt((self.x / a) ** 2 + (self.y / b) ** 2)
        slope = np.sqrt((self.x / a**2) ** 2 + (self.y / b**2) ** 2)
        return np.asarray((1 - level) * (level + 1e-6) / (slope + 1e-6 / min(a, b)))

    @cached_property
    def beyond_marks(self) -> Field:
        return self._beyond_box(*self.marks, 0)

    @cached_property
    def free(self) -> Field:
        """1 where a blemish is safe, and 0 where it could pass for a mark or hide one."""
        return ramp(self.beyond_marks, 1.2, 4)

    @cached_property
    def remote(self) -> Field:
        """From 0 among the marks to 1 far from them. What thins out with this leaves no straight edge round them."""
        return ramp(self.beyond_marks, 0, 16)

    def calmed(self, field: Field) -> Field:
        """Among the marks, with weaker blotches of a dot's size. The fine grain and the broad clouds stay."""
        blotches = self.blurred(field, 0.6 * self.pen) - self.blurred(field, 6 * self.pen)
        return np.asarray(field - blotches * 0.75 * (1 - self.remote))

    @property
    def border(self) -> float:
        """The least room between the marks and the outline."""
        if self.shape == "round":
            return 11
        return min(self.body[0] - self.marks[0], self.body[1] - self.marks[1])

    def _beyond_box(self, half_width: float, half_height: float, corner: float) -> Field:
        dx, dy = abs(self.x) - (half_width - corner), abs(self.y) - (half_height - corner)
        outside = np.sqrt(np.maximum(dx, 0) ** 2 + np.maximum(dy, 0) ** 2)
        return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - corner)

    def outline(self, inset: float = 0) -> NDArray[np.float64]:
        """A closed line of points, this far within the outline."""
        a, b = self.body[0] - inset, self.body[1] - inset
        if self.shape != "round":
            return np.array([(-a, -b), (a, -b), (a, b), (-a, b), (-a, -b)])
        turn = np.linspace(0, 2 * pi, 721)
        points = np.column_stack([np.cos(turn) * self.body[0], np.sin(turn) * self.body[1]])
        outwards = points / np.square(self.body)
        return np.asarray(points - inset * outwards / np.linalg.norm(outwards, axis=1, keepdims=True))

    def around(self, name: str, apart: float) -> Iterator[Spot]:
        """Random spots on the outline, about this far apart."""
        chance, line = self.chance(name), self.outline()
        along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])
        count = max(round(along[-1] / apart), 1)
        first = chance.fraction()
        for number in range(count):
            at = (first + (number + 0.9 * chance.fraction()) / count) % 1 * along[-1]
            (x, x_on), (y, y_on) = (np.interp((at, at + 0.01), along, line[:, axis]).tolist() for axis in (0, 1))
            heading = float(np.arctan2(y_on - y, x_on - x)) + pi / 2
            yield Spot(x, y, cos(heading), sin(heading))

    def window(self, x: float, y: float, reach: float) -> tuple[tuple[slice, slice], Field, Field]:
        """The pixels near a point, and how far across and down from it each lies."""
        columns = slice(*np.searchsorted(self.x[0], (x - reach, x + reach)).tolist())
        rows = slice(*np.searchsorted(self.y[:, 0], (y - reach, y + reach)).tolist())
        return (rows, columns), self.x[:, columns] - x, self.y[rows] - y

    def solid(self, inside: Field) -> Field | None:
        """How much of each pixel the prop covers. A full picture has no outline."""
        return None if self.shape == "full" else np.clip(inside * self.scale + 0.5, 0, 1)

    def lit(self, height: Field) -> Field:
        """How much light each pixel gets: 1 where the surface is level."""
        if min(height.shape) < 2:
            return np.ones_like(height)
        down, across = np.gradient(height, 1 / self.scale)
        facing = 1 - across * (_LIGHT[0] / _LIGHT[2]) - down * (_LIGHT[1] / _LIGHT[2])
        return np.asarray(np.maximum(facing, 0) / np.sqrt(1 + across * across + down * down), np.float32)


def resized(field: Field, size: tuple[int, int], method: Image.Resampling = Image.Resampling.BICUBIC) -> Field:
    return field if field.shape[::-1] == size else np.array(Image.fromarray(field).resize(size, method))


def ramp(field: Field, low: float, high: float) -> Field:
    """Smoothly from 0 at `low` to 1 at `high`, which may be the lesser."""
    share = np.clip((field - low) * (1 / (high - low)), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


class Paint:
    """The colours of a surface, built up coat by coat."""

    def __init__(self, canvas: Canvas, colour: str) -> None:
        self.planes = [np.full(canvas.size[::-1], value, np.float32) for value in channels(colour)]

    def wash(self, colour: str, share: Field) -> None:
        for plane, value in zip(self.planes, channels(colour), strict=True):
            plane += (value - plane) * share

    def shade(self, light: Field) -> None:
        for plane in self.planes:
            plane *= light

    def shine(self, colour: str, share: Field) -> None:
        for plane, value in zip(self.planes, channels(colour), strict=True):
            plane += value * share

    def image(self) -> Image.Image:
        return Image.merge("RGB", [Image.fromarray(np.clip(plane, 0, 255).astype(np.uint8)) for plane in self.planes])


def as_mask(field: Field) -> Image.Image:
    return Image.fromarray((np.clip(field, 0, 1) * 255).astype(np.uint8))


def as_field(mask: Image.Image) -> Field:
    return np.asarray(mask, np.float32) * np.float32(1 / 255)
