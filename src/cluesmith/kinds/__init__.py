"""The table of kinds: ours, and those that other packages register. Ours load on first use, so `--help` is quick."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.support.reports import warn

if TYPE_CHECKING:
    from cluesmith.model.kind import AnyKind

ENTRY_POINTS = "cluesmith.kinds"
# In place of a kind's name, it asks for the kinds in turn.
MIXED = "mixed"


class Entry(NamedTuple):
    # Its heading in the help and on the form.
    group: str
    # Its class, as "module:Name".
    target: str
    summary: str


_PUZZLES, _CODES, _WORDS, _TEXTS = "Puzzles", "Codes", "Word puzzles", "Mazes and texts"
BUILT_IN = {
    "elements": Entry(_PUZZLES, "cluesmith.kinds.elements:Elements", "Spell a message in atomic numbers."),
    "glyph": Entry(_PUZZLES, "cluesmith.kinds.glyph:Glyph", "Draw a message as a maze-like inscription."),
    "pigpen": Entry(_CODES, "cluesmith.kinds.codes.pigpen:Pigpen", "Write a message in angles and dots."),
    "morse": Entry(_CODES, "cluesmith.kinds.codes.morse:Morse", "Signal a message in dots and dashes."),
    "braille": Entry(_CODES, "cluesmith.kinds.codes.braille:Braille", "Set a message in cells of six dots."),
    "semaphore": Entry(_CODES, "cluesmith.kinds.codes.semaphore:Semaphore", "Wave a message with two flags."),
    "a1z26": Entry(_CODES, "cluesmith.kinds.codes.a1z26:A1Z26", "Give each letter's place in the alphabet."),
    "caesar": Entry(_CODES, "cluesmith.kinds.codes.caesar:Caesar", "Shift each letter along the alphabet."),
    "wordsearch": Entry(
        _WORDS, "cluesmith.kinds.wordsearch:WordSearch", "Hide words in a grid, and perhaps a message in what is left."
    ),
    "crisscross": Entry(_WORDS, "cluesmith.kinds.crisscross:Crisscross", "Cross words in a crossword or a fill-in."),
    "scramble": Entry(_WORDS, "cluesmith.kinds.scramble:Scramble", "Shuffle the letters of each word."),
    "cryptogram": Entry(_WORDS, "cluesmith.kinds.cryptogram:Cryptogram", "Swap the letters, for players to crack."),
    "maze": Entry(_TEXTS, "cluesmith.kinds.maze:Maze", "Lay a message along the one way through a maze."),
    "book": Entry(_TEXTS, "cluesmith.kinds.codes.book:Book", "Point to each letter in a plaque, poem or menu."),
    "plain": Entry(_TEXTS, "cluesmith.kinds.plain:Plain", "Print your own riddle or rhyme as you typed it."),
}
# By difficulty, those of them that a mix takes in turn. None is a mix without one.
BUILT_IN_MIXES = {
    None: (
        "elements",
        "glyph",
        "pigpen",
        "morse",
        "braille",
        "semaphore",
        "a1z26",
        "caesar",
        "wordsearch",
        "maze",
        "book",
    ),
    "easy": ("a1z26", "pigpen", "maze", "wordsearch", "braille", "morse", "semaphore"),
    "medium": ("elements", "pigpen", "morse", "braille", "semaphore", "caesar", "wordsearch", "maze", "book"),
    "hard": ("glyph", "elements", "caesar", "semaphore", "wordsearch", "maze", "book"),
}
# With their lessons, these do not share a page with several others, so a worksheet mixes them only by difficulty.
TAKE_MUCH_ROOM = ("elements", "glyph", "wordsearch", "maze", "book")
# By the type of its lock, the kinds that a room's stations take in turn.
_FOR_WORDS = ("pigpen", "morse", "caesar", "braille", "semaphore", "a1z26")
FOR_LOCKS = {"digits": ("elements",), "directions": ("maze",), "word": _FOR_WORDS, "colours": _FOR_WORDS}
RIDDLE = "plain"
# For a row or a form that names none.
USUAL = next(iter(BUILT_IN))


@cache
def entries() -> dict[str, Entry]:
    """By name, ours first. A package that is broken must not stop anyone who does not use it."""
    from importlib.metadata import entry_points

    found = dict(BUILT_IN)
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            if point.name in (*found, MIXED):
                raise ValueError("that name is taken")
            kind = _made(point.name, point.value)
            found[point.name] = Entry(kind.group, point.value, kind.summary)
        except Exception as error:
            warn(f"The kind {quote(point.name)} in {point.module} cannot be used ({error}): update or remove it.")
    return found


def is_kind(name: object) -> bool:
    return isinstance(name, str) and (name in BUILT_IN or name in entries())


def kind_named(name: object) -> "AnyKind":
    if not isinstance(name, str) or not is_kind(name):
        choices = "plain for a riddle" if str(name).lower() in ("riddle", "rhyme", "text") else listing(entries(), "or")
        raise PuzzleError(f"There is no kind of puzzle called {quote(name)}: choose {choices}.", field="kind")
    return _made(name, entry_of(name).target)


def entry_of(name: str) -> Entry:
    return BUILT_IN.get(name) or entries()[name]


def all_kinds() -> list["AnyKind"]:
    return list(map(kind_named, entries()))


def grouped() -> dict[str, dict[str, str]]:
    """Under each heading, the names of its kinds with their summaries."""
    groups: dict[str, dict[str, str]] = {}
    for name, entry in entries().items():
        groups.setdefault(entry.group, {})[name] = entry.summary
    return groups


@cache
def _made(name: str, target: str) -> "AnyKind":
    kind: AnyKind = resolve_name(target)(name)
    return kind
