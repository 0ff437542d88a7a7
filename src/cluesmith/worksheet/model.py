"""A finished worksheet: its versions and their questions."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from cluesmith.locale import _, using_language
from cluesmith.model.look import Look
from cluesmith.model.options import recognise, specs
from cluesmith.puzzle.puzzle import FORMAT, Puzzle
from cluesmith.puzzle.timing import minutes_for
from cluesmith.render import outputs
from cluesmith.render.print.worksheet.pages import key_pdf, worksheet_pdf
from cluesmith.support import writing
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import PathLike
from cluesmith.support.json_files import to_json
from cluesmith.support.phrases import counted
from cluesmith.worksheet.options import PRINTING, Pages


class Question(NamedTuple):
    prompt: str
    puzzle: Puzzle


class Version(NamedTuple):
    letter: str
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Worksheet:
    """A worksheet of verified puzzles. `make_worksheet` and `load_worksheet` return these.

    Names with an underscore serve the rest of this package, and are no part of the public interface.
    """

    versions: tuple[Version, ...]
    _look: Look = field(default_factory=Look.model_construct)
    _pages: Pages = field(default_factory=Pages.model_construct)

    @property
    def locale(self) -> str:
        return self.versions[0].questions[0].puzzle.locale

    @property
    def notices(self) -> list[str]:
        """What the teacher should know about the puzzles."""
        puzzles = {each.puzzle.message: each.puzzle for version in self.versions for each in version.questions}
        return [notice for puzzle in puzzles.values() for notice in puzzle.notices]

    @property
    def minutes(self) -> int:
        """A rough estimate of the time that the longest version takes, without plain riddles."""
        return max(minutes_for([each.puzzle for each in version.questions]) for version in self.versions)

    def render(self, format: str, **options: Any) -> bytes:
        """A PDF of all the versions or, with sheet="key", of their answers; or the JSON file."""
        worksheet = self._restyled(options)
        if (format := outputs.format_named(format)) == "json":
            return worksheet.to_json().encode()
        if format != "pdf":
            raise PuzzleError(f"A worksheet cannot be {quote(format)}: save it as a PDF, or as JSON.")
        with using_language(self.locale):
            return key_pdf(worksheet) if worksheet._pages.sheet == "key" else worksheet_pdf(worksheet)

    def save(self, path: PathLike, **options: Any) -> None:
        """Write the format that the extension names. A failure leaves what was there."""
        data = self.render(outputs.format_of(path), **options)
        writing.write({Path(path): data})

    def to_json(self) -> str:
        """The JSON file, which holds every answer."""
        versions = [
            {
                "letter": version.letter,
                "questions": [{"prompt": each.prompt, "puzzle": each.puzzle._data()} for each in version.questions],
            }
            for version in self.versions
        ]
        return to_json({"format": FORMAT, "versions": versions, "options": self._look.chosen() | self._pages.chosen()})

    @property
    def _title(self) -> str:
        return self._look.title or _("Worksheet")

    @property
    def _proof(self) -> str:
        """What was verified."""
        has_riddles = any(not each.puzzle._kind.hides_message for one in self.versions for each in one.questions)
        return "every puzzle verified, except the plain riddles" if has_riddles else "every puzzle verified"

    def _restyled(self, options: Mapping[str, Any]) -> "Worksheet":
        options = recognise(options, PRINTING, "Printing a worksheet")
        look = self._look.updated({name: value for name, value in options.items() if name not in specs(Pages)})
        return replace(self, _look=look, _pages=self._pages.updated(options))

    def __repr__(self) -> str:
        questions = counted(len(self.versions[0].questions), "question")
        return f"<cluesmith.Worksheet: {counted(len(self.versions), 'version')} of {questions}>"
