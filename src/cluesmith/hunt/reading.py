"""A hunt's rows: from a sheet, which is read once, or from a program."""

from functools import partial
from typing import NamedTuple

from cluesmith.hunt import questions
from cluesmith.hunt.places import COLUMNS
from cluesmith.hunt.site import Site
from cluesmith.model.limits import HuntLimits
from cluesmith.model.sheet_options import HuntReading
from cluesmith.model.translations import translated_columns
from cluesmith.sheets.grid import Edited
from cluesmith.sheets.headers import MESSAGE, SITE, Needs
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.opening import Opened, open_sheet
from cluesmith.sheets.sheet import read_sheet
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import check_size
from cluesmith.support.sentences import Named, Sentence


class Sheet(NamedTuple):
    opened: Opened
    # How it is to be read, and the number that its author sees beside its first row.
    reading: HuntReading
    first_row: int


class Rows(NamedTuple):
    # By the numbers that their author would look for.
    sites: dict[int, Site]
    # Those found so far.
    mistakes: Mistakes
    headers: list[str]
    # How they were read.
    reading: HuntReading


def needs_of(reading: HuntReading) -> Needs:
    chosen = {SITE: reading.site_column, MESSAGE: reading.message_column}
    return Needs(chosen, questions.COLUMNS, remarks=COLUMNS, translations=translated_columns())


def opened_for_a_hunt(
    source: bytes, given: HuntReading, earlier: HuntReading, locale: str, limits: HuntLimits
) -> Sheet:
    """How an `earlier` sheet was read holds too, if this one is like it."""
    check_size(len(source), limits.file, "The sheet")
    # Every column of messages may name its language.
    named = given.updated({"message_column": given.message_column or f"message {locale}"})
    readings = [earlier.updated(given.chosen()), given, named, given]
    opened = open_sheet(source, list(map(needs_of, readings)), given, limits.unpacked, earlier)
    reading = next((each for each in readings if needs_of(each).is_met_by(opened.grid.rows)), given)
    return Sheet(opened, reading, 0 if isinstance(source, Edited) else 1)


def rows_of(source: Sheet | list[Site], given: HuntReading, limits: HuntLimits) -> Rows:
    if not isinstance(source, Sheet):
        return _listed(source, given, limits)
    opened, reading, first_row = source
    rows, mistakes, headers = read_sheet(opened.grid, needs_of(reading), partial(limits.check, "sites"), first_row)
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
