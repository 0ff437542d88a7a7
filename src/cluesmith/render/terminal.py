"""The puzzle for its author's terminal."""

import shutil
import sys

from cluesmith.locale import using_language
from cluesmith.model.abilities import ShowsInATerminal
from cluesmith.model.kind import Screen
from cluesmith.model.puzzle import Puzzle


def write_terminal(puzzle: Puzzle) -> bytes:
    unicode = (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")
    screen = Screen(shutil.get_terminal_size().columns, unicode)
    with using_language(puzzle.locale):
        if isinstance(puzzle.kind, ShowsInATerminal):
            shown = puzzle.kind.show(puzzle.clue, puzzle.answer, puzzle.look.solved, screen)
        else:
            shown = puzzle.as_text or puzzle.kind.draw(puzzle.clue, puzzle.style).alt
        return "\n".join([shown, *puzzle.solution.remarks]).encode()
