"""Making each row's puzzle once, to find what is wrong with it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cluesmith.kinds import MIXED
from cluesmith.model.options import recognise
from cluesmith.puzzle.making import make
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import printed_words
from cluesmith.sheets.headers import columns_for
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.mixing import Mix, Turn, checked_kind, mixed_kind, options_for
from cluesmith.support.errors import PuzzleError, sentence_of
from cluesmith.support.files import MEGABYTE

_OWN_LIMIT = 20 * MEGABYTE


class Usual(NamedTuple):
    """What holds for a row that does not say."""

    mix: Mix
    seed: int
    options: Mapping[str, Any]


def kind_and_options(
    row: int, turn: Turn, message: object, given: Mapping[str, Any], usual: Usual, mistakes: Mistakes
) -> tuple[str, dict[str, Any]]:
    """The row's own, less any that are at fault."""
    given, kind, difficulty = dict(given), usual.mix.usual_kind(), usual.mix.difficulty
    with mistakes.checking(row, "kind"):
        kind = checked_kind(given.pop("kind", kind))
    with mistakes.checking(row, "difficulty"):
        difficulty = Mix.parse({"difficulty": given.pop("difficulty", difficulty)}).difficulty
    if kind == MIXED:
        own = {name.removeprefix("no_"): value for name, value in given.items()}
        kind = mixed_kind(turn, message, own, difficulty, usual.seed)
    options = {**options_for(kind, difficulty, given), "locale": usual.mix.locale}
    options |= {name: value for name, value in usual.options.items() if name in columns_for(kind)}
    for name, value in given.items():
        with mistakes.checking(row, name):
            options |= recognise({name: value}, columns_for(kind), f"A row with the {kind} puzzle")
    return kind, options


def trial_puzzle(
    row: int, kind: str, message: str, options: Mapping[str, Any], font: str | None, mistakes: Mistakes
) -> Puzzle | None:
    """An option at fault is set aside, so that it hides no other mistake."""
    options = dict(options)
    while True:
        try:
            puzzle = make(kind, message, **options)
            check_characters(printed_words(puzzle, "title", "flavor", "caption", "hint"), font)
        except PuzzleError as error:
            mistakes.add(row, error.field or "message", sentence_of(error))
            if error.field not in options:
                return None
            del options[error.field]
        else:
            return puzzle


def check_saved_size(copies: int, puzzles: Iterable[Puzzle], whole: str) -> None:
    """Each card or question holds its own picture or text, and a file that is saved must open again."""
    own = (
        each for puzzle in puzzles for each in (*puzzle._style.chosen().values(), *puzzle._options.chosen().values())
    )
    # A text is there twice, as an option and in the clue.
    size = copies * sum(
        len(each.encode()) * (1 if each.startswith("data:") else 2) for each in own if isinstance(each, str)
    )
    if size > _OWN_LIMIT:
        raise PuzzleError(
            f"The {whole}'s pictures and texts come to {size // MEGABYTE} MB in all its copies, "
            f"and the limit is {_OWN_LIMIT // MEGABYTE} MB: give fewer or smaller ones."
        )
