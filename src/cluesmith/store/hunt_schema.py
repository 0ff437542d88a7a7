"""What the file of a hunt holds. docs/hunts.md explains its keys."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from cluesmith.model.card_links import KEY_PATTERN
from cluesmith.model.event import ADDRESS_LIMIT, MINUTES_LIMIT, NOTES_LIMIT
from cluesmith.model.hunt import BOX_LIMIT
from cluesmith.model.limits import NAME_LIMIT, POINTS_LIMIT, QUESTION_LIMIT, HuntLimits
from cluesmith.model.look import CleanText
from cluesmith.model.options import Locale
from cluesmith.store.formats import Data, Saved
from cluesmith.store.puzzles import Text

_Name = Annotated[str, Field(min_length=1, max_length=NAME_LIMIT)]
_Key = Annotated[str, Field(pattern=KEY_PATTERN)]
_Words = Annotated[CleanText, Field(min_length=1, max_length=QUESTION_LIMIT)]
_Points = Annotated[float, Field(ge=0, le=POINTS_LIMIT)]
_Count = Annotated[int, Field(ge=1, le=100_000)]


def _distinct(names: list[str]) -> list[str]:
    if len(set(names)) < len(names):
        raise ValueError("A name is repeated.")
    return names


def _on_earth(degrees: list[float]) -> list[float]:
    if not (abs(degrees[0]) <= 90 and abs(degrees[1]) <= 180):
        raise ValueError("No such position.")
    return degrees


class SavedRing(Saved):
    letter: int
    box: int


class SavedCard(Saved):
    code: _Name
    hidden_at: _Name | None
    leads_to: _Name | None
    puzzle: Data
    finale: Annotated[list[SavedRing], Field(max_length=BOX_LIMIT)] = Field(default=[])
    key: _Key | None = None


class SavedTeam(Saved):
    id: _Count
    name: _Name
    locale: Locale | None = None
    cards: Annotated[list[SavedCard], Field(min_length=1)]


def _told_apart(teams: list[SavedTeam]) -> list[SavedTeam]:
    _distinct([str(team.id) for team in teams])
    _distinct([team.name for team in teams])
    _distinct([card.code for team in teams for card in team.cards])
    return teams


class SavedRecipe(Saved):
    message: Text
    kind: Text
    options: Data


class SavedQuestion(Saved):
    text: _Words
    answer: _Words
    points: _Points


class SavedStop(Saved):
    id: Annotated[int, Field(ge=0)]
    name: _Name | None
    message: Text
    kind: Text
    options: Data
    asked: Data = Field(default={})
    own: list[_Name] = Field(default=[])
    question: SavedQuestion | None = None
    hint_cost: _Points | None = None
    translations: dict[_Name, dict[_Name, Text | list[Text]]] = Field(default={})
    recipes: dict[Locale, SavedRecipe] = Field(default={})


class SavedFinale(Saved):
    answer: Annotated[str, Field(pattern=r"^[ -`{-~\p{Lu}]+$", max_length=1000)]
    given: dict[Annotated[str, Field(pattern="^[1-9][0-9]{0,2}$")], str]


class SavedPlace(Saved):
    # A closing card's has none. The start has one if a row of its own names it.
    site: _Name | None
    position: Annotated[list[float], Field(min_length=2, max_length=2), AfterValidator(_on_earth)] | None = None
    address: Annotated[CleanText, Field(max_length=ADDRESS_LIMIT)] = ""
    notes: Annotated[CleanText, Field(max_length=NOTES_LIMIT)] = ""
    minutes: Annotated[float, Field(ge=0, le=MINUTES_LIMIT)] | None = None


class SavedChange(Saved):
    action: Literal["add", "move", "destroy"]
    team: _Name
    code: _Name
    site: _Name | None
    moved_from: _Name | None


class SavedAmendment(Saved):
    since: _Count
    base: _Name
    cards: Annotated[list[SavedChange], Field(max_length=2 * HuntLimits().cards)]
    covers: list[_Name]
    left: list[_Name]
    slip: list[int]
    other_slips: dict[Locale, list[int]] = Field(default={})
    closed: list[_Name]
    opened: list[_Name]
    renamed: dict[_Name, _Name]
    old_finish: _Name | None = None


class SavedHunt(Saved):
    type: str
    format: int
    game: _Name
    teams: Annotated[list[SavedTeam], Field(min_length=1), AfterValidator(_told_apart)]
    sites: Annotated[list[_Name], Field(min_length=1), AfterValidator(_distinct)]
    stops: list[SavedStop]
    options: Data
    revision: _Count
    plan: Data
    is_plan_partial: bool = False
    reading: Data = Field(default={})
    texts: dict[_Name, Text] = Field(default={})
    overruled: Annotated[list[_Name], Field(max_length=10_000)] = Field(default=[])
    finale: SavedFinale | None = None
    other_finales: dict[Locale, SavedFinale] = Field(default={})
    places: list[SavedPlace] = Field(default=[])
    start: SavedPlace | None = None
    retired: Annotated[list[_Name], Field(max_length=100_000)] = Field(default=[])
    retired_keys: Annotated[list[_Key], Field(max_length=100_000)] = Field(default=[])
    retired_from: dict[_Key, Annotated[list[int], Field(min_length=2, max_length=2)]] = Field(default={})
    piles: Annotated[list[_Name], Field(max_length=10_000)]
    last_team: _Count
    changes: SavedAmendment | None = None
