"""The table of formats. A writer takes a record and a list to add its warnings to, and returns bytes."""

import os
from collections.abc import Mapping
from importlib import import_module
from pathlib import PurePath
from typing import Any, NamedTuple

from cluesmith.core.look import OUTPUTS, PROPS, check_usable, implied
from cluesmith.core.options import recognise, specs
from cluesmith.core.record import Record, presentation_specs
from cluesmith.support import extras
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import PathLike, named
from cluesmith.support.phrases import listing


class Format(NamedTuple):
    media_type: str
    # "module:function" in this package, imported when first used.
    writer: str


FORMATS = {
    "svg": Format("image/svg+xml", "picture.writers:write_svg"),
    "png": Format("image/png", "picture.writers:write_png"),
    "pdf": Format("application/pdf", "print.sheets:write_pdf"),
    "html": Format("text/html; charset=utf-8", "page.play:write_html"),
    "json": Format("application/json", "data:write_json"),
    "dxf": Format("image/vnd.dxf", "props.dxf:write_dxf"),
    "stl": Format("model/stl", "props.stl:write_stl"),
}
# With --cut, an SVG has a writer of its own.
_CUT_WRITER = "props.cut:write_cut"


class Rendered(NamedTuple):
    data: bytes
    warnings: list[str]


def format_named(name: str) -> str:
    format = str(name).lower().removeprefix(".")
    if format not in FORMATS:
        raise PuzzleError(f"There is no format called {quote(name)}: choose {listing(FORMATS, 'or')}.")
    return format


def format_of(path: PathLike) -> str:
    if not isinstance(path, str | os.PathLike):
        raise PuzzleError(f"Cannot save to {type(path).__name__}: give a path, or take the bytes from render.")
    format = PurePath(path).suffix.lower()[1:]
    if format not in FORMATS:
        endings = listing([f".{each}" for each in FORMATS], "or")
        raise PuzzleError(f"Cannot tell the format of {named(path)} from its extension: end it in {endings}.")
    return format


def output_of(record: Record, format: str) -> str:
    """What a file of this format will be, in the terms of an option's `outputs`."""
    if format == "pdf":
        return record.look.sheet
    return "cut" if format == "svg" and record.look.cut else format


def render(record: Record, format: str) -> Rendered:
    output = output_of(record, format)
    if output in PROPS:
        if not record.kind.engravable:
            raise PuzzleError(
                f"The {record.name} puzzle has lettering, so it cannot be {OUTPUTS[output]}: save an SVG or a PDF."
            )
        extras.require("props", f"Making {OUTPUTS[output]}")
    module, function = (_CUT_WRITER if output == "cut" else FORMATS[format].writer).split(":")
    warnings: list[str] = []
    data = getattr(import_module(f"{__name__}.{module}"), function)(record, warnings)
    return Rendered(data, warnings)


def asked(record: Record, values: Mapping[str, Any]) -> tuple[Record, dict[str, Any]]:
    """The record with a caller's presentation options, and those under their own names."""
    for name in values:
        if name in specs(record.kind.options):
            raise PuzzleError(f"{name} shapes the clue itself: give it when you make the puzzle.", field=name)
    values = implied(recognise(values, presentation_specs(record.kind), f"The {record.name} puzzle"))
    return record.shown(values), values


def asked_for(record: Record, format: str, values: Mapping[str, Any]) -> Record:
    """As `asked`, for one file: refuses options that it cannot use."""
    record, values = asked(record, values)
    check_usable(values, presentation_specs(record.kind), [output_of(record, format)])
    return record
