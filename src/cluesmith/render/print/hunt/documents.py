"""A trail's PDFs."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from cluesmith.model.hunt import Hunt
from cluesmith.render.print.batches import page_count
from cluesmith.render.print.hunt.cards import cards_pdf
from cluesmith.render.print.hunt.changes import changes_pdf
from cluesmith.render.print.hunt.covers import covers_pdf
from cluesmith.render.print.hunt.sizes import cards_to_a_page, size_warnings
from cluesmith.render.print.hunt.staff import staff_pdf
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import own_words
from cluesmith.support.reports import warn

# In cards. For a larger hunt, setting two files at once takes much more memory and saves little time.
_SMALL_HUNT = 200


def print_hunt(hunt: Hunt, share: float = 1) -> dict[str, bytes]:
    """`share` is how much of the whole job's progress this is."""
    check_own_words(hunt)
    counts = cards_to_a_page(hunt)
    warn(*size_warnings(hunt, counts))
    cards, covers = _cards_and_covers(hunt, counts, share)
    return {
        **({"changes.pdf": changes_pdf(hunt, hunt.amendment, counts)} if hunt.amendment else {}),
        "cards.pdf": cards,
        "players.pdf": covers,
        "staff.pdf": staff_pdf(hunt, {"cards": page_count(cards), "players": page_count(covers)}, 0.15 * share),
    }


def _cards_and_covers(hunt: Hunt, counts: Mapping[str | None, int], share: float) -> tuple[bytes, bytes]:
    """Typst lets go of the interpreter while it works, so a second core can set the covers."""
    if len(hunt.teams) * len(hunt.sites) > _SMALL_HUNT:
        return cards_pdf(hunt, counts, 0.55 * share), covers_pdf(hunt, 0.3 * share)
    with ThreadPoolExecutor(1) as beside:
        setting = beside.submit(copy_context().run, covers_pdf, hunt, 0.3 * share)
        return cards_pdf(hunt, counts, 0.55 * share), setting.result()


def check_own_words(hunt: Hunt) -> None:
    """The font may have changed since the hunt was made."""
    for part in hunt.by_language.values():
        look = part.look
        own = look.model_dump(include={"title", "flavor", "sample", "footer"}) | {"rules": part.layout.rules}
        check_characters(own | {"team_names": " ".join(team.name for team in part.teams)}, look.font)
        for stop in part.event.stops:
            question = {"question": stop.question.text} if stop.question else {}
            check_characters(own_words(part.puzzles[stop.name], "title", "flavor", "caption") | question, look.font)
