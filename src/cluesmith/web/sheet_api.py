"""The JSON API for hunts and worksheets."""

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith import PuzzleError, Site
from cluesmith.hunt import options as hunt_options
from cluesmith.hunt.making import make_hunt_within
from cluesmith.hunt.saved import load_hunt_within
from cluesmith.model.options import specs
from cluesmith.sheets.headers import for_all_rows
from cluesmith.support.reports import collecting_reports, notify
from cluesmith.web import limits, schema
from cluesmith.web.bodies import HuntBody, PrintHuntBody, PrintWorksheetBody, WorksheetBody, as_file, object_in
from cluesmith.web.downloads import hunt_download
from cluesmith.web.queues import HEAVY, queued
from cluesmith.web.replies import attachment
from cluesmith.worksheet import options as worksheet_options
from cluesmith.worksheet.making import make_worksheet_within
from cluesmith.worksheet.saved import load_worksheet

_HUNT = specs(hunt_options.Plan) | hunt_options.PRINTING
_WORKSHEET = specs(worksheet_options.Plan) | for_all_rows() | worksheet_options.PRINTING


def routes() -> APIRouter:
    router = APIRouter()
    for path, endpoint, described in (
        ("/api/hunts", make_hunt, schema.of_a_sheet(HuntBody, _HUNT, "The hunt's JSON file")),
        ("/api/hunts/{file}", print_hunt, schema.of_a_sheet(PrintHuntBody, hunt_options.PRINTING, "The file")),
        ("/api/worksheets", make_worksheet, schema.of_a_sheet(WorksheetBody, _WORKSHEET, "The worksheet's JSON file")),
        (
            "/api/worksheets/pdf",
            print_worksheet,
            schema.of_a_sheet(PrintWorksheetBody, worksheet_options.PRINTING, "The PDF"),
        ),
    ):
        router.add_api_route(path, endpoint, methods=["POST"], **described)
    return router


async def make_hunt(request: Request) -> Response:
    """Make a hunt, or amend one, and return its JSON file. A refusal lists every mistake."""
    return await queued(request, HEAVY, _make_hunt, await request.body())


async def print_hunt(file: str, request: Request) -> Response:
    """One of a hunt's files, such as cards.pdf; or hunt.zip for them all."""
    return await queued(request, HEAVY, _print_hunt, file, await request.body())


async def make_worksheet(request: Request) -> Response:
    """Make a worksheet and return its JSON file."""
    return await queued(request, HEAVY, _make_worksheet, await request.body())


async def print_worksheet(request: Request) -> Response:
    """A worksheet's PDF or, with the option "sheet": "key", its answers."""
    return await queued(request, HEAVY, _print_worksheet, await request.body())


def _make_hunt(raw: bytes) -> Response:
    body = HuntBody.parse(object_in(raw))
    rows = map(limits.row_without_paths, body.sites)
    sites = [Site(row.pop("site", row.pop("name", "")), row.pop("message", ""), **row) for row in rows]
    with collecting_reports() as report:
        earlier = None if body.amend is None else load_hunt_within(limits.HUNTS, as_file(body.amend))
        hunt = make_hunt_within(limits.HUNTS, sites, limits.allowed(body.options, _HUNT, "A hunt"), earlier)
        notify(*hunt.notices)
    return attachment("hunt.json", hunt.to_json().encode(), [*report.warnings, *report.notices])


def _print_hunt(file: str, raw: bytes) -> Response:
    body = PrintHuntBody.parse(object_in(raw))
    with collecting_reports() as report:
        hunt = load_hunt_within(limits.HUNTS, as_file(body.hunt))
        hunt = hunt._restyled(limits.allowed(body.options, hunt_options.PRINTING, "Printing a hunt"))
        if hunt._layout.url and not hunt.teams[0].cards[0].key:
            raise PuzzleError("Each request would get other QR codes: give url when you make the hunt.", field="url")
        return hunt_download(hunt, file, lambda: report.warnings)


def _make_worksheet(raw: bytes) -> Response:
    body = WorksheetBody.parse(object_in(raw))
    questions = [each if isinstance(each, str) else limits.row_without_paths(each) for each in body.questions]
    with collecting_reports() as report:
        options = limits.allowed(body.options, _WORKSHEET, "A worksheet")
        worksheet = make_worksheet_within(limits.WORKSHEETS, questions, options)
        notify(*worksheet.notices)
    return attachment("worksheet.json", worksheet.to_json().encode(), [*report.warnings, *report.notices])


def _print_worksheet(raw: bytes) -> Response:
    body = PrintWorksheetBody.parse(object_in(raw))
    with collecting_reports() as report:
        worksheet = load_worksheet(as_file(body.worksheet))
        questions = [question.puzzle for version in worksheet.versions for question in version.questions]
        limits.WORKSHEETS.check("characters", sum(len(puzzle.message) for puzzle in questions))
        limits.check_painting(questions)
        data = worksheet.render(
            "pdf", **limits.allowed(body.options, worksheet_options.PRINTING, "Printing a worksheet")
        )
    return attachment("worksheet.pdf", data, report.warnings)
