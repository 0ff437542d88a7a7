"""What counts as a real word at the words level."""

import re
from bisect import bisect_left
from functools import lru_cache

from cluesmith.core import lexicon
from cluesmith.kinds.glyph.clue import WordList

# A word is a run of these. Any other character stands between words.
WORD = re.compile("[A-Z']+")


class Vocabulary:
    def __init__(self, frequencies: dict[str, float]) -> None:
        self.frequencies = frequencies
        self._sorted = sorted(frequencies)

    def zipf(self, token: str) -> float | None:
        return self.frequencies.get(re.sub("^[^A-Z]+|[^A-Z]+$", "", token))

    def is_word(self, run: str) -> bool:
        """Apostrophes at either end are quotation marks."""
        word = run.strip("'")
        return not word or word in self.frequencies

    def may_become_word(self, run: str) -> bool:
        start = run.lstrip("'")
        index = bisect_left(self._sorted, start)
        return (index < len(self._sorted) and self._sorted[index].startswith(start)) or self.is_word(run)

    def unusual_cells(self, answer: str) -> list[int]:
        """The cells of the words that are not in the list, with those that bound them."""
        runs = [run for run in WORD.finditer(answer) if not self.is_word(run[0])]
        return sorted(
            {cell for run in runs for cell in range(max(run.start() - 1, 0), min(run.end() + 1, len(answer)))}
        )


def current(language: str) -> WordList:
    return WordList(source=lexicon.source(language), language=language, floors=lexicon.FLOORS)


@lru_cache(maxsize=4)
def load(word_list: WordList) -> Vocabulary:
    return Vocabulary(lexicon.real_words(word_list.language, word_list.floors))
