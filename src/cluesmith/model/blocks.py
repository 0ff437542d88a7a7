"""The blocks in which a kind explains a puzzle. Every output knows how to set them."""

from collections.abc import Sequence
from typing import NamedTuple

from cluesmith.drawing.shapes import Drawing


class Heading(NamedTuple):
    text: str
    # A few lighter words after it.
    aside: str = ""


class Text(NamedTuple):
    text: str
    centred: bool = False


class Rules(NamedTuple):
    """A few short lines that players must not miss, framed."""

    title: str
    lines: tuple[str, ...]


class Step(NamedTuple):
    """One short action. Its picture is about 20 mm wide."""

    text: str
    # A few words in bold before it.
    lead: str = ""
    picture: Drawing | None = None
    # The words that can be read in the picture. It is left out where one of them is an answer.
    shows: tuple[str, ...] = ()


class Steps(NamedTuple):
    steps: tuple[Step, ...]


class Figure(NamedTuple):
    """A drawing at its own size or less. The `main` one grows or shrinks to suit its page."""

    drawing: Drawing
    main: bool = False
    # The greatest scale that suits it.
    largest: float = 3.2


class Flow(NamedTuple):
    """Small drawings that wrap like words, and so run on over pages."""

    items: tuple[Drawing, ...]
    # How many of them make each word, which stays on one row if it can. Without these, each is a word.
    words: tuple[int, ...] = ()
    # Whether its slots are the places of the answer's letters.
    spells_answer: bool = True


class Strip(NamedTuple):
    name: str
    # One for each letter. None where the code has none.
    symbols: tuple[Drawing | None, ...]


class Strips(NamedTuple):
    """Letters, with their symbols in one or more codes beneath them. They wrap to suit the page."""

    letters: tuple[str, ...]
    codes: tuple[Strip, ...]


class Table(NamedTuple):
    """Short rows are set in several `columns`, which read downwards. `mono` numbers the fixed-width fields."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    columns: int = 1
    mono: tuple[int, ...] = ()


class Passage(NamedTuple):
    """An author's own lines, kept as they were typed."""

    lines: tuple[str, ...]
    numbered: bool = False


class Checklist(NamedTuple):
    """Words to tick off."""

    items: tuple[str, ...]


class Prompts(NamedTuple):
    """An author's prompts in groups, such as Across and Down. Each has its number."""

    groups: tuple[tuple[str, tuple[tuple[int, str], ...]], ...]

    def lines(self) -> list[str]:
        numbered = ((title, *(f"{number}. {text}" for number, text in group)) for title, group in self.groups)
        return [line for lines in numbered for line in lines if line]


Block = Heading | Text | Rules | Steps | Figure | Flow | Strips | Table | Passage | Checklist | Prompts
Blocks = Sequence[Block]


def to_read_out(blocks: Blocks) -> str:
    """What can be read out, without any pictures and tables."""
    return " ".join(block.text for block in blocks if isinstance(block, Text))


def main_figure(blocks: Blocks) -> Figure | None:
    return next((block for block in blocks if isinstance(block, Figure) and block.main), None)
