"""Numbers in words. English has rules for them, and other languages have lists."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cluesmith.locale import cached_by_language, fact, language
from cluesmith.locale.languages import ENGLISH
from cluesmith.model.text import prepare

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NAMES = (
    dict(enumerate((*DIGIT_NAMES, *_TEENS)))
    | {10 * tens: name for tens, name in enumerate(_TENS, 2)}
    | {100: "hundred", 1000: "thousand"}
)
_IRREGULAR = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth"}
_IRREGULAR["twelve"] = "twelfth"


def _ordinal_of(name: str) -> str:
    return _IRREGULAR.get(name) or re.sub("y$", "ie", name) + "th"


CARDINALS = {name: value for value, name in _NAMES.items()}
ORDINALS = {_ordinal_of(name): value for value, name in _NAMES.items()}


class NumberWords(NamedTuple):
    """In small letters, as an answer spells them."""

    digits: tuple[str, ...]
    # Without any space or hyphen.
    cardinals: Mapping[str, int]
    ordinals: Mapping[str, int]
    # Patterns for one of those, and for what may stand between two.
    word: str
    joint: str
    # The most of them that make one number.
    most: int


@cached_by_language
def number_words() -> NumberWords:
    if language() is ENGLISH:
        joint = "(?<=hundred) (?:and|&) |(?<=thousand) (?:and|&) | +|-"
        return NumberWords(DIGIT_NAMES, CARDINALS, ORDINALS, _any_of([*CARDINALS, *ORDINALS]), joint, 41)
    names = [prepare(name).lower() for name in fact("numbers", "names")]
    values = {prepare(name).lower(): value for name, value in fact("numbers", "others").items()}
    values |= {name: value for value, name in enumerate(names)}
    word = re.sub("[ -]", "[ -]*", _any_of(values))
    # Words may run together, as in German. That can be read in many ways, so few may follow each other.
    return NumberWords(tuple(names[:10]), {re.sub("[ -]", "", k): v for k, v in values.items()}, {}, word, "[ -]*", 7)


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


def with_ordinals_spelled(message: str) -> str:
    """Those that the language lists, such as 2.º or 1er."""
    for each in fact("numbers", "ordinals"):
        endings = _any_of(map(re.escape, each["endings"]))
        for number, name in enumerate(each["names"], 1):
            message = re.sub(rf"(?<![\w.,/-]){number}(?:{endings})(?![\w.]\w| ?[0-9CF]\b)(?!\w)", name, message)
    return message


def ordinal(number: int, locale: str) -> str:
    """
    >>> ordinal(21, "en"), ordinal(1203, "en"), ordinal(8, "de")
    ('twenty first', 'one thousand two hundred third', 'achte')
    """
    return _speller(locale).format_number(number, ruleset_names=["spellout-ordinal"]).text.replace("-", " ")


def cardinal(number: int) -> str:
    """In the language that is being spoken, or else in English."""
    locale = language().code if language().code in ("es", "fr", "de") else "en"
    return _speller(locale).format_number(number).text


@cache
def _speller(locale: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(locale)


def digits_of(words: list[str]) -> str:
    """Number words, of which only the last may be an ordinal. Numbers that follow each other run together.

    >>> [digits_of(each.split()) for each in ("one four", "two hundred six", "nineteen eighty four", "twenty first")]
    ['14', '206', '1984', '21th']
    """
    numbers, known = list[int](), number_words()
    for word in words:
        value = known.ordinals.get(word) or known.cardinals[word]
        last = numbers[-1] if numbers else 0
        room = 1000 if last % 1000 == 0 and value > 100 else 100 if last % 100 == 0 else 10
        if value == 1000 and 0 < last < 1000:
            numbers[-1] *= 1000
        elif value == 100 and last % 100 and last % 1000 < 100 and last < 10**6:
            numbers[-1] += last % 100 * 99
        elif 0 < value < room and last % 10 == 0 and last >= 20 and last % 100 != 10:
            numbers[-1] += value
        else:
            numbers.append(value)
    return "".join(map(str, numbers)) + ("th" if words[-1] in known.ordinals else "")
