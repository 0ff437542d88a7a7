"""The element clue, and reading it as a player does."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StrictBool, StrictInt

from cluesmith.kinds.elements.table import ELEMENTS, SHARED_MASSES, Face, symbol
from cluesmith.model.kind import Clue
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.support.errors import PuzzleError

Letter = Annotated[str, Field(pattern=r"^[A-Z]$")]
Shown = Annotated[str, Field(pattern=r"^[ -~\p{Lu}]+$", max_length=MESSAGE_LIMIT)]
# An atomic number, negative if reversed; or text shown as it is.
Tile = int | str


class Part(Clue):
    tiles: Annotated[tuple[StrictInt | Shown, ...], Field(min_length=1, max_length=MESSAGE_LIMIT)]
    substitute: dict[Letter, Letter] = Field(default_factory=dict)
    cross_out: Annotated[tuple[Letter, ...], Field(max_length=26)] = ()
    minimal: StrictBool = True

    @property
    def rule_count(self) -> int:
        return len(self.substitute) + len(self.cross_out)

    @property
    def numbers(self) -> list[int]:
        return [tile for tile in self.tiles if isinstance(tile, int)]


class ElementClue(Clue):
    parts: Annotated[tuple[Part, ...], Field(min_length=1, max_length=MESSAGE_LIMIT)]
    word_lengths: Annotated[tuple[Annotated[StrictInt, Field(ge=1)], ...], Field(max_length=MESSAGE_LIMIT)]
    tiles: Face = "number"
    # Variants trade a short key for different tiles, so theirs may be longer by choice.
    variant: StrictBool = False
    # What the tiles' numbers read as, where they must open a padlock.
    code: Annotated[str, Field(pattern=r"^[0-9]+$")] | None = None
    # For a lock whose digits are the answer itself: how much of each tile's number goes into them.
    gives: Literal["numbers", "last digits"] | None = None

    @property
    def numbers(self) -> list[int]:
        return [number for part in self.parts for number in part.numbers]

    @property
    def lock_code(self) -> str:
        """Empty unless players go from the elements to their numbers."""
        return self.code or (digits_of(self.numbers, self.gives) if self.gives else "")


class Worked(NamedTuple):
    """One tile, worked out."""

    tile: Tile
    symbol: str
    letters: str


def work_out(part: Part) -> Iterator[Worked]:
    _check_key(part)
    key = str.maketrans({**part.substitute, **dict.fromkeys(part.cross_out, "")})
    for tile in part.tiles:
        if isinstance(tile, str):
            yield Worked(tile, tile, tile)
        elif abs(tile) in ELEMENTS:
            yield Worked(tile, written := symbol(tile), written.upper().translate(key))
        else:
            which = f"atomic number {abs(tile)}" if abs(tile) < 10**9 else "so large a number"
            raise PuzzleError(f"No element has {which}: use 1 to 118.", field="numbers")


def _check_key(part: Part) -> None:
    """Players must get one result in whatever order they apply the rules."""
    for source, target in part.substitute.items():
        if source in part.cross_out:
            fault = f"both crosses out {source} and turns it into {target}"
        elif target in part.substitute or target in part.cross_out:
            fault = f"turns {source} into {target}, which has a rule of its own"
        else:
            continue
        raise PuzzleError(f"The key {fault}, so the order would matter: drop one of the two rules.")


def code_of(tiles: Iterable[Tile]) -> str:
    """
    >>> code_of([6, 92, 4])
    '6924'
    """
    return "".join(map(str, tiles))


def digits_of(numbers: Iterable[int], gives: str | None) -> str:
    """
    >>> digits_of([10, 20, 7], "last digits"), digits_of([10, 20, 7], "numbers")
    ('007', '10207')
    """
    return code_of(number % 10 if gives == "last digits" else number for number in numbers)


def read_part(part: Part) -> str:
    return "".join(step.letters for step in work_out(part))


def decode(clue: ElementClue) -> str:
    text = "".join(map(read_part, clue.parts))
    if clue.tiles == "mass":
        for element in (ELEMENTS[abs(number)] for part in clue.parts for number in part.numbers):
            if element.mass in SHARED_MASSES:
                raise PuzzleError(f"Two elements have the mass {element.mass}: make the puzzle again.")
    tiles = [tile for part in clue.parts for tile in part.tiles if tile != " "]
    if clue.code not in (None, code_of(tiles)):
        raise PuzzleError("The clue's tiles do not read as its padlock code: make the puzzle again.")
    if clue.gives and all(isinstance(tile, int) and tile > 0 for tile in tiles):
        return digits_of(clue.numbers, clue.gives)
    if clue.gives or (clue.tiles == "symbol" and not clue.code):
        raise PuzzleError("The clue's tiles do not give a lock's digits: make the puzzle again.")
    letters = text.replace(" ", "")
    bounds = [0, *accumulate(clue.word_lengths)]
    words = " ".join(letters[start:end] for start, end in pairwise(bounds))
    if not letters or bounds[-1] != len(letters) or text not in (letters, words):
        raise PuzzleError("The clue's word lengths do not match its tiles: make the puzzle again.")
    return words
