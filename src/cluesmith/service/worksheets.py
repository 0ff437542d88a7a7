"""Making, opening and printing worksheets."""

from collections.abc import Mapping
from typing import Any

from cluesmith.locale import using_language
from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.pictures import ReadPicture, no_pictures
from cluesmith.model.worksheet import Worksheet
from cluesmith.render import outputs
from cluesmith.render.print.worksheet.pages import key_pdf, worksheet_pdf
from cluesmith.store.worksheets import read_worksheet, worksheet_data
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.json_files import to_json
from cluesmith.worksheet.making import worksheet_from

_LIMITS = WorksheetLimits()


def make(
    source: bytes | list[Any],
    options: Mapping[str, Any],
    limits: WorksheetLimits = _LIMITS,
    read_picture: ReadPicture | None = None,
    earlier: Worksheet | None = None,
) -> Worksheet:
    return worksheet_from(source, options, earlier, limits, read_picture or no_pictures)


def open_worksheet(data: Any, limits: WorksheetLimits = _LIMITS) -> Worksheet:
    """From a file's JSON."""
    return read_worksheet(data, limits)


def saved(worksheet: Worksheet) -> str:
    return to_json(worksheet_data(worksheet))


def render(worksheet: Worksheet, format: str, options: Mapping[str, Any]) -> bytes:
    worksheet = worksheet.restyled(options)
    if (format := outputs.format_named(format)) == "json":
        return saved(worksheet).encode()
    if format != "pdf":
        raise PuzzleError(f"A worksheet cannot be {quote(format)}: save it as a PDF, or as JSON.")
    with using_language(worksheet.locale):
        return key_pdf(worksheet) if worksheet.pages.sheet == "key" else worksheet_pdf(worksheet)
