"""From a message to the capitals and shown marks that players will get."""

import re

from cluesmith.core.text import SENTENCE_PUNCTUATION, check_length, prepare
from cluesmith.support.errors import PuzzleError

_DIGIT_NAMES = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")

_SHOWN_MARK = re.compile(
    r"""
      (?<=\d) . (?=\d)                      # between two digits: 9-136
    | (?<![A-Z\d.!?)\]-]) - (?=\.?\d)       # a minus sign: Level -2
    | (?<![A-Z\d.!?)\]]) \. (?=\d)          # a leading decimal point: .5
    | (?<=[A-Z]) \. (?=[A-Z])               # a lone dot between letters: example.com
    """,
    re.VERBOSE,
)


def in_capitals(message: str, spell_digits: bool) -> str:
    """
    >>> in_capitals("Don't go to R2, (level -2.5)!", True)
    'DONT GO TO R TWO LEVEL -TWO.FIVE'
    """
    text = prepare(message).upper()

    def mark(match: re.Match[str]) -> str:
        if _SHOWN_MARK.match(text, match.start()):
            return match[0]
        if match[0] == "'":
            return ""
        return " " if match[0] in SENTENCE_PUNCTUATION else match[0]

    answer = re.sub(r"[^A-Z\d ]", mark, text)
    if spell_digits:
        answer = re.sub(r"(?<=[A-Z\d])(?=\d)|(?<=\d)(?=[A-Z])", " ", answer)
        answer = re.sub(r"\d", lambda digit: _DIGIT_NAMES[int(digit[0])], answer)
    answer = " ".join(answer.split())
    if not re.search(r"[A-Z\d]", answer):
        raise PuzzleError("The message leaves nothing to encode: add a word.", field="message")
    check_length(len(answer), "characters once prepared")
    return answer
