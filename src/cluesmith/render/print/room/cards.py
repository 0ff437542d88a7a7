"""cards.pdf: for each team, the story with the one look-up, and then its cards."""

from typing import Any

from cluesmith.locale import _, ngettext
from cluesmith.model.blocks import Figure, Flow
from cluesmith.model.room import Room, Station
from cluesmith.render.locks import instructions_for, lock_picture
from cluesmith.render.painting.finish import finish_of
from cluesmith.render.print.batches import batches, in_batches
from cluesmith.render.print.document import CARD_PIXELS, Document
from cluesmith.render.print.hunt.cards import least_scales
from cluesmith.render.print.lessons import lessons_for
from cluesmith.render.print.puzzle.sheets import blanks_for, blanks_on, own_colour
from cluesmith.support.errors import PuzzleError, quote

_BATCH_CARDS = 60


def cards_pdf(room: Room, share: float = 1, most_teams: int | None = None) -> bytes:
    title = _("{title}: cards", title=" ".join(room.title.split()))
    document = Document(room.look, room.design, title, CARD_PIXELS)
    puzzles = [station.puzzle for station in room.stations]
    content = {
        "heading": room.title,
        "flavor": room.look.flavor,
        "rules": _rules(room),
        "lessons": lessons_for(puzzles, room.secrets, document),
        "pages": _pages(room, document),
    }
    teams = [_("Team {number}", number=number) for number in range(1, room.play.teams + 1)][:most_teams]
    groups = list(batches(teams if room.play.teams > 1 else [""], lambda _team: len(puzzles) / _BATCH_CARDS))
    return in_batches(groups, lambda own: document.typeset("room/cards", content | {"teams": own})[0], title, share)


def _rules(room: Room) -> str:
    time = ngettext("You have {count} minute.", "You have {count} minutes.", room.play.minutes)
    rules = [_("Each card opens the lock that it names. Open them all!"), time]
    if any(len(station.needs) > 1 for station in room.stations):
        rules.append(_("If you find a piece of a card, look for the others, and lay them side by side."))
    return " ".join(rules)


def _pages(room: Room, document: Document) -> list[dict[str, Any]]:
    """Up to three cards to a page. A card joins the first page that has room for it."""
    cards = [_card(station, document) for station in room.in_order]
    sizes = {"heading": room.title, "cards": cards, "counts": [3, 2, 1], "is_asked": False}
    pages: list[dict[str, Any]] = []
    for station, card, count in zip(room.in_order, cards, document.measured("hunt/card-sizes", sizes), strict=True):
        if not count:
            raise PuzzleError(f"The card for {quote(station.name)} does not fit a page: shorten its texts.")
        page = next((page for page in pages if len(page["cards"]) < min(page["count"], count)), None)
        if page is None:
            pages.append(page := {"count": count, "cards": [], "piles": []})
        page["count"] = min(page["count"], count)
        page["cards"].append(card)
        page["piles"].append(_where_it_goes(station))
    return pages


def _where_it_goes(station: Station) -> str:
    if len(station.needs) > 1:
        return _("Cut into pieces: host.pdf says where each goes")
    return _("Goes into: {places}", places=station.needs[0]) if station.needs else _("Hand out at the start")


def _card(station: Station, document: Document) -> dict[str, Any]:
    puzzle, lock = station.puzzle, station.combination
    blocks, colour = list(puzzle.guide.puzzle(is_taught=True)), own_colour(puzzle, document)
    if len(station.needs) > 1 and not any(isinstance(block, Figure | Flow) for block in blocks):
        # Only a drawing has a width to share out among the pieces.
        blocks = [Figure(puzzle.kind.draw(puzzle.clue, puzzle.style), main=True, largest=1.5)]
    legible, comfortable = least_scales(blocks, document.look.large_print)
    return {
        # Long enough to measure by. Each copy gets its own.
        "team": _("Team {number}", number=10),
        "code": "",
        "lock": {
            "picture": document.picture(lock_picture(lock), document.design.theme()),
            "station": station.name,
            "type": lock.lock_in_words,
        },
        "pieces": len(station.needs),
        "title": puzzle.look.title,
        "flavor": puzzle.look.flavor,
        "caption": puzzle.look.caption,
        "kind": puzzle.kind_in_words if puzzle.kind.hides_message else "",
        "puzzle": document.blocks(blocks, finish_of(puzzle), colour),
        "colour": colour,
        "working": document.blocks(puzzle.guide.working(compact=True)),
        "notes": instructions_for(station),
        "qr": None,
        "rings": {},
        "lengths": blanks_for(puzzle, is_taught=True) if puzzle.combination else [blanks_on(lock)],
        "is_lock": True,
        "legible": legible,
        "comfortable": comfortable,
    }
