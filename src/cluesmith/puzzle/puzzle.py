"""The public interface."""

import os
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from cluesmith import outputs
from cluesmith.core.record import Record, to_json
from cluesmith.core.text import is_right
from cluesmith.puzzle import making, saved, solving
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError


class Puzzle:
    """A verified puzzle. `make`, `variants` and `load` return these."""

    def __init__(self, _record: Record) -> None:
        self._record = _record

    @property
    def kind(self) -> str:
        return self._record.name

    @property
    def message(self) -> str:
        """What the author typed."""
        return self._record.message

    @property
    def answer(self) -> str:
        """The exact text that players will get."""
        return self._record.answer

    @property
    def notices(self) -> list[str]:
        """What the author should know before handing it out."""
        return self._record.notices

    @property
    def effort(self) -> dict[str, int]:
        """How much work it is, in plain counts."""
        return self._record.kind.effort(self._record.clue)

    def check(self, guess: str) -> bool:
        """Whether a guess is right, ignoring accents, case, spacing and punctuation."""
        return is_right(str(guess), self.answer, self._record.wording)

    def render(self, format: str, **options: Any) -> bytes:
        """The bytes of a file in this format. The options are those of presentation."""
        return self._render(outputs.format_named(format), options)

    def save(self, path: files.PathLike, **options: Any) -> None:
        """Write the format that the extension names. A failure leaves what was there."""
        data = self._render(outputs.format_of(path), options)
        files.write({Path(path): data})

    def to_json(self) -> str:
        """The JSON file, which holds the answer."""
        return to_json(self._record.data())

    def _render(self, format: str, options: Mapping[str, Any]) -> bytes:
        rendered = outputs.render(outputs.asked_for(self._record, format, options), format)
        _warn(rendered.warnings, depth=2)
        return rendered.data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __repr__(self) -> str:
        # No answer: a repr ends up in logs.
        return f"<cluesmith.Puzzle {self.kind}: {self._record.effort}>"


def make(kind: str, message: str, **options: Any) -> Puzzle:
    """A puzzle that is proven to decode to the message. Presentation options become its defaults.

    >>> make("elements", "Room 237").answer
    'ROOM TWO THREE SEVEN'
    """
    return Puzzle(making.create(kind, message, options))


def variants(kind: str, message: str, count: int, **options: Any) -> list[Puzzle]:
    """`count` different puzzles with one answer, best first. Warns if it finds fewer."""
    records = making.create_variants(kind, message, options, count)
    _warn(making.shortfall(records, count))
    return [Puzzle(record) for record in records]


def load(source: files.PathLike) -> Puzzle:
    """Open a JSON file, or its text. Refuses one whose clue does not give its answer."""
    return Puzzle(saved.restore(saved.read_json(source)))


def solve(
    source: files.PathLike | Puzzle | None = None,
    *,
    numbers: str | Iterable[int | str] | None = None,
    substitute: str | Mapping[str, str] = "",
    cross_out: str | Iterable[str] = "",
    alphabet: str | None = None,
    language: str | None = None,
) -> str:
    """Read a puzzle's or JSON file's clue without its answer, a picture of a glyph, or numbers with their key.

    `alphabet` (its digits and marks) and `language` help with a pictured glyph that has no dots.

    >>> solve(numbers="19 95", substitute={"K": "J"})
    'JAM'
    """
    if source is None and numbers is not None and alphabet is language is None:
        return solving.solve_numbers(numbers, substitute, cross_out)
    if source is None or numbers is not None or substitute or cross_out:
        raise PuzzleError("Give either a file to solve, or numbers with only their key.")
    opened = solving.Source.open(source.to_json() if isinstance(source, Puzzle) else source, alphabet, language)
    answer = opened.answer()
    _warn(opened.notices())
    return answer


def readings(
    source: files.PathLike, limit: int = solving.READINGS, *, alphabet: str | None = None, language: str | None = None
) -> list[str]:
    """What a JSON file's clue or a pictured glyph could say, likeliest first."""
    opened = solving.Source.open(source, alphabet, language, every=True)
    found = opened.readings(solving.checked_limit(limit))
    _warn(opened.notices())
    return found


def words(word_list: files.PathLike | Iterable[str] | None = None, **options: Any) -> dict[str, list[tuple[int, ...]]]:
    """The words that the elements spell with no key, each with every spelling.

    >>> words(["cook", "jam"])
    {'COOK': [(27, 8, 19), (6, 8, 8, 19)]}
    """
    from cluesmith.puzzle import words as choosing

    lines = choosing.read_list(word_list) if isinstance(word_list, str | os.PathLike) else word_list
    choice = choosing.choose(lines, options)
    _warn(choice.notices)
    return choice.found


def _warn(sentences: Iterable[str], depth: int = 1) -> None:
    """As the caller's own warnings. `depth` counts our frames between here and there."""
    for sentence in sentences:
        warnings.warn(sentence, stacklevel=2 + depth)
