"""Finding the edges that something hides: a thumb, glare, dirt, or whatever cuts a stroke short.

A hidden mark looks like no mark, and that often makes another valid glyph. So what was read is drawn again, and an
edge is in doubt wherever the picture shows something else.
"""

from dataclasses import replace
from itertools import compress

import cv2
import numpy as np

from cluesmith.kinds.glyph.grid import Edge, centre_of, rims
from cluesmith.kinds.glyph.options import GlyphStyle
from cluesmith.kinds.glyph.scan.lattice import PX, unwarped
from cluesmith.kinds.glyph.scan.leftovers import Leftovers, leftovers
from cluesmith.kinds.glyph.scan.redrawing import Canvas, likest_style, redrawn
from cluesmith.kinds.glyph.scan.seeds import Colour, Floats, unit_of
from cluesmith.kinds.glyph.scan.smoothing import blurred, local_mean
from cluesmith.kinds.glyph.scan.trace import Trace

# These have a value for each of `_signs`, as a share of a stroke. The least that counts, on spotless paper.
# Even in a clean render, rounding to pixels can leave one line a third lighter than the rest.
_SLIGHTEST = np.array([0.35, 0.07, 0.05])
# Grain and noise raise that, by this many times what they leave on the picture's usual edge.
_GRAIN = np.array([1.5, 3, 3])
# But only so far, or a cover over most of a short glyph would pass for grain.
_DAMAGE = np.array([0.58, 0.5, 0.2])
# JPEG keeps hue so coarsely that it tints grey paper by this much, out of 255, however faint the strokes are.
_JPEG_TINT = 2.5
# On mottled ground a cover can stay just under each limit, so its signs also count together, as shares of them.
_TOGETHER = 1.15
# How much more the paper may be off beside a stroke on the outer rim.
_STAIN = 1.4
# Pixels from the middle of an edge that count as its own, along it and across it.
_REACH = (7, 3)


def covered_edges(colour: Colour, trace: Trace) -> set[Edge]:
    canvas = Canvas.around(trace.cells)
    seen = _straightened(colour, trace, canvas)
    usual = GlyphStyle(circle_size=trace.size)
    left = leftovers(seen, redrawn(trace, usual, canvas), trace, canvas)
    covered = _unexplained(left, trace, canvas)
    # In so few cells, the marker's points can make the walls seem light.
    if covered and trace.light_walls and len(trace.cells) <= 2:
        return min(covered, covered_edges(colour, replace(trace, light_walls=False)), key=len)
    # Another style, with its own curves and caps, may be all that is amiss.
    if covered and (style := likest_style(left.seen[..., 0], usual, trace, canvas)) != usual:
        left = leftovers(left.seen, redrawn(trace, style, canvas), trace, canvas)
        return min(covered, _unexplained(left, trace, canvas), key=len)
    return covered


def _unexplained(left: Leftovers, trace: Trace, canvas: Canvas) -> set[Edge]:
    edges, signs = list(rims(trace.cells).keys() | trace.marks.keys()), _signs(left)
    worst = np.array(
        [signs[canvas.window(edge, *(_REACH if edge[0] % 2 else _REACH[::-1]))].max((0, 1)) for edge in edges]
    )
    limits = np.minimum(_SLIGHTEST + _GRAIN * np.median(worst, axis=0), _DAMAGE)
    limits[2] = np.clip(_JPEG_TINT / left.stroke, limits[2], _DAMAGE[2])
    shares = worst / limits
    # An outer edge holds one stroke at most. While that shows in full, a stain beside it hides nothing.
    sides = rims(trace.cells)
    outer = np.array([edge in trace.marks and len(sides.get(edge, ())) == 1 for edge in edges])
    shares[outer, 1:] /= _STAIN
    return set(compress(edges, (shares.max(1) > 1) | (np.linalg.norm(shares, axis=1) > _TOGETHER)))


def _signs(left: Leftovers) -> Floats:
    """At each pixel: how much ink is missing or extra, and how far the paper is off in brightness and in hue."""
    ink = blurred(left.rest[..., 0], 0.08)
    paper = local_mean(left.rest, left.bare, 0.16, damping=0.15)
    return np.dstack([abs(ink), abs(paper[..., 0]), np.linalg.norm(paper[..., 1:], axis=-1)])


def _straightened(colour: Colour, trace: Trace, canvas: Canvas) -> Floats:
    """As brightness and two hues: skin can be just as bright as parchment, but it is redder."""
    frame = trace.frame @ np.array([[1 / PX, 0, canvas.box[0]], [0, 1 / PX, canvas.box[1]], [0, 0, 1]])
    while unit_of(frame) > 2:
        colour, frame = np.asarray(cv2.pyrDown(colour), np.uint8), np.diag([0.5, 0.5, 1]) @ frame
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warped = cv2.warpPerspective(colour, frame, canvas.shape[::-1], flags=flags, borderMode=cv2.BORDER_REPLICATE)
    flat = np.asarray(cv2.cvtColor(warped.astype(np.float32), cv2.COLOR_RGB2YCrCb), np.float32)
    vertices = canvas.filled(map(centre_of, trace.cells), PX)[::PX, ::PX] > 0
    return blurred(unwarped(flat[..., 0] * -trace.polarity, vertices, flat), 0.06)
