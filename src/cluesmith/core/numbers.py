"""Numbers in English words."""

import re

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


def ordinal(number: int) -> str:
    """Below a million.

    >>> ordinal(8), ordinal(21), ordinal(40), ordinal(1203)
    ('eighth', 'twenty first', 'fortieth', 'one thousand two hundred third')
    """
    *most, last = _words(number)
    return " ".join((*most, _ordinal_of(last)))


def _words(number: int) -> list[str]:
    for scale in (1000, 100):
        if number >= scale:
            count, rest = divmod(number, scale)
            return [*_words(count), _NAMES[scale], *(_words(rest) if rest else ())]
    return [_NAMES[number]] if number in _NAMES else [_NAMES[number - number % 10], _NAMES[number % 10]]


def digits_of(words: list[str]) -> str:
    """Number words, of which only the last may be an ordinal. Numbers that follow each other run together.

    >>> [digits_of(each.split()) for each in ("one four", "two hundred six", "nineteen eighty four", "twenty first")]
    ['14', '206', '1984', '21th']
    """
    numbers: list[int] = []
    for word in words:
        value = ORDINALS[word] if word in ORDINALS else CARDINALS[word]
        last = numbers[-1] if numbers else 0
        if value == 1000 and 0 < last < 1000:
            numbers[-1] *= 1000
        elif value == 100 and last % 100 and last % 1000 < 100 and last < 10**6:
            numbers[-1] += last % 100 * 99
        elif 0 < value < (100 if last % 100 == 0 else 10) and last % 10 == 0 and last >= 20 and last % 100 != 10:
            numbers[-1] += value
        else:
            numbers.append(value)
    return "".join(map(str, numbers)) + ("th" if words[-1] in ORDINALS else "")
