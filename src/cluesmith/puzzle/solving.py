"""Reading a clue without its answer, whatever form it comes in."""

import os
from collections.abc import Iterable, Mapping
from typing import BinaryIO

from cluesmith.model.abilities import Ambiguous
from cluesmith.model.kind import AnyKind, Clue
from cluesmith.puzzle import pictures, saved
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import PathLike, check_size
from cluesmith.support.json_files import Source, contents_of, parse_json
from cluesmith.support.sentences import Drop, Sentence

READINGS, READING_LIMIT = 20, 10_000


def solve(
    source: Source | Puzzle | None = None,
    *,
    numbers: str | Iterable[int | str] | None = None,
    substitute: str | Mapping[str, str] = "",
    cross_out: str | Iterable[str] = "",
    alphabet: str | None = None,
    language: str | None = None,
    overlay: PathLike | BinaryIO | None = None,
) -> str:
    """Read a puzzle's or JSON file's clue without its answer, a picture of a glyph, or numbers with their key.

    `alphabet` (its digits and marks) and `language` help with a pictured glyph that has no dots.
    `overlay` takes a PNG of what was seen in the picture, even if the reading fails.

    >>> solve(numbers="19 95", substitute={"K": "J"})
    'JAM'
    """
    if source is None and numbers is not None and alphabet is language is overlay is None:
        from cluesmith.kinds.elements.typed import solve_typed

        return solve_typed(numbers, substitute, cross_out)
    if source is None or numbers is not None or substitute or cross_out:
        raise PuzzleError("Give either a file to solve, or numbers with only their key.")
    return _opened(source, pictures.Aids(alphabet, language, overlay), READINGS).answer()


def readings(
    source: Source | Puzzle,
    limit: int = READINGS,
    *,
    alphabet: str | None = None,
    language: str | None = None,
    overlay: PathLike | BinaryIO | None = None,
) -> list[str]:
    """What a clue or a pictured glyph could say, likeliest first."""
    if type(limit) is not int or not 1 <= limit <= READING_LIMIT:
        raise PuzzleError(f"Cannot list {quote(limit)} readings: ask for 1 to {READING_LIMIT:,}.", field="limit")
    return _opened(source, pictures.Aids(alphabet, language, overlay), READING_LIMIT).readings(limit)


class _KnownClue:
    def __init__(self, kind: AnyKind, clue: Clue) -> None:
        self.kind, self.clue = kind, clue

    def answer(self) -> str:
        return self.kind.decode(self.clue)

    def readings(self, limit: int) -> list[str]:
        return self.kind.readings(self.clue, limit) if isinstance(self.kind, Ambiguous) else [self.answer()]


def _opened(source: Source | Puzzle, aids: pictures.Aids, guesses: int) -> _KnownClue | pictures.SeenClue:
    """`guesses` is how many readings to look for in a doubtful picture."""
    if isinstance(source, Puzzle):
        _refuse(aids)
        return _KnownClue(source._kind, source._clue)
    contents = contents_of(source, pictures.FILE_LIMIT)
    if isinstance(contents, bytes):
        path = None if isinstance(source, bytes) else os.fspath(source)
        if pictures.is_picture(contents, path or ""):
            return pictures.read(contents, path, aids, guesses)
    _refuse(aids)
    check_size(len(contents), saved.FILE_LIMIT, "The JSON file")
    return _KnownClue(*saved.read_clue(parse_json(contents)))


def _refuse(aids: pictures.Aids) -> None:
    for name, value in aids._asdict().items():
        if value is not None:
            raise PuzzleError(Sentence("A saved puzzle is no picture, and states its whole clue: {}.", Drop(name)))
