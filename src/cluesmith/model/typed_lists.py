"""A list of words as someone types or pastes it, split into words and their prompts."""

import re

from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.list_marks import LIST_MARK

BEFORE_A_PROMPT = re.compile(r" [-–—=] |:")
# Not within brackets.
_BETWEEN_WORDS = re.compile(r"[,;](?![^][()]{0,40}[])])")
_HEADER = re.compile(
    r"(?:word|answer|term|palabra|mot|wort)s? ?([,;:]| [-–—=] ) ?"
    r"(?:clue|prompt|hint|meaning|question|d[eé]finition|pista|definición|indice|hinweis)s?",
    re.IGNORECASE,
)


def entries_in(text: str) -> list[tuple[str, str]]:
    """Where there are commas or lines, a word may have spaces.

    >>> entries_in("cat dog"), entries_in("1. sea lion - It barks, loudly\\n2. owl")
    ([('cat', ''), ('dog', '')], [('sea lion', 'It barks, loudly'), ('owl', '')])
    """
    has_phrases = re.search("[,;\n([]", text) or BEFORE_A_PROMPT.search(text)
    entries = []
    for line in _without_header(text.splitlines()) if has_phrases else text.split():
        first, *prompt = BEFORE_A_PROMPT.split(line, maxsplit=1)
        for entry in [first] if prompt else _BETWEEN_WORDS.split(line):
            if entry.strip() or prompt:
                entries.append((" ".join(entry.split()), " ".join("".join(prompt).split())))
    return _without_marks(entries)


def _without_header(lines: list[str]) -> list[str]:
    """Beneath a header with a comma, each line's first comma comes before its prompt."""
    if len(lines) < 2 or not (header := _HEADER.fullmatch(lines[0].strip())):
        return lines
    return [line.replace(header[1], ": ", 1) if header[1] in ",;" else line for line in lines[1:]]


def _without_marks(entries: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """One number alone may be part of its word, as in "2. Weltkrieg"."""
    if number := next((word for word, prompt in entries if prompt and word.rstrip(".)").isdigit()), None):
        raise PuzzleError(f"{quote(number)} is no word: leave out the column of numbers.", field="words")
    unmarked = [word for word, _prompt in entries if not LIST_MARK.match(word)]
    if len(entries) - len(unmarked) < 2:
        return entries
    if unmarked:
        raise PuzzleError(
            f"{quote(unmarked[0])} has no number or bullet, as the other words have: give it one, or delete it.",
            field="words",
        )
    return [(LIST_MARK.sub("", word), prompt) for word, prompt in entries]
