"""Finding the glyphs in a picture: which seeds to try, and which traces to believe."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from cluesmith.kinds.glyph.scan.lattice import Lattice, grow, refitted, sketch
from cluesmith.kinds.glyph.scan.seeds import Floats, Matrix, Seed, evened, seeds
from cluesmith.kinds.glyph.scan.templates import BLURS
from cluesmith.kinds.glyph.scan.trace import Trace, traces

# Lattices to try before giving up on a range of scales.
_ATTEMPTS = 16
# A trace of this many cells is no coincidence, and is slow to repeat.
_LONG = 150
# Up to this many cells, the clutter around a glyph can outvote it and bend its grid.
_SHORT = 20


def merit(trace: Trace) -> tuple[bool, float, bool, float]:
    return _is_clean(trace), len(trace.cells) - len(trace.doubtful) + 2 * trace.complete, trace.sharp, trace.likeness


def _is_glyph(trace: Trace) -> bool:
    """Whether it is more than a chance likeness. The shorter it is, the cleaner it must be."""
    cells, doubts = len(trace.cells), len(trace.doubtful)
    if cells <= 2 or (cells <= 4 and trace.likeness < 0.88):
        return False
    return doubts < cells if trace.complete or cells >= 6 else not doubts and trace.likeness > 0.85


def _runs_from(marker: Seed, trace: Trace) -> bool:
    """A few cells are a fragment or a coincidence, unless they run cleanly from a marker, the way that it points."""
    on_marker = np.linalg.norm(trace.spot - marker.spot) < marker.unit / 2
    aligned = trace.frame[:2, 0] @ marker.frame[:2, 0] > 0.9 * marker.unit**2 / 2**marker.level
    return bool(on_marker and aligned) and trace.complete and not trace.doubtful


def glyphs(levels: list[Floats], quick: list[int], markers: list[Seed]) -> list[Trace]:
    """The best trace of each glyph in the picture."""
    found: list[tuple[Lattice, Trace]] = []
    for group in (quick, *([level] for level in reversed(range(len(levels) - len(quick))))):
        spectral = sorted(
            (seed for level in group for seed in seeds(levels[level], level)), key=lambda seed: -seed.score
        )
        _search(levels, markers + spectral if group is quick else spectral, found)
        if any(_is_clean(trace) for _, trace in found):
            break
    if not any(_is_substantial(trace) for _, trace in found):
        _search(levels, _faint_seeds(levels, quick), found)
    distinct: list[Trace] = []
    for _, trace in sorted(found, key=lambda pair: merit(pair[1]), reverse=True):
        if not distinct or (_is_substantial(trace) and not any(holds(other, trace.spot) for other in distinct)):
            distinct.append(trace)
    return distinct


def _faint_seeds(levels: list[Floats], quick: list[int]) -> list[Seed]:
    """For a glyph that bolder things around it hid from the first search."""
    return [
        seed
        for level, polarity in product(quick, (1, -1))
        for seed in seeds(evened(levels[level], polarity), level)
        if seed.polarity == polarity
    ]


def _search(levels: list[Floats], candidates: list[Seed], found: list[tuple[Lattice, Trace]]) -> None:
    attempts = float(_ATTEMPTS)
    waiting = list(candidates)
    while waiting and attempts > 0:
        seed = waiting.pop(max(range(len(waiting)), key=lambda index: waiting[index].score))
        read = [lattice for lattice, trace in found if _is_clean(trace)]
        # Once one is read, only a handout's sample is worth looking for, and that is drawn to the same scale.
        if read and (not _alike(read[0], seed) or any(lattice.covers(seed.spot) for lattice in read)):
            continue
        # One or two cells fix the grid less well than their marker did.
        if seed.exact:
            found += _tiny_glyph(levels, seed)
        lattice = grow(levels, seed)
        attempts -= (9 if read and not seed.exact else 1) * (1 if lattice else 0.25)
        if lattice:
            trace = _settled_trace(lattice)
            waiting = [_demoted(each, lattice, barren=trace is None) for each in waiting]
            if trace:
                found.append((lattice, trace))
                # A long path left in doubt is the glyph, and more tries are slow and seldom see it better.
                if trace.complete and trace.doubtful:
                    attempts -= len(trace.cells) / 15
        if seed.exact and not any(_is_final(trace) and holds(trace, seed.spot) for _, trace in found):
            found += _short_glyph(levels, seed)


def _demoted(seed: Seed, tried: Lattice, barren: bool) -> Seed:
    """Text, and a handout's rows of boxes, give many strong seeds of one size. They must not use up the attempts."""
    if not _alike(tried, seed):
        return seed
    within, elsewhere = (0.7, 0.88) if barren else (0.85, 1)
    return seed._replace(score=seed.score * (within if tried.covers(seed.spot) else elsewhere))


def _settled_trace(lattice: Lattice) -> Trace | None:
    """With a second look, if the first leaves doubts or had few cells to go by."""
    trace = _best_trace(lattice)
    if trace is None:
        return None
    lattice = _fitted_to(trace, lattice)
    if _is_clean(trace) and len(trace.cells) > _SHORT:
        # The better fit only straightens the overlay.
        return replace(trace, frame=lattice.picture_frame)
    return max(trace, _best_trace(lattice) or trace, key=merit)


def _fitted_to(trace: Trace, lattice: Lattice) -> Lattice:
    (left, top), (right, bottom) = 2 * np.min(trace.cells, 0), 2 * np.max(trace.cells, 0) + 2
    return refitted(lattice, trace.frame, (int(left), int(top), int(right), int(bottom)))


def _tiny_glyph(levels: list[Floats], marker: Seed) -> list[tuple[Lattice, Trace]]:
    """So few marks can seem more blurred than they are. But the marker's dots were told apart, which limits it."""
    rough = sketch(levels, marker)
    for blurs in (BLURS, BLURS[:3]):
        if tiny := [trace for trace in traces(rough, blurs) if len(trace.cells) <= 2 and _runs_from(marker, trace)]:
            return [(rough, trace) for trace in tiny]
    return []


def _short_glyph(levels: list[Floats], marker: Seed) -> Iterator[tuple[Lattice, Trace]]:
    """Clutter easily bends a grid grown from a few cells, so this keeps the marker's own and fits only the path."""
    lattice = sketch(levels, marker)
    for _ in range(4):
        trace = next(traces(lattice), None)
        if trace is None or not trace.cells:
            return
        if len(trace.cells) > 2 and _runs_from(marker, trace):
            yield lattice, trace
            # A marker alone gives its size too roughly to tell one ring from two.
            lattice = _fitted_to(trace, lattice)
            if (again := next(traces(lattice), None)) and again.cells == trace.cells and _runs_from(marker, again):
                yield lattice, again
            return
        lattice = _fitted_to(trace, lattice)


def _is_clean(trace: Trace) -> bool:
    return trace.complete and not trace.doubtful and len(trace.cells) > 1


def _is_final(trace: Trace) -> bool:
    """A few cells that look blurred may only lie on a grid that the text around them has bent."""
    return _is_clean(trace) and (trace.sharp or len(trace.cells) > 4)


def _is_substantial(trace: Trace) -> bool:
    """Whether it counts as a second glyph."""
    return (trace.complete and not trace.doubtful) or len(trace.cells) > 8 + 3 * len(trace.doubtful)


def _alike(lattice: Lattice, seed: Seed) -> bool:
    return seed.polarity == lattice.polarity and 0.8 < seed.unit / lattice.unit < 1.25


def _best_trace(lattice: Lattice) -> Trace | None:
    candidates = []
    for trace in filter(_is_glyph, traces(lattice)):
        candidates.append(trace)
        if _is_clean(trace) or (trace.complete and len(trace.cells) >= _LONG):
            break
    return max(candidates, key=merit, default=None)


def holds(trace: Trace, spot: Matrix) -> bool:
    """Whether a place in the picture lies in or beside one of the trace's cells."""
    x, y, w = np.linalg.solve(trace.frame, (*spot, 1))
    return any(abs(x / w - 2 * column - 1) < 2 and abs(y / w - 2 * row - 1) < 2 for column, row in trace.cells)
