"""All that decides how a drawing is coloured or painted."""

import zlib
from typing import NamedTuple

from cluesmith.drawing.themes import INK, Theme
from cluesmith.model.look import PropShape
from cluesmith.model.puzzle import Puzzle


class Finish(NamedTuple):
    theme: Theme = INK
    shape: PropShape = "full"
    wear: float = 0
    seed: int = 0
    # The author's own picture, as a data URL, and their font file.
    backdrop: str = ""
    font: str | None = None

    @property
    def is_painted(self) -> bool:
        return self.theme.name != "ink"


def finish_of(puzzle: Puzzle) -> Finish:
    look, theme = puzzle.look, puzzle.look.colours
    if theme.name == "ink":
        return Finish(theme, font=look.font)
    if theme.transparent:
        return Finish(theme, wear=look.wear, seed=_seed(puzzle), font=look.font)
    return Finish(theme, look.shape, look.wear, _seed(puzzle), look.backdrop, look.font)


def _seed(puzzle: Puzzle) -> int:
    """From the clue and not the answer, so that the weathering tells players nothing."""
    if puzzle.look.texture_seed is not None:
        return puzzle.look.texture_seed
    return zlib.crc32(puzzle.clue.model_dump_json().encode())
