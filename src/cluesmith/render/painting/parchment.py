"""Parchment: a torn, scorched and folded skin, written on with a pen."""

import numpy as np

from cluesmith.drawing.themes import Theme, mix
from cluesmith.render.painting import cracks
from cluesmith.render.painting.canvas import Canvas, Field, Paint, ramp
from cluesmith.render.painting.strokes import Coat, Material, Strokes, Surface, scaled


def _torn(canvas: Canvas, fibres: Field, burning: Field) -> Field:
    """How far each pixel lies within the sheet's ragged edge."""
    wear, room = canvas.wear, min(canvas.border / 14, 1)
    ragged = canvas.clouds("outline", 30, 0.9, 0.75) * (0.2 + 0.95 * wear) + fibres * (0.04 + 0.12 * wear)
    inside = canvas.inside(corner=1.2) + (ragged - 0.5 - burning * 3.2 * wear) * room
    if canvas.shape == "full":
        return inside + 1.6 + 2.4 * wear * room
    chance = canvas.chance("tears")
    for spot in canvas.around("tears", 150 - 115 * wear):
        depth, lean = (1 + 8 * wear * chance.fraction()) * room, 1.2 * (chance.fraction() - 0.5)
        window, dx, dy = canvas.window(spot.x, spot.y, 2 * depth + 4)
        inwards, along = dx * spot.dx + dy * spot.dy, dx * spot.dy - dy * spot.dx
        slit = np.abs(along + lean * inwards + 0.3 * fibres[window]) * 2 + (np.abs(inwards) - depth) * 0.45
        # Only close to the tear, so that the stain along the edge does not follow it in.
        inside[window] = np.minimum(inside[window], slit + 1.2 * np.maximum(slit, 0) ** 2)
    return inside


def _folds(canvas: Canvas, waver: Field) -> tuple[Field, Field]:
    """The height of a sheet that was folded in four, and its creases, which fade out among the marks."""
    chance = canvas.chance("folds")
    height, creases = np.zeros_like(waver), np.zeros_like(waver)
    softness = 0.12 + 3.5 * (1 - canvas.free)
    for across, along, sign in ((canvas.x, canvas.y, 1), (canvas.y, canvas.x, -1)):
        apart = across + 9 * (chance.fraction() - 0.5) + along * 0.05 * (chance.fraction() - 0.5) + waver * 0.1
        rounded = np.sqrt(apart * apart + softness * softness)
        height += sign * 1.1 * rounded / (rounded + 9)
        creases += canvas.free / (1 + 14 * apart * apart)
    return height, creases


def _surface(canvas: Canvas, theme: Theme, paint: Paint, near: Field) -> Surface:
    wear = canvas.wear
    fibres, mottle = canvas.clouds("fibres", 4, 0.5, 1.2), canvas.clouds("mottle", 35, 1.2, 1.0)
    burning = ramp(canvas.clouds("burning", 40, 5, 0.6), -0.1, 1.5)
    inside = _torn(canvas, fibres, burning)
    folds, creases = _folds(canvas, mottle)
    wrinkles = canvas.clouds("wrinkles", 22, 2.6, 0.4)
    crumpled = np.sqrt(wrinkles * wrinkles + (0.006 + 0.25 * (1 - canvas.free)))
    height = (
        folds * (0.6 + 1.2 * wear)
        + crumpled * (0.1 + 0.3 * wear)
        + fibres * 0.014
        + ramp(inside, 5, -1) * mottle * 0.22
    )

    stain, scorch = mix(theme.paper, "#a2621c", 0.62), mix(theme.paper, "#5a2408", 0.88)
    paint.wash(mix(theme.paper, "#fffdf0", 0.6), ramp(mottle, 0.3, -2.2) * 0.5)
    paint.wash(stain, canvas.calmed(ramp(mottle + 0.3 * fibres, -0.6, 3.2)) * (0.25 + 0.4 * wear))
    paint.wash(stain, ramp(inside + mottle * 2.2, min(22, canvas.border * 1.8), -3) * (0.5 + 0.45 * wear))
    # Water leaves a dark rim where it dries.
    water = canvas.clouds("water", 45, 2, 0.5) + 2.8 * canvas.remote + 0.05 * fibres - (4.5 - 1.9 * wear)
    tide = ramp(water, -0.05, 0.03) * (0.13 + 0.3 * ramp(water, 0.3, 0)) * canvas.free
    foxing = cracks.pits(canvas, "foxing", 260 * wear, 0.7)
    paint.wash(
        mix(stain, scorch, 0.4),
        np.minimum(tide + creases * (0.2 + 0.4 * wear) * (0.55 + 0.45 * canvas.remote) + foxing * 0.5 + near * 0.1, 1),
    )
    reach = inside / (0.7 + (1 + 4.5 * burning) * wear * min(canvas.border / 12, 1)) + 0.1 * fibres
    paint.wash(scorch, ramp(reach, 1.7, -0.3) * (0.45 + 0.55 * wear) * ramp(canvas.beyond_marks, 1.2, 9))
    paint.wash("#170b05", ramp(reach, 0.55, 0) * np.minimum((0.25 + 1.6 * burning) * wear * 1.6, 1))
    paint.shade(0.42 + 0.58 * canvas.calmed(canvas.lit(height)) + canvas.grain("tooth", 0.14, 0.22) * 0.011)
    return Surface(paint, canvas.solid(inside))


def _ink(strokes: Strokes, theme: Theme, wear: float) -> list[Coat]:
    """It swells where the pen slows, is thinner at its edges, and soaks a little into the skin."""
    wet = strokes.swollen(0.17, 0.8 + 0.5 * wear)
    thin = mix(theme.ink, mix(theme.paper, "#9a4a10", 0.75), 0.3)
    return [(thin, scaled(strokes.blurred(wet, 0.55), 0.3)), (thin, scaled(wet, 0.88))]


PARCHMENT = Material(_surface, _ink, opacity=0.72, thickness=0.6)
