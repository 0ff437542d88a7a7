"""Opening saved puzzles."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from cluesmith.kinds import kind_named
from cluesmith.model.abilities import Ambiguous
from cluesmith.model.kind import AnyKind, Clue
from cluesmith.model.look import Look, Prop
from cluesmith.model.options import recognise
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.puzzle.puzzle import FORMAT, Puzzle
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import MEGABYTE
from cluesmith.support.json_files import Source, contents_of, parse_json, validated
from cluesmith.support.sentences import AnyOf, Sentence, Use

# With room for a logo and a backdrop.
FILE_LIMIT = 7 * MEGABYTE
_Text = Annotated[str, Field(min_length=1, max_length=MESSAGE_LIMIT)]


class Saved(BaseModel):
    """A part of a saved file. Fields that it does not know are passed over."""

    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)


class SavedClue(Saved):
    """All that solving needs."""

    format: int
    kind: _Text
    # Its kind checks it.
    clue: dict[str, Any] = Field(default_factory=dict)


class SavedPuzzle(SavedClue):
    message: _Text
    answer: _Text
    options: dict[str, Any]
    variant: Annotated[int, Field(ge=1, le=10_000)] | None = None


def load(source: Source) -> Puzzle:
    """Open a JSON file, its bytes or its text. Refuses one whose clue does not give its answer."""
    return restore(parse_json(contents_of(source, FILE_LIMIT)))


def restore(data: Any) -> Puzzle:
    kind, clue = read_clue(data)
    saved = validated(SavedPuzzle, data)
    known = {name: spec for name, spec in kind.all_options.items() if spec.saved}
    values = recognise(saved.options, known, "A saved puzzle")
    if not (kind.fits(clue, saved.answer) if isinstance(kind, Ambiguous) else kind.decode(clue) == saved.answer):
        raise PuzzleError("The file's clue does not give its answer: undo any edits, or make the puzzle again.")
    options, style = kind.options.parse(values), kind.style.parse(values)
    return Puzzle(
        saved.kind,
        saved.message,
        saved.answer,
        options,
        clue,
        style,
        Look.saved(values),
        Prop.parse(values),
        saved.variant,
    )


def read_clue(data: Any) -> tuple[AnyKind, Clue]:
    """The clue alone: the file need hold no answer."""
    check_format(data)
    if is_hunt(data):
        remedy = AnyOf("choose the file of one puzzle", Use("load_hunt"))
        raise PuzzleError(Sentence("The file holds a whole hunt: {}.", remedy))
    if is_worksheet(data):
        remedy = AnyOf("choose the file of one puzzle", Use("load_worksheet"))
        raise PuzzleError(Sentence("The file holds a whole worksheet: {}.", remedy))
    saved = validated(SavedClue, data)
    kind = kind_named(saved.kind)
    return kind, validated(kind.clue, saved.clue, "clue")


def is_hunt(data: Any) -> bool:
    return isinstance(data, dict) and "teams" in data


def is_worksheet(data: Any) -> bool:
    return isinstance(data, dict) and "versions" in data


def check_format(data: Any) -> None:
    """This comes before all else, since a later format may differ in any other way."""
    if isinstance(data, list) and data and isinstance(data[0], dict) and "clue" in data[0]:
        raise PuzzleError("The file holds a list of puzzles: save each in a file of its own.")
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise PuzzleError("The file is not a Cluesmith puzzle: use a .json file that Cluesmith saved.")
    if version > FORMAT:
        raise PuzzleError(
            f"The file has the newer format {quote(version)}, and this Cluesmith reads {FORMAT}: upgrade it."
        )
