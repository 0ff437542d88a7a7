"""The hunt tab."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, field

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.core.options import specs
from cluesmith.hunt import starter
from cluesmith.hunt.making import make_hunt_within
from cluesmith.hunt.model import Hunt
from cluesmith.hunt.options import PRINTING, HuntReading, Limits, Plan
from cluesmith.hunt.printing.packet import print_warnings
from cluesmith.importing.cells import text_of
from cluesmith.importing.grid import Merged, Rows
from cluesmith.importing.table import grid_of
from cluesmith.kinds import KINDS
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.support.reports import Report, listening, notify, warn
from cluesmith.support.sentences import spell
from cluesmith.web.form import Field, Typed, changed, posted, voice_for
from cluesmith.web.replies import attachment, page, zipped
from cluesmith.web.work import queued

router = APIRouter()

LIMITS = Limits(file=2 * MEGABYTE, unpacked=10 * MEGABYTE, sites=40, teams=40, cards=400, characters=30_000)
_FIELDS = [
    Field(name, spec, group, ())
    for group, declared in (("Reading the sheet", specs(HuntReading)), ("Routes", specs(Plan)), ("Printing", PRINTING))
    for name, spec in declared.items()
    if not spec.local
]
_VOICE = voice_for(_FIELDS)


@dataclass
class Outcome:
    hunt: Hunt | None = None
    errors: dict[str, str] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


@router.get("/hunt")
async def example(request: Request) -> Response:
    return await queued(request, lambda: _answer({"sheet": starter(), "teams": "4"}, None, example=True))


@router.post("/hunt")
async def submit(request: Request) -> Response:
    typed, uploads = await posted(request)
    return await queued(request, lambda: _answer(typed, uploads.get("file")))


def _answer(typed: Typed, upload: bytes | None, example: bool = False) -> Response:
    outcome, values = Outcome(), changed(typed, _FIELDS)
    # Names say how many teams there are, whatever the other field still holds.
    if "team_names" in values:
        values.pop("teams", None)
    if upload is None:
        # What is typed in the box is text already.
        values.pop("encoding", None)
    with listening() as report:
        try:
            hunt = make_hunt_within(LIMITS, typed.get("sheet", "").encode() if upload is None else upload, values)
            notify(*hunt.notices)
            if upload is not None:
                # A page cannot keep a chosen file, so its cells move into the text box.
                reading = HuntReading.parse(values)
                grid = grid_of(upload, reading.needs, reading, LIMITS.unpacked)
                typed |= {"sheet": _as_csv(grid.rows), "tab": "", "encoding": ""}
            if "download" in typed:
                return _download(hunt.render(), report)
            warn(*print_warnings(hunt))
            outcome.hunt = hunt
        except PuzzleError as error:
            if error.mistakes:
                outcome.mistakes = [f"{each.place}: {spell(each.sentence, _VOICE)}" for each in error.mistakes]
            elif error.field and _VOICE.offers(error.field):
                outcome.errors[error.field] = _VOICE.error(error)
            else:
                outcome.errors["sheet" if upload is None else "file"] = _VOICE.error(error)
    outcome.remarks = _VOICE.report(report)
    failed = bool(outcome.errors or outcome.mistakes)
    if failed and upload is not None and typed.get("sheet") == starter():
        # Or the next press would quietly make a hunt from the example.
        typed["sheet"] = ""
    return page(
        "hunt", failed, example=example, typed=typed, fields=_FIELDS, outcome=outcome, kinds=list(KINDS), limits=LIMITS
    )


def _download(contents: dict[str, bytes], report: Report) -> Response:
    if remarks := _VOICE.report(report):
        contents["warnings.txt"] = "\n".join(remarks).encode()
    return attachment("hunt.zip", zipped(contents))


def _as_csv(rows: Rows) -> str:
    def text(cell: object) -> str:
        try:
            return text_of(cell)
        except PuzzleError:  # In a column that is not read.
            return str(cell).encode(errors="replace").decode()

    def texts(row: Sequence[object]) -> list[str]:
        """A row that only continues merged cells is empty."""
        return [] if all(cell == "" or isinstance(cell, Merged) for cell in row) else list(map(text, row))

    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(map(texts, rows))
    return buffer.getvalue()
