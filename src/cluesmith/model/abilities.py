"""What only some kinds can do. A kind says that it can by deriving from one of these, beside `Kind`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal, Protocol, runtime_checkable

from cluesmith.drawing.shapes import Drawing
from cluesmith.locale import Notice
from cluesmith.model.kind import Screen

Difficulty = Literal["easy", "medium", "hard"]


class Mixable:
    """It takes its turn among the kinds of a `mixed` hunt or worksheet."""

    # The difficulties at which it does. None is a mix without one. Our own kinds are listed in kinds/__init__.py.
    mixed_at: tuple[Difficulty | None, ...] = (None,)

    def suits(self, clue: Any, answer: str) -> bool:
        """Whether a mix should choose it for this answer."""
        return answer.replace(" ", "").isalnum()

    def options_at(self, difficulty: Difficulty, own: Collection[str]) -> Mapping[str, Any]:
        """Those that a difficulty sets, for a row that has its `own` of these names."""
        return {}


@runtime_checkable
class HasText(Protocol):
    def as_text(self, clue: Any) -> str:
        """The clue as text to paste elsewhere."""


@runtime_checkable
class ShowsInATerminal(Protocol):
    def show(self, clue: Any, answer: str, solved: bool, screen: Screen) -> str: ...


@runtime_checkable
class HasNotices(Protocol):
    def notices(self, clue: Any) -> Sequence[Notice | str]:
        """What the author should know about this clue."""


@runtime_checkable
class PrintsOwnText(Protocol):
    def own_text(self, clue: Any) -> dict[str, str]:
        """By option, any of the author's words that are printed as they were typed."""


@runtime_checkable
class OpensALock(Protocol):
    def lock_code(self, clue: Any) -> str:
        """The combination that this clue gives, if any."""


@runtime_checkable
class HasUnlikeVariants(Protocol):
    def unlike_variants(self, answer: str, options: Any, count: int) -> Iterator[Any]:
        """As `variants`, for players who sit side by side: looking different matters more than being the best."""


@runtime_checkable
class Ambiguous(Protocol):
    """Its marks alone may have several readings, and its picture alone may not be enough."""

    def readings(self, clue: Any, limit: int) -> list[str]:
        """What the clue could say, likeliest first."""

    def fits(self, clue: Any, answer: str) -> bool:
        """The check on opening a file, which must work whatever the word list's version."""

    def left_out_of_picture(self, clue: Any) -> list[str]:
        """Warnings of what players need and a bare picture or prop does not show."""


@runtime_checkable
class MayNeedItsSite(Protocol):
    """In some styles it can be solved only beside something that is not printed."""

    def needs_its_site(self, style: Any) -> bool: ...

    def check_style(self, clue: Any, style: Any) -> None:
        """A `PuzzleError` if players could not solve the clue in this style."""


@runtime_checkable
class MakesAProp(Protocol):
    def as_prop(self, clue: Any, style: Any, message: str) -> Drawing:
        """As a thing in the story's world: nothing to write in, and no labels. The message gives its lines."""


@runtime_checkable
class HasTeachingStones(Protocol):
    def teaching_stone(self, step: int, clue: Any, style: Any, answer: str) -> Drawing:
        """One of three, from 1, that teach the method without words and give nothing of the answer away."""
