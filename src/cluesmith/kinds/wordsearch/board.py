"""A word search in the making. It takes only those letters that spell nothing by accident."""

from collections.abc import Iterable
from typing import NamedTuple

from cluesmith.locale import language
from cluesmith.model.letter_grid import EMPTY, LetterGrid, Watchlist, offensive_words
from cluesmith.support.budget import Budget

# Columns and rows.
Size = tuple[int, int]


class Move(NamedTuple):
    # The listed word; or nothing, for a leftover letter or an ornament.
    word: str
    cells: range
    # Those of them that it filled.
    fresh: list[int]


class Board:
    def __init__(self, columns: int, rows: int, unwanted: Iterable[str], budget: Budget) -> None:
        self.grid, self.budget = LetterGrid(columns, rows), budget
        self.moves: list[Move] = []
        self.empty = columns * rows
        # For each cell, the words that cover it.
        self.covers: list[set[str]] = [set() for _cell in range(self.empty)]
        self._watched = offensive_words().copy()
        for word in unwanted:
            self._watched.add(word)

    def place(self, letters: str, cells: range, word: str = "") -> bool:
        """Whether it could be done. The letters must fit those that are there."""
        self.budget.spend(len(cells))
        if word and not self._is_free_for(word, cells):
            return False
        fresh = [cell for cell in cells if self.grid.letters[cell] == EMPTY]
        self.moves.append(Move(word, cells, fresh))
        self.empty -= len(fresh)
        for cell, letter in zip(cells, letters, strict=True):
            self.grid.letters[cell] = letter
        if word:
            self._watched.add(word)
            for cell in cells:
                self.covers[cell].add(word)
        # Whatever the new letters spell must lie within one listed word.
        spelled = (found for cell in fresh for found in self.grid.words_through(cell, self._watched))
        if all(map(self._is_within_a_word, spelled)):
            return True
        self.undo()
        return False

    def _is_within_a_word(self, cells: range) -> bool:
        return bool(self.covers[cells[0]] & self.covers[cells[-1]])

    def _is_free_for(self, word: str, cells: range) -> bool:
        """The grid may spell it already, but only inside another word. It needs a place of its own."""
        if self._is_within_a_word(cells) or any(
            move.word and move.cells[0] in cells and move.cells[-1] in cells for move in self.moves
        ):
            return False
        if not self.grid.spells(word):
            return True
        alone = Watchlist([word])
        covered = (cell for cell, letter in enumerate(self.grid.letters) if letter == word[0])
        return all(self._is_within_a_word(found) for cell in covered for found in self.grid.words_through(cell, alone))

    def undo(self) -> Move:
        move = self.moves.pop()
        self.empty += len(move.fresh)
        for cell in move.fresh:
            self.grid.letters[cell] = EMPTY
        if move.word:
            self._watched.remove(move.word)
            for cell in move.cells:
                self.covers[cell].remove(move.word)
        return move

    def first_empty(self) -> int:
        return self.grid.letters.index(EMPTY)

    def words(self) -> tuple[str, ...]:
        return tuple(sorted((move.word for move in self.moves if move.word), key=language().sort_key))
