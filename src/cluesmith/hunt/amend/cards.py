"""Changing a hunt that is already printed. A card stays valid unless what is printed on it has to change.

A card says only where to go next, not where it lies. So a change of route moves cards, and never reprints one.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cluesmith.hunt.amend.changes import amendment_between, new_names, printed_content, with_names
from cluesmith.hunt.checking import CheckedSite
from cluesmith.hunt.dealing import (
    check_secret,
    face_of,
    new_code,
    puzzles_for,
    ringable_answers,
    routes_for,
    variants_of,
    walk_lengths_of,
)
from cluesmith.hunt.finale import Finale, Rings, are_sound, finale_with, phrase_of, ringed
from cluesmith.hunt.model import Card, Hunt, Team
from cluesmith.hunt.options import Plan
from cluesmith.hunt.routes.additions import add_routes, insert_site
from cluesmith.hunt.routes.spread import Route
from cluesmith.model.guesses import forms_of
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.chance import Chance
from cluesmith.support.errors import quote
from cluesmith.support.reports import advance, warn

# By team and by the site that it leads to.
_Cards = dict[tuple[str, str | None], Card]


def amended(earlier: Hunt, empty: Hunt, sites: list[CheckedSite], names: list[str], plan: Plan) -> Hunt:
    """`empty` has all but its teams and its finale."""
    renamed = new_names(earlier, sites)
    before = with_names(earlier, renamed)
    was_same_route = bool((earlier._plan or empty._plan or {}).get("same_route"))
    if not plan.same_route or was_same_route:
        sites = _in_printed_order(sites, before.sites)
    _warn_of_slips(before, sites)

    printed = {site.name: old for site in sites if _is_as_printed(old := before._puzzles.get(site.name), site) and old}
    finale, rings = _finale(before, sites, printed, plan)
    old_cards: _Cards = {(team.name, card.leads_to): card for team, card in before._cards()}
    codes = {*earlier._retired, *(card.code for card in old_cards.values())}
    cards: _Cards = {}
    # The address is in every card's QR code.
    has_moved = empty._layout.url not in ("", earlier._layout.url)
    if has_moved:
        warn("The printed cards have no QR code for this address, so every card is replaced.")
    for site in sites:
        own_rings = rings.get(site.name or "", ())
        olds = {
            name: old_cards[name, site.name]
            for name in names
            if site.name in printed and (name, site.name) in old_cards
        }
        for name, puzzle in zip(names, _puzzles(site, names, olds, printed.get(site.name), plan.seed), strict=True):
            stays = name in olds and olds[name].finale == own_rings and not has_moved
            card = Card("", None, site.name, puzzle, own_rings, olds[name].key if stays else "")
            code = olds[name].code if stays else new_code(face_of(name, card, empty._layout.url), codes)
            cards[name, site.name] = card._replace(code=code)
        advance(1 / len(sites))

    places = tuple(site.name for site in sites if site.name is not None)
    routes = _routes(before, empty, sites, names, plan, plan.same_route != was_same_route)
    teams = tuple(
        _team(name, [*route, *range(len(route), len(sites))], sites, cards)
        for name, route in zip(names, routes, strict=True)
    )
    retired = tuple(sorted(codes - {card.code for card in cards.values()}))
    hunt = replace(
        empty, sites=places, teams=teams, _finale=finale, _retired=retired, _rows=tuple(site.row for site in sites)
    )
    piles = tuple(dict.fromkeys((*(before._piles or before.sites), *places)))
    lost_keys = {card.key for card in old_cards.values()} - {"", *(card.key for card in cards.values())}
    hunt = replace(
        hunt, _piles=() if piles == places else piles, _retired_keys=(*earlier._retired_keys, *sorted(lost_keys))
    )
    revision = earlier.revision + (printed_content(hunt) != printed_content(earlier))
    return replace(hunt, revision=revision, _amendment=amendment_between(earlier, before, hunt, renamed))


def _in_printed_order(sites: list[CheckedSite], printed: tuple[str, ...]) -> list[CheckedSite]:
    """So that reordering rows changes nothing. A new site follows the row above it, and the finish stays last."""
    finish = sum(site.name is not None for site in sites) - 1
    ranks, rank = [], -1
    for site in sites[:finish]:
        rank = printed.index(site.name) if site.name in printed else rank
        ranks.append(rank)
    return [*(sites[at] for at in sorted(range(finish), key=ranks.__getitem__)), *sites[finish:]]


def _warn_of_slips(before: Hunt, sites: list[CheckedSite]) -> None:
    """Changes that are more often an accident than meant."""
    finish = [site.name for site in sites if site.name is not None][-1]
    if finish != before.sites[-1]:
        now, was = quote(finish), quote(before.sites[-1])
        warn(f"The finish is now the last row, {now}, and was {was}: move it if that is wrong.")
    led_to = {form: site for site, puzzle in before._puzzles.items() for form in forms_of(puzzle.answer)}
    for site in sites:
        for other in sorted({led_to.get(form) or "" for form in forms_of(site.puzzle.answer)} - {"", site.name}):
            now = quote(site.name or "the end")
            warn(f"Row {site.row}: its message led to {quote(other)}, and now to {now}: check it.")


def _is_as_printed(old: Puzzle | None, site: CheckedSite) -> bool:
    def printed(puzzle: Puzzle) -> list[Any]:
        # Unless the row has its own, the seed only picked among equal puzzles. Hints are not on the card.
        options = puzzle._options.model_dump(exclude=set() if "seed" in site.options else {"seed"})
        return [
            puzzle.kind,
            options,
            puzzle._style.model_dump(),
            puzzle._look.model_dump(exclude={"hint", "own_hints_only", "hint_delay"}),
        ]

    # An earlier release may have prepared the same message a little differently.
    says_the_same = old is not None and (old.answer == site.puzzle.answer or old.message == site.puzzle.message)
    return old is not None and says_the_same and printed(old) == printed(site.puzzle)


def _puzzles(
    site: CheckedSite, names: list[str], olds: Mapping[str, Card], printed: Puzzle | None, seed: int
) -> list[Puzzle]:
    """For each team, the one that it has; or else one that as few other teams have as can be."""
    if printed is None:
        return puzzles_for(site, len(names), seed)
    found = {name: card.puzzle for name, card in olds.items()}
    if newcomers := [name for name in names if name not in olds]:
        fresh = variants_of(site, len(names), printed._options.seed)
        choices = [each for each in fresh if each.answer == printed.answer] or [printed]
        uses = Counter(puzzle._clue.model_dump_json() for puzzle in found.values())
        for name in newcomers:
            found[name] = min(choices, key=lambda puzzle: uses[puzzle._clue.model_dump_json()])
            uses[found[name]._clue.model_dump_json()] += 1
    return [replace(found[name], message=site.puzzle.message, _look=site.puzzle._look) for name in names]


def _finale(
    before: Hunt, sites: list[CheckedSite], printed: Mapping[str | None, Puzzle], plan: Plan
) -> tuple[Finale | None, Rings]:
    """Printed rings stay. Boxes that have lost theirs go to cards that are printed anyway, or else are given."""
    if not plan.finale:
        return None, {}
    phrase = phrase_of(plan.finale)
    boxes = Finale(phrase, {}).boxes
    answers = ringable_answers({site.name: printed.get(site.name, site.puzzle) for site in sites})
    finish = [site.name for site in sites if site.name is not None][-1:]
    old = {card.leads_to: card.finale for card in before.teams[0].cards}
    kept = {site: old[site] for site in answers if site in printed and are_sound(old[site], answers[site], boxes)}
    same_phrase = before._finale is not None and before._finale.boxes == boxes
    # What is on the covers or on a slip needs no ring.
    given = set(before._finale.given) if before._finale and same_phrase else set()
    if not same_phrase:
        kept = {site: rings for site, rings in kept.items() if rings}
    while True:
        filled = given | {ring.box for rings in kept.values() for ring in rings}
        free = {site: answer for site, answer in answers.items() if site not in kept}
        rings = kept | ringed({box: boxes[box] for box in boxes if box not in filled}, free, finish, plan.seed)
        finale = finale_with(phrase, rings.values())
        # A new phrase is worth reprinting one more site for, if that keeps letters off the covers.
        holders = [site for site in kept if set(finale.given.values()) & set(answers[site].upper())]
        if same_phrase or not holders:
            break
        del kept[holders[0]]
    if not same_phrase:
        check_secret(finale)
    elif 2 * len(finale.given) > len(boxes):
        warn("Teams are now given most of the finale's letters: give another phrase, though that reprints many cards.")
    return finale, rings


def _routes(
    before: Hunt, empty: Hunt, sites: list[CheckedSite], names: list[str], plan: Plan, afresh: bool
) -> list[Route]:
    """For each team, the order of the sites before the finish."""
    if plan.same_route or afresh:
        return routes_for(sites, len(names), empty._start, plan)
    numbers = {site.name: number for number, site in enumerate(sites[: len(empty.sites) - 1])}
    staying = [team for team in before.teams if team.name in names]
    if not staying:
        return routes_for(sites, len(names), empty._start, plan)
    routes = [[numbers[card.leads_to] for card in team.cards if card.leads_to in numbers] for team in staying]
    ground = walk_lengths_of(sites, empty._start)
    for number in sorted(set(numbers.values()) - set(routes[0])):
        insert_site(routes, number, ground)
    add_routes(routes, len(names) - len(staying), len(numbers), ground, Chance("amended routes", plan.seed))
    return routes


def _team(name: str, order: list[int], sites: list[CheckedSite], cards: _Cards) -> Team:
    stops = [sites[number].name for number in order]
    hidden = zip([None, *stops], stops, strict=False)
    return Team(name, tuple(cards[name, leads_to]._replace(hidden_at=hidden_at) for hidden_at, leads_to in hidden))
