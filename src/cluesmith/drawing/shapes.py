"""Immutable shapes, in millimetres. x grows to the right and y downwards."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple, NewType

Point = tuple[float, float]
# Relative to where the pen is: a line (dx, dy), or a cubic curve (two controls, then dx, dy).
Step = tuple[float, ...]
# A theme turns these roles into colours. "accent" is for solutions, and must also read as grey.
Tone = Literal["ink", "soft", "light", "faint", "paper", "accent"]

# Such as #ffd23f, for the few things whose colour means something. They are never painted.
Colour = NewType("Colour", str)
# How far a cubic's controls lie along the tangents of a quarter circle of radius 1.
KAPPA = 0.5523
_EIGHT_POINTS = 2.83


class Path(NamedTuple):
    start: Point
    steps: tuple[Step, ...]
    closed: bool = False


class Lines(NamedTuple):
    """Paths drawn with one round pen."""

    paths: tuple[Path, ...]
    width: float
    tone: Tone = "ink"
    fill: Tone | Colour | None = None
    dash: float = 0


class Rings(NamedTuple):
    """Circles of one size: solid dots where `width` is 0."""

    centres: tuple[Point, ...]
    radius: float
    width: float = 0
    tone: Tone = "ink"


class Label(NamedTuple):
    """One line of text with its baseline at y. `fallback` stands in if no font has the text.

    The face "own" is for the author's words: italic, in their font if they gave one. "carved" is for
    their words on a prop: inscriptional capitals, with small ones for small letters.
    """

    text: str
    x: float
    y: float
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"
    tone: Tone = "ink"
    face: Literal["regular", "bold", "italic", "mono", "own", "carved"] = "regular"
    fallback: str = ""
    # Degrees clockwise about (x, y), in flat pictures only.
    turn: float = 0


class Photo(NamedTuple):
    """An author's picture, as large as fits the box whose top left corner is (x, y). It is laid on, never painted."""

    data_url: str
    x: float
    y: float
    width: float
    height: float
    tone: Tone = "paper"


Shape = Lines | Rings | Label | Photo


class Slot(NamedTuple):
    """Where a player types on the players' page. One with no `letters` is fixed text: its `name`."""

    x: float
    y: float
    width: float
    height: float
    letters: int
    name: str
    # Whether what is typed here, if anything, counts instead of the slot before it.
    overrides: bool = False
    # Whether it is a cell of a grid, which its kind's tool works on, rather than a box to type in.
    is_cell: bool = False
    # Whether letters from the look-up go into it backwards.
    is_reversed: bool = False
    # Slots that have the same name here hold the same letters.
    shared_as: str = ""


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    alt: str
    slots: tuple[Slot, ...] = ()
    # What must stay large enough when the drawing shrinks: a cell or tile, and the finest gap between marks.
    cell: float = 0
    gap: float = 0
    # The width of its strokes, where ornaments are finer than that and may be lost.
    pen: float = 0
    # The clear border that its width and height include.
    margin: float = 0

    @property
    def least_scale(self) -> float:
        """At which its smallest lettering still prints at 8 points."""
        return max((_EIGHT_POINTS / shape.size for shape in self.shapes if isinstance(shape, Label)), default=0)


def polyline(*points: Point, closed: bool = False) -> Path:
    steps = tuple((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(points))
    return Path(points[0], steps, closed)


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    if not radius:
        return Path((x, y), ((width, 0), (0, height), (-width, 0)), closed=True)
    r, k = radius, radius * KAPPA
    across, down = width - 2 * r, height - 2 * r
    steps = (
        (across, 0), (k, 0, r, r - k, r, r),
        (0, down), (0, k, k - r, r, -r, r),
        (-across, 0), (-k, 0, -r, k - r, -r, -r),
        (0, -down), (0, -k, r - k, -r, r, -r),
    )  # fmt: skip
    return Path((x + r, y), steps, closed=True)


def top_of_box(x: float, y: float, width: float, height: float, radius: float) -> Path:
    """Only its upper corners are round."""
    r, k = radius, radius * KAPPA
    steps = ((0, r - height), (0, -k, r - k, -r, r, -r), (width - 2 * r, 0), (k, 0, r, r - k, r, r), (0, height - r))
    return Path((x, y + height), steps, closed=True)


def arrow(tail: Point, tip: Point, head: float) -> tuple[Path, Path]:
    dx, dy = tip[0] - tail[0], tip[1] - tail[1]
    scale = head / (dx * dx + dy * dy) ** 0.5
    dx, dy = dx * scale, dy * scale
    barbs = [(tip[0] - dx + side * dy, tip[1] - dy - side * dx) for side in (0.7, -0.7)]
    return polyline(tail, tip), polyline(barbs[0], tip, barbs[1])


def placed(shapes: tuple[Shape, ...], dx: float, dy: float, scale: float = 1) -> Iterator[Shape]:
    """The shapes scaled about the origin, then moved."""

    def point(at: Point) -> Point:
        return at[0] * scale + dx, at[1] * scale + dy

    def path(old: Path) -> Path:
        steps = old.steps if scale == 1 else tuple(tuple(n * scale for n in step) for step in old.steps)
        return Path(point(old.start), steps, old.closed)

    for shape in shapes:
        if isinstance(shape, Lines):
            paths = tuple(map(path, shape.paths))
            yield shape._replace(paths=paths, width=shape.width * scale, dash=shape.dash * scale)
        elif isinstance(shape, Rings):
            centres = tuple(map(point, shape.centres))
            yield shape._replace(centres=centres, radius=shape.radius * scale, width=shape.width * scale)
        elif isinstance(shape, Photo):
            x, y = point((shape.x, shape.y))
            yield shape._replace(x=x, y=y, width=shape.width * scale, height=shape.height * scale)
        else:
            x, y = point((shape.x, shape.y))
            yield shape._replace(x=x, y=y, size=shape.size * scale)
