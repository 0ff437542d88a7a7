"""The application, assembled."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from cluesmith.support.errors import PuzzleError
from cluesmith.web import api, hunt_page, solve_page, words_page, worksheet_page, workshop
from cluesmith.web.guard import Guard
from cluesmith.web.processes import Processes
from cluesmith.web.queues import Abandoned, Busy, Runner, Work
from cluesmith.web.replies import refusal

_NOT_JSON = "The body is not a JSON object: see /openapi.json for what to send."
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".webp": "image/webp"}


class _StaticFiles(StaticFiles):
    """Python would ask Windows' registry for the media types, and that may call a script plain text."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        media_type = _MEDIA_TYPES[Path(path).suffix]
        response.headers["Content-Type"] = f"{media_type}; charset=utf-8" if "text" in media_type else media_type
        return response


def create_app(runner: Runner | None = None) -> FastAPI:
    work = Work(runner or Processes())

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        work.runner.stop()

    # The interactive documentation pages would load scripts from another host.
    app = FastAPI(title="Cluesmith", version=version("cluesmith"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.work = work
    app.include_router(api.router)
    for page in (workshop, hunt_page, worksheet_page, words_page, solve_page):
        app.include_router(page.router, include_in_schema=False)
    app.mount("/static", _StaticFiles(directory=Path(__file__).parent / "static"))
    app.add_middleware(Guard)

    @app.exception_handler(PuzzleError)
    async def mistake(request: Request, error: PuzzleError) -> Response:
        return refusal(request.scope, 422, str(error), error.field, error.mistakes)

    @app.exception_handler(RequestValidationError)
    async def wrong_body(request: Request, error: RequestValidationError) -> Response:
        cause = error.errors()[0].get("ctx", {}).get("error")
        return await mistake(request, cause if isinstance(cause, PuzzleError) else PuzzleError(_NOT_JSON))

    @app.exception_handler(400)
    async def unreadable_body(request: Request, error: HTTPException) -> Response:
        return await mistake(request, PuzzleError(_NOT_JSON if "/api/" in request.url.path else str(error.detail)))

    @app.exception_handler(Abandoned)
    async def abandoned(*_: object) -> Response:
        return Response(status_code=499)

    @app.exception_handler(Busy)
    async def busy(request: Request, _: Busy) -> Response:
        response = refusal(request.scope, 503, "The workshop is busy: try again in a few seconds.")
        response.headers["Retry-After"] = "3"
        return response

    return app
