"""Carving a maze whose one way through has a given length. Cells are numbered row by row."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, sqrt

from cluesmith.kinds.maze.clue import WAYS
from cluesmith.support.budget import Budget
from cluesmith.support.chance import Chance

# For each cell, the one before it on the way from the entrance. Cells come after their parents.
Tree = dict[int, int | None]

# So many ways of the right length are compared, to find one that winds through the whole grid.
_CANDIDATES = 40
_TRIES_AT_A_TURN = 4


def size_for(cells: int) -> tuple[int, int]:
    """Columns and rows for about this many cells: wide like a card or, if that many need a page, tall like one."""
    rows = max(3, round(sqrt(cells / (1.4 if cells <= 300 else 0.85))))
    return max(3, ceil(cells / rows)), rows


class Carver:
    def __init__(self, columns: int, rows: int, chance: Chance, budget: Budget) -> None:
        self.columns, self.rows, self.chance, self.budget = columns, rows, chance, budget
        self.cells = range(columns * rows)
        self.neighbours = [list(self._around(cell)) for cell in self.cells]
        self.border = [cell for cell in self.cells if len(self.neighbours[cell]) < 4]

    def _around(self, cell: int) -> Iterator[int]:
        row, column = divmod(cell, self.columns)
        for x, y in ((column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1)):
            if 0 <= x < self.columns and 0 <= y < self.rows:
                yield y * self.columns + x

    def ways(self, length: int) -> list[list[int]]:
        """From border to border, best first. They are taken from random mazes, whose ways wind well."""
        if length == 1:
            # Only a corner has two sides, for the entrance and the exit.
            corners = (0, self.columns - 1, len(self.cells) - self.columns, len(self.cells) - 1)
            return [[corner] for corner in self.chance.shuffled(corners)]
        found: list[list[int]] = []
        while len(found) < _CANDIDATES:
            passages = self._random_maze()
            for start in self.chance.shuffled(self.border)[:8]:
                found += self._ways_from(start, passages, length)[:2]
        return sorted(found, key=self._aloofness)

    def _random_maze(self) -> list[list[int]]:
        self.budget.spend(len(self.cells))
        passages: list[list[int]] = [[] for _cell in self.cells]
        trail = [self.chance.choice(self.cells)]
        seen = set(trail)
        while trail:
            if onward := [cell for cell in self.neighbours[trail[-1]] if cell not in seen]:
                # Along a straight stretch the answer could be read at a glance.
                ahead = 2 * trail[-1] - trail[-2] if len(trail) > 2 and trail[-1] + trail[-3] == 2 * trail[-2] else None
                seen.add(cell := self.chance.choice([each for each in onward if each != ahead] or onward))
                passages[trail[-1]].append(cell)
                passages[cell].append(trail[-1])
                trail.append(cell)
            else:
                trail.pop()
        return passages

    def _ways_from(self, start: int, passages: list[list[int]], length: int) -> list[list[int]]:
        parents, front = {start: start}, [start]
        for _step in range(length - 1):
            reached = {onward: cell for cell in front for onward in passages[cell] if onward not in parents}
            parents |= reached
            front = list(reached)
        self.budget.spend(len(parents))
        ways = [[end] for end in front if len(self.neighbours[end]) < 4]
        for way in ways:
            while way[-1] != start:
                way.append(parents[way[-1]])
        # Players start at the left, where they can.
        return [way if way[0] % self.columns <= way[-1] % self.columns else way[::-1] for way in ways]

    def _aloofness(self, way: list[int]) -> float:
        """Low if no cell lies far from the way, the exit lies far from the entrance, and no stretch runs straight."""
        seen, front, total, distance = set(way), way, 0, 0
        while front:
            distance += 1
            front = list({onward for cell in front for onward in self.neighbours[cell]} - seen)
            seen.update(front)
            total += len(front) * distance**2
        (first_row, first_column), (last_row, last_column) = (divmod(cell, self.columns) for cell in (way[0], way[-1]))
        apart = abs(first_row - last_row) + abs(first_column - last_column)
        steps = [onward - cell for cell, onward in pairwise(way)]
        straights = sum(len(set(steps[at : at + 3])) == 1 for at in range(len(steps) - 2))
        return total * (1.6 - apart / (self.columns + self.rows)) * (1 + 6 * straights / len(way))

    def with_wrong_turns(self, way: list[int], longest: int) -> Tree:
        """Long turns leave the way first. What room is left goes to further turns off those."""
        tree: Tree = dict(zip(way, [None, *way], strict=False))
        # A turn at the exit would tempt nobody.
        for cell in self.chance.shuffled(way[:-1])[: max(2 * len(way) // 3, 1)]:
            turn = max((self._wander(cell, tree, longest) for _try in range(_TRIES_AT_A_TURN)), key=len)
            if len(turn) >= min(4, longest):
                tree |= turn
        on_the_way = set(way)
        while len(tree) < len(self.cells):
            edge = [cell for cell in tree if any(onward not in tree for onward in self.neighbours[cell])]
            for cell in self.chance.shuffled([cell for cell in edge if cell not in on_the_way] or edge[:1]):
                tree |= self._wander(cell, tree, longest)
        return tree

    def _wander(self, cell: int, tree: Tree, longest: int) -> Tree:
        turn: Tree = {}
        while len(turn) < longest:
            onward = [each for each in self.neighbours[cell] if each not in tree and each not in turn]
            if not onward:
                break
            cell, before = self.chance.choice(onward), cell
            turn[cell] = before
        return turn


def openings(tree: Tree, columns: int, rows: int) -> tuple[str, ...]:
    """As a clue gives them."""
    bit_for = {dy * columns + dx: bit for bit, (dx, dy) in WAYS.items()}
    bits = [0] * (columns * rows)
    for cell, before in tree.items():
        if before is not None:
            bits[cell] |= bit_for[before - cell]
            bits[before] |= bit_for[cell - before]
    return tuple("".join(f"{each:x}" for each in bits[at : at + columns]) for at in range(0, len(bits), columns))
