"""staff.pdf: the routes, where to hide each card, and the answers."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cluesmith.core.blocks import Block, Heading, Steps, Text
from cluesmith.hunt.printing.binding import bound
from cluesmith.hunt.printing.cards import piles
from cluesmith.hunt.printing.covers import by_kind, possible_devices
from cluesmith.locale import _, all_of
from cluesmith.outputs.print.document import Document
from cluesmith.puzzle.puzzle import Puzzle

if TYPE_CHECKING:
    from cluesmith.hunt.model import Card, Hunt


def staff_pdf(hunt: "Hunt", share: float) -> bytes:
    document = Document(
        hunt._look.model_copy(update={"large_print": False}), _("{title}: staff sheets", title=hunt._title)
    )
    general: list[Block] = []
    for puzzles in by_kind(hunt):
        first = next(iter(puzzles.values()))
        general += [Heading(_("Hints for “{title}”", title=_(first._kind.title))), *_nudges(puzzles)]
        general.append(Steps(first._kind.steps(possible_devices(puzzles.values()))))
    content: dict[str, Any] = {
        "heading": hunt._title,
        "finish": hunt.sites[-1],
        "routes": [
            {"team": team.name, "stops": [(card.code, _leads_to(card)) for card in team.cards]} for team in hunt.teams
        ],
        "piles": [
            {"label": pile.label, "site": pile.site, "cards": [(card.code, team.name) for team, card in pile.cards]}
            for pile in piles(hunt)
        ],
        "general": document.blocks(general),
        "answers": sorted(
            (
                card.code,
                team.name,
                card.hidden_at or _("the start"),
                _leads_to(card),
                _answer(card),
                _own_hints(card),
            )
            for team, card in hunt._cards()
        ),
    }
    return bound([content], lambda whole: document.typeset("staff", whole)[0], document.title, share)


def _nudges(puzzles: dict[str | None, Puzzle]) -> list[Text]:
    """Where the options give one kind several, each says which cards it is for."""
    sites: dict[str, list[str]] = {}
    for site, puzzle in puzzles.items():
        if (hints := puzzle._guide.hints()) and not hints[0].particular and (nudge := _words(hints[0].blocks)):
            sites.setdefault(nudge, []).append(site or _("the end"))
    if len(sites) == 1:
        return [Text(_("A nudge: {nudge}", nudge=nudge)) for nudge in sites]
    return [
        Text(_("A nudge for the cards to {sites}: {nudge}", sites=all_of(names), nudge=nudge))
        for nudge, names in sites.items()
    ]


def _leads_to(card: "Card") -> str:
    return card.leads_to or _("the end")


def _answer(card: "Card") -> list[str]:
    return [card.puzzle.answer, *card.puzzle._kind.for_staff(card.puzzle._clue)]


def _own_hints(card: "Card") -> list[str]:
    """The author's, then those that are about this very card."""
    return [*card.puzzle._look.hint, *(_words(hint.blocks) for hint in card.puzzle._guide.hints() if hint.particular)]


def _words(blocks: Iterable[Block]) -> str:
    return " ".join(block.text for block in blocks if isinstance(block, Text))
