"""An author's own list of words, and what no list may hold."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import combinations

from cluesmith.kinds.wordsearch.clue import LONGEST_TYPED, LONGEST_WORD, WORD_LIMIT
from cluesmith.locale import language
from cluesmith.model.capitals import in_capitals
from cluesmith.model.text import INVISIBLE
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing


def overlaps(word: str, other: str) -> bool:
    """Whether one lies within the other, either way round. The grid would then hold it twice."""
    short, long = sorted((word, other), key=len)
    return short in long or short[::-1] in long


def gives_away(word: str, answer: str) -> bool:
    """
    >>> [gives_away(word, "IN THE OVEN") for word in ("OVEN", "OVENS", "INTHEOVEN", "COVENANT", "TIN")]
    [True, True, True, False, False]
    """
    letters = answer.replace(" ", "")
    telling = {each.removesuffix("S") for each in answer.split() if len(each) > 2}
    return word == letters or word.removesuffix("S") in telling or (len(letters) > 2 and letters in word)


def words_in(text: str) -> dict[str, str]:
    """Each as it lies in the grid, and as it was typed. Where there are commas or lines, a word may have spaces.

    >>> words_in("ice cream, Crème-brûlée; cat\\nCAT"), list(words_in("cat dog"))
    ({'ICECREAM': 'ice cream', 'CREMEBRULEE': 'Crème-brûlée', 'CAT': 'cat'}, ['CAT', 'DOG'])
    """
    words: dict[str, str] = {}
    for entry in re.split("[,;\n]", text) if re.search("[,;\n]", text) else text.split():
        if typed := " ".join(INVISIBLE.sub("", entry).split()):
            words.setdefault(_in_letters(typed), typed)
    if not 0 < len(words) <= WORD_LIMIT:
        raise PuzzleError(f"There are {len(words)} words: give 1 to {WORD_LIMIT}.", field="words")
    if pairs := [sorted(pair, key=len) for pair in combinations(words, 2) if overlaps(*pair)]:
        faults = listing(
            f"{short} lies {'' if short in long else 'backwards '}within {long}" for short, long in pairs[:6]
        )
        raise PuzzleError(f"{faults}, so players would find it twice: drop one of the two.", field="words")
    return words


def _in_letters(entry: str) -> str:
    word = ""
    with suppress(PuzzleError):
        word = re.sub("[-., ]", "", in_capitals(entry, spell_digits=True))
    if len(entry) > LONGEST_TYPED or not re.fullmatch(f"[A-Z{language().own_letters}]{{2,{LONGEST_WORD}}}", word):
        raise PuzzleError(f"{quote(entry)} is not a word of 2 to {LONGEST_WORD} letters: change it.", field="words")
    return word


def check_secrecy(words: Iterable[str], answer: str) -> None:
    if spoilers := [word for word in words if gives_away(word, answer)]:
        raise PuzzleError(
            f"The list has {listing(spoilers)}, which would give the answer away: change it.", field="words"
        )
