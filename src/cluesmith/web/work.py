"""Heavy work, off the event loop and behind a bounded queue."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore
from typing import TypeVar

from fastapi import Request

T = TypeVar("T")

# Enough that one long job does not hold up previews. More only fight over the interpreter; use --workers.
THREADS = 3
PLACES = 32


class Busy(Exception):
    pass


class Work:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "cluesmith")
        self._places = Semaphore(PLACES)

    async def run(self, job: Callable[[], T]) -> T:
        if not self._places.acquire(blocking=False):
            raise Busy
        future = self._threads.submit(job)
        # The place is free when the job ends, not when its client gives up.
        future.add_done_callback(lambda _: self._places.release())
        return await asyncio.wrap_future(future)

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


async def queued(request: Request, job: Callable[[], T]) -> T:
    work: Work = request.app.state.work
    return await work.run(job)
