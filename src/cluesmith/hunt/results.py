"""Teams' results as a program gives them, and the standings that follow."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from cluesmith.model.event import same_name
from cluesmith.model.plan import clock_time
from cluesmith.model.scoring import FINALE, Result, Scoring, Standing, seconds_of, standings
from cluesmith.support.errors import PuzzleError, quote

_Time = Annotated[str, BeforeValidator(lambda given: clock_time(given or ""))]


class _Given(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)

    right: list[int | str] | dict[int | str, Annotated[float, Field(ge=0, le=1)]] = []
    finale: bool = False
    hints: dict[int | str, Annotated[int, Field(ge=0)]] = {}
    returned: _Time = ""
    set_off: _Time = ""
    adjustment: float = 0


def standings_from(scoring: Scoring, results: Mapping[str, Any], void: Iterable[int | str]) -> list[Standing]:
    teams = {same_name(name): name for name in scoring.handicaps}
    if unknown := [name for name in results if same_name(str(name)) not in teams]:
        raise PuzzleError(f"The hunt has no team called {quote(unknown[0])}: give one of its teams' names.")
    found = {teams[same_name(str(name))]: _result(scoring, name, given) for name, given in results.items() if given}
    unstarted = [team for team, result in found.items() if result.set_off is None and result.returned is not None]
    if (
        scoring.is_race
        and scoring.start is None
        and unstarted
        and any(each.set_off is not None for each in found.values())
    ):
        raise PuzzleError(f"The hunt has no start time, so {quote(unstarted[0])} needs a set_off too: give it one.")
    closed = [void] if isinstance(void, int | str) else void
    return standings(scoring.with_void([_number(scoring, site) for site in closed]), found)


def _result(scoring: Scoring, team: str, data: Any) -> Result:
    try:
        given = _Given.model_validate(data)
    except ValidationError as error:
        part = quote((*error.errors()[0]["loc"], "result")[0])
        takes = ", ".join(_Given.model_fields)
        raise PuzzleError(f"For {quote(team)}, {part} cannot be read: give a dictionary with any of {takes}.") from None
    shares = given.right if isinstance(given.right, dict) else dict.fromkeys(given.right, 1.0)
    marks = {_number(scoring, site): share for site, share in shares.items()} | {FINALE: float(given.finale)}
    hints = {_number(scoring, site): count for site, count in given.hints.items()}
    return Result(marks, hints, seconds_of(given.returned), seconds_of(given.set_off), given.adjustment)


def _number(scoring: Scoring, site: int | str) -> int:
    for item in scoring.items:
        if item.number != FINALE and site in (item.number, item.name):
            return item.number
    raise PuzzleError(f"The hunt has no site or clue {quote(site)}: give a site's name, or a clue's number.")
