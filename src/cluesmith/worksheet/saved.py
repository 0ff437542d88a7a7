"""Opening saved worksheets."""

from typing import Annotated, Any

from pydantic import Field

from cluesmith.model.look import CleanText, Look
from cluesmith.model.options import recognise, specs
from cluesmith.puzzle import saved
from cluesmith.puzzle.saved import Saved
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.support.json_files import Source, contents_of, parse_json, validated
from cluesmith.worksheet.model import Question, Version, Worksheet
from cluesmith.worksheet.options import MESSAGE_LIMIT, PRINTING, PROMPT_LIMIT, Limits, Pages

FILE_LIMIT = 50 * MEGABYTE


class SavedQuestion(Saved):
    prompt: Annotated[CleanText, Field(max_length=PROMPT_LIMIT)] = ""
    puzzle: dict[str, Any]


class SavedVersion(Saved):
    letter: Annotated[str, Field(pattern="^[A-Z]{1,2}$")]
    questions: Annotated[list[SavedQuestion], Field(min_length=1, max_length=Limits().questions)]


class SavedWorksheet(Saved):
    versions: Annotated[list[SavedVersion], Field(min_length=1, max_length=Limits().versions)]
    options: dict[str, Any] = Field(default_factory=dict)


def load_worksheet(source: Source) -> Worksheet:
    """Open a worksheet's JSON file, its bytes or its text. Refuses one with a clue that does not give its answer."""
    return restore(parse_json(contents_of(source, FILE_LIMIT)))


def restore(data: Any) -> Worksheet:
    saved.check_format(data)
    if not saved.is_worksheet(data):
        raise PuzzleError("The file holds a puzzle or a hunt, not a worksheet: choose the file of a worksheet.")
    file = validated(SavedWorksheet, data)
    known = {name: spec for name, spec in PRINTING.items() if spec.saved}
    options = recognise(file.options, known, "A saved worksheet")
    versions = tuple(
        Version(each.letter, tuple(Question(one.prompt, saved.restore(one.puzzle)) for one in each.questions))
        for each in file.versions
    )
    lengths = [len(question.puzzle.message) for version in versions for question in version.questions]
    Limits().check("characters", sum(lengths))
    if max(lengths) > MESSAGE_LIMIT:
        raise PuzzleError(f"A question's message is over {MESSAGE_LIMIT} characters: undo any edits, or make it again.")
    if len({question.puzzle.locale for version in versions for question in version.questions}) > 1:
        raise PuzzleError("The worksheet's questions differ in their locale: undo any edits, or make it again.")
    look = Look.parse({name: value for name, value in options.items() if name not in specs(Pages)})
    return Worksheet(versions, look, Pages.parse(options))
