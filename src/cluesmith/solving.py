"""Reading a clue, whatever form it comes in, without its answer."""

from collections.abc import Iterable, Mapping

from cluesmith import files, saved
from cluesmith.errors import PuzzleError, quote

READINGS, READING_LIMIT = 20, 10_000


def solve_numbers(
    numbers: str | Iterable[int | str], substitute: str | Mapping[str, str], cross_out: str | Iterable[str]
) -> str:
    from cluesmith.kinds.elements.clue import read_part
    from cluesmith.kinds.elements.wording import typed_part

    return read_part(typed_part(numbers, substitute, cross_out))


def solve_file(source: files.PathLike) -> str:
    kind, clue = saved.read_clue(saved.read_json(source))
    return kind.decode(clue)


def checked_limit(limit: int) -> int:
    if type(limit) is not int or not 1 <= limit <= READING_LIMIT:
        raise PuzzleError(f"Cannot list {quote(limit)} readings: ask for 1 to {READING_LIMIT:,}.", field="limit")
    return limit


def list_readings(source: files.PathLike, limit: int) -> list[str]:
    kind, clue = saved.read_clue(saved.read_json(source))
    return kind.readings(clue, limit)
