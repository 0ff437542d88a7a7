"""Routes that spread the teams out, and on which following another team does not pay."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, permutations
from math import ceil, factorial

from cluesmith.support.chance import Chance

Route = list[int]
# Swaps to try. Steps, not seconds, so that every machine finds the same routes.
_STEP_BUDGET = 40_000


def routes(sites: int, teams: int, seed: int) -> list[Route]:
    """An order of the sites before the finish, for each team.

    No step puts more teams on a site than it must, and routes repeat only once all have been used.
    """
    if sites < 2:
        return [list(range(sites)) for _ in range(teams)]
    chance = Chance("routes", seed)
    found = _from_squares(sites, teams, chance) or _from_rotations(sites, teams, chance)
    if sites > 3 and teams < factorial(min(sites, 8)):
        _improve(found, chance)
    return found


def shared_pairs(found: list[Route]) -> int:
    """How often two teams walk from the same site to the same next one."""
    counts = Counter(pair for route in found for pair in pairwise(route))
    return sum(count * (count - 1) // 2 for count in counts.values())


def _rotations(first: Route) -> list[Route]:
    """A Latin square: at every step, each site has one of these routes."""
    return [[(site + shift) % len(first) for site in first] for shift in range(len(first))]


def _from_squares(sites: int, teams: int, chance: Chance) -> list[Route] | None:
    """Williams's squares, in which each site follows each other equally often, under fresh numberings."""
    zigzag = [(step + 1) // 2 if step % 2 else -(step // 2) % sites for step in range(sites)]
    square = _rotations(zigzag)
    # With an odd number of sites, that takes the square and its mirror image.
    if sites % 2:
        square += [route[::-1] for route in square]
    found: list[Route] = []
    for _ in range(20 * teams):
        numbering = chance.shuffled(range(sites))
        left = teams - len(found)
        chosen = _rotations(_two_zigzags(sites)) if sites % 2 and left < len(square) else square
        block = [[numbering[site] for site in route] for route in chosen[:left]]
        if not any(route in found for route in block):
            found += block
        if len(found) == teams:
            return found
    return None


def _two_zigzags(sites: int) -> Route:
    """For an odd number of sites: a route whose strides all differ but one, so its rotations share few pairs.

    >>> _two_zigzags(7)
    [0, 3, 1, 2, 4, 6, 5]
    """

    def inwards(low: int, high: int) -> Route:
        return [high - step // 2 if step % 2 else low + step // 2 for step in range(high - low + 1)]

    return inwards(0, sites // 2) + inwards(sites // 2 + 1, sites - 1)


def _from_rotations(sites: int, teams: int, chance: Chance) -> list[Route]:
    """For so few sites that nearly every route is needed: all of them, a Latin square at a time."""
    firsts = chance.shuffled([0, *rest] for rest in permutations(range(1, sites)))
    every = [route for first in firsts for route in _rotations(first)]
    return [list(every[team % len(every)]) for team in range(teams)]


def _improve(found: list[Route], chance: Chance) -> None:
    """Swap two steps of a route, and of whichever others that crowds; keep what shares no more pairs."""
    sites, teams = len(found[0]), len(found)
    each, extra = divmod(teams * (sites - 1), sites * (sites - 1))
    floor = sites * (sites - 1) * each * (each - 1) // 2 + extra * each
    pairs = Counter(pair for route in found for pair in pairwise(route))
    crowds = [Counter(route[step] for route in found) for step in range(sites)]
    score = least = shared_pairs(found)
    best = [list(route) for route in found]

    def swap(team: int, i: int, j: int) -> int:
        route, change = found[team], 0
        legs = {leg for step in (i, j) for leg in (step - 1, step) if 0 <= leg < sites - 1}
        for leg in legs:
            pairs[route[leg], route[leg + 1]] -= 1
            change -= pairs[route[leg], route[leg + 1]]
        for step, other in ((i, j), (j, i)):
            crowds[step][route[step]] -= 1
            crowds[step][route[other]] += 1
        route[i], route[j] = route[j], route[i]
        for leg in legs:
            change += pairs[route[leg], route[leg + 1]]
            pairs[route[leg], route[leg + 1]] += 1
        return change

    def crowded(chain: list[int], i: int, j: int) -> Iterator[int]:
        for step in (i, j):
            for site in {found[team][step] for team in chain[-2:] + chain[:1]}:
                if crowds[step][site] > ceil(teams / sites):
                    yield from (team for team, route in enumerate(found) if route[step] == site and team not in chain)

    steps = _STEP_BUDGET
    while steps > 0 and least > floor:
        i, j, chain = chance.below(sites), chance.below(sites), [chance.below(teams)]
        if i == j:
            continue
        change = swap(chain[0], i, j)
        while (team := min(crowded(chain, i, j), default=None)) is not None:
            chain.append(team)
            change += swap(team, i, j)
        steps -= len(chain) * (1 + teams // 50)
        # A step backwards now and then gets out of dead ends.
        tolerable = change <= (1 if chance.fraction() < 0.02 else 0)
        fits = tolerable and max(*crowds[i].values(), *crowds[j].values()) <= ceil(teams / sites)
        if fits and all(found.count(found[team]) == 1 for team in chain):
            score += change
            if score < least:
                least, best = score, [list(route) for route in found]
        else:
            for team in chain:
                swap(team, i, j)
    found[:] = best
