"""Reading a clue without its answer, whatever form it comes in."""

import os
from collections.abc import Iterable, Mapping

from cluesmith.model.abilities import Ambiguous
from cluesmith.model.kind import AnyKind, Clue
from cluesmith.model.puzzle import Puzzle
from cluesmith.photos import reading
from cluesmith.photos.formats import FILE_LIMIT
from cluesmith.photos.reading import Aids
from cluesmith.store import puzzles as saved
from cluesmith.store.formats import Data
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import check_size
from cluesmith.support.json_files import Source, contents_of, parse_json
from cluesmith.support.reports import notify
from cluesmith.support.sentences import Drop, Sentence

READINGS, READING_LIMIT = 20, 10_000
_NO_AIDS = Aids()
# A file or a picture, a file's JSON, or a puzzle.
AnyClue = Source | Data | Puzzle


def solve(source: AnyClue, aids: Aids = _NO_AIDS) -> str:
    return _opened(source, aids, READINGS).answer()


def readings(source: AnyClue, limit: int, aids: Aids = _NO_AIDS) -> list[str]:
    if type(limit) is not int or not 1 <= limit <= READING_LIMIT:
        raise PuzzleError(f"Cannot list {quote(limit)} readings: ask for 1 to {READING_LIMIT:,}.", field="limit")
    return _opened(source, aids, READING_LIMIT).readings(limit)


def solve_numbers(
    numbers: str | Iterable[int | str], substitute: str | Mapping[str, str], cross_out: str | Iterable[str]
) -> str:
    from cluesmith.kinds.elements.typed import solve_typed

    return solve_typed(numbers, substitute, cross_out)


class _KnownClue:
    def __init__(self, kind: AnyKind, clue: Clue) -> None:
        self.kind, self.clue = kind, clue

    def answer(self) -> str:
        if not (answer := self.kind.decode(self.clue)):
            notify("The puzzle can be solved, and has no message.")
        return answer

    def readings(self, limit: int) -> list[str]:
        return self.kind.readings(self.clue, limit) if isinstance(self.kind, Ambiguous) else [self.answer()]


def _opened(source: AnyClue, aids: Aids, guesses: int) -> _KnownClue | reading.SeenClue:
    """`guesses` is how many readings to look for in a doubtful picture."""
    if isinstance(source, Puzzle | dict):
        _refuse(aids)
        return (
            _KnownClue(source.kind, source.clue) if isinstance(source, Puzzle) else _KnownClue(*saved.read_clue(source))
        )
    contents = contents_of(source, FILE_LIMIT)
    if isinstance(contents, bytes):
        path = None if isinstance(source, bytes) else os.fspath(source)
        if reading.is_picture(contents, path or ""):
            return reading.read(contents, path, aids, guesses)
    _refuse(aids)
    check_size(len(contents), saved.FILE_LIMIT, "The JSON file")
    return _KnownClue(*saved.read_clue(parse_json(contents)))


def _refuse(aids: Aids) -> None:
    for name, value in aids._asdict().items():
        if value is not None:
            raise PuzzleError(Sentence("A saved puzzle is no picture, and states its whole clue: {}.", Drop(name)))
