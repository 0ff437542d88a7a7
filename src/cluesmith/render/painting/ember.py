"""Ember: black rock, cracked by the fire that shows through its strokes."""

import numpy as np
from PIL import ImageChops

from cluesmith.drawing.themes import Theme, channels, mix
from cluesmith.render.painting import cracks
from cluesmith.render.painting.canvas import Canvas, Field, Paint, ramp
from cluesmith.render.painting.stone import hewn
from cluesmith.render.painting.strokes import Coat, Material, Strokes, Surface, scaled, toned


def _deepened(colour: str, power: float) -> str:
    """Towards its strongest channel, as a fire cools: amber to red, and ice to blue.

    >>> _deepened("#ff8040", 2)
    '#ff4010'
    """
    strongest = max(*channels(colour), 1)
    return "#" + "".join(f"{round(255 * (value / strongest) ** power):02x}" for value in channels(colour))


def _surface(canvas: Canvas, theme: Theme, paint: Paint, near: Field) -> Surface:
    wear = canvas.wear
    rough, grit = canvas.clouds("rough", 7, 0.55, 1.1), canvas.grain("grit", 0.16)
    block, rise = hewn(canvas, rough)
    splits = cracks.network(canvas, "plates", 15, 0.3 + 0.35 * wear) * (0.6 + 0.4 * canvas.remote)
    crazing = cracks.network(canvas, "crazing", 5.5, 0.11)
    sunken = canvas.blurred(splits, 0.9)
    height = block + rough * 0.13 + grit * 0.02 - sunken * 2.2 - splits * 0.14 - crazing * 0.07
    light = canvas.calmed(canvas.lit(height))

    paint.wash(mix(theme.paper, "#77706e", 0.42), ramp(canvas.clouds("ash", 25, 1.2, 1.1), -2.8, 2.4))
    paint.wash("#000000", np.minimum(splits * 0.9 + crazing * 0.4, 1))
    paint.shade(0.14 + 0.74 * light * light)
    # Only away from the marks does fire show in the cracks, since there it would pass for a stroke.
    heat = ramp(canvas.clouds("heat", 30, 4, 0.7), -0.4 - 1.2 * wear, 2.2 - wear) * ramp(canvas.beyond_marks, 1.5, 7)
    fire = splits * heat
    dull, bright = _deepened(theme.ink, 5.5), _deepened(theme.ink, 2.6)
    # The rock's own bumps catch the glow.
    glow = canvas.blurred(near, 1.6) * 0.8 + near * 0.3 + canvas.blurred(fire, 1.3) * 2.2
    paint.shine(dull, glow * np.maximum(0.75 + (1 - light) * 1.1 + grit * 0.1, 0.1) * (1 - 0.7 * splits))
    paint.wash(dull, np.minimum(fire * 1.5 + canvas.blurred(fire, 0.3) * 0.7, 1))
    paint.wash(mix(bright, theme.ink, 0.5), ramp(fire * (1 + 0.2 * rough), 0.45, 1.15))
    return Surface(paint, canvas.solid(rise))


def _fire(strokes: Strokes, theme: Theme, wear: float) -> list[Coat]:
    """A charred lip, then the fire within it, which is hottest in the middle and flickers along its length."""
    cut = strokes.swollen(0.25, 0.7 + 0.6 * wear)
    flicker = toned(strokes.tremor, lambda value: 1.2 * value + 0.2)
    core = toned(strokes.blurred(cut, 0.3), lambda value: 3 * value - 1.75)
    return [
        (_deepened(theme.ink, 5), scaled(strokes.blurred(cut, 1.1), 0.5)),
        (
            mix(_deepened(theme.ink, 5), "#000000", 0.85),
            scaled(strokes.slopes(strokes.blurred(cut, 0.35), 0.3)[0], 1.2, 0.8),
        ),
        (_deepened(theme.ink, 3.4), cut),
        (mix(_deepened(theme.ink, 0.35), "#ffffff", 0.35), ImageChops.multiply(core, flicker)),
    ]


EMBER = Material(_surface, _fire, opacity=0.45, thickness=1.5)
