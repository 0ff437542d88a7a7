"""What marks and emblems should look like once straightened and blurred."""

from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

import cv2
import numpy as np

from cluesmith.drawing.paths import flattened
from cluesmith.drawing.shapes import Lines, Rings, Shape
from cluesmith.kinds.glyph import emblems
from cluesmith.kinds.glyph.draw import CELL, DOT_RADIUS, TICK_LENGTH, inscription, walls_apart
from cluesmith.kinds.glyph.grid import DOT, DOUBLE, SINGLE, TICK_BACK, TICK_ON, Direction, spoke, walls
from cluesmith.kinds.glyph.junctions import pen_width
from cluesmith.kinds.glyph.options import GlyphStyle
from cluesmith.kinds.glyph.scan import early_emblems
from cluesmith.kinds.glyph.scan.lattice import PX
from cluesmith.kinds.glyph.scan.seeds import Floats

Centre = Literal[
    "plain", "circle", "fish", "marker", "double marker", "early fish", "early marker", "early double marker"
]
# Each emblem as it is drawn today, and in its older shape.
FISHES: tuple[Centre, ...] = ("fish", "early fish")
ONE_RING: tuple[Centre, ...] = ("marker", "early marker")
TWO_RINGS: tuple[Centre, ...] = ("double marker", "early double marker")

# In grid units. The picture is always blurred a little, so that small errors of shape do not count.
BLURS = (0.06, 0.08, 0.1, 0.125, 0.15, 0.18, 0.22)
GAPS = (0.14, 0.06, 0.08, 0.11, 0.17, 0.21, 0.25)
SIZES = (0.4, 0.42, 0.36, 0.32, 0.28, 0.24, 0.2, 0.15)
MARKS = (SINGLE, DOUBLE, DOT, TICK_BACK, TICK_ON)
# Half the size of an edge's patch along and across it, and of a centre's, in pixels.
ALONG, ACROSS, REACH = 4, 6, 8
# How much ink the light tone of the aids has, and so how strong a light wall is, with its wider pen.
LIGHT_TONE, LIGHT_WALL = 0.44, 0.48
_FINE = 4


class Bank(NamedTuple):
    """`sift` weights a patch and takes out of it whatever the background could explain."""

    sift: Floats
    templates: Floats


def _sift(weights: Floats, nuisances: list[Floats]) -> Floats:
    basis = np.linalg.qr(np.stack([(each * weights).ravel() for each in nuisances], 1))[0]
    return np.asarray(np.diag(weights.ravel()) @ (np.eye(weights.size) - basis @ basis.T), np.float32)


def _seen(fine: Floats, blur: float, half_width: int, half_height: int) -> Floats:
    """The middle of finely drawn pictures (the last two axes), as a camera would see it."""

    def lens(half: int) -> Floats:
        apart = np.arange(-half, half + 1)[:, None] / PX - np.linspace(-1, 1, fine.shape[-1])
        weights = np.exp(-((apart / blur) ** 2) / 2)
        return np.asarray(weights / weights.sum(1, keepdims=True), np.float32)

    return (lens(half_height) @ fine @ lens(half_width).T).reshape(*fine.shape[:-2], -1)


@lru_cache(maxsize=len(GAPS))
def _sharp_marks(gap: float) -> Floats:
    """Horizontal marks, by mark and by variant: each end straight or bending either way, and a little off line."""
    pen, step = pen_width(GlyphStyle(double_gap=gap)), 1 / (PX * _FINE)
    y, x = (np.indices((2 * PX * _FINE + 1,) * 2, np.float32) - PX * _FINE) * step

    def within(distance: Floats, radius: float) -> Floats:
        return np.clip((radius - distance) / step + 0.5, 0, 1)

    thorns = [
        within(abs(x) - 0.06 * (1 - out / TICK_LENGTH), pen / 2) * (out > 0) * (out < TICK_LENGTH + pen / 3)
        for out in (-y, y)
    ]
    variants = []
    curve = np.minimum(x * x, 0.2)
    bends = [(*ends, 0) for ends in product((-1, 0, 1), repeat=2)] + [(0, 0, -1), (0, 0, 1)]
    for (before, after, flare), shift in product(bends, (-0.03, 0, 0.03)):
        across = y - shift - np.where(x < 0, np.float32(before), np.float32(after)) * curve
        # Where a double meets two others, its lines part.
        apart = gap + 1.4 * curve * (x * flare > 0)
        single, double = within(abs(across), pen / 2), within(abs(abs(across) - apart), pen / 2)
        dot = within(np.hypot(x - 0.03 * before, y - shift), DOT_RADIUS)
        variants.append([single, double, dot, *(np.maximum(single, thorn) for thorn in thorns)])
    # The marks beyond each end can make a double or a dot look more like a single.
    for before, after, way in product((-1, 0, 1), repeat=3):
        across, end = y - 0.03 * way, np.where(x < 0, np.float32(before), np.float32(after))
        # Where a double turns into a single, its outer line bends in to meet the other.
        lines = (across - side * (gap - 1.4 * curve * (end == side)) for side in (-1, 1))
        single, double = within(abs(across), pen / 2), np.maximum(*(within(abs(line), pen / 2) for line in lines))
        # A double that ends beside a dot reaches almost to it, whether it comes from ahead, above or below.
        from_middle = np.hypot(abs(x) - 0.5, np.where(y * way * end > 0, 0, y))
        dot = within(np.hypot(x, y), DOT_RADIUS) + abs(end) * within(abs(from_middle - gap), pen / 2)
        variants.append([single, double, dot, *(np.maximum(single, thorn) for thorn in thorns)])
    return np.array(variants, np.float32).swapaxes(0, 1)


@lru_cache(maxsize=64)
def edge_bank(blur: float, gap: float) -> Bank:
    y, x = np.mgrid[-ACROSS : ACROSS + 1, -ALONG : ALONG + 1] / PX
    # Uneven light, the step at a shaded cell's border, and strokes that cross at either vertex.
    crossings = [np.exp(-((x - at) ** 2) / (2 * (blur + 0.04) ** 2)) for at in (-0.42, 0.42)]
    sift = _sift(np.exp(-((x / 0.3) ** 2) - (y / 0.5) ** 4), [np.ones_like(x), y, np.tanh(y / blur), *crossings])
    return Bank(sift, _seen(_sharp_marks(gap), blur, ALONG, ACROSS) @ sift)


@lru_cache(maxsize=1)
def centre_sift() -> Floats:
    y, x = (np.indices((2 * REACH + 1,) * 2, np.float32) - REACH) / PX
    return _sift(np.exp(-((np.hypot(x, y) / 0.52) ** 8)), [np.ones_like(x), x, y])


@lru_cache(maxsize=4096)
def centre_template(
    centre: Centre, way_in: Direction, way_out: Direction, blur: float, size: float, light: bool
) -> Floats:
    """A cell's centre with its two walls, which may be `light`. For a plain one, `size` sets how round a corner is."""
    return _seen(_sharp_centre(centre, way_in, way_out, size, light), blur, REACH, REACH) @ centre_sift()


@lru_cache(maxsize=512)
def _sharp_centre(centre: Centre, way_in: Direction, way_out: Direction, size: float, light: bool) -> Floats:
    curve = 0.5 if size >= 0.4 else size
    style = GlyphStyle(circle_size=0.4 if centre == "plain" else size, vbox_size=curve)
    emblem = {
        "circle": emblems.circle(style),
        "fish": emblems.fish(style, way_out),
        "marker": emblems.marker(style, False),
        "double marker": emblems.marker(style, True),
        "early fish": early_emblems.fish(style, way_out),
        "early marker": early_emblems.marker(style, False),
        "early double marker": early_emblems.marker(style, True),
    }.get(centre)
    spokes = {spoke((0, 0), way): SINGLE for way in walls(way_in, way_out)}
    shapes = (walls_apart if light else inscription)(spokes, {(0, 0): emblem} if emblem else {}, style, 0)
    return _painted(shapes)


def shade_of(shape: Lines | Rings) -> int:
    """How much ink it has, up to 255."""
    return round(255 * LIGHT_TONE) if shape.tone == "light" else 255


def _painted(shapes: tuple[Shape, ...]) -> Floats:
    """One cell, drawn four times finer still, since OpenCV's pens have whole widths."""
    side = 2 * PX * _FINE + 1
    canvas, scale = np.zeros((4 * side, 4 * side), np.uint8), 4 * (side - 1) / CELL

    def spot(x: float, y: float) -> tuple[int, int]:
        return round(x * scale + 1.5), round(y * scale + 1.5)

    for shape in shapes:
        if isinstance(shape, Lines):
            lines = [np.array([spot(*point) for point in flattened(path)]) for path in shape.paths]
            cv2.polylines(canvas, lines, False, shade_of(shape), max(1, round(shape.width * scale) - 1))
        elif isinstance(shape, Rings):
            for centre in shape.centres:
                cv2.circle(canvas, spot(*centre), round(shape.radius * scale), 255, round(shape.width * scale) - 1)
    return np.asarray(cv2.resize(canvas, (side, side), interpolation=cv2.INTER_AREA) / 255, np.float32)
