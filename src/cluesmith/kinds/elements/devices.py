"""The tricks that an element puzzle may use."""

from enum import StrEnum, auto

from cluesmith.kinds.elements.clue import ElementClue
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


FACES: dict[Face, Device] = {"number": Device.NUMBERS, "name": Device.NAMES, "mass": Device.MASSES}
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
}


def devices_of(clue: ElementClue) -> Devices:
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


def faces_in(devices: Devices) -> list[Face]:
    return [face for face, device in FACES.items() if device in devices]
