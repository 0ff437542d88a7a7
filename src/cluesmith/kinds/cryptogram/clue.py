"""A cryptogram's clue."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from cluesmith.locale import fact
from cluesmith.model.grid_clue import EDITED
from cluesmith.model.kind import Clue
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.model.word_lists import WORD_LIMIT, Prompt
from cluesmith.support.errors import PuzzleError

_Letters = Annotated[str, Field(pattern=r"^\p{Lu}*$", max_length=64)]
_Line = Annotated[str, Field(pattern=r"^[ -~\p{Lu}]+$", max_length=MESSAGE_LIMIT)]


def words_of(text: str) -> Iterator[tuple[int, str]]:
    """Where each starts, and its letters. As in other answers, DON'T is one word and the French L'EAU two."""
    within = "" if fact("spelling", "apostrophe") else "'"
    for match in re.finditer(f"[A-ZÀ-ɏ][A-ZÀ-ɏ{within}]*", text):
        yield match.start(), match[0].replace("'", "")


class CryptogramClue(Clue):
    # A message is one line. A list has a line for each of its words, which may have a prompt.
    lines: Annotated[tuple[_Line, ...], Field(min_length=1, max_length=WORD_LIMIT)]
    prompts: Annotated[tuple[Prompt, ...], Field(max_length=WORD_LIMIT)] = ()
    # Letters of the cryptogram, and in the same order those that they stand for. Players get only those `given`.
    coded: _Letters
    plain: _Letters
    given: _Letters = ""
    # The coded words that the word list lacks, such as names.
    starred: Annotated[tuple[_Line, ...], Field(max_length=MESSAGE_LIMIT // 2)] = ()

    def key(self) -> dict[str, str]:
        key = dict(zip(self.coded, self.plain, strict=False))
        if len(set(key.values())) != len(self.coded) or not key.keys() >= set(self.letters() + self.given):
            raise PuzzleError(f"The key does not have each letter once: {EDITED}.")
        return key

    def words(self) -> list[str]:
        return [word for _start, word in words_of(" ".join(self.lines))]

    def letters(self) -> str:
        return "".join(self.words())

    def read(self) -> list[str]:
        table = str.maketrans(self.key())
        return [line.translate(table) for line in self.lines]

    def pairs(self, letters: str) -> tuple[str, ...]:
        key = self.key()
        return tuple(f"{each}\u00a0=\u00a0{key[each]}" for each in letters)
