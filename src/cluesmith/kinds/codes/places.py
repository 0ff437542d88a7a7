"""Places in a text: a line, a word and a letter, each counted from 1."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from cluesmith.locale import cached_by_language, language
from cluesmith.support.errors import PuzzleError

Place = tuple[int, int, int]

# Letters, with any marks around them that nobody takes for part of a word or for a word of its own.
_PLAIN_WORD = re.compile(r"""(["“„«(\[¿¡]*)([^\W\d_]+)[.,;:!?…"”»)\]]*""")


def tidied(text: str) -> str:
    """Without the lines that hold no word, such as a gap between verses: only some readers would count them."""
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if any(map(str.isalnum, line)))


@cached_by_language
def safe_places(text: str) -> Mapping[str, list[Place]]:
    """By capital letter, the places that every reader counts alike."""
    found: dict[str, list[Place]] = {}
    for line_number, line in enumerate(text.split("\n"), 1):
        for word_number, word in enumerate(line.split(), 1):
            if not (match := _PLAIN_WORD.fullmatch(word)):
                # It could be one word, two or none, which puts the rest of its line in doubt.
                break
            # Some would count an opening mark as the first letter.
            for letter_number, letter in _safe_letters("" if match[1] else match[2]):
                found.setdefault(letter, []).append((line_number, word_number, letter_number))
    return found


def _safe_letters(word: str) -> Iterator[tuple[int, str]]:
    for number, letter in enumerate(word, 1):
        if letter.isascii() or letter.upper() in language().own_letters:
            yield number, letter.upper()
        elif not unicodedata.normalize("NFD", letter)[0].isascii():
            # Is ß or æ one letter, or two?
            return


def letter_at(lines: list[list[str]], place: Place) -> str:
    """`lines` has the words of each."""
    line, word, letter = place
    try:
        found = [each for each in lines[line - 1][word - 1] if each.isalpha()][letter - 1]
    except IndexError:
        found = ""
    if min(place) < 1 or not found:
        raise PuzzleError(
            f"The text has no letter {letter} in word {word} of line {line}: undo any edits, or make the puzzle again."
        )
    return found.upper()
