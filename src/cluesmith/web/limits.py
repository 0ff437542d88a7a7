"""The library as strangers may use it: no files of the server, and no job that takes minutes."""

from collections.abc import Iterable, Mapping
from typing import Any

from cluesmith.kinds import kind_named
from cluesmith.model.limits import HuntLimits, WorksheetLimits
from cluesmith.model.options import Spec, recognise
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.picture.scene import scene_of
from cluesmith.render.picture.writers import BITMAPS, pixels
from cluesmith.service import puzzles as service
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.support.sentences import Named, Sentence

PIXEL_LIMIT = 10_000_000
VARIANT_LIMIT = 40
# Variants times the message's length.
VARIANT_CHARACTERS = 4000
# For one download: the painted pictures, and their pixels in all.
PAINTING_LIMIT, _PAINTED_PIXELS = 120, 70_000_000
HUNTS = HuntLimits(file=2 * MEGABYTE, unpacked=10 * MEGABYTE, sites=40, teams=40, cards=400, characters=30_000)
WORKSHEETS = WorksheetLimits(file=2 * MEGABYTE, unpacked=10 * MEGABYTE, questions=60, characters=10_000)


def make(name: str, message: str, options: Mapping[str, Any], count: int | None = None) -> list[Puzzle]:
    options = allowed(options, kind_named(name).all_options)
    if count is None:
        return [service.make(name, message, options)]
    most = min(VARIANT_LIMIT, VARIANT_CHARACTERS // max(1, len(message)))
    if count > max(most, 1):
        raise PuzzleError(
            f"The workshop makes at most {most} variants of this message: ask for fewer, or use the command line.",
            field="variants",
        )
    return service.variants(name, message, count, options)


def render(puzzle: Puzzle, format: str, options: Mapping[str, Any]) -> bytes:
    options = allowed(options, puzzle.kind.all_options)
    if format in BITMAPS:
        _check_pixels(puzzle.restyled(service.presentation(puzzle.kind, options)))
    return service.render(puzzle, format, options)


def allowed(options: Mapping[str, Any], known: Mapping[str, Spec], owner: str = "This puzzle") -> dict[str, Any]:
    options = recognise(options, known, owner)
    for name in options:
        if known[name].local:
            sentence = Sentence("{} names a file, so it works only on the command line: drop it.", Named(name))
            raise PuzzleError(sentence, field=name)
    return options


def check_painting(puzzles: Iterable[Puzzle], pixels_each: int = 0) -> None:
    """Refuse at once what could not be painted within a job's time."""
    painted = {(puzzle.kind.name, puzzle.clue.model_dump_json()) for puzzle in puzzles if puzzle.look.material != "ink"}
    most = min(PAINTING_LIMIT, _PAINTED_PIXELS // max(pixels_each, 1))
    if len(painted) > most:
        raise PuzzleError(
            f"That needs {len(painted)} painted pictures, and the workshop paints at most {most} at a time: "
            "ask for fewer or smaller ones, take the ink theme, or use the command line.",
            field="variants" if pixels_each else "theme",
        )


def _check_pixels(puzzle: Puzzle) -> None:
    width, height = pixels(scene_of(puzzle).drawing, puzzle.look.length)
    if width * height > PIXEL_LIMIT:
        template = "The workshop makes pictures of up to {} megapixels: give a smaller {}, or take the SVG."
        raise PuzzleError(Sentence(template, PIXEL_LIMIT // 10**6, Named("size")), field="size")
