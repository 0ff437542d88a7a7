"""The limit on a search."""

from collections.abc import Iterator
from contextlib import contextmanager


class OutOfSteps(Exception):
    pass


class Budget:
    """Counted in steps, not seconds, so that every machine finds the same puzzle."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps

    @contextmanager
    def allowance(self, steps: int) -> Iterator[None]:
        """Spend at most this many of the steps that are left."""
        kept = max(self.steps - steps, 0)
        self.steps -= kept
        try:
            yield
        finally:
            self.steps += kept
