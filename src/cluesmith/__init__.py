"""Type a message, get a puzzle that is ready to hand out and proven to decode.

The names in `__all__` are the whole public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cluesmith.support.errors import PuzzleError

if TYPE_CHECKING:
    from cluesmith.hunt.making import make_hunt
    from cluesmith.hunt.model import Hunt
    from cluesmith.hunt.saved import load_hunt
    from cluesmith.hunt.site import Site
    from cluesmith.puzzle.combining import combine
    from cluesmith.puzzle.making import make, variants
    from cluesmith.puzzle.puzzle import Puzzle
    from cluesmith.puzzle.saved import load
    from cluesmith.puzzle.solving import readings, solve
    from cluesmith.puzzle.words import words
    from cluesmith.worksheet.making import make_worksheet
    from cluesmith.worksheet.model import Worksheet
    from cluesmith.worksheet.saved import load_worksheet

__all__ = [
    "Hunt",
    "Puzzle",
    "PuzzleError",
    "Site",
    "Worksheet",
    "combine",
    "load",
    "load_hunt",
    "load_worksheet",
    "make",
    "make_hunt",
    "make_worksheet",
    "readings",
    "solve",
    "variants",
    "words",
]

_HOMES = {
    "Hunt": "hunt.model",
    "Puzzle": "puzzle.puzzle",
    "Site": "hunt.site",
    "Worksheet": "worksheet.model",
    "combine": "puzzle.combining",
    "load": "puzzle.saved",
    "load_hunt": "hunt.saved",
    "load_worksheet": "worksheet.saved",
    "make": "puzzle.making",
    "make_hunt": "hunt.making",
    "make_worksheet": "worksheet.making",
    "readings": "puzzle.solving",
    "solve": "puzzle.solving",
    "variants": "puzzle.making",
    "words": "puzzle.words",
}

if not TYPE_CHECKING:
    # Loaded on first use, so that the command line can show its help without pydantic.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'cluesmith' has no attribute {name!r}")
        return getattr(import_module(f"cluesmith.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return list(__all__)
