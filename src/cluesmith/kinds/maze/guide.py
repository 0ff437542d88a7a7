"""One maze, explained to players and staff."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any, Self

from cluesmith.drawing.arranging import for_a_step
from cluesmith.kinds.maze.clue import MazeClue, way_through
from cluesmith.kinds.maze.draw import draw
from cluesmith.locale import N_, _, fact
from cluesmith.model.blocks import Blocks, Figure, Heading, Step, Text
from cluesmith.model.combinations import names_of
from cluesmith.model.grid_clue import grid_figure
from cluesmith.model.guide import Devices, Guide, Hint, Method, in_arrows, unrelated
from cluesmith.model.options import Options
from cluesmith.model.page_tool import PageTool
from cluesmith.model.text import bare_letters

_DIRECTIONS = {(1, 0): N_("right"), (0, 1): N_("down"), (-1, 0): N_("left"), (0, -1): N_("up")}


# A maze's devices.
_LETTERS, _DOTS = "letters", "dots at turnings"


def steps(devices: Devices) -> list[Step]:
    finding = _("Go in at the arrow that points in, and out at the other. Never cross a wall. There is only one way.")
    reading = _("Write down the letters along that way, in order. Leave out those in dead ends.")
    turning = _(
        "At each dot on that way, note in which direction you leave it: up, down, left or right on the page. "
        "Dots in dead ends do not count."
    )
    lettered = MazeClue(grid=fact("maze", "tiny"), open=("376", "888"), start=(0, 0), end=(1, 1), word_lengths=(3,))
    dotted = lettered.model_copy(update={"grid": (".*.", "..*"), "has_dots": True})
    shows = (lettered.grid[0][:2] + lettered.grid[1][1], *lettered.grid)
    found = [Step(finding, _("Find the way."), for_a_step(draw(dotted if devices == {_DOTS} else lettered)), shows)]
    if devices != {_DOTS}:
        found.append(Step(reading, _("Read it."), for_a_step(draw(lettered, way_through(lettered))), shows))
    if _DOTS in devices:
        found.append(Step(turning, _("Follow the dots."), for_a_step(draw(dotted, way_through(dotted)))))
    return found


def examples() -> dict[str, MazeClue]:
    """By the word that each spells."""
    walls = ("3754", "a974", "9494")
    mazes = (
        MazeClue(grid=grid, open=walls, start=(0, 0), end=(3, 1), word_lengths=(5,))
        for grid in fact("maze", "examples")
    )
    return {"".join(map(maze.letter, way_through(maze))): maze for maze in mazes}


class MazeGuide(Guide[MazeClue, Options]):
    def devices(self) -> Devices:
        return frozenset([_DOTS if self.clue.has_dots else _LETTERS])

    def puzzle(self, is_taught: bool) -> Blocks:
        return [grid_figure(draw(self.clue))]

    def page_tool(self) -> PageTool:
        return PageTool(facts=self.clue.model_dump(include={"grid", "open", "start", "end", "has_dots"}))

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        for word in unrelated(list(mazes := examples()), answers) if _LETTERS in devices else ():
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


class DotsGuide(MazeGuide):
    def sample_texts(self) -> list[str]:
        return ["RDDL", "URU", "LDRUU"]

    def sample_options(self) -> Any:
        return self.options

    def teaching_hints(self) -> list[Hint]:
        nudge = _("Find the way from one arrow to the other. What does it do at each dot?")
        return [Hint(_("A nudge"), [Text(nudge)]), *super().teaching_hints()[1:]]

    def solving_hints(self) -> list[Hint]:
        """No picture of the way, which could hold most of a short combination."""
        trick, first_steps, _picture = super().solving_hints()
        first = _("At the first dot on the way, go {move}.", move=names_of("directions")[self.answer[0]][0])
        return [trick, first_steps, Hint(_("The first move"), [Text(first)], particular=True, gives_letters=True)]
