"""Dealing each team its route and its cards.

A card says only where to go next, not where it lies. So a change of route moves cards, and never reprints one.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cluesmith.hunt.amend.cards import amended_cards
from cluesmith.hunt.amend.changes import as_a_revision_of
from cluesmith.hunt.cards import Cards, fresh_cards, new_hunt
from cluesmith.hunt.games.trail.direction import warn_of_slips, warn_of_unprinted_texts
from cluesmith.hunt.routes.additions import add_routes, insert_site
from cluesmith.hunt.routes.fair import WalkLengths, fair_routes
from cluesmith.hunt.routes.spread import Route, routes
from cluesmith.model.event import Event, Team
from cluesmith.model.hunt import Card, Finale, Hunt
from cluesmith.support.chance import Chance


def deal(event: Event) -> Hunt:
    cards, finales = fresh_cards(event)
    return _laid_out(event, cards, _routes(event, {}), finales)


def amend(earlier: Hunt, event: Event) -> Hunt:
    was_same_route = earlier.event.plan.same_route
    if was_same_route or not event.plan.same_route:
        event = _in_printed_order(event, earlier.event)
    warn_of_slips(earlier, event)
    cards, finales = amended_cards(earlier, event)
    routes = _routes(event, {} if was_same_route else _printed_routes(earlier, event))
    return as_a_revision_of(earlier, _laid_out(event, cards, routes, finales))


def _laid_out(event: Event, cards: Cards, routes: Sequence[Route], finales: Mapping[str, Finale]) -> Hunt:
    """A route has the numbers of the sites before the finish."""

    def in_order() -> Iterator[Card]:
        for team, route in zip(event.teams, routes, strict=True):
            stops = [*(event.stops[number] for number in route), *event.stops[len(route) :]]
            yield from (
                cards[team, stop]._replace(lies_at=last) for last, stop in zip([None, *stops], stops, strict=False)
            )

    hunt = new_hunt(event, in_order(), finales)
    warn_of_unprinted_texts(hunt)
    return hunt


def _routes(event: Event, printed: dict[Team, Route]) -> list[Route]:
    """Those that are printed or wished for stay, and the other teams get routes that fit in among them."""
    count, lengths, seed = len(event.sites) - 1, _walk_lengths(event), event.plan.seed
    if event.plan.same_route:
        return [list(range(count)) for _team in event.teams]
    if not (kept := _wished_routes(event) | printed):
        return fair_routes(lengths, len(event.teams), seed) if lengths else routes(count, len(event.teams), seed)
    found, others = list(kept.values()), [team for team in event.teams if team not in kept]
    add_routes(found, len(others), count, lengths, Chance("amended routes", seed))
    by_team = dict(zip([*kept, *others], found, strict=True))
    return [by_team[team] for team in event.teams]


def _wished_routes(event: Event) -> dict[Team, Route]:
    """Only those that still lead through all of the sites, and end at the finish."""
    names = [stop.name or "" for stop in event.sites]
    return {
        team: [names.index(name) for name in team.wished_route[:-1]]
        for team in event.teams
        if sorted(team.wished_route) == sorted(names) and team.wished_route[-1] == names[-1]
    }


def _printed_routes(earlier: Hunt, event: Event) -> dict[Team, Route]:
    """Of the teams that stay: without the sites that have closed, and with the new ones."""
    numbers, lengths = {stop: number for number, stop in enumerate(event.sites[:-1])}, _walk_lengths(event)
    staying = [team for team in event.teams if team in earlier.routes]
    kept = [[numbers[card.stop] for card in earlier.routes[team] if card.stop in numbers] for team in staying]
    for number in sorted(set(numbers.values()) - set(kept[0])) if kept else ():
        insert_site(kept, number, lengths)
    return dict(zip(staying, kept, strict=True))


def _walk_lengths(event: Event) -> WalkLengths | None:
    positions = [stop.place.position for stop in event.sites if stop.place.position]
    return WalkLengths(positions[:-1], event.start.position, positions[-1]) if positions else None


def _in_printed_order(event: Event, before: Event) -> Event:
    """So that reordering rows changes nothing. A new site follows the row above it, and the finish stays last."""
    ranks, rank = {}, -1
    for stop in event.sites[:-1]:
        ranks[stop] = rank = before.stops.index(stop) if stop in before.stops else rank
    return replace(event, stops=(*sorted(ranks, key=ranks.__getitem__), *event.stops[len(ranks) :]))
