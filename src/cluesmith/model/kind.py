"""What a kind of puzzle provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from cluesmith.drawing.shapes import Drawing
from cluesmith.locale import N_, fact, ngettext
from cluesmith.model.blocks import Step
from cluesmith.model.capitals import in_capitals
from cluesmith.model.guide import Devices, Guide, Symbols
from cluesmith.model.look import Look, PictureLook, Prop
from cluesmith.model.options import Locale, Options, Spec, locale_option, option, specs
from cluesmith.model.text import MESSAGE_LIMIT

# The greatest whole number that JavaScript keeps exactly.
SEED_LIMIT = 2**53 - 1
# The front ends' own flags, arguments and columns.
_RESERVED = (
    "kind",
    "message",
    "count",
    "variants",
    "combine",
    "prompt",
    "output",
    "hints",
    "key",
    "json",
    "help",
    "site",
    "name",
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

    A kind needs a title, an example, its clue's model and the four abstract methods. The rest has defaults.
    """

    # Marked with N_, as players read it.
    title: str
    example: str
    # What players see, by which a lesson says which cards or questions it is for.
    looks_like = N_("a puzzle")
    clue: type[ClueT]
    options: type[OptionsT] = Seeded  # type: ignore[assignment]  # Right for any kind that names no type of its own.
    style: type[StyleT] = Options  # type: ignore[assignment]

    # On the length of a message, in words.
    limit = f"{MESSAGE_LIMIT:,} characters"
    # For the estimate of solving time: seconds to get started, and for each of the counts in its `effort`.
    lead_in = 60
    pace: Mapping[str, float] = MappingProxyType({"characters": 10})
    # Whether there is anything to decode, and so to verify.
    hides_message = True
    # Whether its drawing is lines and dots, which a machine can cut.
    engravable = False
    # The options under which one answer has many clues. None if it never has more than one.
    varied_by: Mapping[str, object] | None = MappingProxyType({})

    def __init__(self) -> None:
        """All of a puzzle's options share one set of flags, keywords and columns, so no name may serve twice."""
        taken = {*_RESERVED, *specs(Look), *specs(Prop)}
        for name in (*specs(self.options), *specs(self.style)):
            if name in taken:
                raise TypeError(f'{type(self).__name__} cannot have an option "{name}": that name is taken.')
            taken.add(name)

    @cached_property
    def groups(self) -> dict[str, dict[str, Spec]]:
        """Every option, under its heading in the help and on the form."""
        picture = specs(PictureLook)
        return {
            "Puzzle": specs(self.options),
            "Picture": picture,
            "Handout": {name: spec for name, spec in specs(Look).items() if name not in picture},
            "Props": specs(Prop) if self.engravable else {},
            "Drawing style": specs(self.style),
        }

    @cached_property
    def all_options(self) -> dict[str, Spec]:
        return {name: spec for group in self.groups.values() for name, spec in group.items()}

    @cached_property
    def presentation(self) -> dict[str, Spec]:
        """The options that change only how a clue is shown."""
        return {name: spec for name, spec in self.all_options.items() if name not in specs(self.options)}

    def samples(self) -> Sequence[str]:
        """Texts to try for a sample puzzle, shortest first. Between them they show every device."""
        return list(fact("glyph", "samples"))

    def prepare(self, message: str, options: OptionsT) -> str:
        """The answer: the exact text that players will get."""
        return in_capitals(message, spell_digits=False)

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

    def guide(self, clue: ClueT, answer: str, style: StyleT, options: OptionsT) -> Guide[ClueT, StyleT]:
        return Guide(self, clue, answer, style, options)

    def effort(self, clue: ClueT) -> dict[str, Count]:
        """How much work the puzzle is, in plain counts."""
        count = len(self.decode(clue).replace(" ", ""))
        return {"characters": Count(count, ngettext("{count:,} character", "{count:,} characters", count))}

    def work(self, clue: ClueT) -> int:
        """The effort as one number, in steps that each take about as long as looking one symbol up."""
        return sum(count.number for count in self.effort(clue).values())

    def seconds(self, clue: ClueT) -> float:
        """A rough solving time, for someone who has the instructions and has got started."""
        return sum(self.pace.get(name, 0) * count.number for name, count in self.effort(clue).items())

    def suits(self, clue: ClueT, answer: str) -> bool:
        """Whether a mix of kinds should choose it for this answer."""
        return answer.replace(" ", "").isalnum()

    def show(self, clue: ClueT, answer: str, solved: bool, screen: Screen) -> str:
        """The puzzle for its author's terminal."""
        return self.plain(clue) or self.draw(clue, self.style()).alt

    def symbols(self) -> Symbols | None:
        """For a code with one fixed table, which can share a lesson and a look-up sheet with others."""
        return None

    def describe(self, devices: Devices) -> list[str]:
        """The devices in English, for a warning to the author."""
        return sorted(devices)

    def fits(self, clue: ClueT, answer: str) -> bool:
        """The check on loading a file, which must work without any extra."""
        return self.decode(clue) == answer

    def readings(self, clue: ClueT, limit: int) -> list[str]:
        """What the clue could say, likeliest first."""
        return [self.decode(clue)]

    def own_text(self, clue: ClueT) -> dict[str, str]:
        """By option, any of the author's words that are printed as they were typed."""
        return {}

    def needs_its_site(self, style: StyleT) -> bool:
        """Whether it can be solved only beside something that is not printed."""
        return False

    def check_style(self, clue: ClueT, style: StyleT) -> None:
        """A `PuzzleError` if players could not solve the clue in this style."""

    def notices(self, clue: ClueT) -> list[str]:
        return []

    def for_staff(self, clue: ClueT) -> list[str]:
        """What the answer key and a hunt's staff sheets give beside the answer."""
        return []

    def for_a_sample(self, options: OptionsT) -> OptionsT:
        """The options for a sample puzzle, without any that suit only this message."""
        return options

    def left_out_of_picture(self, clue: ClueT) -> list[str]:
        """Warnings of what players need and a bare picture or prop does not show."""
        return []

    def plain(self, clue: ClueT) -> str:
        """The clue as text to paste elsewhere, if it has such a form."""
        return ""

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

    def unlike_variants(self, answer: str, options: OptionsT, count: int) -> Iterator[ClueT]:
        """As `variants`, for players who sit side by side: looking different matters more than being the best."""
        return self.variants(answer, options, count)

    def verify(self, clue: ClueT, answer: str) -> ClueT:
        """Decode a new clue without its answer or seed. A mismatch is our fault, so no `PuzzleError`."""
        if self.decode(clue) != answer:
            raise RuntimeError("A new puzzle did not decode to its answer. Please report this bug.")
        return clue


AnyKind = Kind[Any, Any, Any]
