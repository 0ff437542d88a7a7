"""The JSON API. Each route hands its typed body to a job, which calls the service."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request
from fastapi.responses import Response
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders

from cluesmith.hunt.options import OPTIONS
from cluesmith.hunt.site import Site
from cluesmith.kinds import all_kinds, entry_of
from cluesmith.model import plan, room, worksheet
from cluesmith.photos.reading import is_picture
from cluesmith.render import outputs
from cluesmith.room import options as room_options
from cluesmith.service import hunts, puzzles, rooms, solving, worksheets
from cluesmith.store.puzzles import SavedPuzzle, puzzle_data
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import check_size
from cluesmith.support.json_files import to_json
from cluesmith.support.reports import collecting_reports, notify
from cluesmith.web import bodies, limits
from cluesmith.web.downloads import hunt_download, room_download
from cluesmith.web.guard import BODY_LIMIT
from cluesmith.web.queues import HEAVY, QUICK, SLOW, queued
from cluesmith.web.replies import attachment
from cluesmith.worksheet.options import all_options

_SHORT_BODY = 600


class _ByItsContents(APIRoute):
    """A body is JSON or a picture, whatever its header says: curl calls everything a form unless it is told."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def with_its_true_type(request: Request) -> Response:
            body, is_a_clue = await request.body(), self.endpoint is solve
            if not (is_a_picture := is_a_clue and is_picture(body)) and is_a_clue:
                check_size(len(body), BODY_LIMIT, "The JSON body")
            MutableHeaders(scope=request.scope)["Content-Type"] = "image/*" if is_a_picture else "application/json"
            return await handle(request)

        return with_its_true_type


_REFUSALS = {413: "The body is too large", 422: "A mistake", 503: "The queue is full: see Retry-After"}
router = APIRouter(
    route_class=_ByItsContents,
    responses={status: {"model": bodies.Refusal, "description": meaning} for status, meaning in _REFUSALS.items()},
)


@router.get("/healthz")
async def health() -> dict[str, str]:
    """Answers even while the queue is full."""
    return {"status": "ok"}


@router.get("/api/kinds")
async def kinds() -> list[dict[str, Any]]:
    """Each kind of puzzle, with its options as JSON Schema."""
    return [
        {
            "name": kind.name,
            "group": entry_of(kind.name).group,
            "summary": entry_of(kind.name).summary,
            "example": kind.example,
            "options": bodies.schema_of_kind(kind),
        }
        for kind in all_kinds()
    ]


@router.post("/api/puzzles", response_model=SavedPuzzle | list[SavedPuzzle])
async def make(body: bodies.MakeBody, request: Request) -> Response:
    """Make a verified puzzle and return its JSON file; with `variants`, a list of them."""
    is_quick = request.state.body_size < _SHORT_BODY and body.variants is None
    return await queued(request, QUICK if is_quick else SLOW, _make, body)


def _make(body: bodies.MakeBody) -> Response:
    with collecting_reports() as report:
        saved = list(map(puzzle_data, limits.make(body.kind, body.message, body.options, body.variants)))
    return attachment("puzzle.json", to_json(saved[0] if body.variants is None else saved).encode(), report.notices)


@router.post("/api/render/{format}", response_class=Response)
async def render(format: str, body: bodies.RenderBody, request: Request) -> Response:
    """Render a puzzle's JSON file. Any warnings come as a JSON list in the Cluesmith-Warnings header."""
    return await queued(request, HEAVY, _render, outputs.format_named(format), body)


def _render(format: str, body: bodies.RenderBody) -> Response:
    with collecting_reports() as report:
        data = limits.render(puzzles.open_puzzle(body.puzzle), format, body.options)
    name = body.options.get("sheet", "handout") if format == "pdf" else "puzzle"
    return attachment(f"{name}.{format}", data, report.warnings)


@router.post("/api/solve", response_model_exclude_none=True)
async def solve(body: Annotated[bodies.AnyClue, Body()], request: Request) -> bodies.Solved:
    """Read a clue without its answer: a JSON file, numbers with their key, or a glyph's picture as the body."""
    return await queued(request, HEAVY, _solve, bodies.SolveBody(puzzle=body) if isinstance(body, dict) else body)


def _solve(body: bodies.SolveBody | bodies.NumbersBody | bytes) -> bodies.Solved:
    if isinstance(body, bytes):
        with collecting_reports() as report:
            return bodies.Solved(answer=solving.solve(body), notices=list(map(str, report.notices)))
    if isinstance(body, bodies.NumbersBody):
        return bodies.Solved(answer=solving.solve_numbers(body.numbers, body.substitute, body.cross_out))
    if body.all:
        return bodies.Solved(
            readings=solving.readings(body.puzzle, solving.READINGS if body.limit is None else body.limit)
        )
    if body.limit is not None:
        raise PuzzleError('"limit" goes with "all": add that, or drop it.', field="limit")
    return bodies.Solved(answer=solving.solve(body.puzzle))


@router.post("/api/hunts")
async def make_hunt(body: bodies.HuntBody, request: Request) -> Response:
    """Make a hunt, or amend one, and return its JSON file. A refusal lists every mistake."""
    return await queued(request, HEAVY, _make_hunt, body)


def _make_hunt(body: bodies.HuntBody) -> Response:
    rows = ({name: value for name, value in row.items() if name != "self"} for row in body.sites)
    sites = [Site(row.pop("site", row.pop("name", "")), row.pop("message", ""), **row) for row in rows]
    with collecting_reports() as report:
        earlier = None if body.amend is None else hunts.open_hunt(body.amend, limits.HUNTS)
        hunt = hunts.make(sites, limits.allowed(body.options, OPTIONS, "A hunt"), earlier, limits.HUNTS)
        notify(*hunt.notices)
    return attachment("hunt.json", hunts.saved(hunt).encode(), [*report.warnings, *report.notices])


@router.post("/api/hunts/{file}", response_class=Response)
async def print_hunt(file: str, body: bodies.PrintHuntBody, request: Request) -> Response:
    """One of a hunt's files, such as cards.pdf; or hunt.zip for them all."""
    return await queued(request, HEAVY, _print_hunt, file, body)


def _print_hunt(file: str, body: bodies.PrintHuntBody) -> Response:
    with collecting_reports() as report:
        hunt = hunts.open_hunt(body.hunt, limits.HUNTS)
        hunt = hunt.restyled(limits.allowed(body.options, plan.PRINTING, "Printing a hunt"))
        if hunt.layout.url and not hunt.cards[0].key:
            raise PuzzleError("Each request would get other QR codes: give url when you make the hunt.", field="url")
        return hunt_download(hunt, file, lambda: report.warnings)


@router.post("/api/rooms")
async def make_room(body: bodies.RoomBody, request: Request) -> Response:
    """Make an escape room and return its JSON file. A refusal lists every mistake."""
    return await queued(request, HEAVY, _make_room, body)


def _make_room(body: bodies.RoomBody) -> Response:
    with collecting_reports() as report:
        made = rooms.make(body.stations, limits.allowed(body.options, room_options.all_options(), "A room"))
        notify(*made.notices)
    return attachment("room.json", rooms.saved(made).encode(), [*report.warnings, *report.notices])


@router.post("/api/rooms/{file}", response_class=Response)
async def print_room(file: str, body: bodies.PrintRoomBody, request: Request) -> Response:
    """One of a room's files, such as cards.pdf; or room.zip for them all."""
    return await queued(request, HEAVY, _print_room, file, body)


def _print_room(file: str, body: bodies.PrintRoomBody) -> Response:
    with collecting_reports() as report:
        options = limits.allowed(body.options, room.PRINTING, "Printing a room")
        return room_download(rooms.restyled(rooms.open_room(body.room), options), file, lambda: report.warnings)


@router.post("/api/worksheets")
async def make_worksheet(body: bodies.WorksheetBody, request: Request) -> Response:
    """Make a worksheet and return its JSON file."""
    return await queued(request, HEAVY, _make_worksheet, body)


def _make_worksheet(body: bodies.WorksheetBody) -> Response:
    with collecting_reports() as report:
        made = worksheets.make(
            body.questions, limits.allowed(body.options, all_options(), "A worksheet"), limits.WORKSHEETS
        )
        notify(*made.notices)
    return attachment("worksheet.json", worksheets.saved(made).encode(), [*report.warnings, *report.notices])


@router.post("/api/worksheets/pdf", response_class=Response)
async def print_worksheet(body: bodies.PrintWorksheetBody, request: Request) -> Response:
    """A worksheet's PDF or, with the option "sheet": "key", its answers."""
    return await queued(request, HEAVY, _print_worksheet, body)


def _print_worksheet(body: bodies.PrintWorksheetBody) -> Response:
    with collecting_reports() as report:
        opened = worksheets.open_worksheet(body.worksheet, limits.WORKSHEETS)
        limits.check_painting(opened.puzzles)
        data = worksheets.render(
            opened, "pdf", limits.allowed(body.options, worksheet.PRINTING, "Printing a worksheet")
        )
    return attachment("worksheet.pdf", data, report.warnings)
