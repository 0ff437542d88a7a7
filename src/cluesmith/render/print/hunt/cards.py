"""cards.pdf: every card, in piles by where it is hidden."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cluesmith.drawing.shapes import Label, Rings
from cluesmith.drawing.themes import INK
from cluesmith.locale import _, all_of, using_language
from cluesmith.model.blocks import Blocks, Figure, Flow
from cluesmith.model.hunt import Card, Hunt
from cluesmith.render.painting.finish import finish_of
from cluesmith.render.print.batches import batches, in_batches
from cluesmith.render.print.document import CARD_PIXELS, Document
from cluesmith.render.print.hunt.covers import give_colours
from cluesmith.render.print.hunt.qr import qr_code
from cluesmith.render.print.puzzle.sheets import blanks_for, own_colour

_BATCH_CHARACTERS = 8000
# The least that is legible, and that is comfortable: for a figure's cells in mm, and for other drawings as a scale.
_CELLS, _SCALES = (7.0, 7.6), (0.58, 0.72)
# For cells that hold fine marks rather than a letter.
_FINE_CELLS = (7.0, 9.5)
_LARGE_PRINT = 1.45


class Pile(NamedTuple):
    # A letter, which only the staff sheet ties to a site.
    label: str
    site: str | None
    cards: list[Card]


def piles(hunt: Hunt) -> list[Pile]:
    found = {site: Pile(letter, site, []) for site, letter in hunt.pile_letters.items()}
    for card in hunt.cards:
        found[card.hidden_at].cards.append(card)
    return sorted((pile for pile in found.values() if pile.cards), key=lambda pile: (len(pile.label), pile.label))


class _Page(NamedTuple):
    # How many cards it has room for, or 0 for one card that runs on over pages.
    places: int
    cards: list[Card]


def cards_pdf(
    hunt: Hunt,
    counts: Mapping[str | None, int],
    share: float,
    only: Collection[str] = (),
    most_pages: int | None = None,
) -> bytes:
    """`counts` says, for each site, how many of the cards that lead there fit a page.

    If `only` some codes are wanted, their cards share pages wherever they will be hidden.
    """
    title = _("{title}: cards", title=hunt.title)

    def typeset(piece: tuple[Hunt, list[_Page]]) -> bytes:
        part, batch = piece
        # The margins are for the staff.
        pages = [
            {
                "label": _label(hunt, page, is_new=bool(only)),
                "piles": [_("Pile {letter}", letter=hunt.pile_letters[card.hidden_at]) for card in page.cards],
                "count": page.places,
            }
            for page in batch
        ]
        with using_language(part.locale):
            document = Document(part.look, hunt.design, title, CARD_PIXELS)
            give_colours(document)
            for page, (_places, cards) in zip(pages, batch, strict=True):
                page["cards"] = [card_content(part, card.team.name, card, document) for card in cards]
            return document.typeset("hunt/cards", {"heading": part.title, "pages": pages})[0]

    def weight(page: _Page) -> float:
        return sum(20 + len(card.puzzle.answer) for card in page.cards) / _BATCH_CHARACTERS

    parts = ((part, _pages(part, counts, only)[:most_pages]) for part in hunt.by_language.values())
    pieces = [(part, batch) for part, pages in parts if pages for batch in batches(pages, weight)]
    return in_batches(pieces, typeset, title, share)


def sheet_count(hunt: Hunt, counts: Mapping[str | None, int]) -> int:
    return sum(len(_pages(part, counts)) for part in hunt.by_language.values())


def _label(hunt: Hunt, page: _Page, is_new: bool) -> str:
    if not page.places:
        return _("Pile {letter}: keep this card’s pages together", letter=hunt.pile_letters[page.cards[0].hidden_at])
    cutting = _("Cut along the dashed lines. Each card’s pile is named beside it.")
    return _("New for revision {revision}.", revision=hunt.revision) + " " + cutting if is_new else cutting


def _pages(hunt: Hunt, counts: Mapping[str | None, int], only: Collection[str] = ()) -> list[_Page]:
    """Pile by pile. Those of a pile that need most room go first, and whatever comes next fills up their page."""
    cards = (card for pile in piles(hunt) for card in sorted(pile.cards, key=lambda each: counts[each.leads_to]))
    pages: list[_Page] = []
    for card in (card for card in cards if not only or card.code in only):
        places = min(counts[card.leads_to], pages[-1].places) if pages else 0
        if pages and len(pages[-1].cards) < places:
            pages[-1] = _Page(places, [*pages[-1].cards, card])
        else:
            pages.append(_Page(counts[card.leads_to], [card]))
    if hunt.layout.per_page:
        return pages
    # The cards of a page that is not full grow into its room.
    return [
        page._replace(places=min(page.places, 2 if len(page.cards) <= 2 else 4 if len(page.cards) <= 4 else 6))
        for page in pages
    ]


def card_content(hunt: Hunt, team: str, card: Card, document: Document) -> dict[str, Any]:
    # A packet's clues come with the sheet that explains their rings.
    link, is_in_a_trail = hunt.link(card), not card.stop.question
    look, guide, is_taught = card.puzzle.look, card.puzzle.guide, document.look.assist == "full"
    # A lock's card has no blanks for the letters of the word that it shows.
    is_lock = bool(card.puzzle.combination)
    puzzle, rings = guide.puzzle(is_taught), {} if is_lock else _rings(card)
    if is_in_place := is_taught and guide.is_answered_in_place:
        puzzle = [
            _ringed(block, rings) if isinstance(block, Flow) and block.spells_answer and rings else block
            for block in puzzle
        ]
    working, colour = guide.working(compact=True) if is_taught else [], own_colour(card.puzzle, document)
    legible, comfortable = least_scales(puzzle, document.look.large_print)
    return {
        "team": team,
        "code": card.code,
        "title": look.title,
        "flavor": look.flavor,
        "caption": look.caption,
        "kind": card.puzzle.kind_in_words if is_taught and card.puzzle.kind.hides_message else "",
        "puzzle": document.blocks(puzzle, finish_of(card.puzzle), colour),
        "colour": colour,
        "working": document.blocks(working),
        "notes": [
            *(guide.notes() if is_taught else []),
            *([card.puzzle.lock_note, *letters_for_the_finale(hunt, card)] if is_lock else []),
            *([_("Copy each ringed letter to its number on your team’s sheet.")] if rings and is_in_a_trail else []),
        ],
        "qr": document.picture(qr_code(link), INK._replace(ink="#000000")) if link else None,
        "has_hints": not hunt.hints_are_counted,
        "rings": {} if is_in_place else rings,
        "lengths": blanks_for(card.puzzle, is_taught),
        "is_lock": is_lock,
        "legible": legible,
        "comfortable": comfortable,
    }


def letters_for_the_finale(hunt: Hunt, card: Card) -> list[str]:
    """As a sentence, if it gives any."""
    boxes = hunt.finale.boxes if hunt.finale else {}
    rings = [_("{letter} in box {box}", letter=boxes[ring.box], box=ring.box) for ring in card.rings]
    return [_("For the finale: {letters}.", letters=all_of(rings))] if rings else []


def _rings(card: Card) -> dict[str, str]:
    """The numbers of the finale's boxes, by the place of their blank from 0. Marks have blanks too."""
    blanks = [place for place, each in enumerate(card.puzzle.answer.replace(" ", "")) if each.isalnum()]
    boxes: dict[str, list[str]] = {}
    for ring in card.rings:
        boxes.setdefault(str(blanks[ring.letter - 1]), []).append(str(ring.box))
    return {place: ",".join(numbers) for place, numbers in boxes.items()}


def _ringed(flow: Flow, rings: Mapping[str, str]) -> Flow:
    """With the rings where their letters are written, and their numbers beneath."""
    items, place = [], 0
    for item in flow.items:
        items.append(replace(item, height=item.height + 4.6))
        for slot in (slot for slot in item.slots if slot.name != " "):
            if numbers := rings.get(str(place)):
                ring = Rings(((item.width / 2, slot.y + slot.height / 2),), 4.3, 0.7, "accent") if slot.height else None
                label = Label(numbers, item.width / 2, item.height + 3.9, 4.5, tone="accent", face="bold")
                items[-1] = replace(items[-1], shapes=(*item.shapes, *filter(None, [ring]), label))
            place += 1
    return flow._replace(items=tuple(items))


def least_scales(puzzle: Blocks, large_print: bool) -> list[float]:
    figures = [block.drawing for block in puzzle if isinstance(block, Figure) and block.drawing.cell]
    cells = [each.cell for each in figures]
    sizes = _FINE_CELLS if any(each.gap for each in figures) else _CELLS
    lettering = max(
        (item.least_scale for block in puzzle if isinstance(block, Flow) for item in block.items), default=0
    )
    scales = [least / min(cells) for least in sizes] if cells else [max(each, lettering) for each in _SCALES]
    return [scale * _LARGE_PRINT if large_print else scale for scale in scales]
