"""A maze for a direction lock: the way turns at each dot, and those turnings are the moves."""

from itertools import count, pairwise
from math import ceil, sqrt

from cluesmith.kinds.maze.carving import Carver, Tree, openings
from cluesmith.kinds.maze.clue import DOT, NO_DOT, MazeClue
from cluesmith.support.budget import Budget
from cluesmith.support.chance import Chance

# By difficulty: cells of the grid for each of the way, and the longest stretch of a wrong turn.
_LEVELS = {"easy": (2.6, 8), "medium": (3.4, 11), "hard": (4.4, 15)}
_STEPS = 50_000_000
# A maze with this few moves is as large as one with more, so that its size does not tell their number.
_USUAL_MOVES = 6


def encode_turnings(moves: str, difficulty: str, seed: int) -> MazeClue:
    # Going one way over and over takes two more turnings each time.
    length = max(7 * _USUAL_MOVES, 5 * len(moves) + 3 * max(map(moves.count, moves)))
    share, longest_turn = _LEVELS[difficulty]
    # Wide, so that it fits half a page.
    rows = round(sqrt(share * length / 1.8))
    columns = ceil(share * length / rows)
    chance = Chance("turnings", seed, moves)
    carver = Carver(columns, rows, chance, Budget(_STEPS))
    arrows = {-columns: "↑", columns: "↓", -1: "←", 1: "→"}
    ways = (way for _batch in count() for way in carver.ways(length))
    way, dots = next((way, dots) for way in ways if (dots := _dots_on(way, [*moves], arrows)))
    tree = carver.with_wrong_turns(way, longest_turn)
    dots += _decoys(tree, way, max(len(moves), _USUAL_MOVES) + 2 + chance.below(4), chance)
    marks = "".join(DOT if cell in dots else NO_DOT for cell in carver.cells)
    start, end = (divmod(cell, columns)[::-1] for cell in (way[0], way[-1]))
    return MazeClue(
        grid=tuple(marks[at : at + columns] for at in range(0, len(marks), columns)),
        open=openings(tree, columns, rows),
        start=start,
        end=end,
        word_lengths=(len(moves),),
        is_lock=True,
        has_dots=True,
    )


def _dots_on(way: list[int], moves: list[str], arrows: dict[int, str]) -> list[int]:
    """The cells whose turnings give the moves, spread as evenly as can be. None if the way lacks such turnings."""
    steps = [arrows[onward - cell] for cell, onward in pairwise(way)]
    # By the place of the last dot so far: how far the dots stray from even spacing, and their places.
    best: dict[int, tuple[float, list[int]]] = {0: (0, [])}
    for number, move in enumerate(moves):
        ideal, reached = (number + 0.5) * len(way) / len(moves), {}
        for at in (at for at in range(1, len(steps)) if steps[at] == move != steps[at - 1]):
            if earlier := [each for last, each in best.items() if last < at]:
                straying, places = min(earlier)
                reached[at] = (straying + (at - ideal) ** 2, [*places, at])
        best = reached
    return [way[at] for at in min(best.values())[1]] if best else []


def _decoys(tree: Tree, way: list[int], wanted: int, chance: Chance) -> list[int]:
    """Dots at turnings off the way, so that nobody can tell which count before finding it."""
    bends = {
        before
        for cell, before in tree.items()
        if before is not None and before not in way and cell - before != before - (tree[before] or 0)
    }
    return chance.shuffled(sorted(bends))[:wanted]
