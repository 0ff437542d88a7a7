"""A packet hunt's changes.pdf: what to tell the teams and what to swap, and then just the pages to print."""

from collections.abc import Iterator

from cluesmith.locale import _, all_of
from cluesmith.model.hunt import Amendment, Hunt
from cluesmith.render.print.batches import joined
from cluesmith.render.print.hunt.changes import finale_slips
from cluesmith.render.print.hunt.kit import staff_document
from cluesmith.render.print.packet.packets import packets_pdf


def changes_pdf(hunt: Hunt, amendment: Amendment) -> bytes:
    title = _("{title}: changes", title=hunt.title)
    content = {"heading": hunt.title, "revision": hunt.revision, "since": amendment.since, "url": hunt.layout.url}
    added = {change.code for change in amendment.cards if change.action == "add"}
    listed = {"tasks": list(tasks_for(hunt, amendment)), "has_pages": bool(added or amendment.covers)}
    parts = staff_document(hunt, title).typeset("packet/changes", content | listed)
    if listed["has_pages"]:
        parts.append(packets_pdf(hunt, 0, set(amendment.covers), added))
    return joined([*parts, *finale_slips(hunt, amendment, title)], title)


def tasks_for(hunt: Hunt, amendment: Amendment) -> Iterator[str]:
    numbers = {name: number for number, name in enumerate(hunt.history.piles, 1)}
    for site in amendment.closed:
        yield _(
            "{site} is closed. Cross out clue {number} and its question in every packet: teams skip it.",
            site=site,
            number=numbers[site],
        )
    if amendment.left:
        yield _("Destroy the packet of: {teams}.", teams=", ".join(amendment.left))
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
    if slips := hunt.teams_with_slips:
        teams = ", ".join(team.name for team in slips)
        yield _("Print the slips at the end on one side, cut them apart, and give them to: {teams}.", teams=teams)
