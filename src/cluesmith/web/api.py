"""The JSON API."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from cluesmith import outputs
from cluesmith.core.record import to_json
from cluesmith.kinds import KINDS, kind_named
from cluesmith.puzzle import making, saved, solving
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.web import limits, schema
from cluesmith.web.guard import BODY_LIMIT
from cluesmith.web.replies import attachment
from cluesmith.web.work import queued

_TYPE_NAMES = {str: "text", dict: "an object", int: "a whole number", list: "a list", bool: "true or false"}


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
        {"name": name, "summary": summary, "example": kind_named(name).example, "options": schema.options(name)}
        for name, (_, summary) in KINDS.items()
    ]


async def make(request: Request) -> Response:
    """Make a verified puzzle and return its JSON file; with `variants`, a list of them."""
    raw = await request.body()

    def job() -> Response:
        body = _fields(_object(raw), {"kind": (str,), "message": (str,)}, {"options": (dict,), "variants": (int,)})
        records = limits.create(body["kind"], body["message"], body.get("options", {}), body.get("variants"))
        data = [record.data() for record in records]
        text = to_json(data if "variants" in body else data[0])
        return attachment("puzzle.json", text.encode(), making.shortfall(records, body.get("variants", 1)))

    return await queued(request, job)


async def render(format: str, request: Request) -> Response:
    """Render a puzzle's JSON file. Any warnings come as a JSON list in the Cluesmith-Warnings header."""
    raw = await request.body()

    def job() -> Response:
        extension = outputs.format_named(format)
        body = _fields(_object(raw), {"puzzle": (dict,)}, {"options": (dict,)})
        record, values = saved.restore(body["puzzle"]), body.get("options", {})
        limits.refuse_local(record.kind, values)
        record = outputs.asked_for(record, extension, values)
        name = record.look.sheet if extension == "pdf" else "puzzle"
        return attachment(f"{name}.{extension}", *limits.render(record, extension))

    return await queued(request, job)


async def solve(request: Request) -> Response:
    """Read a clue without its answer: a JSON file, numbers with their key, or a glyph's picture as the body."""
    raw = await request.body()
    return JSONResponse(await queued(request, lambda: _solve(raw)))


def _solve(raw: bytes) -> dict[str, Any]:
    if (source := solving.Source(raw)).is_picture:
        return {"answer": source.answer(), "notices": source.notices()}
    files.check_size(len(raw), BODY_LIMIT, "The JSON body")
    data = _object(raw)
    if "numbers" in data:
        body = _fields(data, {"numbers": (str, list)}, {"substitute": (str, dict), "cross_out": (str, list)})
        return {"answer": solving.solve_numbers(body["numbers"], body.get("substitute", ""), body.get("cross_out", ""))}
    body = {"puzzle": data} if "clue" in data else _fields(data, {"puzzle": (dict,)}, {"all": (bool,), "limit": (int,)})
    kind, clue = saved.read_clue(body["puzzle"])
    if body.get("all"):
        return {"readings": kind.readings(clue, solving.checked_limit(body.get("limit", solving.READINGS)))}
    if "limit" in body:
        raise PuzzleError('"limit" goes with "all": add that, or drop it.', field="limit")
    return {"answer": kind.decode(clue)}


def _object(raw: bytes) -> dict[str, Any]:
    try:
        data = saved.parse_bytes(raw)
    except PuzzleError:
        data = None
    if not isinstance(data, dict):
        raise PuzzleError("The body is not a JSON object: see /openapi.json for what to send.")
    return {name: value for name, value in data.items() if value is not None}


def _fields(
    body: dict[str, Any], needed: Mapping[str, tuple[type, ...]], optional: Mapping[str, tuple[type, ...]]
) -> dict[str, Any]:
    known = {**needed, **optional}
    for name in body:
        if name not in known:
            raise PuzzleError(f"The body has the unknown field {quote(name)}: it takes {', '.join(known)}.")
    for name in (*needed, *body):
        if type(body.get(name)) not in known[name]:
            raise PuzzleError(
                f'The body needs "{name}" as {" or ".join(_TYPE_NAMES[t] for t in known[name])}.', field=name
            )
    return body
