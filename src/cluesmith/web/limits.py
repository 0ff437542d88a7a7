"""The library as strangers may use it: no files of the server, and no job that takes minutes."""

from collections.abc import Mapping
from typing import Any

import cluesmith
from cluesmith import Puzzle, PuzzleError
from cluesmith.core.kind import AnyKind
from cluesmith.core.options import Spec, recognise
from cluesmith.kinds import kind_named
from cluesmith.outputs.picture.scene import scene_of
from cluesmith.outputs.picture.writers import BITMAPS, pixels
from cluesmith.support.sentences import Named, Sentence

PIXEL_LIMIT = 10_000_000
VARIANT_LIMIT = 40
# Variants times the message's length.
VARIANT_CHARACTERS = 4000


def web_specs(kind: AnyKind) -> dict[str, Spec]:
    return {name: spec for name, spec in kind.all_options.items() if not spec.local}


def make(name: str, message: str, options: Mapping[str, Any], count: int | None = None) -> list[Puzzle]:
    options = _allowed(kind_named(name), options)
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
    options = _allowed(puzzle._kind, options)
    if format in BITMAPS:
        _check_pixels(puzzle._restyled(puzzle._recognised(options)))
    return puzzle.render(format, **options)


def _allowed(kind: AnyKind, options: Mapping[str, Any]) -> dict[str, Any]:
    """Checked by name first, as a stranger's could also be that of an argument."""
    options = recognise(options, kind.all_options, "This puzzle")
    for name in options:
        if kind.all_options[name].local:
            sentence = Sentence("{} names a file, so it works only on the command line: drop it.", Named(name))
            raise PuzzleError(sentence, field=name)
    return without_paths(options, kind.all_options)


def without_paths(options: Mapping[str, Any], known: Mapping[str, Spec]) -> dict[str, Any]:
    """The library would take the text of a picture option for a file's name. As bytes, it can only be the picture."""
    return {
        name: value.encode(errors="replace") if known[name].sort == "picture" and isinstance(value, str) else value
        for name, value in options.items()
    }


def _check_pixels(puzzle: Puzzle) -> None:
    width, height = pixels(scene_of(puzzle).drawing, puzzle._look.length)
    if width * height > PIXEL_LIMIT:
        template = "The workshop makes pictures of up to {} megapixels: give a smaller {}, or take the SVG."
        raise PuzzleError(Sentence(template, PIXEL_LIMIT // 10**6, Named("size")), field="size")
