"""Solving a fill-in, and finding the letters that must be given for it to have one solution."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count, islice

from cluesmith.model.rings import Place
from cluesmith.support.budget import Budget, OutOfSteps

Run = tuple[Place, ...]
Letters = dict[Place, str]
_SOLVING_STEPS, _CHOOSING_STEPS = 20_000, 30_000


def first_fillings(runs: Sequence[Run], words: Sequence[str], given: Mapping[Place, str]) -> list[Letters]:
    """Up to two ways to write each word in once. It may raise `OutOfSteps`."""
    fitting = {
        run: [
            word
            for word in words
            if len(word) == len(run) and all(given.get(at, each) == each for at, each in zip(run, word, strict=True))
        ]
        for run in runs
    }
    return list(islice(_fillings(fitting, {}, Budget(_SOLVING_STEPS)), 2))


def _fillings(fitting: Mapping[Run, list[str]], letters: Letters, budget: Budget) -> Iterator[Letters]:
    if not fitting:
        yield letters
        return
    run = min(fitting, key=lambda run: len(fitting[run]))
    for word in fitting[run]:
        budget.spend(1)
        written, rest = dict(zip(run, word, strict=True)), {}
        for other, words in fitting.items():
            if other != run:
                rest[other] = [each for each in words if each != word]
                for place in written.keys() & other:
                    rest[other] = [each for each in rest[other] if each[other.index(place)] == written[place]]
        yield from _fillings(rest, letters | written, budget)


def letters_to_give(runs: Sequence[Run], words: Sequence[str], solution: Letters) -> list[Place]:
    """The fewest that leave one solution. Where that search is too long, some of which none can be spared.

    Each rival solution differs from ours in some squares, and one of those must be given.
    """
    differences: list[frozenset[Place]] = []
    given: list[Place] = []
    budget = Budget(_CHOOSING_STEPS)
    with suppress(OutOfSteps):
        while difference := _difference(runs, words, solution, given):
            differences.append(difference)
            budget.spend(len(runs) * 3)
            sizes = (_one_from_each(differences, size, budget) for size in count(len(given)))
            given = next(each for each in sizes if each is not None)
        return given
    while difference := _difference(runs, words, solution, given):
        given.append(min(difference))
    for place in list(given):
        fewer = [each for each in given if each != place]
        given = given if _difference(runs, words, solution, fewer) else fewer
    return given


def _difference(runs: Sequence[Run], words: Sequence[str], solution: Letters, given: list[Place]) -> frozenset[Place]:
    """Where some rival differs; or every open square, if it takes too long to tell."""
    try:
        rivals = [each for each in first_fillings(runs, words, {at: solution[at] for at in given}) if each != solution]
    except OutOfSteps:
        return frozenset(solution.keys() - given)
    return frozenset(place for rival in rivals[:1] for place in solution if rival[place] != solution[place])


def _one_from_each(sets: Sequence[frozenset[Place]], most: int, budget: Budget) -> list[Place] | None:
    if not sets or not most:
        return None if sets else []
    # Squares that lie in the same sets are as good as each other.
    smallest = min(sets, key=len)
    alike = {tuple(place in each for each in sets): place for place in sorted(smallest, reverse=True)}
    for _holders, place in sorted(alike.items(), key=lambda pair: -sum(pair[0])):
        budget.spend(1)
        if (rest := _one_from_each([each for each in sets if place not in each], most - 1, budget)) is not None:
            return [place, *rest]
    return None
