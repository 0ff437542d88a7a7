"""How large a hunt or a worksheet may be. The web workshop has lower limits of its own."""

from typing import NamedTuple

from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE

# Of a site or a team; of a question and of its answers; and of points or any cost.
NAME_LIMIT, QUESTION_LIMIT, POINTS_LIMIT = 80, 300, 10_000


class HuntLimits(NamedTuple):
    file: int = 10 * MEGABYTE
    unpacked: int = 30 * MEGABYTE
    sites: int = 200
    teams: int = 200
    cards: int = 5000
    # Over all cards. It keeps the time and memory of typesetting within reason.
    characters: int = 400_000

    def check(self, what: str, count: int) -> None:
        if count > (limit := getattr(self, what)):
            raise PuzzleError(f"The hunt has {count:,} {what} and the limit is {limit:,}: split it into smaller hunts.")


class WorksheetLimits(NamedTuple):
    file: int = 10 * MEGABYTE
    unpacked: int = 30 * MEGABYTE
    questions: int = 200
    versions: int = 40
    # Of message, over all versions.
    characters: int = 200_000

    def check(self, what: str, count: int) -> None:
        if count > (limit := getattr(self, what)):
            raise PuzzleError(f"The worksheet has {count:,} {what} and the limit is {limit:,}: split it.")
