"""A prop as SVG: the painted ground as a bitmap, with the strokes over it as vector art."""

from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from cluesmith.drawing.shapes import Drawing, Tone
from cluesmith.model.pictures import data_url_of, encoded
from cluesmith.render.painting.finish import Finish
from cluesmith.render.painting.frame import Frame
from cluesmith.render.painting.painter import paint
from cluesmith.render.vector.outlines import outlined, unsettable
from cluesmith.render.vector.svg import document, elements, number

# A long message gets more pixels than were asked for, up to twice as many each way, until a cell has this many.
_CELL_PIXELS = 64
_INKS: tuple[Tone, ...] = ("ink", "soft", "light", "faint")


@lru_cache(maxsize=16)
def painted_svg(frame: Frame, finish: Finish, pixels: int, size: tuple[str, str] | None = None) -> str:
    """The ground has about as many pixels as a square of this side."""
    drawing, theme = frame.drawing, finish.theme
    per_mm = pixels / (drawing.width * drawing.height) ** 0.5
    if drawing.cell:
        per_mm = min(max(per_mm, _CELL_PIXELS / drawing.cell), 2 * per_mm)
    per_mm = min(per_mm, 8000 / max(drawing.width, drawing.height))
    ground, _marks, opacity = paint(
        frame, finish, (round(drawing.width * per_mm), max(round(drawing.height * per_mm), 1))
    )

    extent = f'width="{number(drawing.width)}" height="{number(drawing.height)}" preserveAspectRatio="none"'
    colours = data_url_of(encoded(ground.convert("RGB"), "JPEG", quality=86), "image/jpeg")
    if ground.mode == "RGB":
        body = f'<image {extent} href="{colours}"/>'
    else:
        # A JPEG is a tenth the size of a PNG, but needs a mask for its outline.
        outline = encoded(ground.getchannel("A"), "PNG", compress_level=3)
        name = f"outline-{crc32(outline)}"
        body = f'<mask id="{name}"><image {extent} href="{data_url_of(outline, "image/png")}"/></mask>'
        body += f'<image {extent} mask="url(#{name})" href="{colours}"/>'
    body += f'<g opacity="{opacity}">{outlined(_in_tones(drawing, _INKS), theme, finish.font)}</g>'
    body += outlined(_in_tones(drawing, ("paper", "accent")), theme, finish.font)
    # What no font here has, the viewer's may.
    body += elements(unsettable(drawing, finish.font), theme)
    return document(drawing, theme._replace(transparent=True), body, size)


def _in_tones(drawing: Drawing, tones: tuple[Tone, ...]) -> Drawing:
    return replace(drawing, shapes=tuple(shape for shape in drawing.shapes if shape.tone in tones))
