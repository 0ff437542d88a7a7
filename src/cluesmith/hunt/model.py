"""A finished hunt: its teams and their cards."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from cluesmith.drawing.designs import Design
from cluesmith.hunt.changes import Amendment, Change
from cluesmith.hunt.finale import Finale, Ring
from cluesmith.hunt.options import PRINTING, Layout
from cluesmith.hunt.places import Place
from cluesmith.hunt.workbook import workbook_files
from cluesmith.locale import _, using_language
from cluesmith.model.card_links import key_from, new_secret
from cluesmith.model.look import Look
from cluesmith.model.options import recognise
from cluesmith.puzzle.puzzle import FORMAT, Puzzle
from cluesmith.puzzle.timing import minutes_for
from cluesmith.render.page.hunt.site import site_files
from cluesmith.render.print.hunt.documents import print_hunt
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import PathLike
from cluesmith.support.json_files import to_json
from cluesmith.support.phrases import column_letters, counted


class Card(NamedTuple):
    code: str
    # None for the card that a team is handed at the start.
    hidden_at: str | None
    # None for a closing card, which waits at the finish.
    leads_to: str | None
    puzzle: Puzzle
    # The letters of its answer that go into the finale's boxes.
    finale: tuple[Ring, ...] = ()
    # What its QR code unlocks its page with, if the hunt has an address.
    key: str = ""

    def _data(self) -> dict[str, Any]:
        data = {
            "code": self.code,
            "hidden_at": self.hidden_at,
            "leads_to": self.leads_to,
            "puzzle": self.puzzle._data(),
        }
        more = {"finale": [ring._asdict() for ring in self.finale], "key": self.key}
        return data | {name: value for name, value in more.items() if value}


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
    # It grows by one with each amendment that changes anything.
    revision: int = 1
    _look: Look = field(default_factory=Look.model_construct)
    _layout: Layout = field(default_factory=Layout.model_construct)
    # The row of each message, where a sheet gave them.
    _rows: tuple[int, ...] = field(default=(), compare=False)
    # The options that it was made and its sheet was read with. A hunt of the first release has no plan.
    _plan: Mapping[str, Any] | None = field(default=None, compare=False)
    _reading: Mapping[str, Any] = field(default_factory=dict, compare=False)
    # By the site that a card leads to, for those that have anything to say.
    _places: Mapping[str | None, Place] = field(default_factory=dict, hash=False)
    _start: Place = field(default_factory=Place)
    _finale: Finale | None = field(default=None, hash=False)
    _amendment: Amendment | None = field(default=None, hash=False)
    # The codes of cards that were printed and are no more. No later card gets one.
    _retired: tuple[str, ...] = ()
    _retired_keys: tuple[str, ...] = ()
    # The sites in the order of their piles' letters, closed ones too, if amendments have made that differ from `sites`.
    _piles: tuple[str, ...] = ()
    # Whether it was just dealt, so that no code or key of its own can be out in the world.
    _is_new: bool = field(default=False, compare=False)

    @property
    def locale(self) -> str:
        return self.teams[0].cards[0].puzzle.locale

    @property
    def notices(self) -> list[str]:
        """What the author should know about the sites' puzzles."""
        rows = zip(self._rows or count(1), self._puzzles.values(), strict=False)
        return [f"Row {row}: {notice}" for row, puzzle in rows for notice in puzzle.notices]

    @cached_property
    def minutes(self) -> int:
        """A rough estimate of the time that the slowest team's puzzles take, without walking or plain riddles."""
        return max(minutes_for(card.puzzle for card in team.cards) for team in self.teams)

    @property
    def finale(self) -> str | None:
        """The phrase that the ringed letters spell."""
        return self._finale.answer if self._finale else None

    @property
    def changes(self) -> tuple[Change, ...]:
        """The cards to add, move and destroy, if this hunt amends another."""
        return self._amendment.cards if self._amendment else ()

    @property
    def distances(self) -> dict[str, int]:
        """By team, its walk in metres, in straight lines. Empty unless the sites have positions."""
        return {team.name: sum(legs) for team in self.teams if (legs := self._legs(team))}

    def render(self, **options: Any) -> dict[str, bytes]:
        """The bytes of each file, by name. The options are those of printing."""
        hunt = self._restyled(options)._with_keys()
        with using_language(self.locale):
            for_phones = 0.4 if hunt._layout.url else 0
            return print_hunt(hunt, 1 - for_phones) | workbook_files(hunt) | site_files(hunt, for_phones)

    def save(self, folder: PathLike, **options: Any) -> None:
        """Write the files into a folder, and touch no others there. A failure leaves what was there."""
        if not isinstance(folder, str | os.PathLike):
            raise PuzzleError(f"Cannot save to {type(folder).__name__}: give a folder's path.")
        from cluesmith.hunt.folder import save_hunt

        save_hunt(self, Path(folder), options)

    def to_json(self) -> str:
        """The JSON file, which holds every answer."""
        return to_json(self._data())

    def _data(self) -> dict[str, Any]:
        teams = [{"name": team.name, "cards": [card._data() for card in team.cards]} for team in self.teams]
        finale = self._finale and {
            "answer": self._finale.answer,
            "given": {str(box): letter for box, letter in self._finale.given.items()},
        }
        more = {
            "finale": finale,
            "places": [{"site": site, **place.data()} for site, place in self._places.items()],
            "start": self._start.data(),
            "reading": dict(self._reading),
            "retired": list(self._retired),
            "retired_keys": list(self._retired_keys),
            "piles": list(self._piles),
            "changes": self._amendment and self._amendment.data(),
        }
        return (
            {"format": FORMAT, "teams": teams, "sites": list(self.sites)}
            | {"options": self._look.chosen() | self._layout.chosen(), "revision": self.revision}
            | ({} if self._plan is None else {"plan": dict(self._plan)})
            | {name: value for name, value in more.items() if value}
        )

    @cached_property
    def _pile_letters(self) -> dict[str | None, str]:
        """By site. A site keeps its letter through every amendment, since its cards may lie in that pile."""
        return {site: column_letters(number) for number, site in enumerate((None, *(self._piles or self.sites)))}

    def _place(self, site: str | None) -> Place:
        return self._places.get(site, Place())

    def _legs(self, team: Team) -> list[int]:
        """In metres, the walk to each of its sites. Without a start, the first counts for nothing."""
        stops = [position for card in team.cards if (position := self._place(card.leads_to).position)]
        return (
            [here.metres_to(there) for here, there in pairwise([self._start.position or stops[0], *stops])]
            if stops
            else []
        )

    @property
    def _title(self) -> str:
        return self._look.title or _("The Hunt")

    @property
    def _design(self) -> Design:
        themes = [puzzle._look.theme for puzzle in self._puzzles.values()]
        return self._look.design_for(is_painted=2 * themes.count("ink") < len(themes))

    @property
    def _has_riddles(self) -> bool:
        """Plain ones, whose meaning nothing can verify."""
        return not all(puzzle._kind.hides_message for puzzle in self._puzzles.values())

    def _restyled(self, options: Mapping[str, Any]) -> "Hunt":
        """The same hunt with further printing options, checked."""
        options = recognise(options, PRINTING, "Printing a hunt")
        return replace(self, _look=self._look.updated(options), _layout=self._layout.updated(options))

    def _with_keys(self, secret: str = "") -> "Hunt":
        """If it has an address, the same hunt with a key on each card that lacks one."""
        if not self._layout.url:
            return self
        secret = secret or new_secret()

        def keyed(team: Team, card: Card) -> Card:
            return card if card.key else card._replace(key=key_from(secret, team.name + to_json(card._data())))

        return replace(self, teams=tuple(Team(t.name, tuple(keyed(t, card) for card in t.cards)) for t in self.teams))

    def _link(self, card: Card) -> str:
        return self._layout.url and f"{self._layout.url}#{card.key}"

    @cached_property
    def _puzzles(self) -> dict[str | None, Puzzle]:
        """For each site in its author's order, one of the puzzles that lead there; then any closing card's."""
        puzzles = {card.leads_to: card.puzzle for card in self.teams[0].cards}
        return {site: puzzles[site] for site in (*self.sites, None) if site in puzzles}

    def _cards(self) -> Iterator[tuple[Team, Card]]:
        return ((team, card) for team in self.teams for card in team.cards)

    def __repr__(self) -> str:
        return f"<cluesmith.Hunt: {counted(len(self.teams), 'team')}, {counted(len(self.sites), 'site')}>"
