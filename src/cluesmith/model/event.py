"""What the author of a hunt wrote. The hunt's file holds all of it, and amending compares two of these."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from cluesmith.model.look import Look
from cluesmith.model.plan import Layout, Plan
from cluesmith.model.positions import Position
from cluesmith.model.puzzle import Recipe
from cluesmith.model.sheet_options import HuntReading, Mix
from cluesmith.model.solution import answers_in
from cluesmith.model.translations import TEXTS

ADDRESS_LIMIT, NOTES_LIMIT, MINUTES_LIMIT = 300, 2000, 600
# The id of the stop that is no site: a closing card's, which leads nowhere.
THE_END = 0


def same_name(name: str) -> str:
    """Names that differ only in case or in the form of their letters are one."""
    return unicodedata.normalize("NFKC", name).casefold()


class Place(NamedTuple):
    position: Position | None = None
    address: str = ""
    notes: str = ""
    # To solve the card that leads there, if its author says.
    minutes: float | None = None


class Question(NamedTuple):
    """What a team must find out at a site."""

    text: str
    # With semicolons between those that count.
    answer: str
    points: float

    @property
    def answers(self) -> tuple[str, ...]:
        return answers_in(self.answer)


@dataclass(frozen=True)
class Stop:
    """A site, with the message that leads there. It stays the same stop, whatever else changes, while it has its id."""

    # From 1. It also gives the letter of the stop's pile of cards.
    id: int
    # None for THE_END.
    name: str | None = field(compare=False)
    place: Place = field(compare=False)
    # With the kind that it got, and with the hunt's own options beneath the row's.
    recipe: Recipe = field(compare=False)
    # What the row itself said: any kind and difficulty, and the names of its options.
    asked: Mix = field(compare=False)
    own: frozenset[str] = field(compare=False)
    # Where its author would look for its message.
    row: int = field(compare=False)
    question: Question | None = field(default=None, compare=False)
    # None if the hunt's own holds.
    hint_cost: float | None = field(default=None, compare=False)
    # By language: the row's cells, and for those that teams play in, the recipe that they give.
    translations: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, compare=False)
    recipes: Mapping[str, Recipe] = field(default_factory=dict, compare=False)

    def in_language(self, locale: str) -> Self:
        cells, asked = self.translations.get(locale, {}), self.question
        question = asked and Question(
            cells.get("question", asked.text), cells.get("answer", asked.answer), asked.points
        )
        return replace(self, recipe=self.recipes[locale], question=question)

    @property
    def name_for_players(self) -> str | None:
        return self.translations.get(self.recipe.locale, {}).get("site") or self.name


@dataclass(frozen=True)
class Team:
    id: int
    name: str = field(compare=False)
    # The sites of a route that its author has seen and wants kept, though none of its cards is printed.
    wished_route: tuple[str, ...] = field(default=(), compare=False)
    # Empty for the hunt's own.
    locale: str = field(default="", compare=False)


@dataclass(frozen=True, eq=False)
class Event:
    game: str
    # In their author's order.
    stops: tuple[Stop, ...]
    teams: tuple[Team, ...]
    plan: Plan
    look: Look
    layout: Layout
    reading: HuntReading
    # Where teams set off, and what a row of its own calls that.
    start: Place = field(default_factory=Place)
    start_name: str = ""
    # The earliest files do not say which kind and theme the whole hunt was given.
    is_plan_partial: bool = False
    # Its own texts in other languages, under names such as title_es.
    texts: Mapping[str, str] = field(default_factory=dict)
    # Values that a workbook of an earlier revision may still hold, though a flag has since replaced them.
    overruled: tuple[str, ...] = ()

    @cached_property
    def sites(self) -> tuple[Stop, ...]:
        """The stops that are places."""
        return tuple(stop for stop in self.stops if stop.id != THE_END)

    def locale_of(self, team: Team) -> str:
        return team.locale or self.plan.locale

    @cached_property
    def by_language(self) -> dict[str, Self]:
        """For each language that a team plays in, an event of only those teams. The hunt's own comes first."""
        used = dict.fromkeys(map(self.locale_of, self.teams))
        return {locale: self._in_language(locale) for locale in sorted(used, key=self.plan.locale.__ne__)}

    def _in_language(self, locale: str) -> Self:
        teams = tuple(team for team in self.teams if self.locale_of(team) == locale)
        if locale == self.plan.locale:
            return self if teams == self.teams else replace(self, teams=teams)
        texts = {name: text for name in TEXTS if (text := self.texts.get(f"{name}_{locale}"))}
        return replace(
            self,
            stops=tuple(stop.in_language(locale) for stop in self.stops),
            teams=teams,
            plan=self.plan.updated({"locale": locale, "finale": self.plan.finale and texts.get("finale", "")}),
            look=self.look.updated(texts),
            layout=self.layout.updated(texts),
            start_name=texts.get("start", self.start_name),
        )

    def hint_cost_at(self, stop: Stop) -> float:
        return self.layout.hint_cost if stop.hint_cost is None else stop.hint_cost
