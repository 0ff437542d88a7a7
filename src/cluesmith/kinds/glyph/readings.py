"""Searching for the readings of a glyph that deduction alone does not finish."""

from collections.abc import Iterator
from itertools import islice

from cluesmith.kinds.glyph.deduce import Letters, Network, codes_in, commonness, is_open, spelled
from cluesmith.kinds.glyph.wordlist import WORD, Vocabulary
from cluesmith.support.budget import Budget, OutOfSteps

# One step is a letter tried, or a few cells scanned.
STEP_BUDGET = 500_000

_IN_WORDS = sum(1 << code for code in range(128) if WORD.match(chr(code)))


class Reader:
    """With a vocabulary, each word of a reading must be real, unless deduction has already fixed it."""

    def __init__(self, network: Network, words: Vocabulary | None, steps: int = STEP_BUDGET) -> None:
        self.network, self.words, self.budget = network, words, Budget(steps)
        self._sifted: dict[tuple[int, ...], tuple[list[int], int]] = {}

    def first(self, letters: Letters, count: int) -> Iterator[str]:
        return islice(self.readings(letters), count)

    def readings(self, deduced: Letters) -> Iterator[str]:
        stack = [list(deduced)]
        paid: set[tuple[int, ...]] = set()
        while stack:
            letters = stack.pop()
            if not self._narrow(letters, deduced, paid):
                continue
            cell = next((cell for cell, each in enumerate(letters) if each & (each - 1)), None)
            if cell is None:
                yield spelled(letters)
                continue
            for code in sorted(codes_in(letters[cell]), key=commonness):
                self.budget.spend(5 + len(letters) // 50)
                guess = list(letters)
                guess[cell] = 1 << code
                if self.network.deduce(guess, [cell]):
                    stack.append(guess)

    def _narrow(self, letters: Letters, deduced: Letters, paid: set[tuple[int, ...]]) -> bool:
        """Strike letters that lie in no real word, and deduce from that, until neither helps."""
        while self.words:
            self.budget.spend(len(letters) // 3)
            changed = []
            for start, end in _stretches(letters):
                if not any(map(is_open, deduced[max(start - 1, 0) : end + 1])):
                    continue
                stretch = tuple(letters[start:end])
                if stretch not in self._sifted:
                    self._sifted[stretch] = _sift(stretch, self.words, self.budget.steps)
                kept, steps = self._sifted[stretch]
                # Charged as if nothing were remembered from earlier searches: the decoder starts afresh.
                if stretch not in paid:
                    paid.add(stretch)
                    self.budget.spend(steps)
                for cell, each in enumerate(kept, start):
                    if each != letters[cell]:
                        letters[cell] = each
                        changed.append(cell)
            if not changed:
                break
            if not self.network.deduce(letters, changed):
                return False
        return True


def _stretches(letters: Letters) -> Iterator[tuple[int, int]]:
    """The runs of cells between those that cannot be part of a word."""
    start = 0
    for end in [*(cell for cell, each in enumerate(letters) if not each & _IN_WORDS), len(letters)]:
        if end > start:
            yield start, end
        start = end + 1


def _sift(stretch: tuple[int, ...], words: Vocabulary, limit: int) -> tuple[list[int], int]:
    """Each cell's letters that belong to some all-real reading of the stretch, and the steps that took."""
    # Forwards: every word begun so far, after each cell.
    moves: list[list[tuple[str, int, str]]] = []
    runs, steps = {""}, 0
    for letters in stretch:
        steps += len(runs) * letters.bit_count()
        if steps > limit:
            raise OutOfSteps
        here = [(run, letters & ~_IN_WORDS, "") for run in runs if letters & ~_IN_WORDS and words.is_word(run)]
        for code in codes_in(letters & _IN_WORDS):
            here += [(run, 1 << code, longer) for run in runs if words.may_become_word(longer := run + chr(code))]
        moves.append(here)
        runs = {run for _, _, run in here}
    # Backwards: keep the moves that lead on to a finished word.
    runs = set(filter(words.is_word, runs))
    kept = []
    for here in reversed(moves):
        letters, earlier = 0, set()
        for before, used, after in here:
            if after in runs:
                letters |= used
                earlier.add(before)
        kept.append(letters)
        runs = earlier
    return kept[::-1], steps
