"""players.pdf: a cover for each team, which teaches the kinds of puzzle on its cards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cluesmith.core.guide import Devices, Method
from cluesmith.locale import _
from cluesmith.outputs.assistance import sample
from cluesmith.outputs.print.binding import batches, bound
from cluesmith.outputs.print.document import Document
from cluesmith.puzzle.puzzle import Puzzle

if TYPE_CHECKING:
    from cluesmith.hunt.model import Hunt, Team

_BATCH_LOOKUPS = 26


def covers_pdf(hunt: "Hunt", share: float) -> bytes:
    document = Document(hunt._look, hunt._design, _("{title}: team covers", title=hunt._title))
    kinds = {name: list(puzzles.values()) for name, puzzles in by_kind(hunt).items() if hunt._look.assist != "none"}
    # Teams whose cards use the same devices get the same lesson.
    numbers: dict[tuple[str, Devices], int] = {}
    teams = [
        {
            "name": team.name,
            "lessons": [numbers.setdefault((name, _devices(hunt, team, name)), len(numbers)) for name in kinds],
        }
        for team in hunt.teams
    ]
    answers = [puzzle.answer for puzzle in hunt._puzzles().values()]
    lessons = {key: _lesson(hunt, kinds[key[0]], key[1], answers, document) for key in numbers}
    # A look-up sheet depends on no team's own tiles.
    lookups = {name: lesson["method"]["lookup"] for (name, _used), lesson in lessons.items()}
    content = {
        "heading": hunt._title,
        "flavor": hunt._look.flavor,
        "rules": [line.strip() for line in hunt._layout.rules.splitlines() if line.strip()],
        "count": len(hunt.sites),
        "closing": None in hunt._puzzles(),
        "lessons": list(lessons.values()),
        "lookups": [lookup for lookup in lookups.values() if lookup],
    }
    groups = list(batches(teams, lambda _team: max(1, len(kinds)) / _BATCH_LOOKUPS))
    return bound(
        groups, lambda group: document.typeset("players", content | {"teams": group})[0], document.title, share
    )


def _devices(hunt: "Hunt", team: "Team", kind: str) -> Devices:
    """A sample must show all that the team's cards use, since those cards then have no notes."""
    guides = [card.puzzle._guide for card in team.cards if card.puzzle.kind == kind]
    used = (guide.taught_devices() if hunt._look.assist == "full" else guide.devices() for guide in guides)
    return frozenset().union(*used)


def _lesson(
    hunt: "Hunt", puzzles: list[Puzzle], devices: Devices, answers: list[str], document: Document
) -> dict[str, Any]:
    first = puzzles[0]
    title = _("{cards}: how to solve them", cards=_(first._kind.cards_called))
    if hunt._look.assist == "sample":
        shown = sample(first._restyled({"sample": hunt._look.sample}), devices, answers)
        return {"title": title, "method": document.method(Method()), "sample": document.blocks(shown)}
    method = first._guide.method(devices, [puzzle._guide for puzzle in puzzles], answers)
    return {"title": title, "method": document.method(method), "sample": []}


def by_kind(hunt: "Hunt") -> dict[str, dict[str | None, Puzzle]]:
    """For each kind: its sites in their author's order, each with one of the puzzles that lead there."""
    groups: dict[str, dict[str | None, Puzzle]] = {}
    for site, puzzle in hunt._puzzles().items():
        groups.setdefault(puzzle.kind, {})[site] = puzzle
    return groups


def devices_in(puzzles: Iterable[Puzzle]) -> Devices:
    return frozenset(device for puzzle in puzzles for device in puzzle._guide.devices())
