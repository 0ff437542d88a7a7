"""What the board and the projector call."""

import asyncio
import hmac
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse, Response

from cluesmith.live.export import results_workbook, standings_rows
from cluesmith.live.for_staff import board_view, in_words, projector_view, team_details
from cluesmith.live.game import LiveHunt
from cluesmith.live.guard import bearer_of
from cluesmith.live.refusals import Refusal
from cluesmith.live.staffing import Action, entry_for
from cluesmith.live.state import State
from cluesmith.live.streams import Streams
from cluesmith.locale import using_language

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _needing(key: str) -> Any:
    async def check(request: Request) -> None:
        if not hmac.compare_digest(bearer_of(request).encode("latin-1"), key.encode(errors="replace")):
            raise Refusal(401, "key", "This needs the staff key.")

    return [Depends(check)]


def staff_routes(game: LiveHunt, streams: Streams) -> APIRouter:
    router, locale = APIRouter(), game.rules.hunt.locale
    staff, projector = _needing(game.staff_key), _needing(game.projector_key)

    def seen(view: Callable[[State, float], dict[str, Any]]) -> dict[str, Any]:
        with using_language(locale):
            return view(game.state, game.now())

    def board() -> dict[str, Any]:
        return seen(board_view) | {"projector": game.projector_key}

    @router.get("/api/board", dependencies=staff)
    async def read_board() -> Response:
        return JSONResponse(board())

    @router.get("/api/board/events", dependencies=staff)
    async def follow_board() -> Response:
        return streams.of(None, board)

    @router.get("/api/projector/events", dependencies=projector)
    async def follow_standings() -> Response:
        return streams.of(None, lambda: seen(projector_view))

    @router.get("/api/board/teams/{team}", dependencies=staff)
    async def read_team(team: int) -> Response:
        with using_language(locale):
            return JSONResponse(team_details(game.state, team) if team in game.rules.teams else [])

    @router.post("/api/actions", dependencies=staff)
    async def act(asked: Action) -> Response:
        with using_language(locale):
            entry = await game.record(f"staff {asked.id}", lambda: entry_for(game, asked))
            return JSONResponse({"entry": entry.number, "words": in_words(game.rules, entry)} if entry else {})

    @router.get("/api/results.xlsx", dependencies=staff)
    async def export() -> Response:
        with using_language(locale):
            async with game.turn:
                rows, entries = standings_rows(game.state, game.now()), list(game.log.entries())
            return Response(await asyncio.to_thread(results_workbook, rows, game.rules, entries), media_type=_XLSX)

    return router
