"""An author's logo or illustration, ready to be placed."""

from functools import lru_cache
from typing import NamedTuple

from cluesmith.model import svg
from cluesmith.model.pictures import SVG, bitmap, bytes_of, data_url_of, encoded, upright
from cluesmith.model.svg_styles import refuse
from cluesmith.render.typeset.fonts import missing_clusters
from cluesmith.render.typeset.run import measured, rasterised
from cluesmith.support.errors import PuzzleError, blaming, name_character

# In pixels: sharp at any size that a sheet prints it, and small enough to be quick.
LOGO_SIDE, ILLUSTRATION_SIDE = 800, 1400
# In characters. A PDF holds an SVG again for each use, but a bitmap only once.
_SIMPLE = 2000


class Placed(NamedTuple):
    data_url: str
    width: float
    height: float

    @property
    def svg(self) -> str:
        """Typst is given only text, so a bitmap travels inside an SVG."""
        if self.data_url.startswith(f"data:{SVG}"):
            return bytes_of(self.data_url).decode()
        size = f'width="{self.width}" height="{self.height}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{self.data_url}"/></svg>'


def logo_of(data_url: str) -> Placed:
    with blaming("logo"):
        return placed(data_url, LOGO_SIDE)


def illustration_of(data_url: str) -> str:
    with blaming("picture"):
        return placed(data_url, ILLUSTRATION_SIDE).data_url if data_url.startswith(f"data:{SVG}") else data_url


@lru_cache(maxsize=32)
def placed(data_url: str, side: int) -> Placed:
    """A simple SVG that can run and load nothing, or else a PNG of at most so many pixels each way."""
    if data_url.startswith(f"data:{SVG}"):
        return _from_svg(bytes_of(data_url), side)
    image = upright(bitmap(bytes_of(data_url)))
    image.thumbnail((side, side))
    return Placed(data_url_of(encoded(image, "PNG", icc_profile=None), "image/png"), *image.size)


def _from_svg(data: bytes, side: int) -> Placed:
    from py_svg_hush import filter_svg
    from typst import TypstError

    root = svg.drawable(data)
    text, lettering = svg.as_text(root), svg.lettering_in(root)
    if missing := missing_clusters([lettering], None):
        refuse(f"the character {name_character(min(missing))}", "turn its text into outlines")
    try:
        width, height = measured("typeset/svg-size", {"svg": text}, None)
        # Typst sets no text in an SVG that lies within another.
        if len(text) <= _SIMPLE and not lettering:
            return Placed(data_url_of(filter_svg(text.encode(), {"image": ["png", "jpeg"]}), SVG), width, height)
        size = max(round(side * width / max(width, height)), 1), max(round(side * height / max(width, height)), 1)
        return Placed(data_url_of(rasterised(text, size, None), "image/png"), *size)
    except (TypstError, RuntimeError, ValueError, ZeroDivisionError):
        raise PuzzleError("The SVG cannot be drawn: save it again, or as a PNG.") from None
