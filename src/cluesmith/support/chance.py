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

    def one_bit(self, bits: int) -> int:
        """The place, from 0, of one of those that are set."""
        for _skipped in range(self.below(bits.bit_count())):
            bits &= bits - 1
        return (bits & -bits).bit_length() - 1

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
