"""From a picture's pixels to what its glyph says, and how sure that is."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from cluesmith.kinds.glyph.scan.covers import covered_edges
from cluesmith.kinds.glyph.scan.interpret import interpret, mirror_reading
from cluesmith.kinds.glyph.scan.markers import marker_seeds
from cluesmith.kinds.glyph.scan.search import glyphs, holds, merit
from cluesmith.kinds.glyph.scan.seeds import Colour, Grey, pyramid, unit_of
from cluesmith.kinds.glyph.scan.trace import Trace
from cluesmith.support.phrases import counted

# Levels this large take seconds to search, so they wait until the smaller ones have shown nothing.
_QUICK_PIXELS = 2_500_000


class Scan(NamedTuple):
    grey: Grey
    trace: Trace | None
    # Likeliest first.
    texts: list[str]
    # Why the first text is not certain; empty if it is.
    doubt: str
    notices: tuple[str, ...] = ()


def scan(colour: Colour, upright: bool, alphabet: str | None, language: str, limit: int) -> Scan:
    """An `upright` picture is a page, which has a top; a photo may be turned any way."""
    grey = np.asarray(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY), np.uint8)
    levels = pyramid(grey)
    quick = [level for level, image in enumerate(levels) if image.size <= _QUICK_PIXELS]
    markers = marker_seeds(levels, quick[0]) if quick else []
    found = glyphs(levels, quick, markers)
    if not found:
        return Scan(grey, None, [], "no glyph can be seen")
    # A handout has its puzzle above its sample. In a photo, "above" means nothing.
    found.sort(key=lambda trace: trace.frame[1, 2] / trace.frame[2, 2])
    trace = found[0] if upright else max(found, key=merit)
    # A marker of about the same size betrays another glyph, even where that one could not be traced.
    unit = unit_of(trace.frame)
    others = [seed.spot for seed in markers if seed.unit > 0.7 * unit and not holds(trace, seed.spot)]
    several = (
        any(y < trace.frame[1, 2] / trace.frame[2, 2] for _, y in others) if upright else bool(others or found[1:])
    )
    if not trace.complete:
        return Scan(grey, trace, [], f"its path is lost after {counted(len(trace.cells), 'cell')}")
    trace = replace(trace, doubtful=trace.doubtful | covered_edges(colour, trace))
    texts, doubt, notices = meaning = interpret(trace, alphabet, language, limit)
    if upright and (others or found[1:]):
        notices = ("The page holds more than one glyph, and the top one was read.", *notices)
    if trace.doubtful:
        doubt = f"{counted(len(trace.doubtful), 'edge')} cannot be made out"
    elif flipped := mirror_reading(trace, meaning, alphabet, language):
        texts, doubt = [flipped, *texts], "it reads as a mirror image, like a stamp or the back of a prop"
    elif several:
        doubt = "the picture holds more than one glyph (crop it to one)"
    return Scan(grey, trace, texts, doubt, notices)
