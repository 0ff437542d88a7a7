"""cards.pdf: every card, in piles by where it is hidden."""

from math import ceil
from typing import Any, NamedTuple

from cluesmith.drawing.lengths import PAPERS
from cluesmith.drawing.lettering import text_width
from cluesmith.errors import quote
from cluesmith.formats.document import SMALLEST_CELL, Document
from cluesmith.formats.sheets import word_lengths
from cluesmith.guide import Block, Blocks, Figure, Flow, without_scratch
from cluesmith.hunt.binding import Progress, batches, bound
from cluesmith.hunt.model import Card, Hunt, Team
from cluesmith.hunt.sheet import column_letters
from cluesmith.record import Record

# Columns and rows, by the number of cards to a page.
_GRIDS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 5: (2, 3), 6: (2, 3)}
_MARGIN, _PADDING = 12.0, 6.0
_BATCH_CHARACTERS = 8000
# A tile's small words are lost below this.
_SMALLEST_TILE_SCALE = 0.5


class Pile(NamedTuple):
    # A letter, which only the staff sheet ties to a site.
    label: str
    site: str | None
    cards: list[tuple[Team, Card]]


def piles(hunt: Hunt) -> list[Pile]:
    found = {site: Pile(column_letters(index), site, []) for index, site in enumerate((None, *hunt.sites[:-1]))}
    for team, card in hunt.cards():
        found[card.hidden_at].cards.append((team, card))
    return list(found.values())


class _Page(NamedTuple):
    label: str
    cards: list[tuple[Team, Card]]


def cards_pdf(hunt: Hunt, warnings: list[str], progress: Progress) -> bytes:
    count, title = hunt.layout.per_page, f"{hunt.title}: cards"
    across, down = _GRIDS[count]
    pages = [
        _Page(
            f"Pile {pile.label}, sheet {start // count + 1} of {ceil(len(pile.cards) / count)}",
            pile.cards[start : start + count],
        )
        for pile in piles(hunt)
        for start in range(0, len(pile.cards), count)
    ]

    def typeset(batch: list[_Page]) -> bytes:
        document = Document(hunt.look, title)
        content = [
            {"label": page.label, "cards": [_card(hunt, *each, document) for each in page.cards]} for page in batch
        ]
        return document.typeset(
            "cards", {"pages": content, "across": across, "down": down, "edge": _MARGIN, "padding": _PADDING}
        )[0]

    def weight(page: _Page) -> float:
        return sum(20 + len(card.puzzle.answer) for _, card in page.cards) / _BATCH_CHARACTERS

    warnings += size_warnings(hunt)
    return bound(list(batches(pages, weight)), typeset, title, progress)


def size_warnings(hunt: Hunt) -> list[str]:
    mend = "shorten the message" + ", or use a smaller --per-page" * (hunt.layout.per_page > 1)
    return [
        f"The cards that lead to {quote(card.leads_to)} will print too small to read well: {mend}."
        for card in hunt.teams[0].cards
        if _too_small(*_fitted(hunt, card.puzzle))
    ]


def _card(hunt: Hunt, team: Team, card: Card, document: Document) -> dict[str, Any]:
    look = card.puzzle.look
    blocks, scale = _fitted(hunt, card.puzzle)
    return {
        "team": team.name,
        "code": card.code,
        "title": look.title,
        "flavor": look.flavor,
        "caption": look.caption,
        "blocks": document.blocks(blocks, look.colours),
        "blanks": word_lengths(card.puzzle),
        "scale": scale,
    }


def _fitted(hunt: Hunt, record: Record) -> tuple[Blocks, float]:
    """A card's puzzle, and the scale at which it fits the room that its words leave."""
    look, zoom = record.look, 1.45 if hunt.look.large_print else 1
    sides = zip(PAPERS[hunt.look.paper], _GRIDS[hunt.layout.per_page], strict=True)
    width, height = ((side - 2 * _MARGIN) / cards - 2 * _PADDING for side, cards in sides)
    lines = sum(ceil(text_width(text, 4.3 * zoom) / width) for text in (look.flavor, look.caption))
    blank_rows = ceil(sum(5.4 * length + 5 for length in word_lengths(record)) * zoom / (0.85 * width))
    height -= (11 + 9 * bool(look.title) + 5.2 * lines + 7 * blank_rows) * zoom
    blocks = without_scratch(record.guide.puzzle(workspace=hunt.look.assist == "full"))
    return blocks, _scale(blocks, width, height, zoom)


def _too_small(blocks: Blocks, scale: float) -> bool:
    cells = (block.drawing.cell * scale for block in blocks if isinstance(block, Figure))
    tiles = any(isinstance(block, Flow) for block in blocks)
    return any(0 < cell < SMALLEST_CELL for cell in cells) or (tiles and scale < _SMALLEST_TILE_SCALE)


def _scale(blocks: Blocks, width: float, height: float, zoom: float) -> float:
    """The largest at which the drawings should fit. The template shrinks a card that still does not."""

    def needs(block: Block, scale: float) -> float:
        if isinstance(block, Figure):
            return block.drawing.height * scale + 5 if block.drawing.width * scale <= width else float("inf")
        if isinstance(block, Flow):
            across = max(1, int(width / (max(item.width for item in block.items) + 1.4) / scale))
            return ceil(len(block.items) / across) * (block.items[0].height + 1.8) * scale + 5
        return 9.5 * zoom

    scale = 2.0 if any(isinstance(block, Figure) for block in blocks) else 1.3 * zoom
    while scale > 0.1 and sum(needs(block, scale) for block in blocks) > height:
        scale *= 0.96
    return round(scale, 3)
