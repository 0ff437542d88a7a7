"""Single puzzles."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, BinaryIO

from cluesmith.api.face import Face, record_of
from cluesmith.kinds import kind_named
from cluesmith.model import puzzle as records
from cluesmith.photos.reading import Aids
from cluesmith.render import outputs
from cluesmith.service import puzzles as service
from cluesmith.service import solving
from cluesmith.service.inputs import with_local_pictures
from cluesmith.service.word_files import with_local_files
from cluesmith.store.puzzles import FILE_LIMIT
from cluesmith.support import writing
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import PathLike, noting_inputs
from cluesmith.support.json_files import Source, json_in


class Puzzle(Face[records.Puzzle]):
    """A verified puzzle. `make`, `variants` and `load` return these."""

    def __init__(self, record: records.Puzzle, pictures: Iterable[Path] = ()) -> None:
        super().__init__(record)
        # The files that it was made from, which saving it must not replace.
        self._pictures = tuple(pictures)

    @property
    def kind(self) -> str:
        return self._record.kind.name

    @property
    def message(self) -> str:
        """What the author typed."""
        return self._record.message

    @property
    def answer(self) -> str:
        """The exact text that players will get."""
        return self._record.answer

    @property
    def solutions(self) -> tuple[str, ...]:
        """What its key shows, and then any other answers that count. A riddle has only those that it was given."""
        solution = self._record.solution
        return (solution.shown, *solution.others) if solution.shown else ()

    @property
    def locale(self) -> str:
        """The language of its message, and of all that players and staff read."""
        return self._record.locale

    @property
    def notices(self) -> list[str]:
        """What the author should know before handing it out."""
        return self._record.notices

    @property
    def effort(self) -> dict[str, int]:
        """How much work it is, in plain counts."""
        return self._record.effort

    @property
    def minutes(self) -> int | None:
        """A rough estimate of the solving time. None for a plain riddle."""
        return self._record.minutes

    def check(self, guess: str) -> bool:
        """Whether a guess is right, ignoring accents, case, spacing and punctuation. Numbers may be in words."""
        return self._record.check(str(guess))

    def render(self, format: str, **options: Any) -> bytes:
        """The bytes of a file in this format. The options are those of presentation."""
        return service.render(self._record, format, with_local_pictures(options, self._record.kind.all_options))

    def save(self, path: PathLike, **options: Any) -> None:
        """Write the format that the extension names. A failure leaves what was there."""
        with noting_inputs(self._pictures):
            data = self.render(outputs.format_of(path), **options)
            writing.write({Path(path): data})

    def to_json(self) -> str:
        return service.saved(self._record)

    def __repr__(self) -> str:
        # No answer: a repr ends up in logs.
        return f"<cluesmith.Puzzle {self.kind}: {self._record.effort_in_words}>"


def make(kind: str, message: str = "", **options: Any) -> Puzzle:
    """A puzzle that is proven to decode to the message. Presentation options become its defaults.

    >>> make("elements", "Room 237").answer
    'ROOM TWO THREE SEVEN'
    """
    with noting_inputs() as pictures:
        return Puzzle(service.make(kind, message, with_local_files(options, kind_named(kind))), pictures)


def variants(kind: str, message: str, count: int, **options: Any) -> list[Puzzle]:
    """`count` different puzzles with one answer, best first. Warns if it finds fewer."""
    with noting_inputs() as pictures:
        options = with_local_files(options, kind_named(kind))
        return [Puzzle(each, pictures) for each in service.variants(kind, message, count, options)]


def load(source: Source) -> Puzzle:
    """Open a JSON file, its bytes or its text. Refuses one whose clue does not give its answer."""
    return Puzzle(service.open_puzzle(json_in(source, FILE_LIMIT)))


def combine(puzzles: Iterable[Puzzle], **options: Any) -> bytes:
    """One PDF of their handouts or, by `sheet`, their hints or keys. Each starts on a new leaf."""
    given = list(puzzles) if isinstance(puzzles, Iterable) else []
    if not 0 < len(given) <= service.VARIANT_LIMIT or not all(isinstance(each, Puzzle) for each in given):
        raise PuzzleError(
            f"Give 1 to {service.VARIANT_LIMIT} puzzles to combine, such as those from cluesmith.variants."
        )
    return service.combine(
        list(map(record_of, given)), with_local_pictures(options, record_of(given[0]).kind.all_options)
    )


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
        return solving.solve_numbers(numbers, substitute, cross_out)
    if source is None or numbers is not None or substitute or cross_out:
        raise PuzzleError("Give either a file to solve, or numbers with only their key.")
    return solving.solve(record_of(source) if isinstance(source, Puzzle) else source, Aids(alphabet, language, overlay))


def readings(
    source: Source | Puzzle,
    limit: int = solving.READINGS,
    *,
    alphabet: str | None = None,
    language: str | None = None,
    overlay: PathLike | BinaryIO | None = None,
) -> list[str]:
    """What a clue or a pictured glyph could say, likeliest first."""
    clue = record_of(source) if isinstance(source, Puzzle) else source
    return solving.readings(clue, limit, Aids(alphabet, language, overlay))
