"""A drawing with its finish: what every format shows, whether flat or painted."""

from typing import NamedTuple

from cluesmith.drawing.lettering import with_caption, with_inscription
from cluesmith.drawing.shapes import Drawing
from cluesmith.model.abilities import HasTeachingStones, MakesAProp
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.painting.finish import Finish, finish_of
from cluesmith.render.painting.frame import Frame, framed
from cluesmith.render.typeset.fonts import with_stand_ins
from cluesmith.render.typeset.run import own_families
from cluesmith.render.vector.svg import svg
from cluesmith.support.errors import PuzzleError


class Scene(NamedTuple):
    marks: Drawing
    finish: Finish
    # The width over the height that a full picture should grow to.
    aspect: float | None = None

    @property
    def frame(self) -> Frame:
        return framed(self.marks, self.finish, self.aspect)

    @property
    def drawing(self) -> Drawing:
        """As large as the whole picture."""
        return self.frame.drawing if self.finish.is_painted else self.marks

    def with_stand_ins(self) -> "Scene":
        return self._replace(marks=with_stand_ins(self.marks, self.finish.font))

    def svg(self, pixels: int, size: tuple[str, str] | None = None) -> str:
        """A painted ground has about as many pixels as a square of this side."""
        if not self.finish.is_painted:
            return self.flat_svg(size)
        from cluesmith.render.painting.vector import painted_svg

        return painted_svg(self.frame, self.finish, pixels, size)

    def flat_svg(self, size: tuple[str, str] | None = None) -> str:
        theme, font = self.finish.theme, self.finish.font
        return svg(self.drawing, theme._replace(typefaces=tuple(own_families(font))) if font else theme, size)


def scene_of(puzzle: Puzzle) -> Scene:
    """The puzzle's picture by itself."""
    kind, finish = puzzle.kind, finish_of(puzzle)
    if step := puzzle.look.teaching_stone:
        if not isinstance(kind, HasTeachingStones):
            raise PuzzleError(
                "Only a glyph has teaching stones: give players a handout instead.", field="teaching_stone"
            )
        stone = kind.teaching_stone(step, puzzle.clue, puzzle.style, puzzle.answer)
        return Scene(stone, finish._replace(seed=finish.seed + step))
    drawing = kind.draw(puzzle.clue, puzzle.style, puzzle.answer) if puzzle.look.solved else picture_of(puzzle)
    return Scene(with_words(drawing, puzzle), finish)


def is_prop(puzzle: Puzzle) -> bool:
    """Whether it is a thing in the story's world: painted, or a letter in code."""
    is_letter = puzzle.guide.is_answered_in_place and len(puzzle.message.strip().splitlines()) > 1
    return puzzle.look.material != "ink" or is_letter


def picture_of(puzzle: Puzzle) -> Drawing:
    if isinstance(puzzle.kind, MakesAProp) and is_prop(puzzle):
        return puzzle.kind.as_prop(puzzle.clue, puzzle.style, puzzle.message)
    return puzzle.kind.draw(puzzle.clue, puzzle.style)


def with_words(drawing: Drawing, puzzle: Puzzle, caption: bool = True) -> Drawing:
    """With what the author wants beneath it. A sheet may set the caption itself."""
    look = puzzle.look
    if look.inscribe:
        if not puzzle.answer:
            raise PuzzleError("There is no answer to carve: give the puzzle a message.", field="inscribe")
        drawing = with_inscription(drawing, puzzle.solution.shown if puzzle.combination else puzzle.answer)
    if not (caption and look.caption):
        return drawing
    if look.material != "ink":
        return with_inscription(drawing, look.caption, prominence=0.62)
    return with_caption(drawing, look.caption)
