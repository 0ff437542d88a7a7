"""Checking a combination against the lock that its host says it is for."""

import re

from cluesmith.locale import using_language
from cluesmith.model.combinations import Combination, LockType
from cluesmith.model.numbers import DIGIT_NAMES
from cluesmith.model.text import words_of
from cluesmith.support.errors import PuzzleError, quote

# The starts of the words for each type, in our languages.
_WORDS: dict[LockType, str] = {
    "directions": "direc|arrow|move|flech|richtung|pfeil",
    "colours": "colo|couleur|farb",
    "word": "word|letter|alpha|letra|palabra|lettre|mot$|wort|buchstab",
    "digits": "digit|num|cifra|chiffre|ziffer|zahl",
}


def check_lock(lock: str, combination: Combination) -> None:
    """The lock is such as "4 digits", "five-letter word" or "colours"."""
    words = words_of(re.sub(r"(?<=\d)(?=[^\d])", " ", lock))
    type = next((type for type, starts in _WORDS.items() if any(re.match(starts, word) for word in words)), None)
    if type is None:
        raise PuzzleError(f"{quote(lock)} is no lock that we know: write 4 digits, 5 letters, directions or colours.")
    counts = [DIGIT_NAMES.index(word) if word in DIGIT_NAMES else int(word) for word in words if _is_a_count(word)]
    if type == combination.type and counts[:1] in ([], [len(combination.parts)]):
        return
    with using_language("en"):
        found = combination.lock_in_words if combination.has_dials else f"{len(combination.parts)} {combination.type}"
    if type == combination.type == "digits" and counts[0] > len(combination.parts):
        remedy = "if it starts with a zero, which a spreadsheet drops, format its cell as text and retype it"
    else:
        remedy = "change one of the two"
    raise PuzzleError(f"The lock is {quote(lock)}, but the combination has {found}: {remedy}.")


def _is_a_count(word: str) -> bool:
    return word in DIGIT_NAMES or bool(re.fullmatch("[0-9]{1,3}", word))
