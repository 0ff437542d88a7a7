"""Dealing each team its route and its cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from cluesmith.hunt.checking import CheckedSite
from cluesmith.hunt.finale import Finale, Rings, finale_with, phrase_of, ringed
from cluesmith.hunt.model import Card, Hunt, Team
from cluesmith.hunt.options import Plan
from cluesmith.hunt.places import Place
from cluesmith.hunt.routes.fair import WalkLengths, fair_routes
from cluesmith.hunt.routes.spread import Route, routes
from cluesmith.puzzle.making import verified_puzzles
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing
from cluesmith.support.reports import advance

# No vowels, so that no code is a word, and nothing that looks like something else.
_CODE_LETTERS = "CDFHJKMNPRTVWXY3479"


def deal(empty: Hunt, sites: list[CheckedSite], names: list[str], plan: Plan) -> Hunt:
    """`empty` has all but its teams and its finale."""
    finale, rings = _finale(sites, plan)
    puzzles = []
    for site in sites:
        puzzles.append(puzzles_for(site, len(names), plan.seed))
        advance(1 / len(sites))
    finish = len(empty.sites) - 1
    codes: set[str] = set()
    teams = []
    for number, (name, route) in enumerate(zip(names, routes_for(sites, len(names), empty._start, plan), strict=True)):
        cards: list[Card] = []
        for index in (*route, *range(finish, len(sites))):
            site_name, hidden_at = sites[index].name, cards[-1].leads_to if cards else None
            card = Card("", hidden_at, site_name, puzzles[index][number], rings.get(site_name or "", ()))
            cards.append(card._replace(code=new_code(face_of(name, card, empty._layout.url), codes)))
        teams.append(Team(name, tuple(cards)))
    return replace(empty, teams=tuple(teams), _finale=finale, _is_new=True)


def routes_for(sites: Sequence[CheckedSite], teams: int, start: Place, plan: Plan) -> list[Route]:
    before_the_finish = sum(site.name is not None for site in sites) - 1
    if plan.same_route:
        return [list(range(before_the_finish)) for _team in range(teams)]
    if ground := walk_lengths_of(sites, start):
        return fair_routes(ground, teams, plan.seed)
    return routes(before_the_finish, teams, plan.seed)


def walk_lengths_of(sites: Sequence[CheckedSite], start: Place) -> WalkLengths | None:
    positions = [site.place.position for site in sites if site.place.position]
    return WalkLengths(positions[:-1], start.position, positions[-1]) if positions else None


def variants_of(site: CheckedSite, count: int, seed: int) -> list[Puzzle]:
    found = verified_puzzles(site.puzzle.kind, site.puzzle.message, {"seed": seed, **site.options}, count)
    return [replace(puzzle, _variant=None) for puzzle in found]


def puzzles_for(site: CheckedSite, teams: int, seed: int) -> list[Puzzle]:
    """One for each team. It depends on this site alone, so that changing another reprints nothing here."""
    variants = variants_of(site, teams, seed)
    # Shuffled, so that no team gets the longest keys throughout.
    return [variants[turn % len(variants)] for turn in Chance(seed, site.name or "").shuffled(range(teams))]


def face_of(team: str, card: Card, url: str) -> str:
    """What is printed on a card, apart from its code and from how the whole hunt looks."""
    puzzle = card.puzzle
    look = puzzle._look.model_dump_json(exclude={"hint", "own_hints_only", "hint_delay"}, exclude_defaults=True)
    drawn = puzzle._clue.model_dump_json(exclude_defaults=True), puzzle._style.model_dump_json(exclude_defaults=True)
    return repr((team, puzzle.kind, puzzle.locale, *drawn, look, [tuple(ring) for ring in card.finale], url))


def new_code(source: str, taken: set[str]) -> str:
    digest = source.encode()
    while True:
        digest = sha256(digest).digest()
        if (code := "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:4])) not in taken:
            taken.add(code)
            return code


def ringable_answers(puzzles: Mapping[str | None, Puzzle]) -> dict[str, str]:
    """By site, the answers whose cards have blanks to ring."""
    return {
        site: puzzle.answer
        for site, puzzle in puzzles.items()
        if site is not None and puzzle._kind.hides_message and puzzle._look.blanks
    }


def check_secret(finale: Finale) -> None:
    if 2 * len(finale.given) > len(finale.boxes):
        lacking = listing(sorted(set(finale.given.values())), "or")
        raise PuzzleError(
            f"No answer with blanks has {lacking}, so the covers would show most of the finale: choose another phrase.",
            field="finale",
        )


def _finale(sites: Sequence[CheckedSite], plan: Plan) -> tuple[Finale | None, Rings]:
    if not plan.finale:
        return None, {}
    phrase, puzzles = phrase_of(plan.finale), {site.name: site.puzzle for site in sites}
    finish = [name for name in puzzles if name is not None][-1:]
    rings = ringed(Finale(phrase, {}).boxes, ringable_answers(puzzles), finish, plan.seed)
    check_secret(finale := finale_with(phrase, rings.values()))
    return finale, rings
