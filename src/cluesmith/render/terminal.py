"""The puzzle for its author's terminal."""

import shutil
import sys
from typing import TYPE_CHECKING

from cluesmith.locale import using_language
from cluesmith.model.kind import Screen

if TYPE_CHECKING:
    from cluesmith.puzzle.puzzle import Puzzle


def write_terminal(puzzle: "Puzzle") -> bytes:
    unicode = (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")
    screen = Screen(shutil.get_terminal_size().columns, unicode)
    with using_language(puzzle.locale):
        return puzzle._kind.show(puzzle._clue, puzzle.answer, puzzle._look.solved, screen).encode()
