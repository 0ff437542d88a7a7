"""What a kind of puzzle provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from cluesmith.drawing.shapes import Drawing
from cluesmith.locale import N_, _, ngettext
from cluesmith.model.blocks import Step
from cluesmith.model.capitals import in_capitals
from cluesmith.model.combinations import Combination, combination_in
from cluesmith.model.guide import Devices, Guide
from cluesmith.model.look import Look, PictureLook, Prop
from cluesmith.model.options import Locale, Options, locale_option, option, specs
from cluesmith.model.text import MESSAGE_LIMIT

# The greatest whole number that JavaScript keeps exactly.
SEED_LIMIT = 2**53 - 1
# The front ends' own flags, arguments and columns.
_RESERVED = (
    *("kind", "message", "count", "variants", "combine", "prompt", "site", "name"),
    *("output", "hints", "key", "json", "help", "word_list", "encoding", "tab", "message_column", "versions"),
)


class Clue(BaseModel):
    """Exactly what players are shown, as data."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def data(self) -> dict[str, Any]:
        """For the JSON file, where an optional setting appears only if it says something."""
        unsaid = {
            name
            for name, field in type(self).model_fields.items()
            if getattr(self, name) == field.default and field.default != ()
        }
        return self.model_dump(mode="json", exclude=unsaid, exclude_none=True)


class Seeded(Options):
    seed: int = option(0, "Picks among equally good puzzles.", ge=0, le=SEED_LIMIT)
    locale: Locale = locale_option()
    lock: bool = option(
        False, "The message is a lock's combination: digits, a word, directions or colours.", label="Opens a lock"
    )

    @property
    def has_words(self) -> bool:
        """Whether they say what to make a puzzle of, if it has no message."""
        return False


class Screen(NamedTuple):
    """What a terminal can show."""

    columns: int = 80
    unicode: bool = True


class Count(NamedTuple):
    number: int
    # With its noun, such as "4 tiles".
    in_words: str


OptionsT = TypeVar("OptionsT", bound=Seeded)
StyleT = TypeVar("StyleT", bound=Options)
ClueT = TypeVar("ClueT", bound=Clue)


class Kind(ABC, Generic[OptionsT, StyleT, ClueT]):
    """A way to hide a message. Its `options` shape the clue; its `style` only changes how a clue looks.

    A kind needs a title, an example, its clue's model and the four abstract methods. What only some kinds can do is
    in abilities.py.
    """

    # Marked with N_, as players read it.
    title: str
    example: str
    # For a kind from another package: its line in the help and on the form, and the heading above that.
    summary, group = "", "More kinds"
    # Marked with N_: what players see, for a sheet that must not name it; and its name, if that is not its title.
    looks_like = N_("a puzzle")
    called = ""
    clue: type[ClueT]
    options: type[OptionsT] = Seeded  # type: ignore[assignment]  # Right for any kind that names no type of its own.
    style: type[StyleT] = Options  # type: ignore[assignment]
    guide: type[Guide[Any, Any]] = Guide
    # A JavaScript module that exports the `tool` for working it on a screen. Without one, players write in its slots.
    page_script: Path | None = None
    # On the length of a message, in words.
    limit = f"{MESSAGE_LIMIT:,} characters"
    # For the estimate of solving time: seconds to get started, and for each of the counts in its `effort`.
    lead_in = 60
    pace: Mapping[str, float] = MappingProxyType({"characters": 10})
    # How many look-ups each of those counts is worth, where that is not one. It evens out a worksheet's versions.
    weights: Mapping[str, int] = MappingProxyType({})
    # Whether there is anything to decode, and so to verify.
    hides_message = True
    # Whether it is made of a list of words. Then it can do without a message, and its answer is empty.
    takes_words = False
    # Whether its drawing is lines and dots, which a machine can cut.
    engravable = False
    # The options under which one answer has many clues. None if it never has more than one.
    varied_by: Mapping[str, object] | None = MappingProxyType({})

    def __init__(self, name: str) -> None:
        """All of a puzzle's options share one set of flags, keywords and columns, so no name may serve twice."""
        taken = {*_RESERVED, *specs(Look), *specs(Prop)}
        for option_name in (*specs(self.options), *specs(self.style)):
            if option_name in taken:
                raise TypeError(f'{type(self).__name__} cannot have an option "{option_name}": that name is taken.')
            taken.add(option_name)
        self.name, picture = name, specs(PictureLook)
        # Every option, under its heading in the help and on the form.
        self.option_groups = {
            "Puzzle": specs(self.options),
            "Picture": picture,
            "Handout": {each: spec for each, spec in specs(Look).items() if each not in picture},
            "Props": specs(Prop) if self.engravable else {},
            "Drawing style": specs(self.style),
        }
        self.all_options = {each: spec for group in self.option_groups.values() for each, spec in group.items()}
        # Those that change only how a clue is shown.
        self.presentation = {each: spec for each, spec in self.all_options.items() if each not in specs(self.options)}

    @property
    def in_words(self) -> str:
        return _(self.called or self.title)

    def prepare(self, message: str, options: OptionsT) -> str:
        """The answer: the exact text that players will get."""
        return in_capitals(message, spell_digits=False)

    def carry(self, combination: Combination, options: OptionsT) -> str:
        """The answer for a lock. It has no gaps, since the lengths of its words would tell most of it."""
        return self.prepare(combination.shown, options).replace(" ", "")

    def answer_for(self, message: str, options: OptionsT) -> str:
        if options.has_words and not (message.strip() or options.lock):
            return self.without_a_message(options)
        return self.carry(combination_in(message), options) if options.lock else self.prepare(message, options)

    def without_a_message(self, options: OptionsT) -> str:
        return ""

    def is_proven(self, clue: ClueT) -> bool:
        """What `decode` cannot show of a new clue, since a file must open whatever the dictionary's version."""
        return True

    def title_for(self, clue: ClueT) -> str:
        """Marked with N_."""
        return self.title

    def guide_for(self, clue: ClueT) -> type[Guide[Any, Any]]:
        return self.guide

    @abstractmethod
    def encode(self, answer: str, options: OptionsT) -> ClueT: ...

    @abstractmethod
    def decode(self, clue: ClueT) -> str:
        """The clue's one reading. A `PuzzleError` if it has none, or several."""

    @abstractmethod
    def draw(self, clue: ClueT, style: StyleT, answer: str | None = None) -> Drawing:
        """The players' picture or, given the answer, the worked one."""

    @abstractmethod
    def steps(self, devices: Devices) -> Sequence[Step | str]:
        """How to solve puzzles that use these devices, in words."""

    def effort(self, clue: ClueT) -> dict[str, Count]:
        """How much work the puzzle is, in plain counts."""
        count = len(self.decode(clue).replace(" ", ""))
        return {"characters": Count(count, ngettext("{count:,} character", "{count:,} characters", count))}

    def variants(self, answer: str, options: OptionsT, count: int) -> Iterator[ClueT]:
        """Up to `count` different clues for one answer, best first."""
        count = 1 if self.varied_by is None else count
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


AnyKind = Kind[Any, Any, Any]


def verified(kind: AnyKind, clue: ClueT, answer: str) -> ClueT:
    """Decode a new clue without its answer or seed. A mismatch is our fault, so no `PuzzleError`."""
    if kind.decode(clue) != answer or not kind.is_proven(clue):
        raise RuntimeError("A new puzzle did not decode to its answer. Please report this bug.")
    return clue
