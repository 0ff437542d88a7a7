"""The workshop page. The server renders all of it; the script only swaps the preview in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from cluesmith.drawing.themes import is_light
from cluesmith.kinds import USUAL, entries, grouped, kind_named
from cluesmith.locale import using_language
from cluesmith.model.blocks import Rules
from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.picture.writers import write_svg
from cluesmith.render.print.puzzle.sheets import pages
from cluesmith.render.warnings import spoiler_warnings
from cluesmith.service import puzzles as service
from cluesmith.store.puzzles import FILE_LIMIT
from cluesmith.support.errors import PuzzleError
from cluesmith.support.json_files import json_in
from cluesmith.support.reports import collecting_reports, warn
from cluesmith.web import form
from cluesmith.web.downloads import downloads_for, files_for
from cluesmith.web.form import Typed
from cluesmith.web.labels import LabelNames
from cluesmith.web.queues import HEAVY, QUICK, SLOW, Lane, queued
from cluesmith.web.replies import attachment, data_url, html, page
from cluesmith.web.words_page import spelled_puzzle

router = APIRouter()

VIEWS = {"puzzle": "Puzzle", "solution": "Solution", "pages": "Printed pages"}
_PAGES_SHOWN = 3
# Across a painted ground.
_PREVIEW_PIXELS = 640
_USUAL_LENGTH = 150


@dataclass
class Preview:
    puzzle: Puzzle
    view: str
    # Each with its description.
    images: list[tuple[str, str]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    # Which of the variants it is, and how many there are.
    variant: tuple[int, int] = (1, 1)

    @property
    def rules(self) -> str:
        """What players need besides a bare picture."""
        guide = self.puzzle.guide
        with using_language(self.puzzle.locale):
            steps, blocks = guide.steps(guide.devices()), guide.puzzle(workspace=False)
        lines = [f"{n}. {step.lead} {step.text}".replace(".  ", ". ") for n, step in enumerate(steps, 1)]
        keys = [f"{block.title}: {'; '.join(block.lines)}" for block in blocks if isinstance(block, Rules)]
        return "\n".join([*lines, *keys])

    @property
    def plain(self) -> str:
        with using_language(self.puzzle.locale):
            return self.puzzle.as_text

    @property
    def ground(self) -> str:
        """What a clear picture must lie on to be seen."""
        colours = self.puzzle.look.colours
        if self.view == "pages" or not colours.transparent:
            return ""
        return "on-dark" if is_light(colours.ink) else "on-light"


@router.get("/")
async def example(request: Request) -> Response:
    typed = {"theme": "parchment", "shape": "slab", "paper": form.paper_for(request), "combine": "yes"}
    return await queued(request, QUICK, _page, _complete(typed), None, True)


@router.post("/")
async def submit(request: Request) -> Response:
    """Whichever button was pressed, with or without a script."""
    typed, uploads = await form.posted(request)
    lane = HEAVY if "download" in typed else SLOW if "open" in typed else _lane_for(typed)
    return await queued(request, lane, _submit, _complete(typed), uploads.get("file"))


@router.post("/preview")
async def preview(request: Request) -> Response:
    typed = _complete((await form.posted(request))[0])
    return await queued(request, _lane_for(typed), _preview, typed)


def _lane_for(typed: Typed) -> Lane:
    """Whatever takes long or much memory gets a process of its own."""
    is_usual = len(typed.get("message", "")) <= _USUAL_LENGTH and typed.get("variants", "1").strip() in ("", "1")
    return QUICK if is_usual and typed.get("view") != "pages" and len(typed.get("saved", "")) < 20_000 else SLOW


def _preview(typed: Typed) -> Response:
    shown, errors = _attempt(typed)
    seed = f"{typed['kind']}.seed"
    changes = {seed: typed[seed]} if seed in typed and "another" in typed else {}
    reply = {"errors": errors, "changes": changes, "html": html("preview", preview=shown) if shown else None}
    return JSONResponse(reply, 200 if shown else 422)


def _complete(typed: Typed) -> Typed:
    kind = typed.get("kind", USUAL)
    view = typed["view"] if typed.get("view") in VIEWS else "puzzle"
    return {"message": kind_named(kind).example, **form.with_true_assistance(typed), "kind": kind, "view": view}


def _labels(typed: Typed) -> LabelNames:
    return form.labels_for(form.own_fields(typed["kind"]))


def _submit(typed: Typed, upload: bytes | None) -> Response:
    if "spelling" in typed:
        return _page(_complete(form.typed_from(spelled_puzzle(typed))) | {"combine": "yes"})
    if "open" in typed:
        try:
            if upload is None:
                raise PuzzleError("Choose a saved JSON file first.")
            with collecting_reports() as report:
                opened = _complete(form.typed_from(service.open_puzzle(json_in(upload, FILE_LIMIT))))
            return _page(opened | {"combine": "yes"}, remarks=report.warnings)
        except PuzzleError as error:
            return _page(typed, {"file": _labels(typed).error(error)})
    if "download" not in typed:
        return _page(typed)
    try:
        count = form.whole_number(typed, "variants", 1)
        with collecting_reports() as report:
            name, data = files_for(form.puzzles_of(typed, count), typed["download"], "combine" in typed)
        return attachment(name, data, _labels(typed).report(report))
    except PuzzleError as error:
        errors = {form.field_at_fault(typed, error): _labels(typed).error(error)}
        return JSONResponse({"errors": errors}, 422) if "scripted" in typed else _page(typed, errors)


def _page(
    typed: Typed, known: dict[str, str] | None = None, example: bool = False, remarks: Sequence[str] = ()
) -> Response:
    shown, errors = _attempt(typed)
    errors |= known or {}
    if shown:
        shown.remarks += remarks
    downloads: dict[Any, list[str]] = {}
    for name in entries():
        for each in downloads_for(kind_named(name)):
            downloads.setdefault((each.group, each.file, each.label), []).append(name)
    return page(
        "workshop",
        bool(errors),
        example=example,
        typed=typed,
        errors=errors,
        preview=shown,
        kinds=grouped(),
        fields=form.fields(),
        views=VIEWS,
        downloads=downloads,
    )


def _attempt(typed: Typed) -> tuple[Preview | None, dict[str, str]]:
    try:
        with collecting_reports() as report:
            puzzles = form.puzzles_of(typed, form.whole_number(typed, "variants", 1))
            number = min(max(form.whole_number(typed, "variant", 1), 1), len(puzzles))
            shown = Preview(puzzles[number - 1], typed["view"], variant=(number, len(puzzles)))
            if "another" in typed:
                _another(shown, typed)
            with using_language(shown.puzzle.locale):
                _illustrate(shown)
    except PuzzleError as error:
        return None, {form.field_at_fault(typed, error): _labels(typed).error(error)}
    shown.remarks = _labels(typed).sentences([*shown.puzzle.notices, *report.notices, *report.warnings])
    return shown, {}


def _another(shown: Preview, typed: Typed) -> None:
    """Move the form's seed on to one that makes a difference."""
    name, first = f"{typed['kind']}.seed", shown.puzzle
    if first.kind.varied_by is None:
        warn("This kind has only one puzzle for a message: for a different one, change the wording.")
        return
    for step in range(1, 2 + min(20, 2000 // len(first.message))):
        typed[name] = str((first.options.seed + step) % (SEED_LIMIT + 1))
        shown.puzzle = form.puzzles_of(typed, shown.variant[1])[: shown.variant[0]][-1]
        if shown.puzzle.clue != first.clue:
            return
    warn("Other seeds gave this same puzzle: for a different one, change the options or the wording.")


def _illustrate(shown: Preview) -> None:
    puzzle = shown.puzzle
    if shown.view == "pages":
        for sheet, name in (("handout", "Handout"), ("hints", "Hint cards"), ("key", "Answer key")):
            images = pages([puzzle.restyled({"sheet": sheet})], "png")
            for number, image in enumerate(images[:_PAGES_SHOWN], 1):
                shown.images.append((data_url("png", image), f"{name}, page {number} of {len(images)}"))
    else:
        image = write_svg(puzzle.restyled({"solved": shown.view == "solution"}), _PREVIEW_PIXELS)
        shown.images.append((data_url("svg", image), f"The {shown.view}"))
        warn(*spoiler_warnings(puzzle, "title", "flavor", "hint"))
