"""What the author of a hunt wrote. The hunt's file holds all of it, and amending compares two of these."""

import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cluesmith.model.look import Look
from cluesmith.model.plan import Layout, Plan
from cluesmith.model.positions import Position
from cluesmith.model.puzzle import Recipe
from cluesmith.model.sheet_options import HuntReading, Mix

NAME_LIMIT = 80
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


@dataclass(frozen=True)
class Team:
    id: int
    name: str = field(compare=False)
    # The sites of a route that its author has seen and wants kept, though none of its cards is printed.
    wished_route: tuple[str, ...] = field(default=(), compare=False)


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

    @cached_property
    def sites(self) -> tuple[Stop, ...]:
        """The stops that are places."""
        return tuple(stop for stop in self.stops if stop.id != THE_END)
