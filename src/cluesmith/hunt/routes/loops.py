"""The shortest loop through some sites, by 2-opt moves and kicks."""

from collections.abc import Iterable, Sequence

from cluesmith.support.chance import Chance

# In metres, from each site to each.
Distances = Sequence[Sequence[int]]

# Steps, not seconds, so that every machine finds the same loop.
_KICKS_A_SITE, _NEIGHBOURS = 40, 10


def loop_length(loop: Sequence[int], metres: Distances) -> int:
    return sum(metres[loop[at - 1]][site] for at, site in enumerate(loop))


def shortest_loop(metres: Distances) -> list[int]:
    """
    >>> square = [[0, 14, 10, 10], [14, 0, 10, 10], [10, 10, 0, 14], [10, 10, 14, 0]]
    >>> loop_length(shortest_loop(square), square)
    40
    """
    sites, chance = range(len(metres)), Chance("loop")
    if len(sites) < 4:
        return list(sites)
    near = [
        sorted((other for other in sites if other != site), key=metres[site].__getitem__)[:_NEIGHBOURS]
        for site in sites
    ]
    best = _untangled(list(sites), sites, metres, near)
    least = loop_length(best, metres)
    for _kick in range(min(_KICKS_A_SITE, len(sites)) * len(sites)):
        # Two short stretches change places, which no single 2-opt move can undo.
        first = chance.below(len(sites))
        loop = best[first:] + best[:first]
        a, b, c = sorted(chance.shuffled(range(1, min(len(sites), 30)))[:3])
        ends = [loop[at] for cut in (a, b, c) for at in (cut - 1, cut)]
        loop = _untangled(loop[:a] + loop[b:c] + loop[a:b] + loop[c:], ends, metres, near)
        if (length := loop_length(loop, metres)) <= least:
            best, least = loop, length
    return best[best.index(0) :] + best[: best.index(0)]


def _untangled(loop: list[int], changed: Iterable[int], metres: Distances, near: list[list[int]]) -> list[int]:
    """Reverse stretches for as long as that shortens it. Only sites whose legs have `changed` are looked at."""
    waiting, places = list(changed), {site: at for at, site in enumerate(loop)}
    while waiting:
        site = waiting.pop()
        for way, other in ((way, other) for way in (1, -1) for other in near[site]):
            here, there = places[site], places[other]
            beside, beyond = loop[(here + way) % len(loop)], loop[(there + way) % len(loop)]
            if metres[site][other] + metres[beside][beyond] < metres[site][beside] + metres[other][beyond]:
                start, end = sorted(at + (way > 0) for at in (here, there))
                loop[start:end] = loop[start:end][::-1]
                places.update(zip(loop[start:end], range(start, end), strict=True))
                waiting += (site, other, beside, beyond)
                break
    return loop
