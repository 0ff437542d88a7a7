"""What a kind of puzzle provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from cluesmith.core.guide import Guide
from cluesmith.core.options import Options, option
from cluesmith.drawing.shapes import Drawing

# The greatest whole number that JavaScript keeps exactly.
SEED_LIMIT = 2**53 - 1


class Clue(BaseModel):
    """Exactly what players are shown, as data."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Seeded(Options):
    seed: int = option(0, "Picks among equally good puzzles.", ge=0, le=SEED_LIMIT)


class Screen(NamedTuple):
    """What a terminal can show."""

    columns: int = 80
    unicode: bool = True


OptionsT = TypeVar("OptionsT", bound=Seeded)
StyleT = TypeVar("StyleT", bound=Options)
ClueT = TypeVar("ClueT", bound=Clue)


class Kind(ABC, Generic[OptionsT, StyleT, ClueT]):
    """A way to hide a message. Its `options` shape the clue; its `style` only changes how a clue looks."""

    title: str
    example: str
    options: type[OptionsT]
    style: type[StyleT]
    clue: type[ClueT]
    # Whether its drawing is lines and dots alone, which a machine can cut.
    engravable = False
    # The advice for an author who asks for more variants than there are.
    more_variants = "allow more in the options, or reword"

    @abstractmethod
    def prepare(self, message: str, options: OptionsT) -> str:
        """The answer: the exact text that players will get."""

    @abstractmethod
    def encode(self, answer: str, options: OptionsT) -> ClueT: ...

    @abstractmethod
    def decode(self, clue: ClueT) -> str:
        """The clue's one reading. A `PuzzleError` if it has none, or several."""

    @abstractmethod
    def effort(self, clue: ClueT) -> dict[str, int]:
        """How much work the puzzle is, in plain counts."""

    @abstractmethod
    def draw(self, clue: ClueT, style: StyleT, answer: str | None = None) -> Drawing:
        """The players' picture or, given the answer, the worked one."""

    @abstractmethod
    def show(self, clue: ClueT, answer: str, solved: bool, screen: Screen) -> str:
        """The puzzle for its author's terminal."""

    @abstractmethod
    def guide(self, clue: ClueT, answer: str, style: StyleT) -> Guide: ...

    def fits(self, clue: ClueT, answer: str) -> bool:
        """The check on loading a file, which must work without any extra."""
        return self.decode(clue) == answer

    def readings(self, clue: ClueT, limit: int) -> list[str]:
        """What the clue could say, likeliest first."""
        return [self.decode(clue)]

    def notices(self, clue: ClueT) -> list[str]:
        return []

    def untold(self, clue: ClueT) -> list[str]:
        """Warnings of what players need and a bare picture or prop does not show."""
        return []

    def plain(self, clue: ClueT) -> str:
        """The clue as text to paste elsewhere, if it has such a form."""
        return ""

    def variants(self, answer: str, options: OptionsT, count: int) -> Iterator[ClueT]:
        """Up to `count` different clues for one answer, best first."""
        found: list[ClueT] = []
        repeats = 0
        while len(found) < count and repeats < 12:
            seed = options.seed + (len(found) + repeats) * 1_000_003
            clue = self.encode(answer, options.model_copy(update={"seed": seed}))
            if clue in found:
                repeats += 1
            else:
                found.append(clue)
                yield clue

    def verify(self, clue: ClueT, answer: str) -> ClueT:
        """Decode a new clue without its answer or seed. A mismatch is our fault, so no `PuzzleError`."""
        if self.decode(clue) != answer:
            raise RuntimeError("A new puzzle did not decode to its answer. Please report this bug.")
        return clue


AnyKind = Kind[Any, Any, Any]
