"""An author's own picture, such as a logo. It is read once, and is a data URL from then on."""

import base64
import binascii
import io
import os
import warnings
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from pydantic import BeforeValidator

from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, sentence_of

if TYPE_CHECKING:
    from PIL.Image import Image

FILE_LIMIT = 2 * files.MEGABYTE
PIXEL_LIMIT = 25_000_000
SVG = "image/svg+xml"
_DAMAGED = "The picture is damaged, or is not a PNG, JPEG or SVG: save it again as one of those."


def read_if_a_path(given: object, field: str) -> object:
    """Only for what a program or the command line gave. No saved file or form may name a file."""
    if not isinstance(given, str | os.PathLike) or given == "" or str(given).startswith("data:"):
        return given
    try:
        return files.read(given, FILE_LIMIT)
    except PuzzleError as error:
        raise PuzzleError(sentence_of(error), field=field) from None


def _as_data_url(given: object) -> str:
    if not isinstance(given, str | bytes):
        raise PuzzleError("A picture is given by its file, or by its bytes.")
    return _checked(given if isinstance(given, bytes) else given.encode(errors="replace")) if given else ""


Picture = Annotated[str, BeforeValidator(_as_data_url)]


@lru_cache(maxsize=4)
def _checked(data: bytes) -> str:
    """What a data URL says of its type is not believed."""
    if data.startswith(b"data:"):
        data = bytes_of(data.decode(errors="replace"))
    files.check_size(len(data), FILE_LIMIT, "The picture")
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        from cluesmith.core.plain_svg import check_plain

        check_plain(data, lambda embedded: bitmap(bytes_of(embedded)))
        media_type = SVG
    else:
        media_type = "image/png" if bitmap(data).format == "PNG" else "image/jpeg"
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def bytes_of(data_url: str) -> bytes:
    try:
        return base64.b64decode(data_url.partition(",")[2])
    except (binascii.Error, ValueError):
        raise PuzzleError(_DAMAGED) from None


def bitmap(data: bytes) -> "Image":
    from PIL import Image

    too_large = PuzzleError(f"The picture is over the limit of {PIXEL_LIMIT // 10**6} megapixels: scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        # Only the header has been read so far.
        if image.width * image.height > PIXEL_LIMIT:
            raise too_large
        image.load()
    except (PuzzleError, Image.DecompressionBombError):
        raise too_large from None
    except Exception:  # Each decoder has many ways of its own to fail.
        raise PuzzleError(_DAMAGED) from None
    return image
