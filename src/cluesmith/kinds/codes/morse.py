"""International Morse code, as in Recommendation ITU-R M.1677."""

from cluesmith.drawing.shapes import Drawing, Lines, Rings, polyline
from cluesmith.kinds.codes.clue import Symbol
from cluesmith.kinds.codes.code import Code
from cluesmith.locale import N_, _

TABLE = {
    "A": ".-", "B": "-...", "C": "-.-.", "D": "-..", "E": ".", "F": "..-.", "G": "--.", "H": "....", "I": "..",
    "J": ".---", "K": "-.-", "L": ".-..", "M": "--", "N": "-.", "O": "---", "P": ".--.", "Q": "--.-", "R": ".-.",
    "S": "...", "T": "-", "U": "..-", "V": "...-", "W": ".--", "X": "-..-", "Y": "-.--", "Z": "--..",
    "0": "-----", "1": ".----", "2": "..---", "3": "...--", "4": "....-",
    "5": ".....", "6": "-....", "7": "--...", "8": "---..", "9": "----.",
    # Not in the recommendation, but in common use.
    "Ñ": "--.--",
}  # fmt: skip

# In mm: a dot's width, a dash's length, and the gap between two marks.
_DOT, _DASH, _GAP = 1.7, 4.4, 1.0


class Morse(Code):
    title = N_("A Signal")
    example = "Meet me by the lighthouse"
    looks_like = N_("dots and dashes")
    table = TABLE
    has_digits = True
    letter_gap = 4.6
    called = N_("Morse code")
    instruction = N_("Each frame holds one symbol: a row of dots and dashes.")
    nudge = N_("Short and long, short and long: sailors once flashed messages like this from ship to ship.")

    def draw_symbol(self, symbol: Symbol) -> Drawing:
        dots, dashes, x, y = [], [], 0.0, _DOT / 2
        for mark in str(symbol):
            if mark == ".":
                dots.append((x + y, y))
            else:
                dashes.append(polyline((x + y, y), (x + _DASH - y, y)))
            x += (_DOT if mark == "." else _DASH) + _GAP
        spoken = " ".join(_("dot") if mark == "." else _("dash") for mark in str(symbol))
        return Drawing(x - _GAP, _DOT, (Lines(tuple(dashes), _DOT), Rings(tuple(dots), _DOT / 2)), spoken, gap=_GAP)
