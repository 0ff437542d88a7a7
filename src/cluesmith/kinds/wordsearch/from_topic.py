"""Filling a grid from a topic, so that the words leave exactly the answer.

The search goes row by row. The first empty cell takes either the answer's next letter or the end of a word that
runs on from there. So the leftovers fall in reading order, and a dead end costs only the last few moves.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt

from cluesmith.kinds.wordsearch.board import Board, Size
from cluesmith.locale import cached_by_language
from cluesmith.model.letter_grid import AXES, EMPTY
from cluesmith.model.word_lists import LONGEST_ON_A_TOPIC, SHORTEST_ON_A_TOPIC, Topic, spoils, words_about
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.chance import Chance

_SHORTEST, _LONGEST = SHORTEST_ON_A_TOPIC, LONGEST_ON_A_TOPIC
_TRIES_AT_A_CELL = 5
# More leftovers side by side could be read without solving.
_LONGEST_RUN = 3


def overlaps(word: str, other: str) -> bool:
    """Whether one lies within the other, either way round."""
    short, long = (word, other) if len(word) < len(other) else (other, word)
    return short in long or short[::-1] in long


class Stock:
    """A topic's words, forwards and perhaps backwards. A set of them is a number, with one bit for each."""

    def __init__(self, topic: Topic, backwards: bool) -> None:
        words = words_about(topic)
        # Each as it is listed, and as it is laid.
        self.forms = [(word, form) for word in words for form in ((word, word[::-1]) if backwards else (word,))]
        self.of_length = [0] * (_LONGEST + 1)
        self.with_letter: dict[tuple[int, str], int] = {}
        self._bits = dict.fromkeys(words, 0)
        for number, (word, form) in enumerate(self.forms):
            self._bits[word] |= 1 << number
            self.of_length[len(form)] |= 1 << number
            for place in enumerate(form):
                self.with_letter[place] = self.with_letter.get(place, 0) | 1 << number
        self._clashes: dict[str, int] = {}

    def clashing(self, word: str) -> int:
        """Those that lie within this word, or it within them."""
        if word not in self._clashes:
            self._clashes[word] = self.such_that(partial(overlaps, word))
        return self._clashes[word]

    def such_that(self, test: Callable[[str], bool]) -> int:
        return sum(bits for word, bits in self._bits.items() if test(word))


@cached_by_language
def _stock(topic: Topic, backwards: bool) -> Stock:
    return Stock(topic, backwards)


def from_topic(
    answer: str, topic: Topic, size: Size | None, all_directions: bool, chance: Chance, budget: Budget
) -> Board:
    stock, letters = _stock(topic, all_directions), answer.replace(" ", "")
    spoilers = stock.such_that(lambda word: spoils(word, answer) or word in letters)
    cells = size[0] * size[1] if size else max(25, round(2.8 * len(letters)) + 8)
    while True:
        rows = round(sqrt(cells / 1.25))
        board = Board(
            *(size or (round(cells / rows), rows)), (word for word in answer.split() if len(word) > 2), budget
        )
        try:
            with budget.allowance(60 * cells):
                _Sweep(board, letters, stock, spoilers, len(AXES) if all_directions else 2, chance).fill()
            return board
        except OutOfSteps:
            budget.spend(1)
            cells += 0 if size else rows // 2


class _Sweep:
    def __init__(self, board: Board, letters: str, stock: Stock, spoilers: int, axes: int, chance: Chance) -> None:
        self.board, self.letters, self.stock, self.axes, self.chance = board, letters, stock, axes, chance
        self.laid = 0
        # After each word so far, those that may no longer be used.
        self.barred = [spoilers]

    def fill(self) -> None:
        dead_ends = 0
        while self.board.empty:
            self.board.budget.spend(1)
            if not self._move(self.board.first_empty()):
                dead_ends += 1
                for _move in range(min(1 + self.chance.below(3 + dead_ends // 2), len(self.board.moves))):
                    self._undo()

    def _move(self, cell: int) -> bool:
        # Leftovers are held back at first, as the last rows have less room for words.
        due = len(self.letters) * ((cell + 1) / len(self.board.grid.letters)) ** 1.15
        if self.laid + 2 * self.chance.fraction() - 1 < due - 0.5:
            return self._leftover(cell) or self._word(cell)
        return self._word(cell) or self._leftover(cell)

    def _undo(self) -> None:
        if self.board.undo().word:
            self.barred.pop()
        else:
            self.laid -= 1

    def _leftover(self, cell: int) -> bool:
        has_run = cell % self.board.grid.columns >= _LONGEST_RUN and not any(
            self.board.covers[cell - _LONGEST_RUN : cell]
        )
        if (
            self.laid == len(self.letters)
            or has_run
            or not self.board.place(self.letters[self.laid], range(cell, cell + 1))
        ):
            return False
        self.laid += 1
        return True

    def _word(self, cell: int) -> bool:
        # Longer words are likelier, and so are those that cross another or run in a direction that is rare so far.
        slots = sorted(self._slots(cell), key=lambda slot: -slot[2] * self.chance.fraction())
        for cells, fitting, _appeal in slots[:_TRIES_AT_A_CELL]:
            word, form = self.stock.forms[self.chance.one_bit(fitting)]
            if self.board.place(form, cells, word):
                self.barred.append(self.barred[-1] | self.stock.clashing(word))
                return True
        return False

    def _slots(self, cell: int) -> Iterator[tuple[range, int, float]]:
        """Each run of cells from this one, with the words that fit it and how good a choice it is."""
        to_cover = self.board.empty - (len(self.letters) - self.laid)
        steps = [move.cells.step for move in self.board.moves if move.word]
        for axis in range(self.axes):
            ray, fitting, fresh = self.board.grid.ray(cell, axis)[:_LONGEST], ~self.barred[-1], 0
            rarity = 1.1 - steps.count(ray.step) / (len(steps) + 1)
            for place, letter in enumerate(self.board.grid.spelled(ray)):
                if letter == EMPTY:
                    fresh += 1
                elif self.board.covers[ray[place]]:
                    fitting &= self.stock.with_letter.get((place, letter), 0)
                words, crossings = fitting & self.stock.of_length[place + 1], place + 1 - fresh
                # No word could cover one or two cells that were left.
                if words and fresh > crossings and (to_cover == fresh or to_cover - fresh >= _SHORTEST):
                    yield ray[: place + 1], words, (min(place + 1, 6) + 1.5 * crossings) * rarity**2
