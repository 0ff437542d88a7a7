"""Routes that are short and even, and still spread the teams out.

They start as one short loop, entered at different sites. Every later change must keep each route within the longest
of those, and put no more teams on a site than must be there.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from cluesmith.hunt.routes.loops import shortest_loop
from cluesmith.hunt.routes.spread import Route
from cluesmith.model.positions import Position
from cluesmith.support.chance import Chance

_STEPS = 12_000
_LONGEST_STRETCH = 9


class WalkLengths:
    """The distances that a walk is made of. Sites are numbered, and the finish is not among them."""

    def __init__(self, sites: Sequence[Position], start: Position | None, finish: Position | None) -> None:
        self.metres = [[site.metres_to(other) for other in sites] for site in sites]
        self.from_start = [start.metres_to(site) if start else 0 for site in sites]
        self.to_finish = [site.metres_to(finish) if finish else 0 for site in sites]

    def length(self, route: Route) -> int:
        if not route:
            return 0
        legs = sum(self.metres[site][onward] for site, onward in pairwise(route))
        return self.from_start[route[0]] + legs + self.to_finish[route[-1]]

    def ways_round(self, loop: Route) -> list[Route]:
        """From each of its sites, shortest first. At every step, each site has one of these routes."""
        return sorted((loop[at:] + loop[:at] for at in range(len(loop))), key=self.length)


def fair_routes(ground: WalkLengths, teams: int, seed: int) -> list[Route]:
    if len(ground.metres) < 2:
        return [list(range(len(ground.metres))) for _team in range(teams)]
    chance = Chance("fair routes", seed)
    found = _round_the_loop(ground, teams)
    _even_out(found, ground, chance)
    return chance.shuffled(found)


def _round_the_loop(ground: WalkLengths, teams: int) -> list[Route]:
    loop, found = shortest_loop(ground.metres), list[Route]()

    def longest(routes: list[Route]) -> int:
        return ground.length(routes[-1])

    def lap(order: Route) -> list[Route]:
        return ground.ways_round(order)[: teams - len(found)]

    first = min(lap(loop), lap(loop[::-1]), key=longest)
    found += first
    # With more teams than sites, further laps go the other way or by a loop that is nearly the same, if that is fair.
    while len(found) < teams:
        laps = (lap(order) for order in _loops_like(loop))
        fair = (each for each in laps if longest(each) <= longest(first) and each[0] not in found)
        found += next(fair, first[: teams - len(found)])
    return [list(route) for route in found]


def _loops_like(loop: Route) -> Iterator[Route]:
    yield from (loop, loop[::-1])
    for at in range(min(len(loop) - 1, 12)):
        swapped = [*loop[:at], loop[at + 1], loop[at], *loop[at + 2 :]]
        yield from (swapped, swapped[::-1])


def _even_out(found: list[Route], ground: WalkLengths, chance: Chance) -> None:
    """Change one route at a time, and keep what makes them shorter, more even or less alike."""
    lengths = [ground.length(route) for route in found]
    limit, room = max(lengths), ceil(len(found) / len(found[0]))
    crowds = Counter(place for route in found for place in enumerate(route))
    copies = Counter(map(tuple, found))

    def cost() -> float:
        return 3 * max(lengths) - 0.5 * min(lengths) + sum(lengths) / len(lengths)

    least = cost()
    for _step in range(_STEPS):
        team = lengths.index(max(lengths)) if chance.fraction() < 0.3 else chance.below(len(found))
        old, old_length = found[team], lengths[team]
        new = _changed(old, chance)
        if any(
            site != was and crowds[step, site] >= room for step, (site, was) in enumerate(zip(new, old, strict=True))
        ):
            continue
        if (length := ground.length(new)) > limit:
            continue
        lengths[team] = length
        # Two teams on one route can simply follow each other.
        twins = copies[tuple(new)] - (copies[tuple(old)] - 1)
        if (now := cost()) + 0.02 * limit * twins <= least:
            found[team], least = new, now
            copies.subtract([tuple(old)])
            copies.update([tuple(new)])
            crowds.subtract(enumerate(old))
            crowds.update(enumerate(new))
        else:
            lengths[team] = old_length


def _changed(route: Route, chance: Chance) -> Route:
    """With a stretch reversed or turned round by one. Half of the time it lies at an end, where routes differ most."""
    length = 2 + chance.below(min(len(route), _LONGEST_STRETCH) - 1)
    spare = len(route) - length
    start = chance.choice((0, spare)) if chance.fraction() < 0.5 else chance.below(spare + 1)
    stretch = route[start : start + length]
    stretch = chance.choice((stretch[::-1], stretch[1:] + stretch[:1], stretch[-1:] + stretch[:-1]))
    return route[:start] + stretch + route[start + length :]
