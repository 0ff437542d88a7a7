"""Choosing a kind for each row that names none, and options for a difficulty.

The rows take the kinds in turn, so a row's choice depends only on the seed, its place and its own cells.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from cluesmith.kinds import KINDS, kind_named
from cluesmith.locale import language
from cluesmith.model.addresses import ADDRESS, case_matters
from cluesmith.model.options import Locale, Options, locale_option, option, specs
from cluesmith.puzzle.making import make
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.support.reports import collecting_reports

MIXED = "mixed"
Difficulty = Literal["easy", "medium", "hard"]


class Level(NamedTuple):
    # The kinds that it mixes.
    kinds: tuple[str, ...]
    # By kind, the options that it sets where a row does not.
    options: Mapping[str, Mapping[str, Any]]
    # A kind that would take longer than this is passed over.
    minutes: int


LEVELS: dict[str | None, Level] = {
    None: Level(tuple(name for name in KINDS if name != "plain"), {}, 30),
    "easy": Level(
        ("a1z26", "pigpen", "maze", "wordsearch", "braille", "morse", "semaphore"),
        {"maze": {"difficulty": "easy"}, "wordsearch": {"directions": "easy"}, "elements": {"reverse": False}},
        12,
    ),
    "medium": Level(
        ("elements", "pigpen", "morse", "braille", "semaphore", "caesar", "wordsearch", "maze", "book"),
        {"maze": {"difficulty": "medium"}, "wordsearch": {"directions": "all"}},
        20,
    ),
    "hard": Level(
        ("glyph", "elements", "caesar", "semaphore", "wordsearch", "maze", "book"),
        {"maze": {"difficulty": "hard"}, "wordsearch": {"directions": "all"}, "glyph": {"level": "logic"}},
        45,
    ),
}


class Mix(Options):
    """What a hunt or a worksheet asks of the rows that name no kind."""

    kind: str | None = option(
        None,
        "The kind of puzzle for rows that name none, or mixed. By default it is elements, or mixed with a difficulty.",
        max_length=40,
    )
    difficulty: Difficulty | None = option(None, "Picks the kinds and their options. Easy suits a child of eight.")
    locale: Locale = locale_option()

    def usual_kind(self) -> str:
        return checked_kind(self.kind or (MIXED if self.difficulty else next(iter(KINDS))))


def checked_kind(name: object) -> str:
    if not isinstance(name, str) or name not in (*KINDS, MIXED):
        choices = listing([*KINDS, MIXED], "or")
        raise PuzzleError(f"There is no kind of puzzle called {quote(name)}: choose {choices}.", field="kind")
    return name


def options_for(kind: str, difficulty: str | None, own: Mapping[str, Any]) -> Mapping[str, Any]:
    """The difficulty's, unless the row has set about its puzzle in its own way, with which they might clash."""
    options = LEVELS[difficulty].options.get(kind, {})
    return {} if kind == "glyph" and own.keys() & {"charset", "alphabet"} else options


class Turn(NamedTuple):
    # Counted from 0.
    place: int
    # Kinds to try first, such as the one that is already printed.
    preferred: Sequence[str] = ()


def mixed_kind(turn: Turn, message: object, own: Mapping[str, Any], difficulty: str | None, seed: int) -> str:
    """A row that sets some kind's options gets such a kind."""
    level = LEVELS[difficulty]
    order = Chance(MIXED, seed).shuffled(level.kinds)
    # Rows that their turn's kind does not suit should not all fall back on the same one.
    tries = (*turn.preferred, order[turn.place % len(order)], *Chance(MIXED, seed, turn.place).shuffled(order))
    candidates = [name for name in dict.fromkeys(tries) if name in order]
    claims = {name: len(own.keys() & _own_options(name)) for name in KINDS}
    if most := max(claims.values()):
        candidates = [name for name in (*candidates, *KINDS) if claims[name] == most]
    faults = {}
    for name in candidates:
        faults[name] = _faults(
            name, message, {**options_for(name, difficulty, own), "seed": seed, "locale": language().code}, level
        )
        if not any(faults[name]):
            return name
    return min(candidates, key=faults.__getitem__)


def _own_options(name: str) -> set[str]:
    kind = kind_named(name)
    return {*specs(kind.options), *specs(kind.style)} - {"seed", "difficulty", "locale"}


def _faults(name: str, message: Any, options: Mapping[str, Any], level: Level) -> tuple[bool, bool, int]:
    """Whether it cannot be made, whether it does not suit the message, and by how many minutes it is too long."""
    try:
        with collecting_reports():
            puzzle = make(name, message, **options)
    except PuzzleError:
        return True, True, 0
    # The case of an address is lost in capitals.
    keeps_all = not any(case_matters(each) and each not in puzzle.answer for each in ADDRESS.findall(message))
    suits = keeps_all and puzzle._kind.suits(puzzle._clue, puzzle.answer)
    return False, not suits, max((puzzle.minutes or 0) - level.minutes, 0)
