"""An author's logo, ready to be placed."""

from functools import lru_cache
from typing import NamedTuple

from cluesmith.core.pictures import SVG, bitmap, bytes_of, data_url_of, encoded, upright
from cluesmith.outputs.typeset import measured
from cluesmith.support.errors import PuzzleError

# Sharp at any size that a sheet prints it, and small enough to be quick.
_LONGEST = 700


class Logo(NamedTuple):
    svg: str
    width: float
    height: float


@lru_cache(maxsize=4)
def for_print(data_url: str) -> Logo:
    if data_url.startswith(f"data:{SVG}"):
        return _measured(bytes_of(data_url).decode("utf-8-sig").lstrip())
    url, width, height = _reduced(data_url)
    # Typst is given only text, so a bitmap travels inside an SVG.
    size = f'width="{width}" height="{height}"'
    return Logo(f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{url}"/></svg>', width, height)


def for_a_page(data_url: str) -> str:
    """For an img element, in which a browser runs no script and loads nothing either."""
    return data_url if data_url.startswith(f"data:{SVG}") else _reduced(data_url)[0]


def _measured(svg: str) -> Logo:
    from typst import TypstError

    try:
        return Logo(svg, *measured("logo-size", {"svg": svg}, None))
    except (TypstError, RuntimeError):
        raise PuzzleError("The logo's SVG cannot be drawn: save it again, or as a PNG.", field="logo") from None


def _reduced(data_url: str) -> tuple[str, int, int]:
    """As an upright PNG, without whatever else its file said."""
    image = upright(bitmap(bytes_of(data_url)))
    image.thumbnail((_LONGEST, _LONGEST))
    return data_url_of(encoded(image, "PNG", icc_profile=None), "image/png"), *image.size
