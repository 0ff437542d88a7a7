"""A code as text."""

import json
from collections.abc import Callable

from cluesmith.kinds.codes.clue import Letter, Symbol, Words

AsText = Callable[[Symbol], str]


def plain(words: Words, as_text: AsText) -> str:
    return " / ".join(" ".join(_typed(letter, as_text) for letter in word) for word in words)


def show(words: Words, as_text: AsText, columns: int) -> str:
    """Each symbol above its letter."""
    pairs = [
        pair for word in words for pair in (("/", ""), *((_typed(each, as_text), each.character) for each in word))
    ][1:]
    rows = [["", ""]]
    for pair in pairs:
        width = len(pair[0]) + 2
        if rows[-1][0] and len(rows[-1][0]) + width > columns:
            rows.append(["", ""])
        rows[-1] = [line + text.ljust(width) for line, text in zip(rows[-1], pair, strict=True)]
    worked = [f"{symbols.rstrip()}\n{letters.rstrip()}\n" for symbols, letters in rows]
    return "\n".join([*worked, "To copy:", plain(words, as_text)])


def _typed(letter: Letter, as_text: AsText) -> str:
    """Quotation marks keep a shown dot or slash from passing for code."""
    return json.dumps(letter.character, ensure_ascii=False) if letter.symbol is None else as_text(letter.symbol)
