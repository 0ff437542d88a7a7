"""The trail: each card is hidden where the last one led, and every team ends at the same finish."""

from cluesmith.hunt.games.game import Game
from cluesmith.hunt.games.summaries import about_changes, about_puzzles, about_the_finale, about_walks, counts
from cluesmith.hunt.games.trail.dealing import amend, deal
from cluesmith.hunt.games.trail.direction import check_rows
from cluesmith.hunt.games.trail.proof import walk
from cluesmith.hunt.spoilers import spoilers
from cluesmith.model.event import Event
from cluesmith.model.hunt import Amendment, Hunt
from cluesmith.model.scoring import Item, Scoring
from cluesmith.render.print.hunt.changes import tasks_by_site, treasure_tasks
from cluesmith.render.print.hunt.documents import print_trail
from cluesmith.render.print.hunt.preview import opening_of
from cluesmith.render.print.hunt.sizes import cards_to_a_page, size_warnings
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.support.phrases import counted
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence


def _documents(hunt: Hunt, share: float) -> dict[str, bytes]:
    warn(*spoilers(hunt, are_all_in_hand=False))
    return print_trail(hunt, share)


def _check_event(event: Event, _mistakes: Mistakes) -> None:
    if event.layout.sealed_hints:
        warn(Sentence("Only a packet has {}: in a trail, the staff give the hints.", Named("sealed_hints")))


def _warnings(hunt: Hunt) -> list[str]:
    return spoilers(hunt, are_all_in_hand=False) + size_warnings(hunt, cards_to_a_page(hunt))


def _scoring(hunt: Hunt) -> Scoring:
    event = hunt.event
    return hunt.scoring((Item(stop.id, stop.name or "", 0, event.hint_cost_at(stop)) for stop in event.sites), True)


def _changes(hunt: Hunt, amendment: Amendment) -> str:
    add, move, destroy = map(amendment.cards_to, ("add", "move", "destroy"))
    return about_changes(hunt, f"{counted(add, 'card')} to add, {move:,} to move, {destroy:,} to destroy", "cover")


def _summary(hunt: Hunt) -> list[str]:
    most = max(hunt.handicaps.values())
    return [
        counts(hunt, "card", "every route verified"),
        "Game: trail",
        *about_puzzles(hunt),
        f"Every team finishes at {hunt.sites[-1]}",
        *about_walks(hunt),
        *([f"Longer walks get a handicap of up to {counted(most, 'minute')}, as the staff sheets say"] if most else []),
        *about_the_finale(hunt),
        *([_changes(hunt, hunt.amendment)] if hunt.amendment else []),
    ]


TRAIL = Game(
    name="trail",
    has_questions=False,
    files=("cards.pdf", "players.pdf", "staff.pdf"),
    check_rows=check_rows,
    check_event=_check_event,
    deal=deal,
    amend=amend,
    prove=walk,
    documents=_documents,
    preview=opening_of,
    warnings=_warnings,
    scoring=_scoring,
    summary=_summary,
    tasks=lambda hunt, amendment: {"sites": tasks_by_site(hunt, amendment), "tasks": treasure_tasks(hunt, amendment)},
)
