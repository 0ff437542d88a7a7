"""changes.pdf: a checklist of what to do at each site, and then just the pages to print."""

from collections.abc import Mapping
from typing import Any

from cluesmith.locale import _
from cluesmith.model.event import Place
from cluesmith.model.hunt import Amendment, Change, Hunt
from cluesmith.render.print.batches import batches, in_batches, joined
from cluesmith.render.print.document import Document
from cluesmith.render.print.hunt.cards import cards_pdf
from cluesmith.render.print.hunt.covers import covers_pdf
from cluesmith.render.print.hunt.kit import staff_document

_BATCH_TASKS = 1500


def changes_pdf(hunt: Hunt, amendment: Amendment, counts: Mapping[str | None, int]) -> bytes:
    title = _("{title}: changes", title=hunt.title)
    document = staff_document(hunt, title)
    added = {change.code for change in amendment.cards if change.action == "add"}
    summary = {
        **amendment._asdict(),
        "cards": {action: amendment.cards_to(action) for action in ("add", "move", "destroy")},
        "renamed": list(amendment.renamed.items()),
        "left": hunt.former_teams,
        "moves": treasure_tasks(hunt, amendment),
        "url": hunt.layout.url,
        "slips": len(hunt.teams_with_slips),
        # Older covers say how many cards there are.
        "count": len(hunt.sites) if len(amendment.closed) != len(amendment.opened) else None,
    }
    groups = list(batches(tasks_by_site(hunt, amendment), lambda site: len(site["tasks"]) / _BATCH_TASKS))
    shared = {"heading": hunt.title, "revision": hunt.revision}

    def checklist(sites: list[dict[str, Any]]) -> bytes:
        return document.typeset(
            "hunt/changes", shared | {"summary": summary if sites is groups[0] else None, "sites": sites}
        )[0]

    parts = [in_batches(groups, checklist, title, 0)]
    if added:
        parts.append(cards_pdf(hunt, counts, 0, only=added))
    if amendment.covers:
        parts.append(covers_pdf(hunt, 0, only=set(amendment.covers)))
    return joined([*parts, *finale_slips(hunt, amendment, title)], title)


def treasure_tasks(hunt: Hunt, amendment: Amendment) -> list[str]:
    if amendment.old_finish is None:
        return []
    return [_("Move the treasure from {old} to {new}, the new finish.", old=amendment.old_finish, new=hunt.sites[-1])]


def finale_slips(hunt: Hunt, amendment: Amendment, title: str) -> list[bytes]:
    """A PDF for each language that needs any."""

    def slips(part: Hunt) -> bytes:
        if not (part.finale and (teams := [team.name for team in part.teams_with_slips])):
            return b""
        letters = [[{"number": box, "letter": part.finale.given[box]} for box in amendment.slips[part.locale]]]
        content = {"heading": part.title, "revision": hunt.revision, "teams": teams, "letters": letters}
        return Document(part.look, hunt.design, title).typeset("hunt/slips", content)[0]

    return list(filter(None, hunt.in_each_language(slips)))


def tasks_by_site(hunt: Hunt, amendment: Amendment) -> list[dict[str, Any]]:
    """A card that moves is a task at both of its sites. What leaves a site comes before what arrives."""
    tasks: dict[str | None, list[tuple[int, str, str, str]]] = {
        site: [] for site in (None, *amendment.closed, *hunt.sites)
    }
    for change in amendment.cards:
        for site, order, words in _tasks(change):
            tasks.setdefault(site, []).append((order, change.code, change.team, words))
    return [
        {
            "site": site,
            "pile": hunt.pile_letters.get(site, ""),
            "about": _about(hunt.places.get(site, Place()) if site else hunt.event.start),
            "is_closed": site in amendment.closed,
            "tasks": [task[1:] for task in sorted(each, key=lambda task: task[0])],
        }
        for site, each in tasks.items()
        if each
    ]


def _about(place: Place) -> list[str]:
    return [words for words in (place.address, place.notes) if words]


def _tasks(change: Change) -> list[tuple[str | None, int, str]]:
    if change.action == "destroy":
        return [(change.site, 0, _("Destroy it"))]
    if change.action == "add":
        return [(change.site, 3, _("Add the new card"))]
    return [
        (change.moved_from, 1, _("Move it to {site}", site=change.site or _("the start"))),
        (change.site, 2, _("Bring it from {site}", site=change.moved_from or _("the start"))),
    ]
