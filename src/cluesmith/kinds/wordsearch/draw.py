"""A word search as a drawing, and as text."""

from collections.abc import Collection, Sequence
from math import cos, hypot, pi, sin

from cluesmith.drawing.shapes import KAPPA, Drawing, Lines, Path, Rings, Shape, box, placed, polyline
from cluesmith.kinds.wordsearch.clue import ASTERISK, ORNAMENT, SearchClue, found_words, leftovers
from cluesmith.locale import _
from cluesmith.model.grid_clue import CELL, Cell, cell_slots, lettering, middle_of

_PEN, _LETTER, _BORDER, _LOOP = 0.6, 6.6, 2.2, 3.75


def draw(clue: SearchClue, ringed: Collection[str] = (), marked: Sequence[Cell] = ()) -> Drawing:
    """The grid with no margin, with some words `ringed` and some letters `marked`."""
    columns, rows = clue.size
    width, height = columns * CELL + 2 * _BORDER, rows * CELL + 2 * _BORDER
    ornaments = [cell for cell in clue.cells() if clue.letter(cell) == ORNAMENT]
    loops = tuple(_loop(found_words(clue)[word]) for word in ringed)
    shapes: tuple[Shape, ...] = (
        Lines((box(_PEN / 2 - _BORDER, _PEN / 2 - _BORDER, width - _PEN, height - _PEN, 3),), _PEN),
        Lines(loops, 0.35, "soft", fill="faint"),
        Lines(loops, 0.35, "soft"),
        Rings(tuple(map(middle_of, marked)), 4.3, 0.45, "accent"),
        Lines(tuple(map(_star, ornaments)), 0.3, "soft", fill="light"),
        *lettering(clue, (cell for cell in clue.cells() if clue.letter(cell) != ORNAMENT), _LETTER, marked),
    )
    alt = _("A word search. Its rows are: {rows}.", rows=", ".join(" ".join(row) for row in clue.grid))
    slots = cell_slots(clue, _BORDER, _BORDER)
    return Drawing(width, height, tuple(placed(shapes, _BORDER, _BORDER)), alt, slots, cell=CELL, pen=_PEN)


def solved(clue: SearchClue) -> Drawing:
    return draw(clue, clue.words, leftovers(clue))


def _loop(cells: Sequence[Cell]) -> Path:
    """Round a word, as a pencil would ring it."""
    (x, y), (last_x, last_y) = middle_of(cells[0]), middle_of(cells[-1])
    length = hypot(last_x - x, last_y - y)
    dx, dy = (last_x - x) / length, (last_y - y) / length

    def turned(*steps: float) -> tuple[float, ...]:
        pairs = zip(steps[::2], steps[1::2], strict=True)
        return tuple(each for along, aside in pairs for each in (along * dx - aside * dy, along * dy + aside * dx))

    r, k = _LOOP, _LOOP * KAPPA
    half = [(length, 0), (k, 0, r, r - k, r, r), (0, k, k - r, r, -r, r)]
    steps = (turned(*(side * each for each in step)) for side in (1, -1) for step in half)
    return Path((x + r * dy, y - r * dx), tuple(steps), closed=True)


def _star(cell: Cell) -> Path:
    x, y = middle_of(cell)
    corners = ((2.5 if n % 2 == 0 else 1.05, n * pi / 5) for n in range(10))
    return polyline(*((x + far * sin(angle), y + 0.2 - far * cos(angle)) for far, angle in corners), closed=True)


def as_text(clue: SearchClue, marked: Collection[Cell] = ()) -> str:
    """If any letters are `marked`, the others are small."""

    def letter(cell: Cell) -> str:
        shown = clue.letter(cell).replace(ORNAMENT, "." if ASTERISK in "".join(clue.grid) else ORNAMENT)
        return shown.lower() if marked and cell not in marked else shown.replace(ASTERISK, "*")

    columns, rows = clue.size
    return "\n".join(" ".join(letter((x, y)) for x in range(columns)) for y in range(rows))
