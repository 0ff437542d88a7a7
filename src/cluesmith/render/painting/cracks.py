"""Cracks and pits, as fields that are 1 within them."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import atan2, ceil, cos, dist, sin

import numpy as np
from PIL import Image, ImageDraw

from cluesmith.render.painting.canvas import Canvas, Field, as_field
from cluesmith.support.chance import Chance

# Points along a crack, each with the crack's width there.
Crack = list[tuple[float, float, float]]
# Pillow's pens have hard edges, so cracks are drawn this much finer and then averaged.
_FINE = 2
_STEP = 0.7


def from_the_edge(canvas: Canvas, apart: float, width: float) -> Field:
    """Cracks that run inwards, fork, and die out before they reach the marks."""
    chance = canvas.chance("cracks")
    cracks: list[Crack] = []
    for spot in canvas.around("crack starts", apart):
        heading = atan2(spot.dy, spot.dx) + 1.7 * (chance.fraction() - 0.5)
        start = (spot.x, spot.y, width * (0.45 + chance.fraction()))
        cracks += _forking(canvas, chance, start, heading, 14 + 34 * chance.fraction())
    return _drawn(canvas, cracks)


def _forking(
    canvas: Canvas, chance: Chance, start: tuple[float, float, float], heading: float, length: float
) -> Iterator[Crack]:
    (x, y, width), points, drift = start, [start[:2]], 0.0
    while len(points) * _STEP < length and _is_clear(canvas, x, y):
        drift = 0.8 * drift + 0.9 * (chance.fraction() - 0.5)
        x, y = x + _STEP * cos(heading + drift), y + _STEP * sin(heading + drift)
        points.append((x, y))
    crack = [
        (x, y, width * (1 - number / len(points)) * (0.6 + 0.8 * chance.fraction()))
        for number, (x, y) in enumerate(points)
    ]
    yield crack
    for fork in crack[4:-4]:
        if chance.fraction() < 0.07:
            turn = chance.choice((-1, 1)) * (0.6 + 0.6 * chance.fraction())
            yield from _forking(canvas, chance, (*fork[:2], fork[2] * 0.7), heading + turn, length * 0.4)


def _is_clear(canvas: Canvas, x: float, y: float) -> bool:
    return max(abs(x) - canvas.marks[0], abs(y) - canvas.marks[1]) > 2.6


def network(canvas: Canvas, name: str, plate: float, width: float) -> Field:
    """Cracks all over, between plates of about this size: the sides of a honeycomb that has been shaken."""
    chance = canvas.chance(name)
    columns, rows = ceil(2 * canvas.width / plate) + 3, ceil(canvas.height / (0.87 * plate)) + 3
    corners = {
        (column, row): (
            (column - 1) * plate / 2 - canvas.width / 2 + plate * 0.62 * (chance.fraction() - 0.5),
            (row - 1 + (column + row) % 2 / 3) * plate * 0.87
            - canvas.height / 2
            + plate * 0.62 * (chance.fraction() - 0.5),
        )
        for column in range(columns)
        for row in range(rows)
    }
    cracks = []
    for (column, row), corner in corners.items():
        for other in [(column + 1, row), *[(column, row + 1)] * ((column + row) % 2)]:
            if other in corners and chance.fraction() < 0.88:
                own = width * (0.3 + 1.3 * chance.fraction() ** 2)
                cracks.append(
                    [(x, y, own * (0.6 + 0.8 * chance.fraction())) for x, y in _jagged(chance, corner, corners[other])]
                )
    return _drawn(canvas, cracks)


def _jagged(chance: Chance, start: tuple[float, float], end: tuple[float, float]) -> list[tuple[float, float]]:
    if (length := dist(start, end)) < 2 * _STEP:
        return [start, end]
    x, y = ((a + b) / 2 + length * 0.3 * (chance.fraction() - 0.5) for a, b in zip(start, end, strict=True))
    return _jagged(chance, start, (x, y))[:-1] + _jagged(chance, (x, y), end)


def _drawn(canvas: Canvas, cracks: Iterable[Crack]) -> Field:
    image = Image.new("L", (canvas.size[0] * _FINE, canvas.size[1] * _FINE))
    pen, scale = ImageDraw.Draw(image), canvas.scale * _FINE
    for crack in cracks:
        pixels = [
            ((x + canvas.width / 2) * scale, (y + canvas.height / 2) * scale, width * scale) for x, y, width in crack
        ]
        for (*start, width), (*end, _) in pairwise(pixels):
            # A crack finer than a pixel is a fainter one.
            pen.line([*start, *end], round(255 * min(width, 1)), max(round(width), 1))
            if width > 3:
                pen.circle(start, width / 2 - 0.7, 255)
    return as_field(image.reduce(_FINE))


def pits(canvas: Canvas, name: str, count: float, radius: float) -> Field:
    """So many to a square of 100 units, deepest in the middle, and none among the marks."""
    chance, field = canvas.chance(name), np.zeros(canvas.size[::-1], np.float32)
    for _pit in range(round(count * canvas.width * canvas.height / 10_000)):
        x, y = canvas.width * (chance.fraction() - 0.5), canvas.height * (chance.fraction() - 0.5)
        size, slant = radius * (0.25 + chance.fraction() ** 4), 1.4 * (chance.fraction() - 0.5)
        window, dx, dy = canvas.window(x, y, 2 * size)
        field[window] = np.maximum(field[window], (1 - ((dx + slant * dy) ** 2 + dy**2) / size**2) * size / radius)
    return field * canvas.free
