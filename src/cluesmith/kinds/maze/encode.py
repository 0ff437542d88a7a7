"""From an answer to a maze."""

from contextlib import suppress
from itertools import count, pairwise

from cluesmith.kinds.maze.carving import Carver, Tree, openings, size_for
from cluesmith.kinds.maze.clue import MazeClue
from cluesmith.kinds.maze.decoys import continuations
from cluesmith.model.grid_clue import word_lengths
from cluesmith.model.letter_grid import EMPTY, LetterGrid, offensive_words
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError

# By difficulty: cells for each letter, and the longest stretch of a wrong turn.
_LEVELS = {"easy": (3, 6), "medium": (4, 9), "hard": (5, 14)}
_STEPS = 1_500_000
# No listed word is longer.
_LOOK_BACK = 24


def encode(answer: str, difficulty: str, seed: int) -> MazeClue:
    letters, (share, longest_turn) = answer.replace(" ", ""), _LEVELS[difficulty]
    columns, rows = size_for(share * len(letters))
    chance = Chance("maze", seed, answer)
    carver = Carver(columns, rows, chance, Budget(_STEPS))
    with suppress(OutOfSteps):
        for way in (way for _batch in count() for way in carver.ways(len(letters))):
            if grid := _along(way, letters, LetterGrid(columns, rows), carver.budget):
                tree = carver.with_wrong_turns(way, longest_turn)
                if _fill_wrong_turns(grid, tree, way, answer, chance):
                    start, end = (divmod(cell, columns)[::-1] for cell in (way[0], way[-1]))
                    walls, lengths = openings(tree, columns, rows), word_lengths(answer)
                    return MazeClue(grid=grid.text_rows(), open=walls, start=start, end=end, word_lengths=lengths)
    raise PuzzleError(
        "Every maze that was tried for this message spells a rude word by accident: reword it.", field="message"
    )


def _along(way: list[int], letters: str, grid: LetterGrid, budget: Budget) -> LetterGrid | None:
    """None if letters from different stretches of the way line up as an offensive word."""
    budget.spend(4 * len(way))
    order = {cell: number for number, cell in enumerate(way)}
    for cell, letter in zip(way, letters, strict=True):
        grid.letters[cell] = letter
        for found in grid.words_through(cell, offensive_words()):
            numbers = [order[each] for each in found]
            if max(numbers) - min(numbers) >= len(numbers):
                return None
    return grid


def _fill_wrong_turns(grid: LetterGrid, tree: Tree, way: list[int], answer: str, chance: Chance) -> bool:
    # What a player has read on reaching each cell. On the way, it ends in a space where a word is complete.
    ends = [at + 1 + (answer[at + 1 : at + 2] == " ") for at, letter in enumerate(answer) if letter != " "]
    read = {cell: " " + answer[:end] for cell, end in zip(way, ends, strict=True)}
    right_letter = {cell: grid.letters[onward] for cell, onward in pairwise(way)}
    for cell, before in tree.items():
        if before is None or cell in read:
            continue
        for more in continuations(read[before], chance):
            grid.letters[cell], read[cell] = more[-1], (read[before] + more)[-_LOOK_BACK:]
            if more[-1] != right_letter.get(before) and _is_harmless(grid, cell, read[cell].replace(" ", "")):
                break
            grid.letters[cell] = EMPTY
        else:
            return False
    return True


def _is_harmless(grid: LetterGrid, cell: int, read: str) -> bool:
    """Neither in a straight line, nor along the passage."""
    watched = offensive_words()
    return not any(grid.words_through(cell, watched)) and not any(watched.over(read, len(read) - 1))
