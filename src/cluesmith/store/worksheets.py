"""The file of a worksheet."""

from typing import Annotated, Any

from pydantic import Field

from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.look import CleanText, Look
from cluesmith.model.options import recognise, specs
from cluesmith.model.worksheet import MESSAGE_LIMIT, PRINTING, PROMPT_LIMIT, Pages, Question, Version, Worksheet
from cluesmith.store.formats import Data, FileType, Saved
from cluesmith.store.migrations import worksheet_from_1
from cluesmith.store.puzzles import puzzle_data, read_puzzle
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.support.json_files import validated

WORKSHEET = FileType("worksheet", {1: worksheet_from_1})
FILE_LIMIT = 50 * MEGABYTE


class SavedQuestion(Saved):
    prompt: Annotated[CleanText, Field(max_length=PROMPT_LIMIT)]
    puzzle: Data


class SavedVersion(Saved):
    letter: Annotated[str, Field(pattern="^[A-Z]{1,2}$")]
    questions: Annotated[list[SavedQuestion], Field(min_length=1, max_length=WorksheetLimits().questions)]


class SavedWorksheet(Saved):
    type: str
    format: int
    versions: Annotated[list[SavedVersion], Field(min_length=1, max_length=WorksheetLimits().versions)]
    options: Data
    plan: Data = Field(default={})


def worksheet_data(worksheet: Worksheet) -> Data:
    versions = [
        SavedVersion(
            letter=letter,
            questions=[SavedQuestion(prompt=prompt, puzzle=puzzle_data(puzzle)) for prompt, puzzle in questions],
        )
        for letter, questions in worksheet.versions
    ]
    options = worksheet.look.chosen() | worksheet.pages.chosen()
    return SavedWorksheet(
        type=WORKSHEET.name, format=WORKSHEET.format, versions=versions, options=options, plan=dict(worksheet.plan)
    ).data()


def read_worksheet(data: Any, limits: WorksheetLimits) -> Worksheet:
    file = validated(SavedWorksheet, WORKSHEET.brought_up_to_date(data))
    options = recognise(
        file.options, {name: spec for name, spec in PRINTING.items() if spec.saved}, "A saved worksheet"
    )
    versions = tuple(
        Version(each.letter, tuple(Question(one.prompt, read_puzzle(one.puzzle)) for one in each.questions))
        for each in file.versions
    )
    look = Look.parse({name: value for name, value in options.items() if name not in specs(Pages)})
    worksheet = Worksheet(versions, look, Pages.parse(options), file.plan)
    lengths = [len(puzzle.message) for puzzle in worksheet.puzzles]
    limits.check("characters", sum(lengths))
    if max(lengths) > MESSAGE_LIMIT:
        raise PuzzleError(f"A question's message is over {MESSAGE_LIMIT} characters: undo any edits, or make it again.")
    if len({puzzle.locale for puzzle in worksheet.puzzles}) > 1:
        raise PuzzleError("The worksheet's questions differ in their locale: undo any edits, or make it again.")
    return worksheet
