"""The library as strangers may use it: no files of the server, and no job that takes minutes."""

from collections.abc import Iterable, Mapping
from typing import Any

import cluesmith
from cluesmith import Puzzle, PuzzleError
from cluesmith.hunt.options import Limits as HuntLimits
from cluesmith.kinds import MIXED, kind_named
from cluesmith.model.kind import AnyKind
from cluesmith.model.options import Spec, recognise
from cluesmith.render.picture.scene import scene_of
from cluesmith.render.picture.writers import BITMAPS, pixels
from cluesmith.sheets.headers import columns_for
from cluesmith.support.files import MEGABYTE
from cluesmith.support.sentences import Named, Sentence
from cluesmith.worksheet.options import Limits as WorksheetLimits

PIXEL_LIMIT = 10_000_000
VARIANT_LIMIT = 40
# Variants times the message's length.
VARIANT_CHARACTERS = 4000
# For one download: the painted pictures, and their pixels in all.
PAINTING_LIMIT, _PAINTED_PIXELS = 120, 70_000_000
HUNTS = HuntLimits(file=2 * MEGABYTE, unpacked=10 * MEGABYTE, sites=40, teams=40, cards=400, characters=30_000)
WORKSHEETS = WorksheetLimits(file=2 * MEGABYTE, unpacked=10 * MEGABYTE, questions=60, characters=10_000)


def web_specs(kind: AnyKind) -> dict[str, Spec]:
    return {name: spec for name, spec in kind.all_options.items() if not spec.local}


def make(name: str, message: str, options: Mapping[str, Any], count: int | None = None) -> list[Puzzle]:
    options = allowed(options, kind_named(name).all_options)
    if count is None:
        return [cluesmith.make(name, message, **options)]
    most = min(VARIANT_LIMIT, VARIANT_CHARACTERS // max(1, len(message)))
    if count > max(most, 1):
        raise PuzzleError(
            f"The workshop makes at most {most} variants of this message: ask for fewer, or use the command line.",
            field="variants",
        )
    return cluesmith.variants(name, message, count, **options)


def render(puzzle: Puzzle, format: str, options: Mapping[str, Any]) -> bytes:
    options = allowed(options, puzzle._kind.all_options)
    if format in BITMAPS:
        _check_pixels(puzzle._restyled(puzzle._recognised(options)))
    return puzzle.render(format, **options)


def allowed(options: Mapping[str, Any], known: Mapping[str, Spec], owner: str = "This puzzle") -> dict[str, Any]:
    """Checked by name first, as a stranger's could also be that of an argument."""
    options = recognise(options, known, owner)
    for name in options:
        if known[name].local:
            sentence = Sentence("{} names a file, so it works only on the command line: drop it.", Named(name))
            raise PuzzleError(sentence, field=name)
    return without_paths(options, known)


def row_without_paths(row: Mapping[str, Any]) -> dict[str, Any]:
    """A row's other options are checked with all of its mistakes."""
    pictures = {name: spec for name, spec in columns_for(MIXED).items() if spec.sort == "picture"}
    kept = {name: value for name, value in row.items() if name != "self"}
    return kept | without_paths({name: row[name] for name in pictures if name in row}, pictures)


def check_painting(puzzles: Iterable[Puzzle], pixels_each: int = 0) -> None:
    """Refuse at once what could not be painted within a job's time."""
    painted = {(puzzle.kind, puzzle._clue.model_dump_json()) for puzzle in puzzles if puzzle._look.material != "ink"}
    most = min(PAINTING_LIMIT, _PAINTED_PIXELS // max(pixels_each, 1))
    if len(painted) > most:
        raise PuzzleError(
            f"That needs {len(painted)} painted pictures, and the workshop paints at most {most} at a time: "
            "ask for fewer or smaller ones, take the ink theme, or use the command line.",
            field="variants" if pixels_each else "theme",
        )


def without_paths(options: Mapping[str, Any], known: Mapping[str, Spec]) -> dict[str, Any]:
    """The library would take the text of a picture option for a file's name. As bytes, it can only be the picture."""
    return {
        name: value.encode(errors="replace")
        if known[name].sort == "picture" and isinstance(value, str) and value
        else value
        for name, value in options.items()
    }


def _check_pixels(puzzle: Puzzle) -> None:
    width, height = pixels(scene_of(puzzle).drawing, puzzle._look.length)
    if width * height > PIXEL_LIMIT:
        template = "The workshop makes pictures of up to {} megapixels: give a smaller {}, or take the SVG."
        raise PuzzleError(Sentence(template, PIXEL_LIMIT // 10**6, Named("size")), field="size")
