"""Where a glyph might be, by its marker: a ring around three dots. This finds those too small to have a spectrum."""

from collections.abc import Iterator

import cv2
import numpy as np

from cluesmith.kinds.glyph.scan.seeds import Floats, Seed

# In grid units: the radius of the hole in the usual marker, with one ring or two.
_INSIDES = (0.352, 0.264)
# As shares of that radius: each dot's distance from the centre, and half that from the pair to the leading one.
_DOTS_APART = (0.5, 0.5, 0.4, 0.37)
_SCORE, _MOST = 100.0, 6


def marker_seeds(levels: list[Floats], level: int) -> list[Seed]:
    grey = np.asarray(levels[level], np.uint8)
    block = max(3, min(grey.shape) // 4 | 1)
    found: list[Seed] = []
    for polarity, image in ((1, grey), (-1, 255 - grey)):
        ink = cv2.adaptiveThreshold(image, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, block, 25)
        for centre, radius, heading in _rings(ink):
            for inside in _INSIDES:
                # At the level where a unit is about 16 pixels.
                at = int(np.clip(level + np.floor(np.log2(radius / inside / 12)), 0, len(levels) - 1))
                (dx, dy), (x, y) = (each * 2.0 ** (level - at) for each in (heading * radius / inside, centre))
                found.append(Seed(_SCORE, at, np.array([[dx, -dy, x], [dy, dx, y], [0, 0, 1]]), polarity, exact=True))
    # A handout's lesson has markers too, which are lower on the page than its puzzle's.
    return sorted(found, key=lambda seed: seed.spot[1])[:_MOST]


def _rings(ink: np.ndarray) -> Iterator[tuple[np.ndarray, float, np.ndarray]]:
    """The centre and radius of each round hole that holds three blobs, and the way to the largest."""
    contours, tree = cv2.findContours(ink, cv2.RETR_TREE, cv2.CHAIN_APPROX_NONE)
    if tree is None:
        return
    parents = tree[0, :, 3]
    for hole in np.flatnonzero(np.bincount(parents + 1, minlength=2)[1:] == 3).tolist():
        if len(contours[hole]) < 20:
            continue
        centre, (short, long), _ = cv2.fitEllipse(contours[hole])
        area = cv2.contourArea(contours[hole])
        if short > 0.8 * long and abs(area / (np.pi * short * long / 4) - 1) < 0.06:
            dots = sorted((contours[index] for index in np.flatnonzero(parents == hole).tolist()), key=cv2.contourArea)
            first, second, leading = (dot[:, 0].mean(0) for dot in dots)
            heading = leading - (first + second) / 2
            radius = float(np.sqrt(area / np.pi)) - 0.4
            apart = np.linalg.norm([first - centre, second - centre, leading - centre, heading / 2], axis=1) / radius
            # Specks in a printed letter do not stand where the marker's dots do.
            if radius > 3 and (abs(apart - _DOTS_APART) < 0.12).all():
                yield np.array(centre), radius, heading / np.linalg.norm(heading)
