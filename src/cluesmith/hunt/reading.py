"""A hunt's rows: from a sheet, which is read once, or from a program."""

from functools import partial
from typing import NamedTuple

from cluesmith.hunt.places import COLUMNS
from cluesmith.hunt.site import Site
from cluesmith.model.limits import HuntLimits
from cluesmith.model.sheet_options import HuntReading
from cluesmith.sheets.grid import Edited
from cluesmith.sheets.headers import MESSAGE, SITE, Needs
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.opening import open_sheet
from cluesmith.sheets.sheet import read_sheet
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import check_size
from cluesmith.support.sentences import Named, Sentence


class Rows(NamedTuple):
    # By the numbers that their author would look for.
    sites: dict[int, Site]
    # Those found so far.
    mistakes: Mistakes
    headers: list[str]
    # How they were read.
    reading: HuntReading


def needs_of(reading: HuntReading) -> Needs:
    return Needs({SITE: reading.site_column, MESSAGE: reading.message_column}, remarks=COLUMNS)


def rows_of(source: bytes | list[Site], given: HuntReading, earlier: HuntReading, limits: HuntLimits) -> Rows:
    """How an `earlier` sheet was read holds too, if this one is like it."""
    if not isinstance(source, bytes):
        return _listed(source, given, limits)
    check_size(len(source), limits.file, "The sheet")
    kept = earlier.updated(given.chosen())
    grid = open_sheet(source, [needs_of(kept), needs_of(given)], given, limits.unpacked, earlier).grid
    reading = kept if needs_of(kept).is_met_by(grid.rows) else given
    first_row = 0 if isinstance(source, Edited) else 1
    rows, mistakes, headers = read_sheet(grid, needs_of(reading), partial(limits.check, "sites"), first_row)
    sites = {
        row.number: Site(row.texts.pop("site"), row.texts.pop("message"), **row.texts, **row.options) for row in rows
    }
    return Rows(sites, mistakes, headers, reading)


def _listed(sites: list[Site], reading: HuntReading, limits: HuntLimits) -> Rows:
    if option := next(iter(reading.chosen()), None):
        raise PuzzleError(Sentence("Only a sheet has a use for {}: drop it.", Named(option)), field=option)
    for number, site in enumerate(sites, 1):
        if not isinstance(site, Site):
            raise PuzzleError(f"Item {number} of the sites is not a cluesmith.Site: give Site(name, message).")
    if not sites:
        raise PuzzleError("A hunt needs its sites: give a sheet's path, or a list of cluesmith.Site.")
    limits.check("sites", len(sites))
    return Rows(dict(enumerate(sites, 1)), Mistakes(), [], reading)
