"""A packet hunt's changes.pdf: what to tell the teams and what to swap, and then just the pages to print."""

from collections.abc import Iterator

from cluesmith.locale import _, all_of
from cluesmith.model.hunt import Amendment, Hunt
from cluesmith.render.print.batches import joined, with_blank_backs
from cluesmith.render.print.hunt.changes import finale_slips
from cluesmith.render.print.hunt.kit import staff_document
from cluesmith.render.print.packet.packets import packets_pdf


def changes_pdf(hunt: Hunt, amendment: Amendment) -> bytes:
    title = _("{title}: changes", title=hunt.title)
    content = {"heading": hunt.title, "revision": hunt.revision, "since": amendment.since, "url": hunt.layout.url}
    added = {change.code for change in amendment.cards if change.action == "add"}
    has_packets, slips = bool(added or amendment.covers), finale_slips(hunt, amendment, title)
    listed = {"tasks": list(tasks_for(hunt, amendment)), "has_pages": has_packets or bool(slips)}
    checklist = staff_document(hunt, title).typeset("packet/changes", content | listed)
    packets = [packets_pdf(hunt, 0, set(amendment.covers), added)] if has_packets else []
    return joined([*checklist, *packets, *map(with_blank_backs, slips)], title)


def tasks_for(hunt: Hunt, amendment: Amendment) -> Iterator[str]:
    numbers = {name: number for number, name in enumerate(hunt.history.site_names, 1)}
    for site in amendment.closed:
        yield _(
            "{site} is closed. Cross out clue {number} and its question in every packet: teams skip it.",
            site=site,
            number=numbers[site],
        )
    if amendment.closed:
        starts = (f"{team.name} {cards[0].stop.id}" for team, cards in hunt.routes.items())
        yield _("Tell each team which clue it now starts with: {starts}.", starts=", ".join(starts))
    if hunt.former_teams:
        yield _("Destroy the packet of: {teams}.", teams=", ".join(hunt.former_teams))
    added = {change.code for change in amendment.cards if change.action == "add"}
    # Teams that get the same pages share a line.
    alike: dict[tuple[bool, tuple[int, ...]], list[str]] = {}
    for team, cards in hunt.routes.items():
        clues = tuple(sorted(card.stop.id for card in cards if card.code in added))
        alike.setdefault((team.name in amendment.covers, clues), []).append(team.name)
    for (has_front, clues), names in alike.items():
        teams = ", ".join(names)
        if has_front and len(clues) == len(hunt.sites):
            yield _("A whole new packet follows for: {teams}. Destroy any old one.", teams=teams)
            continue
        if has_front:
            yield _("A new answer sheet follows for: {teams}. Cross out the old one, and keep its clues.", teams=teams)
        if clues:
            yield _(
                "New clues follow for: {teams}. Cross out any old ones with these numbers: {numbers}.",
                teams=teams,
                numbers=all_of(clues),
            )
    if amendment.covers and hunt.layout.sealed_hints:
        yield _("Fold and tape the new hints shut.")
    if slips := hunt.teams_with_slips:
        teams = ", ".join(team.name for team in slips)
        yield _("Cut the slips at the end apart, and give them to: {teams}.", teams=teams)
