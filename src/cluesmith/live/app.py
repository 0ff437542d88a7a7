"""The application that serves one live hunt, and nothing of the workshop."""

from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response

from cluesmith.live.for_phones import PHONE_SCRIPT
from cluesmith.live.game import LiveHunt
from cluesmith.live.guard import Guard, reply_to
from cluesmith.live.refusals import Refusal
from cluesmith.live.staff_routes import staff_routes
from cluesmith.live.streams import Streams
from cluesmith.live.team_routes import team_routes
from cluesmith.locale import _, using_language
from cluesmith.model.hunt import Hunt
from cluesmith.render.page.hunt.cards import kinds_for
from cluesmith.render.page.hunt.site import WORKER
from cluesmith.render.page.play import framed

_PAGES = Path(__file__).parent / "pages"


def _style(name: str) -> str:
    return (_PAGES / f"{name}.css").read_text("utf-8")


def _files(hunt: Hunt) -> dict[str, bytes]:
    """By their paths. None holds anything of the hunt but its look."""
    staff_design = hunt.look.model_copy(update={"design": "modern"}).design_for(is_painted=False)
    phone_style, board_style = (_style(name) + _style("toast") for name in ("phone", "board"))
    with using_language(hunt.locale):
        phone = framed(_("The Hunt"), hunt.design, None, PHONE_SCRIPT, kinds_for(hunt), phone_style)
        return {
            "/": phone,
            "/index.html": phone,
            "/offline.js": WORKER.read_bytes(),
            "/staff": framed(_("Staff board"), staff_design, None, _PAGES / "board.js", [], board_style),
            "/projector": framed(_("Scores"), staff_design, None, _PAGES / "projector.js", [], board_style),
        }


def create_app(game: LiveHunt) -> FastAPI:
    app, streams, files = FastAPI(openapi_url=None), Streams(), _files(game.rules.hunt)
    game.listeners.append(streams.changed)
    app.include_router(team_routes(game, streams))
    app.include_router(staff_routes(game, streams))
    app.add_middleware(Guard, url=game.rules.hunt.layout.url)

    async def send_file(request: Request) -> Response:
        path = request.scope["path"]
        return Response(files[path], media_type="text/javascript" if path.endswith(".js") else "text/html")

    for path in files:
        app.add_route(path, send_file)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.exception_handler(Refusal)
    async def refuse(_request: Request, refusal: Refusal) -> Response:
        return reply_to(refusal)

    @app.exception_handler(RequestValidationError)
    async def refuse_body(_request: Request, error: RequestValidationError) -> Response:
        """Without repeating what was sent."""
        field = error.errors()[0]["loc"][-1]
        return reply_to(Refusal(422, "body", f'The body must be JSON, and its part "{field}" is missing or wrong.'))

    return app
