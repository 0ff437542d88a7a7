"""A worksheet: its versions and their questions."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from cluesmith.locale import _
from cluesmith.model.look import Look
from cluesmith.model.options import Options, option, recognise, specs
from cluesmith.model.puzzle import Puzzle, minutes_for

# A question must fit one page.
MESSAGE_LIMIT, PROMPT_LIMIT = 300, 400


class Pages(Options):
    sheet: Literal["handout", "key"] = option("handout", "Which sheet a PDF holds.", saved=False)
    assist: Literal["full", "none"] = option(
        "full", "Whether pupils get the instructions and the look-up sheet.", label="Assistance"
    )


_SHARED = ("title", "flavor", "design", "accent", "logo", "footer", "blanks", "paper", "large_print", "font")
PRINTING = {name: specs(Look)[name] for name in _SHARED} | specs(Pages)


class Question(NamedTuple):
    prompt: str
    puzzle: Puzzle


class Version(NamedTuple):
    letter: str
    questions: tuple[Question, ...]


@dataclass(frozen=True, eq=False)
class Worksheet:
    versions: tuple[Version, ...]
    look: Look = field(default_factory=Look.model_construct)
    pages: Pages = field(default_factory=Pages.model_construct)
    # The options that it was dealt with, where they are not the usual ones.
    plan: Mapping[str, Any] = field(default_factory=dict)

    @property
    def options(self) -> dict[str, Any]:
        """All that its author chose."""
        return {**self.plan, **self.look.chosen(), **self.pages.chosen()}

    @property
    def puzzles(self) -> list[Puzzle]:
        """Of all versions."""
        return [question.puzzle for version in self.versions for question in version.questions]

    @cached_property
    def is_mixed(self) -> bool:
        return len({puzzle.kind.name for puzzle in self.puzzles}) > 1

    @property
    def locale(self) -> str:
        return self.versions[0].questions[0].puzzle.locale

    @property
    def notices(self) -> list[str]:
        return [
            notice for puzzle in {each.message: each for each in self.puzzles}.values() for notice in puzzle.notices
        ]

    @property
    def minutes(self) -> int:
        return max(minutes_for(each.puzzle for each in version.questions) for version in self.versions)

    @property
    def title(self) -> str:
        return self.look.title or _("Worksheet")

    @property
    def proof(self) -> str:
        """What was verified."""
        has_riddles = not all(puzzle.kind.hides_message for puzzle in self.puzzles)
        return "every puzzle verified, except the plain riddles" if has_riddles else "every puzzle verified"

    def restyled(self, options: Mapping[str, Any]) -> Self:
        options = recognise(options, PRINTING, "Printing a worksheet")
        look = self.look.updated({name: value for name, value in options.items() if name not in specs(Pages)})
        return replace(self, look=look, pages=self.pages.updated(options))
