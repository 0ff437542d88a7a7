"""The tiles that an author's options allow."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase as LETTERS

from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.table import ELEMENTS, SHARED_MASSES, symbol


@dataclass(frozen=True, eq=False)
class Stock:
    # Each tile's capitals as players write them, forwards tiles first.
    spellings: dict[int, str]
    # The letters that are a tile by themselves.
    solo: frozenset[str]
    # For each letter, those that follow it in a tile, precede it, or do either.
    after: dict[str, str]
    before: dict[str, str]
    mates: dict[str, frozenset[str]]
    substitute: bool
    cross_out: bool


def stock_for(options: ElementOptions) -> Stock:
    return _stock(options.max_number, options.tiles == "mass", options.reverse, options.substitute, options.cross_out)


@cache
def _stock(highest: int, by_mass: bool, reverse: bool, substitute: bool, cross_out: bool) -> Stock:
    tiles = [n for n in range(1, highest + 1) if not (by_mass and ELEMENTS[n].mass in SHARED_MASSES)]
    if reverse:
        tiles += [-n for n in tiles if len(symbol(n)) == 2]
    spellings = {tile: symbol(tile).upper() for tile in tiles}
    known = set(spellings.values())

    def letters(spelled: Iterable[tuple[str, str]]) -> str:
        return "".join(letter for letter, spelling in spelled if spelling in known)

    after = {a: letters((b, a + b) for b in LETTERS) for a in LETTERS}
    before = {b: letters((a, a + b) for a in LETTERS) for b in LETTERS}
    mates = {a: frozenset(after[a] + before[a]) for a in LETTERS}
    return Stock(spellings, frozenset(known.intersection(LETTERS)), after, before, mates, substitute, cross_out)
