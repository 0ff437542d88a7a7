"""Dealing each team its clues, in an order that spreads the teams out. A clue's number is the id of its stop."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from cluesmith.hunt.amend.cards import amended_cards
from cluesmith.hunt.amend.changes import as_a_revision_of
from cluesmith.hunt.cards import Cards, fresh_cards, new_hunt
from cluesmith.hunt.routes.additions import add_routes, insert_site
from cluesmith.hunt.routes.fair import WalkLengths, fair_routes
from cluesmith.hunt.routes.spread import Route
from cluesmith.model.event import Event, Team
from cluesmith.model.hunt import Finale, Hunt
from cluesmith.support.chance import Chance


def deal(event: Event) -> Hunt:
    return _in_order(event, *fresh_cards(event), {})


def amend(earlier: Hunt, event: Event) -> Hunt:
    """A printed packet keeps its order, and takes a new clue in wherever that is on the way."""
    event = replace(event, stops=tuple(sorted(event.stops, key=lambda stop: stop.id)))
    numbers = {stop: number for number, stop in enumerate(event.stops)}
    staying = [team for team in event.teams if team in earlier.routes]
    kept = [[numbers[card.stop] for card in earlier.routes[team] if card.stop in numbers] for team in staying]
    # A team's first clue is printed on its packet. If that has closed, it starts where the fewest others do.
    firsts = {team: numbers[stop] for team in staying if (stop := earlier.routes[team][0].stop) in numbers}
    others = [team for team in staying if team not in firsts]
    firsts |= zip(others, _quietest_starts(Counter(firsts.values()), len(numbers), len(others)), strict=True)
    for number in sorted(set(numbers.values()) - set(kept[0])) if kept else ():
        insert_site(kept, number, _walk_lengths(event))
    orders = {team: _starting_at(firsts[team], route) for team, route in zip(staying, kept, strict=True)}
    hunt = _in_order(event, *amended_cards(earlier, event), orders)
    return as_a_revision_of(earlier, hunt)


def _starting_at(first: int, route: Route) -> Route:
    return [*route[route.index(first) :], *route[: route.index(first)]]


def _in_order(event: Event, cards: Cards, finales: Mapping[str, Finale], printed: dict[Team, Route]) -> Hunt:
    others = [team for team in event.teams if team not in printed]
    orders = printed | dict(zip(others, _further_orders(event, list(printed.values()), len(others)), strict=True))
    return new_hunt(event, (cards[team, event.stops[at]] for team in event.teams for at in orders[team]), finales)


def _further_orders(event: Event, printed: list[Route], count: int) -> list[Route]:
    sites, lengths, seed = len(event.stops), _walk_lengths(event), event.plan.seed
    if event.plan.same_route:
        return [list(range(sites))] * count
    if lengths and not printed:
        return fair_routes(lengths, count, seed)
    if lengths:
        add_routes(orders := list(printed), count, sites, lengths, Chance("amended routes", seed))
        return orders[len(printed) :]
    starts = [number * sites // count if count <= sites else number % sites for number in range(count)]
    if printed:
        starts = _quietest_starts(Counter(order[0] for order in printed), sites, count)
    return [_starting_at(start, list(range(sites))) for start in starts]


def _quietest_starts(crowds: Counter[int], sites: int, count: int) -> list[int]:
    starts = []
    for _team in range(count):
        starts.append(min(range(sites), key=crowds.__getitem__))
        crowds[starts[-1]] += 1
    return starts


def _walk_lengths(event: Event) -> WalkLengths | None:
    """Teams come back to the start."""
    positions = [stop.place.position for stop in event.stops if stop.place.position]
    return WalkLengths(positions, event.start.position, event.start.position) if positions else None
