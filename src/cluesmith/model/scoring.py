"""The one rule by which teams are ranked. scores.xlsx says the same in formulas.

In a packet the most points win: those of right answers, less the costs of hints and of minutes late. A trail is a race,
in which the fewest minutes win: those taken, less any handicap, plus the same costs. Ties go to fewer hints, and then
to the earlier return.
"""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from typing import NamedTuple

USUAL_POINTS = 10.0
# The finale's number among the clues.
FINALE = -1
DAY = 24 * 60 * 60


class Item(NamedTuple):
    """A clue, as it counts."""

    number: int
    name: str
    points: float
    hint_cost: float
    # A void one earns nothing, and its hints are forgiven.
    is_void: bool = False


class Scoring(NamedTuple):
    is_race: bool
    items: tuple[Item, ...]
    # By every team's name, the minutes that its longer walk is allowed.
    handicaps: Mapping[str, int]
    # In seconds after midnight, as all times are here.
    start: int | None
    return_by: int | None
    late_cost: float

    def with_void(self, numbers: Collection[int]) -> "Scoring":
        items = (item._replace(is_void=item.is_void or item.number in numbers) for item in self.items)
        return self._replace(items=tuple(items))


class Result(NamedTuple):
    """What staff note of one team. The first two are by the clues' numbers."""

    # 1 for a right answer, or a share of that.
    marks: Mapping[int, float] = {}
    hints: Mapping[int, int] = {}
    returned: int | None = None
    # If it did not start with the others.
    set_off: int | None = None
    # Added to its score.
    adjustment: float = 0


class Working(NamedTuple):
    """The parts of one team's score."""

    # What its right answers earn in a packet, and how long it took in a trail.
    points: float
    taken: int
    hints: int
    hint_costs: float
    late_costs: float
    # When it was back, counted from the time to be back if there is one. It settles ties.
    home: int


class Standing(NamedTuple):
    team: str
    rank: int
    # Points in a packet, and minutes in a trail.
    score: float
    hints: int


def seconds_of(clock: str) -> int | None:
    """
    >>> seconds_of("01:30"), seconds_of("")
    (5400, None)
    """
    return 3600 * int(clock[:2]) + 60 * int(clock[3:]) if clock else None


def standings(scoring: Scoring, results: Mapping[str, Result]) -> list[Standing]:
    """Best first. A team without a result has no place, and nor has one that is not yet home from a race."""
    returns = [result.returned for result in results.values() if result.returned is not None]
    if scoring.start is None:
        # The first team home, also if others came after midnight.
        first = min(returns, key=lambda start: max((each - start) % DAY for each in returns), default=0)
        scoring = scoring._replace(start=first)
    keys = {
        team: _key(scoring, team, results[team])
        for team in scoring.handicaps
        if team in results and not (scoring.is_race and results[team].returned is None)
    }
    best_first = sorted(keys.values())
    return [
        Standing(team, 1 + bisect_left(best_first, key), key[0] if scoring.is_race else 0 - key[0], key[1])
        for team, key in sorted(keys.items(), key=lambda each: each[1])
    ]


def working(scoring: Scoring, result: Result) -> Working:
    items = [item for item in scoring.items if not item.is_void]
    hinted = [(result.hints[item.number], item.hint_cost) for item in items if item.number in result.hints]
    home, late_costs = DAY if result.returned is None else result.returned, 0.0
    if result.returned is not None and scoring.return_by is not None:
        # Within twelve hours either way, so that a hunt may run past midnight.
        home = (result.returned - scoring.return_by + DAY // 2) % DAY - DAY // 2
        late_costs = max(home, 0) // 60 * scoring.late_cost
    return Working(
        points=sum(result.marks[item.number] * item.points for item in items if item.number in result.marks),
        taken=((result.returned or 0) - (scoring.start or 0 if result.set_off is None else result.set_off)) % DAY,
        hints=sum(count for count, _cost in hinted),
        hint_costs=sum(count * cost for count, cost in hinted),
        late_costs=late_costs,
        home=home,
    )


def _key(scoring: Scoring, team: str, result: Result) -> tuple[float, int, int]:
    """The lower the better."""
    parts = working(scoring, result)
    costs = parts.hint_costs + parts.late_costs
    if scoring.is_race:
        minutes = parts.taken / 60 - scoring.handicaps[team] + costs + result.adjustment
        return round(minutes, 2), parts.hints, parts.taken
    return round(costs - parts.points - result.adjustment, 2), parts.hints, parts.home
