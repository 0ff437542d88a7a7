"""Message to answer to clue, verified."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cluesmith.kinds import kind_named
from cluesmith.locale import using_language
from cluesmith.model.abilities import HasUnlikeVariants
from cluesmith.model.addresses import check_case_kept
from cluesmith.model.kind import verified
from cluesmith.model.options import recognise
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import noting_inputs
from cluesmith.support.phrases import counted
from cluesmith.support.reports import notify
from cluesmith.support.sentences import AnyOf, Named, Phrase, Sentence, Use

VARIANT_LIMIT = 200


def make(kind: str, message: str, **options: Any) -> Puzzle:
    """A puzzle that is proven to decode to the message. Presentation options become its defaults.

    >>> make("elements", "Room 237").answer
    'ROOM TWO THREE SEVEN'
    """
    return verified_puzzles(kind, message, options, None)[0]


def variants(kind: str, message: str, count: int, **options: Any) -> list[Puzzle]:
    """`count` different puzzles with one answer, best first. Warns if it finds fewer."""
    if type(count) is not int or not 1 <= count <= VARIANT_LIMIT:
        raise PuzzleError(f"Cannot make {quote(count)} variants: ask for 1 to {VARIANT_LIMIT}.", field="variants")
    found = verified_puzzles(kind, message, options, count, unlike=True)
    if len(found) < count:
        remedy = _for_more_variants(kind, options)
        notify(Sentence("Found only {} of the {} asked for: {}.", counted(len(found), "variant"), count, remedy))
    return found


def _for_more_variants(name: str, options: Mapping[str, Any]) -> str | Phrase:
    varied_by = kind_named(name).varied_by
    if varied_by is None:
        return f"a message has only one {name} puzzle, so choose another kind for more"
    changes = [Use(option, value) for option, value in varied_by.items() if options.get(option) != value]
    return AnyOf(*changes, "lengthen the message") if varied_by else "allow more in the options, or reword"


def verified_puzzles(
    name: str, message: str, values: Mapping[str, Any], count: int | None, unlike: bool = False
) -> list[Puzzle]:
    """Up to `count` puzzles with one answer; without a count, the one that the seed picks.

    They are the best there are or, if `unlike`, those that look most different.
    """
    kind = kind_named(name)
    if not isinstance(message, str):
        raise PuzzleError(f"The message must be text, not {type(message).__name__}: put it in quotes.", field="message")
    values = recognise(values, kind.all_options, f"The {name} puzzle")
    if option := next((option for option in values if not kind.all_options[option].saved), None):
        raise PuzzleError(
            Sentence("{} is chosen for each file: give it when you save or render.", Named(option)), field=option
        )
    with noting_inputs() as pictures:
        options, style = kind.options.parse(values), kind.style().updated(values)
    find = kind.unlike_variants if unlike and isinstance(kind, HasUnlikeVariants) else kind.variants
    with using_language(options.locale):
        answer = kind.prepare(message, options)
        if kind.hides_message:
            check_case_kept(message, answer)
        clues = [kind.encode(answer, options)] if count is None else list(find(answer, options, count))
    with noting_inputs(pictures) as pictures:
        first = Puzzle(name, message, answer, options, clues[0], style)._restyled(values)
    first = replace(first, _inputs=frozenset(pictures))
    return [
        replace(first, _clue=verified(kind, clue, answer), _variant=number if len(clues) > 1 else None)
        for number, clue in enumerate(clues, 1)
    ]
