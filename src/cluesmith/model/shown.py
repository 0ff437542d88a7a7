"""Text that a puzzle cannot encode, and so shows as it is."""

from cluesmith.drawing.shapes import Drawing, Label, Slot
from cluesmith.locale import _


def as_is(text: str, height: float, baseline: float = 10.6) -> Drawing:
    """No frame, another typeface and quotation marks: it must never pass for part of the code."""
    quoted = f"“{text}”"
    width = len(quoted) * 3.4 + 1
    shapes = (Label(quoted, width / 2, baseline, 5.6, face="mono"),)
    return Drawing(width, height, shapes, _("{text} as is", text=quoted), (Slot(0, 0, 0, 0, 0, text),))
