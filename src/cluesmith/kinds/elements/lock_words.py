"""For a lock's digits, the elements whose atomic numbers give them: if at all possible, ones that spell a word."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Literal

from cluesmith.kinds.elements.clue import ElementClue, Part, digits_of
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.stock import stock_for
from cluesmith.kinds.elements.table import symbol
from cluesmith.kinds.elements.words import WordOptions, keyless
from cluesmith.model import lexicon, offensive
from cluesmith.model.numbers import number_words
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Drop, Sentence

Gives = Literal["numbers", "last digits"]
_WAYS: tuple[Gives, ...] = ("numbers", "last digits")
# The seed picks among words that are within so many places of each other in the list, commonest first.
_EQUALLY_COMMON = 6000
_MOST_CLUES = 200
# A longer word is too much to split up.
_LONGEST_SHOWN = 14


def lock_clues(code: str, options: ElementOptions) -> Iterator[ElementClue]:
    """Best first. Those that spell a word come before the rest, and whole numbers before last digits."""
    chance = Chance("lock", options.seed, code)
    stock = stock_for(options.model_copy(update={"reverse": False})).spellings
    tiles = chance.shuffled(stock.items())
    ranks, words = _words(options.locale if options.locale in lexicon.LANGUAGES else "en")

    def starts_a_word(letters: str) -> bool:
        return (at := bisect_left(words, letters)) < len(words) and words[at].startswith(letters)

    def merit(clue: ElementClue) -> tuple[int, ...]:
        word = word_of(clue)
        rarity = ranks[word] // _EQUALLY_COMMON
        return not _has_one_reading(clue), rarity > 1, len(word) < 4, clue.gives != "numbers", rarity

    def clues(gives: Gives, may_go_on: Callable[[str], bool]) -> Iterator[ElementClue]:
        for numbers in _spellings(code, gives, tiles, may_go_on, ""):
            letters = sum(len(symbol(number)) for number in numbers)
            yield ElementClue(parts=(Part(tiles=numbers),), word_lengths=(letters,), tiles=options.tiles, gives=gives)

    real = sorted(
        (clue for gives in _WAYS for clue in clues(gives, starts_a_word) if word_of(clue) in ranks), key=merit
    )
    # Letters that are no word are shown as the symbols that they are.
    face = "symbol" if options.tiles == "number" else options.tiles
    rest = (clue for gives in _WAYS for clue in clues(gives, lambda _letters: True) if clue not in real)
    others = (clue.model_copy(update={"tiles": face}) for clue in rest)
    found = (clue for clue in chain(real, others) if not offensive.is_offensive(word_of(clue), options.locale))
    if (first := next(found, None)) is None:
        sentence = Sentence("So few elements cannot give {}: {}.", code, Drop("max_number", options.max_number))
        raise PuzzleError(sentence, field="max_number")
    return chain([first], islice(found, _MOST_CLUES))


def _spellings(
    code: str, gives: Gives, tiles: list[tuple[int, str]], may_go_on: Callable[[str], bool], so_far: str
) -> Iterator[tuple[int, ...]]:
    if not code:
        yield ()
    # Each place tries them from another start, so that a repeated digit does not show as a repeated element.
    turn = 37 * len(code) % len(tiles)
    for number, letters in tiles[turn:] + tiles[:turn] if code else ():
        digits = str(number % 10 if gives == "last digits" else number)
        if code.startswith(digits) and may_go_on(so_far + letters):
            rests = _spellings(code[len(digits) :], gives, tiles, may_go_on, so_far + letters)
            yield from ((number, *rest) for rest in rests)


@lru_cache(maxsize=4)
def _words(language: str) -> tuple[dict[str, int], list[str]]:
    """With their places, commonest first; and in the alphabet's order. A number's name would mislead."""
    names = number_words().cardinals
    usable = [
        word
        for word in lexicon.words_as_answers(language)
        if word.isalpha() and re.search("[AEIOUY]", word) and names.keys().isdisjoint([word.lower(), word.lower()[:-1]])
    ]
    return {word: place for place, word in enumerate(usable)}, sorted(usable)


def word_of(clue: ElementClue) -> str:
    return "".join(map(symbol, clue.numbers)).upper()


def shows_its_word(clue: ElementClue) -> bool:
    """Otherwise players get its symbols. They must not be able to split it into a wrong code of the right length."""
    is_one_word = len(clue.word_lengths) == 1 and not clue.parts[0].rule_count and len(word_of(clue)) <= _LONGEST_SHOWN
    return clue.tiles == "number" and is_one_word and _has_one_reading(clue)


def _has_one_reading(clue: ElementClue) -> bool:
    readings = {digits_of(each, clue.gives) for _word, ways in keyless([word_of(clue)], WordOptions()) for each in ways}
    return {code for code in readings if len(code) == len(clue.lock_code)} == {clue.lock_code}
