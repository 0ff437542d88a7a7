"""Choosing a kind for each row that names none, and options for a difficulty.

The rows take the kinds in turn, so a row's choice depends only on the seed, its place and its own cells.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from cluesmith.kinds import BUILT_IN, BUILT_IN_MIXES, MIXED, USUAL, all_kinds, entries, kind_named
from cluesmith.locale import language
from cluesmith.model.abilities import Difficulty, Mixable
from cluesmith.model.addresses import ADDRESS, case_matters
from cluesmith.model.kind import Seeded
from cluesmith.model.making import puzzle_from, recipe_from
from cluesmith.model.options import specs
from cluesmith.model.sheet_options import Mix
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.support.reports import collecting_reports

# By difficulty: a kind that would take longer than so many minutes is passed over.
_MINUTES: dict[Difficulty | None, int] = {None: 30, "easy": 12, "medium": 20, "hard": 45}


def usual_kind(mix: Mix) -> str:
    return checked_kind(mix.kind or (MIXED if mix.difficulty else USUAL))


def checked_kind(name: object) -> str:
    if not isinstance(name, str) or name not in (*entries(), MIXED):
        choices = listing([*entries(), MIXED], "or")
        raise PuzzleError(f"There is no kind of puzzle called {quote(name)}: choose {choices}.", field="kind")
    return name


def kinds_mixed_at(difficulty: Difficulty | None) -> list[str]:
    others = [kind_named(name) for name in entries() if name not in BUILT_IN]
    joining = [kind.name for kind in others if isinstance(kind, Mixable) and difficulty in kind.mixed_at]
    return [*BUILT_IN_MIXES[difficulty], *joining]


def options_for(name: str, difficulty: Difficulty | None, own: Collection[str]) -> Mapping[str, Any]:
    kind = kind_named(name)
    return kind.options_at(difficulty, own) if difficulty and isinstance(kind, Mixable) else {}


class Turn(NamedTuple):
    # Counted from 0.
    place: int
    # Kinds to try first, such as the one that is already printed.
    preferred: Sequence[str] = ()
    # Those that are left out of a mix without a difficulty, unless they are preferred.
    avoided: Collection[str] = ()


def mixed_kind(turn: Turn, message: object, own: Collection[str], difficulty: Difficulty | None, seed: int) -> str:
    """A row that sets some kind's options gets such a kind."""
    mixed = kinds_mixed_at(difficulty)
    order = Chance(MIXED, seed).shuffled([name for name in mixed if difficulty or name not in turn.avoided])
    # Rows that their turn's kind does not suit should not all fall back on the same one.
    tries = (*turn.preferred, order[turn.place % len(order)], *Chance(MIXED, seed, turn.place).shuffled(order))
    candidates = [name for name in dict.fromkeys(tries) if name in mixed]
    willing = [kind.name for kind in all_kinds() if kind.name in BUILT_IN or isinstance(kind, Mixable)]
    claims = {name: len(_own_options(name).intersection(own)) for name in willing}
    if most := max(claims.values()):
        candidates = [name for name in (*candidates, *willing) if claims[name] == most]
        # Our kinds that no mix takes come in only for an option that no other has.
        candidates = [name for name in candidates if name in BUILT_IN_MIXES[None] or name not in BUILT_IN] or candidates
    faults = {}
    for name in candidates:
        faults[name] = _faults(
            name,
            message,
            {**options_for(name, difficulty, own), "seed": seed, "locale": language().code},
            _MINUTES[difficulty],
        )
        if not any(faults[name]):
            return name
    return min(candidates, key=faults.__getitem__)


def _own_options(name: str) -> set[str]:
    kind = kind_named(name)
    return {*specs(kind.options), *specs(kind.style)} - {*specs(Seeded), "difficulty"}


def _faults(name: str, message: Any, options: Mapping[str, Any], minutes: int) -> tuple[bool, bool, int]:
    """Whether it cannot be made, whether it does not suit the message, and by how many minutes it is too long."""
    try:
        with collecting_reports():
            puzzle = puzzle_from(recipe_from(kind_named(name), message, options))
    except PuzzleError:
        return True, True, 0
    # The case of an address is lost in capitals.
    keeps_all = not any(case_matters(each) and each not in puzzle.answer for each in ADDRESS.findall(message))
    suits = keeps_all and isinstance(kind := puzzle.kind, Mixable) and kind.suits(puzzle.clue, puzzle.answer)
    return False, not suits, max((puzzle.minutes or 0) - minutes, 0)
