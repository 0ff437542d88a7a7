"""The grid of a sheet, in whatever form it was saved."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluesmith.model.sheet_options import Reading
from cluesmith.sheets.delimited import NOT_A_SHEET, grid_in
from cluesmith.sheets.grid import Cell, Faulty, Grid
from cluesmith.sheets.headers import Likeness, Needs
from cluesmith.sheets.workbook import is_workbook, tabs_of
from cluesmith.support.decoding import decoded, garbling_in
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.support.sentences import AnyOf, Drop, Named, Sentence, Use


class Opened(NamedTuple):
    grid: Grid
    # Of a text file: all of it, and whether its encoding was guessed.
    text: str = ""
    is_guess: bool = False
    # Of a workbook.
    tabs: Mapping[str, Grid] = {}

    def split_again(self, grid: Grid) -> Grid:
        """For other cells made of the same text."""
        return with_garbling_marked(grid) if self.is_guess else grid


def open_sheet(
    data: bytes, wanted: Sequence[Needs], reading: Reading, unpacked_limit: int, earlier: Reading | None = None
) -> Opened:
    """By the first of the `wanted` that its header meets, or else the last.

    What was said about an `earlier` sheet holds only where this one is like it.
    """
    if re.match(rb'\s*{\s*"(format|type)":', data):
        remedy = AnyOf("give the sheet", Use("load_hunt"))
        raise PuzzleError(Sentence("This is a saved JSON file, not a sheet: {}.", remedy))
    if data.startswith(b"%PDF"):
        raise PuzzleError(NOT_A_SHEET)
    earlier = earlier or Reading()
    if is_workbook(data):
        if reading.encoding:
            raise PuzzleError(Sentence("Only a text file has an encoding: {}.", Drop("encoding")), field="encoding")
        tabs = tabs_of(data, unpacked_limit)
        tab = reading.tab or (earlier.tab if _tab_key(earlier.tab) in map(_tab_key, tabs) else "")
        return Opened(_first_that_fits(wanted, lambda needs: _chosen(tabs, needs, tab)), tabs=tabs)
    if reading.tab:
        raise PuzzleError(Sentence("Only a workbook has tabs: {}.", Drop("tab")), field="tab")
    text, is_guess = decoded(data, reading.encoding, unless_unicode=earlier.encoding)
    grid = _first_that_fits(wanted, lambda needs: grid_in(text, needs))
    return Opened(with_garbling_marked(grid) if is_guess else grid, text, is_guess)


def _first_that_fits(wanted: Sequence[Needs], cells_for: Callable[[Needs], Grid]) -> Grid:
    for needs in wanted:
        if needs.is_met_by((grid := cells_for(needs)).rows):
            break
    return grid


def _tab_key(name: str) -> str:
    return name.strip().casefold()


def with_garbling_marked(grid: Grid) -> Grid:
    def marked(cell: Cell) -> Cell:
        return Faulty(str(cell), fault) if (fault := garbling_in(str(cell))) else cell

    return replace(grid, rows=[list(map(marked, row)) for row in grid.rows])


def _chosen(tabs: dict[str, Grid], needs: Needs, wanted: str) -> Grid:
    if wanted:
        for name, grid in tabs.items():
            if _tab_key(name) == _tab_key(wanted):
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
