"""Dealing each team its route and its cards."""

from dataclasses import replace
from hashlib import sha256

from cluesmith.hunt.checking import CheckedSite
from cluesmith.hunt.model import Card, Team
from cluesmith.hunt.options import Plan
from cluesmith.hunt.routes import routes
from cluesmith.puzzle.making import verified_puzzles
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.chance import Chance
from cluesmith.support.reports import advance

# No vowels, so that no code is a word, and nothing that looks like something else.
_CODE_LETTERS = "CDFHJKMNPRTVWXY3479"


def deal(sites: list[CheckedSite], names: list[str], plan: Plan) -> tuple[Team, ...]:
    puzzles = []
    for site in sites:
        puzzles.append(_puzzles_for(site, len(names), plan.seed))
        advance(1 / len(sites))
    finish = sum(site.name is not None for site in sites) - 1
    orders = [list(range(finish)) for _ in names] if plan.same_route else routes(finish, len(names), plan.seed)
    codes: set[str] = set()
    teams = []
    for number, (name, order) in enumerate(zip(names, orders, strict=True)):
        cards: list[Card] = []
        for index in (*order, *range(finish, len(sites))):
            code = _new_code(f"{plan.seed}\n{name}\n{sites[index].name}", codes)
            cards.append(Card(code, cards[-1].leads_to if cards else None, sites[index].name, puzzles[index][number]))
        teams.append(Team(name, tuple(cards)))
    return tuple(teams)


def _puzzles_for(site: CheckedSite, teams: int, seed: int) -> list[Puzzle]:
    """One for each team. It depends on this site alone, so that changing another reprints nothing here."""
    variants = verified_puzzles(site.kind, site.message, {"seed": seed, **site.options}, teams)
    # Shuffled, so that no team gets the longest keys throughout.
    return [
        replace(variants[turn % len(variants)], _variant=None)
        for turn in Chance(seed, site.name or "").shuffled(range(teams))
    ]


def _new_code(source: str, taken: set[str]) -> str:
    digest = source.encode()
    while True:
        digest = sha256(digest).digest()
        if (code := "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:4])) not in taken:
            taken.add(code)
            return code
