"""A drawing at its true size on a plate, as plain geometry in millimetres."""

from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from manifold3d import CrossSection, JoinType
from numpy.typing import NDArray

from cluesmith.drawing.paths import flattened
from cluesmith.drawing.shapes import Drawing, Label, Lines, Point, Rings, Shape, box, placed
from cluesmith.model.options import specs
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.warnings import left_out_of_picture
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Sentence, Use

# How far a flattened curve may stray, as a share of the pen's width.
_TOLERANCE = 0.01
_RUN = 200


class Trace(NamedTuple):
    """One run of the tool. A closed one ends where it began."""

    points: NDArray[np.float64]
    # Set for a circle, which machines can cut as one true arc.
    circle: tuple[float, float, float] | None = None

    @property
    def closed(self) -> bool:
        return bool(np.allclose(self.points[0], self.points[-1]))


class Plate(NamedTuple):
    width: float
    height: float
    outline: Trace
    shapes: tuple[Shape, ...]
    pen: float


def plate_for(puzzle: Puzzle) -> Plate:
    look, prop = puzzle.look, puzzle.prop
    unfit = {name: spec.default for name, spec in specs(puzzle.kind.style).items() if not spec.for_machines}
    drawing = puzzle.kind.draw(puzzle.clue, puzzle.style.model_copy(update=unfit))
    if label := next((shape for shape in drawing.shapes if isinstance(shape, Label)), None):
        raise PuzzleError(
            f"The puzzle shows {label.text} as lettering, which a machine cannot cut: take it out of the message.",
            field="message",
        )
    width, height = _blank(drawing, prop.plate == "round")
    scale = look.length.mm / width if look.length else 1
    dx, dy = (width - drawing.width) / 2, (height - drawing.height) / 2
    shapes = tuple(placed(drawing.shapes, dx * scale, dy * scale, scale))
    width, height = width * scale, height * scale
    pen = (drawing.pen or _finest(drawing.shapes)) * scale
    if prop.plate == "round":
        outline = _circle((width / 2, height / 2), width / 2, 240)
    else:
        corner = min(_cell(drawing) * scale * 0.45, height / 2, width / 2) if prop.plate == "rounded" else 0
        outline = Trace(np.array(flattened(box(0, 0, width, height, corner), 24)))
    warn(*left_out_of_picture(puzzle))
    if look.length and look.length.in_pixels:
        warn(f"The size is in pixels, which makes the plate {width:.0f} mm wide: give it in mm or inches.")
    for name, size in (("strokes are", pen), ("narrowest gap is", drawing.gap * scale)):
        if prop.tool_width and 0 < size < prop.tool_width - 1e-6:
            remedy = Use("size", f"{ceil(width * prop.tool_width / size)}mm")
            template = "The {} {:.2f} mm wide, finer than the {:g} mm tool: {} or more, or take a finer tool."
            warn(Sentence(template, name, size, prop.tool_width, remedy))
    return Plate(width, height, outline, shapes, pen)


def _finest(shapes: tuple[Shape, ...]) -> float:
    """The narrowest line or dot."""
    return min(each.width or 2 * each.radius if isinstance(each, Rings) else each.width for each in _marks(shapes))


def _marks(shapes: tuple[Shape, ...]) -> list[Lines | Rings]:
    """Without what is only drawn faintly, such as braille's empty places: a machine has no faint cut."""
    return [
        shape
        for shape in shapes
        if shape.tone == "ink"
        if (isinstance(shape, Lines) and shape.paths and shape.width) or (isinstance(shape, Rings) and shape.centres)
    ]


def _cell(drawing: Drawing) -> float:
    """What corners and margins are measured by."""
    return drawing.cell or min(drawing.width, drawing.height) / 4


def _blank(drawing: Drawing, round_: bool) -> tuple[float, float]:
    if not round_:
        return drawing.width, drawing.height
    points = np.concatenate([trace.points for trace, _ in _strokes(drawing.shapes)])
    diameter = 2 * float(np.hypot(*(points - (drawing.width / 2, drawing.height / 2)).T).max()) + 0.8 * _cell(drawing)
    return diameter, diameter


def _circle(centre: Point, radius: float, sides: int = 24) -> Trace:
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    points = np.column_stack([np.cos(angles), np.sin(angles)]) * radius + centre
    points[-1] = points[0]
    return Trace(points, (*centre, radius))


def _strokes(shapes: tuple[Shape, ...]) -> list[tuple[Trace, float]]:
    """Each centre line with its pen's width. A dot is a small circle that its pen fills."""
    strokes: list[tuple[Trace, float]] = []
    for shape in _marks(shapes):
        if isinstance(shape, Lines):
            strokes += [(Trace(np.array(flattened(path))), shape.width) for path in shape.paths]
        else:
            radius, width = (shape.radius, shape.width) if shape.width else (shape.radius * 0.48, shape.radius * 1.04)
            strokes += [(_circle(centre, radius), width) for centre in shape.centres]
    return strokes


def inked(plate: Plate) -> list[NDArray[np.float64]]:
    """The outlines of everything that the pen would cover, merged. None repeats its first point."""
    tolerance = _TOLERANCE * plate.pen
    # Growing and then shrinking closes hairline cracks, so that no outlines touch at a point and pinch a mesh.
    crack = 4 * tolerance
    # In short runs, as the time to outline a stroke grows faster than its length.
    runs = [
        (shapely.LineString(trace.points[start : start + _RUN + 1]), width / 2 + crack)
        for trace, width in _strokes(plate.shapes)
        for start in range(0, len(trace.points) - 1, _RUN)
    ]
    lines, radii = zip(*runs, strict=True)
    pieces = shapely.orient_polygons(shapely.buffer(shapely.simplify(lines, tolerance), radii, quad_segs=5))
    merged = CrossSection([shapely.get_coordinates(ring) for ring in shapely.get_rings(pieces)]).simplify(tolerance)
    return list(merged.offset(-crack, JoinType.Miter).simplify(tolerance).to_polygons())


def engraving(plate: Plate, outlines: bool) -> list[Trace]:
    if outlines:
        return _in_order([Trace(np.vstack([ring, ring[:1]])) for ring in inked(plate)])
    return _in_order([trace for trace, _ in _strokes(plate.shapes)])


def _in_order(traces: list[Trace]) -> list[Trace]:
    """Always on to the nearest end of a trace not yet drawn."""
    ends = np.array([trace.points[[0, -1]] for trace in traces]).reshape(-1, 2)
    at, ordered = np.zeros(2), []
    for _ in traces:
        index, backwards = divmod(int(((ends - at) ** 2).sum(axis=1).argmin()), 2)
        ends[2 * index : 2 * index + 2] = np.inf
        trace = traces[index]
        ordered.append(trace._replace(points=trace.points[::-1]) if backwards else trace)
        at = ordered[-1].points[-1]
    return ordered
