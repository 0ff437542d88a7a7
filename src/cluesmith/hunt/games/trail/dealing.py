"""Dealing each team its route and its cards.

A card says only where to go next, not where it lies. So a change of route moves cards, and never reprints one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluesmith.hunt.amend.cards import Cards, amended_cards
from cluesmith.hunt.amend.changes import as_a_revision_of
from cluesmith.hunt.cards import puzzles_for, with_new_code
from cluesmith.hunt.finale import finale_for
from cluesmith.hunt.games.trail.direction import warn_of_slips, warn_of_unprinted_texts
from cluesmith.hunt.routes.additions import add_routes, insert_site
from cluesmith.hunt.routes.fair import WalkLengths, fair_routes
from cluesmith.hunt.routes.spread import Route, routes
from cluesmith.model.event import Event
from cluesmith.model.hunt import Card, Finale, History, Hunt
from cluesmith.support.chance import Chance
from cluesmith.support.reports import advance


def deal(event: Event) -> Hunt:
    finale, rings = finale_for(event)
    cards: Cards = {}
    codes: set[str] = set()
    for stop in event.stops:
        for team, puzzle in zip(event.teams, puzzles_for(stop, len(event.teams), event.plan.seed), strict=True):
            cards[team, stop] = with_new_code(
                Card("", team, stop, puzzle, rings.get(stop, ())), event.layout.url, codes
            )
        advance(1 / len(event.stops))
    return _laid_out(event, cards, _new_routes(event), finale)


def amend(earlier: Hunt, event: Event) -> Hunt:
    was_same_route = earlier.event.plan.same_route
    if was_same_route or not event.plan.same_route:
        event = _in_printed_order(event, earlier.event)
    warn_of_slips(earlier, event)
    cards, finale = amended_cards(earlier, event)
    keeps_routes = not (was_same_route or event.plan.same_route) and not set(event.teams).isdisjoint(earlier.teams)
    routes = _kept_routes(earlier, event) if keeps_routes else _new_routes(event)
    return as_a_revision_of(earlier, _laid_out(event, cards, routes, finale))


def _laid_out(event: Event, cards: Cards, routes: Sequence[Route], finale: Finale | None) -> Hunt:
    """A route has the numbers of the sites before the finish."""

    def in_order() -> Iterator[Card]:
        for team, route in zip(event.teams, routes, strict=True):
            stops = [*(event.stops[number] for number in route), *event.stops[len(route) :]]
            yield from (
                cards[team, stop]._replace(lies_at=last) for last, stop in zip([None, *stops], stops, strict=False)
            )

    history = History(tuple(stop.name or "" for stop in event.sites), len(event.teams), is_new=True)
    hunt = Hunt(event, tuple(in_order()), history, finale)
    warn_of_unprinted_texts(hunt)
    return hunt


def _new_routes(event: Event) -> list[Route]:
    if event.plan.same_route:
        return [list(range(len(event.sites) - 1)) for _team in event.teams]
    if lengths := _walk_lengths(event):
        return fair_routes(lengths, len(event.teams), event.plan.seed)
    return routes(len(event.sites) - 1, len(event.teams), event.plan.seed)


def _kept_routes(earlier: Hunt, event: Event) -> list[Route]:
    numbers, lengths = {stop: number for number, stop in enumerate(event.sites[:-1])}, _walk_lengths(event)
    staying = [earlier.routes[team] for team in event.teams if team in earlier.routes]
    kept = [[numbers[card.stop] for card in cards if card.stop in numbers] for cards in staying]
    for number in sorted(set(numbers.values()) - set(kept[0])):
        insert_site(kept, number, lengths)
    add_routes(kept, len(event.teams) - len(staying), len(numbers), lengths, Chance("amended routes", event.plan.seed))
    return kept


def _walk_lengths(event: Event) -> WalkLengths | None:
    positions = [stop.place.position for stop in event.sites if stop.place.position]
    return WalkLengths(positions[:-1], event.start.position, positions[-1]) if positions else None


def _in_printed_order(event: Event, before: Event) -> Event:
    """So that reordering rows changes nothing. A new site follows the row above it, and the finish stays last."""
    ranks, rank = {}, -1
    for stop in event.sites[:-1]:
        ranks[stop] = rank = before.stops.index(stop) if stop in before.stops else rank
    return replace(event, stops=(*sorted(ranks, key=ranks.__getitem__), *event.stops[len(ranks) :]))
