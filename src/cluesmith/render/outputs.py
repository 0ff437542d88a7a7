"""The registry of outputs: what can be written of a puzzle, and which options each one uses."""

import os
from collections.abc import Callable, Collection, Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from cluesmith.model.kind import AnyKind
from cluesmith.model.options import specs
from cluesmith.model.puzzle import Puzzle
from cluesmith.render import props
from cluesmith.render.picture.writers import write_jpeg, write_png, write_svg, write_webp
from cluesmith.render.terminal import write_terminal
from cluesmith.store.puzzles import puzzle_data
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import PathLike, named
from cluesmith.support.json_files import to_json
from cluesmith.support.phrases import listing
from cluesmith.support.sentences import AnyOf, Named, Sentence


class Output(NamedTuple):
    # Its files' extension, and what sentences call it.
    format: str
    called: str
    media_type: str
    write: Callable[[Puzzle], bytes]
    # The shared options that it uses. Any file also uses its kind's drawing style.
    options: Collection[str] = ()

    def uses(self, kind: AnyKind, option: str) -> bool:
        if self.format == "json":
            return kind.presentation[option].saved
        if style := specs(kind.style).get(option):
            return bool(self.format) and (style.for_machines or "plate" not in self.options)
        return option in self.options


# These two are imported on first use, which a picture need not wait for.
def _write_sheet(puzzle: Puzzle) -> bytes:
    from cluesmith.render.print.puzzle.sheets import write_sheet

    return write_sheet(puzzle)


def _write_page(puzzle: Puzzle) -> bytes:
    from cluesmith.render.page.play import write_page

    return write_page(puzzle)


_COLOURED = ("theme", "ink", "background", "caption", "shape", "wear", "texture_seed", "backdrop")
_PICTURE = (*_COLOURED, "transparent", "size", "solved", "teaching_stone", "inscribe", "font")
_BARE = (*_COLOURED, "solved", "teaching_stone", "inscribe", "font", "bare", "sheet", "paper", "title")
_BRANDING = ("title", "accent", "logo", "footer")
_HINTS = ("hint", "own_hints_only")
_SHEET = (*_BRANDING, "sheet", "design", "paper", "large_print", "font")
_FOR_PLAYERS = (*_COLOURED, "flavor", "assist", "sample", "blanks")
_PAGE = (*_FOR_PLAYERS, *_BRANDING, *_HINTS, "design", "hint_delay", "solution")
_PROP = ("size", "plate", "tool_width")
_LAYERS = (*_PROP, "lines", "engraving_color", "plate_color")
_SVG, _PDF = "image/svg+xml", "application/pdf"

OUTPUTS = {
    "svg": Output("svg", "an SVG", _SVG, write_svg, _PICTURE),
    "png": Output("png", "a PNG", "image/png", write_png, _PICTURE),
    "webp": Output("webp", "a WebP", "image/webp", write_webp, _PICTURE),
    "jpg": Output("jpg", "a JPEG", "image/jpeg", write_jpeg, _PICTURE),
    "jpeg": Output("jpeg", "a JPEG", "image/jpeg", write_jpeg, _PICTURE),
    "bare": Output("pdf", Sentence("a PDF with {}", Named("bare", True)), _PDF, _write_sheet, _BARE),
    "handout": Output("pdf", "a PDF handout", _PDF, _write_sheet, (*_SHEET, *_FOR_PLAYERS, "inscribe", "bare")),
    "hints": Output("pdf", "the hints", _PDF, _write_sheet, (*_SHEET, *_HINTS, "assist", "sample", "theme")),
    "key": Output("pdf", "the answer key", _PDF, _write_sheet, (*_SHEET, "hint", "theme", "solution")),
    "html": Output("html", "an HTML page", "text/html; charset=utf-8", _write_page, _PAGE),
    "json": Output("json", "the JSON file", "application/json", lambda puzzle: to_json(puzzle_data(puzzle)).encode()),
    "cut": Output("svg", Sentence("an SVG with {}", Named("cut", True)), _SVG, props.write_cut, (*_LAYERS, "cut")),
    "dxf": Output("dxf", "a DXF", "image/vnd.dxf", props.write_dxf, _LAYERS),
    "stl": Output("stl", "an STL", "model/stl", props.write_stl, (*_PROP, "relief", "thickness", "depth")),
    "terminal": Output("", "the terminal", "text/plain", write_terminal, ("solved", "solution")),
}
MEDIA_TYPES = {output.format: output.media_type for output in OUTPUTS.values() if output.format}


def format_named(name: str) -> str:
    format = str(name).lower().removeprefix(".")
    if format not in MEDIA_TYPES:
        raise PuzzleError(f"There is no format called {quote(name)}: choose {listing(MEDIA_TYPES, 'or')}.")
    return format


def format_of(path: PathLike) -> str:
    if not isinstance(path, str | os.PathLike):
        raise PuzzleError(f"Cannot save to {type(path).__name__}: give a path, or take the bytes from render.")
    format = PurePath(path).suffix.lower()[1:]
    if format not in MEDIA_TYPES:
        endings = listing([f".{each}" for each in MEDIA_TYPES], "or")
        raise PuzzleError(f"Cannot tell the format of {named(path)} from its extension: end it in {endings}.")
    return format


def output_for(puzzle: Puzzle, format: str) -> Output:
    """A PDF can be any of the sheets, and an SVG a picture or a cutter's file."""
    if format == "pdf":
        return OUTPUTS[puzzle.look.printed]
    return OUTPUTS["cut" if format == "svg" and puzzle.prop.cut else format]


def check_usable(kind: AnyKind, options: Mapping[str, Any], wanted: Collection[Output]) -> None:
    """Refuse an option that none of the wanted outputs uses, since it would silently do nothing."""
    for name, value in options.items():
        if not any(output.uses(kind, name) for output in wanted):
            # Neither the JSON file nor the terminal is what a sentence should send anyone to.
            users = [
                each.called for each in OUTPUTS.values() if each.uses(kind, name) and each.format not in ("", "json")
            ]
            typed = Named(name, False if value is False else None)
            raise PuzzleError(
                Sentence(
                    "{} only affects {}: ask for such an output, or drop it.", typed, AnyOf(*dict.fromkeys(users))
                ),
                field=name,
            )
