"""The JSON API."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

import cluesmith
from cluesmith import PuzzleError
from cluesmith.kinds import entries, kind_named
from cluesmith.puzzle.pictures import is_picture
from cluesmith.puzzle.solving import READINGS
from cluesmith.render import outputs
from cluesmith.support import files
from cluesmith.support.json_files import to_json
from cluesmith.support.reports import collecting_reports
from cluesmith.web import limits, schema
from cluesmith.web.bodies import MakeBody, NumbersBody, RenderBody, SolveBody, as_file, object_in
from cluesmith.web.guard import BODY_LIMIT
from cluesmith.web.queues import HEAVY, QUICK, SLOW, queued
from cluesmith.web.replies import attachment

_SHORT_BODY = 600


def routes() -> APIRouter:
    router = APIRouter()
    router.add_api_route("/healthz", health)
    router.add_api_route("/api/kinds", kinds)
    for path, endpoint, described in (
        ("/api/puzzles", make, schema.make()),
        ("/api/render/{format}", render, schema.render()),
        ("/api/solve", solve, schema.solve()),
    ):
        router.add_api_route(path, endpoint, methods=["POST"], **described)
    return router


async def health() -> dict[str, str]:
    """Answers even while the queue is full."""
    return {"status": "ok"}


async def kinds() -> list[dict[str, Any]]:
    """Each kind of puzzle, with its options as JSON Schema."""
    return [
        {
            "name": name,
            "group": entry.group,
            "summary": entry.summary,
            "example": kind_named(name).example,
            "options": schema.options(name),
        }
        for name, entry in entries().items()
    ]


async def make(request: Request) -> Response:
    """Make a verified puzzle and return its JSON file; with `variants`, a list of them."""
    raw = await request.body()
    return await queued(request, QUICK if len(raw) < _SHORT_BODY and b'"variants"' not in raw else SLOW, _make, raw)


def _make(raw: bytes) -> Response:
    body = MakeBody.parse(object_in(raw))
    with collecting_reports() as report:
        saved = [puzzle._data() for puzzle in limits.make(body.kind, body.message, body.options, body.variants)]
    text = to_json(saved[0] if body.variants is None else saved)
    return attachment("puzzle.json", text.encode(), report.notices)


async def render(format: str, request: Request) -> Response:
    """Render a puzzle's JSON file. Any warnings come as a JSON list in the Cluesmith-Warnings header."""
    return await queued(request, HEAVY, _render, format, await request.body())


def _render(format: str, raw: bytes) -> Response:
    extension, body = outputs.format_named(format), RenderBody.parse(object_in(raw))
    with collecting_reports() as report:
        data = limits.render(cluesmith.load(as_file(body.puzzle)), extension, body.options)
    name = body.options.get("sheet", "handout") if extension == "pdf" else "puzzle"
    return attachment(f"{name}.{extension}", data, report.warnings)


async def solve(request: Request) -> Response:
    """Read a clue without its answer: a JSON file, numbers with their key, or a glyph's picture as the body."""
    return JSONResponse(await queued(request, HEAVY, _solve, await request.body()))


def _solve(raw: bytes) -> dict[str, Any]:
    if is_picture(raw):
        with collecting_reports() as report:
            return {"answer": cluesmith.solve(raw), "notices": report.notices}
    files.check_size(len(raw), BODY_LIMIT, "The JSON body")
    data = object_in(raw)
    if "numbers" in data:
        return {"answer": cluesmith.solve(**NumbersBody.parse(data).model_dump())}
    body = SolveBody.parse({"puzzle": data} if "clue" in data else data)
    if body.all:
        return {"readings": cluesmith.readings(as_file(body.puzzle), READINGS if body.limit is None else body.limit)}
    if body.limit is not None:
        raise PuzzleError('"limit" goes with "all": add that, or drop it.', field="limit")
    return {"answer": cluesmith.solve(as_file(body.puzzle))}
