"""When each team should reach each site."""

from cluesmith.model.event import Team
from cluesmith.model.hunt import METRES_A_MINUTE, Card, Hunt

# Where nothing says better.
WALK_MINUTES, RIDDLE_MINUTES = 5, 3


def arrivals(hunt: Hunt, team: Team) -> list[str]:
    """The time at each of its sites, by the clock. Empty without a start time."""
    if not hunt.layout.start_time:
        return []
    hour, minute = map(int, hunt.layout.start_time.split(":"))
    walks = [metres / METRES_A_MINUTE for metres in hunt.legs(team)] or [WALK_MINUTES] * len(hunt.sites)
    if not hunt.event.start.position:
        walks[0] = WALK_MINUTES
    now, times = 60.0 * hour + minute, []
    for card, walk in zip(hunt.routes[team], walks, strict=False):
        now += solving_minutes(card) + walk
        times.append("{:02}:{:02}".format(*divmod(round(now) % (24 * 60), 60)))
    return times


def solving_minutes(card: Card) -> float:
    given = card.stop.place.minutes
    return (card.puzzle.minutes or RIDDLE_MINUTES) if given is None else given
