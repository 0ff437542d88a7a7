"""Where an author's own words would let a team skip a puzzle."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cluesmith.model.text import bare_letters, gives_away
from cluesmith.render.warnings import own_words, printed_words, spoils
from cluesmith.support.errors import quote
from cluesmith.support.phrases import listing

if TYPE_CHECKING:
    from cluesmith.hunt.model import Hunt


def spoilers(hunt: "Hunt") -> list[str]:
    return [*_on_covers(hunt), *_on_cards(hunt), *_of_the_finale(hunt)]


def _seen_by_all(hunt: "Hunt") -> str:
    look = hunt._look
    return " | ".join((look.title, look.flavor, look.footer, hunt._layout.rules, *(team.name for team in hunt.teams)))


def _beside_a_puzzle(hunt: "Hunt") -> tuple[str, ...]:
    """A card's page has its hints too."""
    return ("title", "flavor", "caption", *(["hint"] if hunt._layout.url else []))


def _on_covers(hunt: "Hunt") -> Iterator[str]:
    seen = _seen_by_all(hunt)
    for card in hunt.teams[0].cards:
        if card.leads_to is not None and spoils(seen, card.puzzle):
            site = quote(card.leads_to)
            yield f"The hunt's title, flavour text, footer, rules or team names hold the answer for {site}: reword it."


def _of_the_finale(hunt: "Hunt") -> Iterator[str]:
    if not hunt.finale:
        return
    if gives_away(_seen_by_all(hunt), hunt.finale):
        yield "The hunt's title, flavour text, footer, rules or team names hold the finale: reword it."
    for site, puzzle in hunt._puzzles.items():
        texts = [puzzle.answer, *printed_words(puzzle, *_beside_a_puzzle(hunt)).values()]
        if site is not None and gives_away(" | ".join(texts), hunt.finale):
            yield f"The card that leads to {quote(site)} holds the finale: reword it."


def _on_cards(hunt: "Hunt") -> Iterator[str]:
    """A card may recall an answer that every team has already found."""
    puzzles = {card.leads_to: card.puzzle for card in hunt.teams[0].cards}
    bare_answers = {
        site: (bare_letters(puzzle.answer), bare_letters(puzzle.message)) for site, puzzle in puzzles.items()
    }
    steps = [{card.leads_to: step for step, card in enumerate(team.cards)} for team in hunt.teams]
    for site in hunt.sites:
        seen = " | ".join(own_words(puzzles[site], *_beside_a_puzzle(hunt)).values())
        if hunt._layout.url and spoils("\n".join(puzzles[site]._look.hint), puzzles[site]):
            yield f"A hint for {quote(site)} holds its answer, and players can open it on their phones: reword it."
        # A site called "A" or "12" turns up in any text.
        if len(bare_letters(site)) > 2 and gives_away(seen, site) and not spoils(seen, puzzles[site]):
            yield f"The card that leads to {quote(site)} names that site: reword it."
        # A quick look first, since 200 sites make 40,000 pairs.
        seen = " | ".join(printed_words(puzzles[site], *_beside_a_puzzle(hunt)).values())
        letters = bare_letters(seen)
        spoiled = [
            quote(other)
            for other in hunt.sites
            if any(each in letters for each in bare_answers[other])
            and any(step[site] < step[other] for step in steps)
            and spoils(seen, puzzles[other])
        ]
        if spoiled:
            yield f"The card that leads to {quote(site)} also holds the answer for {listing(spoiled)}: reword it."
