"""Jobs, off the event loop: each in its lane, behind a bounded queue, and only for as long as its client waits."""

import asyncio
import traceback
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from fastapi import Request

from cluesmith.support.errors import PuzzleError, sentence_of

T = TypeVar("T")
PLACES = 32
_USUAL_BODY = 1_000_000


class Lane(NamedTuple):
    name: str
    at_once: int
    seconds: int


# Usual previews and pages; previews of printed pages or of long messages; and files.
QUICK, SLOW, HEAVY = Lane("quick", 2, 20), Lane("slow", 2, 60), Lane("heavy", 3, 100)


class Busy(Exception):
    pass


class Abandoned(Exception):
    """The client has left."""


class Crash(Exception):
    """A fault of ours in a job. It holds only the fault's type and place, as its text may quote the message."""


class Runner(Protocol):
    def run(self, lane: Lane, job: Callable[[], T]) -> Awaitable[T]:
        """Cancelling it ends the job. It raises `TimeoutError` after the lane's seconds."""

    def stop(self) -> None: ...


def guarded(job: Callable[[], T]) -> T:
    try:
        return job()
    except PuzzleError as error:
        # A fresh one, since a traceback would hold on to all that the job was given.
        fault: Exception = PuzzleError(sentence_of(error), field=error.field, mistakes=error.mistakes)
    except BaseException as error:  # A panic in a library's Rust is not an Exception.
        fault = Crash(f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}")
    del job
    raise fault


class Work:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self._turns = {lane: asyncio.Semaphore(lane.at_once) for lane in (QUICK, SLOW, HEAVY)}
        self._queued: Counter[Lane] = Counter()

    async def run(self, lane: Lane, job: Callable[[], T]) -> T:
        if self._queued[lane] >= PLACES:
            raise Busy
        self._queued[lane] += 1
        try:
            async with self._turns[lane]:
                return await self.runner.run(lane, job)
        except TimeoutError:
            raise PuzzleError(
                f"That took more than {lane.seconds} seconds, so it was stopped: "
                "ask for less at a time, or use the command line."
            ) from None
        finally:
            self._queued[lane] -= 1


async def queued(request: Request, lane: Lane, function: Callable[..., T], *arguments: Any) -> T:
    """The function and its arguments may travel to another process, so it must be one of a module."""
    work: Work = request.app.state.work
    if lane == QUICK and request.state.body_size > _USUAL_BODY:
        # Such a job gets a process of its own, whose memory all goes back.
        lane = SLOW
    job = asyncio.create_task(work.run(lane, partial(function, *arguments)))
    leaving = asyncio.create_task(_departure(request))
    try:
        await asyncio.wait((job, leaving), return_when=asyncio.FIRST_COMPLETED)
        if not job.done():
            raise Abandoned
        return job.result()
    finally:
        job.cancel()
        leaving.cancel()


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
