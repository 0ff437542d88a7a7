"""What a team can do. Each function says what is to be written, and refuses what may not be done now."""

from math import ceil

from cluesmith.live.log import Entry
from cluesmith.live.refusals import Refusal
from cluesmith.live.rules import Part
from cluesmith.live.state import State
from cluesmith.model.hunt import Card
from cluesmith.model.scoring import FINALE

# After so many wrong guesses at one thing a team waits, in seconds, twice as long each time.
_FREE_GUESSES, _FIRST_WAIT, _LONGEST_WAIT = 3, 15, 120


def opening(state: State, card: Card) -> Entry | None:
    if card.stop.id in state.teams[card.team.id].opened:
        return None
    return Entry("opened", card.team.id, card.stop.id, amount=card.lies_at.id if card.lies_at else 0)


def is_right(state: State, card: Card, part: Part, text: str) -> bool:
    is_accepted = part == "answer" and (card.stop.id, state.rules.gist(card, text)) in state.accepted
    return is_accepted or state.rules.verdict(card, part, text) == "right"


def guessing(state: State, card: Card, part: Part, text: str, now: float, is_for_an_old_card: bool) -> Entry | None:
    """Nothing, if the team has it right already."""
    progress, clue = state.teams[card.team.id], FINALE if part == "finale" else card.stop.id
    if clue in (progress.solved if part == "puzzle" else progress.right):
        return None
    _check_clock(state)
    if (over := progress.wrong[part, clue] - _FREE_GUESSES) > 0:
        wait = min(_FIRST_WAIT * 2 ** min(over - 1, 8), _LONGEST_WAIT)
        if 0 < (seconds := ceil(progress.last_wrong[part, clue].time + wait - now)) <= wait:
            raise Refusal(429, "guesses", "That was a lot of wrong guesses.", seconds)
    counts = is_right(state, card, part, text)
    return Entry(part, card.team.id, card.stop.id, text, amount=is_for_an_old_card, is_right=counts)


def next_hint_at(state: State, card: Card, delay: float) -> float:
    """`delay` is in minutes."""
    progress, stop = state.teams[card.team.id], card.stop.id
    since = max(progress.opened.get(stop, 0), progress.hinted.get(stop, 0), *state.switches[:1])
    return since + 60 * delay if delay else 0


def hinting(state: State, card: Card, number: int, count: int, delay: float, now: float) -> Entry | None:
    """A phone says which hint it wants, so that two who ask at once open only one."""
    if number != state.teams[card.team.id].hints[card.stop.id] + 1 or number > count:
        return None
    _check_clock(state)
    if (seconds := ceil(next_hint_at(state, card, delay) - now)) > 0:
        raise Refusal(429, "hint", "This hint is not open yet.", seconds)
    return Entry("hint", card.team.id, card.stop.id)


def _check_clock(state: State) -> None:
    if state.clock != "running":
        words = {"waiting": "has not started", "paused": "is paused", "ended": "has ended"}[state.clock]
        raise Refusal(409, state.clock, f"The hunt {words}.")
