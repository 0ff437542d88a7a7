"""Things that get between a glyph and the camera."""

import random
from typing import NamedTuple

import cv2
import numpy as np

# All but the last can be seen. That one has the paper's own colour, and shows only by the strokes that it cuts short.
SORTS = ("Thumb", "Glare", "Dirt", "Coffee", "Sticker", "Matching paper")
_SKINS = ((255, 224, 196), (241, 194, 160), (224, 172, 138), (198, 134, 96), (141, 85, 52), (84, 52, 36))
# A cover can be seen if its red, green or blue is this far from the paper's, out of 255.
_VISIBLE = 25


class Cover(NamedTuple):
    sort: str
    # For each pixel of the page, from 0 to 1.
    opacity: np.ndarray
    colour: np.ndarray


def cover(sort: str, page: np.ndarray, spot: np.ndarray, outwards: np.ndarray, cell: float, seed: str) -> Cover:
    """A cover on or beside `spot`, the middle of an edge. A thumb comes from `outwards`."""
    chance = random.Random(seed)
    x, y = spot.astype(int)
    paper = np.median(page[y - int(cell) // 2 : y + int(cell) // 2, x - int(cell) // 2 : x + int(cell) // 2], (0, 1))
    # Small covers are the treacherous ones: a large one hides a wall, and the path is lost.
    radius = cell * chance.uniform(0.14, 0.4)
    length, softness, strength = radius * chance.uniform(1, 1.5), chance.choice([0.01, 0.03, 0.06]) * cell, 1.0
    centre = spot + [chance.gauss(0, 0.07 * cell) for _ in "xy"]
    angle = chance.uniform(0, 180)
    if sort == "Thumb":
        radius = cell * chance.uniform(0.25, 0.9)
        length, angle = 2 * radius, float(np.degrees(np.arctan2(*outwards[::-1]))) + chance.uniform(-15, 15)
        centre += outwards * (length - cell * chance.uniform(0.1, 0.35))
    elif sort == "Glare":
        softness, strength = radius * chance.uniform(0.2, 0.6), 1.4
    elif sort in ("Dirt", "Coffee"):
        strength = chance.uniform(0.6, 1)
    shape = _shape(sort, page.shape[:2], centre, (length, radius), angle, chance)
    opacity = np.minimum(strength * cv2.GaussianBlur(shape, (0, 0), softness), 1)
    return Cover(sort, opacity[..., None], _colour(sort, paper, min(strength, 1), chance))


def _shape(
    sort: str,
    size: tuple[int, ...],
    centre: np.ndarray,
    radii: tuple[float, float],
    angle: float,
    chance: random.Random,
) -> np.ndarray:
    shape = np.zeros(size, np.float32)
    box = (tuple(centre), (2 * radii[0], 2 * radii[1]), angle)
    if sort in ("Sticker", "Matching paper"):
        return cv2.fillConvexPoly(shape, cv2.boxPoints(box).astype(np.int32), 1)
    if sort != "Dirt":
        return cv2.ellipse(shape, box, 1, -1)
    for _ in range(5):
        speck = [round(chance.gauss(middle, radii[1] / 2.5)) for middle in centre]
        cv2.circle(shape, speck, round(radii[1] * chance.uniform(0.4, 0.8)), 1, -1)
    return shape


def _colour(sort: str, paper: np.ndarray, strength: float, chance: random.Random) -> np.ndarray:
    if sort in ("Glare", "Matching paper"):
        return np.full(3, 255.0) if sort == "Glare" else paper
    while True:
        colour = {
            "Thumb": np.array(chance.choice(_SKINS)) * chance.uniform(0.85, 1),
            "Dirt": np.array([1, 0.92, 0.8]) * chance.uniform(30, 190),
            "Coffee": np.array([1, 0.7, 0.4]) * chance.uniform(110, 210),
            "Sticker": np.array([chance.uniform(-70, 70) for _ in "rgb"]) + chance.choice([paper, 200]),
        }[sort].clip(0, 255)
        if strength * abs(colour - paper).max() >= _VISIBLE:
            return colour
