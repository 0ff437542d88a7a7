"""The puzzle for its author's terminal."""

import shutil
import sys
from typing import TYPE_CHECKING

from cluesmith.locale import using_language
from cluesmith.model.abilities import ShowsInATerminal
from cluesmith.model.kind import Screen

if TYPE_CHECKING:
    from cluesmith.puzzle.puzzle import Puzzle


def write_terminal(puzzle: "Puzzle") -> bytes:
    unicode = (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")
    screen = Screen(shutil.get_terminal_size().columns, unicode)
    with using_language(puzzle.locale):
        if isinstance(puzzle._kind, ShowsInATerminal):
            shown = puzzle._kind.show(puzzle._clue, puzzle.answer, puzzle._look.solved, screen)
        else:
            shown = puzzle._as_text or puzzle._kind.draw(puzzle._clue, puzzle._style).alt
        return "\n".join([shown, *puzzle._for_staff]).encode()
