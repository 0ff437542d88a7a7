"""Fitting new sites and teams in among routes that are already printed. Sites are numbered, without the finish."""

from collections import Counter
from itertools import accumulate, pairwise
from math import ceil

from cluesmith.hunt.routes.fair import WalkLengths
from cluesmith.hunt.routes.loops import shortest_loop
from cluesmith.hunt.routes.spread import Route
from cluesmith.support.chance import Chance

_ROUNDS, _SWAPS_A_SITE = 4, 60
# A way that is longer by no more than this share counts as just as short.
_SLACK = 0.08


def insert_site(routes: list[Route], site: int, ground: WalkLengths | None) -> None:
    """Each team takes it where that crowds least, among the places that cost it little walking."""
    crowds: Counter[tuple[int, int]] = Counter()
    bare = [list(route) for route in routes]
    choices = [_short_insertions(route, site, ground) for route in bare]
    crowds.update(place for route in routes for place in enumerate(route))
    for _round in range(_ROUNDS):
        for team, route in enumerate(bare):
            crowds.subtract(enumerate(routes[team]))
            # The sites before it keep their steps, and those after it come one step later.
            kept = [0, *accumulate(crowds[place] for place in enumerate(route))]
            later = [0, *accumulate(crowds[place] for place in enumerate(route, 1))]
            _cost, at = min((kept[at] + crowds[at, site] + later[-1] - later[at], -at) for at in choices[team])
            routes[team] = [*route[:-at], site, *route[-at:]]
            crowds.update(enumerate(routes[team]))


def _short_insertions(route: Route, site: int, ground: WalkLengths | None) -> list[int]:
    places = range(len(route) + 1)
    if ground is None:
        return list(places)
    lengths = [ground.length([*route[:at], site, *route[at:]]) for at in places]
    return [at for at in places if lengths[at] <= min(lengths) * (1 + _SLACK)]


def add_routes(routes: list[Route], count: int, sites: int, ground: WalkLengths | None, chance: Chance) -> None:
    """For so many more teams."""
    crowds = Counter(place for route in routes for place in enumerate(route))
    legs = Counter(leg for route in routes for leg in pairwise(route))
    fair = _fair_choices(routes, ground) if ground and sites and count else []

    def cost(route: Route) -> tuple[int, int, bool, int]:
        met = [crowds[place] for place in enumerate(route)]
        return max(met, default=0), sum(met), route in routes, sum(legs[leg] for leg in pairwise(route))

    for _team in range(count):
        if fair:
            route = min(fair, key=cost)
        else:
            route = _least_crowded(sites, crowds, ceil((len(routes) + 1) / max(sites, 1)), chance)
            for _swap in range(min(_SWAPS_A_SITE * sites, 600)):
                i, j, other = chance.below(sites), chance.below(sites), list(route)
                other[i], other[j] = other[j], other[i]
                route = min(other, route, key=cost)
        routes.append(list(route))
        crowds.update(enumerate(route))
        legs.update(pairwise(route))


def _fair_choices(routes: list[Route], ground: WalkLengths) -> list[Route]:
    """Ways round the shortest loop that are no longer than the other teams' walks. Shortest first."""
    loop = shortest_loop(ground.metres)
    both_ways = ground.ways_round(loop), ground.ways_round(loop[::-1])
    # No longer, either, than would be needed to give every team a start of its own.
    needed = min(ground.length(ways[min(len(routes), len(ways) - 1)]) for ways in both_ways)
    limit = max(needed, *map(ground.length, routes), 0)
    return sorted((route for ways in both_ways for route in ways if ground.length(route) <= limit), key=ground.length)


def _least_crowded(sites: int, crowds: Counter[tuple[int, int]], room: int, chance: Chance) -> Route:
    """A site for each step, the fullest as empty as can be: a matching, with more room until there is one."""
    liked = [sorted(chance.shuffled(range(sites)), key=lambda site: crowds[step, site]) for step in range(sites)]
    step_of: dict[int, int] = {}

    def seat(step: int, tried: set[int]) -> bool:
        allowed = [site for site in liked[step] if crowds[step, site] < room]
        for site in sorted(allowed, key=step_of.__contains__):
            if site not in tried:
                tried.add(site)
                if site not in step_of or seat(step_of[site], tried):
                    step_of[site] = step
                    return True
        return False

    for step in range(sites):
        while not seat(step, set()):
            room += 1
    return sorted(step_of, key=step_of.__getitem__)
