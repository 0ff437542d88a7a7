"""The one exception that users are meant to see."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Mistake(NamedTuple):
    """One of the mistakes in a sheet, or in a list of sites. Rows count from 1."""

    row: int
    column: str
    sentence: str
    # The cell in words, such as "Row 4, column B (message)".
    place: str


class PuzzleError(ValueError):
    """A mistake that the user can fix. Its text is one sentence: the cause, then the remedy."""

    def __init__(self, sentence: str, *, field: str | None = None, mistakes: tuple[Mistake, ...] = ()) -> None:
        super().__init__(sentence)
        # The option at fault, or "message": forms and sheets put the sentence beside it.
        self.field = field
        self.mistakes = mistakes


def sentence_of(error: PuzzleError) -> str:
    """Its text with the references to options intact, which `str(error)` would spell as keywords."""
    sentence: str = error.args[0]
    return sentence


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Any mistake within is one in this option."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(sentence_of(error), field=field) from None


def quote(value: object, limit: int = 40) -> str:
    """A user's value, short and safe enough to repeat in a sentence.

    >>> quote("a\\nb"), quote("x" * 50, 5)
    ('"a\\\\nb"', '"xxxxx..."')
    """
    try:
        text = str(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return "that number"
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:limit])
    return f'"{shown}{"..." if len(text) > limit else ""}"'


def name_character(character: str) -> str:
    """It may have marks on it.

    >>> name_character("²"), name_character("北"), name_character("\\u200b")
    ('"²" (superscript two)', '"北"', 'U+200B zero width space')
    """
    name = unicodedata.name(character, "").lower() if len(character) == 1 else ""
    if not character.isprintable():
        return f"{code_points(character[:8])} {name}".strip()
    # Its name tells it from those that look like it. Some names are only a number.
    return f'"{character}" ({name})' if name and not name.startswith("cjk") else f'"{character[:8]}"'


def code_points(text: str) -> str:
    return " ".join(f"U+{ord(character):04X}" for character in text)


def reason_for(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
