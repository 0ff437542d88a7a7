"""A word search's clue, and solving it as a player does."""

from functools import lru_cache
from itertools import product
from typing import Annotated, Self

from pydantic import Field, model_validator

from cluesmith.model.grid_clue import EDITED, LONGEST_SIDE, Cell, GridClue, WordLengths
from cluesmith.model.letter_grid import AXES
from cluesmith.model.word_lists import Letters, Prompt, Typed, Word
from cluesmith.support.errors import PuzzleError

ORNAMENT = "*"
# Stands in the grid for an asterisk of the answer, which would otherwise be an ornament.
ASTERISK = "＊"
DIRECTIONS = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]


class SearchClue(GridClue):
    # There are none without a message.
    word_lengths: WordLengths = ()
    words: Annotated[tuple[Letters, ...], Field(min_length=1, max_length=LONGEST_SIDE**2 // 4)]
    # An author's own words as they were typed, and any prompts that stand in for them, in the same order.
    typed: tuple[Typed, ...] | None = None
    prompts: tuple[Prompt, ...] | None = None

    @model_validator(mode="after")
    def _has_every_word_typed(self) -> Self:
        if any(each is not None and len(each) != len(self.words) for each in (self.typed, self.prompts)):
            raise ValueError("Its lists differ in length.")
        return self

    def entries(self) -> list[Word]:
        return list(map(Word, self.words, self.typed or self.words, self.prompts or [""] * len(self.words)))

    def listed(self) -> tuple[str, ...]:
        """What players read."""
        return tuple(f"{word.prompt}\u00a0({word.lengths})" if word.prompt else word.listed for word in self.entries())


@lru_cache(maxsize=64)
def found_words(clue: SearchClue) -> dict[str, tuple[Cell, ...]]:
    """The cells of each word, which must lie in the grid exactly once, not counting inside a longer one."""
    letters = {cell: clue.letter(cell) for cell in clue.cells()}
    starts: dict[str, list[Cell]] = {}
    for cell, letter in letters.items():
        starts.setdefault(letter, []).append(cell)
    found: dict[str, tuple[Cell, ...]] = {}
    for word in sorted(clue.words, key=len, reverse=True):
        longer = [set(cells) for other, cells in found.items() if len(other) > len(word)]
        ways = AXES if word[::-1] in clue.words else DIRECTIONS
        # By their ends, as a palindrome's two readings are one.
        places = {}
        for (x, y), (dx, dy) in product(starts.get(word[0], ()), ways):
            if letters.get((x + dx, y + dy)) == word[1]:
                cells = tuple((x + dx * step, y + dy * step) for step in range(len(word)))
                if [letters.get(cell) for cell in cells] == list(word) and not any(
                    each.issuperset(cells) for each in longer
                ):
                    places[frozenset((cells[0], cells[-1]))] = cells
        if len(places) != 1:
            raise PuzzleError(f"The grid has {word} {len(places)} times, not once: {EDITED}.")
        [found[word]] = places.values()
    return {word: found[word] for word in clue.words}


def leftovers(clue: SearchClue) -> list[Cell]:
    """The cells of the message."""
    if not clue.word_lengths:
        return []
    struck = {cell for cells in found_words(clue).values() for cell in cells}
    return [cell for cell in clue.cells() if cell not in struck and clue.letter(cell) != ORNAMENT]


def direction_of(cells: tuple[Cell, ...]) -> Cell:
    return cells[1][0] - cells[0][0], cells[1][1] - cells[0][1]
