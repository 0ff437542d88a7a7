"""What must be done to a printed hunt to make it the amended one."""

from collections.abc import Mapping
from hashlib import sha256
from json import dumps
from typing import Any, Literal, NamedTuple

from cluesmith.support.phrases import counted, listing


class Change(NamedTuple):
    action: Literal["add", "move", "destroy"]
    team: str
    code: str
    # Where the card is to be hidden or, to destroy it, where it lies. None is the start.
    site: str | None
    moved_from: str | None = None


class Amendment(NamedTuple):
    # The revision that it starts from, and that hunt's `fingerprint`.
    since: int
    base: str
    cards: tuple[Change, ...]
    # The teams that need a new cover, and those that have left.
    covers: tuple[str, ...]
    left: tuple[str, ...]
    # The finale's boxes whose letters the other teams get on a slip.
    slip: tuple[int, ...]
    closed: tuple[str, ...]
    opened: tuple[str, ...]
    # Each site's new name, by its old one.
    renamed: Mapping[str, str]

    def data(self) -> dict[str, Any]:
        lists = {name: list(getattr(self, name)) for name in ("covers", "left", "slip", "closed", "opened")}
        return self._asdict() | lists | {"cards": [change._asdict() for change in self.cards]}

    def in_words(self, revision: int, teams: int) -> str:
        add, move, destroy = map(self.cards_to, ("add", "move", "destroy"))
        cards = f"{counted(add, 'card')} to add, {move:,} to move, {destroy:,} to destroy"
        pages = {"cover": len(self.covers), "slip": teams - len(self.covers) if self.slip else 0}
        more = listing(counted(count, page) for page, count in pages.items() if count) if any(pages.values()) else ""
        lead = f"Revision {revision}" if revision != self.since else f"Nothing changed since revision {revision}"
        return f"{lead}: {cards}" + (f"; {more} to print" if more else "")

    def cards_to(self, action: str) -> int:
        return sum(change.action == action for change in self.cards)


def fingerprint(saved_teams: Any) -> str:
    """The same for two saved hunts whose printed cards could stand in for each other."""
    cards = [
        [
            team["name"],
            *map(card.get, ("code", "hidden_at", "leads_to", "finale")),
            *map(card["puzzle"].get, ("kind", "answer")),
            *filter(None, [card.get("key")]),
        ]
        for team in saved_teams
        for card in team["cards"]
    ]
    return sha256(dumps(sorted(map(dumps, cards))).encode()).hexdigest()[:16]
