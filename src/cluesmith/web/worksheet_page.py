"""The worksheet tab."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from cluesmith.model.options import specs
from cluesmith.model.sheet_options import Reading
from cluesmith.model.worksheet import PRINTING, Worksheet
from cluesmith.render.print.worksheet.pages import first_pages
from cluesmith.service import worksheets
from cluesmith.sheets.grid import Rows
from cluesmith.sheets.headers import for_all_rows
from cluesmith.sheets.opening import open_sheet
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import collecting_reports, notify
from cluesmith.web import editor
from cluesmith.web.editor import Outcome, faults_of
from cluesmith.web.form import Field, Typed, changed, labels_for, paper_for, posted
from cluesmith.web.limits import WORKSHEETS, check_painting
from cluesmith.web.queues import QUICK, queued
from cluesmith.web.replies import attachment, data_url, html, page
from cluesmith.web.table import KIND_CHOICES, column_choices, move_into_box, pasted_rows, rows_to_edit, table_of
from cluesmith.worksheet.checking import UNPRINTED
from cluesmith.worksheet.options import Plan
from cluesmith.worksheet.reading import needs_of, with_a_header

router = APIRouter()

_VIEWS = {"pages": "Worksheet", "key": "Answer key"}
_FIELDS = [
    Field(name, spec, group, ())
    for group, declared in (
        ("Kind and seed", specs(Plan)),
        ("Puzzles", for_all_rows()),
        ("Printing", PRINTING),
        ("Reading the file", specs(Reading)),
    )
    for name, spec in declared.items()
    if spec.saved
]
_LABELS = labels_for(_FIELDS)
# By the name of each download, its format and its options.
_DOWNLOADS = {"worksheet.pdf": ("pdf", {}), "key.pdf": ("pdf", {"sheet": "key"}), "worksheet.json": ("json", {})}
_EXAMPLE = """message,prompt
Carbon,It is in every living thing.
Flask,Swirl it gently.
Beaker,It has a spout.
Bunsen,A burner's surname.
Copper,A reddish metal.
Neon sign,It glows over a shop.
"""


@router.get("/worksheet")
async def example(request: Request) -> Response:
    return await queued(
        request, QUICK, _answer, {"sheet": _EXAMPLE, "design": "playful", "paper": paper_for(request)}, None, True
    )


@router.post("/worksheet")
async def submit(request: Request) -> Response:
    typed, uploads = await posted(request)
    job = _read if typed.get("scripted") == "read" else _answer
    return await queued(request, editor.lane_for(typed), job, typed, uploads.get("file"))


def _answer(typed: Typed, upload: bytes | None, example: bool = False) -> Response:
    outcome = Outcome()
    with collecting_reports() as report:
        try:
            worksheet = _worksheet(typed, upload)
            if typed.get("download") in _DOWNLOADS:
                format, options = _DOWNLOADS[typed["download"]]
                return attachment(
                    typed["download"], worksheets.render(worksheet, format, options), _LABELS.report(report)
                )
            outcome.made, outcome.images = worksheet, _images(worksheet, typed.get("view"))
        except PuzzleError as error:
            outcome.faults = faults_of(error, _LABELS, upload is not None)
    outcome.remarks = _LABELS.report(report)
    if "scripted" in typed:
        return editor.checked(outcome, html("worksheet-outcome", outcome=outcome, scripted=True))
    if upload is not None:
        move_into_box(typed, lambda: _cells(upload, Reading.parse(changed(typed, _FIELDS))), _EXAMPLE)
    needs = needs_of(Reading())
    setup = {
        "columns": column_choices(needs, unused=UNPRINTED),
        "example": table_of(_cells(_EXAMPLE.encode(), Reading()), needs),
    }
    values = {"typed": typed, "fields": _FIELDS, "outcome": outcome, "kinds": KIND_CHOICES, "limits": WORKSHEETS}
    return page("worksheet", outcome.made is None, example=example, setup=setup, views=_VIEWS, **values)


def _images(worksheet: Worksheet, view: str | None) -> list[tuple[str, str]]:
    if view == "key":
        return editor.page_images(worksheets.render(worksheet, "pdf", {"sheet": "key"}), "Answer key")
    images = first_pages(worksheet)[: editor.PAGES_SHOWN]
    return [(data_url("png", image), f"Worksheet, page {number}") for number, image in enumerate(images, 1)]


def _worksheet(typed: Typed, upload: bytes | None) -> Worksheet:
    values = changed(typed, _FIELDS)
    if upload is None:
        # What is typed is text already, and the table's columns have our own names.
        for name in specs(Reading) if "scripted" in typed else ("encoding",):
            values.pop(name, None)
    worksheet = worksheets.make(editor.sheet_of(typed, upload), values, WORKSHEETS)
    check_painting(worksheet.puzzles)
    notify(*worksheet.notices)
    return worksheet


def _read(typed: Typed, upload: bytes | None) -> Response:
    """For the table: the cells of an uploaded file, of pasted text, or of what the plain form holds."""
    with collecting_reports() as report:
        try:
            reading, data = Reading.parse(changed(typed, _FIELDS) if upload else {}), editor.sheet_of(typed, upload)
            files.check_size(len(data), WORKSHEETS.file, "The file")
            rows = pasted_rows(typed["pasted"]) if "pasted" in typed else _cells(data, reading)
        except PuzzleError as error:
            return editor.checked(Outcome(faults_of(error, _LABELS, was_uploaded=True)))
    return JSONResponse(table_of(rows, needs_of(reading)) | {"remarks": _LABELS.report(report)})


def _cells(data: bytes, reading: Reading) -> Rows:
    opened = open_sheet(data, [needs_of(reading)], reading, WORKSHEETS.unpacked)
    try:
        grid, _is_header_added = with_a_header(opened, reading)
    except PuzzleError as error:
        if error.field != "message_column":
            raise
        # The table itself asks which column is which.
        grid = opened.grid
    return rows_to_edit(grid)
