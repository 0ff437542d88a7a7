"""A maze of letters: those along the one way through are the answer."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal

from cluesmith.drawing.arranging import stacked
from cluesmith.drawing.inscriptions import as_one_prop
from cluesmith.drawing.lettering import block_of
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.maze.clue import MazeClue, moves_along, way_through
from cluesmith.kinds.maze.draw import as_text, draw
from cluesmith.kinds.maze.encode import encode
from cluesmith.kinds.maze.guide import DotsGuide, MazeGuide, steps
from cluesmith.kinds.maze.turnings import encode_turnings
from cluesmith.locale import N_, ngettext
from cluesmith.model.abilities import Difficulty, HasText, Mixable, ShowsInATerminal
from cluesmith.model.blocks import Step
from cluesmith.model.combinations import ARROWS, Combination
from cluesmith.model.grid_clue import answer_within, suits_a_grid
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Count, Kind, Screen, Seeded
from cluesmith.model.options import Options, option

LETTER_LIMIT = 200


class MazeOptions(Seeded):
    difficulty: Literal["easy", "medium", "hard"] = option(
        "easy", "How large the maze is, and how long its wrong turns are.", common=True
    )


class Maze(Kind[MazeOptions, Options, MazeClue], Mixable, HasText, ShowsInATerminal):
    title = N_("A Maze of Letters")
    example = "Look behind the mirror"
    looks_like = N_("a maze")
    called = N_("Maze")
    clue, options = MazeClue, MazeOptions
    limit = f"{LETTER_LIMIT} letters"
    lead_in = 30
    pace = MappingProxyType({"letters": 4, "cells": 1})
    weights = MappingProxyType({"cells": 0})
    guide = MazeGuide
    page_script = Path(__file__).with_name("maze.js")

    def options_at(self, difficulty: Difficulty, own: Collection[str]) -> Mapping[str, Any]:
        return {"difficulty": difficulty}

    def prepare(self, message: str, options: MazeOptions) -> str:
        return answer_within(message, LETTER_LIMIT, "a maze")

    def carry(self, combination: Combination, options: MazeOptions) -> str:
        return "".join(combination.parts) if combination.type == "directions" else super().carry(combination, options)

    def encode(self, answer: str, options: MazeOptions) -> MazeClue:
        if answer[0] in ARROWS:
            return encode_turnings(answer, options.difficulty, options.seed)
        return encode(answer, options.difficulty, options.seed).model_copy(update={"is_lock": options.lock})

    def guide_for(self, clue: MazeClue) -> type[MazeGuide]:
        return DotsGuide if clue.has_dots else MazeGuide

    def decode(self, clue: MazeClue) -> str:
        way = way_through(clue)
        return clue.spaced(moves_along(clue, way) if clue.has_dots else "".join(map(clue.letter, way)))

    def draw(self, clue: MazeClue, style: Options, answer: str | None = None) -> Drawing:
        maze = draw(clue, way_through(clue) if answer else ())
        whole = stacked([maze, block_of(clue.lengths_in_brackets(), 4.4, maze.width)], 2, 7)
        return replace(whole, cell=maze.cell, pen=maze.pen)

    def as_prop(self, clue: MazeClue, style: Options, message: str) -> Drawing:
        maze = draw(clue)
        return replace(as_one_prop([maze], maze.cell), pen=maze.pen)

    def steps(self, devices: Devices) -> list[Step]:
        return steps(devices)

    def effort(self, clue: MazeClue) -> dict[str, Count]:
        letters, cells = sum(clue.word_lengths), clue.size[0] * clue.size[1]
        counts = {"letters": Count(letters, ngettext("{count:,} letter", "{count:,} letters", letters))}
        return ({} if clue.has_dots else counts) | {
            "cells": Count(cells, ngettext("{count:,} cell", "{count:,} cells", cells))
        }

    def suits(self, clue: MazeClue, answer: str) -> bool:
        return suits_a_grid(answer)

    def as_text(self, clue: MazeClue) -> str:
        return f"{as_text(clue)}\n{clue.lengths_in_brackets()}"

    def show(self, clue: MazeClue, answer: str, solved: bool, screen: Screen) -> str:
        return as_text(clue, way_through(clue) if solved else ())
