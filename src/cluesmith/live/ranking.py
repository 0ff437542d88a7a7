"""From how a live hunt stands to the teams' scores, by the rule that paper hunts have."""

from bisect import bisect_left
from datetime import datetime
from typing import NamedTuple

from cluesmith.live.state import State
from cluesmith.model.event import Team
from cluesmith.model.scoring import DAY, Result, Scoring, Standing, Working, standings, working


class Placed(NamedTuple):
    team: Team
    rank: int
    score: float
    hints: int


def by_the_clock(time: float) -> int:
    """In seconds after midnight, where the server is."""
    local = datetime.fromtimestamp(time).astimezone()
    return 3600 * local.hour + 60 * local.minute + local.second


def minutes_left(state: State, now: float) -> int | None:
    """Until teams must be back, if there is such a time."""
    deadline = state.rules.scoring.return_by
    return None if deadline is None else -((by_the_clock(now) - deadline + DAY // 2) % DAY - DAY // 2) // 60


def _is_late(state: State, time: float) -> bool:
    """Nobody is, in a rehearsal that only began after the time to be back."""
    if not (time and state.switches):
        return False
    at_the_start, by_then = (minutes_left(state, each) or 0 for each in (state.switches[0], time))
    return at_the_start >= 0 and by_then < 0


def _result(state: State, team: int, now: float) -> Result:
    """In a race, a team that is still out is scored as if it came home now."""
    progress = state.teams[team]
    result = Result(dict.fromkeys(progress.right, 1), progress.paid_hints, adjustment=progress.adjustment)
    if progress.returned is None and not state.rules.is_race:
        return result._replace(returned=by_the_clock(progress.scored)) if _is_late(state, progress.scored) else result
    # Its minutes stop with the clock.
    time = progress.returned or (now if state.clock == "running" else (state.switches or [0])[-1])
    taken = min(round(state.seconds_run(time)), DAY - 1)
    returned = by_the_clock(time) if time else state.rules.scoring.return_by or 0
    return result._replace(returned=returned, set_off=(returned - taken) % DAY)


def _scoring(state: State) -> Scoring:
    return state.rules.scoring.with_void(state.void)


def score_of(state: State, team: Team, now: float) -> float:
    return standings(_scoring(state), {team.name: _result(state, team.id, now)})[0].score


def working_of(state: State, team: Team, now: float) -> Working:
    return working(_scoring(state), _result(state, team.id, now))


def ranking(state: State, now: float) -> list[Placed]:
    """Best first. In a race, those who are home come first, and the others follow by how far they have got."""
    teams = {team.name: team for team in state.rules.hunt.teams}
    found = standings(_scoring(state), {name: _result(state, team.id, now) for name, team in teams.items()})

    def order(each: Standing) -> tuple[float, ...]:
        progress = state.teams[teams[each.team].id]
        if not state.rules.is_race or progress.returned is not None:
            return 0, each.rank
        solved = [time for stop, time in progress.right.items() if (teams[each.team].id, stop) in state.rules.cards]
        return 1, -len(solved), each.hints, max(solved, default=0)

    keys = {each.team: order(each) for each in found}
    best_first = sorted(keys.values())
    return [
        Placed(teams[each.team], 1 + bisect_left(best_first, keys[each.team]), each.score, each.hints)
        for each in sorted(found, key=lambda each: keys[each.team])
    ]


def for_the_projector(state: State, now: float) -> list[dict[str, object]]:
    def row(each: Placed) -> dict[str, object]:
        progress = state.teams[each.team.id]
        solved = sum((each.team.id, stop) in state.rules.cards for stop in progress.right)
        is_back = progress.returned is not None
        return {"name": each.team.name, "rank": each.rank, "score": each.score, "solved": solved, "isBack": is_back}

    return list(map(row, ranking(state, now)))
