"""Deduction at the dotless levels, where a shared single stroke belongs to exactly one of its two cells."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cluesmith.kinds.glyph.clue import Trail, broken
from cluesmith.kinds.glyph.grid import DOT, DOUBLE, SINGLE, Edge, Side, bit, rim, tick_into

# For each cell, the characters that it may still hold: bit n is set for the character with code n.
Letters = list[int]

# The characters that have a stroke on each side of their rim.
INKED = [sum(1 << code for code in range(128) if bit(code, side)) for side in range(8)]

_COMMONEST = " ETAOINSHRDLCUMWFGYPBVK.,'JXQZ"


def commonness(code: int) -> float:
    """Roughly a character's share of English text."""
    rank = _COMMONEST.find(chr(code))
    return 0.14 * 0.86 ** (rank if rank >= 0 else len(_COMMONEST))


def codes_in(letters: int) -> Iterator[int]:
    while letters:
        lowest = letters & -letters
        yield lowest.bit_length() - 1
        letters ^= lowest


def is_open(letters: int) -> bool:
    return letters & (letters - 1) != 0


def settled(letters: Letters) -> bool:
    return not any(map(is_open, letters))


def spelled(letters: Letters) -> str:
    return "".join([chr(each.bit_length() - 1) for each in letters])


class Deduction(NamedTuple):
    """All the letters left in one cell agree on a stroke, which settles it for the neighbour."""

    round: int
    at: Side
    letters: int
    owns: bool
    neighbour: int


class Network:
    """What the marks say about each cell, and the unowned strokes that tie cells together."""

    def __init__(self, trail: Trail, alphabet: str) -> None:
        self.cells = trail.cells
        self.given = [sum(1 << ord(character) for character in set(alphabet))] * len(trail.cells)
        # For each cell: (its side, the neighbour, the neighbour's side).
        self.links: list[list[tuple[int, int, int]]] = [[] for _ in trail.cells]
        for edge, sides in trail.rims.items():
            mark = trail.marks.get(edge)
            if mark == DOT or (len(sides) == 1 and mark not in (None, SINGLE)):
                raise broken(f"cell {sides[0].cell + 1} has a mark that cannot be there")
            if mark == SINGLE and len(sides) == 2:
                for here, there in (sides, sides[::-1]):
                    self.links[here.cell].append((here.side, *there))
                continue
            for cell, side in sides:
                self.given[cell] &= INKED[side] if mark in (SINGLE, DOUBLE, tick_into(side)) else ~INKED[side]

    def edge_of(self, at: Side) -> Edge:
        return rim(self.cells[at.cell])[at.side]

    def deduce(self, letters: Letters, changed: Iterable[int] | None = None) -> bool:
        """Strike letters until nothing more follows. False if a cell is left with none."""
        waiting = list(range(len(letters)) if changed is None else changed)
        while waiting:
            cell = waiting.pop()
            own = letters[cell]
            if not own:
                return False
            for side, other, other_side in self.links[cell]:
                inked = own & INKED[side]
                if inked == own:
                    left = letters[other] & ~INKED[other_side]
                elif not inked:
                    left = letters[other] & INKED[other_side]
                else:
                    continue
                if left != letters[other]:
                    letters[other] = left
                    waiting.append(other)
        return True

    def with_ticks(self, letters: Letters, owners: Iterable[Side]) -> Letters:
        letters, changed = list(letters), []
        for cell, side in owners:
            letters[cell] &= INKED[side]
            changed.append(cell)
        self.deduce(letters, changed)
        return letters

    def deductions(self) -> tuple[list[Deduction], Letters]:
        """The same reasoning round by round, as a player would write it down; and the letters that it leaves."""
        letters, steps = list(self.given), list[Deduction]()
        waiting, round_ = list(range(len(letters))), 0
        while waiting:
            round_ += 1
            before, changed = {cell: letters[cell] for cell in waiting}, set()
            for cell, own in before.items():
                for side, other, other_side in self.links[cell]:
                    inked = own & INKED[side]
                    left = letters[other] & (~INKED[other_side] if inked else INKED[other_side])
                    if inked in (0, own) and left != letters[other]:
                        letters[other] = left
                        changed.add(other)
                        steps.append(Deduction(round_, Side(cell, side), own, bool(inked), other))
            waiting = sorted(changed)
        return steps, letters
