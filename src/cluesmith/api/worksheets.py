"""Worksheets."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cluesmith.api.face import Face, record_of
from cluesmith.api.puzzles import Puzzle
from cluesmith.model import worksheet as records
from cluesmith.model.limits import WorksheetLimits
from cluesmith.render import outputs
from cluesmith.service import worksheets
from cluesmith.service.inputs import local_sheet, with_local_pictures
from cluesmith.store.worksheets import FILE_LIMIT
from cluesmith.support import writing
from cluesmith.support.files import PathLike, noting_inputs
from cluesmith.support.json_files import Source, json_in
from cluesmith.support.phrases import counted


class Question(NamedTuple):
    prompt: str
    puzzle: Puzzle


class Version(NamedTuple):
    letter: str
    questions: tuple[Question, ...]


class Worksheet(Face[records.Worksheet]):
    """A worksheet of verified puzzles. `make_worksheet` and `load_worksheet` return these."""

    @cached_property
    def versions(self) -> tuple[Version, ...]:
        return tuple(
            Version(letter, tuple(Question(prompt, Puzzle(puzzle)) for prompt, puzzle in questions))
            for letter, questions in self._record.versions
        )

    @property
    def locale(self) -> str:
        return self._record.locale

    @property
    def notices(self) -> list[str]:
        """What the teacher should know about the puzzles."""
        return self._record.notices

    @property
    def minutes(self) -> int:
        """A rough estimate of the time that the longest version takes, without plain riddles."""
        return self._record.minutes

    def render(self, format: str, **options: Any) -> bytes:
        """A PDF of all the versions or, with sheet="key", of their answers; or the JSON file."""
        return worksheets.render(self._record, format, with_local_pictures(options, records.PRINTING))

    def save(self, path: PathLike, **options: Any) -> None:
        """Write the format that the extension names. A failure leaves what was there."""
        with noting_inputs():
            data = self.render(outputs.format_of(path), **options)
            writing.write({Path(path): data})

    def to_json(self) -> str:
        return worksheets.saved(self._record)

    def __repr__(self) -> str:
        questions = counted(len(self.versions[0].questions), "question")
        return f"<cluesmith.Worksheet: {counted(len(self.versions), 'version')} of {questions}>"


def make_worksheet(
    questions: PathLike | bytes | Iterable[str | Mapping[str, Any]],
    versions: int | None = None,
    *,
    amend: Source | Worksheet | None = None,
    **options: Any,
) -> Worksheet:
    """Numbered puzzles for a class, in one or more versions.

    `amend` is an earlier worksheet or its JSON file, whose puzzles and options are kept wherever they can be.

    >>> worksheet = make_worksheet(["Bacon", {"message": "Spoon", "prompt": "Stir with it."}])
    >>> [(each.prompt, each.puzzle.answer) for each in worksheet.versions[0].questions]
    [('', 'BACON'), ('Stir with it.', 'SPOON')]
    """
    source, read_picture = local_sheet(questions, WorksheetLimits().file)
    options = with_local_pictures(options | ({} if versions is None else {"versions": versions}), records.PRINTING)
    earlier = None if amend is None else record_of(amend if isinstance(amend, Worksheet) else load_worksheet(amend))
    return Worksheet(worksheets.make(source, options, read_picture=read_picture, earlier=earlier))


def load_worksheet(source: Source) -> Worksheet:
    """Open a worksheet's JSON file, its bytes or its text. Refuses one with a clue that does not give its answer."""
    return Worksheet(worksheets.open_worksheet(json_in(source, FILE_LIMIT)))
