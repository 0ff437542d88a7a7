"""The grid of a sheet, in whatever form it was saved."""

import re
from dataclasses import replace

from cluesmith.model.options import Options, option
from cluesmith.sheets.delimited import NOT_A_SHEET, grid_in
from cluesmith.sheets.grid import Cell, Faulty, Grid
from cluesmith.sheets.headers import Likeness, Needs
from cluesmith.sheets.workbook import is_workbook, tabs_of
from cluesmith.support.decoding import decoded, garbling_in
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.support.sentences import AnyOf, Drop, Named, Sentence, Use


class Reading(Options):
    """What a sheet may need said about it."""

    message_column: str = option("", "The header of the column that holds the messages.", max_length=100)
    tab: str = option("", "Which tab of a workbook holds the clues, if several could.", max_length=200)
    encoding: str = option(
        "", "The encoding of a text file that is not Unicode.", placeholder="mac-roman", max_length=40
    )


def grid_of(data: bytes, needs: Needs, reading: Reading, unpacked_limit: int) -> Grid:
    if re.match(rb'\s*{\s*"format":', data):
        remedy = AnyOf("give the sheet", Use("load_hunt"))
        raise PuzzleError(Sentence("This is a saved JSON file, not a sheet: {}.", remedy))
    if data.startswith(b"%PDF"):
        raise PuzzleError(NOT_A_SHEET)
    if is_workbook(data):
        if reading.encoding:
            raise PuzzleError(Sentence("Only a text file has an encoding: {}.", Drop("encoding")), field="encoding")
        return _chosen(tabs_of(data, unpacked_limit), needs, reading.tab)
    if reading.tab:
        raise PuzzleError(Sentence("Only a workbook has tabs: {}.", Drop("tab")), field="tab")
    text, is_guess = decoded(data, reading.encoding)
    grid = grid_in(text, needs)
    return with_garbling_marked(grid) if is_guess else grid


def with_garbling_marked(grid: Grid) -> Grid:
    def marked(cell: Cell) -> Cell:
        return Faulty(str(cell), fault) if (fault := garbling_in(str(cell))) else cell

    return replace(grid, rows=[list(map(marked, row)) for row in grid.rows])


def _chosen(tabs: dict[str, Grid], needs: Needs, wanted: str) -> Grid:
    if wanted:
        for name, grid in tabs.items():
            if name.strip().casefold() == wanted.strip().casefold():
                return grid
        raise PuzzleError(
            f"The workbook has no tab {quote(wanted)}: choose {listing(map(quote, tabs), 'or')}.", field="tab"
        )
    likeness = {name: needs.best_likeness(grid.rows) for name, grid in tabs.items() if grid.rows}
    likeliest = [name for name in likeness if likeness[name] == max(likeness.values())]
    if len(likeliest) > 1 and likeness[likeliest[0]] >= Likeness.WHOLE:
        names = listing(map(quote, likeliest))
        raise PuzzleError(
            Sentence("The tabs {} each hold clues: choose one with {}.", names, Named("tab")), field="tab"
        )
    return tabs[likeliest[0]] if likeliest else Grid([])
