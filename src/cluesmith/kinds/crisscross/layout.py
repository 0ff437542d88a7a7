"""Laying words so that they cross, in as small a grid as can be found.

A set of squares is one number, with a bit for each, so all places for a word are tried at once.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import ceil, sqrt
from typing import NamedTuple

from cluesmith.model.grid_clue import LONGEST_SIDE
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing

# Letters to a square in the frame that the words start in, which grows whenever none of them fits.
_DENSITY = 0.68
# Columns to a row. A page has its list beneath the grid, and so suits a wide one.
_SHAPE = 1.25
# The best of the first tries is taken, and a short list gets more of those. The rest are for a list that seldom works.
_TRIES, _WORDS_LAID, _MOST_TRIES = 10, 240, 150
# How many squares a crossing is worth, in choosing between two grids.
_CROSSING = 6


class Laid(NamedTuple):
    word: str
    column: int
    row: int
    is_down: bool


class _Frame(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def grown(self, by: int) -> list["_Frame"]:
        """On each one of its sides."""
        left, top, right, bottom = self
        return [
            self._replace(left=left - by),
            self._replace(right=right + by),
            self._replace(top=top - by),
            self._replace(bottom=bottom + by),
        ]


class _Grid:
    def __init__(self, side: int) -> None:
        # A spare column keeps each row from running into the next.
        self.side, self.stride = side, side + 1
        self.filled = self.crossings = 0
        # For across and for down: by letter, the squares where such a word could cross another.
        self.open: tuple[defaultdict[str, int], ...] = (defaultdict(int), defaultdict(int))
        self.laid: list[Laid] = []

    def free(self, frame: _Frame, is_down: bool) -> int:
        """Empty squares with nothing beside them."""
        left, top, right, bottom = (min(max(each, 0), self.side) for each in frame)
        inside = sum((1 << right) - (1 << left) << row * self.stride for row in range(top, bottom))
        aside = 1 if is_down else self.stride
        return inside & ~(self.filled | self.filled << aside | self.filled >> aside)

    def best_starts(self, word: str, is_down: bool, free: int) -> tuple[int, int]:
        """The most crossings that the word can have, counted up to three, and the squares where it then starts."""
        step, crossable = self.stride if is_down else 1, self.open[is_down]
        starts = ~(self.filled << step | self.filled >> step * len(word))
        once = twice = thrice = 0
        for at, letter in enumerate(word):
            crossed = crossable[letter] >> at * step
            starts &= free >> at * step | crossed
            thrice |= twice & crossed
            twice |= once & crossed
            once |= crossed
        for count, crossing in ((3, thrice), (2, twice), (1, once)):
            if starts & crossing:
                return count, starts & crossing
        return 0, 0 if self.laid else starts

    def lay(self, word: str, is_down: bool, start: int) -> None:
        for at, letter in enumerate(word):
            square = 1 << start + at * (self.stride if is_down else 1)
            is_crossing = bool(self.filled & square)
            self.open[is_down if is_crossing else not is_down][letter] ^= square
            self.crossings += is_crossing
            self.filled |= square
        self.laid.append(Laid(word, start % self.stride, start // self.stride, is_down))


def laid_out(words: Sequence[str], chance: Chance) -> list[Laid]:
    """From the upper left corner."""
    _check_connected(words)
    left_over: Counter[str] = Counter()
    whole: list[_Grid] = []
    fewest = list(words)
    for attempt in range(_MOST_TRIES):
        grid, left = _one_try(words, left_over, chance)
        left_over.update(left)
        whole += [] if left else [grid]
        fewest = min(fewest, left, key=len)
        if whole and attempt + 1 >= max(_TRIES, _WORDS_LAID // len(words)):
            best = min(whole, key=lambda grid: _bulk(grid.laid) - _CROSSING * grid.crossings)
            return _from_the_corner(best.laid)
    raise _no_place_for(fewest)


def _one_try(words: Sequence[str], left_over: Counter[str], chance: Chance) -> tuple[_Grid, list[str]]:
    """Always with the word that crosses most, or else a long one, or one that was often left. With the rest."""
    squares, longest = sum(map(len, words)) / _DENSITY, max(map(len, words))
    grid = _Grid(min(round(1.4 * sqrt(squares)) + longest, LONGEST_SIDE))
    columns = max(round(sqrt(squares * _SHAPE)), longest)
    rows = ceil(squares / columns)
    frame = _Frame(*((grid.side + sign * length) // 2 for sign in (-1, 1) for length in (columns, rows)))
    urgency = {
        word: len(word) + 3 * left_over[word] + (1 + left_over.total() / 4) * chance.fraction() for word in words
    }
    while urgency:
        choices = ([frame], *(frame.grown(by) for by in range(1, longest)), [_Frame(0, 0, grid.side, grid.side)])
        moves = next(filter(None, (list(_moves(grid, frames, urgency)) for frames in choices)), None)
        if not moves:
            break
        _crossings, word, is_down, starts, frame = max(
            moves, key=lambda move: 3 * move[0] + urgency[move[1]] + 0.3 * chance.fraction()
        )
        grid.lay(word, is_down, chance.one_bit(starts))
        del urgency[word]
    return grid, list(urgency)


def _moves(grid: _Grid, frames: Sequence[_Frame], words: Iterable[str]) -> Iterator[tuple[int, str, bool, int, _Frame]]:
    for frame, is_down in product(frames, (False, True)):
        free = grid.free(frame, is_down)
        for word in words:
            crossings, starts = grid.best_starts(word, is_down, free)
            if starts:
                yield crossings, word, is_down, starts, frame


def _check_connected(words: Sequence[str]) -> None:
    """Words that share no letter with the rest can be named at once."""
    groups: list[list[str]] = []
    for word in words:
        joined = [group for group in groups if not set(word).isdisjoint("".join(group))]
        groups = [*(group for group in groups if group not in joined), [*(w for group in joined for w in group), word]]
    if len(groups) > 1:
        raise _no_place_for([word for word in words if word not in max(groups, key=len)])


def _no_place_for(words: Sequence[str]) -> PuzzleError:
    return PuzzleError(
        f"No grid was found in which {listing(words)} can cross the others: add words with the same letters, or drop "
        f"{'it' if len(words) == 1 else 'those'}.",
        field="words",
    )


def _from_the_corner(laid: Sequence[Laid]) -> list[Laid]:
    left, top = min(each.column for each in laid), min(each.row for each in laid)
    return [each._replace(column=each.column - left, row=each.row - top) for each in laid]


def squares_of(laid: Laid) -> tuple[tuple[int, int], ...]:
    down, across = laid.is_down, not laid.is_down
    return tuple((laid.column + at * across, laid.row + at * down) for at in range(len(laid.word)))


def _bulk(laid: Sequence[Laid]) -> float:
    """Its area, and more if its shape does not suit a page."""
    ends = [squares_of(each)[-1] for each in _from_the_corner(laid)]
    columns, rows = (1 + max(end[axis] for end in ends) for axis in (0, 1))
    return columns * rows + (columns - _SHAPE * rows) ** 2 / 2
