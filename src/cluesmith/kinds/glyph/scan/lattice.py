"""Recovering the grid: grow a perspective fit outwards from a seed, for as long as lines keep lying on it."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from cluesmith.kinds.glyph.scan.seeds import Floats, Matrix, Seed, unit_of

# Pixels to a grid unit, once straightened.
PX = 16
# Left, top, right and bottom, in grid units.
Box = tuple[int, int, int, int]

_MOST_UNITS = 60_000
_TAPS = np.arange(-9, 10, dtype=np.float32) / (0.17 * PX)
_RIDGE = (1 - _TAPS**2) * np.exp(-(_TAPS**2) / 2)
_RIDGE -= _RIDGE.mean()
# Compares the ground on the two sides, and answers a step in it as strongly as `_RIDGE` does.
_STEP = np.sign(_TAPS) * (abs(_TAPS) > 2)
_STEP *= abs(_RIDGE.cumsum()).max() / _STEP.clip(0).sum()


@dataclass(frozen=True)
class Lattice:
    image: Floats
    # How many of the picture's own pixels one of `image` stands for, each way.
    shrink: int
    frame: Matrix
    polarity: int
    box: Box
    # How many edges were seen to lie on it.
    support: int = 0

    def to_image(self, points: NDArray[np.floating] | list[tuple[float, float]]) -> Matrix:
        return np.asarray(cv2.perspectiveTransform(np.array(points, float).reshape(1, -1, 2), self.frame)[0], float)

    @property
    def unit(self) -> float:
        """In the picture's own pixels."""
        return unit_of(self.frame) * self.shrink

    @property
    def picture_frame(self) -> Matrix:
        """From grid units to the picture's own pixels."""
        return np.diag([self.shrink, self.shrink, 1.0]) @ self.frame

    def covers(self, point: Matrix) -> bool:
        x, y, w = np.linalg.solve(self.frame, [*(point / self.shrink), 1])
        return bool(self.box[0] <= x / w <= self.box[2] and self.box[1] <= y / w <= self.box[3])

    def straightened(self, box: Box, image: Floats | None = None) -> Floats:
        """The box with ink as high values; its top left vertex is pixel (0, 0)."""
        left, top, right, bottom = box
        to_units = np.array([[1 / PX, 0, left], [0, 1 / PX, top], [0, 0, 1]])
        size = ((right - left) * PX + 1, (bottom - top) * PX + 1)
        flags, source = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, self.image if image is None else image
        border = cv2.BORDER_REPLICATE if image is None else cv2.BORDER_CONSTANT
        flat = np.asarray(
            cv2.warpPerspective(source, self.frame @ to_units, size, flags=flags, borderMode=border), np.float32
        )
        return flat * -self.polarity if image is None else flat


def sketch(levels: list[Floats], seed: Seed, box: Box = (-1, -1, 3, 1)) -> Lattice:
    """The seed's own grid, unfitted; by default over a marker's cell and the next."""
    level, frame = seed.level, seed.frame
    if level and np.linalg.det(frame) < 12**2:
        level, frame = level - 1, np.diag([2.0, 2, 1]) @ frame
    return Lattice(levels[level], 2**level, frame, seed.polarity, box)


def grow(levels: list[Floats], seed: Seed) -> Lattice | None:
    lattice = sketch(levels, seed, (-3, -3, 3, 3))
    box, unit, settled = lattice.box, lattice.unit, 0
    for round_ in range(60):
        points, axes, offsets, trust = _measure(lattice, box, loose=round_ < 2)
        if (trust > 0).sum() < 3 or (round_ == 3 and (trust > 0).sum() > 20 and not _both_ways(axes, trust)):
            return None
        frame = lattice.frame @ _correction(points, axes, offsets, trust)
        (left, top), (right, bottom) = np.floor(points[trust > 0].min(0)), np.ceil(points[trust > 0].max(0))
        seen = (int(left), int(top), int(right), int(bottom))
        settled = settled + 1 if all(abs(a - b) < 1 for a, b in zip(seen, lattice.box, strict=True)) else 0
        lattice = Lattice(
            lattice.image, lattice.shrink, frame / frame[2, 2], seed.polarity, seen, int((trust > 0).sum())
        )
        if round_ >= 3 and (settled >= 2 or (round_ >= 8 and lattice.support < 4 * round_)):
            break
        if round_ >= 1:
            dx, dy = (max(2, int(side) // 4) for side in (right - left, bottom - top))
            box = (seen[0] - dx, seen[1] - dy, seen[2] + dx, seen[3] + dy)
        if (box[2] - box[0]) * (box[3] - box[1]) > _MOST_UNITS or not 0.6 < lattice.unit / unit < 1.6:
            return None
    return lattice if lattice.box[0] < lattice.box[2] and lattice.box[1] < lattice.box[3] else None


def _both_ways(axes: NDArray[np.int64], trust: Matrix) -> bool:
    """Lines of text are evenly spaced too, but in one direction only."""
    weights = np.bincount(axes, trust, 2)
    return bool(weights.min() > 0.14 * weights.sum())


def refitted(lattice: Lattice, frame: Matrix, box: Box) -> Lattice:
    """The lattice fitted to one box alone, free of the clutter around it. `frame` leads to the picture's pixels."""
    lattice = replace(lattice, frame=np.diag([1 / lattice.shrink, 1 / lattice.shrink, 1]) @ frame, box=box)
    for loose in (True, True, True, False, False):
        lattice = replace(lattice, frame=lattice.frame @ _correction(*_measure(lattice, box, loose)))
    return lattice


def edge_offsets(flat: Floats) -> tuple[Floats, Floats]:
    """For each horizontal edge between inner vertices: how far its mark lies below its line, and how strong it is.

    A broad filter sees a single, a double and a dot alike as one ridge.
    """
    along = np.ascontiguousarray(sum(flat[:, PX // 2 + aside :: PX] for aside in range(-3, 4))) / 7
    ridges, steps = (
        cv2.sepFilter2D(along, -1, np.ones(1, np.float32), taps, borderType=cv2.BORDER_REPLICATE)
        for taps in (_RIDGE, _STEP)
    )
    # A mark has the same ground on both sides. The edge of a plate or a page has not, and must not pull at the grid.
    ridges = np.subtract(ridges, abs(steps), dtype=np.float32)
    reach = 6
    rows = np.arange(0, len(flat), PX)[:, None] + np.arange(-reach, reach + 1)
    profiles = ridges[rows.clip(0, len(flat) - 1)].transpose(0, 2, 1)
    peak = profiles.argmax(-1)
    before, top, after = (
        np.take_along_axis(profiles, (peak.clip(1, 2 * reach - 1) + n)[..., None], -1)[..., 0] for n in (-1, 0, 1)
    )
    fraction = (before - after) / (2 * np.minimum(before - 2 * top + after, -1e-6))
    # A peak at the end of the range belongs to something else.
    strength = np.where((peak > 0) & (peak < 2 * reach), top, 0)
    return (peak - reach + fraction.clip(-1, 1)) / PX, strength


def _measure(lattice: Lattice, box: Box, loose: bool) -> tuple[Matrix, NDArray[np.int64], Matrix, Matrix]:
    """Each edge's middle, the axis across it, its offset along that axis, and how far to trust it."""
    flat = lattice.straightened(box)
    # On a grid of half units, where horizontal and vertical edges interleave.
    shape = (2 * (box[3] - box[1]) + 1, 2 * (box[2] - box[0]) + 1)
    offset, strength = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    offset[::2, 1::2], strength[::2, 1::2] = edge_offsets(flat)
    offset[1::2, ::2], strength[1::2, ::2] = (each.T for each in edge_offsets(flat.T))
    ys, xs = np.indices(shape)
    points = np.stack([xs / 2 + box[0], ys / 2 + box[1]], -1)
    # Beyond the picture's border its last pixels repeat, and make perfect lines.
    pixels = lattice.to_image(points).reshape(points.shape)
    strength *= ((pixels >= 0) & (pixels < lattice.image.shape[::-1])).all(-1)
    near = np.abs(points).max(-1) <= 4
    usual = float(np.percentile(strength[near & ((xs + ys) % 2 == 1)], 88)) if near.any() else 0
    strong = strength > max(0.3 * usual, 1e-3)
    tolerance = 0.3 if loose else 0.13
    trust = strong * np.clip(1 - (offset / tolerance) ** 2, 0, 1) ** 2
    if not loose:
        orderly = _orderly(strong, offset, xs % 2 == 1) & (trust > 0)
        _, regions = cv2.connectedComponents(cv2.dilate(orderly.astype(np.uint8), np.ones((4, 4), np.uint8)))
        own = np.bincount(regions[orderly & near], minlength=1).argmax()
        trust *= orderly & (regions == own)
    return points.reshape(-1, 2), (xs % 2).ravel(), offset.ravel().astype(float), trust.ravel().astype(float)


def _orderly(strong: NDArray[np.bool_], offset: Floats, level: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Text and other clutter lie anywhere; a glyph's marks nearly all lie on the grid."""

    def agree(edges: NDArray[np.bool_], share: float) -> NDArray[np.bool_]:
        agreeing, total = (
            cv2.boxFilter(each.astype(np.float32), -1, (7, 7), normalize=False)
            for each in (edges & (abs(offset) < 0.1), edges)
        )
        return np.asarray(agreeing >= share * total)

    # Lines of text may chance to lie on it too, but not their letters, so each direction must also agree by itself.
    return agree(strong, 0.66) & agree(strong & level, 0.5) & agree(strong & ~level, 0.5)


def _correction(points: Matrix, axes: NDArray[np.int64], offsets: Matrix, trust: Matrix) -> Matrix:
    """The small change of perspective that best explains the offsets."""
    used = trust > 0
    (x, y), down, root = points[used].T, axes[used], np.sqrt(trust[used])
    moved = np.where(down, y, x)
    terms = np.column_stack([x, y, np.ones_like(x)])
    design = (
        np.hstack([terms * (1 - down)[:, None], terms * down[:, None], -moved[:, None] * terms[:, :2]]) * root[:, None]
    )
    # Damped, so that a few edges cannot claim a wild perspective.
    damping = np.diag([1, 1, 0.01, 1, 1, 0.01, 60, 60])
    change = np.linalg.solve(design.T @ design + damping, design.T @ (offsets[used] * root))
    return np.asarray(np.eye(3) + np.append(change, 0).reshape(3, 3))


def unwarped(flat: Floats, wanted: NDArray[np.bool_], image: Floats | None = None) -> Floats:
    """Take out what perspective cannot explain, such as a curled page. `wanted` marks the glyph's vertices.

    An `image` of the same place is moved instead of `flat`, by as much.
    """
    shifts = []
    for view, mask in ((flat.T, wanted.T), (flat, wanted)):
        offset, strength = edge_offsets(view)
        inside = mask[:, 1:] & mask[:, :-1]
        weight = (inside & (strength > 0.35 * np.percentile(strength[inside], 85)) & (abs(offset) < 0.22)).astype(
            np.float32
        )
        total, count = (cv2.GaussianBlur(each.astype(np.float32), (0, 0), 1.6) for each in (offset * weight, weight))
        smooth = np.pad(total / (count + 0.02), ((0, 0), (1, 1)), "edge")
        shifts.append(((smooth[:, 1:] + smooth[:, :-1]) / 2 * PX).astype(np.float32))
    ys, xs = map(np.asarray, np.indices(flat.shape, np.float32))
    dx, dy = (
        cv2.remap(np.ascontiguousarray(each), xs / PX, ys / PX, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        for each in (shifts[0].T, shifts[1])
    )
    moved = cv2.remap(flat if image is None else image, xs + dx, ys + dy, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return np.asarray(moved, np.float32)
