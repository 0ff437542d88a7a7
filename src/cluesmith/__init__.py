"""Type a message, get a puzzle that is ready to hand out and proven to decode.

The names in `__all__`, and those of `cluesmith.plugin`, are the whole public interface. Every other module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cluesmith.support.errors import PuzzleError

if TYPE_CHECKING:
    from cluesmith.api.hunts import Hunt, load_hunt, make_hunt
    from cluesmith.api.puzzles import Puzzle, combine, load, make, readings, solve, variants
    from cluesmith.api.rooms import Room, load_room, make_room
    from cluesmith.api.tags import make_tags
    from cluesmith.api.worksheets import Worksheet, load_worksheet, make_worksheet
    from cluesmith.hunt.site import Site
    from cluesmith.service.words import words

__all__ = [
    "Hunt",
    "Puzzle",
    "PuzzleError",
    "Room",
    "Site",
    "Worksheet",
    "combine",
    "load",
    "load_hunt",
    "load_room",
    "load_worksheet",
    "make",
    "make_hunt",
    "make_room",
    "make_tags",
    "make_worksheet",
    "readings",
    "solve",
    "variants",
    "words",
]

_HOMES = {
    **dict.fromkeys(("Puzzle", "combine", "load", "make", "readings", "solve", "variants"), "api.puzzles"),
    **dict.fromkeys(("Hunt", "load_hunt", "make_hunt"), "api.hunts"),
    **dict.fromkeys(("Worksheet", "load_worksheet", "make_worksheet"), "api.worksheets"),
    **dict.fromkeys(("Room", "load_room", "make_room"), "api.rooms"),
    "make_tags": "api.tags",
    "Site": "hunt.site",
    "words": "service.words",
}

if not TYPE_CHECKING:
    # Loaded on first use, so that the command line can show its help without pydantic.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'cluesmith' has no attribute {name!r}")
        return getattr(import_module(f"cluesmith.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return list(__all__)
