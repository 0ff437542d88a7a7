"""What players get besides the puzzle, on paper and on the players' page alike."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cluesmith.locale import _
from cluesmith.model.abilities import HasText
from cluesmith.model.blocks import Blocks, Heading, Passage, Text
from cluesmith.model.guide import Devices, Guide, Hint, Method, unrelated
from cluesmith.model.kind import verified
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.text import holds_any
from cluesmith.support.errors import PuzzleError, sentence_of
from cluesmith.support.phrases import listing
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence, Use


class Assistance(NamedTuple):
    method: Method = Method()
    sample: Blocks = ()


def assistance(puzzle: Puzzle, other_answers: Sequence[str] = ()) -> Assistance:
    guide, answers = puzzle.guide, [puzzle.answer, *puzzle.solution.accepted[:1], *other_answers]
    if puzzle.look.assist == "full":
        return Assistance(guide.method(guide.devices(), [guide], answers))
    if puzzle.look.assist == "none":
        return Assistance()
    # A book cipher's text is on the sheet already.
    printed = [block for block in guide.puzzle(is_taught=False) if isinstance(block, Passage)]
    return Assistance(sample=[each for each in sample(puzzle, guide.devices(), answers) if each not in printed])


def hint_ladder(puzzle: Puzzle, are_own_first: bool = False) -> list[Hint]:
    """Only what the players' own sheet does not say. The author's hints come before any that give letters away."""
    own = [Hint(_("A tip"), [Text(text)]) for text in puzzle.look.hint]
    if puzzle.look.own_hints_only:
        return own
    teaching = () if puzzle.look.assist == "full" else puzzle.guide.teaching_hints()
    key = puzzle.guide.hidden_key(puzzle.look.assist == "full")
    keys = [Hint(_("The key"), [Text(key)], particular=True)] if key else []
    solving = puzzle.guide.solving_hints()
    return sorted(
        [*teaching, *keys, *([*own, *solving] if are_own_first else [*solving, *own])],
        key=lambda hint: hint.gives_letters,
    )


def lookup_for_hints(puzzle: Puzzle) -> Blocks:
    """Hints that teach the method speak of the look-up sheet, which their players' handout lacks."""
    if puzzle.look.assist == "full" or puzzle.look.own_hints_only:
        return ()
    return puzzle.guide.lookup_after_hints()


def sample(puzzle: Puzzle, devices: Devices, answers: Sequence[str]) -> Blocks:
    """A second puzzle with its text, from which players can crack the code."""
    if not puzzle.kind.hides_message:
        return []
    if puzzle.look.sample:
        try:
            text, guide = _best_sample(puzzle, [puzzle.look.sample], devices, answers)
        except PuzzleError as error:
            raise PuzzleError(Sentence("In {}: {}", Named("sample"), sentence_of(error)), field="sample") from None
        if not unrelated([text], answers):
            warn("The sample shares words with the answer: choose another, or leave it to Cluesmith.")
    else:
        try:
            text, guide = _best_sample(puzzle, unrelated(puzzle.guide.sample_texts(), answers), devices, answers)
        except PuzzleError:
            raise PuzzleError(
                Sentence("None of the built-in samples suits this puzzle: {} to give your own.", Use("sample")),
                field="sample",
            ) from None
    if lacking := devices - guide.devices():
        missed = listing(puzzle.guide.describe(lacking), "or")
        warn(Sentence("The sample does not show {}, which the puzzle uses: {} to give another.", missed, Use("sample")))
    return [
        Heading(_("A solved sample")),
        *guide.puzzle(is_taught=False),
        Text(_("This one reads: {text}", text=text), centred=True),
    ]


def _best_sample(
    puzzle: Puzzle, messages: Sequence[str], devices: Devices, answers: Sequence[str]
) -> tuple[str, Guide[Any, Any]]:
    """The first that shows every device and no other, or else the nearest."""
    kind, options = puzzle.kind, puzzle.guide.sample_options()
    tried: list[tuple[tuple[int, int], str, Guide[Any, Any]]] = []
    refusal = PuzzleError("There is no text for a sample.")
    for message in messages:
        try:
            answer = kind.answer_for(message, options)
            clues = list(kind.variants(answer, options, 3))
        except PuzzleError as error:
            refusal = error
            continue
        # A word search lists words besides its message.
        for clue in [
            each for each in clues if not (isinstance(kind, HasText) and holds_any(kind.as_text(each), answers))
        ] or clues:
            guide = kind.guide_for(clue)(kind, verified(kind, clue, answer), answer, puzzle.style, options)
            shown = guide.devices()
            if shown == devices:
                return answer, guide
            tried.append(((len(devices - shown), len(shown - devices)), answer, guide))
    if not tried:
        raise refusal
    return min(tried, key=lambda attempt: attempt[0])[1:]
