"""Reading users' files, within limits, and remembering them so that no output takes their place."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from cluesmith.support.errors import PuzzleError, quote, reason_for

PathLike = str | os.PathLike[str]
MEGABYTE = 1_000_000
# How Windows, and some network drives, say that another program has a file open.
IN_USE = (errno.EACCES, errno.EPERM, errno.EBUSY)

_inputs: ContextVar[tuple[set[Path], ...]] = ContextVar("inputs", default=())


@contextmanager
def noting_inputs(earlier: Iterable[Path] = ()) -> Iterator[set[Path]]:
    """Collects the files that are read within, none of which can then be written over."""
    token = _inputs.set((*_inputs.get(), paths := set(earlier)))
    try:
        yield paths
    finally:
        _inputs.reset(token)


def is_an_input(path: Path) -> bool:
    """By the file itself, whatever link or spelling leads to it."""
    for each in set[Path]().union(*_inputs.get()) if os.path.exists(path) else ():  # noqa: PTH110
        with suppress(OSError, ValueError):
            if path.samefile(each):
                return True
    return False


def named(path: PathLike) -> str:
    return quote(os.fspath(path), 200)


def read(path: PathLike, limit: int, is_input: bool = True) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        is_in_use = getattr(error, "errno", None) in IN_USE and os.path.isfile(path)  # noqa: PTH113
        remedy = "if it is open in another program, close it" if is_in_use else "check the path"
        raise PuzzleError(f"Cannot read {named(path)} ({reason_for(error)}): {remedy}.") from None
    check_size(len(data), limit, named(path))
    for paths in _inputs.get() if is_input else ():
        paths.add(Path(path).absolute())
    return data


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise PuzzleError(f"{what} is over the limit of {limit / MEGABYTE:g} MB: use a smaller file.")
