"""How an amended hunt differs from the one that is printed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cluesmith.hunt.amend.covers import outdated_covers
from cluesmith.hunt.cards import fingerprint, retiring
from cluesmith.model.event import Stop
from cluesmith.model.hunt import Amendment, Change, History, Hunt


def as_a_revision_of(earlier: Hunt, hunt: Hunt) -> Hunt:
    """The hunt with the earlier one's history carried on."""
    names = dict(enumerate(earlier.history.site_names, 1)) | {stop.id: stop.name or "" for stop in hunt.event.sites}
    kept = {card.key for card in hunt.cards}
    gone = [card for card in earlier.cards if card.key and card.key not in kept]
    history = History(
        site_names=tuple(names[number] for number in sorted(names)),
        last_team=max(earlier.history.last_team, *(team.id for team in hunt.teams)),
        revision=earlier.revision + (_printed_content(hunt) != _printed_content(earlier)),
        amendment=_amendment(earlier, hunt),
        retired_from={**earlier.history.retired_from, **{card.key: (card.team.id, card.stop.id) for card in gone}},
    )
    return retiring(earlier, replace(hunt, history=history))


def _printed_content(hunt: Hunt) -> list[Any]:
    """All that anything printed shows, however it was asked for."""
    cards = [
        (card.team.name, card.code, card.hidden_at, card.leads_to, card.rings, card.puzzle.look.model_dump())
        for card in hunt.cards
    ]
    return [
        hunt.sites,
        cards,
        hunt.event.start,
        hunt.places,
        hunt.finales,
        [(each.start_name, each.look.model_dump(), each.layout.rules) for each in hunt.event.by_language.values()],
        [(card.stop.question, card.stop.hint_cost, card.stop.name_for_players) for card in hunt.cards],
        hunt.look.model_dump(),
        hunt.layout.model_dump(exclude={"worked_solutions"}),
    ]


def _amendment(earlier: Hunt, hunt: Hunt) -> Amendment:
    old, new = ({stop: stop.name or "" for stop in each.event.sites} for each in (earlier, hunt))
    covers, finish = outdated_covers(earlier, hunt), earlier.event.sites[-1]
    slips = {
        locale: tuple(sorted(set(finale.given) - set(earlier.finales[locale].given)))
        for locale, finale in hunt.finales.items()
        if any(team.name not in covers for team in hunt.by_language[locale].teams)
    }
    return Amendment(
        since=earlier.revision,
        base=fingerprint(earlier),
        cards=tuple(_changes(earlier, hunt, old | new)),
        covers=covers,
        left=tuple(team.name for team in earlier.teams if team not in hunt.teams),
        slips={locale: boxes for locale, boxes in slips.items() if boxes},
        closed=tuple(name for stop, name in old.items() if stop not in new),
        opened=tuple(name for stop, name in new.items() if stop not in old),
        renamed={name: new[stop] for stop, name in old.items() if new.get(stop, name) != name},
        old_finish=None if finish.question or finish == hunt.event.sites[-1] else (old | new)[finish],
    )


def _changes(earlier: Hunt, hunt: Hunt, names: Mapping[Stop, str]) -> Iterator[Change]:
    """With each site under today's name."""
    old, new = ({card.code: card for card in each.cards} for each in (earlier, hunt))
    for code, card in old.items():
        was = names[card.lies_at] if card.lies_at else None
        if code not in new:
            yield Change("destroy", card.team.name, code, was)
        elif new[code].lies_at != card.lies_at:
            yield Change("move", card.team.name, code, new[code].hidden_at, was)
    yield from (Change("add", card.team.name, code, card.hidden_at) for code, card in new.items() if code not in old)
