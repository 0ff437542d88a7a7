"""Telling which mark each edge of a straightened glyph has, and how surely."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np
from numpy.typing import NDArray

from cluesmith.kinds.glyph.grid import DOT, DOUBLE, NOTHING, SINGLE, TICK_BACK, TICK_ON, Cell, Edge, rims
from cluesmith.kinds.glyph.scan.seeds import Floats
from cluesmith.kinds.glyph.scan.templates import ACROSS, ALONG, BLURS, GAPS, LIGHT_WALL, MARKS, edge_bank

SHARP = BLURS[1]
# How much stronger or weaker than its neighbours a mark may be.
_GAIN = (0.72, 1.35)
# A choice is sure if the picture lies this far from halfway between the two likeliest, on a scale of 0 to 1.
SURE = 0.3
# The most that a mark may differ from its template, as a share of a single stroke.
_MISFIT = 0.45
# Walls weaker than this share of the bits were drawn light.
_LIGHTER = 0.7
_CHOICES = (NOTHING, *MARKS)
_DOTS, _TICKS = np.isin(_CHOICES, DOT), np.isin(_CHOICES, (TICK_BACK, TICK_ON))
# So many sure dots, or ticks, show which of the two a glyph uses.
_TELLING = 3
# So many edges with no mark show what such an edge looks like, even if a few are covered.
_BLANKS = 12


def lead_of(seen: Floats, first: Floats, second: Floats) -> float:
    """1 if what is seen is the first, -1 if it is the second, 0 if halfway."""
    return float((((seen - second) ** 2).sum() - ((seen - first) ** 2).sum()) / (((first - second) ** 2).sum() + 1e-9))


def _scaled(seen: Floats, templates: Floats) -> tuple[Floats, Floats]:
    """For each patch: each template at the gain that suits it best, and the squared error that is left."""
    energy = (templates**2).sum(-1)
    overlap = np.tensordot(seen, templates, (-1, -1))
    gain = np.clip(overlap / energy, *_GAIN)
    return gain, (seen**2).sum(-1).reshape(-1, *[1] * energy.ndim) - 2 * gain * overlap + gain**2 * energy


def _choices(seen: Floats, templates: Floats, ruling: Floats) -> tuple[NDArray[np.intp], Floats, Floats]:
    """For each patch: the best of `_CHOICES`, and each choice's best shape with the squared error that it leaves."""
    # A stroke hides the ruling, which shows beside a dot and within a double.
    templates = np.add(templates, np.isin(MARKS, (DOT, DOUBLE))[:, None, None] * ruling, dtype=np.float32)
    gains, errors = _scaled(seen, templates)
    variants = errors.argmin(2)
    shapes = templates[np.arange(len(MARKS)), variants] * np.take_along_axis(gains, variants[..., None], 2)
    left = np.column_stack([((seen - ruling) ** 2).sum(1), errors.min(2)])
    return left.argmin(1), np.hstack([np.tile(ruling, (len(seen), 1, 1)), shapes]), left


def _ruling(seen: Floats, templates: Floats) -> Floats:
    """What an edge with no mark usually shows: a handout's grid is faint, but blur makes it a good part of a stroke."""
    blank = seen[_choices(seen, templates, np.zeros_like(seen[0]))[0] == _CHOICES.index(NOTHING)]
    return np.asarray(np.median(blank, axis=0) if len(blank) >= _BLANKS else np.zeros_like(seen[0]))


def _leads(chosen: NDArray[np.intp], shapes: Floats, left: Floats) -> Floats:
    """For each patch: how far the chosen mark leads each of the others, as in `lead_of`."""
    rows = np.arange(len(chosen))
    leads = (left - left[rows, chosen, None]) / (((shapes - shapes[rows, chosen, None]) ** 2).sum(-1) + 1e-9)
    leads[rows, chosen] = np.inf
    return np.asarray(leads, np.float32)


def _possible(shared: NDArray[np.bool_], sure: NDArray[np.intp]) -> NDArray[np.bool_]:
    """For each edge: which of `_CHOICES` it can have, given the marks that are `sure`. Anything else is damage."""
    # Only nothing or a single can lie on an edge of one cell.
    possible = shared[:, None] | np.isin(_CHOICES, (NOTHING, SINGLE))
    # No glyph has both dots and ticks.
    for used, unused in ((_DOTS, _TICKS), (_TICKS, _DOTS)):
        if used[sure].sum() >= _TELLING and not unused[sure].any():
            possible &= ~unused
    return possible


@dataclass
class Edges:
    flat: Floats
    # 1 where `flat` lies within the picture.
    visible: Floats
    pixel: Callable[[Edge], tuple[int, int]]
    blur: float
    cells: list[Cell]
    walls: list[Edge]

    def _patches(self, edges: list[Edge]) -> Floats:
        x, y = np.array([self.pixel(edge) for edge in edges]).T[:, :, None, None]
        across, along = np.ogrid[-ACROSS : ACROSS + 1, -ALONG : ALONG + 1]
        level = np.array([edge[0] % 2 for edge in edges], bool)[:, None, None]
        patches = self.flat[y + np.where(level, across, along), x + np.where(level, along, across)]
        return np.asarray(patches.reshape(len(edges), -1))

    def _contrast(self, edges: list[Edge], blur: float, gap: float) -> Floats:
        """The strength of the walls around each edge: every cell has two."""
        sift, templates = edge_bank(blur, gap)
        # Emblems get in the way of their own walls.
        crowded = {self.cells[0], self.cells[-1]} if len(self.cells) > 2 else set()
        walls = [wall for wall in self.walls if (wall[0] // 4, wall[1] // 4) not in crowded]
        overlap = self._patches(walls) @ sift @ templates[0].T
        energy = (templates[0] ** 2).sum(1)
        best = (overlap / np.sqrt(energy)).argmax(1)
        gains = (overlap[np.arange(len(walls)), best] / energy[best]).astype(np.float32)
        corner = np.min(edges, 0)
        total, count = np.zeros((2, *(np.max(edges, 0) - corner + 1)), np.float32)
        total[tuple((walls - corner).T)], count[tuple((walls - corner).T)] = gains, 1
        total, count = (cv2.GaussianBlur(each, (0, 0), 3.5)[tuple((edges - corner).T)] for each in (total, count))
        return np.asarray(np.maximum((total + 1e-3 * np.median(gains)) / (count + 1e-3), 1e-3), np.float32)

    def wall_strength(self) -> float:
        """As a share of a bit's: 1, unless the walls are light."""
        edges = list(rims(self.cells))
        sift, templates = edge_bank(self.blur, GAPS[0])
        seen = self._patches(edges) @ sift / self._contrast(edges, self.blur, GAPS[0])[:, None]
        seen = seen[:: 1 + len(edges) // 500]
        # Each mark by its likest shape, whatever its strength.
        shapes = templates.reshape(-1, seen.shape[1])
        norms = np.linalg.norm(shapes, axis=1)
        overlaps = seen @ shapes.T / norms
        gains = overlaps.max(1) / norms[overlaps.argmax(1)]
        marks = gains[(gains > _GAIN[0]) & (overlaps.max(1) > 0.8 * np.linalg.norm(seen, axis=1))]
        share = 1 / float(np.median(marks)) if len(marks) else 1
        # Printers and cameras bend tones, so a light wall's is measured.
        return max(share, 0.7 * LIGHT_WALL) if share < _LIGHTER else 1

    def classify(self, whole: bool, wall: float) -> tuple[dict[Edge, str], set[Edge]]:
        """The marks, and the edges that are in doubt. `wall` is a wall's strength, as a share of a bit's."""
        sides = rims(self.cells)
        edges = list(sides)
        patches = self._patches(edges)
        contrasts = {}

        def sifted(blur: float, gap: float) -> Floats:
            if (blur, gap) not in contrasts:
                contrasts[blur, gap] = self._contrast(edges, blur, gap) / wall
            return np.asarray(patches @ edge_bank(blur, gap).sift / contrasts[blur, gap][:, None])

        def misfit(blur: float, gap: float) -> float:
            seen = sifted(blur, gap)[:: 1 + len(edges) // 500]
            _, errors = _scaled(seen, edge_bank(blur, gap).templates)
            energy = (seen**2).sum(1)
            # An unusual style must earn its place.
            return float(np.minimum(errors.min((1, 2)), energy).sum() / (energy.sum() + 1e-9)) * (
                1 if gap == GAPS[0] else 1.15
            )

        index = BLURS.index(self.blur)
        near = BLURS[max(index - 1, 0) : index + 2]
        blur, gap = min(near, key=lambda blur: misfit(blur, GAPS[0])), GAPS[0]
        if whole and (self.blur <= SHARP or misfit(blur, gap) > 0.12):
            gap = min(GAPS, key=lambda gap: misfit(blur, gap))
        seen = sifted(blur, gap)
        templates = edge_bank(blur, gap).templates
        stroke = float((templates[0] ** 2).sum(-1).mean())
        contrast = contrasts[blur, gap]
        faded = contrast < 0.4 * np.median(contrast)

        chosen, shapes, left = _choices(seen, templates, _ruling(seen, templates))
        shared = np.array([len(sides[edge]) == 2 for edge in edges])
        leads = _leads(chosen, shapes, left)
        possible = _possible(shared, chosen[shared & (leads.min(1) >= SURE)])
        rows, single = np.arange(len(edges)), _CHOICES.index(SINGLE)
        # Where no tick can be, the mere hint of one is grain beside a stroke.
        chosen[_TICKS[chosen] & ~possible[rows, chosen] & (leads[:, single] < SURE)] = single
        shape, error, leads = shapes[rows, chosen], left[rows, chosen], _leads(chosen, shapes, left)
        close = np.where(possible, leads, np.inf).min(1) < SURE
        unlike = error > _MISFIT * np.maximum(stroke, (shape**2).sum(1))
        doubts = close | unlike | faded | self._hidden(edges) | ~possible[rows, chosen]
        marks = {edge: _CHOICES[choice] for edge, choice in zip(edges, chosen, strict=True) if choice}
        return dict.fromkeys(self.walls, SINGLE) | marks, set(compress(edges, doubts))

    def _hidden(self, edges: list[Edge]) -> NDArray[np.bool_]:
        x, y = np.array([self.pixel(edge) for edge in edges]).T[:, :, None, None]
        down, across = np.ogrid[-2:3, -2:3]
        return np.asarray(self.visible[y + down, x + across].min((1, 2)) < 0.99)
