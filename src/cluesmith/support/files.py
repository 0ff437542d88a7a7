"""Reading users' files, within limits."""

import os
from pathlib import Path

from cluesmith.support.errors import PuzzleError, quote, reason_for

PathLike = str | os.PathLike[str]
MEGABYTE = 1_000_000


def named(path: PathLike) -> str:
    return quote(os.fspath(path), 200)


def read(path: PathLike, limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise PuzzleError(f"Cannot read {named(path)} ({reason_for(error)}): check the path.") from None
    check_size(len(data), limit, named(path))
    return data


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise PuzzleError(f"{what} is over the limit of {limit / MEGABYTE:g} MB: use a smaller file.")
