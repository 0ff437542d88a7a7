"""cards.pdf: every card, in piles by where it is hidden."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from cluesmith.drawing.shapes import Label
from cluesmith.drawing.themes import INK
from cluesmith.locale import _
from cluesmith.model.blocks import Blocks, Figure, Flow
from cluesmith.model.hunt import Card, Hunt
from cluesmith.render.painting.finish import finish_of
from cluesmith.render.print.batches import batches, in_batches
from cluesmith.render.print.document import CARD_PIXELS, Document
from cluesmith.render.print.hunt.qr import qr_code
from cluesmith.render.print.puzzle.sheets import word_lengths

_BATCH_CHARACTERS = 8000
# The least that is legible, and that is comfortable: for a figure's cells in mm, and for other drawings as a scale.
_CELLS, _SCALES = (7.0, 8.4), (0.58, 0.85)
# The least height in mm of what a tile says.
_LETTERING = 3.0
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
    label: str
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

    def typeset(batch: list[_Page]) -> bytes:
        document = Document(hunt.look, hunt.design, title, CARD_PIXELS)
        pages = [
            {
                "label": page.label,
                "count": page.places,
                "cards": [card_content(card.team.name, card, hunt.link(card), document) for card in page.cards],
            }
            for page in batch
        ]
        return document.typeset("hunt/cards", {"heading": hunt.title, "pages": pages})[0]

    def weight(page: _Page) -> float:
        return sum(20 + len(card.puzzle.answer) for card in page.cards) / _BATCH_CHARACTERS

    pages = (
        _new_pages(hunt, counts, only) if only else [page for pile in piles(hunt) for page in _pages_of(pile, counts)]
    )
    return in_batches(list(batches(pages[:most_pages], weight)), typeset, title, share)


def sheet_count(hunt: Hunt, counts: Mapping[str | None, int]) -> int:
    return sum(1 for pile in piles(hunt) for _page in _pages_of(pile, counts))


def _new_pages(hunt: Hunt, counts: Mapping[str | None, int], codes: Collection[str]) -> list[_Page]:
    """They mix piles to save paper, so each one's margin says where its cards go."""

    def label(page: _Page) -> str:
        places = (
            _("{code} to pile {letter}", code=card.code, letter=hunt.pile_letters[card.hidden_at])
            for card in page.cards
        )
        return _("New for revision {revision}: {cards}", revision=hunt.revision, cards=", ".join(places))

    cards = [each for pile in piles(hunt) for each in pile.cards if each.code in codes]
    return [page._replace(label=label(page)) for page in _pages_of(Pile("", None, cards), counts)]


def _pages_of(pile: Pile, counts: Mapping[str | None, int]) -> Iterator[_Page]:
    """The cards that need most room go first, and smaller ones fill up their pages."""
    waiting = sorted(pile.cards, key=lambda each: counts[each.leads_to])
    sheets = []
    while waiting:
        places = counts[waiting[0].leads_to]
        sheets.append((places, waiting[: places or 1]))
        del waiting[: places or 1]
    for number, (places, cards) in enumerate(sheets, 1):
        if places:
            label = _(
                "Pile {letter}, sheet {number} of {total}: cut along the dashed lines",
                letter=pile.label,
                number=number,
                total=len(sheets),
            )
        else:
            label = _(
                "Pile {letter}, sheet {number} of {total}: keep its pages together",
                letter=pile.label,
                number=number,
                total=len(sheets),
            )
        yield _Page(label, places, cards)


def card_content(team: str, card: Card, link: str, document: Document) -> dict[str, Any]:
    look, guide, is_taught = card.puzzle.look, card.puzzle.guide, document.look.assist == "full"
    puzzle, finish = guide.puzzle(workspace=is_taught), finish_of(card.puzzle)
    blocks = document.blocks(puzzle, finish)
    # A figure's aids take no room, so it keeps them.
    has_figure = any(isinstance(block, Figure) for block in puzzle)
    legible, comfortable = _least_scales(puzzle, document.look.large_print)
    return {
        "team": team,
        "code": card.code,
        "title": look.title,
        "flavor": look.flavor,
        "caption": look.caption,
        "puzzle": blocks,
        "bare": blocks if has_figure else document.blocks(guide.puzzle(workspace=False), finish),
        "working": document.blocks(guide.working(compact=True) if is_taught else []),
        "notes": [
            *(guide.notes() if is_taught else []),
            *([_("Copy each ringed letter to its number on your cover.")] if card.rings else []),
        ],
        "qr": document.picture(qr_code(link), INK._replace(ink="#000000")) if link else None,
        "rings": _rings(card),
        "lengths": word_lengths(card.puzzle),
        "legible": legible,
        "comfortable": comfortable,
    }


def _rings(card: Card) -> dict[str, str]:
    """The numbers of the finale's boxes, by the place of their blank from 0. Marks have blanks too."""
    blanks = [place for place, each in enumerate(card.puzzle.answer.replace(" ", "")) if each.isalnum()]
    boxes: dict[str, list[str]] = {}
    for ring in card.rings:
        boxes.setdefault(str(blanks[ring.letter - 1]), []).append(str(ring.box))
    return {place: ",".join(numbers) for place, numbers in boxes.items()}


def _least_scales(puzzle: Blocks, large_print: bool) -> list[float]:
    cells = [block.drawing.cell for block in puzzle if isinstance(block, Figure) and block.drawing.cell]
    scales = (
        [least / min(cells) for least in _CELLS] if cells else [max(each, _for_lettering(puzzle)) for each in _SCALES]
    )
    return [scale * _LARGE_PRINT if large_print else scale for scale in scales]


def _for_lettering(puzzle: Blocks) -> float:
    """A name is set much smaller than a number, to fit its tile."""
    items = [item for block in puzzle if isinstance(block, Flow) for item in block.items if item.slots]
    sizes = [shape.size for item in items for shape in item.shapes if isinstance(shape, Label)]
    return _LETTERING / max(sizes) if sizes else 0
