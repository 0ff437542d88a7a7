"""staff.pdf: a kit that a volunteer can run the day with."""

from collections.abc import Iterator, Mapping
from textwrap import shorten
from typing import Any

from cluesmith.locale import _, in_metres
from cluesmith.model.blocks import Figure
from cluesmith.model.event import Team
from cluesmith.model.hunt import Hunt
from cluesmith.render.print.batches import batches
from cluesmith.render.print.document import Document
from cluesmith.render.print.hunt.cards import Pile, piles
from cluesmith.render.print.hunt.kit import (
    BATCH_CELLS,
    Part,
    answers_and_hints,
    kit_pdf,
    language_label,
    plain,
    solved_finales,
)
from cluesmith.render.print.hunt.sketch import sketch_map
from cluesmith.render.print.hunt.terms import terms_of_play
from cluesmith.render.print.hunt.timetable import arrivals

# The most stops that the routes have side by side.
_STOPS_ACROSS = 8
# A site's slip shows this much of a message. The answers have all of it.
_MESSAGE_LENGTH = 300


def staff_pdf(hunt: Hunt, pages: Mapping[str, int], share: float) -> bytes:
    """`pages` has the length of each of the players' files."""
    times = {team.name: arrivals(hunt, team) for team in hunt.teams}
    parts = [_first_page(hunt, pages), *_routes(hunt, times), *answers_and_hints(hunt, {}), *_slips(hunt, times)]
    return kit_pdf(hunt, "hunt/staff", parts, share)


def _every_site(hunt: Hunt) -> list[Pile]:
    """The start first. The finish has a slip even if no card waits there."""
    found = {pile.site: pile for pile in piles(hunt)}
    return [found.get(site, Pile("", site, [])) for site in (None, *hunt.sites)]


def _first_page(hunt: Hunt, pages: Mapping[str, int]) -> Part:
    return plain(
        4 * len(hunt.sites),
        type="first",
        teams=len(hunt.teams),
        sites=len(hunt.sites),
        finish=hunt.sites[-1],
        start_time=hunt.layout.start_time,
        minutes=hunt.minutes,
        pages=pages,
        url=hunt.layout.url,
        is_amended=bool(hunt.amendment) and hunt.revision > 1,
        piles=[(pile.label, pile.site, len(pile.cards), _address(hunt, pile.site)) for pile in piles(hunt)],
        finales=solved_finales(hunt),
        terms=terms_of_play(hunt),
    )


def _start_address(hunt: Hunt) -> str:
    return ", ".join(filter(None, (hunt.event.plan.start_name, hunt.event.start.address)))


def _address(hunt: Hunt, site: str | None) -> str:
    return " ".join((_start_address(hunt) if site is None else hunt.places[site].address).split())


def _stop_groups(hunt: Hunt) -> list[range]:
    """Of even length."""
    count = -(-len(hunt.sites) // _STOPS_ACROSS)
    length = -(-len(hunt.sites) // count)
    return [range(len(hunt.sites))[at : at + length] for at in range(0, len(hunt.sites), length)]


def _routes(hunt: Hunt, times: Mapping[str, list[str]]) -> Iterator[Part]:
    distances = hunt.distances

    def overview(document: Document) -> dict[str, Any]:
        letters = {pile.site: pile.label for pile in _every_site(hunt)}
        return {
            "type": "overview",
            "map": document.blocks([Figure(sketch_map(hunt, letters, hunt.sites[-1]))]) if distances else [],
            "has_start": hunt.event.start.position is not None,
            "teams": [
                (
                    team.name,
                    language_label(hunt, hunt.event.locale_of(team)),
                    in_metres(distances[team.name]) if distances else "",
                    _("{minutes} min", minutes=hunt.handicaps[team.name]) if any(hunt.handicaps.values()) else "",
                    "".join(times[team.name][-1:]),
                )
                for team in hunt.teams
            ],
        }

    yield Part(3 * len(hunt.teams), overview)
    for stops in _stop_groups(hunt):
        rows = [
            (
                team.name,
                [
                    (hunt.routes[team][at].code, hunt.routes[team][at].leads_to, "".join(times[team.name][at : at + 1]))
                    for at in stops
                ],
            )
            for team in hunt.teams
        ]
        yield plain(2 * len(stops) * len(rows), type="routes", stops=[at + 1 for at in stops], rows=rows)


def _slips(hunt: Hunt, times: Mapping[str, list[str]]) -> Iterator[Part]:
    slips, cells = [_slip(hunt, pile, times) for pile in _every_site(hunt)], 40 + 5 * len(hunt.teams)
    for group in batches(slips, lambda _slip: cells / BATCH_CELLS):
        yield plain(cells * len(group), type="slips", slips=group)


def _slip(hunt: Hunt, pile: Pile, times: Mapping[str, list[str]]) -> dict[str, Any]:
    place = hunt.event.start if pile.site is None else hunt.places[pile.site]

    def visit(team: Team) -> tuple[str, int, str, str, str]:
        """When the team comes and as which of its stops, and then the card that it takes."""
        stop = [None, *(card.leads_to for card in hunt.routes[team])].index(pile.site)
        time = [hunt.layout.start_time, *times[team.name]][stop] if times[team.name] else ""
        card = hunt.routes[team][stop] if stop < len(hunt.routes[team]) else None
        return time, stop, team.name, card.code if card else "", (card.leads_to or _("the end")) if card else ""

    def order(row: tuple[str, int, str, str, str]) -> tuple[bool, str, int]:
        # A time before the start is after midnight.
        return row[0] < hunt.layout.start_time, row[0], row[1]

    return {
        "label": pile.label,
        "site": pile.site,
        "is_finish": pile.site == hunt.sites[-1],
        "count": len(pile.cards),
        "address": _start_address(hunt) if pile.site is None else place.address,
        "position": str(place.position or ""),
        # It may say just where the cards are to be hidden.
        "message": ""
        if pile.site is None
        else shorten(hunt.puzzles[pile.site].answer, _MESSAGE_LENGTH, placeholder="…"),
        "notes": place.notes,
        "visits": sorted(map(visit, hunt.teams), key=order),
    }
