"""The pigpen cipher, in its usual order: grid, dotted grid, cross, dotted cross."""

from collections.abc import Sequence
from string import ascii_uppercase

from cluesmith.drawing.shapes import Drawing, Lines, Point, Rings, polyline
from cluesmith.kinds.codes.clue import Symbol
from cluesmith.kinds.codes.code import Code
from cluesmith.locale import N_, _

# A pen of the grid is named by its walls: left, top, right and bottom. A pen of the cross looks like its name.
_GRID = ("RB", "LRB", "LB", "TRB", "LTRB", "LTB", "TR", "LTR", "LT")
_CROSS = ("v", ">", "<", "^")
_SYMBOLS = [pen + dot for pens in (_GRID, _CROSS) for dot in ("", ".") for pen in pens]
TABLE = dict(zip(ascii_uppercase, _SYMBOLS, strict=True))
_IN_TYPE = dict(zip(_GRID + _CROSS, "⌟⊔⌞⊐□⊏⌝⊓⌜∨><∧", strict=True))

# In mm.
_SIDE, _PEN, _DOT = 7.0, 0.8, 0.85
# The corners of each pen, in a square of side 1, and the place of its dot.
_CORNERS: dict[str, Sequence[Point]] = {
    "RB": ((1, 0), (1, 1), (0, 1)), "LRB": ((0, 0), (0, 1), (1, 1), (1, 0)), "LB": ((0, 0), (0, 1), (1, 1)),
    "TRB": ((0, 0), (1, 0), (1, 1), (0, 1)), "LTRB": ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0)),
    "LTB": ((1, 0), (0, 0), (0, 1), (1, 1)),
    "TR": ((0, 0), (1, 0), (1, 1)), "LTR": ((0, 1), (0, 0), (1, 0), (1, 1)), "LT": ((0, 1), (0, 0), (1, 0)),
    "v": ((0, 0), (0.5, 1), (1, 0)), ">": ((0, 0), (1, 0.5), (0, 1)),
    "<": ((1, 0), (0, 0.5), (1, 1)), "^": ((0, 1), (0.5, 0), (1, 1)),
}  # fmt: skip
_DOTS = {"v": (0.5, 0.26), ">": (0.26, 0.5), "<": (0.74, 0.5), "^": (0.5, 0.74)}
_SPOKEN = {
    "RB": N_("right and bottom walls"), "LRB": N_("a box open at the top"), "LB": N_("left and bottom walls"),
    "TRB": N_("a box open at the left"), "LTRB": N_("a closed box"), "LTB": N_("a box open at the right"),
    "TR": N_("top and right walls"), "LTR": N_("a box open at the bottom"), "LT": N_("top and left walls"),
    "v": N_("an angle that points down"), ">": N_("an angle that points right"),
    "<": N_("an angle that points left"), "^": N_("an angle that points up"),
}  # fmt: skip


class Pigpen(Code):
    title = N_("Secret Signs")
    example = "Under the stairs"
    looks_like = N_("angles and boxes")
    table = TABLE
    framed = False
    called = N_("Pigpen")
    instruction = N_("Each symbol is the walls round a letter, with or without a dot.")
    nudge = N_("Draw a grid for noughts and crosses. Could these shapes be pieces of it?")
    step_letter = "K"

    def draw_symbol(self, symbol: Symbol) -> Drawing:
        pen, dotted = str(symbol).rstrip("."), str(symbol).endswith(".")
        walls = Lines((polyline(*((x * _SIDE, y * _SIDE) for x, y in _CORNERS[pen])),), _PEN)
        x, y = _DOTS.get(pen, (0.5, 0.5))
        shapes = (walls, Rings(((x * _SIDE, y * _SIDE),), _DOT)) if dotted else (walls,)
        spoken = _("{symbol} with a dot", symbol=_(_SPOKEN[pen])) if dotted else _(_SPOKEN[pen])
        return Drawing(_SIDE, _SIDE, shapes, spoken, gap=1.0, pen=_PEN)

    def symbol_as_text(self, symbol: Symbol, unicode: bool) -> str:
        pen, dot, _rest = str(symbol).partition(".")
        return _IN_TYPE[pen] + "·" * len(dot) if unicode else str(symbol)
