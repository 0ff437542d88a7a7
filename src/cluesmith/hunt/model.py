"""A finished hunt: its teams and their cards."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from cluesmith.core.look import Look
from cluesmith.core.options import recognise
from cluesmith.drawing.designs import Design
from cluesmith.hunt.options import PRINTING, Layout
from cluesmith.hunt.printing.packet import print_hunt
from cluesmith.locale import _
from cluesmith.puzzle.puzzle import FORMAT, Puzzle
from cluesmith.puzzle.timing import minutes_for
from cluesmith.support import writing
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import PathLike
from cluesmith.support.json_files import to_json
from cluesmith.support.phrases import counted


class Card(NamedTuple):
    code: str
    # None for the card that a team is handed at the start.
    hidden_at: str | None
    # None for a closing card, which waits at the finish.
    leads_to: str | None
    puzzle: Puzzle


class Team(NamedTuple):
    name: str
    # In the order in which the team finds them.
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Hunt:
    """A hunt in which every team has been walked to the finish. `make_hunt` and `load_hunt` return these.

    Names with an underscore serve the rest of this package, and are no part of the public interface.
    """

    # The sites' names in their author's order, with the finish last.
    sites: tuple[str, ...]
    teams: tuple[Team, ...]
    _look: Look = field(default_factory=Look.model_construct)
    _layout: Layout = field(default_factory=Layout.model_construct)
    # The row of each message, where a sheet gave them.
    _rows: tuple[int, ...] = field(default=(), compare=False)

    @property
    def notices(self) -> list[str]:
        """What the author should know about the sites' puzzles."""
        rows = zip(self._rows or count(1), self._puzzles().values(), strict=False)
        return [f"Row {row}: {notice}" for row, puzzle in rows for notice in puzzle.notices]

    @cached_property
    def minutes(self) -> int:
        """A rough estimate of the time that the slowest team's puzzles take, without walking or plain riddles."""
        return max(minutes_for(card.puzzle for card in team.cards) for team in self.teams)

    def render(self, **options: Any) -> dict[str, bytes]:
        """The bytes of each file, by name. The options are those of printing."""
        return print_hunt(self._restyled(options))

    def save(self, folder: PathLike, **options: Any) -> None:
        """Write the files into a folder, and touch no others there. A failure leaves what was there."""
        if not isinstance(folder, str | os.PathLike):
            raise PuzzleError(f"Cannot save to {type(folder).__name__}: give a folder's path.")
        writing.write_folder(Path(folder), self.render(**options))

    def to_json(self) -> str:
        """The JSON file, which holds every answer."""
        teams = [
            {"name": team.name, "cards": [card._asdict() | {"puzzle": card.puzzle._data()} for card in team.cards]}
            for team in self.teams
        ]
        options = self._look.chosen() | self._layout.chosen()
        return to_json({"format": FORMAT, "teams": teams, "sites": list(self.sites), "options": options})

    @property
    def _title(self) -> str:
        return self._look.title or _("The Hunt")

    @property
    def _design(self) -> Design:
        themes = [puzzle._look.theme for puzzle in self._puzzles().values()]
        return self._look.design_for(is_painted=2 * themes.count("ink") < len(themes))

    @property
    def _has_riddles(self) -> bool:
        """Plain ones, whose meaning nothing can verify."""
        return not all(puzzle._kind.hides_message for puzzle in self._puzzles().values())

    def _restyled(self, options: Mapping[str, Any]) -> "Hunt":
        """The same hunt with further printing options, checked."""
        options = recognise(options, PRINTING, "Printing a hunt")
        return replace(self, _look=self._look.updated(options), _layout=self._layout.updated(options))

    def _puzzles(self) -> dict[str | None, Puzzle]:
        """For each site in its author's order, one of the puzzles that lead there; then any closing card's."""
        puzzles = {card.leads_to: card.puzzle for card in self.teams[0].cards}
        return {site: puzzles[site] for site in (*self.sites, None) if site in puzzles}

    def _cards(self) -> Iterator[tuple[Team, Card]]:
        return ((team, card) for team in self.teams for card in team.cards)

    def __repr__(self) -> str:
        return f"<cluesmith.Hunt: {counted(len(self.teams), 'team')}, {counted(len(self.sites), 'site')}>"
