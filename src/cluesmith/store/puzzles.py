"""The file of a puzzle."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from cluesmith.kinds import kind_named
from cluesmith.model.abilities import Ambiguous
from cluesmith.model.kind import AnyKind, Clue
from cluesmith.model.look import Look, Prop
from cluesmith.model.options import recognise
from cluesmith.model.puzzle import Puzzle, Recipe
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.store.formats import Data, FileType, Saved, unchanged
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.support.json_files import validated

PUZZLE = FileType("puzzle", {1: unchanged})
# With room for a logo and a backdrop.
FILE_LIMIT = 7 * MEGABYTE
Text = Annotated[str, Field(min_length=1, max_length=MESSAGE_LIMIT)]
# A puzzle of words may have none.
Message = Annotated[str, Field(max_length=MESSAGE_LIMIT)]


class SavedPuzzle(Saved):
    type: str
    format: int
    kind: Text
    message: Message
    answer: Message
    options: Data
    # Its kind checks it.
    clue: Data
    variant: Annotated[int, Field(ge=1, le=10_000)] | None = None


class SavedClue(Saved):
    """All that solving needs of that."""

    model_config = ConfigDict(extra="ignore")
    format: int
    kind: Text
    clue: Data = Field(default_factory=dict)


def puzzle_data(puzzle: Puzzle) -> Data:
    return SavedPuzzle(
        type=PUZZLE.name,
        format=PUZZLE.format,
        kind=puzzle.kind.name,
        message=puzzle.message,
        answer=puzzle.answer,
        options=options_data(puzzle),
        clue=puzzle.clue.data(),
        variant=puzzle.variant,
    ).data()


def options_data(recipe: Recipe) -> Data:
    """All that shape the clue, since their defaults may change; and the presentation that was asked for."""
    unsaid = {"locale": recipe.locale == "en", "lock": not recipe.options.lock}
    own = recipe.options.model_dump(mode="json", exclude_none=True, exclude={name for name in unsaid if unsaid[name]})
    return own | recipe.look.chosen() | recipe.prop.chosen() | recipe.style.chosen()


def read_puzzle(data: Any) -> Puzzle:
    kind, clue = read_clue(data)
    saved = validated(SavedPuzzle, PUZZLE.brought_up_to_date(data))
    recipe = read_recipe(saved.kind, saved.message, saved.options)
    if not (kind.takes_words or (saved.message and saved.answer)):
        raise PuzzleError("The file has no message: undo any edits, or make the puzzle again.")
    if not (kind.fits(clue, saved.answer) if isinstance(kind, Ambiguous) else kind.decode(clue) == saved.answer):
        raise PuzzleError("The file's clue does not give its answer: undo any edits, or make the puzzle again.")
    return Puzzle(**vars(recipe), answer=saved.answer, clue=clue, variant=saved.variant)


def read_recipe(name: str, message: str, options: Mapping[str, Any]) -> Recipe:
    kind = kind_named(name)
    values = recognise(options, {each: spec for each, spec in kind.all_options.items() if spec.saved}, "A saved puzzle")
    return Recipe(
        kind, message, kind.options.parse(values), kind.style.parse(values), Look.saved(values), Prop.parse(values)
    )


def read_clue(data: Any) -> tuple[AnyKind, Clue]:
    """The clue alone: the file need hold no answer."""
    saved = validated(SavedClue, PUZZLE.brought_up_to_date(data))
    kind = kind_named(saved.kind)
    return kind, validated(kind.clue, saved.clue, "clue")
