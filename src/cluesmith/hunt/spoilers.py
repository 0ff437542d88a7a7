"""Where an author's own words would let a team skip a puzzle."""

from collections.abc import Iterator

from cluesmith.model.hunt import Hunt
from cluesmith.model.text import bare_letters, gives_away
from cluesmith.render.warnings import own_words, printed_words, spoils
from cluesmith.support.errors import quote
from cluesmith.support.phrases import listing


def spoilers(hunt: Hunt) -> list[str]:
    return [*_on_covers(hunt), *_on_cards(hunt), *_of_the_finale(hunt)]


def _seen_by_all(hunt: Hunt) -> str:
    look = hunt.look
    return " | ".join((look.title, look.flavor, look.footer, hunt.layout.rules, *(team.name for team in hunt.teams)))


def _beside_a_puzzle(hunt: Hunt) -> tuple[str, ...]:
    """A card's page has its hints too."""
    return ("title", "flavor", "caption", *(["hint"] if hunt.layout.url else []))


def _on_covers(hunt: Hunt) -> Iterator[str]:
    seen = _seen_by_all(hunt)
    for name in hunt.sites:
        if spoils(seen, hunt.puzzles[name]):
            site = quote(name)
            yield f"The hunt's title, flavour text, footer, rules or team names hold the answer for {site}: reword it."


def _of_the_finale(hunt: Hunt) -> Iterator[str]:
    if not hunt.finale:
        return
    if gives_away(_seen_by_all(hunt), hunt.finale.answer):
        yield "The hunt's title, flavour text, footer, rules or team names hold the finale: reword it."
    for site, puzzle in hunt.puzzles.items():
        texts = [puzzle.answer, *printed_words(puzzle, *_beside_a_puzzle(hunt)).values()]
        if site is not None and gives_away(" | ".join(texts), hunt.finale.answer):
            yield f"The card that leads to {quote(site)} holds the finale: reword it."


def _on_cards(hunt: Hunt) -> Iterator[str]:
    """A card may recall an answer that every team has already found."""
    puzzles = hunt.puzzles
    bare_answers = {site: list(map(bare_letters, puzzle.solution.accepted)) for site, puzzle in puzzles.items()}
    steps = [{card.leads_to: step for step, card in enumerate(cards)} for cards in hunt.routes.values()]
    for site in hunt.sites:
        seen = " | ".join(own_words(puzzles[site], *_beside_a_puzzle(hunt)).values())
        if hunt.layout.url and spoils("\n".join(puzzles[site].look.hint), puzzles[site]):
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
