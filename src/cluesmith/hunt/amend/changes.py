"""How an amended hunt differs from the one that is printed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cluesmith.hunt.amend.covers import outdated_covers
from cluesmith.hunt.changes import Amendment, Change, fingerprint
from cluesmith.hunt.checking import CheckedSite
from cluesmith.hunt.model import Hunt, Team
from cluesmith.hunt.options import same_name


def new_names(earlier: Hunt, sites: list[CheckedSite]) -> dict[str, str]:
    """By their old names, the sites that are now called something else: known by their spelling, or their message."""
    spellings = {same_name(site.name): site.name for site in sites if site.name is not None}
    known = set(map(same_name, earlier.sites))
    newcomers = {site.puzzle.answer: site.name for site in sites if site.name and same_name(site.name) not in known}
    names = {
        old: spellings.get(same_name(old)) or newcomers.get(earlier._puzzles[old].answer) or old
        for old in earlier.sites
    }
    return {old: new for old, new in names.items() if old != new}


def with_names(hunt: Hunt, renamed: Mapping[str, str]) -> Hunt:
    def name(site: str | None) -> str | None:
        return site and renamed.get(site, site)

    teams = (
        Team(
            team.name,
            tuple(card._replace(hidden_at=name(card.hidden_at), leads_to=name(card.leads_to)) for card in team.cards),
        )
        for team in hunt.teams
    )
    sites = tuple(renamed.get(site, site) for site in hunt.sites)
    # A site may take a closed one's name, which then needs another to hold its letter back.
    piles = [
        renamed.get(site) or (f"#{at}" if site in renamed.values() else site) for at, site in enumerate(hunt._piles)
    ]
    return replace(hunt, sites=sites, teams=tuple(teams), _piles=tuple(piles))


def printed_content(hunt: Hunt) -> list[Any]:
    """All that anything printed shows, however it was asked for."""
    cards = [(team.name, *card[:3], card.finale, card.puzzle._look.model_dump()) for team, card in hunt._cards()]
    places = [hunt._start, *(hunt._places.get(site, ()) for site in (*hunt.sites, None))]
    return [
        hunt.sites,
        cards,
        [place for place in places if any(place)],
        hunt._finale,
        hunt._look.model_dump(),
        hunt._layout.model_dump(),
    ]


def amendment_between(earlier: Hunt, before: Hunt, hunt: Hunt, renamed: Mapping[str, str]) -> Amendment:
    """`before` is the earlier hunt with today's names."""
    covers, names = outdated_covers(before, hunt), {team.name for team in hunt.teams}
    given = [set(each._finale.given) if each._finale else set() for each in (before, hunt)]
    return Amendment(
        since=earlier.revision,
        base=fingerprint(earlier._data()["teams"]),
        cards=tuple(_changes(before, hunt)),
        covers=covers,
        left=tuple(team.name for team in before.teams if team.name not in names),
        slip=tuple(sorted(given[1] - given[0])) if len(covers) < len(names) else (),
        closed=tuple(site for site in before.sites if site not in hunt.sites),
        opened=tuple(site for site in hunt.sites if site not in before.sites),
        renamed=renamed,
    )


def _changes(before: Hunt, hunt: Hunt) -> Iterator[Change]:
    old, new = ({card.code: (team.name, card.hidden_at) for team, card in each._cards()} for each in (before, hunt))
    for code, (team, site) in old.items():
        if code not in new:
            yield Change("destroy", team, code, site)
        elif new[code][1] != site:
            yield Change("move", team, code, new[code][1], site)
    yield from (Change("add", team, code, site) for code, (team, site) in new.items() if code not in old)
