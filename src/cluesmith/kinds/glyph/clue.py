"""The glyph clue, and following its path as a player does."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, StrictInt

from cluesmith.kinds.glyph.grid import (
    DIRECTIONS,
    NOTHING,
    RIGHT,
    SINGLE,
    Cell,
    Direction,
    Edge,
    Side,
    rims,
    step,
    walls,
)
from cluesmith.kinds.glyph.options import Charset, Level
from cluesmith.model.kind import Clue
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.support.errors import PuzzleError

_LONGEST = 2 * MESSAGE_LIMIT + 1
_Row = Annotated[str, Field(pattern=r"^[-.o=<>]+$", max_length=_LONGEST)]
_Letter = Annotated[str, Field(min_length=1, max_length=1)]
_Spelling = Annotated[str, Field(pattern="^[a-z]{1,4}$")]
_Cell = tuple[StrictInt, StrictInt]


class WordList(Clue):
    """What "a real word" meant when the glyph was proven to have one reading."""

    source: Annotated[str, Field(pattern=r"^[ -~]{1,40}$")]
    language: Annotated[str, Field(pattern=r"^[a-z]{2,3}$")]
    # The least Zipf frequency for a word of 1, 2, 3... letters. The last holds for all longer ones.
    floors: Annotated[tuple[Annotated[float, Field(ge=2, le=8)], ...], Field(min_length=1, max_length=9)]
    # Beginnings that make a real word with an apostrophe and any real word that starts with a vowel, H or Y.
    elisions: Annotated[tuple[Annotated[str, Field(pattern=r"^[A-Z]{1,8}$")], ...], Field(max_length=30)] | None = None
    # Letters that a real word may also have spelled out, such as ä as AE.
    spelled_out: Annotated[tuple[tuple[_Letter, _Spelling], ...], Field(max_length=30)] | None = None


class GlyphClue(Clue):
    horizontal: Annotated[tuple[_Row, ...], Field(min_length=3, max_length=_LONGEST)]
    vertical: Annotated[tuple[_Row, ...], Field(min_length=2, max_length=_LONGEST)]
    start: _Cell
    heading: Literal["right"]
    end: _Cell
    circles: Annotated[tuple[_Cell, ...], Field(max_length=MESSAGE_LIMIT)] = ()
    charset: Charset = "ascii"
    alphabet: Annotated[str, Field(pattern=r"^[ -~]{1,95}$")] | None = None
    word_list: WordList | None = None

    @property
    def level(self) -> Level:
        return "dots" if self.alphabet is None else "logic" if self.word_list is None else "words"

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows of cells."""
        return len(self.horizontal[0]) // 2, len(self.vertical) // 2

    def marks(self) -> dict[Edge, str]:
        """Every edge that has a mark."""
        marks = {
            (2 * x + 1, 2 * y): mark
            for y, row in enumerate(self.horizontal)
            for x, mark in enumerate(row)
            if mark != NOTHING
        }
        for y, row in enumerate(self.vertical):
            marks.update(((2 * x, 2 * y + 1), mark) for x, mark in enumerate(row) if mark != NOTHING)
        return marks


def clue_of(marks: Mapping[Edge, str], cells: list[Cell], **rest: Any) -> GlyphClue:
    width, height = (4 * max(cell[axis] for cell in cells) + 5 for axis in (0, 1))

    def rows(first_x: int, first_y: int) -> tuple[str, ...]:
        across = range(first_x, width, 2)
        return tuple("".join([marks.get((x, y), NOTHING) for x in across]) for y in range(first_y, height, 2))

    return GlyphClue(horizontal=rows(1, 0), vertical=rows(0, 1), start=cells[0], heading="right", end=cells[-1], **rest)


# By the way that the path came in, and the marks on the four spokes.
_WAYS_OUT = {
    (heading, *(SINGLE if way in walls(heading, way_out) else None for way in DIRECTIONS)): way_out
    for heading in DIRECTIONS
    for way_out in DIRECTIONS
    if way_out != heading.opposite
}


class Trail(NamedTuple):
    """A glyph's cells in reading order, the way out of each, and its marks."""

    cells: list[Cell]
    exits: list[Direction]
    rims: Mapping[Edge, tuple[Side, ...]]
    marks: Mapping[Edge, str]


def broken(fault: str) -> PuzzleError:
    return PuzzleError(f"The glyph cannot be read, as {fault}: check it against the original, or make it again.")


@lru_cache(maxsize=2)
def follow(clue: GlyphClue) -> Trail:
    """From the marker, leave each cell by the other missing spoke, until the fish."""
    columns, rows = clue.size
    if (len(clue.horizontal), len(clue.vertical)) != (2 * rows + 1, 2 * rows) or (
        {len(row) for row in clue.horizontal} | {len(row) - 1 for row in clue.vertical} != {2 * columns}
    ):
        raise broken("its rows of marks do not form a grid")
    if columns * rows > 2 * MESSAGE_LIMIT:
        raise broken("it is larger than any message needs")
    marks = clue.marks()
    exits: dict[Cell, Direction] = {}
    cell, heading = clue.start, RIGHT
    while clue.end not in exits:
        if cell in exits or not (0 <= cell[0] < columns and 0 <= cell[1] < rows) or len(exits) == MESSAGE_LIMIT:
            raise broken("its path never reaches the fish")
        x, y = 4 * cell[0] + 2, 4 * cell[1] + 2
        way_out = _WAYS_OUT.get((heading, *[marks.get((x + dx, y + dy)) for dx, dy in DIRECTIONS]))
        if way_out is None:
            raise broken(f"cell {len(exits) + 1} does not have one way in and one way out")
        exits[cell] = heading = way_out
        cell = step(cell, heading)
    if exits[clue.start] != RIGHT:
        raise broken("its path does not start the way that the marker points")
    sides = rims(list(exits))
    if len(marks.keys() - sides.keys()) != 2 * len(exits):
        raise broken("it has marks outside its path")
    return Trail(list(exits), list(exits.values()), sides, marks)
