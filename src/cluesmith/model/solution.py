"""What players must end up with."""

import re
from typing import NamedTuple

from cluesmith.locale import _
from cluesmith.support.errors import PuzzleError

ANSWER_LIMIT = 20


class Solution(NamedTuple):
    # What the key shows. It is empty for a riddle whose author gave none.
    shown: str = ""
    # The author's other answers, which count too.
    others: tuple[str, ...] = ()
    # The message as it was typed, of which `shown` is only another spelling.
    typed: str = ""
    # Further ways to write that, which count without being listed.
    spellings: tuple[str, ...] = ()

    @property
    def accepted(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.shown, self.typed, *self.spellings, *self.others))))

    @property
    def remarks(self) -> list[str]:
        """What staff read beneath it."""
        return [_("Also accepted: {answers}", answers="; ".join(self.others))] if self.others else []


def answers_in(text: str) -> tuple[str, ...]:
    """A spreadsheet's cell may have them on lines of their own.

    >>> answers_in("wellies;  rubber  boots;\\nboots; wellies")
    ('wellies', 'rubber boots', 'boots')
    """
    answers = tuple(dict.fromkeys(filter(None, (" ".join(each.split()) for each in re.split("[;；\n]", text)))))
    if len(answers) > ANSWER_LIMIT:
        raise PuzzleError(f"A solution has at most {ANSWER_LIMIT} answers: keep the likeliest.")
    return answers
