"""Each letter as its place in the alphabet."""

from string import ascii_uppercase
from types import MappingProxyType

from cluesmith.drawing.inscriptions import carved
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.codes.clue import Symbol
from cluesmith.kinds.codes.code import Code
from cluesmith.kinds.codes.draw import lettered
from cluesmith.locale import N_


class A1Z26(Code):
    title = N_("Counting Letters")
    example = "Behind the red door"
    looks_like = N_("numbers up to 26")
    table = MappingProxyType({letter: place for place, letter in enumerate(ascii_uppercase, 1)})
    engravable = False
    letter_gap = 4.2
    called = N_("Numbers")
    instruction = N_("Each frame gives a letter’s place in the alphabet, from 1 to 26.")
    nudge = N_("No number here is above 26. What else are there 26 of?")
    step_letter = "C"
    lead_in = 30
    pace = MappingProxyType({"symbols": 4, "lookups": 4})

    def draw_symbol(self, symbol: Symbol) -> Drawing:
        return lettered(str(symbol), 6.4, 7.6)

    def carve_symbol(self, symbol: Symbol) -> Drawing:
        return carved(str(symbol), 8)
