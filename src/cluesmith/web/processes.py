"""Jobs in worker processes, which can be killed and whose memory goes back when they end."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool, asynchronous

from cluesmith.kinds import BUILT_IN
from cluesmith.support.errors import PuzzleError
from cluesmith.support.memory import give_back_large_buffers
from cluesmith.web.queues import HEAVY, QUICK, Lane, guarded

T = TypeVar("T")

# A worker for usual previews is replaced after so many. Every other job has a process of its own.
_JOBS_A_WORKER = 400
# What each new process has ready. Nothing here starts a thread, which forking would lose.
_PRELOADED = [
    "cluesmith.web.app",
    "typst",
    "pypdf",
    "xlsxwriter",
    "PIL.Image",
    *(each.target.partition(":")[0] for each in BUILT_IN.values()),
]


class Processes:
    def __init__(self) -> None:
        give_back_large_buffers()
        can_fork = "forkserver" in multiprocessing.get_all_start_methods()
        self._context: Any = multiprocessing.get_context("forkserver" if can_fork else "spawn")
        self._context.set_forkserver_preload(_PRELOADED)
        self._previews = ProcessPool(QUICK.at_once, _JOBS_A_WORKER, context=self._context)

    async def run(self, lane: Lane, job: Callable[[], T]) -> T:
        outcome: Awaitable[T]
        if lane == QUICK:
            outcome = asyncio.wrap_future(self._previews.schedule(guarded, [job], timeout=lane.seconds))
        else:
            outcome = asynchronous.process(timeout=lane.seconds, mp_context=self._context)(_alone)(job, lane == HEAVY)
        try:
            return await outcome
        except ProcessExpired:
            raise PuzzleError("That needed more memory than the workshop has: ask for less at a time.") from None

    def stop(self) -> None:
        self._previews.stop()  # type: ignore[no-untyped-call]
        self._previews.join()
        for process in multiprocessing.active_children():
            process.kill()
            process.join()


def _alone(job: Callable[[], T], gives_way: bool) -> T:
    # Ctrl-C reaches every process of a terminal, and it is the server that ends these.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if gives_way and hasattr(os, "nice"):
        os.nice(4)
    return guarded(job)
