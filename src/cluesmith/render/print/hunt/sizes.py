"""How many cards can share a page while their puzzles stay legible. Typst measures them."""

from collections.abc import Iterator, Mapping

from cluesmith.model.blocks import Figure, Flow, Rules
from cluesmith.model.hunt import Card, Hunt
from cluesmith.render.painting.finish import finish_of
from cluesmith.render.print.document import Document
from cluesmith.render.print.hunt.cards import card_content
from cluesmith.support.errors import quote
from cluesmith.support.phrases import listing

# Whatever fits at one of these fits at those after it.
_COUNTS = (6, 4, 2, 1)


def cards_to_a_page(hunt: Hunt) -> dict[str | None, int]:
    """For each site, as many as were asked for if they are legible, or else as many as have room to be worked on.

    0 if even one needs more than a page.
    """
    parts = hunt.in_each_language(_counts)
    return {site: min(counts[site] for counts in parts) for site in hunt.puzzles}


def _counts(hunt: Hunt) -> dict[str | None, int]:
    document, asked = Document(hunt.look, hunt.design, "", pixels=0), hunt.layout.per_page
    longest_name = max((team.name for team in hunt.teams), key=len)
    cards = list(_largest_cards(hunt))
    content = {
        "heading": hunt.title,
        "cards": [card_content(hunt, longest_name, card, document) for card in cards],
        "counts": [asked, *(count for count in _COUNTS if count < asked)] if asked else _COUNTS,
        "is_asked": bool(asked),
    }
    counts = dict.fromkeys(hunt.puzzles, asked or _COUNTS[0])
    for card, count in zip(cards, document.measured("hunt/card-sizes", content), strict=True):
        counts[card.leads_to] = min(counts[card.leads_to], count)
    return counts


def _largest_cards(hunt: Hunt) -> Iterator[Card]:
    """Of each site's variants, those than which no other is larger in every way."""
    by_site: dict[str | None, dict[tuple[float, ...], Card]] = {}
    measured = set()
    for card in hunt.cards:
        if (key := id(card.puzzle.clue)) not in measured:
            measured.add(key)
            by_site.setdefault(card.leads_to, {})[_bulk(card)] = card
    for cards in by_site.values():
        for bulk, card in cards.items():
            if not any(other != bulk and all(map(float.__ge__, other, bulk)) for other in cards):
                yield card


def _bulk(card: Card) -> tuple[float, ...]:
    guide = card.puzzle.guide
    blocks = guide.puzzle(is_taught=False)
    drawings = [block.drawing for block in blocks if isinstance(block, Figure)]
    drawings += [item for block in blocks if isinstance(block, Flow) for item in block.items]
    return (
        float(sum(drawing.width for drawing in drawings)),
        float(max((drawing.height for drawing in drawings), default=0)),
        float(sum(len("".join(block.lines)) for block in blocks if isinstance(block, Rules))),
        float(len("".join(guide.notes()))),
    )


def size_warnings(hunt: Hunt, counts: Mapping[str | None, int]) -> list[str]:
    warnings, asked = [], hunt.layout.per_page or 1
    if hunt.amendment:
        added = {change.code for change in hunt.amendment.cards if change.action == "add"}
        new = {card.leads_to for card in hunt.cards if card.code in added}
        counts = {site: count if site in new else asked for site, count in counts.items()}
    for count in sorted({count for count in counts.values() if count < asked}, reverse=True):
        sites = listing("the end" if site is None else quote(site) for site in counts if counts[site] == count)
        outcome = (
            f"are printed {count} to a page, not {asked}, as are any beside them"
            if count
            else "each take a whole page or more"
        )
        warnings.append(
            f"The cards that lead to {sites} would be too small to read, so they {outcome}: "
            "to avoid that, shorten their messages or flavour text."
        )
    document = Document(hunt.look, hunt.design, "", pixels=0)
    for site, puzzle in hunt.puzzles.items():
        if not counts[site]:
            warnings += document.cell_warnings(puzzle.guide.puzzle(is_taught=False), finish_of(puzzle))
    return warnings
