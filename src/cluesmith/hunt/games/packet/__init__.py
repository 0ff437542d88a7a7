"""The packet: a team gets all its clues at once, and earns points by answering a question at each site."""

from functools import partial

from cluesmith.hunt.games.game import Game
from cluesmith.hunt.games.packet.dealing import amend, deal
from cluesmith.hunt.games.packet.proof import given_away, play
from cluesmith.hunt.games.summaries import about_changes, about_puzzles, about_the_finale, about_walks, counts
from cluesmith.hunt.reading import Rows
from cluesmith.hunt.spoilers import spoilers
from cluesmith.locale import _
from cluesmith.model.event import Event
from cluesmith.model.hunt import Amendment, Hunt
from cluesmith.model.plan import Plan
from cluesmith.model.scoring import FINALE, USUAL_POINTS, Item, Scoring
from cluesmith.render.print.packet.changes import tasks_for
from cluesmith.render.print.packet.documents import opening_of, print_packets
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import counted
from cluesmith.support.reports import warn
from cluesmith.support.sentences import AnyOf, Drop, Sentence, Use


def _check_rows(_rows: Rows, plan: Plan, _before: Event | None) -> None:
    if plan.hidden_here:
        remedy = AnyOf(Drop("hidden_here"), Use("game", "trail"))
        raise PuzzleError(Sentence("A packet hides no cards: {}.", remedy), field="hidden_here")


def _check_event(event: Event, mistakes: Mistakes) -> None:
    for locale, part in event.by_language.items():
        for stop, sentence in given_away(part):
            mistakes.add(stop.row, "answer" if locale == event.plan.locale else f"answer_{locale}", sentence)


def _documents(hunt: Hunt, share: float) -> dict[str, bytes]:
    # The options for printing may have changed since it was made.
    hunt.in_each_language(lambda part: play(part, decoded=False))
    warn(*spoilers(hunt, are_all_in_hand=True))
    return print_packets(hunt, _scoring(hunt), share)


def _scoring(hunt: Hunt) -> Scoring:
    """A site that has closed is still on the printed answer sheets."""
    event = hunt.event
    items = {number: Item(number, name, 0, 0, is_void=True) for number, name in enumerate(hunt.history.site_names, 1)}
    for stop in event.stops:
        points = stop.question.points if stop.question else 0
        items[stop.id] = Item(stop.id, stop.name or "", points, event.hint_cost_at(stop))
    finale = [Item(FINALE, _("The finale"), USUAL_POINTS, 0)] if hunt.finales else []
    return hunt.scoring([*items.values(), *finale], is_race=False)


def _changes(hunt: Hunt, amendment: Amendment) -> str:
    clues, voided = counted(amendment.cards_to("add"), "clue"), counted(len(amendment.closed), "question")
    return about_changes(hunt, f"{clues} to print, {voided} void", "answer sheet")


def _summary(hunt: Hunt) -> list[str]:
    points = sum(item.points for item in _scoring(hunt).items)
    return [
        counts(hunt, "clue", "every packet verified"),
        f"Game: packet, with {points:g} points to win",
        *about_puzzles(hunt),
        *about_walks(hunt),
        *about_the_finale(hunt),
        *([_changes(hunt, hunt.amendment)] if hunt.amendment else []),
    ]


PACKET = Game(
    name="packet",
    has_questions=True,
    files=("packets.pdf", "staff.pdf"),
    check_rows=_check_rows,
    check_event=_check_event,
    deal=deal,
    amend=amend,
    prove=play,
    documents=_documents,
    preview=lambda hunt, file, _pages: opening_of(hunt, _scoring(hunt), file),
    warnings=partial(spoilers, are_all_in_hand=True),
    scoring=_scoring,
    summary=_summary,
    tasks=lambda hunt, amendment: {"tasks": list(tasks_for(hunt, amendment))},
)
