"""The application, assembled."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response

from cluesmith.support.errors import PuzzleError
from cluesmith.web import api, pages
from cluesmith.web.guard import Guard
from cluesmith.web.processes import Processes
from cluesmith.web.queues import Abandoned, Busy, Runner, Work
from cluesmith.web.replies import refusal
from cluesmith.web.workshop import routes

_NOT_JSON = "The body is not a JSON object: see /openapi.json for what to send."


def _not_understood(request: Request) -> PuzzleError:
    if "/workshop/" in request.url.path:
        return PuzzleError("The workshop cannot read this project: reload the page, or undo any edits to its file.")
    return PuzzleError(_NOT_JSON)


def create_app(runner: Runner | None = None) -> FastAPI:
    work = Work(runner or Processes())

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        work.runner.stop()

    # The interactive documentation pages would load scripts from another host.
    app = FastAPI(title="Cluesmith", version=version("cluesmith"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.work = work
    for router in (api.router, routes.router, pages.router):
        app.include_router(router)
    app.mount("/static", pages.TypedFiles(directory=pages.STATIC))
    app.add_middleware(Guard)

    @app.exception_handler(PuzzleError)
    async def mistake(request: Request, error: PuzzleError) -> Response:
        return refusal(422, str(error), error.field, error.mistakes)

    @app.exception_handler(RequestValidationError)
    async def wrong_body(request: Request, error: RequestValidationError) -> Response:
        cause = error.errors()[0].get("ctx", {}).get("error")
        return await mistake(request, cause if isinstance(cause, PuzzleError) else _not_understood(request))

    @app.exception_handler(400)
    async def unreadable_body(request: Request, error: HTTPException) -> Response:
        return await mistake(request, _not_understood(request))

    @app.exception_handler(Abandoned)
    async def abandoned(*_: object) -> Response:
        return Response(status_code=499)

    @app.exception_handler(Busy)
    async def busy(request: Request, _: Busy) -> Response:
        response = refusal(503, "The workshop is busy: try again in a few seconds.")
        response.headers["Retry-After"] = "3"
        return response

    return app
