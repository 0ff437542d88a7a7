"""staff.pdf: the routes, where to hide each card, and the answers."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cluesmith.core.blocks import Block, Heading, Steps, Text
from cluesmith.hunt.printing.cards import piles
from cluesmith.hunt.printing.covers import by_kind, devices_in
from cluesmith.locale import _, all_of, ngettext
from cluesmith.outputs.print.binding import bound
from cluesmith.outputs.print.document import Document
from cluesmith.puzzle.puzzle import Puzzle

if TYPE_CHECKING:
    from cluesmith.hunt.model import Card, Hunt


def staff_pdf(hunt: "Hunt", share: float) -> bytes:
    look = hunt._look.model_copy(update={"large_print": False})
    document = Document(look, hunt._design, _("{title}: staff sheets", title=hunt._title))
    general: list[Block] = []
    for name, puzzles in by_kind(hunt).items():
        first = next(iter(puzzles.values()))
        if not first._kind.hides_message:
            continue
        general.append(
            Heading(_("{cards}: how to solve them", cards=_("Cards with {look}", look=_(first._kind.looks_like))))
        )
        if look.assist != "full" and not look.own_hints_only:
            general += _nudges(puzzles)
        devices = devices_in(card.puzzle for _team, card in hunt._cards() if card.puzzle.kind == name)
        general.append(Steps(first._guide.steps(devices)))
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
        "time": _time(hunt),
        "general": document.blocks(general),
        "answers": sorted(
            (
                card.code,
                team.name,
                card.hidden_at or _("the start"),
                _leads_to(card),
                _answer(card),
                _hints(card, look.own_hints_only),
            )
            for team, card in hunt._cards()
        ),
    }
    return bound([content], lambda whole: document.typeset("staff", whole)[0], document.title, share)


def _time(hunt: "Hunt") -> str:
    if not (minutes := hunt.minutes):
        return ""
    return ngettext(
        "Solving takes a team about {count:,} minute, without walking or riddles. This is an estimate.",
        "Solving takes a team about {count:,} minutes, without walking or riddles. This is an estimate.",
        minutes,
    )


def _nudges(puzzles: dict[str | None, Puzzle]) -> list[Text]:
    """Where the options give one kind several, each says which cards it is for."""
    sites: dict[str, list[str]] = {}
    for site, puzzle in puzzles.items():
        if (hints := puzzle._guide.teaching_hints()) and (nudge := _words(hints[0].blocks)):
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


def _hints(card: "Card", own_only: bool) -> list[str]:
    """The author's, then those that are about this very card."""
    built_in = () if own_only or card.puzzle._look.own_hints_only else card.puzzle._guide.solving_hints()
    return [*card.puzzle._look.hint, *(_words(hint.blocks) for hint in built_in if hint.particular)]


def _words(blocks: Iterable[Block]) -> str:
    return " ".join(block.text for block in blocks if isinstance(block, Text))
