"""Setting words of symbols as a mason or a letter writer would."""

from collections.abc import Sequence
from dataclasses import replace

from cluesmith.drawing.arranging import beside, stacked, wrapped
from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Shape, placed

MARGIN = 8.0
# Height over width, of a sheet of writing paper.
_UPRIGHT = 1.35


def carved(text: str, size: float) -> Drawing:
    """In inscriptional capitals, whose figures are nearly as wide as their letters."""
    width = size * sum(0.62 if each.isdigit() else text_width(each.upper(), 1) * 1.06 for each in text)
    return Drawing(width, size * 0.72, (Label(text, width / 2, size * 0.71, size, face="carved"),), text)


def plaque(words: Sequence[Drawing], gap: float, leading: float) -> Drawing:
    """Centred rows of about even length, in a block that is wider than it is high."""
    length, widest = sum(word.width + gap for word in words), max(word.width for word in words)
    room = max((3.2 * length * (words[0].height + leading)) ** 0.5, widest)
    count = len(wrapped(words, room, gap))
    while room * 0.95 >= widest and len(wrapped(words, room * 0.95, gap)) == count:
        room *= 0.95
    return stacked([beside(row, gap) for row in wrapped(words, room, gap)], leading, 0, centred=True)


def letter(lines: Sequence[Sequence[Drawing]], gap: float, leading: float) -> Drawing:
    """Upright, from the top left. A line that is too long goes on further in, and an empty one leaves a gap."""
    words = [word for line in lines for word in line]
    pitch, indent = words[0].height + 1.5 * leading, gap
    lengths = [sum(word.width + gap for word in line) for line in lines]
    # Narrow enough for the lettering to fill the sheet, and yet most lines stay whole.
    room = max(min(max(lengths), (1.25 * sum(lengths) * pitch) ** 0.5), max(word.width for word in words) + indent)
    shapes: list[Shape] = []
    y = 0.0
    for line in lines:
        first, *_others = wrapped(line, room, gap)
        rows = [first, *wrapped(line[len(first) :], room - indent, gap)]
        for number, row in enumerate(filter(None, rows)):
            shapes += placed(beside(row, gap).shapes, indent if number else 0, y)
            y += pitch
        y += pitch * (0.25 if line else 0.6)
    height = 1.08 * max(y, _UPRIGHT * room)
    width = height / _UPRIGHT
    body = placed(tuple(shapes), (width - room) / 2, (height - y) / 2.4)
    return Drawing(width, height, tuple(body), " ".join(word.alt for word in words))


def as_one_prop(parts: Sequence[Drawing], cell: float) -> Drawing:
    return replace(stacked(parts, 6, MARGIN, centred=True), cell=cell)
