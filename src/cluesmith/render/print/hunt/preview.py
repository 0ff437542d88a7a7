"""The first pages of a hunt's files, without the wait for all of them."""

from cluesmith.model.hunt import Hunt
from cluesmith.render.print.batches import page_count
from cluesmith.render.print.hunt.cards import cards_pdf, sheet_count
from cluesmith.render.print.hunt.changes import changes_pdf
from cluesmith.render.print.hunt.covers import covers_pdf
from cluesmith.render.print.hunt.sizes import cards_to_a_page
from cluesmith.render.print.hunt.staff import staff_pdf


def opening_of(hunt: Hunt, file: str, pages: int) -> bytes:
    """A PDF that starts as the file does, for at least so many pages or one team's cover."""
    counts = cards_to_a_page(hunt)
    if file == "changes.pdf" and hunt.amendment:
        return changes_pdf(hunt, hunt.amendment, counts)
    if file == "cards.pdf":
        return cards_pdf(hunt, counts, 0, most_pages=pages)
    cover = covers_pdf(hunt, 0, only=[hunt.teams[0].name])
    if file == "players.pdf":
        return cover
    return staff_pdf(hunt, {"cards": sheet_count(hunt, counts), "players": page_count(cover) * len(hunt.teams)}, 0)
