"""Telling a picture from other files, which needs no extra."""

from typing import Literal

from cluesmith.support.files import MEGABYTE

FILE_LIMIT = 20 * MEGABYTE
PIXEL_LIMIT = 50_000_000
Sort = Literal["bitmap", "svg", "pdf"]


def sort_of(data: bytes) -> Sort | None:
    """What sort of picture a file is, by how it starts; None if it is not one that can be read."""
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff")) or (data.startswith(b"RIFF") and data[8:12] == b"WEBP"):
        return "bitmap"
    if data.startswith(b"%PDF"):
        return "pdf"
    return "svg" if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and b"<svg" in data[:4000] else None
