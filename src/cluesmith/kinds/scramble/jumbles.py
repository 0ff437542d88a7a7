"""Shuffling a word, and settling which word the shuffle stands for."""

from collections import defaultdict
from collections.abc import Collection
from itertools import combinations, pairwise
from typing import Annotated, NamedTuple

from pydantic import Field, StrictInt

from cluesmith.locale import cached_by_language
from cluesmith.model.lexicon import known_words
from cluesmith.model.offensive import holds_offensive
from cluesmith.model.word_lists import LONGEST_WORD, Letters, Word
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError, quote

_SHUFFLES = 40


class Jumble(NamedTuple):
    shuffled: Letters
    word: Word
    # The places, from 0, of the letters that are printed in its boxes.
    given: Annotated[
        tuple[Annotated[StrictInt, Field(ge=0, lt=LONGEST_WORD)], ...], Field(max_length=LONGEST_WORD)
    ] = ()


def jumble_of(word: Word, listed: Collection[str], chance: Chance) -> Jumble:
    """The shuffle that looks least like the word. It is not rude and, if there is a choice, no word at all."""
    letters, rivals = word.letters, rivals_of(word.letters, listed)
    shuffles = dict.fromkeys("".join(chance.shuffled(letters)) for _try in range(_SHUFFLES))
    shuffles |= dict.fromkeys(letters[at:] + letters[:at] for at in range(len(letters)))
    usable = [each for each in shuffles if each != letters and not holds_offensive(each)]
    if not usable:
        raise PuzzleError(f"{quote(word.typed)} has no shuffle that can be printed: drop it.", field="words")
    shuffled = min(usable, key=lambda each: (each in rivals, _likeness(each, letters)))
    return Jumble(shuffled, word, () if word.prompt else _fewest_to_give(letters, rivals))


def is_settled(jumble: Jumble, listed: Collection[str]) -> bool:
    letters = jumble.word.letters
    return bool(jumble.word.prompt) or _rules_out(jumble.given, letters, rivals_of(letters, listed))


def rivals_of(letters: str, listed: Collection[str]) -> set[str]:
    """Other words with these letters, in the language or in the same list."""
    key = "".join(sorted(letters))
    return {*_anagrams(len(letters)).get(key, ()), *(each for each in listed if sorted(each) == list(key))} - {letters}


@cached_by_language
def _anagrams(length: int) -> dict[str, list[str]]:
    found = defaultdict(list)
    for word in known_words().get(length, ()):
        found["".join(sorted(word))].append(word)
    return found


def _likeness(shuffled: str, word: str) -> int:
    """Letters that kept their place or their neighbour. A word backwards is read at a glance."""
    kept = sum(map(str.__eq__, shuffled, word)) + 2 * (shuffled[0] == word[0]) + 3 * (shuffled == word[::-1])
    return kept + len(set(pairwise(shuffled)) & set(pairwise(word)))


def _fewest_to_give(letters: str, rivals: Collection[str]) -> tuple[int, ...]:
    telling = [at for at, letter in enumerate(letters) if any(rival[at] != letter for rival in rivals)]
    choices = (each for size in range(len(telling) + 1) for each in combinations(telling, size))
    return next(each for each in choices if _rules_out(each, letters, rivals))


def _rules_out(given: Collection[int], letters: str, rivals: Collection[str]) -> bool:
    return all(any(rival[at] != letters[at] for at in given) for rival in rivals)
