"""The lessons of a cover or a worksheet: one for each kind, except that its codes share one."""

from collections.abc import Collection, Mapping, Sequence

from cluesmith.model.guide import Devices, Method
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.print.code_sheet import taught_together

# By the name of their kind.
Puzzles = Mapping[str, Sequence[Puzzle]]


def lesson_groups(puzzles: Puzzles) -> list[tuple[str, ...]]:
    """The kinds that each lesson teaches."""
    taught = {name: each[0].guide for name, each in puzzles.items() if each[0].kind.hides_message}
    codes = tuple(name for name, guide in taught.items() if guide.symbols())
    return list(dict.fromkeys(codes if name in codes else (name,) for name in taught))


def method_for(puzzles: Puzzles, devices: Mapping[str, Devices], answers: Collection[str]) -> Method:
    """`devices` has those of each kind in the lesson."""
    methods = [
        puzzles[name][0].guide.method(used, [puzzle.guide for puzzle in puzzles[name]], answers)
        for name, used in devices.items()
    ]
    return methods[0] if len(methods) == 1 else taught_together(methods)
