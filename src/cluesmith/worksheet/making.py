"""From a list of messages to versions that differ in order and tiles, at about equal effort."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cluesmith.kinds import entries, kind_named
from cluesmith.locale import using_language
from cluesmith.model.blocks import Passage
from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.look import clean_text
from cluesmith.model.options import recognise, specs
from cluesmith.model.text import holds_any
from cluesmith.puzzle.making import verified_puzzles
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import printed_words, spoils
from cluesmith.sheets.headers import for_all_rows
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.mixing import Turn
from cluesmith.sheets.opening import Reading
from cluesmith.sheets.row_puzzles import Usual, check_saved_size, kind_and_options, trial_puzzle
from cluesmith.sheets.sheet import Row
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing
from cluesmith.support.reports import advance
from cluesmith.support.sentences import Named, Sentence
from cluesmith.worksheet.dealing import deal
from cluesmith.worksheet.model import Question, Worksheet
from cluesmith.worksheet.options import MESSAGE_LIMIT, PRINTING, PROMPT_LIMIT, TEXT_LIMIT, TEXT_LINES, Limits, Plan
from cluesmith.worksheet.reading import Questions, rows_of

# Columns that a hunt's cards have, and a worksheet has no place for.
UNPRINTED = ("title", "flavor", "caption", "hint", "own_hints_only")
# More versions than this take turns with these, since further ones would be harder.
_MOST_VARIANTS = 8
_SEEDS_TO_TRY = 6


def make_worksheet(questions: Questions, versions: int = 1, **options: Any) -> Worksheet:
    """Numbered puzzles for a class, in one or more versions.

    >>> worksheet = make_worksheet(["Bacon", {"message": "Spoon", "prompt": "Stir with it."}])
    >>> [(each.prompt, each.puzzle.answer) for each in worksheet.versions[0].questions]
    [('', 'BACON'), ('Stir with it.', 'SPOON')]
    """
    return make_worksheet_within(Limits(), questions, {"versions": versions, **options})


def make_worksheet_within(limits: Limits, questions: Questions, options: Mapping[str, Any]) -> Worksheet:
    saved = {name: spec for name, spec in PRINTING.items() if name != "sheet"}
    options = recognise(options, specs(Plan) | specs(Reading) | for_all_rows() | saved, "A worksheet")
    plan = Plan.parse(options)
    usual_kind, usual = plan.usual_kind(), Usual(plan, plan.seed, _usual_options(options))
    limits.check("versions", plan.versions)
    empty = Worksheet(())._restyled({name: value for name, value in options.items() if name in saved})

    rows, mistakes = rows_of(questions, Reading.parse(options), usual_kind, limits)
    if not rows:
        raise PuzzleError("A worksheet needs its questions: give one message to a line.")
    limits.check("questions", len(rows))
    if plan.pick and plan.pick > len(rows):
        template = "There are only {} questions, so {} cannot be {}: give a smaller number."
        raise PuzzleError(Sentence(template, len(rows), Named("pick"), plan.pick), field="pick")
    lengths = sorted((min(len(str(row.texts["message"])), MESSAGE_LIMIT) for row in rows), reverse=True)
    limits.check("characters", plan.versions * sum(lengths[: plan.pick]))

    with using_language(plan.locale):
        checked = [_checked(row, place, usual, empty._look.font, mistakes) for place, row in enumerate(rows)]
    mistakes.refuse()
    choices, messages = [], [row.texts["message"] for row in rows]
    for row, (prompt, kind, own) in zip(rows, checked, strict=True):
        count = min(plan.versions, _MOST_VARIANTS)
        puzzles = _variants(kind, row.texts["message"], own, count, plan.seed, messages)
        choices.append([Question(prompt, replace(puzzle, _variant=None)) for puzzle in puzzles])
        advance(1 / len(rows))
    _warn_of_answers_in_other_rows(rows, [variants[0] for variants in choices], mistakes)
    check_saved_size(plan.versions, (variants[0].puzzle for variants in choices), "worksheet")
    return replace(empty, versions=deal(choices, plan))


def _variants(
    kind: str, message: str, own: Mapping[str, Any], count: int, seed: int, messages: list[str]
) -> list[Puzzle]:
    """If a seed can be found for it, they list none of the worksheet's answers, as a word search might."""
    best: list[Puzzle] = []
    for step in range(_SEEDS_TO_TRY):
        found = verified_puzzles(kind, message, {"seed": (seed + step) % (SEED_LIMIT + 1), **own}, count, unlike=True)
        clean = [each for each in found if not holds_any(each._as_text, messages)]
        if clean == found or "seed" in own or printed_words(found[0]):
            return found
        best = max(best, clean, key=len)
    return best or found


def _warn_of_answers_in_other_rows(rows: list[Row], questions: list[Question], mistakes: Mistakes) -> None:
    hidden = [
        (row.number, each.puzzle) for row, each in zip(rows, questions, strict=True) if each.puzzle._kind.hides_message
    ]
    numbers = {text: number for number, puzzle in hidden for text in (puzzle.answer, puzzle.message)}
    printed = {row.number: printed_words(each.puzzle) for row, each in zip(rows, questions, strict=True)}
    for row, question in zip(rows, questions, strict=True):
        for column, text in ({"prompt": question.prompt} | printed[row.number]).items():
            # A text that a row prints itself has its own notice.
            others = sorted({numbers[each] for each in holds_any(text, numbers)} - {row.number})
            if others := [number for number in others if text not in printed[number].values()]:
                whose = f"row{'s' if len(others) > 1 else ''} {listing(others)}"
                mistakes.warn(
                    row.number, column, f"this holds the answer of {whose}, and pupils will see it: reword it."
                )


def _usual_options(options: Mapping[str, Any]) -> dict[str, Any]:
    """Checked here, so that a bad one is one mistake and not one on every row."""
    usual = {name: value for name, value in options.items() if name in for_all_rows()}
    for name in entries():
        kind_named(name).options.parse(usual)
        kind_named(name).style.parse(usual)
    return usual


def _checked(
    row: Row, place: int, usual: Usual, font: str | None, mistakes: Mistakes
) -> tuple[str, str, dict[str, Any]]:
    """The row's prompt, kind and options."""
    number, message, prompt = row.number, row.texts["message"], ""
    with mistakes.checking(number, "prompt"):
        prompt = clean_text(str(row.texts["prompt"]))
        if len(prompt) > PROMPT_LIMIT or prompt.count("\n") > 7:
            raise PuzzleError(f"A prompt has at most {PROMPT_LIMIT} characters and 8 lines: shorten it.")
        check_characters({"prompt": prompt}, font)
    kind, options = kind_and_options(number, Turn(place), message, row.options, usual, mistakes)
    for name in [name for name in UNPRINTED if options.pop(name, None)]:
        mistakes.warn(number, name, "a worksheet has no place for this, so it was ignored: put words in the prompt.")
    if isinstance(message, str) and len(message) > MESSAGE_LIMIT:
        mistakes.add(number, "message", f"A question must fit a page: keep its message to {MESSAGE_LIMIT} characters.")
    elif puzzle := trial_puzzle(number, kind, message, options, font, mistakes):
        if spoils(prompt, puzzle):
            mistakes.warn(number, "prompt", "the prompt holds the answer, and pupils will see it: reword it.")
        if _has_a_long_text(puzzle):
            limit = f"{TEXT_LIMIT:,} characters and {TEXT_LINES} lines"
            column = "text" if "text" in options else "message"
            mistakes.add(number, column, f"A question must fit a page: keep a text that is printed to {limit}.")
    return prompt, kind, options


def _has_a_long_text(puzzle: Puzzle) -> bool:
    if not puzzle._own_text:
        return False
    texts = [block.lines for block in puzzle._guide.puzzle(workspace=False) if isinstance(block, Passage)]
    return any(len(lines) > TEXT_LINES or len("".join(lines)) > TEXT_LIMIT for lines in texts)
