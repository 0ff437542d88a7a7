"""A verified puzzle."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import Any

from cluesmith.kinds import kind_named
from cluesmith.locale import _, ngettext, using_language
from cluesmith.model.abilities import HasNotices, HasText, MayNeedItsSite, OpensALock, PrintsOwnText
from cluesmith.model.guesses import is_right
from cluesmith.model.guide import Guide
from cluesmith.model.kind import AnyKind, Clue, Seeded
from cluesmith.model.look import Look, Prop
from cluesmith.model.options import Options, recognise, specs
from cluesmith.model.spelling_changes import changes
from cluesmith.render import outputs
from cluesmith.support import writing
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import PathLike, noting_inputs
from cluesmith.support.json_files import to_json
from cluesmith.support.sentences import Named, Sentence

FORMAT = 1


@dataclass(frozen=True, eq=False)
class Puzzle:
    """A verified puzzle. `make`, `variants` and `load` return these.

    Names with an underscore serve the rest of this package, and are no part of the public interface.
    """

    kind: str
    # What the author typed, and the exact text that players will get.
    message: str
    answer: str
    _options: Seeded
    _clue: Clue
    _style: Options
    _look: Look = field(default_factory=Look.model_construct)
    _prop: Prop = field(default_factory=Prop.model_construct)
    # Its number among variants made together, which pairs a printed handout with its key.
    _variant: int | None = None
    # The pictures that it was made from.
    _inputs: frozenset[Path] = frozenset()

    @property
    def locale(self) -> str:
        """The language of its message, and of all that players and staff read."""
        return self._options.locale

    @property
    def notices(self) -> list[str]:
        """What the author should know before handing it out."""
        with using_language(self.locale):
            notices, changed = (
                self._kind.notices(self._clue) if isinstance(self._kind, HasNotices) else [],
                changes(self._wording, self.answer),
            )
        if changed:
            return [f'{"; ".join(changed)}. Players will get "{self.answer}".', *notices]
        return notices

    @property
    def effort(self) -> dict[str, int]:
        """How much work it is, in plain counts."""
        return {name: count.number for name, count in self._kind.effort(self._clue).items()}

    @property
    def minutes(self) -> int | None:
        """A rough estimate of the solving time, from its effort. None for a plain riddle."""
        return ceil((self._kind.lead_in + self._seconds) / 60) if self._kind.hides_message else None

    def check(self, guess: str) -> bool:
        """Whether a guess is right, ignoring accents, case, spacing and punctuation. Numbers may be in words."""
        with using_language(self.locale):
            return is_right(str(guess), self.answer, self._wording)

    def render(self, format: str, **options: Any) -> bytes:
        """The bytes of a file in this format. The options are those of presentation."""
        format, options = outputs.format_named(format), self._recognised(options)
        puzzle = self._restyled(options)
        output = outputs.output_for(puzzle, format)
        outputs.check_usable(self._kind, options, [output])
        with using_language(self.locale):
            return output.write(puzzle)

    def save(self, path: PathLike, **options: Any) -> None:
        """Write the format that the extension names. A failure leaves what was there."""
        with noting_inputs(self._inputs):
            data = self.render(outputs.format_of(path), **options)
            writing.write({Path(path): data})

    def to_json(self) -> str:
        """The JSON file, which holds the answer."""
        return to_json(self._data())

    @property
    def _kind(self) -> AnyKind:
        return kind_named(self.kind)

    @cached_property
    def _guide(self) -> Guide[Any, Any]:
        return self._kind.guide(self._kind, self._clue, self.answer, self._style, self._options)

    @cached_property
    def _wording(self) -> str:
        """The message, which counts as a right guess; or the answer, if a file's message was edited."""
        with suppress(PuzzleError), using_language(self.locale):
            prepared = self._kind.prepare(self.message, self._options)
            # An earlier release may have prepared it a little differently.
            if prepared == self.answer or is_right(prepared, self.answer):
                return self.message
        return self.answer

    @property
    def _seconds(self) -> float:
        return sum(self._kind.pace.get(name, 0) * count for name, count in self.effort.items())

    @property
    def _as_text(self) -> str:
        return self._kind.as_text(self._clue) if isinstance(self._kind, HasText) else ""

    @property
    def _for_staff(self) -> list[str]:
        code = self._kind.lock_code(self._clue) if isinstance(self._kind, OpensALock) else ""
        return [_("Padlock code: {code}", code=code)] if code else []

    @property
    def _own_text(self) -> dict[str, str]:
        return self._kind.own_text(self._clue) if isinstance(self._kind, PrintsOwnText) else {}

    @property
    def _title(self) -> str:
        return self._look.title or _(self._kind.title)

    @property
    def _effort_in_words(self) -> str:
        return ", ".join(count.in_words for count in self._kind.effort(self._clue).values())

    @property
    def _time_in_words(self) -> str:
        if self.minutes is None:
            return ""
        return ngettext("about {count:,} minute (an estimate)", "about {count:,} minutes (an estimate)", self.minutes)

    def _recognised(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Presentation options under their own names. Any other is refused."""
        if name := next((name for name in options if name in specs(self._kind.options)), None):
            raise PuzzleError(
                Sentence("{} shapes the clue itself: give it when you make the puzzle.", Named(name)), field=name
            )
        return recognise(options, self._kind.presentation, f"The {self.kind} puzzle")

    def _restyled(self, options: Mapping[str, Any]) -> "Puzzle":
        """The same clue, with any presentation among these options checked and applied."""
        if not options:
            return self
        look, prop = self._look.updated(options), self._prop.updated(options)
        style = self._style.updated(options)
        if isinstance(self._kind, MayNeedItsSite):
            with using_language(self.locale):
                self._kind.check_style(self._clue, style)
        return replace(self, _look=look, _prop=prop, _style=style)

    def _unstyled(self) -> "Puzzle":
        return Puzzle(
            self.kind, self.message, self.answer, self._options, self._clue, self._kind.style(), _variant=self._variant
        )

    def _data(self) -> dict[str, Any]:
        options = self._options.model_dump(
            mode="json", exclude_none=True, exclude={"locale"} if self.locale == "en" else None
        )
        return {
            "format": FORMAT,
            "kind": self.kind,
            "message": self.message,
            "answer": self.answer,
            "options": options | self._look.chosen() | self._prop.chosen() | self._style.chosen(),
            "clue": self._clue.data(),
        } | ({"variant": self._variant} if self._variant else {})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __repr__(self) -> str:
        # No answer: a repr ends up in logs.
        return f"<cluesmith.Puzzle {self.kind}: {self._effort_in_words}>"
