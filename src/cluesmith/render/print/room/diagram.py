"""What leads to what: a box for each station, and an arrow for each card or piece."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from cluesmith.drawing.lettering import wrap
from cluesmith.drawing.shapes import Drawing, Label, Lines, Path, Point, Shape, arrow, box
from cluesmith.locale import _, all_of
from cluesmith.model.room import Room

# A station's name, or None for the start; or an arrow's two ends and the round that it passes through.
_Node = str | None | tuple[str, str, int]
# In mm.
_WIDTH, _HEIGHT, _LONG_GAP, _SHORT_GAP, _LANE, _SIZE = 28.0, 12.0, 9.0, 3.0, 2.0, 3.2
_MOST_ACROSS = 5


def diagram(room: Room) -> Drawing:
    """From left to right or, if that is too long, from top to bottom."""
    layers, routes = _layers(room)
    is_across = len(layers) <= _MOST_ACROSS
    length, breadth = (_WIDTH, _HEIGHT) if is_across else (_HEIGHT, _WIDTH)
    gap = _LONG_GAP if is_across else 0.7 * _LONG_GAP
    places: dict[_Node, Point] = {}
    for depth, layer in enumerate(layers):
        sizes = [(_LANE if isinstance(node, tuple) else breadth) + _SHORT_GAP for node in layer]
        for at, node in enumerate(layer):
            places[node] = depth * (length + gap) + length / 2, sum(sizes[:at]) + (sizes[at] - sum(sizes)) / 2
    half = max(abs(aside) for _along, aside in places.values()) + breadth / 2 + 0.5

    def point(along: float, aside: float) -> Point:
        return (along + 0.5, aside + half) if is_across else (aside + half, along + 0.5)

    shapes: list[Shape] = []
    for route in routes:
        stops = [point(places[node][0] + side * length / 2, places[node][1]) for node in route for side in (-1, 1)][
            1:-1
        ]
        tail = point(places[route[-1]][0] - length / 2 - 1, places[route[-1]][1])
        shapes.append(Lines((_through(stops, is_across), arrow(tail, stops[-1], 1.5)[1]), 0.4, "accent"))
    for node, place in places.items():
        shapes += () if isinstance(node, tuple) else _box(node, point(*place))
    whole = len(layers) * (length + gap) - gap + 1, 2 * half
    alt = ". ".join(f"{all_of(each.needs or [_('The start')])} → {each.name}" for each in room.in_order)
    return Drawing(*(whole if is_across else whole[::-1]), tuple(shapes), alt)


def _layers(room: Room) -> tuple[list[list[_Node]], list[list[_Node]]]:
    """An arrow that skips a round has a lane of its own there, so that it runs through no box."""
    depths = {station.name: depth for depth, stations in enumerate(room.rounds, 1) for station in stations}
    layers: list[list[_Node]] = [[None]]
    layers.extend([station.name for station in stations] for stations in room.rounds)
    routes: list[list[_Node]] = [[None, station.name] for station in room.rounds[0]]
    for station in room.stations:
        for need in station.needs:
            lanes = [(need, station.name, depth) for depth in range(depths[need] + 1, depths[station.name])]
            for lane in lanes:
                layers[lane[2]].append(lane)
            routes.append([need, *lanes, station.name])
    # Each lies near those that lead to it, so that few arrows cross.
    steps = [step for route in routes for step in pairwise(route)]
    for before, layer in pairwise(layers):
        layer.sort(key=lambda node: fmean(before.index(start) for start, end in steps if end == node))
    return layers, routes


def _through(stops: list[Point], is_across: bool) -> Path:
    steps = []
    for (x, y), (next_x, next_y) in pairwise(stops):
        dx, dy = next_x - x, next_y - y
        steps.append((0.6 * dx, 0, 0.2 * dx, dy, dx, dy) if is_across else (0, 0.6 * dy, dx, 0.2 * dy, dx, dy))
    return Path(stops[0], tuple(steps))


def _box(name: str | None, middle: Point) -> Iterator[Shape]:
    (x, y), lines = middle, wrap(name or _("The start"), _SIZE, _WIDTH - 2.5)
    lines = lines if len(lines) <= 3 else [*lines[:2], lines[2][:-1] + "…"]
    frame = box(x - _WIDTH / 2, y - _HEIGHT / 2, _WIDTH, _HEIGHT, 1.6 if name else _HEIGHT / 2)
    yield Lines((frame,), 0.4, fill="faint" if name else "paper")
    for row, line in enumerate(lines):
        yield Label(line, x, y + 1.1 + (row - (len(lines) - 1) / 2) * 3.5, _SIZE, face="bold")
