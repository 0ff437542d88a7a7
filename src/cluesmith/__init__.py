"""Type a message, get a puzzle that is ready to hand out and proven to decode.

The names in `__all__` are the whole public interface. Every submodule is private.
"""

from typing import TYPE_CHECKING

from cluesmith.support.errors import PuzzleError

if TYPE_CHECKING:
    from cluesmith.puzzle.puzzle import Puzzle, load, make, readings, solve, variants, words

__all__ = ["Puzzle", "PuzzleError", "load", "make", "readings", "solve", "variants", "words"]

if not TYPE_CHECKING:
    # Loaded on first use, so that the command line can show its help without pydantic.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'cluesmith' has no attribute {name!r}")
        from cluesmith.puzzle import puzzle

        return getattr(puzzle, name)

    def __dir__() -> list[str]:
        return list(__all__)
