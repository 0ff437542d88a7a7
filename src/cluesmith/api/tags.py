"""Name tags."""

from collections.abc import Iterable
from typing import Any

from cluesmith.service import tags as service
from cluesmith.support.files import PathLike


def make_tags(names: Iterable[str] | PathLike, format: str = "pdf", **options: Any) -> bytes:
    """The bytes of a PDF of tags, or of a PNG or SVG poster of one name. Give a list of names, or the path of one."""
    return service.make(names, format, options)
