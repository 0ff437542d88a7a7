"""The first pages of a hunt's files, without the wait for all of them."""

from typing import TYPE_CHECKING

from cluesmith.hunt.printing.cards import cards_pdf, sheet_count
from cluesmith.hunt.printing.changes import changes_pdf
from cluesmith.hunt.printing.covers import covers_pdf
from cluesmith.hunt.printing.sizes import cards_to_a_page
from cluesmith.hunt.printing.staff import staff_pdf
from cluesmith.outputs.print.binding import page_count

if TYPE_CHECKING:
    from cluesmith.hunt.model import Hunt


def opening_of(hunt: "Hunt", file: str, pages: int) -> bytes:
    """A PDF that starts as the file does, for at least so many pages or one team's cover."""
    counts = cards_to_a_page(hunt)
    if file == "changes.pdf" and hunt._amendment:
        return changes_pdf(hunt, hunt._amendment, counts)
    if file == "cards.pdf":
        return cards_pdf(hunt, counts, 0, most_pages=pages)
    cover = covers_pdf(hunt, 0, only=[hunt.teams[0].name])
    if file == "players.pdf":
        return cover
    return staff_pdf(hunt, {"cards": sheet_count(hunt, counts), "players": page_count(cover) * len(hunt.teams)}, 0)
