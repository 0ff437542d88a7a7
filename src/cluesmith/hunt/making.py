"""From sites to a hunt that every team can finish."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cluesmith.hunt.amend.cards import amended
from cluesmith.hunt.amend.carry_over import kept_options, plan_shown_by, preferring, team_names
from cluesmith.hunt.checking import checked, start_of
from cluesmith.hunt.dealing import deal
from cluesmith.hunt.games.trail.direction import check_direction, finish_warnings, unprinted_text_warnings
from cluesmith.hunt.games.trail.proof import walk
from cluesmith.hunt.model import Hunt
from cluesmith.hunt.options import PRINTING, HuntReading, Limits, Plan
from cluesmith.hunt.saved import load_hunt
from cluesmith.hunt.site import Site
from cluesmith.hunt.workbook import pictures_by_name
from cluesmith.kinds import MIXED
from cluesmith.locale import using_language
from cluesmith.model.options import recognise, specs
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.sheets.grid import Edited
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.opening import grid_of
from cluesmith.sheets.row_puzzles import check_saved_size
from cluesmith.sheets.sheet import Folder, read_sheet
from cluesmith.sheets.workbook import is_workbook
from cluesmith.support import files
from cluesmith.support.decoding import decoded
from cluesmith.support.errors import PuzzleError, sentence_of
from cluesmith.support.json_files import Source
from cluesmith.support.reports import collecting_reports, warn
from cluesmith.support.sentences import Named, Sentence, Use

# A sheet's path or bytes, or the sites themselves.
Sites = files.PathLike | bytes | Iterable[Site]


class _Sheet(NamedTuple):
    data: bytes
    folder: Folder


_Source = _Sheet | list[Site]


def make_hunt(sites: Sites, teams: int | None = None, *, amend: Source | Hunt | None = None, **options: Any) -> Hunt:
    """A hunt through these sites, with the finish last. Every team is walked there by decoding its cards.

    `amend` is an earlier hunt or its JSON file, whose printed cards and options are kept wherever they can be.

    >>> hunt = make_hunt([Site("Gym", "Climb the rope"), Site("Hall", "On stage", kind="glyph")], teams=2)
    >>> [card.puzzle.answer for card in hunt.teams[0].cards]
    ['CLIMB THE ROPE', 'On stage']
    """
    return make_hunt_within(Limits(), sites, {"teams": teams, **options}, earlier_hunt(amend))


def earlier_hunt(source: Source | Hunt | None) -> Hunt | None:
    # Unlike Path.is_dir, this takes a whole JSON text for no folder, and raises nothing.
    if isinstance(source, str | os.PathLike) and os.path.isdir(source):  # noqa: PTH112
        source = Path(os.fsdecode(source)) / "hunt.json"
    try:
        if isinstance(source, str | os.PathLike) and os.fsdecode(source).lower().endswith((".xlsx", ".csv", ".pdf")):
            raise PuzzleError("Name the hunt.json that was written with the hunt, or its folder.")
        return source if source is None or isinstance(source, Hunt) else load_hunt(source)
    except PuzzleError as error:
        raise PuzzleError(Sentence("{}: {}", Named("amend"), sentence_of(error)), field="amend") from None


def make_hunt_within(
    limits: Limits, sites: Sites, options: Mapping[str, Any], earlier: Hunt | None = None, secret: str = ""
) -> Hunt:
    """A form that makes its hunt afresh for each download has a `secret`, so that all of them get the same keys."""
    options = recognise(options, specs(Plan) | specs(HuntReading) | PRINTING, "A hunt")
    source = _source(sites, limits, earlier)
    if earlier:
        options = _with_kept(options, earlier, source, limits)
    plan = Plan.parse(options)
    with using_language(plan.locale):
        return _made(limits, source, plan, options, earlier)._with_keys(secret)


def _made(limits: Limits, source: _Source, plan: Plan, options: Mapping[str, Any], earlier: Hunt | None) -> Hunt:
    reading = HuntReading.parse(options)
    usual_kind = plan.usual_kind()
    names = team_names(earlier, plan) if earlier else plan.names()
    limits.check("teams", len(names))
    empty = Hunt((), (), _look=earlier._look, _layout=earlier._layout) if earlier else Hunt((), ())
    empty = empty._restyled({name: value for name, value in options.items() if name in PRINTING})
    look = empty._look
    check_characters({"team_names": " ".join(names), "title": look.title, "flavor": look.flavor}, look.font)
    if options.get("hint_delay") and look.hint_delay and not empty._layout.url:
        warn(Sentence("{} holds only on phones: {} to give the cards pages.", Named("hint_delay"), Use("url")))

    rows, mistakes, headers = _rows(source, usual_kind, reading, limits)
    limits.check("cards", len(names) * len(rows))
    limits.check("characters", len(names) * sum(min(len(str(site.message)), MESSAGE_LIMIT) for site in rows.values()))
    # An earlier hunt has settled the question, whether or not it was asked.
    check_direction(list(rows.values()), headers, bool(plan.hidden_here) if earlier else plan.hidden_here)
    warn(*finish_warnings(list(rows.values())))
    ready = checked(rows, plan, look.font, mistakes, preferring(earlier, plan))
    check_saved_size(len(names), (site.puzzle for site in ready), "hunt")
    empty = replace(
        empty,
        sites=tuple(site.name for site in ready if site.name is not None),
        _rows=tuple(site.row for site in ready),
        _plan=plan.kept(),
        _reading=reading.chosen(),
        _places={site.name: site.place for site in ready if site.place.data()},
        _start=start_of(rows, plan, ready),
    )
    hunt = amended(earlier, empty, ready, names, plan) if earlier else deal(empty, ready, names, plan)
    walk(hunt, decoded=True)
    warn(*unprinted_text_warnings((card.hidden_at, card.leads_to, card.puzzle) for _team, card in hunt._cards()))
    return hunt


def _source(sites: Sites, limits: Limits, earlier: Hunt | None) -> _Source:
    if isinstance(sites, str | os.PathLike):
        return _Sheet(files.read(sites, limits.file), Path(os.fsdecode(sites)).parent)
    if isinstance(sites, bytes):
        files.check_size(len(sites), limits.file, "The sheet")
        # The sheet that we wrote for the earlier hunt names its pictures.
        return _Sheet(sites, pictures_by_name(earlier) if earlier else None)
    return list(sites) if isinstance(sites, Iterable) else []


def _with_kept(given: Mapping[str, Any], earlier: Hunt, source: _Source, limits: Limits) -> dict[str, Any]:
    options = kept_options(earlier, given)
    if isinstance(source, _Sheet) and earlier._reading:
        # How the earlier sheet was read holds only for one that is like it, and not for the workbook that we wrote.
        needs_encoding = not is_workbook(source.data) and decoded(source.data).is_guess
        kept = {name: value for name, value in earlier._reading.items() if name != "encoding" or needs_encoding}
        with collecting_reports(), suppress(PuzzleError):
            _rows(source, MIXED, HuntReading.parse(kept | options), limits)
            options = kept | options
    if earlier._plan is None:
        with collecting_reports():
            options = plan_shown_by(earlier, _rows(source, MIXED, HuntReading.parse(options), limits)[0]) | options
    return options


def _rows(
    source: _Source, usual_kind: str, reading: HuntReading, limits: Limits
) -> tuple[dict[int, Site], Mistakes, list[str]]:
    """The sites by the numbers that their author would look for, the mistakes found so far, and any headers."""
    if isinstance(source, _Sheet):
        grid = grid_of(source.data, reading.needs, reading, limits.unpacked)
        rows, mistakes, headers = read_sheet(
            grid,
            reading.needs,
            usual_kind,
            partial(limits.check, "sites"),
            source.folder,
            first_row=0 if isinstance(source.data, Edited) else 1,
        )
        return (
            {
                row.number: Site(row.texts.pop("site"), row.texts.pop("message"), **row.texts, **row.options)
                for row in rows
            },
            mistakes,
            headers,
        )
    if option := next(iter(reading.chosen()), None):
        raise PuzzleError(Sentence("Only a sheet has a use for {}: drop it.", Named(option)), field=option)
    for number, site in enumerate(source, 1):
        if not isinstance(site, Site):
            raise PuzzleError(f"Item {number} of the sites is not a cluesmith.Site: give Site(name, message).")
    if not source:
        raise PuzzleError("A hunt needs its sites: give a sheet's path, or a list of cluesmith.Site.")
    limits.check("sites", len(source))
    return dict(enumerate(source, 1)), Mistakes(), []
