"""Telling phones and boards of changes, by server-sent events. Each event is the whole view, so none can be missed."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from sse_starlette import EventSourceResponse

# In seconds. A view is sent again after this long, since its minutes move on, and so that a dead line is noticed.
_HEARTBEAT = 20
# The least time between two views. A board's is much more work.
_PHONE_PAUSE, _BOARD_PAUSE = 0.05, 0.6
# For one team, or for the staff. A further stream takes the place of the oldest.
_MOST_STREAMS = 24


class Streams:
    def __init__(self) -> None:
        # By team, with None for boards and projectors: a flag for each open stream.
        self._open: defaultdict[int | None, list[asyncio.Event]] = defaultdict(list)
        # The last view of each team with its time, which its other phones get too.
        self._latest: dict[int, tuple[float, str]] = {}

    def changed(self, team: int | None) -> None:
        for watched in self._open if team is None else (team, None):
            self._latest.pop(watched or 0, None)
            for flag in self._open[watched]:
                flag.set()

    def of(self, team: int | None, view: Callable[[], object]) -> EventSourceResponse:
        return EventSourceResponse(self._views(team, view), ping=3600, send_timeout=_HEARTBEAT, sep="\n")

    def _shared(self, team: int, view: Callable[[], object]) -> str:
        if team not in self._latest or time.monotonic() > self._latest[team][0] + 1:
            self._latest[team] = time.monotonic(), json.dumps(view())
        return self._latest[team][1]

    async def _views(self, team: int | None, view: Callable[[], object]) -> AsyncIterator[str]:
        flags, flag = self._open[team], asyncio.Event()
        flags.append(flag)
        if len(flags) > _MOST_STREAMS:
            flags.pop(0).set()
        try:
            while flag in flags:
                flag.clear()
                yield self._shared(team, view) if team else json.dumps(view())
                await asyncio.sleep(_BOARD_PAUSE if team is None else _PHONE_PAUSE)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT):
                        await flag.wait()
        finally:
            with suppress(ValueError):
                flags.remove(flag)
