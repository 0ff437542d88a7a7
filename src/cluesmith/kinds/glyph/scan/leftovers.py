"""What is left of a picture once the glyph that was read, in the picture's own ink and paper, is taken away."""

from typing import NamedTuple

import cv2
import numpy as np

from cluesmith.kinds.glyph.grid import DIRECTIONS, DOT, centre_of
from cluesmith.kinds.glyph.scan.lattice import PX
from cluesmith.kinds.glyph.scan.redrawing import Canvas
from cluesmith.kinds.glyph.scan.seeds import Floats
from cluesmith.kinds.glyph.scan.smoothing import blurred, detail, local_mean, local_ratio
from cluesmith.kinds.glyph.scan.trace import Trace

# Pixels enough to fit colours to, however large the glyph.
_SAMPLES = 40_000
# The pixels at the border of a canvas that the page around a glyph's own ground may reach into.
_FRAME = PX - 3


class Leftovers(NamedTuple):
    # The picture, nudged onto the drawing.
    seen: Floats
    # Brightness and two hues, as shares of how far a stroke stands out just there.
    rest: Floats
    # 1 where there should be only paper, down to nearly 0 on ink.
    bare: Floats
    # How far a stroke usually stands out, out of 255.
    stroke: float


def leftovers(seen: Floats, drawn: Floats, trace: Trace, canvas: Canvas) -> Leftovers:
    """`seen` is the straightened picture, and `drawn` is where it should have ink."""
    centres = [centre_of(cell) for cell in trace.cells]
    # Marks reach a little beyond the cells. What lies further out, such as a plate's edge, is no concern.
    inside, region = canvas.filled(centres, PX), canvas.filled(centres, PX + 7)
    if _is_framed(seen[..., 0], inside):
        region *= np.pad(np.ones(np.array(canvas.shape) - 2 * _FRAME, np.float32), _FRAME)
    # Nor is a cell's centre: it holds no bit, and may have a ring that was too faint to be sure of.
    region -= canvas.filled(centres, PX // 2 - 2)
    # The fish and the marker's four points reach further, and have an older shape too.
    region *= 1 - canvas.filled(centres[1:][-1:], PX // 2 + 2)
    corners = [(centres[0][0] + dx, centres[0][1] + dy) for dx in (-1, 1) for dy in (-1, 1)]
    region *= 1 - canvas.filled(corners, 3)
    layers, slopes = _layers(drawn, trace, canvas), _slopes(canvas)
    strength, trusted = np.ones_like(drawn), region
    # Twice, so that whatever stood out the first time has no say in the colours.
    for _ in range(2):
        ink, paper = _painted(seen, layers, slopes, strength, trusted)
        lines = detail(ink[..., 0])
        strength = np.maximum(local_ratio(detail(seen[..., 0]) * lines, lines**2, inside), 0.05)
        seen = _aligned(seen, lines * strength, region)
        rest = seen - paper - ink * strength[..., None]
        size = np.linalg.norm(blurred(rest, 0.12), axis=-1)
        trusted = region * (size < 4 * np.median(size[region > 0]) + 1)
    bare = np.clip(1 - blurred(drawn, 0.1) / 0.12, 0.02, 1) * region
    # Mottle and soft shadows are broad. A cover that hides a mark but spares the walls beside it cannot be.
    rest -= local_mean(rest, bare, 0.5)
    soft = blurred(ink[..., 0], 0.1)
    stroke = abs(np.median(soft[drawn > drawn.max() / 2]) - np.median(soft[bare > 0.9])) + 1e-3
    return Leftovers(seen, rest * (region / (stroke * strength))[..., None], bare, float(stroke))


def _is_framed(brightness: Floats, inside: Floats) -> bool:
    """Whether the glyph has a ground of its own that ends close by on every side, as a dark one does on a handout."""
    dark, ground, light = np.percentile(brightness[inside > 0], (2, 50, 98))
    sides = brightness[2], brightness[-3], brightness[:, 2], brightness[:, -3]
    return all(abs(np.median(side) - ground) > 0.3 * (light - dark) for side in sides)


def _layers(drawn: Floats, trace: Trace, canvas: Canvas) -> Floats:
    """The parts that a glyph is painted from. The picture says what colour each has, if any."""
    centres = [centre_of(cell) for cell in trace.cells]
    soft = blurred(drawn, 0.1)
    lens_and_glow = [soft, *(blurred(drawn, units) for units in (0.06, 0.18, 0.4))]
    bevel = np.gradient(soft)
    walls = soft * blurred(canvas.filled(centres, PX * 3 // 4), 0.1)
    dots = soft * canvas.filled((edge for edge, mark in trace.marks.items() if mark == DOT), PX // 3)
    ruled = canvas.filled(centres, PX) - canvas.filled(centres, PX - 1)
    squares = (canvas.filled((centre_of(cell) for cell in trace.cells if sum(cell) % 2 == n), PX) for n in (0, 1))
    shading = [blurred(each * (1 - ruled / 2), 0.1) for each in squares]
    return np.stack([*lens_and_glow, *bevel, walls, dots, *shading, blurred(ruled, 0.1), *_grid(trace, canvas)], -1)


def _grid(trace: Trace, canvas: Canvas) -> list[Floats]:
    """The faint lines that may run round the cells, and the notches across their middles."""
    sides, notches = np.zeros((2, *canvas.shape), np.float32)
    for x, y in map(centre_of, trace.cells):
        for way in DIRECTIONS:
            middle, across, down = (x + 2 * way.dx, y + 2 * way.dy), abs(way.dx), abs(way.dy)
            sides[canvas.window(middle, PX * down, PX * across)] = 1
            notches[canvas.window(middle, 2 * across, 2 * down)] = 1
    return [blurred(sides, 0.08), blurred(notches, 0.08)]


def _slopes(canvas: Canvas) -> Floats:
    """The parts of evenly changing light."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in canvas.shape), indexing="ij")
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], -1)


def _painted(seen: Floats, layers: Floats, slopes: Floats, strength: Floats, trusted: Floats) -> tuple[Floats, Floats]:
    """The glyph and the paper beneath it, in the colours that best match the trusted pixels."""
    rows, columns = np.nonzero(trusted)
    every = 1 + len(rows) // _SAMPLES
    at = rows[::every], columns[::every]
    parts = np.hstack([layers[at] * strength[at][:, None], slopes[at]]).astype(float)
    colours = np.linalg.solve(parts.T @ parts + 1e-4 * np.eye(parts.shape[1]), parts.T @ seen[at])
    of_layers, of_slopes = np.split(colours.astype(np.float32), [layers.shape[-1]])
    return layers @ of_layers, slopes @ of_slopes


def _aligned(seen: Floats, lines: Floats, region: Floats) -> Floats:
    """The picture nudged onto the lines, since a stroke that is a pixel out would leave as much as a missing one."""
    error = lines - detail(seen[..., 0])

    def nudge(slope: Floats) -> Floats:
        steepness = slope**2 * region
        shift = blurred(error * slope * region, 0.7) / (blurred(steepness, 0.7) + 0.2 * steepness.mean() + 1e-9)
        return np.asarray(shift.clip(-1.5, 1.5), np.float32)

    ys, xs = np.indices(lines.shape, np.float32)
    dy, dx = (nudge(np.gradient(lines, axis=axis)) for axis in (0, 1))
    return np.asarray(cv2.remap(seen, xs + dx, ys + dy, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE), np.float32)
