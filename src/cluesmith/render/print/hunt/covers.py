"""players.pdf: a cover for each team, which teaches the kinds of puzzle on its cards."""

from collections.abc import Collection, Iterable
from itertools import count
from typing import Any

from cluesmith.locale import _
from cluesmith.model.event import Team
from cluesmith.model.guide import Devices, Method
from cluesmith.model.hunt import Finale, Hunt
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.assistance import sample
from cluesmith.render.print.batches import batches, in_batches
from cluesmith.render.print.document import Document
from cluesmith.render.print.lessons import Puzzles, lesson, lesson_groups
from cluesmith.render.print.puzzle.sheets import own_colour

_BATCH_LESSONS = 100
# The kinds that it teaches, each with its devices.
_Lesson = tuple[tuple[str, Devices], ...]


def covers_pdf(hunt: Hunt, share: float, only: Collection[str] = ()) -> bytes:
    """For every team, or `only` for some."""
    document = Document(hunt.look, hunt.design, _("{title}: team covers", title=hunt.title))
    assist = hunt.look.assist
    give_colours(hunt, document)
    kinds = {name: list(puzzles.values()) for name, puzzles in by_kind(hunt).items() if assist != "none"}
    # Each code needs a sample of its own.
    groups = (
        [(name,) for group in lesson_groups(kinds) for name in group] if assist == "sample" else lesson_groups(kinds)
    )
    # Teams whose cards use the same devices get the same lesson.
    numbers: dict[_Lesson, int] = {}
    teams = []
    for team in (team for team in hunt.teams if not only or team.name in only):
        needed = [tuple((name, devices_for(hunt, team, name)) for name in group) for group in groups]
        teams.append({"name": team.name, "lessons": [numbers.setdefault(each, len(numbers)) for each in needed]})
    answers = [*(puzzle.answer for puzzle in hunt.puzzles.values()), *([hunt.finale.answer] if hunt.finale else [])]
    lessons = {key: _lesson(hunt, kinds, dict(key), answers, document) for key in numbers}
    content: dict[str, Any] = {
        "heading": hunt.title,
        "flavor": hunt.look.flavor,
        "revision": hunt.revision,
        "rules": [line.strip() for line in hunt.layout.rules.splitlines() if line.strip()],
        "finale": finale_boxes(hunt.finale, hunt.finale.given) if hunt.finale else None,
        "closing": None in hunt.puzzles,
        "lessons": list(lessons.values()),
    }
    return in_batches(
        list(batches(teams, lambda _team: (1 + len(groups)) / _BATCH_LESSONS)),
        lambda part: document.typeset("hunt/covers", content | {"teams": part})[0],
        document.title,
        share,
    )


def finale_boxes(finale: Finale, shown: Collection[int]) -> list[list[dict[str, Any]]]:
    """Word by word: each box with its number and any letter that is `shown`. A mark has no number, and no box."""
    numbers = count(1)
    words = [[(next(numbers) if each.isalnum() else None, each) for each in word] for word in finale.answer.split()]
    return [[{"number": n, "letter": each if n is None or n in shown else ""} for n, each in word] for word in words]


def devices_for(hunt: Hunt, team: Team, kind: str) -> Devices:
    """A sample must show all that the team's cards use, since those cards then have no notes."""
    guides = [card.puzzle.guide for card in hunt.routes[team] if card.puzzle.kind.name == kind]
    used = (guide.taught_devices() if hunt.look.assist == "full" else guide.devices() for guide in guides)
    return frozenset().union(*used)


def _lesson(
    hunt: Hunt, kinds: Puzzles, devices: dict[str, Devices], answers: list[str], document: Document
) -> dict[str, Any]:
    if hunt.look.assist != "sample":
        return lesson(kinds, devices, answers, document) | {"sample": []}
    first = kinds[next(iter(devices))][0]
    title = _("{cards}: how to solve them", cards=_("Cards with {look}", look=_(first.kind.looks_like)))
    shown = sample(first.restyled({"sample": hunt.look.sample}), devices[first.kind.name], answers)
    return {"title": title, **document.method(Method()), "sample": document.blocks(shown)}


def give_colours(hunt: Hunt, document: Document) -> None:
    """In the sites' order, so that a code has the same one in every file."""
    for puzzle in hunt.puzzles.values():
        own_colour(puzzle, document)


def by_kind(hunt: Hunt) -> dict[str, dict[str | None, Puzzle]]:
    """For each kind: its sites in their author's order, each with one of the puzzles that lead there."""
    groups: dict[str, dict[str | None, Puzzle]] = {}
    for site, puzzle in hunt.puzzles.items():
        groups.setdefault(puzzle.kind.name, {})[site] = puzzle
    return groups


def devices_in(puzzles: Iterable[Puzzle]) -> Devices:
    return frozenset(device for puzzle in puzzles for device in puzzle.guide.devices())
