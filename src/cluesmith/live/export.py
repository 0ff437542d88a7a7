"""The results as a workbook: the standings, and all that happened."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from cluesmith.live.for_staff import clock_words, in_words
from cluesmith.live.log import Entry
from cluesmith.live.ranking import ranking
from cluesmith.live.rules import Rules
from cluesmith.live.state import State
from cluesmith.locale import _
from cluesmith.support.workbooks import workbook

_Rows = Sequence[Sequence[str | float]]


def standings_rows(state: State, now: float) -> _Rows:
    items = [item for item in state.rules.scoring.with_void(state.void).items if not item.is_void]
    score = _("Minutes") if state.rules.is_race else _("Points")
    rows: list[list[str | float]] = [
        [_("Rank"), _("Team"), score, _("Hints"), _("Back at"), _("Add or take off"), *(item.name for item in items)]
    ]
    for each in ranking(state, now):
        progress = state.teams[each.team.id]
        back = clock_words(progress.returned) if progress.returned else ""
        marks = (int(item.number in progress.right) for item in items)
        rows.append([each.rank, each.team.name, each.score, each.hints, back, progress.adjustment, *marks])
    return rows


def results_workbook(standings: _Rows, rules: Rules, entries: Iterable[Entry]) -> bytes:
    """The log is whole, with any rehearsal and whatever was undone."""
    lines: list[list[str | float]] = [[_("Entry"), _("Time"), _("What happened")]]
    for entry in entries:
        time = datetime.fromtimestamp(entry.time).astimezone().strftime("%Y-%m-%d %H:%M:%S")
        lines.append([entry.number, time, in_words(rules, entry)])
    return workbook(partial(_fill, {_("Scores"): standings, _("What happened"): lines}))


def _fill(tabs: dict[str, _Rows], book: Any) -> None:
    bold = book.add_format({"bold": True})
    for name, rows in tabs.items():
        sheet = book.add_worksheet(name)
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                # Text is never taken for a formula.
                write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                write(number, column, cell, None if number else bold)
        sheet.autofit()
