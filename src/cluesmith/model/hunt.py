"""A hunt: an event with its cards dealt, and the history of what was printed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple, Self, TypeVar

from cluesmith.drawing.designs import Design
from cluesmith.locale import _, using_language
from cluesmith.model.event import Event, Place, Stop, Team
from cluesmith.model.look import Look
from cluesmith.model.options import recognise
from cluesmith.model.plan import PRINTING, Layout
from cluesmith.model.puzzle import Puzzle, minutes_for
from cluesmith.model.scoring import Item, Scoring, seconds_of
from cluesmith.support.phrases import column_letters

BOX_LIMIT = 100
# Streets add about a third to a straight line, and a group walks 4.5 km an hour.
METRES_A_MINUTE = 4500 / 60 / 1.3
T = TypeVar("T")


class Ring(NamedTuple):
    """Both count from 1, over the letters and digits of a card's answer and of the finale."""

    letter: int
    box: int


class Finale(NamedTuple):
    answer: str
    # By box, the letters that no card gives.
    given: Mapping[int, str]

    @property
    def boxes(self) -> dict[int, str]:
        return dict(enumerate(letters_of(self.answer), 1))


def letters_of(answer: str) -> list[str]:
    # Not ß, whose capital is two letters.
    return [each.upper() if len(each.upper()) == 1 else each for each in answer if each.isalnum()]


class Card(NamedTuple):
    code: str
    team: Team
    # The one that it leads to.
    stop: Stop
    puzzle: Puzzle
    # The letters of its answer that go into the finale's boxes.
    rings: tuple[Ring, ...] = ()
    # What its QR code unlocks its page with, if the hunt has an address.
    key: str = ""
    # None for a card that its team is handed.
    lies_at: Stop | None = None

    @property
    def leads_to(self) -> str | None:
        return self.stop.name

    @property
    def hidden_at(self) -> str | None:
        return self.lies_at.name if self.lies_at else None


class Change(NamedTuple):
    action: Literal["add", "move", "destroy"]
    team: str
    code: str
    # Where the card is to be hidden or, to destroy it, where it lies. None is the start.
    site: str | None
    moved_from: str | None = None


class Amendment(NamedTuple):
    """What must be done to a printed hunt to make it this one."""

    # The revision that it starts from, and that hunt's `fingerprint`.
    since: int
    base: str
    cards: tuple[Change, ...]
    # The teams that need a new cover, and those that have left.
    covers: tuple[str, ...]
    left: tuple[str, ...]
    # By language, the finale's boxes whose letters the other teams get on a slip.
    slips: Mapping[str, tuple[int, ...]]
    closed: tuple[str, ...]
    opened: tuple[str, ...]
    # Each site's new name, by its old one.
    renamed: Mapping[str, str]
    # Where a trail's treasure lies, if that is no longer the finish.
    old_finish: str | None = None

    def cards_to(self, action: str) -> int:
        return sum(change.action == action for change in self.cards)


class History(NamedTuple):
    # The name of every site that there has been, in the order of their ids; and the highest id of any team.
    site_names: tuple[str, ...]
    last_team: int
    # It grows by one with each amendment that changes anything.
    revision: int = 1
    amendment: Amendment | None = None
    # The codes and keys of cards that were printed and are no more. No later card gets one.
    retired: tuple[str, ...] = ()
    retired_keys: tuple[str, ...] = ()
    # Whether the hunt was just dealt, so that no code or key of its own can be out in the world.
    is_new: bool = False
    # For each key that an amendment retired, the ids of its card's team and stop.
    retired_from: Mapping[str, tuple[int, int]] = {}


@dataclass(frozen=True, eq=False)
class Hunt:
    event: Event
    # Team by team, in the order in which each gets them or is told to take them.
    cards: tuple[Card, ...]
    history: History
    # By language.
    finales: Mapping[str, Finale]

    @property
    def finale(self) -> Finale | None:
        """In the hunt's own language, if a team plays in that."""
        return next(iter(self.finales.values()), None)

    @cached_property
    def by_language(self) -> "dict[str, Hunt]":
        """For each language that a team plays in, the hunt as those teams see it."""

        def part(event: Event) -> "Hunt":
            teams, locale = set(event.teams), event.plan.locale
            cards = tuple(card for card in self.cards if card.team in teams)
            return replace(
                self, event=event, cards=cards, finales={locale: self.finales[locale]} if self.finales else {}
            )

        return {locale: self if each is self.event else part(each) for locale, each in self.event.by_language.items()}

    def in_each_language(self, work: Callable[["Hunt"], T]) -> list[T]:
        """What comes of that work, done on each language's part while speaking that language."""
        found = []
        for locale, part in self.by_language.items():
            with using_language(locale):
                found.append(work(part))
        return found

    @property
    def teams_with_slips(self) -> list[Team]:
        if (amendment := self.amendment) is None:
            return []
        others = (team for team in self.teams if team.name not in amendment.covers)
        return [team for team in others if amendment.slips.get(self.event.locale_of(team))]

    @property
    def former_teams(self) -> list[str]:
        """The names on printed pages of the teams that have left or were renamed."""
        changes, names = self.amendment.cards if self.amendment else (), {team.name for team in self.teams}
        return list(dict.fromkeys(change.team for change in changes if change.team not in names))

    @cached_property
    def routes(self) -> dict[Team, list[Card]]:
        routes: dict[Team, list[Card]] = {team: [] for team in self.teams}
        for card in self.cards:
            routes[card.team].append(card)
        return routes

    @cached_property
    def cards_to(self) -> dict[str | None, list[Card]]:
        """By the name of each stop, the cards that lead there."""
        cards: dict[str | None, list[Card]] = {stop.name: [] for stop in self.event.stops}
        for card in self.cards:
            cards[card.leads_to].append(card)
        return cards

    @cached_property
    def puzzles(self) -> dict[str | None, Puzzle]:
        """By the name of each stop, one of the puzzles that lead there."""
        cards = next(iter(self.by_language.values())).cards
        first = {card.stop: card.puzzle for card in reversed(cards)}
        return {stop.name: first[stop] for stop in self.event.stops}

    @cached_property
    def sites(self) -> tuple[str, ...]:
        return tuple(stop.name for stop in self.event.stops if stop.name is not None)

    @cached_property
    def places(self) -> dict[str | None, Place]:
        return {stop.name: stop.place for stop in self.event.stops}

    @cached_property
    def pile_letters(self) -> dict[str | None, str]:
        """By site, closed ones too. A site keeps its letter through every amendment."""
        names = [*enumerate((None, *self.history.site_names)), *((stop.id, stop.name) for stop in self.event.sites)]
        return {name: column_letters(number) for number, name in names}

    @property
    def teams(self) -> tuple[Team, ...]:
        return self.event.teams

    @property
    def look(self) -> Look:
        return self.event.look

    @property
    def layout(self) -> Layout:
        return self.event.layout

    @property
    def locale(self) -> str:
        return self.event.plan.locale

    @property
    def revision(self) -> int:
        return self.history.revision

    @property
    def amendment(self) -> Amendment | None:
        return self.history.amendment

    @property
    def title(self) -> str:
        return self.look.title or _("The Hunt")

    @property
    def design(self) -> Design:
        themes = [stop.recipe.look.theme for stop in self.event.stops]
        return self.look.design_for(is_painted=2 * themes.count("ink") < len(themes))

    @property
    def has_riddles(self) -> bool:
        """Plain ones, whose meaning nothing can verify."""
        return not all(stop.recipe.kind.hides_message for stop in self.event.stops)

    @property
    def notices(self) -> list[str]:
        puzzles = ((stop, part.puzzles[stop.name]) for part in self.by_language.values() for stop in self.event.stops)
        return list(dict.fromkeys(f"Row {stop.row}: {each}" for stop, puzzle in puzzles for each in puzzle.notices))

    @cached_property
    def minutes(self) -> int:
        return max(minutes_for(card.puzzle for card in route) for route in self.routes.values())

    @property
    def distances(self) -> dict[str, int]:
        return {team.name: sum(legs) for team in self.teams if (legs := self.legs(team))}

    @cached_property
    def handicaps(self) -> dict[str, int]:
        """By team, how many minutes longer its walk takes than the shortest."""
        distances = self.distances
        shortest = min(distances.values(), default=0)
        return {team.name: round((distances.get(team.name, 0) - shortest) / METRES_A_MINUTE) for team in self.teams}

    def scoring(self, items: Iterable[Item], is_race: bool) -> Scoring:
        layout = self.layout
        handicaps = self.handicaps if is_race else dict.fromkeys(self.handicaps, 0)
        times = seconds_of(layout.start_time), seconds_of(layout.return_by)
        return Scoring(is_race, tuple(items), handicaps, *times, layout.late_cost)

    @property
    def hints_are_counted(self) -> bool:
        """Staff must then know of each one, so a page that cannot tell them has none."""
        return self.layout.sealed_hints or any(map(self.event.hint_cost_at, self.event.stops))

    def legs(self, team: Team) -> list[int]:
        """In metres, the walk to each of its sites. Without a start, the first counts for nothing."""
        positions = [card.stop.place.position for card in self.routes[team] if card.stop.place.position]
        start = [self.event.start.position or each for each in positions[:1]]
        return [here.metres_to(there) for here, there in pairwise([*start, *positions])]

    def link(self, card: Card) -> str:
        return self.layout.url and f"{self.layout.url}#{card.key}"

    def restyled(self, options: Mapping[str, Any]) -> Self:
        """With further printing options, checked."""
        options = recognise(options, PRINTING, "Printing a hunt")
        return replace(
            self, event=replace(self.event, look=self.look.updated(options), layout=self.layout.updated(options))
        )
