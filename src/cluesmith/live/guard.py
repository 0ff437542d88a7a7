"""What every request to a live hunt passes through, and how many a team may send."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cluesmith.live.refusals import Refusal
from cluesmith.support.requests import body_within, replaying

BODY_LIMIT, _BODY_SECONDS = 8000, 10
# For all of a team's phones together: requests a second, and how many may come at once.
_RATE, _BURST = 10, 100
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def reply_to(refusal: Refusal) -> Response:
    body = {"detail": str(refusal), "reason": refusal.reason, "seconds": refusal.seconds}
    return JSONResponse(body, refusal.status, {"Retry-After": str(refusal.seconds)} if refusal.seconds else {})


def bearer_of(request: Request) -> str:
    scheme, _space, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


class Allowances:
    def __init__(self) -> None:
        # By team, the time at which it will have its whole allowance again.
        self._rested: defaultdict[int, float] = defaultdict(float)

    def spend(self, team: int) -> None:
        now = time.monotonic()
        if self._rested[team] > now + _BURST / _RATE:
            raise Refusal(429, "busy", "This team has sent too many requests.", 1)
        self._rested[team] = max(self._rested[team], now) + 1 / _RATE


class Guard:
    def __init__(self, app: ASGIApp, url: str) -> None:
        self.app, self.address = app, urlsplit(url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        # A proxy may pass on the folder of the cards' address, or take it off.
        if (path := scope["path"]).startswith(folder := self.address.path) or f"{path}/" == folder:
            scope["path"] = "/" + path[len(folder) :]
        try:
            self._check_sender(scope)
            async with asyncio.timeout(_BODY_SECONDS):
                body = await body_within(scope, receive, BODY_LIMIT)
            if body is None:
                raise Refusal(413, "size", f"The request is over the limit of {BODY_LIMIT:,} bytes.")
        except (ConnectionError, TimeoutError):
            return await Response(status_code=408, headers={"Connection": "close"})(scope, receive, send_safely)
        except Refusal as refusal:
            return await reply_to(refusal)(scope, receive, send_safely)
        # The server is stopping, and would otherwise log each open stream as a crash.
        with suppress(asyncio.CancelledError):
            await self.app(scope, replaying(body, receive), send_safely)
        return None

    def _check_sender(self, scope: Scope) -> None:
        """No page of another site may act here, even one whose name was pointed at this computer."""
        if scope["method"] in ("GET", "HEAD"):
            return
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        own_origins = (
            "",
            f"http://{host}",
            f"https://{host}",
            f"{self.address.scheme}://{self.address.netloc}".lower(),
        )
        if origin not in own_origins or not self._is_own_host(host):
            raise Refusal(403, "sender", "This request did not come from the hunt's own address.")

    def _is_own_host(self, host: str) -> bool:
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in ("localhost", self.address.hostname) or bool(ip_address(name))
        return False
