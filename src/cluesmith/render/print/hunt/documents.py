"""A trail's PDFs."""

from functools import partial

from cluesmith.model.hunt import Hunt
from cluesmith.render.print.batches import page_count
from cluesmith.render.print.hunt.cards import cards_pdf
from cluesmith.render.print.hunt.changes import changes_pdf
from cluesmith.render.print.hunt.covers import covers_pdf
from cluesmith.render.print.hunt.sizes import cards_to_a_page, size_warnings
from cluesmith.render.print.hunt.staff import staff_pdf
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.typeset.run import free_memory
from cluesmith.render.warnings import own_words
from cluesmith.support.reports import warn
from cluesmith.support.threads import side_by_side


def print_trail(hunt: Hunt, share: float = 1) -> dict[str, bytes]:
    """`share` is how much of the whole job's progress this is."""
    check_own_words(hunt)
    # Choosing the sizes is mostly Python's work, and setting the covers mostly Typst's.
    covers, counts = side_by_side(partial(covers_pdf, hunt, 0.3 * share), partial(cards_to_a_page, hunt))
    warn(*size_warnings(hunt, counts))
    # So that no two files' worth is held at once.
    free_memory()
    cards = cards_pdf(hunt, counts, 0.55 * share)
    free_memory()
    return {
        **({"changes.pdf": changes_pdf(hunt, hunt.amendment, counts)} if hunt.amendment else {}),
        "cards.pdf": cards,
        "players.pdf": covers,
        "staff.pdf": staff_pdf(hunt, {"cards": page_count(cards), "players": page_count(covers)}, 0.15 * share),
    }


def check_own_words(hunt: Hunt) -> None:
    """The font may have changed since the hunt was made."""
    for part in hunt.by_language.values():
        look = part.look
        own = look.model_dump(include={"title", "flavor", "sample", "footer"}) | {"rules": part.layout.rules}
        check_characters(own | {"team_names": " ".join(team.name for team in part.teams)}, look.font)
        for stop in part.event.stops:
            question = {"question": stop.question.text} if stop.question else {}
            check_characters(own_words(part.puzzles[stop.name], "title", "flavor", "caption") | question, look.font)
