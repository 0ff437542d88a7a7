"""Laying all of an author's words in as small a grid as will hold them and the answer."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import ceil, sqrt

from cluesmith.kinds.wordsearch.board import Board
from cluesmith.kinds.wordsearch.clue import ORNAMENT
from cluesmith.model.grid_clue import LONGEST_SIDE
from cluesmith.model.letter_grid import AXES, EMPTY
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing

_TRIES_AT_A_SIZE, _PLACES_TO_TRY, _SIZES_THAT_HIDE = 2, 12, 6


def from_list(answer: str, words: list[str], all_directions: bool, chance: Chance, budget: Budget) -> Board:
    letters = answer.replace(" ", "")
    failures: Counter[str] = Counter()
    try:
        for attempt, size in enumerate(_sizes(words, len(letters))):
            # No word of the answer should stand in plain sight, unless it takes too many ornaments to break them up.
            hidden = [word for word in answer.split() if len(word) > 2 and attempt < _SIZES_THAT_HIDE]
            for _try in range(_TRIES_AT_A_SIZE):
                board = Board(*size, hidden, budget)
                # A word that found no room goes earlier next time.
                order = sorted(chance.shuffled(words), key=lambda word: -len(word) - failures[word])
                if stuck := next((word for word in order if not _lay(word, board, all_directions, chance)), None):
                    failures[stuck] += 1
                elif board.empty >= len(letters) and _lay_leftovers(letters, board, chance):
                    return board
    except OutOfSteps:
        pass
    if not failures:
        raise OutOfSteps
    at_fault = listing(word for word, _count in failures.most_common(3))
    raise PuzzleError(f"No grid was found that holds {at_fault} exactly once: change or drop that.", field="words")


def _sizes(words: list[str], leftovers: int) -> Iterator[tuple[int, int]]:
    """Growing from one that needs a few words to cross."""
    cells, longest = leftovers + 0.93 * sum(map(len, words)), max(map(len, words))
    # Rows enough for some of the words to run down.
    upright = sorted(map(len, words))[len(words) // 3] if len(words) > 2 else 2
    for attempt in count():
        grown = cells * 1.035**attempt + attempt
        columns = max(ceil(sqrt(grown)), longest, 2)
        if columns > LONGEST_SIDE:
            return
        yield columns, max(ceil(grown / columns), upright)


def _lay(word: str, board: Board, all_directions: bool, chance: Chance) -> bool:
    """Where it crosses most, in a direction that is not yet common."""
    grid, places = board.grid, []
    board.budget.spend(len(grid.letters) // 4)
    used = Counter(move.cells.step for move in board.moves)
    for axis in range(len(AXES) if all_directions else 2):
        for form in dict.fromkeys((word, word[::-1]) if all_directions else (word,)):
            pattern = re.compile("(?=(" + "".join(f"[{EMPTY}{letter}]" for letter in form) + "))")
            for line in grid.lines_along(axis):
                for match in pattern.finditer(grid.spelled(line)) if len(line) >= len(form) else ():
                    crossings = len(form) - match[1].count(EMPTY)
                    if 2 * crossings < len(form):
                        appeal = crossings + 1.5 * chance.fraction() - 4 * used[line.step] / (len(board.moves) + 1)
                        places.append((appeal, form, line[match.start() : match.start() + len(form)]))
    places.sort(key=lambda place: -place[0])
    return any(board.place(form, cells, word) for _appeal, form, cells in places[:_PLACES_TO_TRY])


def _lay_leftovers(letters: str, board: Board, chance: Chance) -> bool:
    """In reading order, with ornaments scattered over the cells that are spare."""
    laid = 0
    while board.empty:
        cell, spare = board.first_empty(), board.empty - (len(letters) - laid)
        here = range(cell, cell + 1)
        if chance.below(board.empty) >= spare and board.place(letters[laid], here):
            laid += 1
        elif not (spare and board.place(ORNAMENT, here)):
            return False
    return True
