"""The puzzle's picture as an SVG, PNG, WebP or JPEG file."""

import io
import struct
import zlib
from typing import TYPE_CHECKING

from cluesmith.drawing.lengths import MM_PER_INCH, PIXEL_LIMITS, Length
from cluesmith.drawing.shapes import Drawing
from cluesmith.model.pictures import encoded, on_white
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.picture.scene import Scene, scene_of
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.typeset.run import rasterised
from cluesmith.render.vector.svg import number
from cluesmith.render.warnings import picture_warnings, printed_words
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence

if TYPE_CHECKING:
    from PIL.Image import Image


PRINT_DPI = 300
BITMAPS = ("png", "webp", "jpg", "jpeg")
_SMALLEST_CELL_PIXELS = 16
# The most pixels across that the painted ground of an SVG needs, as its strokes are sharp anyway.
_SVG_GROUND = 1600


def pixels(drawing: Drawing, length: Length | None) -> tuple[int, int]:
    if length is None:
        longest = max(drawing.width, drawing.height)
        # Sharp on any screen; a long message may grow until its cells are clear.
        per_mm = min(max(1200 / longest, min(8, 3000 / longest), 4), PIXEL_LIMITS[1] / longest)
        width = drawing.width * per_mm
    else:
        width = length.value if length.in_pixels else length.value / MM_PER_INCH * PRINT_DPI
    width = max(1, round(width))
    return width, max(1, round(width * drawing.height / drawing.width))


def write_svg(puzzle: Puzzle, most_pixels: int = _SVG_GROUND) -> bytes:
    warn(*picture_warnings(puzzle))
    scene, length = scene_of(puzzle), puzzle.look.length
    width, height = pixels(scene.drawing, length)
    size = str(width), str(height)
    if length and not length.in_pixels:
        size = f"{number(length.mm)}mm", f"{number(length.mm * scene.drawing.height / scene.drawing.width)}mm"
    return scene.svg(min(max(round((width * height) ** 0.5), 600), most_pixels), size).encode()


def write_png(puzzle: Puzzle) -> bytes:
    scene, size = _for_a_bitmap(puzzle)
    # A painting is too noisy for harder compression to repay its time.
    png = encoded(_bitmap(scene, size), "PNG", compress_level=1) if scene.finish.is_painted else _flat_png(scene, size)
    per_mm = _pixels_per_mm(puzzle, size)
    return _with_density(png, per_mm) if per_mm else png


def write_webp(puzzle: Puzzle) -> bytes:
    scene, size = _for_a_bitmap(puzzle)
    if scene.finish.is_painted:
        return encoded(_bitmap(scene, size), "WEBP", quality=80, method=2)
    return encoded(_bitmap(scene, size), "WEBP", lossless=True, method=2)


def write_jpeg(puzzle: Puzzle) -> bytes:
    scene, size = _for_a_bitmap(puzzle)
    if scene.finish.theme.transparent:
        raise PuzzleError("A JPEG has no transparent background: save a PNG or WebP.", field="transparent")
    if scene.finish.shape != "full":
        warn("A JPEG has no transparent surround, so the prop lies on white: for a tabletop, save a PNG or WebP.")
    dpi = round((_pixels_per_mm(puzzle, size) or 0) * MM_PER_INCH)
    return encoded(on_white(_bitmap(scene, size)), "JPEG", quality=90, subsampling=0, dpi=(dpi, dpi))


def _for_a_bitmap(puzzle: Puzzle) -> tuple[Scene, tuple[int, int]]:
    look = puzzle.look
    check_characters(printed_words(puzzle, "caption") | {"inscribe": puzzle.answer if look.inscribe else ""}, look.font)
    warn(*picture_warnings(puzzle))
    scene = scene_of(puzzle).with_stand_ins()
    drawing = scene.drawing
    width, height = pixels(drawing, look.length)
    if max(width, height) > PIXEL_LIMITS[1]:
        template = "That is {:,} by {:,} pixels, and the limit is {:,} each way: give a smaller {}, or save an SVG."
        raise PuzzleError(Sentence(template, width, height, PIXEL_LIMITS[1], Named("size")), field="size")
    if drawing.cell and (cell := drawing.cell * width / drawing.width) < _SMALLEST_CELL_PIXELS:
        warn(Sentence("Each cell is only {:.0f} pixels wide: give a larger {}, or save an SVG.", cell, Named("size")))
    return scene, (width, height)


def _flat_png(scene: Scene, size: tuple[int, int]) -> bytes:
    return rasterised(scene.flat_svg((str(size[0]), str(size[1]))), size, scene.finish.font)


def _bitmap(scene: Scene, size: tuple[int, int]) -> "Image":
    if scene.finish.is_painted:
        from cluesmith.render.painting.painter import finished, paint

        return finished(paint(scene.frame, scene.finish, size), scene.finish.theme)
    from PIL import Image

    return Image.open(io.BytesIO(_flat_png(scene, size)))


def _pixels_per_mm(puzzle: Puzzle, size: tuple[int, int]) -> float | None:
    length = puzzle.look.length
    return size[0] / length.mm if length and not length.in_pixels else None


def _with_density(png: bytes, per_mm: float) -> bytes:
    """A pHYs chunk after the header makes programs print the picture at its true size."""
    chunk = b"pHYs" + struct.pack(">IIB", round(per_mm * 1000), round(per_mm * 1000), 1)
    return png[:33] + struct.pack(">I", 9) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:]
