"""An author's own picture, such as a logo. It is read once, and is a data URL from then on."""

import base64
import binascii
import io
import os
import warnings
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator

from cluesmith.model import svg
from cluesmith.model.options import Spec
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, blaming

if TYPE_CHECKING:
    from PIL.Image import Image

FILE_LIMIT = 2 * files.MEGABYTE
BACKDROP_LIMIT = 10 * files.MEGABYTE
# A backdrop is kept at no more than this many pixels each way.
_BACKDROP_SIDE = 2400
_ILLUSTRATION_SIDE = 1200
PIXEL_LIMIT = 25_000_000
SVG = "image/svg+xml"
_DAMAGED = "The picture is damaged, or is not a PNG, JPEG or SVG: save it again as one of those."


# Given what an option or a row's cell says, the bytes of that picture.
ReadPicture = Callable[[files.PathLike], bytes]


def no_pictures(_name: files.PathLike) -> bytes:
    raise PuzzleError("Only a sheet on your own computer can name a picture's file: use the command line.")


def with_pictures_read(options: Mapping[str, Any], known: Mapping[str, Spec], read: ReadPicture) -> dict[str, Any]:
    """A picture may be given by its path. Everything further in takes only its bytes, or a data URL."""
    found = dict(options)
    for name, value in options.items():
        is_a_path = isinstance(value, os.PathLike) or (
            isinstance(value, str) and value and not value.startswith("data:")
        )
        if name in known and known[name].sort == "picture" and is_a_path:
            with blaming(name):
                found[name] = read(value)
    return found


def check_drawable(data_url: str, field: str) -> None:
    """For a picture that was just given. One in a saved file is refused only when it is drawn, so the file opens."""
    if data_url.startswith(f"data:{SVG}"):
        with blaming(field):
            svg.drawable(bytes_of(data_url))


def _bytes_given(given: object) -> bytes:
    """What a data URL says of its type is not believed."""
    if not isinstance(given, str | bytes):
        raise PuzzleError("A picture is given by its file, or by its bytes.")
    data = given if isinstance(given, bytes) else given.encode(errors="replace")
    data = bytes_of(data.decode(errors="replace")) if data.startswith(b"data:") else data
    if not data.strip():
        raise PuzzleError("The picture's file is empty: save it again.")
    return data


Picture = Annotated[str, BeforeValidator(lambda given: "" if given == "" else _checked(_bytes_given(given)))]
Backdrop = Annotated[str, BeforeValidator(lambda given: "" if given == "" else _as_backdrop(_bytes_given(given)))]
Illustration = Annotated[
    str, BeforeValidator(lambda given: "" if given == "" else _as_illustration(_bytes_given(given)))
]


@lru_cache(maxsize=4)
def _checked(data: bytes) -> str:
    files.check_size(len(data), FILE_LIMIT, "The picture")
    if _is_svg(data):
        for embedded in svg.embedded_in(svg.parsed(data)):
            bitmap(bytes_of(embedded))
        media_type = SVG
    else:
        media_type = "image/png" if bitmap(data).format == "PNG" else "image/jpeg"
    return data_url_of(data, media_type)


@lru_cache(maxsize=2)
def _as_backdrop(data: bytes) -> str:
    """An upright JPEG that is small enough to travel in a saved file. One that is such already stays as it is."""
    files.check_size(len(data), BACKDROP_LIMIT, "The picture")
    image = _photo(data)
    is_plain = image.format == "JPEG" and image.mode == "RGB" and not image.getexif()
    if not (is_plain and max(image.size) <= _BACKDROP_SIDE and len(data) <= FILE_LIMIT):
        image = on_white(upright(image))
        image.thumbnail((_BACKDROP_SIDE, _BACKDROP_SIDE))
        for quality in (86, 65, 40, 15):
            if len(data := encoded(image, "JPEG", quality=quality)) <= FILE_LIMIT:
                break
    return data_url_of(data, "image/jpeg")


@lru_cache(maxsize=16)
def _as_illustration(data: bytes) -> str:
    """Upright and small, as every team's card in a saved hunt holds a copy. One that is such already stays as it is."""
    files.check_size(len(data), BACKDROP_LIMIT, "The picture")
    if _is_svg(data):
        return _checked(data)
    image = _photo(data)
    is_small = max(image.size) <= _ILLUSTRATION_SIDE and len(data) <= FILE_LIMIT
    if is_small and image.format != "WEBP" and image.mode in ("RGB", "P") and not image.getexif():
        return _checked(data)
    image = upright(image)
    image.thumbnail((_ILLUSTRATION_SIDE, _ILLUSTRATION_SIDE))
    if image.getchannel("A").getextrema() == (255, 255):
        return _checked(encoded(image.convert("RGB"), "JPEG", quality=85))
    return _checked(encoded(image.quantize(), "PNG", icc_profile=None))


def _photo(data: bytes) -> "Image":
    image = bitmap(data, ("PNG", "JPEG", "WebP"))
    if max(image.size) > 20 * min(image.size):
        raise PuzzleError("The picture is over 20 times as long as it is wide: crop it.")
    return image


def _is_svg(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


@lru_cache(maxsize=16)
def proportions(data_url: str) -> float:
    """Its width over its height. An SVG is fitted into a box of the usual shape."""
    if data_url.startswith(f"data:{SVG}"):
        return 4 / 3
    width, height = bitmap(bytes_of(data_url)).size
    return width / height


@lru_cache(maxsize=2)
def average_colour(data_url: str) -> str:
    """Of the middle of the picture, where the marks will be."""
    from PIL import ImageOps, ImageStat

    middle = ImageOps.fit(bitmap(bytes_of(data_url)), (32, 32), bleed=0.1)
    return "#" + "".join(f"{round(value):02x}" for value in ImageStat.Stat(middle).mean)


def upright(image: "Image") -> "Image":
    """As RGBA, and turned as its camera says."""
    from PIL import ImageOps

    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 257).convert("L")
    return image.convert("RGBA")


def on_white(image: "Image") -> "Image":
    from PIL import Image

    if image.mode == "RGB":
        return image
    white = Image.new("RGB", image.size, "white")
    white.paste(image, mask=image)
    return white


def encoded(image: "Image", format: str, **settings: Any) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, format, **settings)
    return buffer.getvalue()


def data_url_of(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def bytes_of(data_url: str) -> bytes:
    try:
        return base64.b64decode(data_url.partition(",")[2])
    except (binascii.Error, ValueError):
        raise PuzzleError(_DAMAGED) from None


def bitmap(data: bytes, formats: tuple[str, ...] = ("PNG", "JPEG")) -> "Image":
    from PIL import Image

    too_large = PuzzleError(f"The picture is over the limit of {PIXEL_LIMIT // 10**6} megapixels: scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=tuple(map(str.upper, formats)))
        # Only the header has been read so far.
        if image.width * image.height > PIXEL_LIMIT:
            raise too_large
        image.load()
    except (PuzzleError, Image.DecompressionBombError):
        raise too_large from None
    except Exception:  # Each decoder has many ways of its own to fail.
        raise PuzzleError(_DAMAGED.replace("SVG", "WebP") if "WebP" in formats else _DAMAGED) from None
    return image
