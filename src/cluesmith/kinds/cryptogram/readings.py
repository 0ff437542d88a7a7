"""The readings that a cryptogram has in a language's word list, and the letters that leave only one.

A set of words of one length is a number, with one bit for each.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from cluesmith.locale import cached_by_language
from cluesmith.model.lexicon import known_words
from cluesmith.support.budget import Budget, OutOfSteps

# By each letter of the cryptogram, the one that it stands for.
Key = dict[str, str]
_STEPS, _RIVALS_AT_ONCE = 4000, 12


class _Shelf:
    """The words that repeat their letters in one way, such as NOON and DEED."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.with_letter_at: defaultdict[tuple[int, str], int] = defaultdict(int)
        self.with_letter: defaultdict[str, int] = defaultdict(int)
        for number, word in enumerate(words):
            for place, letter in enumerate(word):
                self.with_letter_at[place, letter] |= 1 << number
                self.with_letter[letter] |= 1 << number

    def agreeing(self, word: str, key: Mapping[str, str]) -> int:
        """Those that the coded word could stand for."""
        chosen = (1 << len(self.words)) - 1
        for coded, plain in key.items():
            place = word.find(coded)
            chosen &= ~self.with_letter.get(plain, 0) if place < 0 else self.with_letter_at.get((place, plain), 0)
        return chosen


def _pattern(word: str) -> tuple[int, ...]:
    return tuple(map(word.index, word))


@cached_by_language
def _by_pattern(length: int) -> dict[tuple[int, ...], list[str]]:
    found = defaultdict(list)
    for word in known_words().get(length, ()):
        found[_pattern(word)].append(word)
    return found


@cached_by_language
def _shelf(pattern: tuple[int, ...]) -> _Shelf:
    return _Shelf(_by_pattern(len(pattern)).get(pattern, []))


def is_known(word: str) -> bool:
    return word in known_words().get(len(word), ())


def keys_for(words: Collection[str], given: Key, most: int) -> list[Key]:
    """Under each, all of these coded words are in the word list. It may raise `OutOfSteps`."""
    shelves = {word: _shelf(_pattern(word)) for word in words}
    chosen = {word: shelf.agreeing(word, given) for word, shelf in shelves.items()}
    return list(islice(_keys(shelves, chosen, given, Budget(_STEPS)), most))


def _keys(shelves: Mapping[str, _Shelf], chosen: Mapping[str, int], key: Key, budget: Budget) -> Iterator[Key]:
    if not chosen:
        yield key
        return
    word = min(chosen, key=lambda word: chosen[word].bit_count())
    left = chosen[word]
    while left:
        budget.spend(1)
        plain, left = shelves[word].words[(left & -left).bit_length() - 1], left & left - 1
        new = {coded: letter for coded, letter in zip(word, plain, strict=True) if coded not in key}
        rest = {each: own & shelves[each].agreeing(each, new) for each, own in chosen.items() if each != word}
        yield from _keys(shelves, rest, key | new, budget)


@cached_by_language
def letters_to_give(words: tuple[str, ...]) -> tuple[str, ...]:
    """Those that leave one reading, with none to spare. The words serve as their own cryptogram."""
    known = tuple(dict.fromkeys(filter(is_known, words)))
    # Nothing can tell a letter that is only in words which the list lacks.
    lone = sorted(set("".join(words)).difference(*known))
    rarity, given = Counter("".join(words)), list[str]()
    while doubts := _doubts(known, [*lone, *given]):
        given.append(max(sorted(doubts), key=lambda letter: (doubts[letter], -rarity[letter])))
    for letter in list(given):
        fewer = [each for each in given if each != letter]
        given = given if _doubts(known, [*lone, *fewer]) else fewer
    return (*lone, *given)


def _doubts(words: Sequence[str], given: Collection[str]) -> Counter[str]:
    """For each letter, how many rival readings have another."""
    try:
        keys = keys_for(words, {letter: letter for letter in given}, _RIVALS_AT_ONCE)
    except OutOfSteps:
        return Counter(letter for word in words for letter in word if letter not in given)
    return Counter(coded for key in keys for coded, plain in key.items() if coded != plain)
