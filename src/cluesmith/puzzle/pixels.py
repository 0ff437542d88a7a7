"""A file's picture as pixels. Nothing else in the file is looked at."""

import io
import re
import warnings
from math import sqrt
from threading import Lock
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageOps

from cluesmith.kinds.glyph.scan.seeds import Colour
from cluesmith.outputs.typeset import typeset
from cluesmith.puzzle.pictures import FILE_LIMIT, PIXEL_LIMIT, sort_of
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import check_size

# Vector pictures are drawn with this many pixels: enough for the 45 by 45 cells of the longest message.
_SVG_PIXELS, _PAGE_PIXELS = 4_000_000, 8_000_000
_SVG_ELEMENTS = 50_000
_PDFIUM = Lock()
_DAMAGED = "The picture is damaged, or is not a PNG, JPEG, WebP, SVG or PDF: save it again as one of those."


def pixels_of(data: bytes) -> Colour:
    check_size(len(data), FILE_LIMIT, "The picture")
    sort = sort_of(data)
    try:
        return _page(data) if sort == "pdf" else _bitmap(_rasterised(data) if sort == "svg" else data)
    except PuzzleError:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except Exception:  # Each decoder has many ways of its own to fail.
        raise PuzzleError(_DAMAGED) from None


def _too_many_pixels() -> PuzzleError:
    return PuzzleError(f"The picture is over the limit of {PIXEL_LIMIT // 10**6} megapixels: scale it down or crop it.")


def _bitmap(data: bytes) -> Colour:
    with warnings.catch_warnings(action="ignore"):
        image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        # Only the header has been read so far.
        if image.width * image.height > PIXEL_LIMIT:
            raise _too_many_pixels()
        image = ImageOps.exif_transpose(image)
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
        for name in ("filter", "stroke-dasharray"):
            element.attrib.pop(name, None)
    sides = re.split(r"[\s,]+", root.get("viewBox", "").strip())[2:] or [root.get(n, "") for n in ("width", "height")]
    width, height = (float(side.rstrip("ptxcmin")) for side in sides)
    scale = min(sqrt(_SVG_PIXELS / (width * height)), 30_000 / max(width, height))
    page = {
        "svg": ElementTree.tostring(root, "unicode"),
        "width": round(width * scale),
        "height": round(height * scale),
    }
    return typeset("picture", page, None, "png")[0]


def _page(data: bytes) -> Colour:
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
            return pixels
        finally:
            document.close()
