"""Using a second core. Typst lets go of the interpreter while it works, so threads are enough."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import copy_context
from typing import Any, TypeVar

T = TypeVar("T")
Result = TypeVar("Result")


def two_at_a_time(job: Callable[[T], Result], items: Sequence[T]) -> Iterator[Result]:
    """The results in order. Each job has the caller's language and listener."""
    if len(items) < 2:
        yield from map(job, items)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(2)
    try:
        for started in [pool.submit(copy_context().run, job, item) for item in items]:
            yield started.result()
    finally:
        # After a failure or Ctrl-C, only the jobs that are running are waited for.
        pool.shutdown(cancel_futures=True)


def side_by_side(first: Callable[[], T], second: Callable[[], Result]) -> tuple[T, Result]:
    jobs: list[Callable[[], Any]] = [first, second]
    one, other = two_at_a_time(lambda job: job(), jobs)
    return one, other
