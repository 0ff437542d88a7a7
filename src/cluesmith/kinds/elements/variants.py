"""Different tiles for one answer, best first."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, product

from cluesmith.kinds.elements.board import Key, Text
from cluesmith.kinds.elements.clue import ElementClue, Part, Tile
from cluesmith.kinds.elements.encode import clue_of, part_of, plan
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.parts import STEP_BUDGET, Stretch
from cluesmith.kinds.elements.search import Search, cost
from cluesmith.kinds.elements.tiling import Tilings
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.chance import Chance


def variants(answer: str, options: ElementOptions, count: int) -> list[ElementClue]:
    chance = Chance(options.seed)
    text, stretches = plan(answer, options, chance)
    share = STEP_BUDGET // len(stretches)
    choices = [_versions(text, stretch, count, chance, Budget(share)) for stretch in stretches]
    # Every part differs for as long as each has versions left; after that, any mixture will do.
    in_step = ([versions[n % len(versions)] for versions in choices] for n in range(max(map(len, choices))))
    found: dict[tuple[Tile, ...], list[Part]] = {}
    for parts in chain(in_step, map(list, product(*choices))):
        found.setdefault(tuple(tile for part in parts for tile in part.tiles), parts)
        if len(found) == count:
            break
    variant = all(stretch.minimal for stretch in stretches)
    return [
        clue_of(parts, answer, options, variant and not all(part.minimal for part in parts))
        for parts in sorted(found.values(), key=rank)
    ]


def rank(parts: list[Part]) -> tuple[int, ...]:
    numbers = [number for part in parts for number in part.numbers]
    return (
        sum(part.rule_count for part in parts),
        sum(len(part.substitute) for part in parts),
        sum(number < 0 for number in numbers),
        len(numbers),
    )


def _versions(text: Text, stretch: Stretch, count: int, chance: Chance, budget: Budget) -> list[Part]:
    letters = text.letters[stretch.start : stretch.end]
    found: dict[tuple[Tile, ...], Part] = {}
    with suppress(OutOfSteps):
        for keys in keys_by_cost(Search(text, stretch.start, stretch.end, budget), stretch.key, count):
            # One spelling from each key in turn: different keys make the least alike puzzles.
            waiting: Iterator[tuple[Key, Iterator[tuple[Tile, ...]]]]
            waiting = ((key, Tilings(letters, text.stock, key, chance).each(budget)) for key in keys)
            while unfinished := [pair for pair in waiting if _take(pair, stretch, found, count, budget)]:
                waiting = iter(unfinished)
    if not found:
        tiles = Tilings(letters, text.stock, stretch.key, chance).best()
        return [part_of(tiles, stretch.key, stretch.minimal)]
    return sorted(found.values(), key=lambda part: rank([part]))


def _take(
    source: tuple[Key, Iterator[tuple[Tile, ...]]],
    best: Stretch,
    found: dict[tuple[Tile, ...], Part],
    count: int,
    budget: Budget,
) -> bool:
    """Add the key's next spelling to those found. False when it has no more."""
    key, spellings = source
    budget.spend(20 + best.end - best.start)
    if (tiles := next(spellings, None)) is None:
        return False
    found.setdefault(tiles, part_of(tiles, key, best.minimal and cost(key) == cost(best.key)))
    if len(found) == count:
        raise OutOfSteps
    return True


def keys_by_cost(search: Search, best: Key, count: int) -> Iterator[list[Key]]:
    """The sound keys of each cost in turn: those that the search finds, and cheaper ones with a rule added."""
    stock, spare = search.text.stock, search.board.spare
    targets = [letter for letter, at in search.text.at.items() if at & search.window]
    enough = 2000 + count
    levels: dict[tuple[int, int], list[Key]] = {}

    def extended(level: tuple[int, int], endings: list[str]) -> Iterator[Key]:
        for key in levels.get(level, []):
            search.budget.spend(len(spare))
            yield from ((*key, (x, ending)) for x in spare if x not in dict(key) for ending in endings)

    for rules in range(len(best), len(spare) + 1):
        for subs in range(rules + 1):
            found = islice(search.keys(rules, subs, rules - subs), 4 * count + 20)
            keys = chain(
                (key for key in found if cost(key) == (rules, subs)),
                extended((rules - 1, subs), [""] if stock.cross_out else []),
                extended((rules - 1, subs - 1), targets if stock.substitute else []),
            )
            levels[rules, subs] = list(dict.fromkeys(tuple(sorted(key)) for key in islice(keys, enough)))
            yield levels[rules, subs]
