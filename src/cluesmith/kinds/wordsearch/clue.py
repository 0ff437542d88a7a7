"""A word search's clue, and solving it as a player does."""

import unicodedata
from functools import lru_cache
from itertools import product
from typing import Annotated, Self

from pydantic import Field, model_validator

from cluesmith.model.grid_clue import EDITED, Cell, GridClue
from cluesmith.model.look import CleanText
from cluesmith.support.errors import PuzzleError

ORNAMENT = "*"
# Stands in the grid for an asterisk of the answer, which would otherwise be an ornament.
ASTERISK = "＊"
WORD_LIMIT, LONGEST_WORD, LONGEST_TYPED = 60, 20, 40
DIRECTIONS = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]

_Word = Annotated[str, Field(pattern=r"^\p{Lu}+$", min_length=2, max_length=LONGEST_WORD)]


class SearchClue(GridClue):
    words: Annotated[tuple[_Word, ...], Field(min_length=1, max_length=2 * WORD_LIMIT)]
    # An author's own words as they were typed, in the same order.
    typed: tuple[Annotated[CleanText, Field(min_length=1, max_length=LONGEST_TYPED)], ...] | None = None

    @model_validator(mode="after")
    def _has_every_word_typed(self) -> Self:
        if self.typed is not None and len(self.typed) != len(self.words):
            raise ValueError("Its two lists differ in length.")
        return self

    def listed(self) -> tuple[str, ...]:
        """What players read. Where the grid has other letters, and not just no accents, it is spelled out too."""
        pairs = zip(self.typed or self.words, self.words, strict=True)
        return tuple(typed if _bare(typed) == _bare(word) else f"{typed} ({word})" for typed, word in pairs)


def _bare(word: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", word.lower())))


@lru_cache(maxsize=64)
def found_words(clue: SearchClue) -> dict[str, tuple[Cell, ...]]:
    """The cells of each word, which must lie in the grid exactly once."""
    letters = {cell: clue.letter(cell) for cell in clue.cells()}
    starts: dict[str, list[Cell]] = {}
    for cell, letter in letters.items():
        starts.setdefault(letter, []).append(cell)
    found = {}
    for word in clue.words:
        # By their ends, as a palindrome's two readings are one.
        places = {}
        for (x, y), (dx, dy) in product(starts.get(word[0], ()), DIRECTIONS):
            if letters.get((x + dx, y + dy)) == word[1]:
                cells = tuple((x + dx * step, y + dy * step) for step in range(len(word)))
                if [letters.get(cell) for cell in cells] == list(word):
                    places[frozenset((cells[0], cells[-1]))] = cells
        if len(places) != 1:
            raise PuzzleError(f"The grid has {word} {len(places)} times, not once: {EDITED}.")
        [found[word]] = places.values()
    return found


def leftovers(clue: SearchClue) -> list[Cell]:
    struck = {cell for cells in found_words(clue).values() for cell in cells}
    return [cell for cell in clue.cells() if cell not in struck and clue.letter(cell) != ORNAMENT]


def direction_of(cells: tuple[Cell, ...]) -> Cell:
    return cells[1][0] - cells[0][0], cells[1][1] - cells[0][1]
