"""What a kind says about a puzzle: instructions, hints and steps, as blocks that any format can set."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import NamedTuple

from cluesmith.core.text import gist, words_of
from cluesmith.drawing.shapes import Drawing


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str
    centred: bool = False


class Rules(NamedTuple):
    """A few short lines that players must not miss, framed."""

    title: str
    lines: tuple[str, ...]


class Steps(NamedTuple):
    lines: tuple[str, ...]


class Figure(NamedTuple):
    """A drawing at its own size or less. The `main` one grows or shrinks to suit its page."""

    drawing: Drawing
    main: bool = False


class Flow(NamedTuple):
    """Small drawings that wrap like words, and so run on over pages. `scratch` ones are for pencil only."""

    items: tuple[Drawing, ...]
    scratch: bool = False


class Table(NamedTuple):
    """Short rows are set in several `columns`, which read downwards. `mono` numbers the fixed-width fields."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    columns: int = 1
    mono: tuple[int, ...] = ()


Block = Heading | Text | Rules | Steps | Figure | Flow | Table
Blocks = Sequence[Block]


class Hint(NamedTuple):
    title: str
    blocks: Blocks
    # Whether it is about this very puzzle rather than its kind.
    particular: bool = False


class Method(NamedTuple):
    """Everything that teaches a kind of puzzle."""

    steps: tuple[str, ...]
    example: Blocks
    lookup: Blocks


class Guide(ABC):
    """One puzzle, explained. Nothing but `solution` may give its answer away."""

    # Texts to try for a sample puzzle, shortest first. Between them they show every device.
    samples: Sequence[str] = ()

    @abstractmethod
    def devices(self) -> frozenset[str]:
        """The marks and tricks that this puzzle uses, each as a phrase such as "a reversed tile"."""

    def possible_devices(self) -> frozenset[str]:
        """Those that any message might bring: a hunt's cover must outlast a changed clue."""
        return self.devices()

    @abstractmethod
    def puzzle(self, workspace: bool) -> Blocks:
        """The puzzle and what it cannot be solved without; with boxes to work in, if asked."""

    @abstractmethod
    def method(self, devices: frozenset[str], answers: Collection[str]) -> Method:
        """How to solve puzzles that use these devices, with an example that avoids the answers' words."""

    @abstractmethod
    def hints(self) -> Sequence[Hint]:
        """From a nudge to the first letters, but never more than half of them."""

    @abstractmethod
    def solution(self) -> Blocks:
        """Every step, in solving order."""


def without_scratch(blocks: Blocks) -> list[Block]:
    return [block for block in blocks if not (isinstance(block, Flow) and block.scratch)]


def is_too_much(start: str, answer: str) -> bool:
    """Whether a hint that gives this would give over half of the answer's letters, or of what a guess needs.

    >>> is_too_much("Go", "Go 12345"), is_too_much("91", "911..."), is_too_much("Fin", "Find it")
    (True, True, False)
    """
    letters = [sum(map(str.isalpha, text)) for text in (start, answer)]
    return 2 * letters[0] > letters[1] or 2 * len(gist(start)) > len(gist(answer))


def unrelated(texts: Sequence[str], answers: Collection[str]) -> list[str]:
    """The texts that share no word with any of the answers, and neither hold one nor lie within one.

    >>> unrelated(["a frog", "spin", "owl", "cat"], ["The Frog", "PIN", "BOWL"])
    ['cat']
    """
    used = {word for answer in answers for word in words_of(answer)}
    # A letter or two turn up in any text, and give nothing away.
    wholes = [whole for whole in map(gist, answers) if len(whole) > 2]
    return [
        text
        for text in texts
        if used.isdisjoint(words_of(text)) and not any(w in gist(text) or gist(text) in w for w in wholes)
    ]
