"""A hunt in the workshop."""

from dataclasses import replace
from typing import Any

from fastapi.responses import Response

from cluesmith.hunt.reading import needs_of
from cluesmith.hunt.teams import numbered_team
from cluesmith.hunt.workbook import sheet_rows
from cluesmith.locale import in_metres, using_language
from cluesmith.model.event import Team
from cluesmith.model.hunt import Amendment, Hunt
from cluesmith.model.options import specs
from cluesmith.model.plan import PRINTING, Plan
from cluesmith.model.sheet_options import HuntReading
from cluesmith.render.print.hunt.cards import piles
from cluesmith.render.print.hunt.changes import tasks_by_site
from cluesmith.service import hunts as service
from cluesmith.support.reports import notify, warn
from cluesmith.web.downloads import hunt_download
from cluesmith.web.limits import HUNTS
from cluesmith.web.workshop.drafts import HuntJob, Object
from cluesmith.web.workshop.fields import fields_in, label_of, labels_for, typed_for, values_in
from cluesmith.web.workshop.images import PAGES_SHOWN, pdf_images
from cluesmith.web.workshop.tables import picture_reader, sheet_of, table_with

FIELDS = fields_in({"Routes and puzzles": specs(Plan), "Printing": PRINTING})
NEEDS = needs_of(HuntReading())
_LABELS = labels_for(FIELDS, team_names="Teams")
_VIEWS = {"cards.pdf": "Cards", "players.pdf": "Cover", "staff.pdf": "Staff"}


def draft_of(hunt: Hunt) -> Object:
    with using_language(hunt.locale):
        teams = [{"id": t.id, "name": "" if t.name == numbered_team(t.id) else t.name} for t in hunt.teams]
    more = {"teams": teams, "lastTeam": hunt.history.last_team, "options": typed_for(_options_of(hunt), FIELDS)}
    return table_with(*sheet_rows(hunt), NEEDS) | more


def _options_of(hunt: Hunt) -> dict[str, Any]:
    return hunt.event.plan.model_dump(exclude_defaults=True) | hunt.look.chosen() | hunt.layout.chosen()


def _hunt_of(job: HuntJob) -> Hunt:
    draft, earlier = job.draft, None if job.earlier is None else service.open_hunt(job.earlier, HUNTS)
    # The page shows all that holds, so a field that is now empty was cleared.
    cleared = {field.name: field.spec.default for field in FIELDS if earlier and field.name in _options_of(earlier)}
    teams = [Team(team.id, team.name, tuple(team.route)) for team in draft.teams]
    options = cleared | values_in(draft.options, FIELDS)
    hunt = service.make(sheet_of(draft), options, earlier, HUNTS, picture_reader(draft), job.secret, teams)
    notify(*hunt.notices)
    # Each file of one revision is the same whenever it is downloaded, and so is its list of changes.
    if earlier and hunt.revision == earlier.revision:
        return replace(hunt, history=earlier.history)
    return replace(hunt, history=hunt.history._replace(revision=max(job.revision, hunt.revision)))


def download(job: HuntJob) -> Response:
    with _LABELS.listening() as remarks:
        return hunt_download(_hunt_of(job), job.want, remarks)


def preview(job: HuntJob) -> Object:
    with _LABELS.listening() as remarks:
        hunt = _hunt_of(job)
        warn(*service.warnings(hunt))
        name = _VIEWS.get(job.want)
        return {
            "images": pdf_images(service.preview(hunt, job.want, PAGES_SHOWN), name) if name else [],
            "revision": hunt.revision,
            "finish": hunt.sites[-1],
            "finale": hunt.finale.answer if hunt.finale else "",
            "minutes": hunt.minutes,
            "hasRiddles": hunt.has_riddles,
            "url": hunt.layout.url,
            "routes": [_route(hunt, team) for team in hunt.teams],
            "piles": [{"label": pile.label, "site": pile.site, "cards": len(pile.cards)} for pile in piles(hunt)],
            "changes": _changes(hunt, hunt.amendment) if hunt.amendment else None,
            "remarks": remarks(),
        }


def _route(hunt: Hunt, team: Team) -> Object:
    stops = [[card.leads_to, label_of(card.puzzle.kind.name)] for card in hunt.routes[team] if card.leads_to]
    legs = hunt.legs(team)
    return {"id": team.id, "name": team.name, "stops": stops, "distance": in_metres(sum(legs)) if legs else ""}


def _changes(hunt: Hunt, amendment: Amendment) -> Object:
    summary = amendment.in_words(hunt.revision, len(hunt.teams))
    return {"since": amendment.since, "summary": summary, "sites": tasks_by_site(hunt, amendment)}
