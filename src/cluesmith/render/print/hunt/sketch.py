"""A sketch map of the sites, with north at the top."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import cos, radians

from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Lines, Point, Rings, Shape, arrow, box, polyline
from cluesmith.locale import _, in_metres
from cluesmith.model.hunt import Hunt
from cluesmith.model.positions import Position

_METRES_A_DEGREE = 111_195
# In mm.
_WIDTH, _HEIGHTS, _MARGIN = 172.0, (60.0, 125.0), 16.0
# Beyond this many sites, only their letters fit.
_NAMED_SITES = 25
_Box = tuple[float, float, float, float]


def sketch_map(hunt: Hunt, letters: Mapping[str | None, str], finish: str | None) -> Drawing:
    """`letters` has what to write on each site."""
    positions = {None: hunt.event.start.position} | {site: hunt.places[site].position for site in hunt.sites}
    metres = _flattened({site: position for site, position in positions.items() if position})
    across, down = (max(point[axis] for point in metres.values()) for axis in (0, 1))
    scale = min((_WIDTH - 4 * _MARGIN) / max(across, 20), (_HEIGHTS[1] - 2 * _MARGIN) / max(down, 20))
    height = max(down * scale + 2 * _MARGIN, _HEIGHTS[0])
    left, top = (_WIDTH - across * scale) / 2, (height - down * scale) / 2 - 2
    spots = {site: (left + x * scale, top + y * scale) for site, (x, y) in metres.items()}
    # Without the start and the finish, whose legs to every site would hide the rest.
    stops = ([card.leads_to for card in hunt.routes[team][: len(hunt.sites) - bool(finish)]] for team in hunt.teams)
    legs = {tuple(sorted(spots[each] for each in leg)) for route in stops for leg in pairwise(route)}
    radius = 3.0 if len(spots) <= _NAMED_SITES else 2.1
    ends = tuple(spot for site, spot in spots.items() if site in (None, finish))
    shapes: tuple[Shape, ...] = (
        Lines((box(0.2, 0.2, _WIDTH - 0.4, height - 0.4, 1.5),), 0.25, "light"),
        Lines(tuple(polyline(*leg) for leg in sorted(legs)), 0.3, "light"),
        Rings(tuple(spots.values()), radius),
        Rings(ends, radius, tone="accent"),
        *(
            Label(letters[site], x, y + radius * 0.38, radius * 1.08, tone="paper", face="bold")
            for site, (x, y) in spots.items()
        ),
        *(_names(spots, hunt.event.plan.start_name, finish, radius) if len(spots) <= _NAMED_SITES else ()),
        *_scale_bar(scale, height),
        Lines(arrow((_WIDTH - 7, 16), (_WIDTH - 7, 9), 2), 0.4),
        Label(_("N"), _WIDTH - 7, 7.5, 3.4, face="bold"),
    )
    return Drawing(_WIDTH, height, shapes, _("A sketch map of the sites"))


def _flattened(positions: Mapping[str | None, Position]) -> dict[str | None, Point]:
    """In metres east and south of the top left corner."""
    north, east = next(iter(positions.values()))
    # The short way round, where the sites straddle the date line.
    points = {
        site: (((longitude - east + 180) % 360 - 180) * cos(radians(north)), north - latitude)
        for site, (latitude, longitude) in positions.items()
    }
    left, top = (min(point[axis] for point in points.values()) for axis in (0, 1))
    return {site: ((x - left) * _METRES_A_DEGREE, (y - top) * _METRES_A_DEGREE) for site, (x, y) in points.items()}


def _names(spots: Mapping[str | None, Point], start: str, finish: str | None, radius: float) -> Iterator[Label]:
    """Each on whichever side of its site has most room."""
    size = 3.1
    taken: list[_Box] = [(x - radius, y - radius, x + radius, y + radius) for x, y in spots.values()]
    for site, (x, y) in spots.items():
        name = site or start or _("The start")
        name = name if len(name) <= 22 else f"{name[:21]}…"
        name = _("{site} (finish)", site=name) if site and site == finish else name
        width, gap = text_width(name, size), radius + 1
        corners = (
            (x + gap, y - size / 2),
            (x - gap - width, y - size / 2),
            (x - width / 2, y - gap - size),
            (x - width / 2, y + gap),
        )
        boxes = [(min(max(a, 1), _WIDTH - 1 - width), b) for a, b in corners]
        a, b = min(boxes, key=lambda at: sum(_overlap((*at, at[0] + width, at[1] + size), other) for other in taken))
        taken.append((a, b, a + width, b + size))
        yield Label(name, a + width / 2, b + size * 0.85, size, fallback=" ")


def _overlap(first: _Box, second: _Box) -> float:
    width, height = (min(first[axis + 2], second[axis + 2]) - max(first[axis], second[axis]) for axis in (0, 1))
    return max(width, 0) * max(height, 0)


def _scale_bar(scale: float, height: float) -> Iterator[Shape]:
    metres = max(each for power in range(7) for each in (10**power, 2 * 10**power, 5 * 10**power) if each * scale <= 35)
    y, end = height - 5, 6 + metres * scale
    yield Lines((polyline((6, y - 1.2), (6, y), (end, y), (end, y - 1.2)),), 0.35)
    yield Label(in_metres(metres), end + 2, y, 3, "start")
