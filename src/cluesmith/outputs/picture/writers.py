"""The puzzle's picture as an SVG or PNG file."""

import struct
import zlib

from cluesmith.core.record import Record
from cluesmith.drawing.lengths import MM_PER_INCH, PIXEL_LIMITS, Length
from cluesmith.drawing.lettering import with_caption
from cluesmith.drawing.shapes import Drawing
from cluesmith.outputs.cautions import colour_warnings, spoiler_warnings
from cluesmith.outputs.picture.svg import number, svg
from cluesmith.outputs.typeset import check_characters, typeset, with_stand_ins
from cluesmith.support.errors import PuzzleError

PRINT_DPI = 300
_SMALLEST_CELL_PIXELS = 16


def picture(record: Record, warnings: list[str]) -> Drawing:
    look = record.look
    drawing = record.kind.draw(record.clue, record.style, record.answer if look.solved else None)
    warnings += colour_warnings(look)
    if not look.solved:
        warnings += record.kind.untold(record.clue) + spoiler_warnings(record, "caption")
    return with_caption(drawing, look.caption) if look.caption else drawing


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


def write_svg(record: Record, warnings: list[str]) -> bytes:
    drawing, length = picture(record, warnings), record.look.length
    if length and not length.in_pixels:
        size = f"{number(length.mm)}mm", f"{number(length.mm * drawing.height / drawing.width)}mm"
    else:
        width, height = pixels(drawing, length)
        size = str(width), str(height)
    return svg(drawing, record.look.colours, size).encode()


def write_png(record: Record, warnings: list[str]) -> bytes:
    look = record.look
    check_characters({"caption": look.caption}, look.font)
    drawing = with_stand_ins(picture(record, warnings), look.font)
    width, height = pixels(drawing, look.length)
    if max(width, height) > PIXEL_LIMITS[1]:
        raise PuzzleError(
            f"The PNG would be {width:,} by {height:,} pixels, and the limit is {PIXEL_LIMITS[1]:,} each way: "
            "give a smaller --size, or save an SVG.",
            field="size",
        )
    if drawing.cell and (cell := drawing.cell * width / drawing.width) < _SMALLEST_CELL_PIXELS:
        warnings.append(f"Each cell is only {cell:.0f} pixels wide: give a larger --size, or save an SVG.")
    page = {"svg": svg(drawing, look.colours, (str(width), str(height))), "width": width, "height": height}
    png = typeset("picture", page, look.font, "png")[0]
    return _with_density(png, width / look.length.mm) if look.length and not look.length.in_pixels else png


def _with_density(png: bytes, per_mm: float) -> bytes:
    """A pHYs chunk after the header makes programs print the picture at its true size."""
    chunk = b"pHYs" + struct.pack(">IIB", round(per_mm * 1000), round(per_mm * 1000), 1)
    return png[:33] + struct.pack(">I", 9) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:]
