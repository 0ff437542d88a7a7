"""Keeping what is printed of an earlier worksheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from cluesmith.model.making import with_clue_of
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.worksheet import Question, Version, Worksheet
from cluesmith.worksheet.options import Plan

# A row is known by its message and kind, and by how many such rows come before it.
_Name = tuple[str, str, int]


def _names(questions: Sequence[Question]) -> list[_Name]:
    seen: Counter[tuple[str, str]] = Counter()
    names = []
    for _prompt, puzzle in questions:
        seen[key := (puzzle.answer.casefold(), puzzle.kind.name)] += 1
        names.append((*key, seen[key]))
    return names


def rows_in(worksheet: Worksheet) -> list[Question]:
    """One question for each of its author's rows, as far as any version has that row."""
    rows: dict[_Name, Question] = {}
    for version in worksheet.versions:
        for name, question in zip(_names(version.questions), version.questions, strict=True):
            rows.setdefault(name, question)
    return list(rows.values())


def printed_orders(earlier: Worksheet, rows: Sequence[Question], plan: Plan) -> list[list[int]] | None:
    """Each version's rows in their printed order, if words were only corrected. None if they must be dealt again."""
    numbers = {name: number for number, name in enumerate(_names(rows))}
    old = _names(rows_in(earlier))
    new = {f"{name[0]} {number}": number for name, number in numbers.items() if name not in old}
    for name in [name for name in old if name not in numbers]:
        if not (alike := get_close_matches(name[0], new, 1, 0)):
            return None
        numbers[name] = new.pop(alike[0])
    orders = [[numbers[name] for name in _names(version.questions)] for version in earlier.versions]
    count = plan.pick or len(rows)
    if len(orders) != plan.versions or len(orders[0]) != count or (new and plan.versions * count >= len(rows)):
        return None
    # The first version has its author's order.
    return orders if plan.pick or orders[0] == sorted(orders[0]) else None


def with_printed_puzzles(versions: Sequence[Version], earlier: Worksheet) -> tuple[Version, ...]:
    """Each version keeps the very puzzle that it had for a row, unless that row now asks for another."""

    def kept(version: Version, printed: Version) -> Version:
        old = dict(zip(_names(printed.questions), printed.questions, strict=True))
        questions = (
            question._replace(puzzle=_as_printed(question.puzzle, old[name].puzzle)) if name in old else question
            for name, question in zip(_names(version.questions), version.questions, strict=True)
        )
        return version._replace(questions=tuple(questions))

    return (*map(kept, versions, earlier.versions), *versions[len(earlier.versions) :])


def _as_printed(puzzle: Puzzle, printed: Puzzle) -> Puzzle:
    # The seed only picked among equal puzzles.
    options = puzzle.options.model_copy(update={"seed": printed.options.seed})
    return with_clue_of(printed, replace(puzzle, options=options).recipe) or puzzle
