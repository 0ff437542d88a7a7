"""scores.xlsx: a row for each team, whose formulas follow model/scoring.py."""

from functools import partial
from typing import Any, NamedTuple

from cluesmith.locale import _
from cluesmith.model.scoring import DAY, FINALE, Item, Scoring
from cluesmith.support.phrases import column_letters
from cluesmith.support.workbooks import workbook

# Rows, from 1. One that is hidden holds 1 for each clue that counts, and 0 for a void one.
_START, _DEADLINE, _LATE_COST = 3, 4, 5
_GROUPS, _NUMBERS, _NAMES, _WORTH, _VOID, _COUNTS, _FIRST = range(7, 14)
# What the formulas of an empty row give, for programs that do not work them out on opening the file.
_WHILE_EMPTY = {"hints": 0, "home": DAY, "counted": 0, "key": 0}
_HEAD = {"bold": True, "bg_color": "#E8ECF0", "text_wrap": True, "align": "center", "valign": "vcenter"}
_TYPED = {"bg_color": "#FFF9DB", "border": 1, "border_color": "#BBBBBB", "align": "center"}
_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 16},
    "label": {"bold": True},
    "team": {"bold": True, "bottom": 1, "bottom_color": "#BBBBBB", "num_format": "@"},
    "head": _HEAD,
    "group": _HEAD | {"text_wrap": False, "align": "left"},
    "site": _HEAD | {"bold": False, "font_size": 9, "num_format": "@"},
    "typed": _TYPED,
    "time": _TYPED | {"num_format": "hh:mm"},
    "result": {"bold": True, "align": "center", "bottom": 1, "bottom_color": "#BBBBBB"},
    "check": {"font_color": "#B00020", "font_size": 9, "bottom": 1, "bottom_color": "#BBBBBB"},
    "working": {"font_color": "#666666", "align": "center"},
}


class _Columns(NamedTuple):
    """By name, the letters of single columns; and of those that have one for each clue."""

    single: dict[str, str]
    marks: dict[Item, str]
    hints: dict[Item, str]


def score_sheet(title: str, scoring: Scoring) -> bytes:
    return workbook(partial(_fill, title, scoring))


def _columns_for(scoring: Scoring) -> _Columns:
    before = ["team", "rank", "total", "check", *(["handicap", "set_off"] if scoring.is_race else []), "returned"]
    marked = [] if scoring.is_race else scoring.items
    hinted = [item for item in scoring.items if item.number != FINALE]
    after = ["adjustment", "hints", "late", "home", "counted", "key"]
    letters = map(column_letters, range(len(before) + len(marked) + len(hinted) + len(after)))
    first = {name: next(letters) for name in before}
    marks, hints = ({item: next(letters) for item in items} for items in (marked, hinted))
    return _Columns(first | {name: next(letters) for name in after}, marks, hints)


class _Sheet:
    def __init__(self, book: Any) -> None:
        self.cells = book.add_worksheet(_("Scores"))
        self.styles = {name: book.add_format(style) for name, style in _STYLES.items()}

    def put(self, cell: str, value: str | float | None, style: str) -> None:
        """Text is never taken for a formula."""
        write = self.cells.write_string if isinstance(value, str) else self.cells.write
        write(cell, value, self.styles[style])

    def formula(self, cell: str, formula: str, style: str, value: object = "") -> None:
        self.cells.write_formula(cell, formula, self.styles[style], value)

    def allow(self, cells: str, sort: str, most: float, advice: str) -> None:
        limits = {"criteria": "between", "minimum": 0, "maximum": most}
        self.cells.data_validation(cells, {"validate": sort, **limits, "error_message": advice})


def _fill(title: str, scoring: Scoring, book: Any) -> None:
    sheet, columns = _Sheet(book), _columns_for(scoring)
    last = _FIRST + len(scoring.handicaps) - 1
    _settings(sheet, title, scoring)
    _headings(sheet, scoring, columns)
    _clues(sheet, scoring, columns, last)
    for row, (team, handicap) in enumerate(scoring.handicaps.items(), _FIRST):
        typed: dict[str, Any] = {
            "team": team,
            "handicap": handicap,
            "set_off": None,
            "returned": None,
            "adjustment": None,
        }
        styles = {"team": "team", "set_off": "time", "returned": "time"}
        for name in filter(columns.single.__contains__, typed):
            sheet.put(f"{columns.single[name]}{row}", typed[name], styles.get(name, "typed"))
        for letter in (*columns.marks.values(), *columns.hints.values()):
            sheet.put(f"{letter}{row}", None, "typed")
        for name, formula in _formulas(scoring, columns, row, last).items():
            style = "result" if name in ("rank", "total") else "check" if name == "check" else "working"
            sheet.formula(f"{columns.single[name]}{row}", formula, style, _WHILE_EMPTY.get(name, ""))
    times = f"{columns.single.get('set_off', columns.single['returned'])}{_FIRST}:{columns.single['returned']}{last}"
    sheet.allow(times, "decimal", 1, _("Type a time of day, such as 16:05."))
    sheet.cells.freeze_panes(0, 3)
    sheet.cells.set_landscape()
    sheet.cells.fit_to_pages(1, 0)
    sheet.cells.hide_gridlines(2)


def _settings(sheet: _Sheet, title: str, scoring: Scoring) -> None:
    sheet.put("A1", title, "title")
    rule = (
        _("Fill in the yellow cells. The fewest minutes win. Ties go to fewer hints, and then to the faster team.")
        if scoring.is_race
        else _("Fill in the yellow cells. The most points win. Ties go to fewer hints, and then to the earlier return.")
    )
    sheet.cells.write_string("A2", rule)
    times = {_DEADLINE: (_("Back by"), scoring.return_by), _START: (_("Start"), scoring.start)}
    for row, (label, seconds) in list(times.items())[: 1 + scoring.is_race]:
        sheet.put(f"A{row}", label, "label")
        sheet.put(f"B{row}", None if seconds is None else seconds / DAY, "time")
        sheet.allow(f"B{row}", "decimal", 1, _("Type a time of day, such as 16:05."))
    sheet.put(f"A{_LATE_COST}", _("Cost of a minute late"), "label")
    sheet.put(f"B{_LATE_COST}", scoring.late_cost, "typed")


def _headings(sheet: _Sheet, scoring: Scoring, columns: _Columns) -> None:
    headings = {
        "team": (_("Team"), min(max(24, *(len(name) + 2 for name in scoring.handicaps)), 40)),
        "rank": (_("Rank"), 8),
        "total": (_("Minutes") if scoring.is_race else _("Points"), 9),
        "check": ("", 17),
        "handicap": (_("Handicap"), 10),
        "set_off": (_("Own start"), 9),
        "returned": (_("Back at"), 9),
        "adjustment": (_("Add or take off"), 10),
        "hints": (_("Hints"), 8),
        "late": (_("Minutes late"), 10),
    }
    for name, letter in columns.single.items():
        words, width = headings.get(name, ("", 8))
        sheet.cells.set_column(f"{letter}:{letter}", width, None, {"hidden": name not in headings})
        for row in (_GROUPS, _NUMBERS, _NAMES):
            sheet.put(f"{letter}{row}", words if row == _NAMES else None, "head")
    sheet.cells.set_row(_NAMES - 1, 38)
    sheet.cells.set_row(_COUNTS - 1, None, None, {"hidden": True})
    sheet.put(f"A{_WORTH}", _("Cost of a hint") if scoring.is_race else _("Points, and cost of a hint"), "label")
    sheet.put(f"A{_VOID}", _("Type x to void a clue"), "label")


def _clues(sheet: _Sheet, scoring: Scoring, columns: _Columns, last: int) -> None:
    voids = columns.marks or columns.hints
    for group, words in ((columns.marks, _("Marks: 1 for a right answer")), (columns.hints, _("Hints taken"))):
        for at, (item, letter) in enumerate(group.items()):
            sheet.cells.set_column(f"{letter}:{letter}", 9)
            sheet.put(f"{letter}{_GROUPS}", None if at else words, "group")
            sheet.put(f"{letter}{_NUMBERS}", None if scoring.is_race or item.number == FINALE else item.number, "head")
            sheet.put(f"{letter}{_NAMES}", item.name, "site")
            sheet.put(f"{letter}{_WORTH}", item.points if group is columns.marks else item.hint_cost, "typed")
            if group is voids:
                sheet.put(f"{letter}{_VOID}", "x" if item.is_void else None, "typed")
            counts = f'=IF(TRIM({voids[item]}{_VOID})="",1,0)'
            sheet.formula(f"{letter}{_COUNTS}", counts, "working", int(not item.is_void))
    if columns.marks:
        advice = _("Type 1 for a right answer, 0 for a wrong one, or a share such as a half.")
        sheet.allow(_span(columns.marks, _FIRST, last), "decimal", 1, advice)
    sheet.allow(_span(columns.hints, _FIRST, last), "integer", 99, _("Type the number of hints."))


def _span(group: dict[Item, str], row: int, last_row: int = 0) -> str:
    letters = list(group.values())
    return f"${letters[0]}${row}:${letters[-1]}${last_row or row}"


def _formulas(scoring: Scoring, columns: _Columns, row: int, last: int) -> dict[str, str]:
    """By the names of their columns. Times are rounded to whole seconds, so that equal ones tie."""
    at = {name: f"{letter}{row}" for name, letter in columns.single.items()}
    every = {name: f"${letter}${_FIRST}:${letter}${last}" for name, letter in columns.single.items()}
    back, deadline, is_race = at["returned"], f"$B${_DEADLINE}", scoring.is_race
    typed = f"{at.get('set_off', back)}:{at['adjustment']}"

    def weighted(group: dict[Item, str], *rows: int) -> str:
        return f"SUMPRODUCT({','.join(_span(group, each) for each in (row, *rows, _COUNTS))})"

    def seconds(days: str) -> str:
        return f"ROUND(({days})*{DAY},0)"

    after_deadline = f"(MOD({seconds(f'{back}-{deadline}')}+{DAY // 2},{DAY})-{DAY // 2})"
    costs = f"({weighted(columns.hints, _WORTH)}+N({at['late']})*$B${_LATE_COST})"
    if is_race:
        own, usual = at["set_off"], f"$B${_START}"
        start = f"IF(ISNUMBER({own}),{own},IF(ISNUMBER({usual}),{usual},MIN({every['returned']})))"
        home, is_odd = f"MOD({seconds(f'{back}-{start}')},{DAY})", f"{at['home']}>={DAY // 2}"
        total, has_result = f"{at['home']}/60-N({at['handicap']})+{costs}", f"ISNUMBER({back})"
    else:
        home = f"IF(ISNUMBER({deadline}),{after_deadline},{seconds(back)})"
        is_odd = f"AND(ISNUMBER({deadline}),ABS({at['home']})>{9 * 3600})"
        total, has_result = f"{weighted(columns.marks, _WORTH)}-{costs}", f"COUNT({typed})>0"
    # Such as 4:05 for five past four in the afternoon, or a tick in place of a 1.
    faults = {
        f"COUNTA({typed})>COUNT({typed})": _("Type only numbers"),
        f"IF(ISNUMBER({back}),OR({back}>=1,{is_odd}),FALSE)": _("Check the time"),
    }
    if is_race:
        faults[f"AND(ISNUMBER({back}),COUNT({own},{usual})=0,COUNT({every['set_off']})>0)"] = _("Fill in the start")
    else:
        faults[f"MAX({_span(columns.marks, row)})>1"] = _("A mark is at most 1")
    is_out = _("Not back yet")
    reminder = f'IF(AND(COUNT({typed})>0,NOT(ISNUMBER({back}))),"{is_out}","")'
    is_ahead = "0"
    for name in ("home", "hints", "key"):
        is_ahead = f"(({every[name]}<{at[name]})+({every[name]}={at[name]})*{is_ahead})"
    check = "".join(f'IF({fault},"{words}",' for fault, words in faults.items()) + reminder + ")" * len(faults)
    return {
        "home": f"=IF(ISNUMBER({back}),{home},{DAY})",
        "late": f'=IF(AND(ISNUMBER({back}),ISNUMBER({deadline})),INT(MAX({after_deadline},0)/60),"")',
        "hints": f"={weighted(columns.hints)}",
        "check": f"={check}",
        "counted": f"=IF(AND({has_result},NOT(OR({','.join(faults)}))),1,0)",
        "total": f'=IF({at["counted"]}=1,ROUND({total}+N({at["adjustment"]}),2),"")',
        "key": f"={'' if is_race else '-'}N({at['total']})",
        "rank": f'=IF({at["counted"]}=1,1+SUMPRODUCT({every["counted"]}*{is_ahead}),"")',
    }
