"""Three stones that teach the glyph without a word: the path, strokes to bits, and bits to letters."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase

from cluesmith.drawing.arranging import beside, stacked
from cluesmith.drawing.inscriptions import as_one_prop
from cluesmith.drawing.shapes import Drawing, Label, Lines, Photo, Rings, Shape, arrow, placed
from cluesmith.kinds.glyph import aids
from cluesmith.kinds.glyph.clue import GlyphClue, follow
from cluesmith.kinds.glyph.devices import devices_of
from cluesmith.kinds.glyph.draw import draw
from cluesmith.kinds.glyph.encode import encode
from cluesmith.kinds.glyph.options import GlyphOptions, GlyphStyle
from cluesmith.kinds.glyph.teaching import bits_as_seen, example_clue
from cluesmith.locale import _, fact
from cluesmith.model.guide import unrelated

# In mm: the lettering, and how much the four cells of the second stone are enlarged.
_SIZE, _ZOOM = 5.0, 3.4


def teaching_stone(step: int, clue: GlyphClue, style: GlyphStyle, answer: str) -> Drawing:
    examples = fact("glyph", "examples")
    word, example = example_clue(devices_of(clue, answer), unrelated(examples, [answer]) or examples)
    if step == 1:
        return _path(clue, style)
    return _bits(word, example, style) if step == 2 else _letters(word)


def _cut_alike(shapes: tuple[Shape, ...]) -> Iterator[Shape]:
    """What would be in colour on paper is cut like the rest."""
    return (
        each._replace(tone="ink") if each.tone == "accent" and not isinstance(each, Photo) else each for each in shapes
    )


def _drawn(clue: GlyphClue, text: str, style: GlyphStyle, margin: float, *reveal: str) -> Drawing:
    drawing = draw(clue, style.model_copy(update={"reveal": reveal, "reveal_letters": 0}), text, margin=margin)
    return replace(drawing, shapes=tuple(_cut_alike(drawing.shapes)))


def _path(clue: GlyphClue, style: GlyphStyle) -> Drawing:
    """Only the walls matter here, so its letters are of no account."""
    text = ascii_uppercase[:9]
    winding = encode(text, GlyphOptions(layout="maze", level="logic" if clue.alphabet else "dots"))
    return _drawn(winding, text, style, 4, "grid", "path", "numbers")


def _bits(word: str, clue: GlyphClue, style: GlyphStyle) -> Drawing:
    """Each cell has its bits beside their strokes. They are then written out, from the first one on."""
    drawing, seen, cells = _drawn(clue, word, style, 1, "grid"), bits_as_seen(clue, word), follow(clue).cells
    bits = tuple(shape for cell, each in zip(cells, seen, strict=True) for shape in aids.bits(cell, each))
    # An arrow above the first cell's first half side shows where to start, and which way to go round.
    x, y = (aids.CELL * each for each in cells[0])
    start = Rings(((x + 1, y - 1.3),), 0.4), Lines(arrow((x + 1, y - 1.3), (x + 8, y - 1.3), 0.8), 0.22)
    shapes = placed((*drawing.shapes, *placed((*bits, *start), 1, 1)), 0, 1.5 * _ZOOM, _ZOOM)
    large = Drawing(drawing.width * _ZOOM, (drawing.height + 1.5) * _ZOOM, tuple(shapes), drawing.alt)
    rows = [_row(str(number), each) for number, each in enumerate(seen, 1)]
    return as_one_prop([large, beside([stacked(rows[:2], 2.5, 0), stacked(rows[2:], 2.5, 0)], 8)], aids.CELL)


def _letters(word: str) -> Drawing:
    """The alphabet in the case of the example, and a few letters in the other, which show the pattern."""
    usual, other = (ascii_uppercase, "") if word.isupper() else (ascii_lowercase, "AB" + word[0].strip("AB"))
    rows = [_row(each, format(ord(each), "08b")) for each in usual + other]
    length = -(-len(rows) // 3)
    columns = [stacked(rows[at : at + length], 3.4, 0) for at in range(0, len(rows), length)]
    return replace(as_one_prop([beside(columns, 7)], aids.CELL), alt=_("The character codes"))


def _row(name: str, bits: str) -> Drawing:
    shapes = (
        Label(name, 2, 0.72 * _SIZE, 1.15 * _SIZE, face="bold"),
        Label(f"{bits[:4]} {bits[4:]}", 6.5, 0.72 * _SIZE, _SIZE, "start"),
    )
    return Drawing(31, 0.72 * _SIZE, shapes, f"{name}: {bits}")
