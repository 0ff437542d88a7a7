"""What every request passes through: a limit on its body, safe headers, and no message in any log."""

import asyncio
import logging
import re
import traceback
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cluesmith.photos.formats import FILE_LIMIT
from cluesmith.support.files import MEGABYTE
from cluesmith.support.requests import body_within, replaying
from cluesmith.web.queues import Crash
from cluesmith.web.replies import refusal

BODY_LIMIT = MEGABYTE
# For the workshop, whose files and pictures travel as text, a third longer.
_PROJECT_LIMIT = 32 * MEGABYTE
# For the API's bodies that may hold a logo.
_WITH_PICTURES = 7 * MEGABYTE

_DRAINING_SECONDS, _SILENT_SECONDS = 60, 2
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "font-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started = False

        async def send_safely(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                caching = "no-store" if scope["method"] == "POST" else "no-cache"
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", caching)
            await send(message)

        limit = _limit(scope)
        try:
            body = await body_within(scope, receive, limit)
        except ConnectionError:
            return None
        if body is None:
            response = refusal(413, f"The request is over the limit of {limit // MEGABYTE} MB: send less.")
            return await _refuse_unread(response, receive, send_safely)
        scope.setdefault("state", {})["body_size"] = len(body)
        try:
            await self.app(scope, replaying(body, receive), send_safely)
        except asyncio.CancelledError:
            # The server is stopping, and would otherwise log this as a crash.
            if not started:
                await refusal(503, "The workshop was stopped.")(scope, receive, send_safely)
        except Exception as error:
            # An exception's own text may quote the message, so log only where it came from.
            place = f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
            logging.getLogger("uvicorn.error").error("Unexpected %s", error if isinstance(error, Crash) else place)
            if not started:
                response = refusal(500, "Something went wrong in Cluesmith: please report it.")
                await response(scope, receive, send_safely)
        return None


async def _refuse_unread(response: Response, receive: Receive, send: Send) -> None:
    """A client that is still sending would lose the reply if we hung up, so the rest is let in and dropped."""
    response.headers["Connection"] = "close"
    await send({"type": "http.response.start", "status": response.status_code, "headers": response.raw_headers})
    await send({"type": "http.response.body", "body": response.body, "more_body": True})
    with suppress(TimeoutError):
        async with asyncio.timeout(_DRAINING_SECONDS):
            while (await asyncio.wait_for(receive(), _SILENT_SECONDS)).get("more_body"):
                pass
    await send({"type": "http.response.body"})


def _limit(scope: Scope) -> int:
    path, media_type = scope["path"], Headers(scope=scope).get("content-type", "").lower()
    if re.search("/workshop/(open|list|solve|[a-z]+/(preview|download))$", path):
        return _PROJECT_LIMIT
    if path.endswith("/api/solve") and media_type.startswith(("image/", "application/pdf")):
        return FILE_LIMIT
    return _WITH_PICTURES if re.search("/api/(puzzles|render/|hunts|rooms|worksheets)", path) else BODY_LIMIT
