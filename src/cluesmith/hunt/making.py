"""From a sheet and some options to an event: what the author wrote, checked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cluesmith.hunt.amend import carry_over
from cluesmith.hunt.amend.matching import with_earlier_ids
from cluesmith.hunt.checking import start_of, stops_of
from cluesmith.hunt.games import game_for
from cluesmith.hunt.languages import check_texts, locales_by_team, stale_translations, texts_in, with_locales
from cluesmith.hunt.options import OPTIONS
from cluesmith.hunt.reading import Rows, Sheet, opened_for_a_hunt, rows_of
from cluesmith.hunt.settings import locales_from, options_from, settings_of, tabs_in
from cluesmith.hunt.site import Site
from cluesmith.hunt.stops import Wanted
from cluesmith.hunt.teams import TeamOptions, named
from cluesmith.locale import using_language
from cluesmith.model.event import Event, Team
from cluesmith.model.hunt import Hunt
from cluesmith.model.limits import HuntLimits
from cluesmith.model.look import Look
from cluesmith.model.options import recognise
from cluesmith.model.pictures import ReadPicture, with_pictures_read
from cluesmith.model.plan import PRINTING, Layout, Plan
from cluesmith.model.sheet_options import HuntReading
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.sheets.mixing import usual_kind
from cluesmith.sheets.row_puzzles import check_saved_size
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence, Use


def event_from(
    source: bytes | list[Site],
    options: Mapping[str, Any],
    earlier: Hunt | None,
    limits: HuntLimits,
    read_picture: ReadPicture,
    listed_teams: Sequence[Team] = (),
) -> Event:
    """Whatever is not given again is as in a workbook's tabs, or else as in the `earlier` hunt.

    Teams that are listed take the place of options.
    """
    flags, before = recognise(options, OPTIONS, "A hunt"), earlier.event if earlier else None
    flags = {name: value for name, value in flags.items() if (name, value) != ("teams", None)}
    reading, locale = HuntReading.parse(flags), _plan(flags, before).locale
    with using_language(locale):
        read_before = before.reading if before else HuntReading()
        sheet = opened_for_a_hunt(source, reading, read_before, locale, limits) if isinstance(source, bytes) else source
    tabs = tabs_in(sheet.opened.tabs if isinstance(sheet, Sheet) else {})
    applied = tabs.to_apply(before, flags)
    options = with_pictures_read(options_from(applied), OPTIONS, read_picture) | flags
    plan = _plan(options, before)
    look, layout = _printing(options, before)
    with using_language(plan.locale):
        teams = named(listed_teams) if listed_teams else _teams(TeamOptions.parse(options), earlier)
        teams = with_locales(teams, locales_from(applied), may_be_absent=True)
        teams = with_locales(teams, locales_by_team(TeamOptions.parse(flags).team_locales), may_be_absent=False)
        limits.check("teams", len(teams))
        own_words = look.model_dump(include={"title", "flavor", "sample", "footer"}) | {"rules": layout.rules}
        names = {"team_names": " ".join(team.name for team in teams), "start": plan.start_name}
        check_characters(own_words | names, look.font)
        stale = stale_translations(flags, (settings_of(before) if before else {}) | applied)
        texts = texts_in(options | dict.fromkeys(stale, ""), before.texts if before else {}, look.font)

        rows = rows_of(sheet, reading, limits)
        _check_size(rows, teams, limits)
        if before and before.is_plan_partial:
            plan = carry_over.completed_plan(before, rows.sites.values()).updated(options)
        game, plan = game_for(plan, rows, before), plan.model_copy(update={"game": None})
        game.check_rows(rows, plan, before)
        others = sorted({team.locale for team in teams} - {"", plan.locale})
        preferred = carry_over.preferred_kinds(before, plan)
        wanted = Wanted(plan, look.font, game.has_questions, others, preferred, read_picture)
        stops = stops_of(rows.sites, wanted, rows.mistakes)
        start = start_of(rows.sites, plan, stops)
        event = Event(game.name, stops, teams, plan, look, layout, rows.reading, *start, texts=texts)
        game.check_event(event, rows.mistakes)
        rows.mistakes.refuse()
        check_texts(event)
        check_saved_size(len(teams) + 1 + len(others), (stop.recipe for stop in stops), "hunt")
        event = replace(event, overruled=tabs.overruled(applied, before, event))
        return with_earlier_ids(event, earlier) if earlier else event


def _plan(options: Mapping[str, Any], before: Event | None) -> Plan:
    plan = before.plan.updated(options) if before else Plan.parse(options)
    usual_kind(plan)
    return plan


def _check_size(rows: Rows, teams: Sequence[Team], limits: HuntLimits) -> None:
    def length(site: Site, team: Team) -> int:
        return min(len(str(site.options.get(f"message_{team.locale}") or site.message)), MESSAGE_LIMIT)

    limits.check("cards", len(teams) * len(rows.sites))
    limits.check("characters", sum(length(site, team) for site in rows.sites.values() for team in teams))


def _teams(given: TeamOptions, earlier: Hunt | None) -> tuple[Team, ...]:
    return carry_over.teams(earlier, given) if earlier else tuple(Team(*each) for each in enumerate(given.names(), 1))


def _printing(options: Mapping[str, Any], before: Event | None) -> tuple[Look, Layout]:
    printing = {name: value for name, value in options.items() if name in PRINTING}
    look = (before.look if before else Look.model_construct()).updated(printing)
    layout = (before.layout if before else Layout.model_construct()).updated(printing)
    if options.get("hint_delay") and look.hint_delay and not layout.url:
        warn(Sentence("{} holds only on phones: {} to give the cards pages.", Named("hint_delay"), Use("url")))
    if options.get("late_cost") and layout.late_cost and not layout.return_by:
        warn(Sentence("{} holds only after a time to be back: {} to set one.", Named("late_cost"), Use("return_by")))
    return look, layout
