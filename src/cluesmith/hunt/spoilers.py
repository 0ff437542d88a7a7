"""Where an author's own words would let a team skip a puzzle."""

from collections.abc import Iterator

from cluesmith.model.hunt import Hunt
from cluesmith.model.text import bare_letters, gives_away, holds_any
from cluesmith.render.warnings import own_words, printed_words, spoils
from cluesmith.support.errors import quote
from cluesmith.support.phrases import listing


def spoilers(hunt: Hunt, are_all_in_hand: bool) -> list[str]:
    parts = hunt.in_each_language(
        lambda part: [*_on_covers(part), *_on_cards(part, are_all_in_hand), *_of_the_finale(part), *_of_questions(part)]
    )
    return list(dict.fromkeys(each for part in parts for each in part))


def _seen_by_all(hunt: Hunt) -> str:
    look = hunt.look
    return " | ".join((look.title, look.flavor, look.footer, hunt.layout.rules, *(team.name for team in hunt.teams)))


def _beside_a_puzzle(hunt: Hunt) -> tuple[str, ...]:
    """A card's page has its hints too."""
    return ("title", "flavor", "caption", *(["hint"] if _has_open_hints(hunt) else []))


def _has_open_hints(hunt: Hunt) -> bool:
    return bool(hunt.layout.url) and not hunt.hints_are_counted


def _on_covers(hunt: Hunt) -> Iterator[str]:
    seen = _seen_by_all(hunt)
    for name in hunt.sites:
        if spoils(seen, hunt.puzzles[name]):
            site = quote(name)
            yield f"The hunt's title, flavour text, footer, rules or team names hold the answer for {site}: reword it."
    asked = {answer: stop for stop in hunt.event.sites if stop.question for answer in stop.question.answers}
    for team in hunt.teams:
        for answer in holds_any(team.name, asked):
            site = quote(asked[answer].name)
            yield f"The team name {quote(team.name)} holds the answer for {site}: change the name or the question."


def _of_the_finale(hunt: Hunt) -> Iterator[str]:
    if not hunt.finale:
        return
    if gives_away(_seen_by_all(hunt), hunt.finale.answer):
        yield "The hunt's title, flavour text, footer, rules or team names hold the finale: reword it."
    for site, puzzle in hunt.puzzles.items():
        texts = [puzzle.answer, *printed_words(puzzle, *_beside_a_puzzle(hunt)).values()]
        if site is not None and gives_away(" | ".join(texts), hunt.finale.answer):
            yield f"The card that leads to {quote(site)} holds the finale: reword it."


def _of_questions(hunt: Hunt) -> Iterator[str]:
    """Another site's message may hold an answer by chance, so only the author can tell whether it matters."""
    asked = {answer: stop.name for stop in hunt.event.sites if stop.question for answer in stop.question.answers}
    for stop in hunt.event.sites:
        puzzle = hunt.puzzles[stop.name]
        texts = [puzzle.message, *(text for name, text in puzzle.own_text.items() if name in stop.own)]
        for answer in holds_any(" | ".join(texts), asked):
            if asked[answer] != stop.name:
                yield (
                    f"The clue for {quote(stop.name)} holds {quote(answer)}, which answers the question at "
                    f"{quote(asked[answer])}: reword it if teams could guess that."
                )


def _on_cards(hunt: Hunt, are_all_in_hand: bool) -> Iterator[str]:
    """A card may recall an answer that every team has already found."""
    puzzles = hunt.puzzles
    bare_answers = {site: list(map(bare_letters, puzzle.solution.accepted)) for site, puzzle in puzzles.items()}
    steps = [{card.leads_to: step for step, card in enumerate(cards)} for cards in hunt.routes.values()]
    for stop in hunt.event.sites:
        site, question = stop.name or "", stop.question.text if stop.question else ""
        seen = " | ".join([question, *own_words(puzzles[site], *_beside_a_puzzle(hunt)).values()])
        if spoils(question, puzzles[site]):
            yield f"The question for {quote(site)} holds its clue's message, and players will see it: reword it."
        if _has_open_hints(hunt) and spoils("\n".join(puzzles[site].look.hint), puzzles[site]):
            yield f"A hint for {quote(site)} holds its answer, and players can open it on their phones: reword it."
        # A site called "A" or "12" turns up in any text.
        if holds_any(seen, [stop.name_for_players or ""]) and not spoils(seen, puzzles[site]):
            where = "question for" if gives_away(question, stop.name_for_players or "") else "card that leads to"
            yield f"The {where} {quote(site)} names that site: reword it."
        # A quick look first, since 200 sites make 40,000 pairs.
        seen = " | ".join([question, *printed_words(puzzles[site], *_beside_a_puzzle(hunt)).values()])
        letters = bare_letters(seen)
        spoiled = [
            quote(other)
            for other in hunt.sites
            if any(each in letters for each in bare_answers[other])
            and (site != other if are_all_in_hand else any(step[site] < step[other] for step in steps))
            and spoils(seen, puzzles[other])
        ]
        if spoiled:
            yield f"The card that leads to {quote(site)} also holds the answer for {listing(spoiled)}: reword it."
