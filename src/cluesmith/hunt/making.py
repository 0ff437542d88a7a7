"""From a sheet and some options to an event: what the author wrote, checked."""

from collections.abc import Mapping, Sequence
from typing import Any

from cluesmith.hunt.amend import carry_over
from cluesmith.hunt.amend.matching import with_earlier_ids
from cluesmith.hunt.checking import start_of, stops_of
from cluesmith.hunt.games import USUAL_GAME, game_named
from cluesmith.hunt.reading import rows_of
from cluesmith.hunt.site import Site
from cluesmith.hunt.teams import TeamOptions, named
from cluesmith.locale import using_language
from cluesmith.model.event import Event, Team
from cluesmith.model.hunt import Hunt
from cluesmith.model.limits import HuntLimits
from cluesmith.model.look import Look
from cluesmith.model.options import recognise, specs
from cluesmith.model.pictures import ReadPicture
from cluesmith.model.plan import PRINTING, Layout, Plan
from cluesmith.model.sheet_options import HuntReading
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.sheets.mixing import usual_kind
from cluesmith.sheets.row_puzzles import check_saved_size
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence, Use

# All that a hunt takes, under their headings in the help and on the form.
OPTION_GROUPS = {
    "Teams and routes": specs(TeamOptions) | specs(Plan),
    "Printing": PRINTING,
    "Reading the sheet": specs(HuntReading),
}
OPTIONS = {name: spec for group in OPTION_GROUPS.values() for name, spec in group.items()}


def event_from(
    source: bytes | list[Site],
    options: Mapping[str, Any],
    earlier: Hunt | None,
    limits: HuntLimits,
    read_picture: ReadPicture,
    listed_teams: Sequence[Team] = (),
) -> Event:
    """Whatever is not given again is as in the `earlier` hunt. Teams that are listed take the place of options."""
    options, before = recognise(options, OPTIONS, "A hunt"), earlier.event if earlier else None
    game = game_named(before.game if before else USUAL_GAME)
    plan = before.plan.updated(options) if before else Plan.parse(options)
    usual_kind(plan)
    look, layout = _printing(options, before)
    with using_language(plan.locale):
        teams = named(listed_teams) if listed_teams else _teams(TeamOptions.parse(options), earlier)
        limits.check("teams", len(teams))
        own_words = look.model_dump(include={"title", "flavor", "sample", "footer"}) | {"rules": layout.rules}
        check_characters(own_words | {"team_names": " ".join(team.name for team in teams)}, look.font)

        rows = rows_of(source, HuntReading.parse(options), before.reading if before else HuntReading(), limits)
        lengths = [min(len(str(site.message)), MESSAGE_LIMIT) for site in rows.sites.values()]
        limits.check("cards", len(teams) * len(lengths))
        limits.check("characters", len(teams) * sum(lengths))
        if before and before.is_plan_partial:
            plan = carry_over.completed_plan(before, rows.sites.values()).updated(options)

        game.check(rows, plan, before)
        stops = stops_of(
            rows.sites, plan, look.font, rows.mistakes, carry_over.preferred_kinds(before, plan), read_picture
        )
        check_saved_size(len(teams) + 1, (stop.recipe for stop in stops), "hunt")
        event = Event(game.name, stops, teams, plan, look, layout, rows.reading, *start_of(rows.sites, plan, stops))
        return with_earlier_ids(event, earlier) if earlier else event


def _teams(given: TeamOptions, earlier: Hunt | None) -> tuple[Team, ...]:
    return carry_over.teams(earlier, given) if earlier else tuple(Team(*each) for each in enumerate(given.names(), 1))


def _printing(options: Mapping[str, Any], before: Event | None) -> tuple[Look, Layout]:
    printing = {name: value for name, value in options.items() if name in PRINTING}
    look = (before.look if before else Look.model_construct()).updated(printing)
    layout = (before.layout if before else Layout.model_construct()).updated(printing)
    if options.get("hint_delay") and look.hint_delay and not layout.url:
        warn(Sentence("{} holds only on phones: {} to give the cards pages.", Named("hint_delay"), Use("url")))
    return look, layout
