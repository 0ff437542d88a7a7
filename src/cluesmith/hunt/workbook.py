"""A hunt's sheet as a workbook, to edit and amend it with."""

import io
import zipfile
from collections.abc import Iterator
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from cluesmith.model.event import Place, Stop
from cluesmith.model.hunt import Hunt
from cluesmith.model.pictures import bytes_of
from cluesmith.model.plan import Plan
from cluesmith.sheets.headers import columns_for
from cluesmith.sheets.mixing import options_for

WORKBOOK = "hunt.xlsx"
# The archive's comment, which no spreadsheet program keeps when it saves.
_SEAL = b"Written by Cluesmith"
_FIRST = ("site", "message", "kind", "title", "flavor")
_EXTENSIONS = {"data:image/png": "png", "data:image/jpeg": "jpg", "data:image/svg+xml": "svg"}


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
    rows = [site | message for site, message in zip(sites, [*messages, {}], strict=False)]
    pictures = {}
    for row in rows:
        if picture := row.get("picture"):
            # By its contents, so that an edited sheet's name for it never comes to mean another picture.
            name = sha256(picture.encode()).hexdigest()[:8]
            row["picture"] = f"hunt-picture-{name}.{_EXTENSIONS[picture.split(';')[0]]}"
            pictures[row["picture"]] = bytes_of(picture)
    used = dict.fromkeys(name for row in rows for name in row)
    header = [*(name for name in _FIRST if name in used), *(name for name in used if name not in _FIRST)]
    return [
        [name.replace("_", " ") for name in header],
        *([row.get(name, "") for name in header] for row in rows),
    ], pictures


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
    recipe, place = stop.recipe, stop.place
    yield from {"message": recipe.message, "kind": recipe.kind.name}.items()
    values = recipe.options.model_dump() | recipe.style.model_dump() | recipe.look.model_dump()
    usual = plan.model_dump(include={"theme", "shape", "wear", "seed"}) | dict(
        options_for(recipe.kind.name, plan.difficulty, ())
    )
    for name, spec in columns_for(recipe.kind.name).items():
        value = values.get(name)
        # A seed that the whole hunt shares is none of the row's business.
        is_usual = value == usual.get(name, spec.default) and (value == spec.default or name == "seed")
        if spec.follows and value == values[spec.follows]:
            continue
        if name == "hint":
            yield from ((f"hint_{number}", hint) for number, hint in enumerate(recipe.look.hint, 1))
        elif value is not None and (name in stop.own or not is_usual):
            yield name, _as_typed(value)
    if place.minutes is not None:
        yield "minutes", f"{place.minutes:g}"


def _as_typed(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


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
