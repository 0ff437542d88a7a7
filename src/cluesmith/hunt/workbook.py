"""A hunt's sheet as a workbook, to edit and amend it with."""

import io
import zipfile
from collections.abc import Iterator
from datetime import UTC, datetime

from cluesmith.model.event import Place, Stop
from cluesmith.model.hunt import Hunt
from cluesmith.model.plan import Plan
from cluesmith.sheets.mixing import options_for
from cluesmith.sheets.written import recipe_cells, with_header

WORKBOOK = "hunt.xlsx"
# The archive's comment, which no spreadsheet program keeps when it saves.
_SEAL = b"Written by Cluesmith"


def is_unedited(workbook: bytes) -> bool:
    return workbook.endswith(_SEAL)


def workbook_files(hunt: Hunt) -> dict[str, bytes]:
    """The workbook, and any pictures that its cells name."""
    rows, pictures = sheet_rows(hunt)
    return {WORKBOOK: _xlsx(rows), **pictures}


def sheet_rows(hunt: Hunt) -> tuple[list[list[str]], dict[str, bytes]]:
    """With a header first, and the pictures by name. Each row says its kind and look, so the sheet stands alone."""
    event = hunt.event
    messages = [dict(_cells(stop, event.plan)) for stop in event.stops]
    sites = [dict(_site_cells(stop.name or "", stop.place)) for stop in event.sites]
    if event.plan.hidden_here:
        sites.insert(0, dict(_site_cells(event.start_name or "Start", event.start)))
    return with_header([site | message for site, message in zip(sites, [*messages, {}], strict=False)])


def pictures_by_name(hunt: Hunt) -> dict[str, bytes]:
    """Also by their rows' numbers, as workbooks of format 1 name them."""
    (header, *rows), pictures = sheet_rows(hunt)
    names = [dict(zip(header, row, strict=True)).get("picture") for row in rows]
    return pictures | {
        f"hunt-picture-{at}.{name.split('.')[1]}": pictures[name] for at, name in enumerate(names, 2) if name
    }


def _site_cells(name: str, place: Place) -> Iterator[tuple[str, str]]:
    cells = {"site": name, "coordinates": str(place.position or ""), "address": place.address, "notes": place.notes}
    return ((column, text) for column, text in cells.items() if text)


def _cells(stop: Stop, plan: Plan) -> Iterator[tuple[str, str]]:
    usual = plan.model_dump(include={"theme", "shape", "wear", "seed"})
    yield from recipe_cells(stop.recipe, {**usual, **options_for(stop.recipe.kind.name, plan.difficulty, ())}, stop.own)
    if stop.place.minutes is not None:
        yield "minutes", f"{stop.place.minutes:g}"


def _xlsx(rows: list[list[str]]) -> bytes:
    from xlsxwriter import Workbook

    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True}) as book:
        # One hunt always gives the same file.
        book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})
        # Formatted as text, so that neither 007 nor =A1 nor 3/4 turns into anything else, even when it is retyped.
        text, bold = (
            book.add_format({"num_format": "@", "text_wrap": True, "valign": "top", "bold": each}) for each in (0, 1)
        )
        sheet = book.add_worksheet("Clues")
        sheet.freeze_panes(1, 1)
        for number, column in enumerate(zip(*rows, strict=True)):
            sheet.set_column(number, number, min(max(map(len, column)) + 3, 45), text)
            for row, cell in enumerate(column):
                sheet.write_string(row, number, cell, text if row else bold)
    with zipfile.ZipFile(buffer, "a") as archive:
        archive.comment = _SEAL
    return buffer.getvalue()
