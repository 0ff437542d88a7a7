"""What players get besides the puzzle, on paper and on the players' page alike."""

from collections.abc import Sequence
from typing import NamedTuple

from cluesmith.core.guide import Blocks, Guide, Heading, Hint, Method, Text, unrelated
from cluesmith.core.record import Record
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing

NO_METHOD = Method((), (), ())


class Assistance(NamedTuple):
    method: Method = NO_METHOD
    sample: Blocks = ()


def assistance(record: Record, warnings: list[str]) -> Assistance:
    guide = record.guide
    if record.look.assist == "full":
        return Assistance(guide.method(guide.devices(), [record.answer]))
    return (
        Assistance(sample=sample(record, guide.devices(), [record.answer], warnings))
        if record.look.assist == "sample"
        else Assistance()
    )


def hint_ladder(record: Record) -> list[Hint]:
    """The author's hints come before the last one, which gives letters away."""
    *gentle, last = record.guide.hints()
    return [*gentle, *(Hint("A tip", [Text(text)]) for text in record.look.hint), last]


def sample(record: Record, devices: frozenset[str], answers: Sequence[str], warnings: list[str]) -> Blocks:
    """A second puzzle with its text, from which players can crack the code."""
    if record.look.sample:
        try:
            text, guide = _best_sample(record, [record.look.sample], devices)
        except PuzzleError as error:
            raise PuzzleError(f"In --sample: {error}", field="sample") from None
        if not unrelated([text], answers):
            warnings.append("The sample shares words with the answer: choose another, or leave it to Cluesmith.")
    else:
        try:
            text, guide = _best_sample(record, unrelated(record.guide.samples, answers), devices)
        except PuzzleError:
            raise PuzzleError(
                "None of the built-in samples suits this puzzle: give one with --sample.", field="sample"
            ) from None
    if lacking := devices - guide.devices():
        warnings.append(
            f"The sample does not show {listing(sorted(lacking), 'or')}, which the puzzle uses: "
            "choose another with --sample."
        )
    return [
        Heading("A solved sample"),
        *guide.puzzle(workspace=False),
        Text(f"This one reads: {text}", centred=True),
    ]


def _best_sample(record: Record, messages: Sequence[str], devices: frozenset[str]) -> tuple[str, Guide]:
    """The first that shows every device and no other, or else the nearest."""
    kind, options = record.kind, record.options
    tried: list[tuple[tuple[int, int], str, Guide]] = []
    refusal = PuzzleError("There is no text for a sample.")
    for message in messages:
        try:
            answer = kind.prepare(message, options)
            clues = list(kind.variants(answer, options, 3))
        except PuzzleError as error:
            refusal = error
            continue
        for clue in clues:
            guide = kind.guide(kind.verify(clue, answer), answer, record.style)
            shown = guide.devices()
            if shown == devices:
                return answer, guide
            tried.append(((len(devices - shown), len(shown - devices)), answer, guide))
    if not tried:
        raise refusal
    return min(tried, key=lambda attempt: attempt[0])[1:]
