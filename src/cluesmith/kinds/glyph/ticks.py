"""Placing as few ticks as leave a glyph with one answer. A tick is named by the side of the cell that owns it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from cluesmith.kinds.glyph.deduce import INKED, Letters, Network, is_open, settled
from cluesmith.kinds.glyph.grid import Side, bit
from cluesmith.kinds.glyph.readings import STEP_BUDGET, Reader
from cluesmith.kinds.glyph.wordlist import Vocabulary
from cluesmith.support.budget import OutOfSteps
from cluesmith.support.chance import Chance


def logic_ticks(network: Network, codes: bytes, chance: Chance) -> list[Side]:
    """Enough for deduction to finish, and none to spare."""
    letters = list(network.given)
    network.deduce(letters)
    return _needed(network, letters, _settling(network, letters, codes, range(len(codes)), chance), settled)


def word_ticks(network: Network, codes: bytes, words: Vocabulary, chance: Chance) -> list[Side]:
    """Enough that deduction fixes the answer's unusual words, and no other reading is all real words."""
    answer = codes.decode()
    start = list(network.given)
    network.deduce(start)
    unusual = words.unusual_cells(answer)
    ticks = _settling(network, start, codes, unusual, chance)
    reader = Reader(network, words, 12 * STEP_BUDGET)

    def rival(letters: Letters) -> str | None:
        if settled(letters):
            return None
        # Within one budget, as that is all that the decoder will have.
        with reader.budget.allowance(STEP_BUDGET):
            found = list(reader.first(letters, 2))
        return next((reading for reading in found if reading != answer), None)

    def is_fair(letters: Letters) -> bool:
        with suppress(OutOfSteps):
            return not any(is_open(letters[cell]) for cell in unusual) and rival(letters) is None
        return False

    letters = network.with_ticks(start, ticks)
    try:
        while (other := rival(letters)) is not None:
            differing = [cell for cell, character in enumerate(other) if character != answer[cell]]
            strokes = [
                owner
                for cell in differing
                for owner in _open_strokes(network, letters, codes, cell)
                if not bit(ord(other[owner.cell]), owner.side)
            ]
            tick, letters = _most_telling(network, letters, chance.shuffled(strokes)[:8])
            ticks.append(tick)
    except OutOfSteps:
        ticks += _settling(network, letters, codes, range(len(codes)), chance)
    return _needed(network, start, ticks, is_fair)


def _open_strokes(network: Network, letters: Letters, codes: bytes, cell: int) -> Iterator[Side]:
    for side, other, other_side in network.links[cell]:
        if letters[cell] & INKED[side] not in (0, letters[cell]):
            yield Side(cell, side) if bit(codes[cell], side) else Side(other, other_side)


def _most_telling(network: Network, letters: Letters, owners: list[Side]) -> tuple[Side, Letters]:
    """The tick that leaves the fewest letters, and those letters."""
    outcomes = [(owner, network.with_ticks(letters, [owner])) for owner in owners]
    return min(outcomes, key=lambda outcome: sum(map(int.bit_count, outcome[1])))


def _settling(network: Network, letters: Letters, codes: bytes, cells: Iterable[int], chance: Chance) -> list[Side]:
    """Ticks that let deduction settle these cells."""
    ticks = []
    for cell in chance.shuffled(cells):
        while is_open(letters[cell]):
            tick, letters = _most_telling(network, letters, list(_open_strokes(network, letters, codes, cell)))
            ticks.append(tick)
    return ticks


def _needed(network: Network, letters: Letters, ticks: list[Side], enough: Callable[[Letters], bool]) -> list[Side]:
    """Given that all the ticks are enough, some of them that still are, of which none can be erased.

    Halving shares the deduction between trials (the QuickXplain method).
    """
    if not ticks or enough(letters):
        return []
    if len(ticks) == 1:
        return ticks
    first, second = ticks[: len(ticks) // 2], ticks[len(ticks) // 2 :]
    first = _needed(network, network.with_ticks(letters, second), first, enough)
    return first + _needed(network, network.with_ticks(letters, first), second, enough)
