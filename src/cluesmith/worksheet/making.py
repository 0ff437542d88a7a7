"""From a list of messages to versions that differ in order and tiles, at about equal effort."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cluesmith.locale import using_language
from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.making import variants_from, with_seed
from cluesmith.model.options import recognise
from cluesmith.model.pictures import ReadPicture
from cluesmith.model.puzzle import Puzzle, Recipe
from cluesmith.model.sheet_options import Reading
from cluesmith.model.text import holds_any
from cluesmith.model.worksheet import MESSAGE_LIMIT, PRINTING, Question, Worksheet
from cluesmith.sheets.mixing import usual_kind
from cluesmith.sheets.row_puzzles import Usual, check_saved_size, options_for_all
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import advance
from cluesmith.support.sentences import Named, Sentence
from cluesmith.worksheet.amending import printed_orders, rows_in, with_printed_puzzles
from cluesmith.worksheet.checking import questions_of
from cluesmith.worksheet.dealing import deal
from cluesmith.worksheet.options import Plan, all_options
from cluesmith.worksheet.reading import rows_of

# More versions than this take turns with these, since further ones would be harder.
_MOST_VARIANTS = 8
_SEEDS_TO_TRY = 6


def worksheet_from(
    source: bytes | list[Any],
    options: Mapping[str, Any],
    earlier: Worksheet | None,
    limits: WorksheetLimits,
    read_picture: ReadPicture,
) -> Worksheet:
    """Whatever is not given again is as in the `earlier` worksheet."""
    options = (dict(earlier.options) if earlier else {}) | recognise(options, all_options(), "A worksheet")
    plan = Plan.parse(options)
    usual_kind(plan)
    usual = Usual(plan, plan.seed, options_for_all(options), read_picture)
    limits.check("versions", plan.versions)
    empty = Worksheet(()).restyled({name: value for name, value in options.items() if name in PRINTING})

    rows, mistakes = rows_of(source, Reading.parse(options), limits)
    if plan.pick and plan.pick > len(rows):
        template = "There are only {} questions, so {} cannot be {}: give a smaller number."
        raise PuzzleError(Sentence(template, len(rows), Named("pick"), plan.pick), field="pick")
    lengths = sorted((min(len(str(row.texts["message"])), MESSAGE_LIMIT) for row in rows), reverse=True)
    limits.check("characters", plan.versions * sum(lengths[: plan.pick]))
    with using_language(plan.locale):
        questions = questions_of(rows, usual, empty.look.font, mistakes, rows_in(earlier) if earlier else [])
    check_saved_size(plan.versions, (each.puzzle for each in questions), "worksheet")

    choices, messages = [], [each.puzzle.message for each in questions]
    for row, (prompt, puzzle) in zip(rows, questions, strict=True):
        variants = _variants(puzzle, min(plan.versions, _MOST_VARIANTS), [] if "seed" in row.options else messages)
        choices.append([Question(prompt, each) for each in variants])
        advance(1 / len(rows))
    # Another seed asks for another deal.
    printed = earlier if earlier and earlier.plan.get("seed", 0) == plan.seed else None
    versions = deal(choices, plan, printed_orders(printed, questions, plan) if printed else None)
    asked = plan.model_dump(exclude_defaults=True) | dict(usual.options)
    return replace(empty, versions=with_printed_puzzles(versions, printed) if printed else versions, plan=asked)


def _variants(first: Puzzle, count: int, answers: list[str]) -> list[Puzzle]:
    """If a seed can be found for it, they list none of these answers, as a word search might."""
    best: list[Puzzle] = []
    for step in range(_SEEDS_TO_TRY):
        found = _as_plain_as(first, with_seed(first.recipe, (first.options.seed + step) % (SEED_LIMIT + 1)), count)
        clean = [each for each in found if not holds_any(each.as_text, answers)]
        if clean == found or first.own_text:
            return found
        best = max(best, clean, key=len)
    return best or found


def _as_plain_as(first: Puzzle, recipe: Recipe, count: int) -> list[Puzzle]:
    """Variants with no sort of work that the best one lacks, so a word that needs no key never gets one."""
    spared = [name for name, amount in first.effort.items() if not amount]

    def plain(unlike: bool) -> list[Puzzle]:
        return [each for each in variants_from(recipe, count, unlike) if not any(map(each.effort.get, spared))]

    found = plain(unlike=True)
    if len(found) < count and spared:
        found += [each for each in plain(unlike=False) if each.clue not in [other.clue for other in found]]
    return found[:count] or [first]
