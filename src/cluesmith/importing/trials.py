"""Making each row's puzzle once, to find what is wrong with it."""

from collections.abc import Mapping
from typing import Any

from cluesmith.core.options import recognise
from cluesmith.importing.headers import columns_for
from cluesmith.importing.mistakes import Mistakes
from cluesmith.kinds import kind_named
from cluesmith.outputs.cautions import own_words
from cluesmith.outputs.coverage import check_characters
from cluesmith.puzzle.making import make
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.errors import PuzzleError, sentence_of


def kind_and_options(
    row: int, given: Mapping[str, Any], usual_kind: str, usual_options: Mapping[str, Any], mistakes: Mistakes
) -> tuple[str, dict[str, Any]]:
    """The row's own, less any that are at fault."""
    given, kind = dict(given), usual_kind
    with mistakes.checking(row, "kind"):
        wanted = given.pop("kind", kind)
        kind_named(wanted)
        kind = wanted
    options = {name: value for name, value in usual_options.items() if name in columns_for(kind)}
    for name, value in given.items():
        with mistakes.checking(row, name):
            options |= recognise({name: value}, columns_for(kind), f"A row with the {kind} puzzle")
    return kind, options


def trial(
    row: int, kind: str, message: str, options: Mapping[str, Any], font: str | None, mistakes: Mistakes
) -> Puzzle | None:
    """An option at fault is set aside, so that it hides no other mistake."""
    options = dict(options)
    while True:
        try:
            puzzle = make(kind, message, **options)
            check_characters(own_words(puzzle, "title", "flavor", "caption", "hint"), font)
        except PuzzleError as error:
            mistakes.add(row, error.field or "message", sentence_of(error))
            if error.field not in options:
                return None
            del options[error.field]
        else:
            return puzzle
