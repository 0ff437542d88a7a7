"""Choosing an answer from a word list."""

import os
from collections.abc import Iterable
from typing import Any

from cluesmith.kinds.elements.words import find_words
from cluesmith.support import files
from cluesmith.support.decoding import decode
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Drop, Sentence

LIST_LIMIT = 20 * files.MEGABYTE


def words(word_list: files.PathLike | Iterable[str] | None = None, **options: Any) -> dict[str, list[tuple[int, ...]]]:
    """The words that the elements spell with no key, each with every spelling.

    >>> words(["cook", "jam"])
    {'COOK': [(27, 8, 19), (6, 8, 8, 19)]}
    """
    encoding = options.pop("encoding", None)
    if isinstance(word_list, str | os.PathLike):
        word_list = decode(files.read(word_list, LIST_LIMIT), encoding, can_choose=True).splitlines()
    elif encoding:
        raise PuzzleError(Sentence("Only a file has an encoding: {}.", Drop("encoding")), field="encoding")
    return find_words(word_list, options)
