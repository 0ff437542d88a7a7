"""Laying all of an author's words in as small a grid as will hold them and the answer."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, count, repeat
from math import ceil, sqrt

from cluesmith.kinds.wordsearch.board import Board, Size
from cluesmith.kinds.wordsearch.clue import ORNAMENT
from cluesmith.model.grid_clue import LONGEST_SIDE
from cluesmith.model.letter_grid import AXES, EMPTY
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing

_TRIES_AT_A_SIZE, _PLACES_TO_TRY, _SIZES_THAT_HIDE = 2, 12, 6


def from_list(
    answer: str, words: list[str], size: Size | None, all_directions: bool, chance: Chance, budget: Budget
) -> Board:
    letters = answer.replace(" ", "")
    failures: Counter[str] = Counter()
    if size and (long := [word for word in words if len(word) > max(size)]):
        raise PuzzleError(f"The grid is too small for {listing(long)}: make it larger.", field="grid")
    try:
        for attempt, tried in enumerate(repeat(size) if size else _sizes(words, len(letters))):
            # No word of the answer should stand in plain sight, unless it takes too many ornaments to break them up.
            hidden = [word for word in answer.split() if len(word) > 2 and attempt < _SIZES_THAT_HIDE]
            for _try in range(_TRIES_AT_A_SIZE):
                board = Board(*tried, hidden, budget)
                # A word that found no room goes earlier next time.
                order = sorted(chance.shuffled(words), key=lambda word: -len(word) - failures[word])
                if stuck := next(
                    (word for word in order if not _lay(word, board, all_directions, words, chance)), None
                ):
                    failures[stuck] += 1
                elif _lay_leftovers(letters, board, chance) if letters else _fill(board, "".join(words), chance):
                    return board
    except OutOfSteps:
        pass
    if size:
        what = listing(word for word, _count in failures.most_common(3)) if failures else "the message"
        raise PuzzleError(f"The grid has no room for {what}: make it larger, or give fewer words.", field="grid")
    if not failures:
        raise OutOfSteps
    at_fault = listing(word for word, _count in failures.most_common(3))
    raise PuzzleError(f"No grid was found that holds {at_fault} exactly once: change or drop that.", field="words")


def _sizes(words: list[str], leftovers: int) -> Iterator[tuple[int, int]]:
    """Growing from one that needs a few words to cross. Without a message, spare letters hide the words."""
    letters, longest = sum(map(len, words)), max(map(len, words))
    cells = leftovers + 0.93 * letters if leftovers else max(1.5 * letters + 30, longest**2 * 0.8)
    # Rows enough for some of the words to run down.
    upright = sorted(map(len, words))[len(words) // 3] if len(words) > 2 else 2
    for attempt in count():
        grown = cells * 1.035**attempt + attempt
        columns = max(ceil(sqrt(grown)), longest, 2)
        if columns > LONGEST_SIDE:
            return
        yield columns, max(ceil(grown / columns), upright)


def _lay(word: str, board: Board, all_directions: bool, words: list[str], chance: Chance) -> bool:
    """Where it crosses most, in a direction that is not yet common."""
    grid, places = board.grid, []
    board.budget.spend(len(grid.letters) // 4)
    used = Counter(move.cells.step for move in board.moves)
    for axis in range(len(AXES) if all_directions else 2):
        # Of a pair such as STOP and POTS, each reads forwards, which tells them apart.
        for form in (word, word[::-1]) if all_directions and word[::-1] not in words else (word,):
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
    if board.empty < len(letters):
        return False
    laid = 0
    while board.empty:
        cell, spare = board.first_empty(), board.empty - (len(letters) - laid)
        here = range(cell, cell + 1)
        if chance.below(board.empty) >= spare and board.place(letters[laid], here):
            laid += 1
        elif not (spare and board.place(ORNAMENT, here)):
            return False
    return True


def _fill(board: Board, letters: str, chance: Chance) -> bool:
    """With the words' own letters, so that no word stands out by its look. Others serve where those spell too much."""
    while board.empty:
        cell = board.first_empty()
        choices = chain((chance.choice(letters) for _try in range(6)), "EANRTLDMPH")
        if not any(board.place(letter, range(cell, cell + 1)) for letter in choices):
            return False
    return True
