"""Spelling a text with tiles, once its key is chosen."""

import re
from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from cluesmith.kinds.elements.board import Key
from cluesmith.kinds.elements.clue import Tile
from cluesmith.kinds.elements.stock import Stock
from cluesmith.support.budget import Budget
from cluesmith.support.chance import Chance

# One reversed tile outweighs any number of tiles.
_REVERSAL = 10_000
_SHOWN = re.compile(" |[^A-Z ]+")


class _Move(NamedTuple):
    tile: int | str
    length: int
    cost: int
    # The key's rules that it uses, as bits.
    rules: int


class Tilings:
    """The ways to spell `letters` under a key: fewest reversed tiles first, then fewest tiles."""

    def __init__(self, letters: str, stock: Stock, key: Key, chance: Chance, seen: Counter[Tile] | None = None) -> None:
        """Given how often each tile has been `seen`, it avoids those first, even at the price of a reversal."""
        self.chance, self.all_rules = chance, (1 << len(key)) - 1
        pieces = _pieces(letters, stock, key)
        if seen is not None:
            pieces = {piece: [_priced(move, seen) for move in moves] for piece, moves in pieces.items()}
        size = len(letters)
        # From each position: the moves that can still reach the end, their least cost, the rules they can use.
        self.moves: list[list[_Move]] = [[] for _ in letters]
        self.least = least = {size: 0}
        for at in reversed(range(size)):
            if "A" <= letters[at] <= "Z":
                moves = pieces.get(letters[at], [])
                if at + 1 < size:
                    moves = moves + pieces.get(letters[at : at + 2], [])
            else:
                shown = _SHOWN.match(letters, at)
                moves = [_Move(shown[0], len(shown[0]), 0, 0)] if shown else []
            if moves := [move for move in moves if at + move.length in least]:
                self.moves[at] = moves
                least[at] = min([move.cost + least[at + move.length] for move in moves])

    def best(self) -> tuple[int | str, ...]:
        tiles, at, least = [], 0, self.least
        while at < len(self.moves):
            move = self.chance.choice([m for m in self.moves[at] if m.cost + least[at + m.length] == least[at]])
            tiles.append(move.tile)
            at += move.length
        return tuple(tiles)

    def each(self, budget: Budget) -> Iterator[tuple[int | str, ...]]:
        """Every spelling that has a use for each rule of the key, best first."""
        size, ticket = len(self.moves), count()
        if 0 not in self.least:
            return
        usable = [0] * (size + 1)
        for at in reversed(range(size)):
            for move in self.moves[at]:
                usable[at] |= move.rules | usable[at + move.length]
        # Among equals the deepest goes first, so that each spelling is finished before the next is begun.
        queue: list[tuple[int, int, int, int, Any]] = [(self.least[0], 0, next(ticket), 0, None)]
        while queue:
            total, at, _, used, trail = heappop(queue)
            at = -at
            budget.spend(2)
            if used | usable[at] != self.all_rules:
                continue
            if at == size:
                yield _unwind(trail)
                continue
            for move in self.chance.shuffled(self.moves[at]):
                to = at + move.length
                estimate = total - self.least[at] + move.cost + self.least[to]
                heappush(queue, (estimate, -to, next(ticket), used | move.rules, (move.tile, trail)))


def _priced(move: _Move, seen: Counter[Tile]) -> _Move:
    is_reversed = move.cost > _REVERSAL
    return move._replace(cost=(4 if is_reversed else 2) + 5 * seen[move.tile])


def _unwind(trail: Any) -> tuple[int | str, ...]:
    tiles = []
    while trail:
        tile, trail = trail
        tiles.append(tile)
    return tuple(reversed(tiles))


def _pieces(letters: str, stock: Stock, key: Key) -> dict[str, list[_Move]]:
    """The tiles that yield each letter or pair of letters of the text."""
    becomes = {letter: letter for letter in letters} | dict(key)
    bits = {source: 1 << index for index, (source, _) in enumerate(key)}
    pieces: dict[str, list[_Move]] = {}
    for tile, spelling in stock.spellings.items():
        first, last = spelling[0], spelling[-1]
        if first not in becomes or last not in becomes:
            continue
        piece = becomes[first] + becomes[last] if first != last else becomes[first]
        # Never reverse a tile to no purpose.
        if piece and piece in letters and (tile > 0 or piece != piece[::-1]):
            rules = bits.get(first, 0) | bits.get(last, 0)
            pieces.setdefault(piece, []).append(_Move(tile, len(piece), 1 + _REVERSAL if tile < 0 else 1, rules))
    return pieces
