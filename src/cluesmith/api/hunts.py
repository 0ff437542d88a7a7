"""Hunts."""

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cluesmith.api.face import Face, record_of
from cluesmith.api.puzzles import Puzzle
from cluesmith.hunt.site import Site
from cluesmith.model import hunt as records
from cluesmith.model.limits import HuntLimits
from cluesmith.model.plan import PRINTING
from cluesmith.model.scoring import Standing
from cluesmith.service import folders, hunts
from cluesmith.service.inputs import local_sheet, with_local_pictures
from cluesmith.store.hunts import FILE_LIMIT
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import PathLike, noting_inputs
from cluesmith.support.json_files import Source, json_in
from cluesmith.support.phrases import counted


class Card(NamedTuple):
    code: str
    # None for the card that a team is handed at the start.
    hidden_at: str | None
    # None for a closing card, which waits at the finish.
    leads_to: str | None
    puzzle: Puzzle
    finale: tuple[records.Ring, ...]
    key: str
    # In a packet: the clue's number, what it asks, and the answers that count.
    number: int | None = None
    question: str = ""
    answers: tuple[str, ...] = ()


class Team(NamedTuple):
    name: str
    # In the order in which the team finds them or, in a packet, is told to take them.
    cards: tuple[Card, ...]
    locale: str


class Hunt(Face[records.Hunt]):
    """A hunt that has been played through as every team. `make_hunt` and `load_hunt` return these."""

    @cached_property
    def teams(self) -> tuple[Team, ...]:
        def shown(card: records.Card) -> Card:
            plain = Card(card.code, card.hidden_at, card.leads_to, Puzzle(card.puzzle), card.rings, card.key)
            asked = card.stop.question
            return plain._replace(number=card.stop.id, question=asked.text, answers=asked.answers) if asked else plain

        hunt = self._record
        return tuple(
            Team(team.name, tuple(map(shown, cards)), hunt.event.locale_of(team)) for team, cards in hunt.routes.items()
        )

    @property
    def game(self) -> str:
        """A "trail" or a "packet"."""
        return self._record.event.game

    @property
    def sites(self) -> tuple[str, ...]:
        """Their names in their author's order, with the finish last."""
        return self._record.sites

    @property
    def revision(self) -> int:
        return self._record.revision

    @property
    def locale(self) -> str:
        return self._record.locale

    @property
    def notices(self) -> list[str]:
        """What the author should know about the sites' puzzles."""
        return self._record.notices

    @property
    def minutes(self) -> int:
        """A rough estimate of the time that the slowest team's puzzles take, without walking or plain riddles."""
        return self._record.minutes

    @property
    def finale(self) -> str | None:
        """The phrase that the ringed letters spell."""
        return self._record.finale.answer if self._record.finale else None

    @property
    def changes(self) -> tuple[records.Change, ...]:
        """The cards to add, move and destroy, if this hunt amends another."""
        return self._record.amendment.cards if self._record.amendment else ()

    @property
    def distances(self) -> dict[str, int]:
        """By team, its walk in metres, in straight lines. Empty unless the sites have positions."""
        return self._record.distances

    @property
    def handicaps(self) -> dict[str, int]:
        """By team, the minutes that are taken off its time for a longer walk. In a packet they are all 0."""
        return dict(hunts.scoring(self._record).handicaps)

    def standings(self, results: Mapping[str, Mapping[str, Any]], void: Iterable[int | str] = ()) -> list[Standing]:
        """The teams that have a result, best first. Sites that are `void` count for nothing.

        >>> sites = [Site("Mill", "By the weir", question="How many sails?", answer="four")]
        >>> make_hunt(sites, 2, hint_cost=3).standings({"Team 2": {"right": ["Mill"], "hints": {"Mill": 1}}})
        [Standing(team='Team 2', rank=1, score=7.0, hints=1)]
        """
        if not isinstance(results, Mapping):
            raise PuzzleError(f"The results cannot be a {type(results).__name__}: give a dictionary by team.")
        return hunts.standings(self._record, results, void)

    def render(self, **options: Any) -> dict[str, bytes]:
        """The bytes of each file, by name. The options are those of printing."""
        return hunts.files(self._record.restyled(with_local_pictures(options, PRINTING)))

    def save(self, folder: PathLike, **options: Any) -> None:
        """Write the files into a folder, and touch no others there. A failure leaves what was there."""
        if not isinstance(folder, str | os.PathLike):
            raise PuzzleError(f"Cannot save to {type(folder).__name__}: give a folder's path.")
        with noting_inputs():
            folders.save_hunt(self._record.restyled(with_local_pictures(options, PRINTING)), Path(folder))

    def to_json(self) -> str:
        return hunts.saved(self._record)

    def __repr__(self) -> str:
        return f"<cluesmith.Hunt: {counted(len(self.teams), 'team')}, {counted(len(self.sites), 'site')}>"


def make_hunt(
    sites: PathLike | bytes | Iterable[Site],
    teams: int | None = None,
    *,
    amend: Source | Hunt | None = None,
    **options: Any,
) -> Hunt:
    """A hunt through these sites, of which a trail finishes at the last. It is played through by decoding its cards.

    `amend` is an earlier hunt or its JSON file, whose printed cards and options are kept wherever they can be.

    >>> hunt = make_hunt([Site("Gym", "Climb the rope"), Site("Hall", "On stage", kind="glyph")], teams=2)
    >>> [card.puzzle.answer for card in hunt.teams[0].cards]
    ['CLIMB THE ROPE', 'On stage']
    """
    earlier = None if amend is None else record_of(amend) if isinstance(amend, Hunt) else folders.hunt_to_amend(amend)
    source, read_picture = local_sheet(sites, HuntLimits().file)
    options = with_local_pictures({"teams": teams, **options}, PRINTING)
    return Hunt(hunts.make(source, options, earlier, read_picture=read_picture))


def load_hunt(source: Source) -> Hunt:
    """Open a hunt's JSON file, its bytes or its text. Refuses one that would strand a team."""
    return Hunt(hunts.open_hunt(json_in(source, FILE_LIMIT)))
