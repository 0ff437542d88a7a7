"""A code as text."""

import json

from cluesmith.kinds.codes.clue import Letter


def plain(words: list[list[Letter]]) -> str:
    return " / ".join(" ".join(map(_typed, word)) for word in words)


def show(words: list[list[Letter]], columns: int) -> str:
    """Each symbol above its letter."""
    pairs = [pair for word in words for pair in (("/", ""), *((_typed(each), each.character) for each in word))][1:]
    rows = [["", ""]]
    for pair in pairs:
        width = len(pair[0]) + 2
        if rows[-1][0] and len(rows[-1][0]) + width > columns:
            rows.append(["", ""])
        rows[-1] = [line + text.ljust(width) for line, text in zip(rows[-1], pair, strict=True)]
    worked = [f"{symbols.rstrip()}\n{letters.rstrip()}\n" for symbols, letters in rows]
    return "\n".join([*worked, "To copy:", plain(words)])


def _typed(letter: Letter) -> str:
    """Quotation marks keep a shown dot or slash from passing for code."""
    return json.dumps(letter.character) if letter.symbol is None else str(letter.symbol)
