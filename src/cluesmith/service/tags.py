"""Name tags in element tiles."""

import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, Literal

from cluesmith.drawing.designs import DESIGNS
from cluesmith.drawing.lengths import parse_length
from cluesmith.drawing.themes import INK
from cluesmith.kinds.elements.name_tags import spelled, tag
from cluesmith.locale import _, using_language
from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.look import Look, Paper
from cluesmith.model.options import Locale, Options, option, recognise, specs
from cluesmith.model.sheet_options import FOR_NAMES, take_reading
from cluesmith.render.picture.writers import pixels
from cluesmith.render.print.document import Document
from cluesmith.render.typeset.run import rasterised
from cluesmith.render.vector.svg import svg
from cluesmith.sheets.names import names_in
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import PathLike
from cluesmith.support.phrases import listing
from cluesmith.support.reports import notify

NAME_LIMIT = 500
FORMATS = ("pdf", "png", "svg")
# Width over height, of the room on a tag and on a poster.
_TAG, _POSTER = 1.85, 1.6


class TagOptions(Options):
    locale: Locale = option("en", "The language of the elements' names.", label="Language", sort="choice")
    paper: Paper = option("a4", "The paper size.")


def make(names: Iterable[str] | PathLike, format: str, options: Mapping[str, Any]) -> bytes:
    """From a list of names, or the path of one."""
    options = dict(options)
    reading = take_reading(options, FOR_NAMES)
    if isinstance(names, str | os.PathLike):
        names = names_in(files.read(names, WorksheetLimits().file), reading)
    listed = list(names) if isinstance(names, Iterable) else []
    if not all(isinstance(name, str) for name in listed):
        raise PuzzleError("Each name must be text: put it in quotes.", field="names")
    return render(listed, format, options)


def render(names: Sequence[str], format: str, options: Mapping[str, Any]) -> bytes:
    """A PDF has ten tags to a page. A PNG or an SVG is a poster of one name."""
    chosen = TagOptions.parse(recognise(options, specs(TagOptions), "A name tag"))
    if format not in FORMATS:
        raise PuzzleError(f"Name tags cannot be {quote(format)}: choose {listing(FORMATS, 'or')}.")
    if format != "pdf" and len(names) > 1:
        raise PuzzleError(f"A poster has one name, and there are {len(names)}: save them as a PDF.", field="names")
    with using_language(chosen.locale):
        _check(names)
        return _pages(names, chosen, "pdf")[0] if format == "pdf" else _poster(names[0], format)


def first_page(names: Sequence[str], options: Mapping[str, Any]) -> bytes:
    """As a PNG, for a preview."""
    chosen = TagOptions.parse(options)
    with using_language(chosen.locale):
        _check(names)
        return _pages(names[:10], chosen, "png")[0]


def _check(names: Sequence[str]) -> None:
    if not 0 < len(names) <= NAME_LIMIT:
        raise PuzzleError(f"There are {len(names):,} names: give 1 to {NAME_LIMIT}.", field="names")
    spellings = list(map(spelled, names))
    odd = [
        name for name, words in zip(names, spellings, strict=True) if not all(tile.element for tile in chain(*words))
    ]
    if odd:
        some = listing(odd) if len(odd) <= 6 else f"{len(odd)} of the {len(names)} names"
        notify(f"The real elements cannot spell {some}, so there are invented tiles, with a dashed edge.")


def _pages(names: Sequence[str], chosen: TagOptions, format: Literal["pdf", "png"]) -> list[bytes]:
    design = DESIGNS["modern"]
    document = Document(Look(paper=chosen.paper), design, _("Name tags"))
    return document.typeset(
        "tags", {"tags": [document.picture(tag(each, _TAG), design.theme()) for each in names]}, format
    )


def _poster(name: str, format: str) -> bytes:
    drawing = tag(name, _POSTER, margin=5)
    size = pixels(drawing, parse_length("3000px"))
    picture = svg(drawing, INK._replace(lettering=DESIGNS["modern"].heading_font), (str(size[0]), str(size[1])))
    return picture.encode() if format == "svg" else rasterised(picture, size, None)
