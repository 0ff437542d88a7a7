"""Reading users' files within limits, and writing so that a failure leaves what was there."""

import codecs
import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cluesmith.support.errors import PuzzleError, quote

PathLike = str | os.PathLike[str]
MEGABYTE = 1_000_000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def named(path: PathLike) -> str:
    return quote(os.fspath(path), 200)


def read(path: PathLike, limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise PuzzleError(f"Cannot read {named(path)} ({_reason(error)}): check the path.") from None
    check_size(len(data), limit, named(path))
    return data


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise PuzzleError(f"{what} is over the limit of {limit / MEGABYTE:g} MB: use a smaller file.")


def decode(data: bytes) -> str:
    """Text by its byte-order mark, else UTF-8, else Windows-1252. Guessers corrupt short texts."""
    marked = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)]
    for encoding in marked[:1] or _unmarked_encodings(data):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise PuzzleError("The text is in an unknown encoding: save it as UTF-8.")


def _unmarked_encodings(data: bytes) -> list[str]:
    # Latin text in UTF-16 has a zero in every other byte, which no other encoding has.
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start::2].count(0) > len(data) * 0.3 > data[1 - start :: 2].count(0):
            return [encoding]
    return ["utf-8", "cp1252"]


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        where = "a number or a nesting far too large"
    raise PuzzleError(f"The file is not JSON, or is cut short ({where}): use the .json file that Cluesmith saved.")


def write(contents: Mapping[Path, bytes]) -> None:
    """Write all of the files or none of them."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in contents.items():
            target = Path(os.path.realpath(path))
            if target.exists() and not target.is_file():
                raise OSError("it is a folder or a device")
            drafts[target] = _beside(target)
            with drafts[target].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, drafts[target])
        _swap_in(drafts)
    except (OSError, ValueError) as error:
        raise PuzzleError(
            f"Cannot write {named(path)} ({_reason(error)}): choose a folder that exists and can be written."
        ) from None
    finally:
        _remove(*drafts.values())


def _swap_in(drafts: Mapping[Path, Path]) -> None:
    """Replace each target by its draft; put the earlier files back if any step fails or is interrupted."""
    earlier = {target: _beside(target) for target in drafts if target.exists()}
    try:
        for target, copy in earlier.items():
            try:
                os.link(target, copy)
            except OSError:  # Some file systems have no hard links.
                shutil.copy2(target, copy)
        for target, draft in drafts.items():
            draft.replace(target)
    except BaseException:
        for target, draft in drafts.items():
            if draft.exists():
                continue
            if target in earlier:
                earlier[target].replace(target)
            else:
                target.unlink()
        raise
    finally:
        _remove(*earlier.values())


def _beside(target: Path) -> Path:
    return target.with_name(f".cluesmith-{os.urandom(6).hex()}.tmp")


def _remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
