"""Opening saved hunts."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from cluesmith.hunt.changes import Amendment, Change
from cluesmith.hunt.finale import BOX_LIMIT, Finale, Ring
from cluesmith.hunt.games.trail.proof import walk
from cluesmith.hunt.model import Card, Hunt, Team
from cluesmith.hunt.options import NAME_LIMIT, PRINTING, HuntReading, Layout, Limits, Plan
from cluesmith.hunt.places import ADDRESS_LIMIT, MINUTES_LIMIT, NOTES_LIMIT, Place
from cluesmith.model.card_links import KEY_PATTERN
from cluesmith.model.look import CleanText, Look
from cluesmith.model.options import recognise
from cluesmith.model.positions import Position
from cluesmith.puzzle import saved
from cluesmith.puzzle.saved import Saved
from cluesmith.support.errors import PuzzleError, quote, sentence_of
from cluesmith.support.files import MEGABYTE
from cluesmith.support.json_files import Source, contents_of, parse_json, validated
from cluesmith.support.sentences import Sentence

FILE_LIMIT = 50 * MEGABYTE
_Name = Annotated[str, Field(min_length=1, max_length=NAME_LIMIT)]
_Key = Annotated[str, Field(pattern=KEY_PATTERN)]
_Revision = Annotated[int, Field(ge=1, le=100_000)]


class SavedRing(Saved):
    letter: int
    box: int


class SavedCard(Saved):
    code: _Name
    hidden_at: _Name | None = None
    leads_to: _Name | None
    puzzle: dict[str, Any]
    finale: Annotated[list[SavedRing], Field(max_length=BOX_LIMIT)] = Field(default_factory=list)
    key: _Key | None = None


class SavedTeam(Saved):
    name: _Name
    cards: Annotated[list[SavedCard], Field(min_length=1)]


def _distinct(names: list[str]) -> list[str]:
    if len(set(names)) < len(names):
        raise ValueError("A name is repeated.")
    return names


def _on_earth(degrees: list[float]) -> list[float]:
    if not (abs(degrees[0]) <= 90 and abs(degrees[1]) <= 180):
        raise ValueError("No such position.")
    return degrees


def _told_apart(teams: list[SavedTeam]) -> list[SavedTeam]:
    _distinct([team.name for team in teams])
    _distinct([card.code for team in teams for card in team.cards])
    return teams


class SavedFinale(Saved):
    answer: Annotated[str, Field(pattern=r"^[ -`{-~\p{Lu}]+$", max_length=1000)]
    given: dict[Annotated[str, Field(pattern="^[1-9][0-9]{0,2}$")], str] = Field(default_factory=dict)


class SavedPlace(Saved):
    site: _Name | None = None
    position: Annotated[list[float], Field(min_length=2, max_length=2), AfterValidator(_on_earth)] | None = None
    address: Annotated[CleanText, Field(max_length=ADDRESS_LIMIT)] = ""
    notes: Annotated[CleanText, Field(max_length=NOTES_LIMIT)] = ""
    minutes: Annotated[float, Field(ge=0, le=MINUTES_LIMIT)] | None = None

    def place(self) -> Place:
        return Place(Position(*self.position) if self.position else None, self.address, self.notes, self.minutes)


class SavedChange(Saved):
    action: Literal["add", "move", "destroy"]
    team: _Name
    code: _Name
    site: _Name | None
    moved_from: _Name | None = None


class SavedAmendment(Saved):
    since: _Revision
    base: _Name
    cards: Annotated[list[SavedChange], Field(max_length=2 * Limits().cards)]
    covers: list[_Name]
    left: list[_Name]
    slip: list[int]
    closed: list[_Name]
    renamed: dict[_Name, _Name]
    opened: list[_Name] = Field(default_factory=list)

    def amendment(self) -> Amendment:
        cards = tuple(Change(**change.model_dump()) for change in self.cards)
        covers, left, closed, opened = map(tuple, (self.covers, self.left, self.closed, self.opened))
        return Amendment(self.since, self.base, cards, covers, left, tuple(self.slip), closed, opened, self.renamed)


class SavedHunt(Saved):
    teams: Annotated[list[SavedTeam], Field(min_length=1), AfterValidator(_told_apart)]
    sites: Annotated[list[_Name], Field(min_length=1), AfterValidator(_distinct)] | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    revision: _Revision = 1
    plan: dict[str, Any] | None = None
    reading: dict[str, Any] = Field(default_factory=dict)
    finale: SavedFinale | None = None
    places: list[SavedPlace] = Field(default_factory=list)
    start: SavedPlace = Field(default_factory=SavedPlace)
    retired: Annotated[list[_Name], Field(max_length=100_000)] = Field(default_factory=list)
    retired_keys: Annotated[list[_Key], Field(max_length=100_000)] = Field(default_factory=list)
    piles: Annotated[list[_Name], Field(max_length=10_000), AfterValidator(_distinct)] = Field(default_factory=list)
    changes: SavedAmendment | None = None


def load_hunt(source: Source) -> Hunt:
    """Open a hunt's JSON file, its bytes or its text. Refuses one that would strand a team."""
    return load_hunt_within(Limits(), source)


def load_hunt_within(limits: Limits, source: Source) -> Hunt:
    return restore(parse_json(contents_of(source, FILE_LIMIT)), limits)


def restore(data: Any, limits: Limits) -> Hunt:
    saved.check_format(data)
    if not saved.is_hunt(data) and "clue" in data:
        raise PuzzleError("The file holds one puzzle, not a hunt: choose the hunt.json of a hunt.")
    file = validated(SavedHunt, data)
    sites = file.sites or [card.leads_to for card in file.teams[0].cards if card.leads_to is not None]
    if not sites:
        raise PuzzleError("The hunt has no sites: undo any edits, or make it again.")
    limits.check("teams", len(file.teams))
    limits.check("sites", len(sites))
    limits.check("cards", sum(len(team.cards) for team in file.teams))
    options = recognise(file.options, {name: spec for name, spec in PRINTING.items() if spec.saved}, "A saved hunt")
    teams = tuple(Team(team.name, tuple(map(_card, team.cards))) for team in file.teams)
    given = {int(box): letter for box, letter in file.finale.given.items()} if file.finale else {}
    hunt = Hunt(
        tuple(sites),
        teams,
        file.revision,
        Look.saved(options),
        Layout.parse(options),
        _plan=None if file.plan is None else Plan.parse(file.plan).kept(),
        _reading=HuntReading.parse(file.reading).chosen(),
        _places={each.site: each.place() for each in file.places},
        _start=file.start.place(),
        _finale=Finale(file.finale.answer, given) if file.finale else None,
        _amendment=file.changes.amendment() if file.changes else None,
        _retired=tuple(file.retired),
        _retired_keys=tuple(file.retired_keys),
        _piles=tuple(file.piles),
    )
    if not _hangs_together(hunt):
        raise PuzzleError(
            "The hunt's places, locale, keys or changes do not match its cards: undo any edits, or make it again."
        )
    limits.check("characters", sum(len(card.puzzle.answer) for _, card in hunt._cards()))
    walk(hunt, decoded=False)
    return hunt


def _hangs_together(hunt: Hunt) -> bool:
    if len({hunt._place(site).position is None for site in hunt.sites}) > 1 or hunt._place(None).position:
        return False
    if any(card.puzzle.locale != hunt.locale for _team, card in hunt._cards()):
        return False
    keys = [*filter(None, (card.key for _team, card in hunt._cards())), *hunt._retired_keys]
    if len(set(keys)) < len(keys) or (hunt._layout.url and not all(card.key for _team, card in hunt._cards())):
        return False
    if not hunt._pile_letters.keys() >= set(hunt.sites):
        return False
    if not hunt._amendment:
        return True
    codes, names = {card.code for _team, card in hunt._cards()}, {team.name for team in hunt.teams}
    return (
        {change.code for change in hunt.changes if change.action != "destroy"} <= codes
        and set(hunt._amendment.covers) <= names
        and set(hunt._amendment.slip) <= set(hunt._finale.given if hunt._finale else ())
    )


def _card(card: SavedCard) -> Card:
    try:
        rings = tuple(Ring(ring.letter, ring.box) for ring in card.finale)
        return Card(card.code, card.hidden_at, card.leads_to, saved.restore(card.puzzle), rings, card.key or "")
    except PuzzleError as error:
        raise PuzzleError(Sentence("Card {}: {}", quote(card.code), sentence_of(error))) from None
