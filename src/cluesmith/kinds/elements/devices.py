"""The tricks that an element puzzle may use."""

from enum import StrEnum, auto

from cluesmith.kinds.elements.clue import ElementClue
from cluesmith.kinds.elements.lock_words import shows_its_word
from cluesmith.kinds.elements.table import Face
from cluesmith.model.guide import Devices


class Device(StrEnum):
    NUMBERS = auto()
    NAMES = auto()
    MASSES = auto()
    REVERSED = auto()
    SUBSTITUTION = auto()
    CROSS_OUT = auto()
    PARTS = auto()
    SHOWN = auto()
    SPACES = auto()
    # For a lock, where players find the numbers.
    WORD_TO_SPLIT = auto()
    FROM_SYMBOLS = auto()
    FROM_NAMES = auto()
    FROM_MASSES = auto()
    LAST_DIGITS = auto()


FACES: dict[Face, Device] = {"number": Device.NUMBERS, "name": Device.NAMES, "mass": Device.MASSES}
LOCK_FACES: dict[Face, Device] = {"symbol": Device.FROM_SYMBOLS, "name": Device.FROM_NAMES, "mass": Device.FROM_MASSES}
# For warnings to the author.
DESCRIPTIONS: dict[str, str] = {
    Device.NUMBERS: "atomic numbers",
    Device.NAMES: "element names",
    Device.MASSES: "atomic masses",
    Device.REVERSED: "a reversed tile",
    Device.SUBSTITUTION: "a substitution",
    Device.CROSS_OUT: "a cross-out",
    Device.PARTS: "several parts",
    Device.SHOWN: "text shown as it is",
    Device.SPACES: "marked spaces",
    Device.WORD_TO_SPLIT: "a word to split into symbols",
    Device.FROM_SYMBOLS: "symbols",
    Device.FROM_NAMES: "element names",
    Device.FROM_MASSES: "atomic masses",
    Device.LAST_DIGITS: "last digits",
}


def devices_of(clue: ElementClue) -> Devices:
    if clue.lock_code:
        tricks = {Device.WORD_TO_SPLIT: shows_its_word(clue), Device.LAST_DIGITS: clue.gives == "last digits"}
        return frozenset([LOCK_FACES.get(clue.tiles, Device.FROM_SYMBOLS), *filter(tricks.get, tricks)])
    shown = {tile for part in clue.parts for tile in part.tiles if isinstance(tile, str)}
    used = {
        FACES[clue.tiles]: True,
        Device.REVERSED: any(number < 0 for part in clue.parts for number in part.numbers),
        Device.SUBSTITUTION: any(part.substitute for part in clue.parts),
        Device.CROSS_OUT: any(part.cross_out for part in clue.parts),
        Device.PARTS: len(clue.parts) > 1,
        Device.SHOWN: bool(shown - {" "}),
        Device.SPACES: " " in shown,
    }
    return frozenset(device for device, present in used.items() if present)


def faces_in(devices: Devices, among: dict[Face, Device] = FACES) -> list[Face]:
    return [face for face, device in among.items() if device in devices]
