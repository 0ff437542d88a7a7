"""A text as bit sets over its positions, and what a rule does to them.

A position is *needy* while no tile yields its letter alone; it must then share a tile with a neighbour.
A text can be tiled exactly when it has no *gap*: needy positions s, s+2, ..., p whose only possible
partners are the positions between them, one too few. Nearly every gap is a single position.
"""

from functools import reduce
from operator import or_
from string import ascii_uppercase as LETTERS
from typing import NamedTuple

from cluesmith.kinds.elements.stock import Stock

# A spare letter and what it becomes: another letter, or "" when it is crossed out.
Rule = tuple[str, str]
Key = tuple[Rule, ...]


class Board(NamedTuple):
    needy: int
    # Where one tile yields this letter and the next.
    pairs: int
    # The letters still free to carry a rule, with the positions whose letter could
    # follow each in a tile, and those whose letter could precede it.
    spare: dict[str, tuple[int, int]]
    # The letters that fill a tile alone: one-letter symbols, and the mates of crossed-out letters.
    alone: frozenset[str]

    def lone_gaps(self) -> int:
        return self.needy & ~self.pairs & ~(self.pairs << 1)

    def long_gap(self) -> int:
        """The needy positions of some gap, or 0 if the text can be tiled."""
        needy, pairs = self.needy, self.pairs
        front, span = needy & ~(pairs << 1), 0
        while front:
            if stuck := front & ~pairs:
                last = stuck & -stuck
                return sum(last >> back for back in range(0, span + 1, 2))
            front = ((front & (pairs >> 1)) << 2) & needy
            span += 2
        return 0


class Text:
    """Capitals to be tiled. Any other character is shown as it is, and no tile spans it."""

    def __init__(self, letters: str, stock: Stock, spare_order: str = LETTERS) -> None:
        self.letters, self.stock = letters, stock
        self.at = at = dict.fromkeys(LETTERS, 0)
        for position, letter in enumerate(letters):
            if letter in at:
                at[letter] |= 1 << position
        self._neighbours = {
            x: (self._where(stock.after[x]), self._where(stock.before[x]))
            for x in spare_order
            if stock.mates[x] or x in stock.solo
        }
        self._needy = sum(at[letter] for letter in LETTERS if letter not in stock.solo)
        self._pairs = sum(at[letter] & (follow >> 1) for letter, (follow, _) in self._neighbours.items())

    def _where(self, letters: str) -> int:
        return reduce(or_, map(self.at.__getitem__, letters), 0)

    def board(self, start: int, end: int, open_ends: bool = False) -> Board:
        """A stretch of the text under no rules. With `open_ends`, its first and last letters are free."""
        window = (1 << end) - (1 << start)
        inner = window & (window >> 1) & (window << 1) if open_ends else window
        spare = {
            x: (follow & window, precede & window)
            for x, (follow, precede) in self._neighbours.items()
            if not self.at[x] & window
        }
        return Board(self._needy & inner, self._pairs & window & (window >> 1), spare, self.stock.solo)

    def apply(self, board: Board, rule: Rule, window: int) -> Board:
        source, target = rule
        needy, pairs, spare, alone = board
        spare = dict(spare)
        follow, precede = spare.pop(source)
        if not target:
            return Board(needy & ~(follow | precede), pairs, spare, alone | self.stock.mates[source])
        at = self.at[target] & window
        for x in self.stock.before[source]:
            if x in spare:
                spare[x] = (spare[x][0] | at, spare[x][1])
        for x in self.stock.after[source]:
            if x in spare:
                spare[x] = (spare[x][0], spare[x][1] | at)
        pairs |= at & (follow >> 1) | precede & (at >> 1)
        return Board(needy & ~at if source in alone else needy, pairs, spare, alone)
