"""What the kinds share whose answer lies in a grid of letters."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from cluesmith.drawing.shapes import Drawing, Label, Point, Slot
from cluesmith.model.blocks import Figure
from cluesmith.model.capitals import in_capitals
from cluesmith.model.kind import Clue
from cluesmith.support.errors import PuzzleError

# A column and a row, from 0.
Cell = tuple[int, int]
# In mm.
CELL = 10.0
LONGEST_SIDE = 48
EDITED = "undo any edits, or make the puzzle again"
# Longer answers make grids that crowd a card, and shorter ones are guessed at a glance.
_SUITABLE_LETTERS = range(4, 41)

Rows = Annotated[
    tuple[Annotated[str, Field(pattern=r"^[!-~＊\p{Lu}]+$", max_length=LONGEST_SIDE)], ...],
    Field(min_length=1, max_length=LONGEST_SIDE),
]
WordLengths = Annotated[tuple[Annotated[StrictInt, Field(ge=1)], ...], Field(max_length=400)]


class GridClue(Clue):
    grid: Rows
    word_lengths: Annotated[WordLengths, Field(min_length=1)]
    # Then its picture does not tell how many letters there are.
    is_lock: StrictBool = False

    @model_validator(mode="after")
    def _is_a_rectangle(self) -> Self:
        if len(set(map(len, self.grid))) > 1:
            raise ValueError("Its rows differ in length.")
        return self

    @property
    def size(self) -> tuple[int, int]:
        return len(self.grid[0]), len(self.grid)

    def cells(self) -> Iterator[Cell]:
        """Row by row."""
        columns, rows = self.size
        return ((column, row) for row in range(rows) for column in range(columns))

    def letter(self, cell: Cell) -> str:
        return self.grid[cell[1]][cell[0]]

    def spaced(self, letters: str) -> str:
        if len(letters) != sum(self.word_lengths):
            raise PuzzleError(f"The grid gives {len(letters)} letters, which its word lengths do not match: {EDITED}.")
        return " ".join(letters[start:end] for start, end in pairwise(accumulate(self.word_lengths, initial=0)))

    def lengths_in_brackets(self) -> str:
        return "" if self.is_lock or not self.word_lengths else f"({', '.join(map(str, self.word_lengths))})"


def answer_within(message: str, limit: int, called: str) -> str:
    answer = in_capitals(message, spell_digits=True)
    if (count := len(answer.replace(" ", ""))) > limit:
        raise PuzzleError(
            f"The message has {count:,} letters and the limit for {called} is {limit}: "
            "shorten it, or split it into several puzzles.",
            field="message",
        )
    return answer


def word_lengths(answer: str) -> tuple[int, ...]:
    return tuple(map(len, answer.split()))


def suits_a_grid(answer: str) -> bool:
    letters = answer.replace(" ", "")
    return letters.isalpha() and len(letters) in _SUITABLE_LETTERS


def middle_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def lettering(clue: GridClue, cells: Iterable[Cell], size: float, marked: Sequence[Cell] = ()) -> Iterator[Label]:
    """The `marked` letters are bold, and in the accent."""
    chosen = set(marked)
    for cell in cells:
        (x, y), letter = middle_of(cell), clue.letter(cell).replace("＊", "*")
        label = Label(letter, x, y + 0.345 * size, size)
        yield label._replace(tone="accent", face="bold") if cell in chosen else label


def cell_slots(clue: GridClue, left: float, top: float) -> tuple[Slot, ...]:
    """For the players' page. The grid's corner is at (left, top)."""
    return tuple(Slot(left + x * CELL, top + y * CELL, CELL, CELL, 1, "", is_cell=True) for x, y in clue.cells())


def grid_figure(drawing: Drawing) -> Figure:
    """A small grid would look like a poster if it filled the page."""
    return Figure(drawing, main=True, largest=1.8)
