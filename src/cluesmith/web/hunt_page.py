"""The hunt tab."""

from dataclasses import dataclass, field

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.core.options import specs
from cluesmith.hunt import starter
from cluesmith.hunt.making import make_hunt_within
from cluesmith.hunt.model import Hunt
from cluesmith.hunt.options import PRINTING, HuntReading, Limits, Plan
from cluesmith.hunt.printing.packet import print_warnings
from cluesmith.importing.grid import Rows
from cluesmith.importing.mixing import MIXED
from cluesmith.importing.table import grid_of
from cluesmith.kinds import KINDS
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.support.reports import Report, listening, notify, warn
from cluesmith.web.form import Field, Typed, changed, posted, voice_for
from cluesmith.web.replies import attachment, page, zipped
from cluesmith.web.sheet_box import Faults, faults_of, move_into_box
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
    faults: Faults = field(default_factory=Faults)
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
            if "download" in typed:
                return _download(hunt.render(), report)
            warn(*print_warnings(hunt))
            outcome.hunt = hunt
        except PuzzleError as error:
            outcome.faults = faults_of(error, _VOICE, upload is not None)
    outcome.remarks = _VOICE.report(report)
    failed = outcome.hunt is None
    if upload is not None:
        move_into_box(typed, lambda: _cells(upload, HuntReading.parse(values)), starter())
    return page(
        "hunt",
        failed,
        example=example,
        typed=typed,
        fields=_FIELDS,
        outcome=outcome,
        kinds=["", MIXED, *KINDS],
        limits=LIMITS,
    )


def _cells(upload: bytes, reading: HuntReading) -> Rows:
    return grid_of(upload, reading.needs, reading, LIMITS.unpacked).rows


def _download(contents: dict[str, bytes], report: Report) -> Response:
    if remarks := _VOICE.report(report):
        contents["warnings.txt"] = "\n".join(remarks).encode()
    return attachment("hunt.zip", zipped(contents))
