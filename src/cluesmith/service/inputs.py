"""Reading the files that a program or the command line names. The web never calls these."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from cluesmith.model.options import Spec
from cluesmith.model.pictures import BACKDROP_LIMIT, ReadPicture, with_pictures_read
from cluesmith.support import files


def with_local_pictures(options: Mapping[str, Any], known: Mapping[str, Spec]) -> dict[str, Any]:
    return with_pictures_read(options, known, _pictures_in(Path()))


def local_sheet(source: object, limit: int) -> tuple[bytes | list[Any], ReadPicture | None]:
    """From a path, bytes or a list: the sheet, and how to read the pictures that its rows name."""
    if isinstance(source, str | os.PathLike):
        return files.read(source, limit), _pictures_in(Path(os.fsdecode(source)).parent)
    if isinstance(source, bytes):
        return source, None
    return list(source) if isinstance(source, Iterable) else [], _pictures_in(Path())


def _pictures_in(folder: Path) -> ReadPicture:
    return lambda name: files.read(folder / name, BACKDROP_LIMIT)
