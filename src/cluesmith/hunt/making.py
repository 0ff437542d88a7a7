"""From sites to a hunt that every team can finish."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from cluesmith.core.options import recognise, specs
from cluesmith.core.text import MESSAGE_LIMIT
from cluesmith.hunt.checking import checked
from cluesmith.hunt.dealing import deal
from cluesmith.hunt.model import Hunt
from cluesmith.hunt.options import PRINTING, HuntReading, Limits, Plan
from cluesmith.hunt.pointing import finish_warnings, pointing_warnings, unprinted_text_warnings
from cluesmith.hunt.site import Site
from cluesmith.hunt.walk import walk
from cluesmith.importing.mistakes import Mistakes
from cluesmith.importing.sheet import read_sheet
from cluesmith.importing.table import grid_of
from cluesmith.importing.trials import check_saved_size
from cluesmith.outputs.coverage import check_characters
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence

# A sheet's path or bytes, or the sites themselves.
Sites = files.PathLike | bytes | Iterable[Site]


def make_hunt(sites: Sites, teams: int | None = None, **options: Any) -> Hunt:
    """A hunt through these sites, with the finish last. Every team is walked there by decoding its cards.

    >>> hunt = make_hunt([Site("Gym", "Climb the rope"), Site("Hall", "On stage", kind="glyph")], teams=2)
    >>> [card.puzzle.answer for card in hunt.teams[0].cards]
    ['CLIMB THE ROPE', 'On stage']
    """
    return make_hunt_within(Limits(), sites, {"teams": teams, **options})


def make_hunt_within(limits: Limits, sites: Sites, options: Mapping[str, Any]) -> Hunt:
    options = recognise(options, specs(Plan) | specs(HuntReading) | PRINTING, "A hunt")
    plan = Plan.parse(options)
    plan.usual_kind()
    names = plan.names()
    limits.check("teams", len(names))
    empty = Hunt((), ())._restyled({name: value for name, value in options.items() if name in PRINTING})
    look = empty._look
    check_characters({"team_names": " ".join(names), "title": look.title, "flavor": look.flavor}, look.font)

    rows, mistakes = _rows(sites, plan, HuntReading.parse(options), limits)
    limits.check("cards", len(names) * len(rows))
    limits.check("characters", len(names) * sum(min(len(str(site.message)), MESSAGE_LIMIT) for site in rows.values()))
    warn(*pointing_warnings(list(rows.values()), plan.hidden_here), *finish_warnings(list(rows.values())))
    ready = checked(rows, plan, look.font, mistakes)
    places, numbers = tuple(site.name for site in ready if site.name is not None), tuple(site.row for site in ready)
    hunt = replace(empty, sites=places, teams=deal(ready, names, plan), _rows=numbers)
    walk(hunt, decoded=True)
    check_saved_size(len(names), (card.puzzle for card in hunt.teams[0].cards), "hunt")
    warn(*unprinted_text_warnings((card.hidden_at, card.leads_to, card.puzzle) for _team, card in hunt._cards()))
    return hunt


def _rows(sites: Sites, plan: Plan, reading: HuntReading, limits: Limits) -> tuple[dict[int, Site], Mistakes]:
    """The sites by the numbers that their author would look for, and the mistakes found so far."""
    folder = None
    if isinstance(sites, str | os.PathLike):
        folder, sites = Path(sites).parent, files.read(sites, limits.file)
    if isinstance(sites, bytes):
        files.check_size(len(sites), limits.file, "The sheet")
        grid = grid_of(sites, reading.needs, reading, limits.unpacked)
        rows, mistakes = read_sheet(grid, reading.needs, plan.usual_kind(), partial(limits.check, "sites"), folder)
        return {row.number: Site(row.texts["site"], row.texts["message"], **row.options) for row in rows}, mistakes
    if option := next(iter(reading.chosen()), None):
        raise PuzzleError(Sentence("Only a sheet has a use for {}: drop it.", Named(option)), field=option)
    listed = list(sites) if isinstance(sites, Iterable) else []
    for number, site in enumerate(listed, 1):
        if not isinstance(site, Site):
            raise PuzzleError(f"Item {number} of the sites is not a cluesmith.Site: give Site(name, message).")
    if not listed:
        raise PuzzleError("A hunt needs its sites: give a sheet's path, or a list of cluesmith.Site.")
    limits.check("sites", len(listed))
    return dict(enumerate(listed, 1)), Mistakes()
