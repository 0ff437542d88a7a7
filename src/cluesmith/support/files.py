"""Reading users' files, within limits."""

import os
from pathlib import Path

from cluesmith.support.errors import PuzzleError, quote, reason_for

PathLike = str | os.PathLike[str]
MEGABYTE = 1_000_000

# With more allowed, short Windows files would often be taken for Mac or East European ones.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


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


def decode(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        raise PuzzleError("The text is in an unknown encoding: save it as UTF-8.") from None
