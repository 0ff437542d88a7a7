"""Making, opening and rendering single puzzles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cluesmith.kinds import kind_named
from cluesmith.locale import using_language
from cluesmith.model.kind import AnyKind
from cluesmith.model.making import puzzle_from, recipe_from, variants_from
from cluesmith.model.options import recognise, specs
from cluesmith.model.puzzle import Puzzle
from cluesmith.render import outputs
from cluesmith.store.puzzles import puzzle_data, read_puzzle
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.json_files import to_json
from cluesmith.support.phrases import counted
from cluesmith.support.reports import notify
from cluesmith.support.sentences import AnyOf, Named, Phrase, Sentence, Use

VARIANT_LIMIT = 200


def make(kind: str, message: object, options: Mapping[str, Any]) -> Puzzle:
    return puzzle_from(recipe_from(kind_named(kind), message, options))


def variants(kind: str, message: object, count: int, options: Mapping[str, Any]) -> list[Puzzle]:
    if type(count) is not int or not 1 <= count <= VARIANT_LIMIT:
        raise PuzzleError(f"Cannot make {quote(count)} variants: ask for 1 to {VARIANT_LIMIT}.", field="variants")
    found = variants_from(recipe_from(kind_named(kind), message, options), count, unlike=True)
    if len(found) < count:
        remedy = _for_more_variants(found[0].kind, options)
        notify(Sentence("Found only {} of the {} asked for: {}.", counted(len(found), "variant"), count, remedy))
    return [replace(puzzle, variant=number) for number, puzzle in enumerate(found, 1)] if len(found) > 1 else found


def _for_more_variants(kind: AnyKind, options: Mapping[str, Any]) -> str | Phrase:
    if kind.varied_by is None:
        return f"a message has only one {kind.name} puzzle, so choose another kind for more"
    changes = [Use(option, value) for option, value in kind.varied_by.items() if options.get(option) != value]
    return AnyOf(*changes, "lengthen the message") if kind.varied_by else "allow more in the options, or reword"


def open_puzzle(data: Any) -> Puzzle:
    """From a file's JSON."""
    return read_puzzle(data)


def saved(puzzle: Puzzle) -> str:
    return to_json(puzzle_data(puzzle))


def presentation(kind: AnyKind, options: Mapping[str, Any]) -> dict[str, Any]:
    """These options under their own names. Any that is not one of presentation is refused."""
    if name := next((name for name in options if name in specs(kind.options)), None):
        raise PuzzleError(
            Sentence("{} shapes the clue itself: give it when you make the puzzle.", Named(name)), field=name
        )
    return recognise(options, kind.presentation, f"The {kind.name} puzzle")


def render(puzzle: Puzzle, format: str, options: Mapping[str, Any]) -> bytes:
    format, options = outputs.format_named(format), presentation(puzzle.kind, options)
    puzzle = puzzle.restyled(options)
    output = outputs.output_for(puzzle, format)
    outputs.check_usable(puzzle.kind, options, [output])
    with using_language(puzzle.locale):
        return output.write(puzzle)


def combine(puzzles: Sequence[Puzzle], options: Mapping[str, Any]) -> bytes:
    """One PDF of their handouts or, by `sheet`, their hints or keys."""
    from cluesmith.render.print.puzzle.sheets import write_combined

    if len({each.locale for each in puzzles}) > 1:
        raise PuzzleError("A PDF has one language: combine only puzzles of one locale.")
    styled = [each.restyled(presentation(each.kind, options)) for each in puzzles]
    first = styled[0]
    outputs.check_usable(first.kind, presentation(first.kind, options), [outputs.output_for(first, "pdf")])
    with using_language(first.locale):
        return write_combined(styled)
