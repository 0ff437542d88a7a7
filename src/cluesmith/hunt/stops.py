"""From one row to its stop, in every language that teams play in."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from cluesmith.hunt import places, questions
from cluesmith.hunt.languages import InLanguage, checked_cells, is_translated
from cluesmith.locale import using_language
from cluesmith.model.event import THE_END, Place, Question, Stop
from cluesmith.model.pictures import ReadPicture
from cluesmith.model.plan import Plan
from cluesmith.model.puzzle import Recipe
from cluesmith.model.translations import by_language, translated_columns
from cluesmith.render.warnings import colour_warnings, spoiler_warnings
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.mixing import Turn
from cluesmith.sheets.row_puzzles import RowOptions, Usual, options_of_row, trial_puzzle

# Given a site's name and message, the kinds that a mix should try first.
PreferredKinds = Callable[[str | None, object], Sequence[str]]
_NO_OPTIONS = {"site", "message", *places.COLUMNS, *questions.COLUMNS}


class Wanted(NamedTuple):
    """What the whole hunt asks of its rows."""

    plan: Plan
    font: str | None
    has_questions: bool
    # The languages that teams play in besides its own.
    locales: Collection[str]
    preferred: PreferredKinds
    read_picture: ReadPicture


class Row(NamedTuple):
    # The one that its author sees, and its place among the rows from 0.
    number: int
    turn: int
    # Of the site that its message leads to.
    name: str | None
    place: Place
    cells: Mapping[str, Any]


class _Worded(NamedTuple):
    recipe: Recipe | None
    chosen: RowOptions
    question: Question | None


def stop_of(row: Row, wanted: Wanted, mistakes: Mistakes) -> Stop | None:
    """None if its puzzle cannot be made."""
    translations = {locale: checked_cells(cells) for locale, cells in by_language(row.cells).items()}
    columns, locale = set(translated_columns()), wanted.plan.locale
    own = {name: value for name, value in row.cells.items() if name not in columns}
    if (in_own := translations.pop(locale, {})).get("message", own["message"]) != own["message"]:
        # The plain columns are in some other language.
        is_translated(row.number, own, in_own, InLanguage(mistakes, locale, in_own))
    own |= in_own
    worded = _worded(row._replace(cells=own), wanted, wanted.preferred(row.name, own["message"]), mistakes)
    hint_cost = questions.amount_in(row.number, "hint_cost", own, mistakes)
    # Less any that were at fault, or were meant for another kind.
    kept = {*worded.chosen.own, *worded.chosen.asked.chosen(), *_NO_OPTIONS} - {"points"}
    sound = {name: value for name, value in own.items() if name.removeprefix("no_") in kept}
    sound = {name: value for name, value in sound.items() if wanted.has_questions or name not in questions.COLUMNS}
    recipes: dict[str, Recipe] = {}
    for other in wanted.locales:
        cells = translations.get(other, {})
        blamed = InLanguage(mistakes, other, cells)
        if is_translated(row.number, sound, cells, blamed) and worded.recipe:
            in_other = wanted._replace(plan=wanted.plan.updated({"locale": other}))
            with using_language(other):
                recipe, _chosen, question = _worded(
                    row._replace(cells=sound | cells), in_other, [worded.chosen.kind], blamed
                )
            recipes |= {other: recipe} if recipe else {}
            if question:
                checked = {"question": question.text, "answer": question.answer}
                cells |= {name: text for name, text in checked.items() if name in cells}
    if worded.recipe is None:
        return None
    number, asked = THE_END if row.name is None else row.turn + 1, worded.chosen.asked
    parts = worded.recipe, asked, worded.chosen.own, row.number, worded.question, hint_cost, translations, recipes
    return Stop(number, row.name, row.place, *parts)


def _worded(row: Row, wanted: Wanted, preferred: Sequence[str], mistakes: Mistakes) -> _Worded:
    plan, message = wanted.plan, row.cells["message"]
    looks = plan.model_dump(include={"theme", "shape", "wear"}, exclude_defaults=True)
    options = {name: value for name, value in row.cells.items() if name not in _NO_OPTIONS}
    usual = Usual(plan, plan.seed, looks, wanted.read_picture)
    chosen = options_of_row(row.number, Turn(row.turn, preferred), message, options, usual, mistakes)
    if puzzle := trial_puzzle(row.number, message, chosen, wanted.font, mistakes):
        for warning in spoiler_warnings(puzzle, "title", "flavor", "caption") + colour_warnings(puzzle.look):
            mistakes.warn(row.number, None, warning)
    question = questions.question_of(row.number, row.cells, wanted.font, mistakes) if wanted.has_questions else None
    return _Worded(puzzle.recipe if puzzle else None, chosen, question)
