"""A worksheet's rows: from a list with one message to a line, a sheet, or a program."""

import csv
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.sheet_options import Reading
from cluesmith.sheets.cells import is_blank
from cluesmith.sheets.delimited import grid_in
from cluesmith.sheets.grid import Edited, Grid
from cluesmith.sheets.headers import Likeness, Needs, Role
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.opening import Opened, open_sheet
from cluesmith.sheets.sheet import Row, read_sheet
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.worksheet import lists

_NO_QUESTIONS = "The list is empty: give one word or message to a line."
_BOM = "\ufeff"
# To a teacher, a clue is what pupils read, so it is the message only if nothing else is.
_PROMPTS = ("clue", "riddle", "clue_text", "riddle_text", "definition", "meaning")
_WORDS = ("word", "answer", "phrase", "term")
_LISTS = ("vocabulary", "vocab", "vocabulary_word", "spelling_word", "word_list", "palabra", "mot", "wort", "wörter")
_MESSAGE = Role("message", (("message", "message_text"), _WORDS, ("solution",), _LISTS, _PROMPTS[:4]))
# Further down, "Answer" is more likely a word of the list than a header.
_HEADER_ROWS = 5


def rows_of(
    source: bytes | list[Any], reading: Reading, limits: WorksheetLimits, is_word_list: bool = False
) -> tuple[list[Row], Mistakes]:
    """A program gives messages, each alone or in a mapping with its prompt and options.

    A word list has no phrases, so a line such as "cat: It purrs" leaves no doubt in it.
    """
    if not isinstance(source, bytes):
        if not source:
            raise PuzzleError(_NO_QUESTIONS)
        limits.check("questions", len(source))
        return _listed(source), Mistakes()
    files.check_size(len(source), limits.file, "The file")
    grid, is_header_added = with_a_header(
        open_sheet(source, [needs_of(reading)], reading, limits.unpacked), reading, is_word_list
    )
    first_row = 0 if is_header_added or isinstance(source, Edited) else 1
    return read_sheet(grid, needs_of(reading), partial(limits.check, "questions"), first_row)[:2]


def with_a_header(opened: Opened, reading: Reading, is_word_list: bool = False) -> tuple[Grid, bool]:
    """The file's cells under a header that we know, and whether that is a row which the file lacks."""
    needs, grid, text, mark = needs_of(reading), opened.grid, opened.text, opened.split_again
    if (bare := lists.without_list_marks(lines := _lines(text))) != lines:
        grid = mark(grid_in(text := "\n".join(bare), needs))
    if settings := lists.flash_card_settings(text):
        grid = lists.flash_cards(
            mark(grid_in(f"sep={lists.flash_card_separator(settings)}\n{text.lstrip(_BOM)}", needs)), settings
        )
    elif (at := _header_row(grid, needs)) is not None:
        if grid.delimiter and len(lists.filled_columns([grid.rows[at]])) == 1:
            grid = mark(_one_to_a_row(text))
        header = lists.with_prompts_named(grid.rows[at], grid.rows[at + 1 :], needs)
        return replace(grid, rows=[header if row == grid.rows[at] else row for row in grid.rows]), False
    elif reading.message_column:
        return grid, False
    elif grid.delimiter and not lists.is_in_columns(grid):
        if not (is_word_list and lists.has_prompts_in_lines(text.splitlines())):
            lists.check_plain(text.splitlines())
        grid = mark(_one_to_a_row(text))
    if not lists.filled_columns(grid.rows):
        raise PuzzleError(_NO_QUESTIONS)
    header, replaces_first = lists.header_for(grid.rows, is_sure_of_none=bool(settings))
    if not replaces_first:
        return replace(grid, rows=[header, *grid.rows]), True
    first = next(row for row in grid.rows if not all(map(is_blank, row)))
    return replace(grid, rows=[header if row is first else row for row in grid.rows]), False


def needs_of(reading: Reading) -> Needs:
    return Needs({_MESSAGE: reading.message_column}, optional=("prompt",), prompts=_PROMPTS)


def _header_row(grid: Grid, needs: Needs) -> int | None:
    """One that names the words or the prompts. Below the first row, only a row of several cells can be one."""
    filled = [at for at, row in enumerate(grid.rows[:200]) if not all(map(is_blank, row))][:_HEADER_ROWS]
    tops = [at for at in filled if at == filled[0] or len(lists.filled_columns([grid.rows[at]])) > 1]
    named = [at for at in tops if needs.likeness(grid.rows[at]) >= Likeness.WHOLE]
    named += [at for at in tops if "prompt" in map(needs.name_of, grid.rows[at])]
    # A title above the table may happen to say "Words".
    return max(named, key=lambda at: len(lists.filled_columns([grid.rows[at]])) > 1, default=None)


def _one_to_a_row(text: str) -> Grid:
    return Grid([[_unquoted(line.strip().strip(",;\t"))] for line in _lines(text)])


def _lines(text: str) -> list[str]:
    return re.split("\r*\n|\r", text.lstrip(_BOM).rstrip("\x1a\0"))


def _unquoted(line: str) -> str:
    """A spreadsheet puts quotation marks round a message that has a comma."""
    cells = next(csv.reader([line[:2000]]), []) if line.startswith('"') and line.endswith('"') else []
    return cells[0] if len(cells) == 1 else line


def _listed(given: list[Any]) -> list[Row]:
    rows = []
    for number, item in enumerate(given, 1):
        options = {str(key): value for key, value in item.items()} if isinstance(item, Mapping) else {"message": item}
        rows.append(Row(number, {name: options.pop(name, "") for name in ("message", "prompt")}, options))
    return rows
