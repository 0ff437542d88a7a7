"""Choosing an answer from a word list."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from cluesmith.core import lexicon
from cluesmith.core.options import recognise, specs
from cluesmith.core.text import prepare
from cluesmith.kinds.elements.words import LONGEST, Spelling, WordOptions, code_of, keyless
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import counted

LIST_LIMIT = 20 * files.MEGABYTE
_SPELLING_LIMIT = 1_000_000


class Choice(NamedTuple):
    found: dict[str, list[Spelling]]
    notices: list[str]
    options: WordOptions

    def rows(self, limit: int | None = None) -> Iterator[tuple[str, list[str]]]:
        coded = self.options.code or self.options.code_length
        for word, spellings in islice(self.found.items(), limit):
            yield word, [" ".join(map(str, each)) + f" = {code_of(each)}" * bool(coded) for each in spellings]


def read_list(path: files.PathLike) -> list[str]:
    return files.decode(files.read(path, LIST_LIMIT)).splitlines()


def choose(lines: Iterable[str] | None, values: Mapping[str, Any], most: int = _SPELLING_LIMIT) -> Choice:
    """From these lines or, without any, from the [words] extra with the commonest first."""
    if not isinstance(lines, Iterable | None):
        raise PuzzleError(f"A word list cannot be {type(lines).__name__}: give a path, or the words.")
    values = recognise(values, specs(WordOptions), "The word search")
    if type(values.get("code")) is int:
        values["code"] = str(values["code"])
    options = WordOptions.parse(values)
    if options.code is not None and not re.fullmatch("[0-9]+", options.code):
        raise PuzzleError(f"{quote(options.code)} is not a code: give digits, like 2026.", field="code")
    if lines is not None and "language" in values:
        raise PuzzleError("--language picks a built-in list: drop it, or your own list.", field="language")
    words, skipped = _entries(lines) if lines is not None else (lexicon.real_words(options.language), 0)
    notices = [f"Passed over {counted(skipped, 'line')} with digits, another script, or over {LONGEST} letters."] * (
        skipped > 0
    )
    found = {}
    for word, spellings in keyless(words, options):
        found[word] = spellings
        if (most := most - len(spellings)) < 0:
            notices.append("There are too many spellings to list them all: narrow the search.")
            break
    return Choice(found, notices, options)


def _entries(lines: Iterable[str]) -> tuple[Iterable[str], int]:
    """One word or phrase to a line. A score or count after a comma, semicolon or tab is ignored."""
    words: dict[str, None] = {}
    skipped = 0
    for line in lines:
        if entry := re.split("[,;\t]", str(line))[0].strip().strip('"'):
            word = ""
            with suppress(PuzzleError):
                word = prepare(entry).upper()
            if re.fullmatch("[A-Z .'-]+", word) and sum(map(str.isalpha, word)) <= LONGEST:
                words[word] = None
            else:
                skipped += 1
    return words, skipped
