"""The marks and levels that a glyph may use."""

from enum import StrEnum, auto

from cluesmith.kinds.glyph.clue import GlyphClue, follow
from cluesmith.kinds.glyph.grid import DOT, DOUBLE, TICK_BACK, TICK_ON
from cluesmith.model.guide import Devices


class Device(StrEnum):
    DOTS_LEVEL = auto()
    DEDUCTION = auto()
    REAL_WORDS = auto()
    DOT = auto()
    DOUBLE = auto()
    TICK = auto()
    RING = auto()
    FISH = auto()
    BYTES = auto()


# For warnings to the author.
DESCRIPTIONS: dict[str, str] = {
    Device.DOTS_LEVEL: "the dots level",
    Device.DEDUCTION: "strokes without an owner",
    Device.REAL_WORDS: "real words",
    Device.DOT: "a dot",
    Device.DOUBLE: "a double stroke",
    Device.TICK: "a spike",
    Device.RING: "a word circle",
    Device.FISH: "the fish",
    Device.BYTES: "a character of several bytes",
}


def devices_of(clue: GlyphClue, answer: str) -> Devices:
    trail = follow(clue)
    marks = set(trail.marks.values())
    used = {
        Device.DOTS_LEVEL: clue.level == "dots",
        Device.DEDUCTION: clue.level != "dots",
        Device.REAL_WORDS: clue.level == "words",
        Device.DOT: DOT in marks,
        Device.DOUBLE: DOUBLE in marks,
        Device.TICK: bool(marks & {TICK_BACK, TICK_ON}),
        Device.RING: bool(clue.circles),
        Device.FISH: len(trail.cells) > 1,
        Device.BYTES: not answer.isascii(),
    }
    return frozenset(device for device, present in used.items() if present)
