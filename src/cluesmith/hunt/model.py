"""A finished hunt: its teams and their cards, the walk that proves it, and its JSON file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from cluesmith.core.look import Presentation, implied
from cluesmith.core.options import recognise
from cluesmith.core.record import FORMAT, Record
from cluesmith.hunt.options import NAME_LIMIT, PRINTING, Layout, Limits
from cluesmith.puzzle import saved
from cluesmith.support.errors import PuzzleError, quote


class Card(NamedTuple):
    code: str
    # None for the card that a team is handed at the start.
    hidden_at: str | None
    leads_to: str
    puzzle: Record


class Team(NamedTuple):
    name: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Hunt:
    # In the sheet's order, with the finish last.
    sites: tuple[str, ...]
    teams: tuple[Team, ...]
    # The printing options that were asked for.
    asked: Mapping[str, Any]

    @cached_property
    def look(self) -> Presentation:
        return Presentation.parse(self.asked)

    @cached_property
    def layout(self) -> Layout:
        return Layout.parse(self.asked)

    @property
    def title(self) -> str:
        return self.look.title or "The Hunt"

    def printed(self, values: Mapping[str, Any]) -> "Hunt":
        """The same hunt with further printing options, checked."""
        hunt = replace(self, asked={**self.asked, **implied(recognise(values, PRINTING, "Printing a hunt"))})
        _ = hunt.look, hunt.layout
        return hunt

    def cards(self) -> Iterator[tuple[Team, Card]]:
        return ((team, card) for team in self.teams for card in team.cards)

    def data(self) -> dict[str, Any]:
        kept = {name for name in self.asked if PRINTING[name].saved}
        teams = [
            {"name": team.name, "cards": [card._asdict() | {"puzzle": card.puzzle.data()} for card in team.cards]}
            for team in self.teams
        ]
        options = self.look.model_dump(mode="json", include=kept) | self.layout.model_dump(include=kept)
        return {"format": FORMAT, "teams": teams, "sites": list(self.sites), "options": options}


def walk(hunt: Hunt, decoded: bool) -> None:
    """Play the hunt as each team: read the card in hand, go where it says, and find the team's next card there.

    With `decoded`, a card is read from its clue alone; otherwise its checked answer serves.
    """
    places: dict[str, set[str]] = {}
    for _, card in hunt.cards():
        places.setdefault(card.puzzle.answer, set()).add(card.leads_to)
    for team in hunt.teams:
        waiting = {card.hidden_at: card for card in team.cards}
        visited: list[str] = []
        while found := waiting.pop(visited[-1] if visited else None, None):
            puzzle = found.puzzle
            meant = places.get(puzzle.kind.decode(puzzle.clue) if decoded else puzzle.answer)
            if meant != {found.leads_to}:
                raise PuzzleError(f"Card {quote(found.code)} does not lead to exactly one site: make the hunt again.")
            visited.append(found.leads_to)
        in_order = visited == [card.leads_to for card in team.cards]
        if not in_order or sorted(visited) != sorted(hunt.sites) or visited[-1] != hunt.sites[-1]:
            raise PuzzleError(
                f"The cards of {quote(team.name)} do not lead through every site to the finish: make the hunt again."
            )


def restore(data: Any) -> Hunt:
    saved.check_format(data)
    teams = _list(data, "teams")
    Limits().check("teams", len(teams))
    Limits().check("cards", sum(len(_list(team, "cards")) for team in teams))
    restored = tuple(Team(_name(team.get("name"), "name"), tuple(map(_card, team["cards"]))) for team in teams)
    sites = _list(data, "sites") if "sites" in data else [card.leads_to for card in restored[0].cards]
    options = data.get("options", {})
    if not isinstance(options, dict) or any(spec.local and name in options for name, spec in PRINTING.items()):
        raise saved.damaged("options")
    hunt = Hunt(tuple(_name(site, "sites") for site in sites), restored, {}).printed(options)
    Limits().check("sites", len(hunt.sites))
    Limits().check("characters", sum(len(card.puzzle.answer) for _, card in hunt.cards()))
    for where, names in (
        ("code", [card.code for _, card in hunt.cards()]),
        ("name", [t.name for t in restored]),
        ("sites", sites),
    ):
        if len(set(names)) < len(names):
            raise saved.damaged(where)
    walk(hunt, decoded=False)
    return hunt


def _card(data: Any) -> Card:
    if not isinstance(data, dict):
        raise saved.damaged("cards")
    code, leads_to = (_name(data.get(key), key) for key in ("code", "leads_to"))
    hidden_at = None if data.get("hidden_at") is None else _name(data["hidden_at"], "hidden_at")
    try:
        return Card(code, hidden_at, leads_to, saved.restore(data.get("puzzle")))
    except PuzzleError as error:
        raise PuzzleError(f"Card {quote(code)}: {error}") from None


def _list(data: Any, key: str) -> list[Any]:
    value = data.get(key) if isinstance(data, dict) else None
    if not isinstance(value, list) or not value:
        raise saved.damaged(key)
    return value


def _name(value: Any, key: str) -> str:
    if not saved.is_text(value, NAME_LIMIT):
        raise saved.damaged(key)
    return str(value)
