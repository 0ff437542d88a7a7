"""Joining strokes that meet into long paths."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from math import dist
from typing import NamedTuple

from cluesmith.drawing.shapes import Path, Point, Step

# A point in whole hundredths of a millimetre, so that ends which meet are equal. It is packed into one
# integer, which adds like the point and is far quicker to look up than a pair.
Spot = int
PER_MM = 100
_ROW = 4_000_037


def spot_at(x: int, y: int) -> Spot:
    return x + y * _ROW


def point_of(spot: Spot) -> Point:
    """In millimetres.

    >>> point_of(spot_at(-50, 300) + spot_at(0, -400))
    (-0.5, -1.0)
    """
    y, x = divmod(spot + _ROW // 2, _ROW)
    return (x - _ROW // 2) / PER_MM, y / PER_MM


class Stroke(NamedTuple):
    first: Spot
    last: Spot
    steps: tuple[Step, ...]


@lru_cache(maxsize=4096)
def backwards(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """
    >>> backwards(((1, 0), (1, 0, 2, 1, 2, 2)))
    ((0, -1, -1, -2, -2, -2), (-1, 0))
    """
    return tuple(
        (-s[0], -s[1]) if len(s) == 2 else (s[2] - s[4], s[3] - s[5], s[0] - s[4], s[1] - s[5], -s[4], -s[5])
        for s in reversed(steps)
    )


def join(placings: Iterable[tuple[Spot, Iterable[Stroke]]]) -> tuple[Path, ...]:
    """Chain strokes wherever two ends meet, using each once. Every group of strokes is moved to its spot."""
    # Stroke n has the ends 2n and 2n + 1. Flat lists keep a long message from burdening the garbage collector.
    spots: list[Spot] = []
    moves: list[tuple[Step, ...] | None] = []
    for origin, strokes in placings:
        for first, last, steps in strokes:
            spots.append(origin + first)
            spots.append(origin + last)
            moves.append(steps)
    loose: dict[Spot, int] = {}
    partners = [-1] * len(spots)
    for end, spot in enumerate(spots):
        if spot in loose:
            other = partners[end] = loose.pop(spot)
            partners[other] = end
        else:
            loose[spot] = end

    def follow(end: int) -> Path:
        start, steps = spots[end], list[Step]()
        while end >= 0 and (more := moves[end // 2]):
            moves[end // 2] = None
            if end % 2:
                more = backwards(more)
            # Lines that run straight on become one.
            if steps and len(a := steps[-1]) == 2 and len(b := more[0]) == 2 and a[0] * b[1] == a[1] * b[0]:
                steps[-1], more = (a[0] + b[0], a[1] + b[1]), more[1:]
            steps += more
            end = partners[end ^ 1]
        return Path(point_of(start), tuple(steps), end >= 0)

    # Once the loose ends are followed, what is left is loops.
    return tuple(follow(end) for end in chain(loose.values(), range(0, len(spots), 2)) if moves[end // 2])


def flattened(path: Path, pieces: int = 10) -> list[Point]:
    """The path's points, with each curve as this many straight pieces.

    >>> flattened(Path((0, 0), ((2, 0), (0, 1, 0, 1, 0, 2)), closed=True), 2)
    [(0, 0), (2, 0), (2.0, 1.0), (2.0, 2.0), (0, 0)]
    """
    points = [path.start]
    for step in path.steps:
        x, y = points[-1]
        if len(step) == 2:
            if step != (0, 0):
                points.append((x + step[0], y + step[1]))
            continue
        for piece in range(1, pieces + 1):
            t = piece / pieces
            a, b, c = 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            points.append((x + a * step[0] + b * step[2] + c * step[4], y + a * step[1] + b * step[3] + c * step[5]))
    if path.closed:
        arrived = dist(points[-1], path.start) < 1e-6
        points[len(points) - arrived :] = [path.start]
    return points
