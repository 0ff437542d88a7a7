"""cards.pdf: every card, in piles by where it is hidden."""

from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

from cluesmith.drawing.lengths import PAPERS
from cluesmith.hunt.printing.binding import batches, bound
from cluesmith.hunt.printing.fitting import Fit, fitted
from cluesmith.locale import _
from cluesmith.outputs.print.document import Document
from cluesmith.outputs.print.sheets import word_lengths
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.errors import quote
from cluesmith.support.phrases import column_letters
from cluesmith.support.sentences import AnyOf, Named, Sentence

if TYPE_CHECKING:
    from cluesmith.hunt.model import Card, Hunt, Team

# Columns and rows, by the number of cards to a page.
_GRIDS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 5: (2, 3), 6: (2, 3)}
_MARGIN, _PADDING = 12.0, 6.0
_BATCH_CHARACTERS = 8000


class Pile(NamedTuple):
    # A letter, which only the staff sheet ties to a site.
    label: str
    site: str | None
    cards: list[tuple["Team", "Card"]]


def piles(hunt: "Hunt") -> list[Pile]:
    found = {site: Pile(column_letters(index), site, []) for index, site in enumerate((None, *hunt.sites))}
    for team, card in hunt._cards():
        found[card.hidden_at].cards.append((team, card))
    return [pile for pile in found.values() if pile.cards]


class _Page(NamedTuple):
    label: str
    cards: list[tuple["Team", "Card"]]


def cards_pdf(hunt: "Hunt", share: float) -> bytes:
    count, title = hunt._layout.per_page, _("{title}: cards", title=hunt._title)
    across, down = _GRIDS[count]
    pages = [
        _Page(
            _(
                "Pile {letter}, sheet {number} of {total}: cut along the dashed lines",
                letter=pile.label,
                number=start // count + 1,
                total=ceil(len(pile.cards) / count),
            ),
            pile.cards[start : start + count],
        )
        for pile in piles(hunt)
        for start in range(0, len(pile.cards), count)
    ]

    def typeset(batch: list[_Page]) -> bytes:
        document = Document(hunt._look, title)
        content = [
            {"label": page.label, "cards": [_card(hunt, *each, document) for each in page.cards]} for page in batch
        ]
        return document.typeset(
            "cards", {"pages": content, "across": across, "down": down, "edge": _MARGIN, "padding": _PADDING}
        )[0]

    def weight(page: _Page) -> float:
        return sum(20 + len(card.puzzle.answer) for _team, card in page.cards) / _BATCH_CHARACTERS

    return bound(list(batches(pages, weight)), typeset, title, share)


def size_warnings(hunt: "Hunt") -> list[str]:
    mends = ["shorten the message or its flavour text"]
    if hunt._layout.per_page > 1:
        mends.append(Sentence("give a smaller {}", Named("per_page")))
    return [
        Sentence("{} will print too small to read well: {}.", _cards_to(card.leads_to), AnyOf(*mends))
        for card in hunt.teams[0].cards
        if _fitted(hunt, card.puzzle).legibility < 1
    ]


def _cards_to(site: str | None) -> str:
    return "The closing cards" if site is None else f"The cards that lead to {quote(site)}"


def _card(hunt: "Hunt", team: "Team", card: "Card", document: Document) -> dict[str, Any]:
    look, fit = card.puzzle._look, _fitted(hunt, card.puzzle)
    return {
        "team": team.name,
        "code": card.code,
        "title": look.title,
        "flavor": look.flavor,
        "caption": look.caption,
        "blocks": document.blocks(fit.blocks, look.colours),
        "lengths": word_lengths(card.puzzle),
        "blanks": fit.trim.blanks,
        "shrink": fit.trim.shrink,
        "scale": fit.scale,
    }


def _fitted(hunt: "Hunt", puzzle: Puzzle) -> Fit:
    sides = zip(PAPERS[hunt._look.paper], _GRIDS[hunt._layout.per_page], strict=True)
    width, height = ((side - 2 * _MARGIN) / cards - 2 * _PADDING for side, cards in sides)
    return fitted(puzzle, hunt._look, width, height)
