"""The element picture: rows of tiles, each part with its key; and the periodic table."""

from collections.abc import Sequence
from math import ceil

from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, box, placed
from cluesmith.kinds.elements.clue import ElementClue
from cluesmith.kinds.elements.table import ELEMENTS, place
from cluesmith.kinds.elements.tiles import tiles_of
from cluesmith.kinds.elements.wording import bare_numbers, key_sentence
from cluesmith.locale import _, cached_by_language

_MARGIN, _GAP, _ROW_GAP, _KEY_SIZE, _NARROWEST = 9.0, 1.6, 2.6, 5.2, 70.0


def draw(clue: ElementClue, solved: bool, with_key: bool = True) -> Drawing:
    parts = [tiles_of(part, clue.tiles, solved) for part in clue.parts]
    several = len(parts) > 1
    area = sum((tile.width + _GAP) * (tile.height + _ROW_GAP) for tiles in parts for tile in tiles)
    # Ten tiles to a row, or more if that keeps a long puzzle about three times as wide as high.
    limit = max((3 * area) ** 0.5, 176)
    rows = [_rows(tiles, limit) for tiles in parts]
    keys = [key_sentence(part) if with_key and (part.rule_count or several) else "" for part in clue.parts]
    width = max(_NARROWEST if any(keys) else 0, *(_length(row) for part in rows for row in part))
    middle = _MARGIN + width / 2

    shapes: list[Shape] = []
    y = _MARGIN
    for number, (part, key) in enumerate(zip(rows, keys, strict=True), 1):
        if several:
            shapes.append(Label(_("Part {number}", number=number), middle, y + 3.6, _KEY_SIZE, face="bold"))
            y += 7
        left = middle - max(map(_length, part)) / 2
        for row in part:
            x = left
            for tile in row:
                shapes += placed(tile.shapes, x, y)
                x += tile.width + _GAP
            y += row[0].height + _ROW_GAP
        for line in _key_lines(key, width):
            y += _KEY_SIZE * 1.3
            shapes.append(Label(line, middle, y - 1, _KEY_SIZE))
        y += 8 if key else 8 - _ROW_GAP
    listed = [_("Tiles: {tiles}.", tiles=tiles) for tiles in bare_numbers(clue).split("\n")]
    alt = " ".join(f"{tiles} {key}" for tiles, key in zip(listed, keys, strict=True))
    return Drawing(width + 2 * _MARGIN, y - 8 + _MARGIN, tuple(shapes), alt.strip(), cell=16, margin=_MARGIN)


def _length(row: Sequence[Drawing]) -> float:
    return sum(tile.width + _GAP for tile in row) - _GAP


def _rows(tiles: Sequence[Drawing], limit: float) -> list[list[Drawing]]:
    """Rows of nearly equal length, so that no tile is left alone on the last."""
    total = _length(tiles) + _GAP
    even = total / ceil(total / (limit + _GAP))
    rows: list[list[Drawing]] = [[]]
    used = 0.0
    for tile in tiles:
        if used >= even - 0.01:
            rows.append([])
            used = 0
        rows[-1].append(tile)
        used += tile.width + _GAP
    return rows


def _key_lines(key: str, width: float) -> list[str]:
    """Broken between rules where that is enough."""
    lines: list[str] = []
    for rule in filter(None, key.replace(". ", ".\n").split("\n")):
        for piece in rule.split(" ") if text_width(rule, _KEY_SIZE) > width + _MARGIN else [rule]:
            if lines and text_width(f"{lines[-1]} {piece}", _KEY_SIZE) <= width + _MARGIN:
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
    return lines


@cached_by_language
def periodic_table(highest: int) -> Drawing:
    """As far as the `highest` element. It fits the narrowest page with no lettering under 8 points."""
    width, height, apart = 9.5, 7.7, 1.6
    frames, labels, bottom = [], [], 0.0
    for element in list(ELEMENTS.values())[:highest]:
        column, row = place(element.number)
        x, y = 0.2 + column * width, 0.2 + row * height + (apart if row > 6 else 0)
        frames.append(box(x, y, width, height))
        labels += [
            Label(str(element.number), x + width / 2, y + 2.95, 3.1),
            Label(element.symbol, x + width / 2, y + 6.7, 4.1, face="bold"),
        ]
        bottom = max(bottom, y + height + 0.2)
    shapes: tuple[Shape, ...] = (Lines(tuple(frames), 0.2, "soft"), *labels)
    return Drawing(18 * width + 0.4, bottom, shapes, _("The periodic table of the elements"))
