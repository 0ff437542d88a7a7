"""A whole hunt as a workbook, to amend it with or to use it again."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from cluesmith.hunt.settings import tabs_for
from cluesmith.model.event import Place, Stop
from cluesmith.model.hunt import Hunt
from cluesmith.model.pictures import bytes_of
from cluesmith.model.plan import Plan
from cluesmith.sheets.mixing import options_for
from cluesmith.sheets.written import as_typed, picture_name, recipe_cells, with_header
from cluesmith.support.workbooks import workbook

WORKBOOK = "hunt.xlsx"


def workbook_files(hunt: Hunt) -> dict[str, bytes]:
    """The workbook, and any pictures that its cells name."""
    rows, pictures = sheet_rows(hunt)
    tabs = {"Clues": rows} | tabs_for(hunt.event)
    return {WORKBOOK: workbook(partial(_fill, tabs)), **pictures, **_logo(hunt)}


def _logo(hunt: Hunt) -> dict[str, bytes]:
    return {picture_name(hunt.look.logo): bytes_of(hunt.look.logo)} if hunt.look.logo else {}


def sheet_rows(hunt: Hunt) -> tuple[list[list[str]], dict[str, bytes]]:
    """With a header first, and the pictures by name. Each row says its kind and look, so the sheet stands alone."""
    event = hunt.event
    messages = [dict(_cells(stop, event.plan)) for stop in event.stops]
    sites = [dict([*_site_cells(stop.name or "", stop.place), *_translations(stop, True)]) for stop in event.sites]
    if event.plan.hidden_here:
        sites.insert(0, dict(_site_cells(event.start_name or "Start", event.start)))
    return with_header([site | message for site, message in zip(sites, [*messages, {}], strict=False)])


def pictures_by_name(hunt: Hunt) -> dict[str, bytes]:
    """Also by their rows' numbers, as workbooks of format 1 name them."""
    (header, *rows), pictures = sheet_rows(hunt)
    names = [dict(zip(header, row, strict=True)).get("picture") for row in rows]
    return (
        pictures
        | _logo(hunt)
        | {f"hunt-picture-{at}.{name.split('.')[1]}": pictures[name] for at, name in enumerate(names, 2) if name}
    )


def _site_cells(name: str, place: Place) -> Iterator[tuple[str, str]]:
    cells = {"site": name, "coordinates": str(place.position or ""), "address": place.address, "notes": place.notes}
    return ((column, text) for column, text in cells.items() if text)


def _cells(stop: Stop, plan: Plan) -> Iterator[tuple[str, str]]:
    usual = plan.model_dump(include={"theme", "shape", "wear", "seed"})
    yield from recipe_cells(stop.recipe, {**usual, **options_for(stop.recipe.kind.name, plan.difficulty, ())}, stop.own)
    if stop.place.minutes is not None:
        yield "minutes", f"{stop.place.minutes:g}"
    if stop.question:
        yield from zip(("question", "answer", "points"), map(as_typed, stop.question), strict=True)
    if stop.hint_cost is not None:
        yield "hint_cost", as_typed(stop.hint_cost)
    yield from _translations(stop, False)


def _translations(stop: Stop, of_the_site: bool) -> Iterator[tuple[str, str]]:
    for locale, cells in stop.translations.items():
        # A mix may have given this language another kind.
        kind = stop.recipes.get(locale, stop.recipe).kind.name
        for name, cell in {**cells, **({"kind": kind} if kind != stop.recipe.kind.name else {})}.items():
            if name == "hint" and not of_the_site:
                yield from ((f"hint_{number}_{locale}", hint) for number, hint in enumerate(cell, 1))
            elif (name == "site") == of_the_site:
                yield f"{name}_{locale}", cell


def _fill(tabs: Mapping[str, list[list[str]]], book: Any) -> None:
    # Formatted as text, so that neither 007 nor =A1 nor 3/4 turns into anything else, even when it is retyped.
    text, bold = (
        book.add_format({"num_format": "@", "text_wrap": True, "valign": "top", "bold": each}) for each in (0, 1)
    )
    for name, rows in tabs.items():
        sheet = book.add_worksheet(name)
        sheet.freeze_panes(1, 1)
        for number, column in enumerate(zip(*rows, strict=True)):
            sheet.set_column(number, number, min(max(map(len, column)) + 3, 60 if name == "Settings" else 45), text)
            for row, cell in enumerate(column):
                sheet.write_string(row, number, cell, text if row else bold)
