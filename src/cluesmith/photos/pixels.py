"""A file's picture as pixels. Nothing else in the file is looked at."""

import io
import re
import warnings
from math import sqrt
from threading import Lock
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageOps

from cluesmith.kinds.glyph.scan.seeds import Colour
from cluesmith.photos.formats import FILE_LIMIT, PIXEL_LIMIT, READABLE, format_of
from cluesmith.render.typeset.run import rasterised
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import check_size

# Vector pictures are drawn with this many pixels: enough for the 45 by 45 cells of the longest message.
_SVG_PIXELS, _PAGE_PIXELS = 4_000_000, 8_000_000
_SVG_ELEMENTS = 50_000
_PDFIUM = Lock()
_FORMATS = f"{', '.join(READABLE[:-1])} or {READABLE[-1]}"
_DAMAGED = f"The picture is damaged, or is not a {_FORMATS}: save it again as one of those."


class Picture(NamedTuple):
    pixels: Colour
    # How many pages the file has. The pixels are those of the first.
    pages: int = 1


def decoded(data: bytes) -> Picture:
    check_size(len(data), FILE_LIMIT, "The picture")
    format = format_of(data)
    if format and format not in READABLE:
        raise PuzzleError(f"The picture's format is {format}, which is not read: save it as a {_FORMATS}.")
    try:
        if format == "PDF":
            return _first_page(data)
        image = _heic(data) if format == "HEIC" else _bitmap(_rasterised(data) if format == "SVG" else data)
        return Picture(_opaque(image))
    except PuzzleError:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except Exception:  # Each decoder has many ways of its own to fail.
        raise PuzzleError(_DAMAGED) from None


def _too_many_pixels() -> PuzzleError:
    return PuzzleError(f"The picture is over the limit of {PIXEL_LIMIT // 10**6} megapixels: scale it down or crop it.")


def _check_pixels(width: int, height: int) -> None:
    """For when only the header has been read."""
    if width * height > PIXEL_LIMIT:
        raise _too_many_pixels()


def _heic(data: bytes) -> Image.Image:
    """Not through pi-heif's plugin, which would change Pillow for the whole program. Its decoder does any turning."""
    import pi_heif

    file = pi_heif.open_heif(data)
    _check_pixels(*file.size)
    image: Image.Image = file.to_pillow()
    return image


def _bitmap(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):
        image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        _check_pixels(*image.size)
        return ImageOps.exif_transpose(image)


def _opaque(image: Image.Image) -> Colour:
    if image.mode.startswith("I"):
        image = Image.fromarray(np.asarray(np.asarray(image) >> 8, np.uint8))
    if not image.has_transparency_data:
        return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    image = image.convert("RGBA")
    grey, alpha = image.convert("LA").split()
    solid = np.asarray(grey)[np.asarray(alpha) > 127]
    backdrop = Image.new("RGB", image.size, "black" if solid.size and np.median(solid) > 127 else "white")
    backdrop.paste(image, mask=alpha)
    return np.asarray(backdrop)


def _rasterised(data: bytes) -> bytes:
    """Only plain shapes are drawn. Textures and glow say nothing, and a stranger's could take hours."""
    if b"<!ENTITY" in data:
        raise PuzzleError(_DAMAGED)
    root = ElementTree.fromstring(data)
    elements = list(root.iter())
    if len(elements) > _SVG_ELEMENTS:
        raise PuzzleError(f"The SVG has over {_SVG_ELEMENTS:,} elements: export it as a PNG.")
    plain = {"g", "svg", "path", "circle", "ellipse", "rect", "line", "polyline", "polygon", "style", "defs"}
    for element in elements:
        for child in list(element):
            tag = child.tag.rpartition("}")[2]
            if tag not in plain or (tag == "rect" and "filter" in child.attrib):
                element.remove(child)
        for name in ("filter", "stroke-dasharray", "opacity"):
            element.attrib.pop(name, None)
    sides = re.split(r"[\s,]+", root.get("viewBox", "").strip())[2:] or [root.get(n, "") for n in ("width", "height")]
    width, height = (float(side.rstrip("ptxcmin")) for side in sides)
    scale = min(sqrt(_SVG_PIXELS / (width * height)), 30_000 / max(width, height))
    return rasterised(ElementTree.tostring(root, "unicode"), (round(width * scale), round(height * scale)), None)


def _first_page(data: bytes) -> Picture:
    """The first page, where a handout has its puzzle. The next has an example, which must not pass for it."""
    import pypdfium2

    with _PDFIUM:
        document = pypdfium2.PdfDocument(data)
        try:
            page = document[0]
            width, height = page.get_size()
            scale = min(sqrt(_PAGE_PIXELS / (width * height)), 8000 / max(width, height))
            bitmap = page.render(scale=scale)
            pixels = np.array(bitmap.to_pil().convert("RGB"))
            bitmap.close()
            return Picture(pixels, len(document))
        finally:
            document.close()
