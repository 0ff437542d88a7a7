"""A code's clue, and looking its symbols up as a player does."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pydantic import Field, StrictInt

from cluesmith.model.kind import Clue
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.support.errors import PuzzleError, quote

Symbol = str | int | tuple[int, int, int]
# Each character that a code has, with its symbol.
CodeTable = Mapping[str, Symbol]


class Shown(Clue):
    """A character that the code lacks."""

    text: Annotated[str, Field(pattern=r"^[!-~\p{Lu}]$")]


_Item = Annotated[str, Field(max_length=20)] | StrictInt | tuple[StrictInt, StrictInt, StrictInt] | Shown
Word = Annotated[tuple[_Item, ...], Field(min_length=1, max_length=2 * MESSAGE_LIMIT)]


class CodeClue(Clue):
    words: Annotated[tuple[Word, ...], Field(min_length=1, max_length=MESSAGE_LIMIT)]


class Letter(NamedTuple):
    """One place in a word, worked out. It has no symbol if it is shown as it is."""

    character: str
    symbol: Symbol | None
    # A sign, such as braille's for numbers, gives no character. This is what is written beneath it.
    sign: str = ""


Words = list[list[Letter]]


def encode(answer: str, table: CodeTable) -> tuple[Word, ...]:
    return tuple(tuple(table.get(character) or Shown(text=character) for character in word) for word in answer.split())


def work_out(clue: CodeClue, table: CodeTable) -> Words:
    characters = {symbol: character for character, symbol in table.items()}
    return [[looked_up(item, characters) for item in word] for word in clue.words]


def looked_up(item: Symbol | Shown, characters: Mapping[Symbol, str]) -> Letter:
    if isinstance(item, Shown):
        return Letter(item.text, None)
    if item not in characters:
        raise PuzzleError(f"The code has no symbol {quote(item)}: undo any edits, or make the puzzle again.")
    return Letter(characters[item], item)
