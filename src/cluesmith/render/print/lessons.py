"""The lessons of a cover or a worksheet: one for each kind, except that its codes share one."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from cluesmith.locale import _
from cluesmith.model.blocks import Heading
from cluesmith.model.guide import Devices, Method, strips_for
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.print.document import Document

# By the name of their kind.
Puzzles = Mapping[str, Sequence[Puzzle]]


def lesson_groups(puzzles: Puzzles) -> list[tuple[str, ...]]:
    """The kinds that each lesson teaches."""
    taught = {name: each[0].guide for name, each in puzzles.items() if each[0].kind.hides_message}
    codes = tuple(name for name, guide in taught.items() if guide.symbols())
    return list(dict.fromkeys(codes if name in codes else (name,) for name in taught))


def lessons_for(puzzles: Iterable[Puzzle], answers: Collection[str], document: Document) -> list[dict[str, Any]]:
    """All that these puzzles need."""
    kinds: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles:
        kinds.setdefault(puzzle.kind.name, []).append(puzzle)
    used = {name: frozenset().union(*(puzzle.guide.devices() for puzzle in own)) for name, own in kinds.items()}
    return [lesson(kinds, {name: used[name] for name in group}, answers, document) for group in lesson_groups(kinds)]


def lesson(
    puzzles: Puzzles, devices: Mapping[str, Devices], answers: Collection[str], document: Document
) -> dict[str, Any]:
    """For a template. `devices` has those of each kind in the lesson."""
    firsts = [puzzles[name][0] for name in devices]
    in_short = dict.fromkeys(line for each in firsts for line in each.guide.in_short(devices[each.kind.name]))
    title = firsts[0].kind_in_words if len(firsts) == 1 else _("Codes")
    return {"title": title, **document.method(method_for(puzzles, devices, answers), list(in_short))}


def method_for(puzzles: Puzzles, devices: Mapping[str, Devices], answers: Collection[str]) -> Method:
    methods = [
        puzzles[name][0].guide.method(used, [puzzle.guide for puzzle in puzzles[name]], answers)
        for name, used in devices.items()
    ]
    return methods[0] if len(methods) == 1 else _taught_together(methods)


def _taught_together(methods: Sequence[Method]) -> Method:
    """Each code's own steps, and then once those that the codes share."""
    steps = [step for method in methods for step in method.steps]
    counts = Counter(step.text for step in steps)
    once = sorted({step.text: step for step in steps}.values(), key=lambda step: counts[step.text] > 1)
    strips = strips_for([method.symbols for method in methods if method.symbols])
    return Method(tuple(once), methods[0].example, [Heading(_("Codes")), *strips])
