"""Averages over a straightened picture. Lengths are in grid units."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cluesmith.kinds.glyph.scan.lattice import PX
from cluesmith.kinds.glyph.scan.seeds import Floats


def blurred(image: Floats, units: float) -> Floats:
    if units < 0.3:
        return np.asarray(cv2.GaussianBlur(image, (0, 0), units * PX), np.float32)
    # Three boxes make nearly the same bell, and far sooner when it is wide.
    box = (round(2 * units * PX) | 1,) * 2
    return np.asarray(cv2.blur(cv2.blur(cv2.blur(image, box), box), box), np.float32)


def detail(image: Floats) -> Floats:
    """Strokes, without the light and the mottle beneath them."""
    return image - blurred(image, 0.3)


def local_mean(image: Floats, weight: Floats, units: float, damping: float = 1e-3) -> Floats:
    """Of each channel. It sinks to 0 where the weight nearby is less than `damping`."""
    return blurred(image * weight[..., None], units) / (blurred(weight, units)[..., None] + damping)


def local_ratio(top: Floats, bottom: Floats, inside: Floats) -> Floats:
    """The median of top / bottom over the squares within a cell's width, which a few covered ones do not sway."""
    tops, bottoms, shares = (
        cv2.resize(each[:-1, :-1], None, fx=1 / PX, fy=1 / PX, interpolation=cv2.INTER_AREA)
        for each in (top, bottom, inside)
    )
    ratios = np.where(shares > 0.9, tops / (bottoms + 1e-9), np.nan)
    near = sliding_window_view(np.pad(ratios, 2, constant_values=np.nan), (5, 5)).reshape(*ratios.shape, -1)
    medians = np.nanmedian(np.where(np.isnan(near).all(-1, keepdims=True), 1, near), axis=-1)
    return np.asarray(cv2.resize(medians, top.shape[::-1]), np.float32)
