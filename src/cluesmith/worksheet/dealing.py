"""Dealing questions into versions, so that copying from a neighbour does not pay and no version is harder."""

from collections import Counter

from cluesmith.model.worksheet import Question, Version
from cluesmith.support.chance import Chance
from cluesmith.support.phrases import column_letters
from cluesmith.worksheet.options import Plan

_SHUFFLES = 30


def deal(choices: list[list[Question]], plan: Plan, orders: list[list[int]] | None = None) -> tuple[Version, ...]:
    """`choices` has the variants of each row, and `orders` any that are settled of each version's rows.

    The versions take turns at each row's easiest variant. That evens out their effort, and yet no row's puzzles depend
    on another row, so correcting one word changes nothing else.
    """
    chance = Chance("worksheet", plan.seed)
    orders = orders or _orders(_picks([_work(each[0]) for each in choices], plan, chance), chance)
    dealt: dict[tuple[int, int], Question] = {}
    for row, variants in enumerate(choices):
        takers = [number for number, order in enumerate(orders) if row in order]
        ranked = sorted((variants[turn % len(variants)] for turn in range(len(takers))), key=_work)
        # Every other row goes the opposite way, so the version that had the hardest now gets the easiest.
        for turn, number in enumerate(takers, row // 2):
            dealt[number, row] = ranked[~(turn % len(ranked)) if row % 2 else turn % len(ranked)]
    return tuple(
        Version(column_letters(number), tuple(dealt[number, row] for row in order))
        for number, order in enumerate(orders)
    )


def _work(question: Question) -> int:
    return sum(question.puzzle.kind.weights.get(name, 1) * count for name, count in question.puzzle.effort.items())


def _picks(works: list[int], plan: Plan, chance: Chance) -> list[list[int]]:
    """For each version, its rows: from each group of like effort, one of the least used.

    Any two versions may end up side by side, so each shares as few rows as it can with every other.
    """
    count = plan.pick or len(works)
    if count == len(works):
        return [list(range(count))] * plan.versions
    by_work = sorted(chance.shuffled(range(len(works))), key=works.__getitem__)
    groups = [by_work[number * len(works) // count : (number + 1) * len(works) // count] for number in range(count)]
    picks: list[set[int]] = []
    used: Counter[int] = Counter()

    def likeness(pick: set[int]) -> list[int]:
        return sorted((len(pick & other) for other in picks), reverse=True)

    for _version in range(plan.versions):
        tries = [{min(chance.shuffled(group), key=used.__getitem__) for group in groups} for _ in range(_SHUFFLES)]
        picks.append(min(tries, key=likeness))
        used.update(picks[-1])
    return [sorted(pick) for pick in picks]


def _orders(picks: list[list[int]], chance: Chance) -> list[list[int]]:
    """The first version keeps the teacher's order. In each other, few questions have a number that they had before."""
    orders, taken = picks[:1], Counter(enumerate(picks[0]))

    def likeness(order: list[int]) -> tuple[bool, int, int]:
        beside = sum(row == other for row, other in zip(order, orders[-1], strict=True))
        return order in orders, beside, sum(taken[place] for place in enumerate(order))

    for pick in picks[1:]:
        orders.append(min((chance.shuffled(pick) for _ in range(_SHUFFLES)), key=likeness))
        taken.update(enumerate(orders[-1]))
    return orders
