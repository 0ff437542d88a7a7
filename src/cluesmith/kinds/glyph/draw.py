"""The glyph's picture."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain

from cluesmith.drawing.paths import PER_MM, Spot, Stroke, join, spot_at
from cluesmith.drawing.shapes import Drawing, Lines, Path, Point, Rings, Shape, Slot, placed, polyline
from cluesmith.kinds.glyph import aids, emblems
from cluesmith.kinds.glyph.clue import GlyphClue, Trail, follow
from cluesmith.kinds.glyph.grid import DIRECTIONS, DOT, DOUBLE, SINGLE, TICK_BACK, TICK_ON, Cell, Edge, centre_of, spoke
from cluesmith.kinds.glyph.junctions import UNIT, Arms, junctions, line, pen_width, stroke_of, usual_pen_width
from cluesmith.kinds.glyph.options import GlyphStyle
from cluesmith.locale import ngettext

CELL = 2 * UNIT / PER_MM
DOT_RADIUS, TICK_LENGTH = 0.125, 0.3
_HALF = UNIT // 2
_WEIGHT = {SINGLE: 1, TICK_BACK: 1, TICK_ON: 1, DOUBLE: 2}


def draw(clue: GlyphClue, style: GlyphStyle, answer: str, solved: bool = False, margin: float | None = None) -> Drawing:
    """With the aids that its style reveals, or solved."""
    trail = follow(clue)
    columns, rows = clue.size
    if margin is None:
        margin = round(5 + 0.5 * min(columns, rows))
    centres = {cell: emblems.circle(style) for cell in clue.circles}
    centres[clue.end] = emblems.fish(style, trail.exits[-1])
    centres[clue.start] = emblems.marker(style, double=clue.level != "dots")
    if solved:
        shapes = inscription(trail.marks, centres, style, margin)
    else:
        shapes = _with_aids(clue, answer, centres, style, margin)
    count = len(trail.cells)
    if not solved:
        alt = ngettext("A maze-like inscription of {count:,} cell", "A maze-like inscription of {count:,} cells", count)
    else:
        shapes = _solved(shapes, trail, answer, list(centres), margin)
        alt = ngettext(
            "A maze-like inscription of {count:,} cell, with its path and letters",
            "A maze-like inscription of {count:,} cells, with its path and letters",
            count,
        )
    # Row by row, since their order must not give the path away.
    slots = tuple(
        Slot(
            margin + x * CELL,
            margin + y * CELL,
            CELL,
            CELL,
            1,
            "",
            is_cell=True,
        )
        for y, x in sorted((y, x) for x, y in trail.cells)
    )
    pen = pen_width(style) * CELL / 2
    gap = style.double_gap * CELL - pen
    return Drawing(columns * CELL + 2 * margin, rows * CELL + 2 * margin, shapes, alt, slots, CELL, gap, pen, margin)


def _with_aids(
    clue: GlyphClue, answer: str, centres: Mapping[Cell, emblems.Emblem], style: GlyphStyle, margin: float
) -> tuple[Shape, ...]:
    trail, reveal = follow(clue), style.reveal or ()
    draw_marks = walls_apart if "walls" in reveal else inscription
    under: list[Shape] = []
    over: list[Shape] = []
    if "grid" in reveal:
        under += aids.grid(trail.cells)
    # Solved letters come with the way to them.
    solved = trail.cells[: style.reveal_letters]
    if "path" in reveal or len(solved) > 1:
        under += aids.path(trail.cells if "path" in reveal else solved, list(centres))
    if "numbers" in reveal:
        over += aids.numbers(trail.cells)
    if solved:
        over += aids.letters(solved, list(cell_labels(answer)))
    marks = draw_marks(trail.marks, centres, style, margin)
    return (*placed(tuple(under), margin, margin), *marks, *placed(tuple(over), margin, margin))


def walls_apart(
    marks: Mapping[Edge, str], centres: Mapping[Cell, emblems.Emblem], style: GlyphStyle, margin: float
) -> tuple[Shape, ...]:
    """The inscription with its walls lighter than its bits, and never curving into them."""
    spokes = {edge: mark for edge, mark in marks.items() if edge[0] % 4 and edge[1] % 4}
    walls, _no_dots, *ornaments = inscription(spokes, centres, style, margin)
    assert isinstance(walls, Lines)
    bits = inscription({edge: mark for edge, mark in marks.items() if edge not in spokes}, {}, style, margin)
    return (walls._replace(tone="light", width=walls.width * 1.1), *bits, *ornaments)


def inscription(
    marks: Mapping[Edge, str], centres: Mapping[Cell, emblems.Emblem], style: GlyphStyle, margin: float
) -> tuple[Shape, ...]:
    corner = round(margin * PER_MM) * spot_at(1, 1)
    arms, table = _arms(marks), _bridged(style)
    shapes: list[Shape] = []
    spokes = []
    for cell, emblem in centres.items():
        centre = centre_of(cell)
        arms.pop(spot_at(*centre), None)
        strokes = tuple(emblem.spokes[way] for way in DIRECTIONS if spoke(cell, way) in marks)
        spokes.append((corner + spot_at(*centre) * _HALF, strokes))
        shapes += placed(emblem.shapes, *_point(centre, margin))
    paths = join(chain(spokes, ((corner + vertex * _HALF, table[code]) for vertex, code in arms.items())))
    # With a bold pen, ticks must still stand out from their strokes, and dots from the ends of strokes.
    bolder = max(pen_width(style) - usual_pen_width(style), 0)
    ticks = tuple(
        _thorn(edge, mark, margin, TICK_LENGTH + bolder) for edge, mark in marks.items() if mark in (TICK_BACK, TICK_ON)
    )
    dots = tuple(_point(edge, margin) for edge, mark in marks.items() if mark == DOT)
    return (
        Lines(paths + ticks, pen_width(style) * CELL / 2),
        Rings(dots, (DOT_RADIUS + bolder / 2) * CELL / 2),
        *shapes,
    )


def _thorn(edge: Edge, mark: str, margin: float, length: float) -> Path:
    """A narrow V, which the pen fills."""
    x, y = _point(edge, margin)
    dx, dy = (0.3 * (n % 2) for n in edge)
    tip = _point(edge, margin, length if mark == TICK_ON else -length)
    return polyline((x - dx, y - dy), tip, (x + dx, y + dy))


def _point(edge: Edge, margin: float, aside: float = 0) -> Point:
    """An edge's middle or a vertex; `aside` moves across the edge, in grid units."""
    x, y = edge
    return margin + (x / 2 + aside * (y % 2)) * CELL / 2, margin + (y / 2 + aside * (x % 2)) * CELL / 2


def _arms(marks: Mapping[Edge, str]) -> dict[Spot, int]:
    """The arms at each vertex (in half units), as the digits of a number in base 3: right is the lowest."""
    arms: dict[Spot, int] = defaultdict(int)
    down = spot_at(0, 1)
    for (x, y), mark in marks.items():
        if weight := _WEIGHT.get(mark):
            middle = x + y * down
            half, digit = (1, weight) if x % 2 else (down, 3 * weight)
            arms[middle - half] += digit
            arms[middle + half] += 9 * digit
    return arms


@lru_cache(maxsize=32)
def _bridged(style: GlyphStyle) -> dict[int, tuple[Stroke, ...]]:
    """The junctions, with straight strokes from their box to the middle of each edge."""
    reach, gap = round(style.vbox_size * UNIT), round(style.double_gap * UNIT)

    def bridges(arms: Arms) -> Iterator[Stroke]:
        for (dx, dy), weight in zip(DIRECTIONS, arms, strict=True):
            for aside in [(), (0,), (-gap, gap)][weight] if reach < _HALF else ():
                yield stroke_of(line(*((dx * far + dy * aside, dy * far + dx * aside) for far in (reach, _HALF))))

    return {
        sum(weight * 3**place for place, weight in enumerate(arms)): (*strokes, *bridges(arms))
        for arms, strokes in junctions(style).items()
    }


def _solved(
    inked: tuple[Shape, ...], trail: Trail, answer: str, emblem_cells: list[Cell], margin: float
) -> tuple[Shape, ...]:
    """Cells and path beneath the inscription, and each letter in a corner of its cell, where it hides no mark."""
    under = (*aids.grid(trail.cells), *aids.path(trail.cells, emblem_cells))
    letters = tuple(aids.letters(trail.cells, list(cell_labels(answer))))
    return (*placed(under, margin, margin), *inked, *placed(letters, margin, margin))


def cell_labels(answer: str) -> Iterator[tuple[str, str]]:
    """For each cell, its character and a stand-in. The further bytes of a character show as hexadecimal."""
    for character in answer:
        first, *rest = (f"{code:02X}" for code in character.encode())
        yield character if character.isprintable() else first, first
        yield from ((code, code) for code in rest)
