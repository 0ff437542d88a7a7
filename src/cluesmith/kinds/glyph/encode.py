"""From an answer to its glyph."""

from itertools import pairwise
from string import ascii_uppercase, digits

from cluesmith.kinds.glyph import wordlist
from cluesmith.kinds.glyph.clue import GlyphClue, Trail, clue_of
from cluesmith.kinds.glyph.deduce import Network
from cluesmith.kinds.glyph.grid import (
    DOT,
    DOUBLE,
    RIGHT,
    SINGLE,
    Direction,
    Edge,
    inked_rim,
    rims,
    spoke,
    tick_into,
    walls,
)
from cluesmith.kinds.glyph.layouts import path_for
from cluesmith.kinds.glyph.options import GlyphOptions
from cluesmith.kinds.glyph.ticks import logic_ticks, word_ticks
from cluesmith.support.chance import Chance


def encode(answer: str, options: GlyphOptions) -> GlyphClue:
    codes = answer.encode()
    trail = _trail(codes, options)
    if options.level == "dots":
        spaces = tuple(cell for cell, code in zip(trail.cells[1:], codes[1:], strict=True) if code == ord(" "))
        # A letter such as Ñ takes two cells.
        charset = options.charset if answer.isascii() else "utf-8"
        return clue_of(trail.marks, trail.cells, circles=spaces if options.circles else (), charset=charset)

    marks = {edge: SINGLE if mark == DOT else mark for edge, mark in trail.marks.items()}
    alphabet = alphabet_for(answer)
    network, chance = Network(trail._replace(marks=marks), alphabet), Chance(options.seed)
    word_list = wordlist.current(options.language, alphabet) if options.level == "words" else None
    if word_list:
        ticks = word_ticks(network, codes, wordlist.load(word_list), chance)
    else:
        ticks = logic_ticks(network, codes, chance)
    for owner in ticks:
        marks[network.edge_of(owner)] = tick_into(owner.side)
    return clue_of(marks, trail.cells, alphabet=alphabet, word_list=word_list)


def alphabet_for(answer: str) -> str:
    """
    >>> alphabet_for("R2, GO!")[24:]
    'YZ 0123456789!,'
    """
    usual = ascii_uppercase + " " + (digits if any(map(str.isdigit, answer)) else "")
    return usual + "".join(sorted(set(answer) - set(usual)))


def _trail(codes: bytes, options: GlyphOptions) -> Trail:
    """The glyph at the dots level."""
    path = path_for(len(codes), options)
    cells = path[:-1]
    exits = [Direction(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    marks: dict[Edge, str] = {}
    sides = rims(cells)
    for index, (cell, code, heading, way_out) in enumerate(zip(cells, codes, [RIGHT, *exits], exits, strict=False)):
        for way in walls(heading, way_out):
            marks[spoke(cell, way)] = SINGLE
        left, top = 4 * cell[0], 4 * cell[1]
        for dx, dy in inked_rim(code):
            edge = (left + dx, top + dy)
            marks[edge] = DOUBLE if edge in marks else SINGLE if sides[edge][0].cell == index else DOT
    return Trail(cells, exits, sides, marks)
