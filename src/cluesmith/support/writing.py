"""Writing several files so that a failure, Ctrl-C or a request to stop leaves what was there."""

import errno
import os
import shutil
import signal
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cluesmith.support.errors import PuzzleError, reason_for
from cluesmith.support.files import IN_USE, is_an_input, named
from cluesmith.support.reports import warn

_CLOSE_IT = "it seems to be open in another program, so close it and try again"
_ELSEWHERE = "choose a folder that exists and can be written"


class _File(NamedTuple):
    # As the user gave it, and with links followed.
    path: Path
    target: Path
    # In a hidden folder beside the target: what will replace it, and what was there before.
    draft: Path
    earlier: Path


def write(contents: Mapping[Path, bytes], may_replace: Collection[Path] = ()) -> None:
    """Write all of the files, in this order, or none of them. No input is replaced, unless it `may` be."""
    for path in contents:
        if path not in may_replace and is_an_input(path):
            raise PuzzleError(f"{named(path)} is one of the inputs, and would be lost: give the output another name.")
    hidden = f".cluesmith-{os.urandom(6).hex()}.tmp"
    files = [_planned(path, hidden) for path in contents]
    with _stopping_tidily():
        try:
            for file in files:
                _draft(file, contents[file.path])
            _warn_of_look_alikes(files)
            _swap_in(files)
        finally:
            for folder in {file.target.parent for file in files}:
                shutil.rmtree(folder / hidden, ignore_errors=True)


def write_folder(folder: Path, contents: Mapping[str, bytes], may_replace: Collection[str] = ()) -> None:
    """As `write`, making the folder, and any within it, if need be. Its other files are not touched."""
    folders = {folder, *((folder / name).parent for name in contents)}
    with _blaming(folder):
        new = {each for inner in folders for each in (inner, *inner.parents) if not each.exists()}
    with _stopping_tidily():
        try:
            with _blaming(folder):
                for each in folders:
                    each.mkdir(parents=True, exist_ok=True)
            write({folder / name: data for name, data in contents.items()}, [folder / name for name in may_replace])
        except BaseException:
            for each in sorted(new, reverse=True):
                with suppress(OSError, ValueError):
                    each.rmdir()
            raise


def _planned(path: Path, hidden: str) -> _File:
    with _blaming(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise OSError("it is a folder or a device")
    folder = target.parent / hidden
    return _File(path, target, folder / "new" / target.name, folder / "old" / target.name)


def _draft(file: _File, data: bytes) -> None:
    with _blaming(file.path):
        for folder in (file.draft.parent.parent, file.draft.parent, file.earlier.parent):
            folder.mkdir(exist_ok=True)
        # A draft has its target's name, so the disk itself says whether A.pdf and a.pdf are one file.
        if file.draft.exists():
            raise same_file(file.path)
        with file.draft.open("xb") as opened:
            opened.write(data)
            opened.flush()
            os.fsync(opened.fileno())
    with _blaming(file.path, _CLOSE_IT):
        if file.target.exists():
            shutil.copymode(file.target, file.draft)
            try:
                os.link(file.target, file.earlier)
            except OSError:  # Some file systems have no hard links.
                shutil.copy2(file.target, file.earlier)


def same_file(path: Path) -> PuzzleError:
    return PuzzleError(f"Two outputs would be written to {named(path)}: give each its own name.")


def _warn_of_look_alikes(files: list[_File]) -> None:
    first: dict[str, Path] = {}
    for file in files:
        if (twin := first.setdefault(str(file.target).casefold(), file.path)) is not file.path:
            warn(
                f"{named(twin)} and {named(file.path)} differ only in case, so a copy on macOS or Windows "
                "would put one over the other: give each its own name."
            )


def _swap_in(files: list[_File]) -> None:
    """Replace each target by its draft; put the earlier files back if any step fails or is interrupted."""
    try:
        for file in files:
            with _blaming(file.path, _CLOSE_IT):
                file.draft.replace(file.target)
    except BaseException:
        for file in reversed(files):
            if file.draft.exists():
                continue
            if file.earlier.exists():
                file.earlier.replace(file.target)
            else:
                file.target.unlink()
        raise


@contextmanager
def _blaming(path: Path, if_denied: str = _ELSEWHERE) -> Iterator[None]:
    try:
        yield
    except PuzzleError:
        raise
    except (OSError, ValueError) as error:
        remedies = dict.fromkeys(IN_USE, if_denied) | {errno.ENOSPC: "make some room on the disk"}
        remedy = remedies.get(getattr(error, "errno", 0), _ELSEWHERE)
        raise PuzzleError(f"Cannot write {named(path)} ({reason_for(error)}): {remedy}.") from None


@contextmanager
def _stopping_tidily() -> Iterator[None]:
    """By default these signals end Python at once. Here they unwind it first, as Ctrl-C does."""
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        received.append(number)
        raise SystemExit(128 + number)

    # Only the main thread may set a handler, and a program's own handler stays.
    numbers = [
        number
        for number in signal.Signals
        if number.name in ("SIGTERM", "SIGHUP")
        and signal.getsignal(number) is signal.SIG_DFL
        and threading.current_thread() is threading.main_thread()
    ]
    for number in numbers:
        signal.signal(number, unwind)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
