"""What counts as a real word at the words level."""

import re
from bisect import bisect_left
from functools import lru_cache

from cluesmith.kinds.glyph.clue import WordList
from cluesmith.locale import language
from cluesmith.model import lexicon

# A word is a run of these. Any other character stands between words.
WORD = re.compile("[A-Z']+")


_ELIDES_BEFORE = tuple("AEHIOUY")


class Vocabulary:
    def __init__(self, frequencies: dict[str, float], elisions: tuple[str, ...] = ()) -> None:
        self.frequencies, self.elisions = frequencies, elisions
        self._sorted = sorted(frequencies)

    def zipf(self, token: str) -> float | None:
        word = re.sub("^[^A-Z]+|[^A-Z]+$", "", token)
        return self.frequencies.get(word) or self.frequencies.get(self._after_elision(word))

    def is_word(self, run: str) -> bool:
        """Apostrophes at either end are quotation marks."""
        word = run.strip("'")
        return not word or word in self.frequencies or self._after_elision(word) in self.frequencies

    def may_become_word(self, run: str) -> bool:
        start = run.lstrip("'")
        if self._starts_a_word(start) or self.is_word(run):
            return True
        if not self.elisions:
            return False
        rest = self._after_elision(start)
        return self._starts_a_word(rest) if rest else any(f"{each}'".startswith(start) for each in self.elisions)

    def _starts_a_word(self, start: str) -> bool:
        index = bisect_left(self._sorted, start)
        return index < len(self._sorted) and self._sorted[index].startswith(start)

    def _after_elision(self, run: str) -> str:
        """The EAU of L'EAU, or nothing if the run has no such form."""
        elided, _, rest = run.partition("'")
        return rest if elided in self.elisions and rest.startswith(_ELIDES_BEFORE) else ""

    def unusual_cells(self, answer: str) -> list[int]:
        """The cells of the words that are not in the list, with those that bound them."""
        runs = [run for run in WORD.finditer(answer) if not self.is_word(run[0])]
        return sorted(
            {cell for run in runs for cell in range(max(run.start() - 1, 0), min(run.end() + 1, len(answer)))}
        )


def current(code: str, alphabet: str = "'") -> WordList:
    """Elisions are named only where the alphabet could spell them."""
    elisions = lexicon.ELISIONS.get(code) if "'" in alphabet else None
    spelled_out = tuple(
        (each, plain) for each, plain in language().spelled_out.items() if each.islower() and plain.isascii()
    )
    return WordList(
        source=lexicon.source(code),
        language=code,
        floors=lexicon.FLOORS,
        elisions=elisions,
        spelled_out=spelled_out or None,
    )


@lru_cache(maxsize=4)
def load(word_list: WordList) -> Vocabulary:
    return Vocabulary(
        lexicon.real_words(word_list.language, word_list.floors, word_list.spelled_out or ()), word_list.elisions or ()
    )
