"""Several codes taught together: one lesson, and one look-up table with a column for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase, digits

from cluesmith.drawing.arranging import beside, stacked
from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, box, placed, polyline
from cluesmith.locale import _, fact
from cluesmith.model.blocks import Figure, Heading
from cluesmith.model.guide import Method, Symbols

# In mm: the tallest that a symbol is drawn, the column of letters, and the row of names.
_TALLEST, _LETTERS, _NAMES, _NAME_SIZE = 12.0, 8.0, 6.0, 3.0
_ZOOM = 1.25
_NOTHING = Drawing(0, 0, (), "")


def taught_together(methods: Sequence[Method]) -> Method:
    """Each code's own steps, and then once those that the codes share."""
    steps = [step for method in methods for step in method.steps]
    counts = Counter(step.text for step in steps)
    once = sorted({step.text: step for step in steps}.values(), key=lambda step: counts[step.text] > 1)
    codes = [method.symbols for method in methods if method.symbols]
    # A code that lacks one of the language's own letters shows it as it is.
    letters = "".join(each for each in fact("spelling", "alphabet") if any(each in code.drawings for code in codes))
    parts = [_table(codes, letters, 2)]
    if with_digits := [code for code in codes if "0" in code.drawings]:
        parts.append(_table(with_digits, digits, 5 if len(with_digits) == 1 else 3))
    whole = stacked(parts, 5, 0, centred=True)
    # A page shrinks it again if it must.
    table = Figure(
        Drawing(whole.width * _ZOOM, whole.height * _ZOOM, tuple(placed(whole.shapes, 0, 0, _ZOOM)), whole.alt)
    )
    return Method(tuple(once), methods[0].example, [Heading(_("Find the symbol in its code’s column")), table])


def _table(codes: Sequence[Symbols], characters: str, strips: int) -> Drawing:
    length = -(-len(characters) // strips)
    return beside([_strip(codes, characters[at : at + length]) for at in range(0, len(characters), length)], 5)


def _strip(codes: Sequence[Symbols], characters: str) -> Drawing:
    alike = digits if characters.isdigit() else ascii_uppercase
    scales = [min(_TALLEST / code.drawings[alike[0]].height, 0.85) for code in codes]
    widths = [
        max(max(code.drawings[each].width for each in alike) * scale + 3.5, text_width(code.code, _NAME_SIZE) + 1.5)
        for code, scale in zip(codes, scales, strict=True)
    ]
    pitch = max(6, *(code.drawings[alike[0]].height * scale for code, scale in zip(codes, scales, strict=True))) + 2.4
    width, height = _LETTERS + sum(widths), _NAMES + pitch * len(characters)

    def shapes() -> Iterator[Shape]:
        # Shaded rows lead the eye, where a rule could pass for part of a symbol.
        bands = (box(0, _NAMES + row * pitch, width, pitch, 1) for row in range(1, len(characters), 2))
        yield Lines(tuple(bands), 0, "faint", fill="faint")
        yield Lines((polyline((0.2, _NAMES - 0.6), (width - 0.2, _NAMES - 0.6)),), 0.3, "accent")
        for row, character in enumerate(characters):
            yield Label(character, _LETTERS / 2, _NAMES + (row + 0.5) * pitch + 2, 5.8, tone="accent", face="bold")
        left = _LETTERS
        for code, scale, room in zip(codes, scales, widths, strict=True):
            yield Label(code.code, left + room / 2, _NAMES - 2.2, _NAME_SIZE)
            for row, symbol in enumerate(code.drawings.get(each, _NOTHING) for each in characters):
                x, y = (
                    left + (room - symbol.width * scale) / 2,
                    _NAMES + (row + 0.5) * pitch - symbol.height * scale / 2,
                )
                yield from placed(symbol.shapes, x, y, scale)
            left += room

    rows = (f"{each}: {', '.join(code.drawings.get(each, _NOTHING).alt for code in codes)}." for each in characters)
    return Drawing(width, height, tuple(shapes()), " ".join(rows))
