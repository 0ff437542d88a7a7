"""A puzzle: what its author asked for, and the verified clue that was made of it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Any, Self

from cluesmith.locale import N_, Notice, _, ngettext, using_language
from cluesmith.model.abilities import HasNotices, HasText, MayNeedItsSite, OpensALock, PrintsOwnText
from cluesmith.model.combinations import Combination, combination_in
from cluesmith.model.guesses import is_right
from cluesmith.model.guide import Guide
from cluesmith.model.kind import AnyKind, Clue, Seeded
from cluesmith.model.look import Look, Prop
from cluesmith.model.options import Options
from cluesmith.model.solution import Solution, answers_in
from cluesmith.model.spelling_changes import changes
from cluesmith.model.text import gives_away
from cluesmith.support.errors import PuzzleError


@dataclass(frozen=True, eq=False)
class Recipe:
    """All that is needed to make a puzzle."""

    kind: AnyKind
    # As the author typed it.
    message: str
    options: Seeded
    style: Options
    look: Look
    prop: Prop

    @property
    def locale(self) -> str:
        return self.options.locale

    @cached_property
    def prepared(self) -> str:
        """The answer that the message gives today."""
        with using_language(self.locale):
            return self.kind.answer_for(self.message, self.options)


@dataclass(frozen=True, eq=False)
class Puzzle(Recipe):
    # The exact text that players will get.
    answer: str
    clue: Clue
    # Its number among variants made together, which pairs a printed handout with its key.
    variant: int | None = None

    @property
    def recipe(self) -> Recipe:
        return Recipe(self.kind, self.message, self.options, self.style, self.look, self.prop)

    def restyled(self, options: Mapping[str, Any]) -> Self:
        """The same clue, with any presentation among these options checked and applied."""
        if not options:
            return self
        look, prop, style = self.look.updated(options), self.prop.updated(options), self.style.updated(options)
        return replace(self, look=look, prop=prop, style=style).checked()

    def checked(self) -> Self:
        if isinstance(self.kind, MayNeedItsSite):
            with using_language(self.locale):
                self.kind.check_style(self.clue, self.style)
        return self

    @cached_property
    def guide(self) -> Guide[Any, Any]:
        return self.kind.guide_for(self.clue)(self.kind, self.clue, self.answer, self.style, self.options)

    @cached_property
    def solution(self) -> Solution:
        given = answers_in(self.look.solution)
        if not self.kind.hides_message:
            return Solution(given[0], given[1:]) if given else Solution()
        if not self.combination:
            return Solution(self.answer, given, self._wording)
        with using_language(self.locale):
            shown, *spellings = self.combination.spellings
        # Without the option, the answer is a word that players are shown, and so no right guess.
        return Solution(shown, given, "", (*spellings, self._wording, self.answer) if self.options.lock else ())

    @cached_property
    def combination(self) -> Combination | None:
        """Of the lock that it opens."""
        if isinstance(self.kind, OpensALock) and (code := self.kind.lock_code(self.clue)):
            return Combination("digits", tuple(code))
        with using_language(self.locale):
            return combination_in(self._wording) if self.options.lock else None

    @property
    def lock_note(self) -> str:
        """What players must be told of that lock."""
        if not (lock := self.combination):
            return ""
        opens = {
            "digits": _("The answer opens a lock with {count} digits.", count=len(lock.parts)),
            "word": _("The answer opens a lock with {count} letters.", count=len(lock.parts)),
            "directions": _("The answer is a row of directions, which opens a lock."),
            "colours": _("The answer is a row of colours, which opens a lock."),
        }
        return f"{opens[lock.type]} {self.spelling_note}".strip()

    @property
    def spelling_note(self) -> str:
        if not self.combination or self.combination.type == "word" or not (self.options.lock and self.answer.isalpha()):
            return ""
        if self.combination.type == "digits":
            return _("The letters spell the names of the digits, with no gaps.")
        return _("The combination is spelled out in words, with no gaps.")

    @property
    def _wording(self) -> str:
        """The message, which counts as a right guess; or the answer, if a file's message was edited."""
        with suppress(PuzzleError), using_language(self.locale):
            # An earlier release may have prepared it a little differently.
            if self.prepared == self.answer or is_right(self.prepared, self.answer):
                return self.message
        return self.answer

    def check(self, guess: str) -> bool:
        """A riddle without a solution has only its own words to compare with."""
        with using_language(self.locale):
            return bool(self.answer) and is_right(guess, *self.solution.accepted or [self.answer])

    @property
    def notices(self) -> list[str]:
        """What the author should know before handing it out."""
        return self.notices_in("en")

    def notices_in(self, locale: str) -> list[str]:
        with using_language(self.locale):
            found = list(self._notices())
        with using_language(locale):
            return [each if isinstance(each, str) else each.in_words() for each in found]

    def _notices(self) -> Iterator[Notice | str]:
        if self.message.strip() and not self.options.lock and (changed := changes(self._wording, self.answer)):
            yield Notice(
                N_("{changes}. Players will get {answer}."), {"changes": changed, "answer": f'"{self.answer}"'}
            )
        yield from self.kind.notices(self.clue) if isinstance(self.kind, HasNotices) else []
        for each in () if self.kind.hides_message else self.solution.accepted:
            if gives_away(self.answer, each):
                yield Notice(N_("The riddle holds its own solution, {answer}."), {"answer": f'"{each}"'})

    @property
    def title(self) -> str:
        return self.look.title or (_("Open the Lock") if self.combination else _(self.kind.title_for(self.clue)))

    @property
    def kind_in_words(self) -> str:
        return self.kind.in_words

    @property
    def key_to_give(self) -> str:
        """Any key that its picture leaves out."""
        with using_language(self.locale):
            return self.guide.hidden_key(is_taught=False)

    @property
    def as_text(self) -> str:
        """The clue, if it can be pasted elsewhere."""
        return self.kind.as_text(self.clue) if isinstance(self.kind, HasText) else ""

    @property
    def own_text(self) -> dict[str, str]:
        return self.kind.own_text(self.clue) if isinstance(self.kind, PrintsOwnText) else {}

    @property
    def effort(self) -> dict[str, int]:
        return {name: count.number for name, count in self.kind.effort(self.clue).items()}

    @property
    def effort_in_words(self) -> str:
        return ", ".join(count.in_words for count in self.kind.effort(self.clue).values())

    @property
    def minutes(self) -> int | None:
        return minutes_for([self]) if self.kind.hides_message else None

    @property
    def time_in_words(self) -> str:
        if self.minutes is None:
            return ""
        return ngettext("about {count:,} minute (an estimate)", "about {count:,} minutes (an estimate)", self.minutes)


def minutes_for(puzzles: Iterable[Puzzle]) -> int:
    """A rough estimate of the solving time. Players need to get started on each kind only once."""
    timed = [puzzle for puzzle in puzzles if puzzle.kind.hides_message]
    lead_in = sum({puzzle.kind.name: puzzle.kind.lead_in for puzzle in timed}.values())
    seconds = sum(puzzle.kind.pace.get(name, 0) * count for puzzle in timed for name, count in puzzle.effort.items())
    return ceil((lead_in + seconds) / 60)
