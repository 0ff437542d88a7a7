"""players.pdf: a cover for each team, which teaches the kinds of puzzle on its cards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cluesmith.core.blocks import Block, Heading, Steps, fills_the_page
from cluesmith.core.guide import Devices
from cluesmith.hunt.printing.binding import batches, bound
from cluesmith.locale import _
from cluesmith.outputs.assistance import sample
from cluesmith.outputs.print.document import Document
from cluesmith.puzzle.puzzle import Puzzle

if TYPE_CHECKING:
    from cluesmith.hunt.model import Hunt

_BATCH_LOOKUPS = 14


def covers_pdf(hunt: "Hunt", share: float) -> bytes:
    document = Document(hunt._look, _("{title}: team covers", title=hunt._title))
    answers = [card.puzzle.answer for card in hunt.teams[0].cards]
    teaching: list[Block] = []
    lookups = []
    for puzzles in by_kind(hunt):
        first = next(iter(puzzles.values()))
        if hunt._look.assist == "full":
            method = first._guide.method(possible_devices(puzzles.values()), answers)
            teaching += [Heading(_("How to solve “{title}”", title=_(first._kind.title))), Steps(method.steps)]
            # As on a handout, a puzzle that fills its page has its example on the look-up sheet.
            if method.lookup and fills_the_page(first._guide.puzzle(workspace=False)):
                lookups.append(document.blocks([*method.example, *method.lookup]))
            else:
                teaching += method.example
                lookups += [document.blocks(method.lookup)] if method.lookup else []
        elif hunt._look.assist == "sample":
            used = (card.puzzle._guide.devices() for _team, card in hunt._cards() if card.puzzle.kind == first.kind)
            teaching += sample(first._restyled({"sample": hunt._look.sample}), frozenset().union(*used), answers)
    content: dict[str, Any] = {
        "heading": hunt._title,
        "flavor": hunt._look.flavor,
        "count": len(hunt.sites),
        "closing": None in hunt._puzzles(),
        "teaching": document.blocks(teaching),
        "lookups": lookups,
    }
    groups = batches((team.name for team in hunt.teams), lambda _name: max(1, len(lookups)) / _BATCH_LOOKUPS)
    return bound(
        list(groups), lambda names: document.typeset("players", content | {"teams": names})[0], document.title, share
    )


def by_kind(hunt: "Hunt") -> Iterable[dict[str | None, Puzzle]]:
    """For each kind: its sites in the sheet's order, each with one of the puzzles that lead there."""
    groups: dict[str, dict[str | None, Puzzle]] = {}
    for site, puzzle in hunt._puzzles().items():
        groups.setdefault(puzzle.kind, {})[site] = puzzle
    return groups.values()


def possible_devices(puzzles: Iterable[Puzzle]) -> Devices:
    return frozenset(device for puzzle in puzzles for device in puzzle._guide.possible_devices())
