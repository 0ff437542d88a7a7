"""A card's QR code."""

from itertools import groupby

from cluesmith.drawing.shapes import Drawing, Lines, box
from cluesmith.locale import _

# In mm, the side of one square; and in squares, the clear border that readers need.
_SQUARE, _BORDER = 0.56, 4


def qr_code(link: str) -> Drawing:
    import segno

    # Trying every mask would take most of the time, and a link is too random for one to be much better.
    rows = segno.make_qr(link, error="m", mask=2).matrix
    runs = []
    for y, row in enumerate(rows, _BORDER):
        x = _BORDER
        for is_dark, squares in groupby(row):
            length = len(list(squares))
            runs += [box(x * _SQUARE, y * _SQUARE, length * _SQUARE, _SQUARE)] if is_dark else []
            x += length
    side = (len(rows) + 2 * _BORDER) * _SQUARE
    return Drawing(side, side, (Lines(tuple(runs), 0, fill="ink"),), _("A QR code for this card’s page"))
