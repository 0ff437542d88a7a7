"""A hunt in the workshop."""

from dataclasses import replace
from typing import Any

from fastapi.responses import Response

from cluesmith.hunt.games import game_named
from cluesmith.hunt.languages import checked_locale
from cluesmith.hunt.options import TRANSLATIONS
from cluesmith.hunt.reading import needs_of
from cluesmith.hunt.settings import Tabs, options_from
from cluesmith.hunt.teams import numbered_team
from cluesmith.hunt.workbook import sheet_rows
from cluesmith.locale import in_metres, using_language
from cluesmith.model.event import Team
from cluesmith.model.hunt import Amendment, Hunt
from cluesmith.model.options import specs
from cluesmith.model.plan import PRINTING, Plan
from cluesmith.model.sheet_options import HuntReading
from cluesmith.render.print.hunt.cards import piles
from cluesmith.service import hunts as service
from cluesmith.support.errors import quote
from cluesmith.support.reports import notify, warn
from cluesmith.web.downloads import hunt_download
from cluesmith.web.limits import HUNTS
from cluesmith.web.workshop.drafts import HuntJob, Object
from cluesmith.web.workshop.fields import fields_in, label_of, labels_for, typed_for, values_in
from cluesmith.web.workshop.images import PAGES_SHOWN, pdf_images
from cluesmith.web.workshop.tables import picture_reader, sheet_of, table_with

FIELDS = fields_in({"Routes and puzzles": specs(Plan), "Printing": PRINTING, "In other languages": TRANSLATIONS})
NEEDS = needs_of(HuntReading())
_LABELS = labels_for(FIELDS, team_names="Teams", team_locales="Teams")
_VIEWS = {"cards.pdf": "Cards", "packets.pdf": "Packet", "players.pdf": "Cover", "staff.pdf": "Staff"}


def draft_of(hunt: Hunt) -> Object:
    with using_language(hunt.locale):
        teams = [
            {"id": team.id, "name": "" if team.name == numbered_team(team.id) else team.name, "locale": team.locale}
            for team in hunt.teams
        ]
    options = _options_of(hunt) | {"game": hunt.event.game}
    more = {"teams": teams, "lastTeam": hunt.history.last_team, "options": typed_for(options, FIELDS)}
    return table_with(*sheet_rows(hunt), NEEDS) | more


def _options_of(hunt: Hunt) -> dict[str, Any]:
    texts = dict(hunt.event.texts)
    return hunt.event.plan.model_dump(exclude_defaults=True) | hunt.look.chosen() | hunt.layout.chosen() | texts


def _hunt_of(job: HuntJob) -> Hunt:
    draft, earlier = job.draft, None if job.earlier is None else service.open_hunt(job.earlier, HUNTS)
    # The page shows all that holds, so a field that is now empty was cleared.
    cleared = {field.name: field.spec.default for field in FIELDS if earlier and field.name in _options_of(earlier)}
    teams = [Team(team.id, team.name, tuple(team.route), team.locale) for team in draft.teams]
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
        name = _VIEWS.get(job.want) if job.want in service.document_names(hunt) else None
        scoring = service.scoring(hunt)
        return {
            "images": pdf_images(service.preview(hunt, job.want, PAGES_SHOWN), name) if name else [],
            "revision": hunt.revision,
            "game": hunt.event.game,
            "points": sum(item.points for item in scoring.items),
            "finish": hunt.sites[-1],
            "finale": hunt.finale.answer if hunt.finale else "",
            "minutes": hunt.minutes,
            "hasRiddles": hunt.has_riddles,
            "url": hunt.layout.url,
            "routes": [_route(hunt, team) | {"handicap": scoring.handicaps[team.name]} for team in hunt.teams],
            "piles": [{"label": pile.label, "site": pile.site, "cards": len(pile.cards)} for pile in piles(hunt)],
            "changes": _changes(hunt, hunt.amendment) if hunt.amendment else None,
            "remarks": remarks(),
        }


def _route(hunt: Hunt, team: Team) -> Object:
    stops = [[card.leads_to, label_of(card.puzzle.kind.name)] for card in hunt.routes[team] if card.leads_to]
    legs = hunt.legs(team)
    return {"id": team.id, "name": team.name, "stops": stops, "distance": in_metres(sum(legs)) if legs else ""}


def _changes(hunt: Hunt, amendment: Amendment) -> Object:
    return {
        "since": amendment.since,
        "summary": service.summary(hunt)[-1],
        "sites": [],
        "tasks": [],
    } | game_named(hunt.event.game).tasks(hunt, amendment)


def settings_in(tabs: Tabs) -> Object:
    """What the tabs of a hunt's workbook put in a new project."""
    if logo := tabs.texts.get("logo"):
        warn(f"The workbook names the logo {quote(logo)}, which lies beside it: choose that file under Logo.")
    options = options_from({name: text for name, text in tabs.texts.items() if text and name != "logo"})
    teams = [
        {"id": number, "name": name, "locale": checked_locale(locale)}
        for number, (name, locale) in enumerate(tabs.teams, 1)
    ]
    usual = {"locale": "en", "paper": "a4"} if "locale" in tabs.texts else {}
    return {"options": usual | typed_for(options, FIELDS)} | ({"teams": teams, "lastTeam": len(teams)} if teams else {})
