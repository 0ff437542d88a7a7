"""The puzzle's picture as an SVG or PNG file."""

import struct
import zlib
from typing import TYPE_CHECKING

from cluesmith.drawing.lengths import MM_PER_INCH, PIXEL_LIMITS, Length
from cluesmith.drawing.lettering import with_caption
from cluesmith.drawing.shapes import Drawing
from cluesmith.outputs.cautions import colour_warnings, spoiler_warnings
from cluesmith.outputs.coverage import check_characters, with_stand_ins
from cluesmith.outputs.picture.svg import number, svg
from cluesmith.outputs.typeset import own_families, typeset
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence

if TYPE_CHECKING:
    from cluesmith.puzzle.puzzle import Puzzle

PRINT_DPI = 300
_SMALLEST_CELL_PIXELS = 16


def picture(puzzle: "Puzzle") -> Drawing:
    look = puzzle._look
    drawing = puzzle._kind.draw(puzzle._clue, puzzle._style, puzzle.answer if look.solved else None)
    return with_caption(drawing, look.caption) if look.caption else drawing


def _cautions(puzzle: "Puzzle") -> list[str]:
    if puzzle._look.solved:
        return colour_warnings(puzzle._look)
    return colour_warnings(puzzle._look) + puzzle._kind.untold(puzzle._clue) + spoiler_warnings(puzzle, "caption")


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


def write_svg(puzzle: "Puzzle") -> bytes:
    warn(*_cautions(puzzle))
    drawing, length = picture(puzzle), puzzle._look.length
    if length and not length.in_pixels:
        size = f"{number(length.mm)}mm", f"{number(length.mm * drawing.height / drawing.width)}mm"
    else:
        width, height = pixels(drawing, length)
        size = str(width), str(height)
    return svg(drawing, puzzle._look.colours, size).encode()


def write_png(puzzle: "Puzzle") -> bytes:
    look = puzzle._look
    check_characters({"caption": look.caption}, look.font)
    warn(*_cautions(puzzle))
    drawing = with_stand_ins(picture(puzzle), look.font)
    width, height = pixels(drawing, look.length)
    if max(width, height) > PIXEL_LIMITS[1]:
        sentence = Sentence(
            "The PNG would be {:,} by {:,} pixels, and the limit is {:,} each way: give a smaller {}, or save an SVG.",
            width,
            height,
            PIXEL_LIMITS[1],
            Named("size"),
        )
        raise PuzzleError(sentence, field="size")
    if drawing.cell and (cell := drawing.cell * width / drawing.width) < _SMALLEST_CELL_PIXELS:
        warn(Sentence("Each cell is only {:.0f} pixels wide: give a larger {}, or save an SVG.", cell, Named("size")))
    theme = look.colours._replace(typefaces=tuple(own_families(look.font)))
    page = {"svg": svg(drawing, theme, (str(width), str(height))), "width": width, "height": height}
    png = typeset("picture", page, look.font, "png")[0]
    return _with_density(png, width / look.length.mm) if look.length and not look.length.in_pixels else png


def _with_density(png: bytes, per_mm: float) -> bytes:
    """A pHYs chunk after the header makes programs print the picture at its true size."""
    chunk = b"pHYs" + struct.pack(">IIB", round(per_mm * 1000), round(per_mm * 1000), 1)
    return png[:33] + struct.pack(">I", 9) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:]
