"""players.pdf: a cover for each team, which teaches the kinds of puzzle on its cards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cluesmith.core.guide import Devices, Method
from cluesmith.locale import _
from cluesmith.outputs.assistance import sample
from cluesmith.outputs.print.binding import batches, bound
from cluesmith.outputs.print.document import Document
from cluesmith.outputs.print.lessons import Puzzles, lesson_groups, method_for
from cluesmith.puzzle.puzzle import Puzzle

if TYPE_CHECKING:
    from cluesmith.hunt.model import Hunt, Team

_BATCH_LOOKUPS = 26
# The kinds that it teaches, each with its devices.
_Lesson = tuple[tuple[str, Devices], ...]


def covers_pdf(hunt: "Hunt", share: float) -> bytes:
    document = Document(hunt._look, hunt._design, _("{title}: team covers", title=hunt._title))
    assist = hunt._look.assist
    kinds = {name: list(puzzles.values()) for name, puzzles in by_kind(hunt).items() if assist != "none"}
    # Each code needs a sample of its own.
    groups = (
        [(name,) for group in lesson_groups(kinds) for name in group] if assist == "sample" else lesson_groups(kinds)
    )
    # Teams whose cards use the same devices get the same lesson.
    numbers: dict[_Lesson, int] = {}
    teams = []
    for team in hunt.teams:
        needed = [tuple((name, _devices(hunt, team, name)) for name in group) for group in groups]
        teams.append({"name": team.name, "lessons": [numbers.setdefault(each, len(numbers)) for each in needed]})
    answers = [puzzle.answer for puzzle in hunt._puzzles().values()]
    lessons = {key: _lesson(hunt, kinds, dict(key), answers, document) for key in numbers}
    # A look-up sheet depends on no team's own tiles.
    lookups = {key[0][0]: lesson["method"]["lookup"] for key, lesson in lessons.items()}
    content = {
        "heading": hunt._title,
        "flavor": hunt._look.flavor,
        "rules": [line.strip() for line in hunt._layout.rules.splitlines() if line.strip()],
        "count": len(hunt.sites),
        "closing": None in hunt._puzzles(),
        "lessons": list(lessons.values()),
        "lookups": [lookup for lookup in lookups.values() if lookup],
    }
    parts = list(batches(teams, lambda _team: max(1, len(kinds)) / _BATCH_LOOKUPS))
    return bound(parts, lambda part: document.typeset("players", content | {"teams": part})[0], document.title, share)


def _devices(hunt: "Hunt", team: "Team", kind: str) -> Devices:
    """A sample must show all that the team's cards use, since those cards then have no notes."""
    guides = [card.puzzle._guide for card in team.cards if card.puzzle.kind == kind]
    used = (guide.taught_devices() if hunt._look.assist == "full" else guide.devices() for guide in guides)
    return frozenset().union(*used)


def _lesson(
    hunt: "Hunt", kinds: Puzzles, devices: dict[str, Devices], answers: list[str], document: Document
) -> dict[str, Any]:
    first = kinds[next(iter(devices))][0]
    cards = _("Cards with {look}", look=_(first._kind.looks_like)) if len(devices) == 1 else _("Cards in code")
    title = _("{cards}: how to solve them", cards=cards)
    if hunt._look.assist == "sample":
        shown = sample(first._restyled({"sample": hunt._look.sample}), devices[first.kind], answers)
        return {"title": title, "method": document.method(Method()), "sample": document.blocks(shown)}
    return {"title": title, "method": document.method(method_for(kinds, devices, answers)), "sample": []}


def by_kind(hunt: "Hunt") -> dict[str, dict[str | None, Puzzle]]:
    """For each kind: its sites in their author's order, each with one of the puzzles that lead there."""
    groups: dict[str, dict[str | None, Puzzle]] = {}
    for site, puzzle in hunt._puzzles().items():
        groups.setdefault(puzzle.kind, {})[site] = puzzle
    return groups


def devices_in(puzzles: Iterable[Puzzle]) -> Devices:
    return frozenset(device for puzzle in puzzles for device in puzzle._guide.devices())
