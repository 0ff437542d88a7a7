"""The small word searches that the instructions show, made of words that are no one's answer."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from cluesmith.kinds.wordsearch.clue import SearchClue, found_words
from cluesmith.locale import fact
from cluesmith.model.guide import unrelated
from cluesmith.model.letter_grid import LetterGrid, offensive_words
from cluesmith.model.text import bare_letters
from cluesmith.model.word_lists import TOPICS, words_about
from cluesmith.support.errors import PuzzleError


def tiny(answers: Collection[str]) -> SearchClue | None:
    """Two words, for the steps."""
    *words, left = fact("wordsearch", "tiny")
    return _first_harmless(partial(_of_two_words, left), words, answers)


def example(message: str, answers: Collection[str]) -> SearchClue | None:
    """Four words that leave a message of three letters."""
    return _first_harmless(partial(_of_four_words, message), fact("wordsearch", "example_words"), answers)


def _of_two_words(left: str, words: Sequence[str]) -> SearchClue:
    return SearchClue(grid=(words[0] + left[0], left[1] + words[1]), words=tuple(sorted(words)), word_lengths=(2,))


def _of_four_words(left: str, words: Sequence[str]) -> SearchClue:
    top, upright, bottom, middle = words
    grid = (top + left[0] + upright[0], left[1] + middle + upright[1], bottom + left[2] + upright[2])
    return SearchClue(grid=grid, words=tuple(words), word_lengths=(3,))


def _first_harmless(
    build: Callable[[Sequence[str]], SearchClue], usual: Sequence[str], answers: Collection[str]
) -> SearchClue | None:
    short = (word for topic in TOPICS for word in words_about(topic) if len(word) == 3)
    spare = unrelated(list(dict.fromkeys([*usual, *short])), answers)
    clues = (build(spare[at : at + len(usual)]) for at in range(len(spare) - len(usual) + 1))
    return next((clue for clue in clues if _is_harmless(clue, answers)), None)


def _is_harmless(clue: SearchClue, answers: Collection[str]) -> bool:
    try:
        found_words(clue)
    except PuzzleError:
        return False
    grid = LetterGrid(*clue.size)
    grid.letters = list("".join(clue.grid))
    is_rude = any(any(grid.words_through(cell, offensive_words())) for cell in range(len(grid.letters)))
    return not is_rude and not any(len(word) > 2 and grid.spells(word.upper()) for word in map(bare_letters, answers))
