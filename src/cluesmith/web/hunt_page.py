"""The hunt tab."""

import re
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from cluesmith.hunt import starter
from cluesmith.hunt.reading import needs_of
from cluesmith.hunt.teams import TeamOptions
from cluesmith.hunt.workbook import sheet_rows
from cluesmith.locale import in_metres
from cluesmith.model.card_links import new_secret
from cluesmith.model.hunt import Hunt
from cluesmith.model.options import specs
from cluesmith.model.plan import PRINTING, Plan
from cluesmith.model.sheet_options import HuntReading
from cluesmith.render.print.hunt.cards import piles
from cluesmith.render.print.hunt.changes import tasks_by_site
from cluesmith.service import hunts
from cluesmith.sheets.grid import Rows
from cluesmith.sheets.opening import open_sheet
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import counted
from cluesmith.support.reports import collecting_reports, notify, warn
from cluesmith.web import editor
from cluesmith.web.downloads import hunt_download
from cluesmith.web.editor import Faults, Outcome, faults_of
from cluesmith.web.form import Field, Typed, as_typed, changed, labels_for, paper_for, posted, with_true_assistance
from cluesmith.web.limits import HUNTS
from cluesmith.web.queues import QUICK, SLOW, queued
from cluesmith.web.replies import html, page
from cluesmith.web.saved_hunts import options_of, saved_hunt, teams_of
from cluesmith.web.table import KIND_CHOICES, as_csv, column_choices, move_into_box, pasted_rows, rows_to_edit, table_of

router = APIRouter()

_EXAMPLE_TEAMS = "4"
_FIELDS = [
    Field(name, spec, group, ())
    for group, declared in (
        ("Routes and puzzles", specs(TeamOptions) | specs(Plan)),
        ("Printing", PRINTING),
        ("Reading a file", specs(HuntReading)),
    )
    for name, spec in declared.items()
    if not spec.local
]
_LABELS = labels_for(_FIELDS)
_VIEWS = {"routes": "Overview", "cards.pdf": "Cards", "players.pdf": "Cover", "staff.pdf": "Staff"}


@router.get("/hunt")
async def example(request: Request) -> Response:
    typed = {"sheet": starter(), "teams": _EXAMPLE_TEAMS, "paper": paper_for(request)}
    return await queued(request, QUICK, _example, typed)


@router.post("/hunt")
async def submit(request: Request) -> Response:
    typed, uploads = await posted(request)
    if typed.get("scripted") in ("read", "open"):
        return await queued(request, SLOW, _read if typed["scripted"] == "read" else _open, typed, uploads.get("file"))
    typed = with_true_assistance(typed)
    typed["secret"] = typed["secret"] if re.fullmatch("[0-9a-f]{64}", typed.get("secret", "")) else new_secret()
    return await queued(request, editor.lane_for(typed), _answer, typed, uploads.get("file"), uploads.get("amend_file"))


def _example(typed: Typed) -> Response:
    return _page(typed, Outcome(made=hunts.make(starter().encode(), changed(typed, _FIELDS))), True)


def _answer(typed: Typed, upload: bytes | None, saved: bytes | None) -> Response:
    outcome = Outcome()
    try:
        earlier = _earlier(typed, saved)
    except PuzzleError as error:
        outcome.faults = Faults({"amend_file": _LABELS.error(error)})
        return editor.checked(outcome) if "scripted" in typed else _page(typed, outcome)
    with collecting_reports() as report:
        values = _values(typed, upload, earlier)
        try:
            hunt = hunts.make(editor.sheet_of(typed, upload), values, earlier, HUNTS, secret=typed["secret"])
            notify(*hunt.notices)
            if "download" in typed:
                file = "hunt.zip" if typed["download"] == "yes" else typed["download"]
                return hunt_download(hunt, file, lambda: _LABELS.report(report))
            warn(*hunts.warnings(hunt))
            if (view := typed.get("view", "")) in _VIEWS and view != "routes":
                outcome.images = editor.page_images(hunts.preview(hunt, view, editor.PAGES_SHOWN), _VIEWS[view])
            outcome.made = hunt
        except PuzzleError as error:
            outcome.faults = faults_of(error, _LABELS, upload is not None)
    outcome.remarks = _LABELS.report(report)
    if "scripted" in typed:
        return editor.checked(outcome, html("hunt-outcome", **_shown(outcome), scripted=True))
    if upload is not None:
        move_into_box(typed, lambda: _cells(upload, HuntReading.parse(values)), starter())
    return _page(typed, outcome)


def _values(typed: Typed, upload: bytes | None, earlier: Hunt | None) -> dict[str, Any]:
    values = changed(typed, _FIELDS)
    if "team_names" in values and (number := values.pop("teams", None)):
        with suppress(PuzzleError):
            if str(count := len(TeamOptions.parse(values).names())) != number:
                notify(f"The names make {counted(count, 'team')}, so the number {quote(number)} is not used.")
    if upload is None:
        # What is typed is text already, and the table's columns have our own names.
        for name in specs(HuntReading) if "scripted" in typed else ("encoding",):
            values.pop(name, None)
    if earlier and "scripted" in typed:
        # The form shows all that was kept, so a field that is now empty was cleared.
        kept = [field for field in _FIELDS if field.name in options_of(earlier)]
        values = {field.name: field.spec.default for field in kept} | values
    return values


def _shown(outcome: Outcome) -> dict[str, Any]:
    hunt: Hunt | None = outcome.made
    tasks = tasks_by_site(hunt, hunt.amendment) if hunt and hunt.amendment else []
    return {"outcome": outcome, "piles": piles(hunt) if hunt else [], "tasks": tasks, "in_metres": in_metres}


def _page(typed: Typed, outcome: Outcome, example: bool = False) -> Response:
    needs = needs_of(HuntReading())
    setup = {
        "columns": column_choices(needs),
        "example": table_of(_cells(starter().encode(), HuntReading()), needs),
    }
    values = {"typed": typed, "fields": _FIELDS, "kinds": KIND_CHOICES, "limits": HUNTS, "views": _VIEWS}
    return page("hunt", outcome.made is None, example=example, setup=setup, **values, **_shown(outcome))


def _read(typed: Typed, upload: bytes | None) -> Response:
    """For the table: the cells of an uploaded file, of pasted text, or of what the plain form holds."""
    with collecting_reports() as report:
        try:
            reading = HuntReading.parse(changed(typed, _FIELDS) if upload else {})
            rows = (
                pasted_rows(typed["pasted"]) if "pasted" in typed else _cells(editor.sheet_of(typed, upload), reading)
            )
        except PuzzleError as error:
            return editor.checked(Outcome(faults_of(error, _LABELS, was_uploaded=True)))
    return JSONResponse(table_of(rows, needs_of(reading)) | {"remarks": _LABELS.report(report)})


def _open(typed: Typed, upload: bytes | None) -> Response:
    """For the table and the fields: an earlier hunt."""
    try:
        hunt = saved_hunt(upload or b"")
    except PuzzleError as error:
        return editor.checked(Outcome(Faults({"amend_file": _LABELS.error(error)})))
    options = options_of(hunt) | teams_of(hunt)
    fields = {field.name: as_typed(options.get(field.name, field.spec.default)) for field in _FIELDS}
    table = table_of(list(sheet_rows(hunt)[0]), needs_of(HuntReading()))
    return JSONResponse(table | {"fields": fields | {"saved": hunts.saved(hunt)}})


def _earlier(typed: Typed, upload: bytes | None) -> Hunt | None:
    """The hunt to amend. A page cannot keep a chosen file, so it moves into a hidden field."""
    if upload is None and "amend_removed" in typed:
        typed["saved"] = ""
    if not (saved := typed.get("saved", "").encode(errors="replace") if upload is None else upload):
        return None
    earlier = saved_hunt(saved)
    if upload is not None:
        typed["saved"] = hunts.saved(earlier)
        # The example must not take the place of the hunt that was opened.
        if typed.get("sheet", "").split() in ([], starter().split()):
            typed["sheet"] = as_csv(list(sheet_rows(earlier)[0]))
        if typed.get("teams") == _EXAMPLE_TEAMS:
            typed["teams"] = ""
    return earlier


def _cells(upload: bytes, reading: HuntReading) -> Rows:
    files.check_size(len(upload), HUNTS.file, "The sheet")
    return rows_to_edit(open_sheet(upload, [needs_of(reading)], reading, HUNTS.unpacked).grid)
