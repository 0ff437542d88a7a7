"""Bronze: a cast plaque with a beaded rim, whose raised marks are rubbed bright while patina gathers beside them."""

import numpy as np
from PIL import ImageChops

from cluesmith.drawing.themes import Theme, mix
from cluesmith.render.painting import cracks
from cluesmith.render.painting.canvas import Canvas, Field, Paint, ramp
from cluesmith.render.painting.strokes import Coat, Material, Strokes, Surface, scaled, toned

_VERDIGRIS, _BLOOM = "#2c6f63", "#79b8a2"
# The width of a whole rim, and from the edge inwards, the middle and half the width of its band, beads and fillet.
_RIM, _BAND, _BEADS, _FILLET = 10.5, (1.9, 1.9), (5.7, 1.0), (8.1, 0.55)


def _moulding(inside: Field, middle: float, radius: float) -> Field:
    return np.sqrt(np.maximum(radius**2 - (inside - middle) ** 2, 0))


def _beads(canvas: Canvas, inset: float, radius: float) -> Field:
    """Evenly spaced, with one in each corner."""
    line, height = canvas.outline(inset), np.zeros(canvas.size[::-1], np.float32)
    for run in [line] if canvas.shape == "round" else [line[side : side + 2] for side in range(4)]:
        along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(run, axis=0), axis=1))])
        steps = np.linspace(0, along[-1], round(along[-1] / (2.45 * radius)), endpoint=False)
        for x, y in zip(*(np.interp(steps, along, run[:, axis]).tolist() for axis in (0, 1)), strict=True):
            window, dx, dy = canvas.window(x, y, radius)
            height[window] += np.sqrt(np.maximum(radius**2 - dx * dx - dy * dy, 0))
    return height


def _rim(canvas: Canvas, inside: Field) -> Field:
    """Where there is little room, only the outer band: beads so near the marks could pass for dots."""
    if canvas.border < _RIM:
        radius = min(canvas.border * 0.2, _BAND[1])
        return _moulding(inside, radius, radius) * 0.8
    return (_moulding(inside, *_BAND) * 0.8 + _beads(canvas, *_BEADS) + _moulding(inside, *_FILLET)).astype(np.float32)


def _surface(canvas: Canvas, theme: Theme, paint: Paint, near: Field) -> Surface:
    wear = canvas.wear
    rough, grit = canvas.clouds("rough", 5, 0.55, 1.2), canvas.grain("grit", 0.15)
    hammered, tarnish = canvas.grain("hammer", 2.3), canvas.clouds("tarnish", 30, 1.2, 1.1)
    inside = canvas.inside(corner=2.2) + tarnish * 0.12 * wear
    dents = cracks.pits(canvas, "dents", 300 * wear, 0.7)
    rim = _rim(canvas, inside)
    raised = ramp(rim, 0.1, 0.45)
    bumps = (hammered * 0.055 + rough * (0.012 + 0.03 * wear)) * (0.65 + 0.35 * canvas.remote)
    light = canvas.lit(canvas.blurred(rim, 0.09) + bumps + grit * 0.004 - dents * 0.22)
    # A broad sheen lies across the metal.
    sheen = ramp(np.abs(canvas.x / canvas.width + canvas.y / canvas.height + 0.22) + hammered * 0.035, 0.62, 0)

    paint.wash(mix(theme.paper, mix(theme.ink, "#a85a20", 0.6), 0.5), sheen * 0.62)
    paint.wash(mix(theme.paper, "#000000", 0.6), canvas.calmed(ramp(tarnish, -0.5, 2.6)) * 0.6)
    paint.wash(
        mix(theme.ink, mix(theme.paper, "#8a4c14", 0.6), 0.42),
        raised * (0.72 + 0.28 * ramp(tarnish + rough * 0.5, 2, -0.5)),
    )
    hollows = np.minimum(canvas.blurred(raised, 1.1) * 2.2, 1) * (1 - raised)
    paint.shade(1 - hollows * 0.5)
    damp = (
        canvas.clouds("patina", 28, 0.7, 1.1) * 0.75
        + hollows * 1.5
        + near * 2.4
        + canvas.remote * 0.6
        - raised * 1.3
        + grit * 0.1
    )
    patina = ramp(damp, 1.9 - 2 * wear, 3.1 - 2 * wear)
    paint.wash(mix(_VERDIGRIS, theme.paper, 0.25), canvas.calmed(patina) * (0.35 + 0.5 * canvas.remote))
    paint.wash(_BLOOM, ramp(damp + rough * 0.35, 3.1 - 2 * wear, 4.4 - 2 * wear) * (0.6 * canvas.remote))
    paint.shade(0.2 + 0.8 * light * np.sqrt(light))
    paint.shine(mix(theme.ink, "#ffffff", 0.55), ramp(light, 1.12, 1.5) * raised * (1 - patina) * (0.2 + 0.25 * sheen))
    return Surface(paint, canvas.solid(inside))


def _ridges(strokes: Strokes, theme: Theme, wear: float) -> list[Coat]:
    ridge = strokes.swollen(0.25, 0.15 + 0.35 * wear)
    lit, shaded = strokes.slopes(strokes.blurred(ridge, 0.26), 0.22)
    shadow = ImageChops.offset(strokes.blurred(ridge, 0.42), round(strokes.pen * 0.42))
    rubbed = toned(strokes.tremor, lambda value: 0.5 + value * 0.7)
    return [
        ("#0b0603", scaled(shadow, 1.1, 0.82)),
        (mix(theme.ink, mix(theme.paper, "#8a4c14", 0.6), 0.3), ridge),
        (mix(theme.paper, "#000000", 0.3), ImageChops.multiply(scaled(shaded, 1.15), ridge)),
        (mix(theme.ink, "#ffffff", 0.8), ImageChops.multiply(ImageChops.multiply(scaled(lit, 1.5), ridge), rubbed)),
    ]


BRONZE = Material(_surface, _ridges, opacity=0.58, thickness=1.1)
