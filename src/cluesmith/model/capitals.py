"""From a message to the capitals and shown marks that players will get."""

import re

from cluesmith.locale import fact, language
from cluesmith.locale.languages import ENGLISH
from cluesmith.model.addresses import ADDRESS
from cluesmith.model.german_ordinals import with_german_ordinals
from cluesmith.model.numbers import number_words, ordinal, with_ordinals_spelled
from cluesmith.model.text import SENTENCE_PUNCTUATION, check_length, prepare
from cluesmith.support.errors import PuzzleError

ORDINAL = re.compile(r"(?<![\w.])(?<![0-9],)([0-9]{1,3},[0-9]{3}|[0-9]{1,6})(?:ST|ND|RD|TH)\b", re.IGNORECASE)
# Stands for an address while the rest is worked on. No prepared text has it.
_HELD = "\0"
_SHOWN_MARK = re.compile(
    r"""
      (?<=\d) . (?=\d)                      # between two digits: 9-136
    | (?<=[\d)][ ]) - (?=[ ][\d(])           # between two numbers: 9 - 4
    | (?<![A-ZÀ-ɏ\d.!?)\]-]) - (?=\.?\d)       # a minus sign: Level -2
    | (?<![A-ZÀ-ɏ\d.!?)\]]) \. (?=\d)          # a leading decimal point: .5
    | (?<=[A-ZÀ-ɏ]) \. (?=[A-ZÀ-ɏ])               # a lone dot between letters: example.com
    """,
    re.VERBOSE,
)


def in_capitals(message: str, spell_digits: bool) -> str:
    """
    >>> in_capitals("Don't go to R2, (level -2.5)!", True)
    'DONT GO TO R TWO LEVEL -TWO.FIVE'
    >>> in_capitals("On the 8th, dial 1, 23 or see my-hunt2.example!", True)
    'ON THE EIGHTH DIAL ONE, TWO THREE OR SEE MY-HUNT2.EXAMPLE'
    """
    text = prepare(with_ordinals(message) if spell_digits else message)
    addresses = iter(ADDRESS.findall(text))
    text = _without_punctuation(ADDRESS.sub(_HELD, text).upper())
    if spell_digits:
        text = with_digits_spelled(text)
    answer = " ".join(re.sub(_HELD, lambda _: next(addresses).upper(), text).split())
    if not re.search(r"[A-ZÀ-ɏ\d]", answer):
        raise PuzzleError("The message leaves nothing to encode: add a word.", field="message")
    check_length(len(answer), "characters once prepared")
    return answer


def with_ordinals(message: str) -> str:
    """Spelled out. Those of English are left to `in_capitals`, since they can stand beside other numbers."""
    return with_german_ordinals(message) if language().code == "de" else with_ordinals_spelled(message)


def _without_punctuation(text: str) -> str:
    def mark(match: re.Match[str]) -> str:
        if _SHOWN_MARK.match(text, match.start()):
            return match[0]
        if match[0] == "'":
            return str(fact("spelling", "apostrophe"))
        return " " if match[0] in SENTENCE_PUNCTUATION else match[0]

    return re.sub(r"[^A-ZÀ-ɏ\d ]", mark, text)


def with_digits_spelled(text: str) -> str:
    # Spaces now stand between the digits of one number, so a comma must stand between two numbers.
    text = re.sub(r"(?<=\d) +(?=\d)", ", ", text)
    if language() is ENGLISH:
        text = ORDINAL.sub(lambda match: ordinal(int(match[1].replace(",", "")), "en").upper(), text)
    text = re.sub(r"(?<=[A-ZÀ-ɏ\d])(?=\d)|(?<=\d)(?=[A-ZÀ-ɏ])", " ", text)
    return re.sub(r"\d", lambda digit: number_words().digits[int(digit[0])].upper(), text)
