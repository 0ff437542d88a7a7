"""The table of kinds. Each is imported when first used, which keeps `--help` quick."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing

if TYPE_CHECKING:
    from cluesmith.model.kind import AnyKind


class Entry(NamedTuple):
    # Its heading in the help and on the form.
    group: str
    # The module that holds its KIND.
    module: str
    summary: str


_PUZZLES, _CODES, _TEXTS = "Puzzles", "Codes", "Grids and texts"
KINDS = {
    "elements": Entry(_PUZZLES, "cluesmith.kinds.elements", "Spell a message in atomic numbers."),
    "glyph": Entry(_PUZZLES, "cluesmith.kinds.glyph", "Draw a message as a maze-like inscription."),
    "pigpen": Entry(_CODES, "cluesmith.kinds.codes.pigpen", "Write a message in angles and dots."),
    "morse": Entry(_CODES, "cluesmith.kinds.codes.morse", "Signal a message in dots and dashes."),
    "braille": Entry(_CODES, "cluesmith.kinds.codes.braille", "Set a message in cells of six dots."),
    "semaphore": Entry(_CODES, "cluesmith.kinds.codes.semaphore", "Wave a message with two flags."),
    "a1z26": Entry(_CODES, "cluesmith.kinds.codes.a1z26", "Give each letter's place in the alphabet."),
    "caesar": Entry(_CODES, "cluesmith.kinds.codes.caesar", "Shift each letter along the alphabet."),
    "wordsearch": Entry(_TEXTS, "cluesmith.kinds.wordsearch", "Hide a message in a word search's leftover letters."),
    "maze": Entry(_TEXTS, "cluesmith.kinds.maze", "Lay a message along the one way through a maze."),
    "book": Entry(_TEXTS, "cluesmith.kinds.codes.book", "Point to each letter in a plaque, poem or menu."),
    "plain": Entry(_TEXTS, "cluesmith.kinds.plain", "Print your own riddle or rhyme as you typed it."),
}


def grouped() -> dict[str, dict[str, str]]:
    """Under each heading, the names of its kinds with their summaries."""
    groups: dict[str, dict[str, str]] = {}
    for name, entry in KINDS.items():
        groups.setdefault(entry.group, {})[name] = entry.summary
    return groups


def kind_named(name: object) -> "AnyKind":
    if not isinstance(name, str) or name not in KINDS:
        choices = "plain for a riddle" if str(name).lower() in ("riddle", "rhyme", "text") else listing(KINDS, "or")
        raise PuzzleError(f"There is no kind of puzzle called {quote(name)}: choose {choices}.", field="kind")
    kind: AnyKind = import_module(KINDS[name].module).KIND
    return kind
