"""An escape room: boxes with locks, and for each a card whose answer is its combination."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from cluesmith.drawing.designs import Design
from cluesmith.locale import _
from cluesmith.model.combinations import Combination
from cluesmith.model.look import Look
from cluesmith.model.options import Options, option, recognise, specs
from cluesmith.model.puzzle import Puzzle, minutes_for

STATION_LIMIT, TEAM_LIMIT, PIECE_LIMIT = 16, 40, 4
# In characters: a station's name; what its box holds; and a card's riddle or story.
NAME_LIMIT, INSIDE_LIMIT, TEXT_LIMIT = 40, 200, 500


class Play(Options):
    teams: int = option(1, "How many teams get a copy of the cards.", ge=1, le=TEAM_LIMIT)
    minutes: int = option(
        45, "How long they have, which the page counts down.", label="Minutes to escape", ge=1, le=600
    )


_SHARED = ("title", "flavor", "design", "accent", "logo", "footer", "paper", "large_print", "font")
PRINTING = specs(Play) | {name: specs(Look)[name] for name in _SHARED}


class Station(NamedTuple):
    name: str
    combination: Combination
    # The stations whose boxes hold its card, or each a piece of it. With none, the card is handed out.
    needs: tuple[str, ...]
    # What else its own box holds.
    inside: str
    puzzle: Puzzle


class Piece(NamedTuple):
    """Of a station's card, counted from 1. A whole card is piece 1 of 1."""

    station: Station
    number: int
    total: int


@dataclass(frozen=True, eq=False)
class Room:
    stations: tuple[Station, ...]
    look: Look = field(default_factory=Look.model_construct)
    play: Play = field(default_factory=Play.model_construct)
    # The options that its puzzles were made with, where they are not the usual ones.
    plan: Mapping[str, Any] = field(default_factory=dict)

    @property
    def options(self) -> dict[str, Any]:
        """All that its author chose."""
        return {**self.plan, **self.look.chosen(), **self.play.chosen()}

    @property
    def locale(self) -> str:
        return self.stations[0].puzzle.locale

    @property
    def title(self) -> str:
        return self.look.title or _("The Locked Room")

    @property
    def design(self) -> Design:
        return self.look.design_for(is_painted=False)

    @property
    def notices(self) -> list[str]:
        return [notice for station in self.stations for notice in station.puzzle.notices]

    @property
    def solving_minutes(self) -> int:
        return minutes_for(station.puzzle for station in self.stations)

    @property
    def secrets(self) -> list[str]:
        """What no example may show."""
        return [text for station in self.stations for text in (station.combination.shown, station.puzzle.answer)]

    @cached_property
    def rounds(self) -> list[list[Station]]:
        """Those that can be opened at the start, then those that can be opened once those are, and so on."""
        by_name = {station.name: station for station in self.stations}
        return [
            [by_name[name] for name in names] for names in rounds_of({each.name: each.needs for each in self.stations})
        ]

    @property
    def in_order(self) -> list[Station]:
        return [station for stations in self.rounds for station in stations]

    def pieces_in(self, name: str | None) -> list[Piece]:
        """What lies in this station's box or, for None, is handed out."""
        if name is None:
            return [Piece(station, 1, 1) for station in self.stations if not station.needs]
        holders = (station for station in self.stations if name in station.needs)
        return [Piece(station, station.needs.index(name) + 1, len(station.needs)) for station in holders]

    def restyled(self, options: Mapping[str, Any]) -> Self:
        options = recognise(options, PRINTING, "Printing a room")
        return replace(self, look=self.look.updated(options), play=self.play.updated(options))


def rounds_of(needs: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """One that can never be opened is in none.

    >>> rounds_of({"A": [], "B": ["A"], "C": ["A", "B"], "D": ["D"]})
    [['A'], ['B'], ['C']]
    """
    rounds: list[list[str]] = []
    opened: set[str] = set()
    while ready := [name for name in needs if name not in opened and opened.issuperset(needs[name])]:
        rounds.append(ready)
        opened.update(ready)
    return rounds


def needed_before(names: Iterable[str], needs: Mapping[str, Sequence[str]]) -> set[str]:
    """These stations, and all that they need in turn."""
    found, waiting = set[str](), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += needs.get(name, ())
    return found
