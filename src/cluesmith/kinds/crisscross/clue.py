"""A crisscross's clue, and solving it."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from cluesmith.kinds.crisscross.filling import Letters, Run, first_fillings
from cluesmith.model.grid_clue import EDITED, LONGEST_SIDE
from cluesmith.model.rings import Place, RingedClue
from cluesmith.model.word_lists import WORD_LIMIT, Word
from cluesmith.support.budget import OutOfSteps
from cluesmith.support.errors import PuzzleError

NO_SQUARE, EMPTY = ".", "_"
_Row = Annotated[str, Field(pattern=r"^[._\p{Lu}]+$", max_length=LONGEST_SIDE)]


class CrossClue(RingedClue):
    grid: Annotated[tuple[_Row, ...], Field(min_length=1, max_length=LONGEST_SIDE)]
    # A fill-in has them as they are listed. A crossword has them in the order of its prompts.
    words: Annotated[tuple[Word, ...], Field(min_length=2, max_length=WORD_LIMIT)]

    @property
    def is_crossword(self) -> bool:
        return all(word.prompt for word in self.words)

    def squares(self) -> dict[Place, str]:
        """Row by row, each with its given letter or nothing."""
        rows = enumerate(self.grid)
        return {(x, y): each.strip(EMPTY) for y, row in rows for x, each in enumerate(row) if each != NO_SQUARE}

    def runs(self) -> list[Run]:
        """The squares of each word: those across, and then those down."""
        columns = ["".join(row[x : x + 1] or NO_SQUARE for row in self.grid) for x in range(max(map(len, self.grid)))]
        across = [tuple((x, y) for x in span) for y, row in enumerate(self.grid) for span in _spans(row)]
        down = [tuple((x, y) for y in span) for x, column in enumerate(columns) for span in _spans(column)]
        return [*across, *sorted(down, key=lambda run: run[0][::-1])]

    def numbers(self) -> dict[Place, int]:
        starts = sorted({run[0] for run in self.runs()}, key=lambda place: place[::-1])
        return {place: number for number, place in enumerate(starts, 1)}


def _spans(line: str) -> list[range]:
    return [range(*match.span()) for match in re.finditer("[^.]{2,}", line)]


def is_down(run: Run) -> bool:
    return run[0][0] == run[1][0]


@lru_cache(maxsize=64)
def filled(clue: CrossClue) -> Letters:
    """A fill-in is solved from its list. A crossword's words must agree where they cross."""
    runs, words, squares = clue.runs(), [word.letters for word in clue.words], clue.squares()
    if sorted(map(len, runs)) != sorted(map(len, words)) or squares.keys() != {at for run in runs for at in run}:
        raise PuzzleError(f"The words do not match the grid: {EDITED}.")
    given = {place: letter for place, letter in squares.items() if letter}
    if clue.is_crossword:
        given = {
            at: each for run, word in zip(runs, words, strict=True) for at, each in zip(run, word, strict=False)
        } | given
    try:
        found = first_fillings(runs, words, given)
    except OutOfSteps:
        found = []
    if len(found) != 1:
        raise PuzzleError(f"The words do not fit the grid in exactly one way: {EDITED}.")
    return found[0]


def runs_by_word(clue: CrossClue) -> dict[Word, Run]:
    runs = {"".join(map(filled(clue).__getitem__, run)): run for run in clue.runs()}
    return {word: runs[word.letters] for word in clue.words}
