"""The results as a workbook: the standings, and all that happened."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from cluesmith.live.for_staff import clock_words, in_words
from cluesmith.live.log import Entry
from cluesmith.live.ranking import ranking, working_of
from cluesmith.live.rules import Rules
from cluesmith.live.state import State
from cluesmith.locale import _
from cluesmith.model.event import Team
from cluesmith.support.workbooks import workbook

_Rows = Sequence[Sequence[str | float]]


def standings_rows(state: State, now: float) -> _Rows:
    """Under each site are its points, or in a trail 1 if the team solved its card."""
    is_race = state.rules.is_race
    items = [item for item in state.rules.scoring.with_void(state.void).items if not item.is_void]
    parts = [_("Minutes taken"), _("Handicap")] if is_race else [_("Right answers")]
    parts += [_("Cost of hints"), _("Cost of lateness"), _("Add or take off")]
    score = _("Minutes") if is_race else _("Points")
    rows: list[list[str | float]] = [
        [_("Rank"), _("Team"), score, *parts, _("Hints"), _("Back at"), *(item.name for item in items)]
    ]
    for each in ranking(state, now):
        progress, figures = state.teams[each.team.id], _parts_of_score(state, each.team, now)
        back = clock_words(progress.returned) if progress.returned else ""
        marks = ((item.number in progress.right) * (1 if is_race else item.points) for item in items)
        rows.append([each.rank, each.team.name, each.score, *figures, each.hints, back, *marks])
    return rows


def _parts_of_score(state: State, team: Team, now: float) -> list[float]:
    """With their signs, so that they add up to the score."""
    parts, adjustment = working_of(state, team, now), state.teams[team.id].adjustment
    if state.rules.is_race:
        handicap = state.rules.scoring.handicaps[team.name]
        return [round(parts.taken / 60, 2), -handicap, parts.hint_costs, parts.late_costs, adjustment]
    return [parts.points, 0 - parts.hint_costs, 0 - parts.late_costs, adjustment]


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
