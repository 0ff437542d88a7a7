"""Stone: a dressed face with chipped edges, and grooves cut with a chisel."""

import numpy as np
from PIL import ImageChops

from cluesmith.drawing.themes import Theme, is_light, mix
from cluesmith.render.painting import cracks
from cluesmith.render.painting.canvas import Canvas, Field, Paint, ramp
from cluesmith.render.painting.strokes import Coat, Material, Strokes, Surface, scaled, toned

# How far the face stands above the foot of the edge.
_THICKNESS = 3.2


def hewn(canvas: Canvas, rough: Field) -> tuple[Field, Field]:
    """The height of a block with flakes struck off its edge, and how far within the outline each pixel lies."""
    wear, room = canvas.wear, min(canvas.border / 14, 1)
    waver = canvas.clouds("outline", 45, 4, 0.5)
    inside = canvas.inside(corner=2.5) + (waver * (0.25 + 0.75 * wear) + rough * (0.05 + 0.12 * wear) - 0.4) * room
    # A full picture shows only the top of the edge.
    rise = inside * 1.15 + (_THICKNESS - 1.9 * room if canvas.shape == "full" else 0)
    chance = canvas.chance("flakes")
    for name, apart, largest in (("nicks", 5.5, 2.6 + 2.2 * wear), ("chips", 95 - 70 * wear, 3 + 7.5 * wear)):
        for spot in canvas.around(name, apart):
            depth = largest * room * (0.55 + 0.45 * chance.fraction())
            length, lean = depth * (0.9 + 1.1 * chance.fraction()), 0.9 * (chance.fraction() - 0.5)
            slope = 0.5 + 0.6 * chance.fraction()
            window, dx, dy = canvas.window(spot.x, spot.y, 2.6 * depth + length)
            inwards, along = dx * spot.dx + dy * spot.dy, dx * spot.dy - dy * spot.dx
            # A shallow dish, which meets the face `depth` from the edge.
            dish = np.abs(inwards) + lean * along + depth * np.abs(along / length) ** 1.5 - depth
            rise[window] = np.minimum(rise[window], _THICKNESS + slope * (dish + 0.2 * rough[window]))
    return np.clip(rise, 0, _THICKNESS), rise


def _surface(canvas: Canvas, theme: Theme, paint: Paint, near: Field) -> Surface:
    wear, free = canvas.wear, canvas.free
    rough, grit = canvas.calmed(canvas.clouds("rough", 9, 0.55, 1.05)), canvas.grain("grit", 0.15)
    patches, stains = canvas.clouds("patches", 40, 1.6, 1.0), canvas.clouds("stains", 30, 1.2, 1.1)
    block, rise = hewn(canvas, rough)
    broken = ramp(block, _THICKNESS, _THICKNESS - 0.25)
    splits = cracks.from_the_edge(canvas, 170 - 130 * wear, 0.25 + 0.45 * wear) * min(wear * 6, 1)
    holes = cracks.pits(canvas, "pits", 30 + 420 * wear, 0.55)
    # Where the face has flaked away in a thin layer.
    spalled = ramp(patches + 0.3 * rough + 3 * (canvas.remote - 1), 1.5 - 1.3 * wear, 1.6 - 1.3 * wear) * free
    roughness = 0.05 + 0.04 * wear + 0.1 * broken + 0.05 * spalled
    height = (
        block + rough * roughness + grit * 0.011 - holes * 0.3 - spalled * 0.22 - canvas.blurred(splits, 0.2) * 0.55
    )

    paint.wash(mix(theme.paper, "#e9d3a6", 0.55), canvas.calmed(ramp(patches, 0.6, -2.4)) * 0.55)
    paint.wash(
        mix(theme.paper, "#343a3c", 0.55), canvas.calmed(ramp(stains, -0.3, 2.8)) * (0.4 + 0.4 * wear * canvas.remote)
    )
    paint.wash(mix(theme.paper, "#f3e9d4", 0.5), broken * 0.3 + spalled * 0.18)
    damp = ramp(rise, 17, 0) * free
    lichen = ramp(canvas.clouds("lichen", 12, 0.6, 1.35) + 1.9 * damp + 0.2 * grit, 3.9 - 2.1 * wear, 4.6 - 2.1 * wear)
    paint.wash(mix(theme.paper, "#55632c", 0.8), lichen * free * 0.6)
    paint.wash("#14110d", np.minimum(splits * 0.8 + holes * 0.5 + damp * (0.08 + 0.2 * wear) + near * 0.22, 1))
    daylight = 1.03 - (canvas.x / canvas.width + canvas.y / canvas.height) * 0.17
    paint.shade((0.3 + 0.7 * canvas.lit(height)) * (daylight + grit * 0.028) * (0.72 + 0.28 / _THICKNESS * block))
    return Surface(paint, canvas.solid(rise))


def _grooves(strokes: Strokes, theme: Theme, wear: float) -> list[Coat]:
    """A groove's near wall is in shadow, and its far wall catches the light."""
    cut = strokes.swollen(0.3, 0.5 + 0.9 * wear)
    near_wall, far_wall = strokes.slopes(strokes.blurred(cut, 0.22), 0.3)
    sunlit = mix(theme.paper, "#fffaf0", 0.4 if is_light(theme.ink) else 0.8)
    return [
        (mix(theme.ink, theme.paper, 0.25), scaled(cut, 0.9)),
        (mix(theme.paper, "#000000", 0.9), ImageChops.multiply(scaled(near_wall, 1.5), cut)),
        (sunlit, toned(far_wall, lambda value: min(1.5 * value - 0.15, 0.92))),
    ]


STONE = Material(_surface, _grooves, opacity=0.72, thickness=1.5)
