"""The one painter: a material's surface, then what its strokes do to it."""

import io
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import ceil, sqrt
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageOps

from cluesmith.drawing.shapes import Drawing, Label, Lines, Photo, Rings
from cluesmith.drawing.themes import Theme
from cluesmith.model.pictures import bitmap, bytes_of
from cluesmith.render.painting.bronze import BRONZE
from cluesmith.render.painting.canvas import USUAL_PEN, Canvas, Field, Paint, as_field, as_mask, resized
from cluesmith.render.painting.ember import EMBER
from cluesmith.render.painting.finish import Finish
from cluesmith.render.painting.frame import Frame
from cluesmith.render.painting.parchment import PARCHMENT
from cluesmith.render.painting.stone import STONE
from cluesmith.render.painting.strokes import Coat, Mask, Material, Strokes, scaled, toned
from cluesmith.render.typeset.run import rasterised
from cluesmith.render.vector.outlines import outlined
from cluesmith.render.vector.svg import document, elements

MATERIALS = {"stone": STONE, "parchment": PARCHMENT, "ember": EMBER, "bronze": BRONZE}
# A surface has no detail that needs more pixels than this, or than this share of a very large picture's.
_SURFACE_PIXELS, _SURFACE_SHARE = 1_200_000, 1 / 20
# Drawn in these, a picture's red says how deep each mark is, its green where the accent lies, and its blue
# where lettering is left standing within a filled mark.
_DEPTHS = Theme("stone", "#ff0000", "#0000ff", "#00ff00")


class Marks(NamedTuple):
    ink: Mask
    accent: Mask
    standing: Mask
    # The width in mm of the strokes that it mostly has.
    pen: float


class Painting(NamedTuple):
    # RGB if it is opaque, else RGBA.
    ground: Image.Image
    # The exact marks, which a bitmap lays over the ground and a vector format draws there, this strongly.
    marks: list[Marks]
    opacity: float


def paint(frame: Frame, finish: Finish, size: tuple[int, int]) -> Painting:
    theme, material = finish.theme, MATERIALS[finish.theme.name]
    shrink = min(sqrt(max(_SURFACE_PIXELS / (size[0] * size[1]), _SURFACE_SHARE)), 1)
    canvas = Canvas(frame, (max(round(size[0] * shrink), 1), max(round(size[1] * shrink), 1)), finish.seed, finish.wear)
    parts = list(_strokes_and_lettering(frame.drawing))

    def marks_and_coats() -> tuple[list[Marks], list[Coat]]:
        layers = [_marks(part, finish, size) for part in parts]
        return layers, _coats(layers, canvas, material, finish, frame.drawing.width)

    # The strokes are worked out while the surface is, as Typst, Pillow and numpy let other threads run.
    with ThreadPoolExecutor(1) as helper:
        strokes = helper.submit(marks_and_coats)
        if theme.transparent:
            ground = Image.new("RGBA", size, theme.ink + "00")
        else:
            ground = _ground(canvas, material, finish, _nearness(parts, canvas, finish), size)
    layers, coats = strokes.result()
    for coat in coats:
        _lay(ground, coat, theme.transparent)
    if photos := [shape for shape in frame.drawing.shapes if isinstance(shape, Photo)]:
        svg = document(frame.drawing, theme._replace(transparent=True), elements(photos, theme))
        with Image.open(io.BytesIO(rasterised(svg, size, None))) as laid_on:
            ground = Image.alpha_composite(ground.convert("RGBA"), laid_on.convert("RGBA")).convert(ground.mode)
    return Painting(ground, layers, 1 if theme.transparent else material.opacity)


def finished(painting: Painting, theme: Theme) -> Image.Image:
    """With the exact marks laid over it."""
    for marks in painting.marks:
        for coat in (
            (theme.ink, scaled(marks.ink, painting.opacity)),
            (theme.paper, marks.standing),
            (theme.accent, marks.accent),
        ):
            _lay(painting.ground, coat, theme.transparent)
    return painting.ground


def _nearness(parts: list[Drawing], canvas: Canvas, finish: Finish) -> Field:
    """How near each pixel of the surface is to a mark. It is blurred anyway, so a pixel to a stroke's width will do."""
    shrink = max(canvas.pen * canvas.scale / 1.5, 1)
    small = ceil(canvas.size[0] / shrink), ceil(canvas.size[1] / shrink)
    inked = np.asarray(sum(as_field(_marks(part, finish, small).ink) for part in parts))
    return canvas.blurred(resized(inked, canvas.size, Image.Resampling.BILINEAR), 2 * canvas.pen)


def _coats(layers: list[Marks], canvas: Canvas, material: Material, finish: Finish, width: float) -> list[Coat]:
    """`width` is the picture's, in mm."""
    size, pen = layers[0].ink.size, canvas.pen
    tremor = as_mask(0.5 + 0.2 * canvas.grain("tremor", 2.4 * pen) + 0.1 * canvas.grain("jitter", 0.7 * pen))
    tremor = tremor.resize(size, Image.Resampling.BILINEAR)
    coats = []
    for marks in layers:
        # Aids and shading are only drawn on, so that they stay plainly weaker than what is cut.
        coats.append((finish.theme.ink, scaled(marks.ink, 0.6)))
        strong = Strokes(toned(marks.ink, lambda value: 2 * value - 0.9), marks.pen * size[0] / width, tremor)
        coats += material.coats(strong, finish.theme, finish.wear)
    return coats


def _strokes_and_lettering(drawing: Drawing) -> Iterator[Drawing]:
    """Apart, as a chisel that suits the strokes would blot small letters."""
    pen = drawing.pen or USUAL_PEN
    yield replace(drawing, shapes=tuple(shape for shape in drawing.shapes if isinstance(shape, Lines | Rings)), pen=pen)
    if labels := tuple(shape for shape in drawing.shapes if isinstance(shape, Label)):
        yield replace(drawing, shapes=labels, pen=median(label.size for label in labels) * 0.05)


def _marks(drawing: Drawing, finish: Finish, size: tuple[int, int]) -> Marks:
    svg = document(drawing, _DEPTHS._replace(paper="#000000"), outlined(drawing, _DEPTHS, finish.font))
    with Image.open(io.BytesIO(rasterised(svg, size, finish.font))) as image:
        return Marks(image.getchannel("R"), image.getchannel("G"), image.getchannel("B"), drawing.pen)


def _lay(ground: Image.Image, coat: Coat, is_clear: bool) -> None:
    colour, mask = coat
    if not mask.getbbox():
        return
    if not is_clear:
        ground.paste(colour, mask)
        return
    # Pasting would mix in the colour of what is not there.
    layer = Image.new("RGBA", ground.size, colour)
    layer.putalpha(mask)
    ground.alpha_composite(layer)


def _ground(canvas: Canvas, material: Material, finish: Finish, near: Field, size: tuple[int, int]) -> Image.Image:
    if finish.backdrop and finish.shape == "full":
        ground = _backdrop(finish, size)
        # However busy the picture, a stroke lies on a calm patch of it.
        ground.paste(finish.theme.paper, as_mask(np.minimum(near * 3, 0.7)).resize(size, Image.Resampling.BILINEAR))
        return ground
    colours, solid = material.surface(canvas, finish.theme, Paint(canvas, finish.theme.paper), near)
    ground = colours.image()
    if finish.backdrop:
        ground = Image.blend(
            ground,
            ImageChops.overlay(
                _backdrop(finish, canvas.size), ImageOps.autocontrast(ground.convert("L")).convert("RGB")
            ),
            0.7,
        )
    if solid is None:
        return ground.resize(size, Image.Resampling.BICUBIC)
    drop = round(material.thickness * 0.8 * canvas.scale)
    shadow = np.roll(canvas.blurred(solid, 0.35 + material.thickness * 0.55), (drop, drop * 2 // 3), (0, 1)) * 0.55
    alpha = solid + shadow * (1 - solid)
    # Beyond the prop's edge, all that there is to see is its black shadow.
    ground.paste("#000000", as_mask(1 - solid / np.maximum(alpha, 1e-3)))
    ground = ground.resize(size, Image.Resampling.BICUBIC)
    ground.putalpha(as_mask(alpha + 0.5 / 255).resize(size, Image.Resampling.BILINEAR))
    return ground


def _backdrop(finish: Finish, size: tuple[int, int]) -> Image.Image:
    return ImageOps.fit(bitmap(bytes_of(finish.backdrop)).convert("RGB"), size)
