"""A running game. Whatever changes it is first written to the log, one thing at a time."""

import asyncio
import hmac
import logging
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path

from cluesmith.live.log import Entry, Log
from cluesmith.live.ranking import for_the_projector
from cluesmith.live.refusals import Refusal
from cluesmith.live.rules import Rules
from cluesmith.live.state import State
from cluesmith.model.hunt import Hunt
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Named, Sentence


def _after(state: State, entry: Entry) -> State:
    """The state after this entry. Clearing a rehearsal gives a new one."""
    if entry.kind == "clear":
        state = State(state.rules)
    elif entry.kind in ("freeze", "thaw"):
        state.frozen = for_the_projector(state, entry.time) if entry.kind == "freeze" else None
    state.take(entry)
    return state


def replayed(rules: Rules, log: Log) -> State:
    state, undone = State(rules), log.undone()
    for entry in log.entries():
        if entry.number not in undone and entry.kind != "undo":
            state = _after(state, entry)
    return state


class LiveHunt:
    def __init__(self, hunt: Hunt, path: Path, staff_key: str = "", now: Callable[[], float] = time.time) -> None:
        if not (hunt.layout.url and all(card.key for card in hunt.cards)):
            template = "The hunt's cards have no QR codes: make or amend it with {}, and print them again."
            raise PuzzleError(Sentence(template, Named("url")))
        self.rules, self.log, self.now = Rules(hunt), Log(path, hunt), now
        self.staff_key: str = staff_key or self.log.fact("staff key")
        # Anyone in the room may read the projector's address, so it opens nothing else.
        self.projector_key = hmac.digest(self.staff_key.encode(errors="replace"), b"projector", "sha256").hex()[:24]
        self.state = replayed(self.rules, self.log)
        # Each is told the id of the team that a change is about, or None if it is about all.
        self.listeners: list[Callable[[int | None], None]] = []
        self.turn = asyncio.Lock()
        self._is_in_doubt = False

    def start_unless_started(self) -> None:
        if self.state.clock == "waiting":
            self.state = _after(self.state, self.log.add(self._stamped(Entry("start", is_by_staff=True))))

    def _stamped(self, entry: Entry) -> Entry:
        return entry._replace(time=self.now(), revision=self.rules.hunt.revision)

    async def record(self, request: str | None, decide: Callable[[], Entry | None]) -> Entry | None:
        """`decide` sees every earlier entry, and says what to write. A request that came before gets its old entry."""
        async with self.turn:
            try:
                if self._is_in_doubt:
                    self.state, self._is_in_doubt = await asyncio.to_thread(replayed, self.rules, self.log), False
                if request and (earlier := self.log.find("request", request)):
                    return earlier
                if (entry := decide()) is None:
                    return None
                # A write that fails may still have reached the disk.
                self._is_in_doubt = True
                entry = await asyncio.to_thread(self.log.add, self._stamped(entry._replace(request=request)))
                if entry.kind == "undo":
                    self.state = await asyncio.to_thread(replayed, self.rules, self.log)
                else:
                    self.state = _after(self.state, entry)
                self._is_in_doubt = False
            except sqlite3.Error as error:
                logging.getLogger("uvicorn.error").error("Cannot write to the database: %s", error)
                raise Refusal(507, "disk", "The server cannot save this, as its disk may be full.") from None
        for listener in self.listeners:
            listener(None if entry.kind in ("accept", "undo") else entry.team)
        return entry

    def close(self) -> None:
        self.log.connection.close()
