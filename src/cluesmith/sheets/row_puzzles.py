"""Making each row's puzzle once, to find what is wrong with it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cluesmith.kinds import MIXED, all_kinds, kind_named
from cluesmith.model.look import Look
from cluesmith.model.making import puzzle_from, recipe_from
from cluesmith.model.options import Spec, recognise, specs
from cluesmith.model.pictures import ReadPicture, with_pictures_read
from cluesmith.model.puzzle import Puzzle, Recipe
from cluesmith.model.sheet_options import Mix
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import printed_words
from cluesmith.sheets.headers import columns_for, for_all_rows
from cluesmith.sheets.mistakes import Mistakes, SheetMistakes
from cluesmith.sheets.mixing import Turn, checked_kind, mixed_kind, options_for, usual_kind
from cluesmith.support.errors import PuzzleError, sentence_of
from cluesmith.support.files import MEGABYTE

_OWN_LIMIT = 20 * MEGABYTE


class Usual(NamedTuple):
    """What holds for a row that does not say."""

    mix: Mix
    seed: int
    options: Mapping[str, Any]
    read_picture: ReadPicture


class RowOptions(NamedTuple):
    kind: str
    # All of them; and what the row itself said.
    options: dict[str, Any]
    asked: Mix
    own: frozenset[str]


def options_for_all(options: Mapping[str, Any]) -> dict[str, Any]:
    """Those that hold for every row, checked here so that a bad one is one mistake and not one on each."""
    usual = {name: value for name, value in options.items() if name in for_all_rows() and value is not None}
    checked: dict[str, Any] = {}
    for kind in all_kinds():
        own = {
            name: value
            for name, value in usual.items()
            if name in kind.all_options and kind.all_options[name].for_all_rows
        }
        checked |= kind.options.parse(own).chosen() | kind.style.parse(own).chosen()
    return {name: checked[name] for name in usual if name in checked}


def options_of_row(
    row: int, turn: Turn, message: object, given: Mapping[str, Any], usual: Usual, mistakes: Mistakes
) -> RowOptions:
    """Less any that are at fault."""
    given, asked = dict(given), dict[str, Any]()
    with mistakes.checking(row, "kind"):
        asked |= {"kind": checked_kind(given.pop("kind"))} if "kind" in given else {}
    with mistakes.checking(row, "difficulty"):
        asked |= Mix.parse({"difficulty": given.pop("difficulty", None)}).chosen()
    kind, difficulty = asked.get("kind") or usual_kind(usual.mix), asked.get("difficulty") or usual.mix.difficulty
    if kind == MIXED:
        kind = mixed_kind(turn, message, {name.removeprefix("no_") for name in given}, difficulty, usual.seed)
    elif isinstance(mistakes, SheetMistakes):
        # A sheet's column may be meant for the rows of another kind.
        for name in [name for name in given if name not in columns_for(kind)]:
            mistakes.warn(row, name, f"the {kind} puzzle has no such option, so it was ignored.")
            del given[name]
    columns, own = columns_for(kind), dict[str, Any]()
    for name, value in given.items():
        with mistakes.checking(row, name):
            own |= with_pictures_read(
                recognise({name: value}, columns, f"A row with the {kind} puzzle"), columns, usual.read_picture
            )
    shared = {name: value for name, value in usual.options.items() if name in columns and _is_shared(columns[name])}
    options = {**options_for(kind, difficulty, given), "locale": usual.mix.locale, "seed": usual.seed, **shared, **own}
    return RowOptions(kind, options, Mix.parse(asked), frozenset(own))


def _is_shared(spec: Spec) -> bool:
    """Another kind's option of the same name is not meant."""
    return spec.for_all_rows or spec.name in specs(Look)


def trial_puzzle(
    row: int, message: object, chosen: RowOptions, font: str | None, mistakes: Mistakes, column: str = "message"
) -> Puzzle | None:
    """An option at fault is set aside, so that it hides no other mistake. `column` holds the message."""
    options = dict(chosen.options)
    while True:
        try:
            puzzle = puzzle_from(recipe_from(kind_named(chosen.kind), message, options))
            if not puzzle.message.strip():
                raise PuzzleError("The message is empty: type the text that players should get.", field="message")
            check_characters(printed_words(puzzle, "title", "flavor", "caption", "hint", "solution"), font)
        except PuzzleError as error:
            mistakes.add(row, column if error.field in (None, "message") else str(error.field), sentence_of(error))
            if error.field not in options:
                return None
            del options[error.field]
        else:
            return puzzle


def check_saved_size(copies: int, recipes: Iterable[Recipe], whole: str) -> None:
    """Each card or question holds its own picture or text, and a file that is saved must open again."""
    own = (each for recipe in recipes for each in (*recipe.style.chosen().values(), *recipe.options.chosen().values()))
    # A text is there twice, as an option and in the clue.
    size = copies * sum(
        len(each.encode()) * (1 if each.startswith("data:") else 2) for each in own if isinstance(each, str)
    )
    if size > _OWN_LIMIT:
        raise PuzzleError(
            f"The {whole}'s pictures and texts come to {size // MEGABYTE} MB in all its copies, "
            f"and the limit is {_OWN_LIMIT // MEGABYTE} MB: give fewer or smaller ones."
        )
