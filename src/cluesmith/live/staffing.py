"""What the staff can do."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from cluesmith.live.game import LiveHunt
from cluesmith.live.log import Entry
from cluesmith.live.playing import is_right
from cluesmith.live.ranking import by_the_clock
from cluesmith.live.refusals import Refusal
from cluesmith.locale import _
from cluesmith.model.limits import POINTS_LIMIT
from cluesmith.model.plan import clock_time
from cluesmith.model.scoring import DAY, FINALE, seconds_of
from cluesmith.support.errors import PuzzleError

_FOR_EVERYONE = ("start", "pause", "end", "freeze", "thaw", "clear")
_ABOUT_A_CARD = ("answer", "mark", "hint", "gift", "accept", "dismiss")
_Id = Annotated[int, Field(ge=FINALE, lt=2**53)]


class Action(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=100)]
    action: Literal[
        "start", "pause", "end", "freeze", "thaw", "clear", "answer", "mark", "hint", "gift", "accept", "dismiss",
        "message", "adjust", "back", "void", "undo",
    ]  # fmt: skip
    team: _Id | None = None
    clue: _Id | None = None
    text: Annotated[str, Field(max_length=500)] = ""
    amount: Annotated[float, Field(ge=-POINTS_LIMIT, le=POINTS_LIMIT)] = 0
    # The number of the entry to undo.
    entry: _Id = 0


def entry_for(game: LiveHunt, asked: Action) -> Entry:
    """The clock stops none of these, so that a paper team can be marked at the end."""
    rules, kind, text = game.rules, asked.action, asked.text.strip()
    entry = Entry(kind, asked.team, asked.clue, text, asked.amount, is_by_staff=True)
    if kind in _FOR_EVERYONE:
        return Entry(kind, is_by_staff=True)
    if kind == "undo":
        undone = game.log.find("number", asked.entry)
        _require(undone and undone.kind != "undo")
        return Entry(kind, amount=asked.entry, is_by_staff=True)
    if kind == "void":
        _require(asked.clue in [item.number for item in rules.scoring.items])
        return entry._replace(team=None)
    _require(asked.team in rules.teams or (kind == "message" and asked.team is None))
    if kind in ("message", "adjust", "answer", "accept") and not text:
        raise Refusal(422, "words", _("Type something first."))
    if kind in _ABOUT_A_CARD and not (kind == "mark" and asked.clue == FINALE):
        _require((asked.team, asked.clue) in rules.cards)
    if kind == "answer":
        card = rules.cards[asked.team or 0, asked.clue or 0]
        return entry._replace(is_right=is_right(game.state, card, "answer", text))
    return entry._replace(amount=_time_of(text, game.now())) if kind == "back" else entry


def _require(is_there: object) -> None:
    if not is_there:
        raise Refusal(422, "words", _("That is no longer in the hunt. Reload this page."))


def _time_of(typed: str, now: float) -> float:
    """The one that is nearest to now."""
    try:
        seconds = seconds_of(clock_time(typed))
    except PuzzleError:
        raise Refusal(422, "words", _("Type a time of day, such as 16:05.")) from None
    return now if seconds is None else int(now) + (seconds - by_the_clock(now) + DAY // 2) % DAY - DAY // 2
