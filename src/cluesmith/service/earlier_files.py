"""What already lies in a folder that we write to."""

import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from cluesmith.store.hunts import FILE_LIMIT
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import named

OUR_PDF = rb"/Keywords ?\(Cluesmith\)"


def not_ours(path: Path) -> PuzzleError:
    return PuzzleError(
        f"{named(path)} is not as Cluesmith wrote it, and would be lost: move it, or choose another folder."
    )


def is_marked(contents: bytes, marks: Iterable[bytes]) -> bool:
    """With any of these patterns. A PDF that someone has written notes on has a second end."""
    return any(re.search(mark, contents) for mark in marks) and contents.count(b"\n%%EOF") <= 1


def spare_name(folder: Path, stem: str, extension: str, data: bytes) -> str:
    """One under which nothing else is kept."""
    names = (f"{stem}-{number}.{extension}" if number > 1 else f"{stem}.{extension}" for number in count(1))
    return next(name for name in names if contents_at(folder / name) in (b"", data))


def contents_at(path: Path) -> bytes:
    """Nothing, if there is no such file. One that cannot be read is an error, since it cannot be kept."""
    try:
        is_there = path.is_file()
    except (OSError, ValueError):
        return b""
    return files.read(path, 20 * FILE_LIMIT, is_input=False) if is_there else b""
