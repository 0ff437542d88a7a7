"""Following a straightened glyph from its marker to its fish."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import product
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cluesmith.kinds.glyph.grid import (
    DIRECTIONS,
    DOWN,
    RIGHT,
    TICK_BACK,
    TICK_ON,
    Cell,
    Direction,
    Edge,
    centre_of,
    spoke,
    step,
    walls,
)
from cluesmith.kinds.glyph.scan.edges import SHARP, SURE, Edges, lead_of
from cluesmith.kinds.glyph.scan.lattice import PX, Lattice, unwarped
from cluesmith.kinds.glyph.scan.seeds import Floats, Matrix
from cluesmith.kinds.glyph.scan.templates import (
    ACROSS,
    ALONG,
    BLURS,
    FISHES,
    GAPS,
    ONE_RING,
    REACH,
    SIZES,
    TWO_RINGS,
    Centre,
    centre_sift,
    centre_template,
    edge_bank,
)
from cluesmith.model.text import MESSAGE_LIMIT

_BORDER = 4
# Whether walls are light. That is not known until the bits are read, so a centre is matched both ways.
_WALLS = (False, True)
# How round the corner in a plain cell may be.
_CURVES = (0.4, 0.3, 0.15)


@dataclass
class Trace:
    """Cells and edges are counted from the marker's cell, with the first step to the right."""

    # From grid units, counted from that cell's corner, to the picture's own pixels.
    frame: Matrix
    cells: list[Cell] = field(default_factory=list)
    marks: dict[Edge, str] = field(default_factory=dict)
    doubtful: set[Edge] = field(default_factory=set)
    circles: set[Cell] = field(default_factory=set)
    # From -1, surely one ring, to 1, surely two.
    double_ring: float = 0
    sharp: bool = False
    complete: bool = False
    # How like a marker its start is, up to 1.
    likeness: float = 0
    # The marker's radius in grid units, and 1 for dark lines on a light ground or -1 for light on dark.
    size: float = SIZES[0]
    polarity: int = 1
    # Whether its walls are drawn lighter than its bits, as on a handout.
    light_walls: bool = False

    @property
    def spot(self) -> Matrix:
        """Where its marker lies, in the picture's own pixels."""
        x, y, w = self.frame @ (1, 1, 1)
        return np.array([x / w, y / w])

    def mirrored(self) -> "Trace":
        """Its cells and marks upside down, so that the first step is still to the right."""
        turned = {TICK_BACK: TICK_ON, TICK_ON: TICK_BACK}
        return replace(
            self,
            cells=[(x, -y) for x, y in self.cells],
            marks={(x, 4 - y): turned.get(mark, mark) if x % 2 else mark for (x, y), mark in self.marks.items()},
            circles={(x, -y) for x, y in self.circles},
        )


class _Start(NamedTuple):
    likeness: float
    turns: int
    x: int
    y: int
    size: float


def traces(lattice: Lattice, blurs: tuple[float, ...] = BLURS) -> Iterator[Trace]:
    """From each place that could be the marker, the likeliest first."""
    left, top, right, bottom = lattice.box
    box = (left - _BORDER, top - _BORDER, right + _BORDER, bottom + _BORDER)
    flat = lattice.straightened(box)
    wanted = np.pad(np.ones((bottom - top + 1, right - left + 1), bool), _BORDER)
    flat = np.asarray(cv2.GaussianBlur(unwarped(flat, wanted), (0, 0), 0.05 * PX), np.float32)
    visible = lattice.straightened(box, np.ones_like(lattice.image))
    patches = _inner_patches(flat)
    blur = min(blurs, key=lambda blur: _misfit(patches, blur))
    frame = lattice.picture_frame @ _shift(box[0], box[1])
    views = []
    for _ in range(4):
        views.append((flat, visible, frame))
        # np.rot90 takes the right-hand column to the top row.
        frame = frame @ np.array([[0, -1, (flat.shape[1] - 1) / PX], [1, 0, 0], [0, 0, 1]])
        flat, visible = np.rot90(flat), np.rot90(visible)
    vertices = _vertices(flat)
    starts = sorted((start for turns in range(4) for start in _starts(vertices, turns, blur)), reverse=True)
    by_size = [[start for start in starts if start.size == size] for size in SIZES]
    for start in by_size[0][:4] + [start for rest in by_size[1:] for start in rest[:2]]:
        flat, visible, frame = views[start.turns]
        trace = Trace(frame @ _shift(start.x - 1, start.y - 1), likeness=start.likeness, sharp=blur <= SHARP)
        trace.size, trace.polarity = start.size, lattice.polarity
        _Reader(flat, visible, start, blur, trace).read()
        yield trace


def _shift(x: float, y: float) -> Matrix:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def _inner_patches(flat: Floats) -> Floats:
    """A sample of the edges within the border."""
    inner = _BORDER * PX
    patches = [
        sliding_window_view(image, (2 * ACROSS + 1, 2 * ALONG + 1))[
            inner - ACROSS : -inner + ACROSS or None : PX, inner + PX // 2 - ALONG : -inner + ALONG : PX
        ].reshape(-1, (2 * ACROSS + 1) * (2 * ALONG + 1))
        for image in (flat, flat.T)
    ]
    every = np.concatenate(patches)
    return every[:: 1 + len(every) // 600]


def _misfit(patches: Floats, blur: float) -> float:
    """How badly the strongest patches match any mark at this blur."""
    sift, templates = edge_bank(blur, GAPS[0])
    seen, shapes = patches @ sift, templates[:3].reshape(-1, patches.shape[1])
    energy = (seen**2).sum(1) + 1e-6
    match = (seen @ shapes.T / np.linalg.norm(shapes, axis=1)).max(1) ** 2 / energy
    return float(1 - np.median(match[energy >= np.percentile(energy, 70)]))


def _vertices(flat: Floats) -> Floats:
    """The sifted patch around each vertex but the two outermost."""
    patches = sliding_window_view(flat, (2 * REACH + 1,) * 2)[2 * PX - REACH : -PX : PX, 2 * PX - REACH : -PX : PX]
    return np.asarray((patches.reshape(-1, len(centre_sift())) @ centre_sift()).reshape(patches.shape))


def _starts(vertices: Floats, turns: int, blur: float) -> Iterator[_Start]:
    turned = np.rot90(np.rot90(vertices, turns), turns, (2, 3))
    seen = turned.reshape(*turned.shape[:2], -1)
    looks = list(product(SIZES, ONE_RING + TWO_RINGS, _WALLS))
    shapes = np.array([centre_template(ring, RIGHT, RIGHT, blur, size, light) for size, ring, light in looks])
    circles = np.array([centre_template("circle", RIGHT, RIGHT, blur, SIZES[0], light) for light in _WALLS])
    strength = np.linalg.norm(seen, axis=-1, keepdims=True)
    overlap = seen @ shapes.T / np.linalg.norm(shapes, axis=1)
    likeness = overlap / (strength + 0.05 * strength.max() + 1e-6) * 1.05
    # A word circle or a crossing looks much like a small marker, so each size gets tries of its own.
    likeness *= overlap > (seen @ circles.T / np.linalg.norm(circles, axis=1)).max(-1, keepdims=True)
    by_size = likeness.reshape(*seen.shape[:2], len(SIZES), -1).max(-1)
    for number, size in enumerate(SIZES):
        best = by_size[..., number]
        for index in np.argsort(-best, axis=None)[:2]:
            y, x = np.unravel_index(index, best.shape)
            if best[y, x] > (0.8 if number else 0.55):
                yield _Start(float(best[y, x]), turns, int(x) + 2, int(y) + 2, size)


@lru_cache(maxsize=1024)
def _looks(centres: tuple[Centre, ...], ways: tuple[Direction, Direction], blur: float, size: float) -> Floats:
    looks = product(centres, _CURVES if "plain" in centres else (size,), _WALLS)
    return np.array([centre_template(centre, *ways, blur, each, light) for centre, each, light in looks])


def _ways_on(way_in: Direction) -> list[Direction]:
    return [way for way in DIRECTIONS if way != way_in.opposite]


class _Reader:
    def __init__(self, flat: Floats, visible: Floats, start: _Start, blur: float, trace: Trace) -> None:
        self.flat, self.visible, self.start, self.blur, self.trace = flat, visible, start, blur, trace
        self.walls: list[Edge] = []

    def _pixel(self, point: Edge) -> tuple[int, int]:
        return (self.start.x - 1) * PX + point[0] * PX // 2, (self.start.y - 1) * PX + point[1] * PX // 2

    def _inside(self, cell: Cell) -> bool:
        x, y = self._pixel(centre_of(cell))
        return 1.5 * PX <= x < self.flat.shape[1] - 1.5 * PX and 1.5 * PX <= y < self.flat.shape[0] - 1.5 * PX

    def _wall(self, cell: Cell, way: Direction, strictly: bool = False) -> float:
        """Measured beyond where an emblem could reach."""
        return self._ridge(centre_of(cell), way, 9, strictly)

    def _ridge(self, vertex: Edge, way: Direction, start: int, strictly: bool) -> float:
        """How far a stroke stands out from both its sides, `start` pixels from the vertex."""
        x, y = self._pixel(vertex)
        first = start if way.dx + way.dy > 0 else -start - 3
        image, along, across = (self.flat, x + first, y) if way.dx else (self.flat.T, y + first, x)
        # So few numbers are quicker as a list.
        profile = [sum(row) / 4 for row in image[across - 5 : across + 6, along : along + 4].tolist()]
        sides = sum(profile[:2]) / 2, sum(profile[-2:]) / 2
        # Strictly, the edge of a plate does not count.
        return float(max(profile[4:7]) - (max(sides) if strictly else sum(sides) / 2))

    def _centre(self, cell: Cell) -> Floats:
        x, y = self._pixel(centre_of(cell))
        return np.asarray(self.flat[y - REACH : y + REACH + 1, x - REACH : x + REACH + 1].ravel() @ centre_sift())

    def _likest(self, seen: Floats, ways: tuple[Direction, Direction], *centres: Centre) -> Floats:
        """The template that best matches a cell's centre, at the strength that suits it."""
        shapes = _looks(centres, ways, self.blur, self.start.size)
        fitted = shapes * (np.maximum(shapes @ seen, 0) / (shapes**2).sum(1))[:, None]
        return np.asarray(fitted[((fitted - seen) ** 2).sum(1).argmin()])

    def read(self) -> None:
        self._follow()
        if self.trace.complete or len(self.trace.cells) > 2:
            edges = Edges(self.flat, self.visible, self._pixel, self.blur, self.trace.cells, self.walls)
            wall = edges.wall_strength()
            self.trace.light_walls = wall < 1
            self.trace.marks, self.trace.doubtful = edges.classify(self.trace.complete, wall)
            self.trace.doubtful.update(self._overruns() if self.trace.complete else ())
        else:
            self.trace.cells.clear()

    def _follow(self) -> None:
        trace, cell, heading, recent = self.trace, (0, 0), RIGHT, list[float]()
        while self._inside(cell) and cell not in trace.cells[-400:] and len(trace.cells) < MESSAGE_LIMIT:
            ridges = {way: self._wall(cell, way) for way in DIRECTIONS}
            way_out = min(_ways_on(heading), key=ridges.__getitem__) if recent else RIGHT
            weaker = min(ridges[way] for way in walls(heading, way_out))
            opening = max(ridges[way_out], ridges[heading.opposite])
            usual = median(recent[-8:]) if recent else weaker
            walled = weaker > max(0.3 * usual, 0)
            clear = walled and weaker - opening >= 0.25 * usual
            if walled and recent and (swims := self._fish_heading(cell, heading, way_out if clear else None, usual)):
                self._add(cell, heading, swims)
                seen = self._centre(cell)
                fish = self._likest(seen, (heading, swims), *FISHES)
                # A path that also runs on behind its start did not start at the marker.
                behind = self._goes_on((0, 0), RIGHT.opposite, recent[0])
                trace.complete = bool(((seen - fish) ** 2).sum() < 0.45 * (seen**2).sum()) and not behind
                return
            if not clear:
                # A marker with nothing beyond it is a whole glyph of one character.
                trace.complete = len(trace.cells) == 1 and max(ridges.values()) < 0.3 * usual
                return
            recent.append(weaker)
            self._add(cell, heading, way_out)
            self._note_rings(cell, (heading, way_out))
            cell, heading = step(cell, way_out), way_out

    def _add(self, cell: Cell, way_in: Direction, way_out: Direction) -> None:
        self.trace.cells.append(cell)
        self.walls += [spoke(cell, way) for way in walls(way_in, way_out)]

    def _note_rings(self, cell: Cell, ways: tuple[Direction, Direction]) -> None:
        seen = self._centre(cell)
        if cell == (0, 0):
            two, one = self._likest(seen, ways, *TWO_RINGS), self._likest(seen, ways, *ONE_RING)
            self.trace.double_ring = lead_of(seen, two, one)
            return
        ring = self._likest(seen, ways, "circle")
        if all(lead_of(seen, ring, self._likest(seen, ways, *other)) > 2 * SURE for other in (("plain",), FISHES)):
            self.trace.circles.add(cell)

    def _likest_fish(self, seen: Floats, way_in: Direction) -> tuple[Direction, float, float]:
        """The way that it swims, and how far it leads the likest plain cell and word circle, as in `lead_of`."""
        ways = _ways_on(way_in)
        fishes = {way: self._likest(seen, (way_in, way), *FISHES) for way in ways}
        swims = min(ways, key=lambda way: ((seen - fishes[way]) ** 2).sum())

        def lead(other: Centre) -> float:
            return min(lead_of(seen, fishes[swims], self._likest(seen, (way_in, way), other)) for way in ways)

        return swims, lead("plain"), lead("circle")

    def _fish_heading(self, cell: Cell, way_in: Direction, opening: Direction | None, usual: float) -> Direction | None:
        """The way that a fish in this cell swims, if there is one. Its nose may pass for a wall."""
        swims, over_plain, over_ring = self._likest_fish(self._centre(cell), way_in)
        if min(over_plain, over_ring) > 2 * SURE:
            return swims
        if over_plain <= 0 or over_ring < (-2 * SURE if opening else 0):
            return None
        # A blurred fish is much like a word circle, but no path ends in a space.
        return None if self._goes_on(cell, opening or swims, usual) else opening or swims

    def _goes_on(self, last: Cell, heading: Direction, usual: float) -> bool:
        """Whether one more cell of the path lies that way."""
        cell = step(last, heading)
        if cell in self.trace.cells or not self._inside(cell):
            return False
        ridges = {way: self._wall(cell, way, strictly=True) > 0.4 * usual for way in DIRECTIONS}
        if sum(ridges.values()) == 3:
            # One of them may be a fish's nose.
            return not ridges[heading.opposite] and min(self._likest_fish(self._centre(cell), heading)[1:]) > 0
        return sum(ridges.values()) == 2 and not ridges[heading.opposite]

    def _overruns(self) -> Iterator[Edge]:
        """Strokes that run on out of the cells, which a whole glyph never has."""
        cells = set(self.trace.cells)
        usual = float(np.median([self._ridge(wall, RIGHT if wall[0] % 2 else DOWN, -2, False) for wall in self.walls]))
        for cell, way in product(cells, DIRECTIONS):
            if step(cell, way) not in cells:
                for aside in (-2, 0, 2):
                    x, y = 4 * cell[0] + 2 + 2 * way.dx + aside * way.dy, 4 * cell[1] + 2 + 2 * way.dy + aside * way.dx
                    edge = (x + way.dx, y + way.dy)
                    if edge not in self.trace.marks and self._ridge((x, y), way, 5, True) > 0.6 * usual:
                        yield edge
