"""One maze, explained to players and staff."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Self

from cluesmith.drawing.arranging import for_a_step
from cluesmith.kinds.maze.clue import MazeClue, way_through
from cluesmith.kinds.maze.draw import draw
from cluesmith.locale import N_, _, fact
from cluesmith.model.blocks import Blocks, Figure, Heading, Step, Text
from cluesmith.model.grid_clue import grid_figure
from cluesmith.model.guide import Devices, Guide, Hint, Method, in_arrows, unrelated
from cluesmith.model.options import Options
from cluesmith.model.page_tool import PageTool
from cluesmith.model.text import bare_letters

_DIRECTIONS = {(1, 0): N_("right"), (0, 1): N_("down"), (-1, 0): N_("left"), (0, -1): N_("up")}


def steps() -> list[Step]:
    finding = _("Go in at the arrow that points in, and out at the other. Never cross a wall. There is only one way.")
    reading = _("Write down the letters along that way, in order. Leave out those in dead ends.")
    tiny = MazeClue(grid=fact("maze", "tiny"), open=("376", "888"), start=(0, 0), end=(1, 1), word_lengths=(3,))
    shows = (tiny.grid[0][:2] + tiny.grid[1][1], *tiny.grid)
    return [
        Step(finding, _("Find the way."), for_a_step(draw(tiny)), shows),
        Step(reading, _("Read it."), for_a_step(draw(tiny, way_through(tiny))), shows),
    ]


def examples() -> dict[str, MazeClue]:
    """By the word that each spells."""
    walls = ("3754", "a974", "9494")
    mazes = (
        MazeClue(grid=grid, open=walls, start=(0, 0), end=(3, 1), word_lengths=(5,))
        for grid in fact("maze", "examples")
    )
    return {"".join(map(maze.letter, way_through(maze))): maze for maze in mazes}


class MazeGuide(Guide[MazeClue, Options]):
    def puzzle(self, is_taught: bool) -> Blocks:
        return [grid_figure(draw(self.clue))]

    def page_tool(self) -> PageTool:
        return PageTool(facts=self.clue.model_dump(include={"grid", "open", "start", "end"}))

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        for word in unrelated(list(mazes := examples()), answers):
            if any(bare_letters(answer) == bare_letters(row) for answer in answers for row in mazes[word].grid):
                continue
            solved = Figure(draw(mazes[word], way_through(mazes[word])))
            caption = Text(_("This is a different puzzle, solved. It spells {word}.", word=word))
            return Method(self.steps(devices, answers), [Heading(_("An example")), solved, caption])
        return Method(self.steps(devices, answers))

    def sample_texts(self) -> list[str]:
        return list(fact("maze", "samples"))

    def teaching_hints(self) -> list[Hint]:
        nudge = _("Forget the letters at first. Can you get from one arrow to the other?")
        return [Hint(_("A nudge"), [Text(nudge)]), *super().teaching_hints()]

    def solving_hints(self) -> list[Hint]:
        way = way_through(self.clue)
        if len(way) < 9:
            return self.first_letters()
        # No more than a third of the way, since each cell is a letter of the answer.
        start = way[: len(way) // 3]
        moves = ", ".join(_(_DIRECTIONS[x - a, y - b]) for (a, b), (x, y) in pairwise(start[:8]))
        backwards = _("Shade each dead end back to where it branches off. The way is what is left.")
        return [
            Hint(_("A trick"), [Text(backwards)]),
            Hint(
                _("The first steps"),
                [Text(_("From the first cell, go {moves}.", moves=moves))],
                particular=True,
                gives_letters=True,
            ),
            Hint(_("The start of the way"), [grid_figure(draw(self.clue, start))], gives_letters=True),
        ]

    def step_by_step(self) -> str:
        return _("The way from the first cell: {arrows}", arrows=in_arrows(way_through(self.clue)) or "–")

    def solution(self) -> Blocks:
        return [grid_figure(draw(self.clue, way_through(self.clue)))]
