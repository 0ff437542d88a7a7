"""Joining strokes that meet into long paths."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import dist
from typing import NamedTuple

from cluesmith.drawing.shapes import Path, Point, Step

# Whole hundredths of a millimetre, so that ends which meet are equal.
Spot = tuple[int, int]
PER_MM = 100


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


def join(strokes: Iterable[Stroke]) -> tuple[Path, ...]:
    """Chain the strokes wherever exactly two ends meet. Each is used once."""
    pending = dict(enumerate(strokes))
    ends: dict[Spot, list[int]] = defaultdict(list)
    for index, stroke in pending.items():
        ends[stroke.first].append(index)
        ends[stroke.last].append(index)

    def follow(index: int, start: Spot) -> Path:
        steps: list[Step] = []
        at = start
        while index in pending:
            first, last, more = pending.pop(index)
            at, more = (last, more) if first == at else (first, backwards(more))
            _extend(steps, more)
            if len(meeting := ends[at]) == 2:
                index = meeting[0] + meeting[1] - index
        return Path((start[0] / PER_MM, start[1] / PER_MM), tuple(steps), closed=at == start)

    paths = [
        follow(index, spot)
        for spot, meeting in ends.items()
        if len(meeting) != 2
        for index in meeting
        if index in pending
    ]
    # What is left has no loose end: loops.
    paths += [follow(index, pending[index].first) for index in list(pending) if index in pending]
    return tuple(paths)


def _extend(steps: list[Step], more: tuple[Step, ...]) -> None:
    if steps and len(a := steps[-1]) == 2 and len(b := more[0]) == 2 and a[0] * b[1] == a[1] * b[0]:
        steps[-1] = (a[0] + b[0], a[1] + b[1])
        steps += more[1:]
    else:
        steps += more


def flattened(path: Path, pieces: int = 10) -> list[Point]:
    """The path's points, with each curve as this many straight pieces.

    >>> flattened(Path((0, 0), ((2, 0), (0, 1, 0, 1, 0, 2)), closed=True), 2)
    [(0, 0), (2, 0), (2.0, 1.0), (2.0, 2.0), (0, 0)]
    """
    points = [path.start]
    for step in path.steps:
        x, y = points[-1]
        if len(step) == 2:
            points += [(x + step[0], y + step[1])] * (step != (0, 0))
            continue
        for piece in range(1, pieces + 1):
            t = piece / pieces
            a, b, c = 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            points.append((x + a * step[0] + b * step[2] + c * step[4], y + a * step[1] + b * step[3] + c * step[5]))
    if path.closed:
        arrived = dist(points[-1], path.start) < 1e-6
        points[len(points) - arrived :] = [path.start]
    return points
