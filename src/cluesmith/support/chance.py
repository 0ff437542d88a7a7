"""Seeded choices that are the same on every machine.

Python promises a stable sequence for `random()` alone, not for `shuffle` or `choice`.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, *seed: int | str) -> None:
        self.fraction = Random("/".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
