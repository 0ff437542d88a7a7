"""Opening saved hunts."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from cluesmith.core.look import Look
from cluesmith.core.options import recognise
from cluesmith.hunt.model import Card, Hunt, Team
from cluesmith.hunt.options import NAME_LIMIT, PRINTING, Layout, Limits
from cluesmith.hunt.walk import walk
from cluesmith.puzzle import saved
from cluesmith.puzzle.saved import Saved
from cluesmith.support.errors import PuzzleError, quote, sentence_of
from cluesmith.support.files import MEGABYTE
from cluesmith.support.json_files import Source, contents_of, parse_json, validated
from cluesmith.support.sentences import Sentence

FILE_LIMIT = 50 * MEGABYTE
_Name = Annotated[str, Field(min_length=1, max_length=NAME_LIMIT)]


class SavedCard(Saved):
    code: _Name
    hidden_at: _Name | None = None
    leads_to: _Name | None
    puzzle: dict[str, Any]


class SavedTeam(Saved):
    name: _Name
    cards: Annotated[list[SavedCard], Field(min_length=1)]


def _distinct(names: list[str]) -> list[str]:
    if len(set(names)) < len(names):
        raise ValueError("A name is repeated.")
    return names


def _told_apart(teams: list[SavedTeam]) -> list[SavedTeam]:
    _distinct([team.name for team in teams])
    _distinct([card.code for team in teams for card in team.cards])
    return teams


class SavedHunt(Saved):
    teams: Annotated[list[SavedTeam], Field(min_length=1), AfterValidator(_told_apart)]
    sites: Annotated[list[_Name], Field(min_length=1), AfterValidator(_distinct)] | None = None
    options: dict[str, Any] = Field(default_factory=dict)


def load_hunt(source: Source) -> Hunt:
    """Open a hunt's JSON file, its bytes or its text. Refuses one that would strand a team."""
    return restore(parse_json(contents_of(source, FILE_LIMIT)))


def restore(data: Any) -> Hunt:
    saved.check_format(data)
    if not saved.is_hunt(data) and "clue" in data:
        raise PuzzleError("The file holds one puzzle, not a hunt: choose the hunt.json of a hunt.")
    file, limits = validated(SavedHunt, data), Limits()
    sites = file.sites or [card.leads_to for card in file.teams[0].cards if card.leads_to is not None]
    if not sites:
        raise PuzzleError("The hunt has no sites: undo any edits, or make it again.")
    limits.check("teams", len(file.teams))
    limits.check("sites", len(sites))
    limits.check("cards", sum(len(team.cards) for team in file.teams))
    options = recognise(file.options, {name: spec for name, spec in PRINTING.items() if spec.saved}, "A saved hunt")
    teams = tuple(Team(team.name, tuple(map(_card, team.cards))) for team in file.teams)
    hunt = Hunt(tuple(sites), teams, Look.saved(options), Layout.parse(options))
    limits.check("characters", sum(len(card.puzzle.answer) for _, card in hunt._cards()))
    walk(hunt, decoded=False)
    return hunt


def _card(card: SavedCard) -> Card:
    try:
        return Card(card.code, card.hidden_at, card.leads_to, saved.restore(card.puzzle))
    except PuzzleError as error:
        raise PuzzleError(Sentence("Card {}: {}", quote(card.code), sentence_of(error))) from None
