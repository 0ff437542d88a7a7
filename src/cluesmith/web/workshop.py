"""The workshop page. The server renders all of it; the script only swaps the preview in."""

from dataclasses import dataclass, field
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from cluesmith import outputs
from cluesmith.core.kind import SEED_LIMIT
from cluesmith.core.record import Record
from cluesmith.kinds import KINDS, kind_named
from cluesmith.outputs.cautions import spoiler_warnings
from cluesmith.outputs.print.sheets import pages
from cluesmith.puzzle import making, saved
from cluesmith.support.errors import PuzzleError
from cluesmith.web import form
from cluesmith.web.downloads import download, downloads_for
from cluesmith.web.form import Typed
from cluesmith.web.replies import data_url, html, page
from cluesmith.web.work import queued

router = APIRouter()

VIEWS = {"puzzle": "Puzzle", "solution": "Solution", "pages": "Printed pages"}
_PAGES_SHOWN = 3


@dataclass
class Preview:
    record: Record
    view: str
    # Each with its description.
    images: list[tuple[str, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@router.get("/")
async def example(request: Request) -> Response:
    return await queued(request, lambda: _page(_complete({"title": "Lab Notes", "theme": "parchment"}), example=True))


@router.post("/")
async def submit(request: Request) -> Response:
    """Whichever button was pressed, with or without a script."""
    typed, uploads = await form.posted(request)
    return await queued(request, lambda: _submit(_complete(typed), uploads.get("file")))


@router.post("/preview")
async def preview(request: Request) -> Response:
    typed = _complete((await form.posted(request))[0])

    def job() -> Response:
        shown, errors = _attempt(typed)
        seed = f"{typed['kind']}.seed"
        changes = {seed: typed[seed]} if seed in typed and "another" in typed else {}
        reply = {"errors": errors, "changes": changes, "html": html("preview", preview=shown) if shown else None}
        return JSONResponse(reply, 200 if shown else 422)

    return await queued(request, job)


def _complete(typed: Typed) -> Typed:
    kind = typed.get("kind", next(iter(KINDS)))
    view = typed["view"] if typed.get("view") in VIEWS else "puzzle"
    return {"message": kind_named(kind).example, **typed, "kind": kind, "view": view}


def _submit(typed: Typed, upload: bytes | None) -> Response:
    if "open" in typed:
        try:
            if upload is None:
                raise PuzzleError("Choose a saved JSON file first.")
            return _page(_complete(form.typed_from(saved.restore(saved.parse_bytes(upload)))))
        except PuzzleError as error:
            return _page(typed, {"file": str(error)})
    if "download" not in typed:
        return _page(typed)
    try:
        count = form.whole_number(typed, "variants", 1)
        records = form.records_of(typed, count)
        return download(records, typed["download"], making.shortfall(records, count))
    except PuzzleError as error:
        errors = {form.field_at_fault(typed, error): str(error)}
        return JSONResponse({"errors": errors}, 422) if "scripted" in typed else _page(typed, errors)


def _page(typed: Typed, known: dict[str, str] | None = None, example: bool = False) -> Response:
    shown, errors = _attempt(typed)
    errors |= known or {}
    downloads: dict[Any, list[str]] = {}
    for name in KINDS:
        for each in downloads_for(kind_named(name)):
            downloads.setdefault((each.group, each.file, each.label), []).append(name)
    return page(
        "workshop",
        bool(errors),
        example=example,
        typed=typed,
        errors=errors,
        preview=shown,
        kinds=KINDS,
        fields=form.fields(),
        views=VIEWS,
        downloads=downloads,
    )


def _attempt(typed: Typed) -> tuple[Preview | None, dict[str, str]]:
    try:
        shown = Preview(form.records_of(typed)[0], typed["view"])
        if "another" in typed:
            _another(shown, typed)
        _illustrate(shown)
    except PuzzleError as error:
        return None, {form.field_at_fault(typed, error): str(error)}
    return shown, {}


def _another(shown: Preview, typed: Typed) -> None:
    """Move the form's seed on to one that makes a difference."""
    name, first = f"{typed['kind']}.seed", shown.record
    for step in range(1, 2 + min(20, 2000 // len(first.message))):
        typed[name] = str((first.options.seed + step) % (SEED_LIMIT + 1))
        shown.record = form.records_of(typed)[0]
        if shown.record.clue != first.clue:
            return
    shown.warnings.append("Other seeds gave this same puzzle: for a different one, change the options or the wording.")


def _illustrate(shown: Preview) -> None:
    record = shown.record
    if shown.view == "pages":
        for sheet, name in (("handout", "Handout"), ("hints", "Hint cards"), ("key", "Answer key")):
            images = pages(record.shown({"sheet": sheet}), shown.warnings, "png")
            for number, image in enumerate(images[:_PAGES_SHOWN], 1):
                shown.images.append((data_url("png", image), f"{name}, page {number} of {len(images)}"))
    else:
        image, warnings = outputs.render(record.shown({"solved": shown.view == "solution"}), "svg")
        shown.images.append((data_url("svg", image), f"The {shown.view}"))
        shown.warnings += warnings + spoiler_warnings(record, "title", "flavor", "hint")
