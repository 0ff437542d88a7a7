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
from cluesmith.hunt.saved import load_hunt_within
from cluesmith.hunt.workbook import sheet_rows
from cluesmith.importing.grid import Rows
from cluesmith.importing.mixing import MIXED
from cluesmith.importing.table import grid_of
from cluesmith.kinds import KINDS
from cluesmith.locale import in_metres
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.support.reports import Report, listening, notify, warn
from cluesmith.web.form import Field, Typed, changed, posted, voice_for
from cluesmith.web.replies import attachment, page, zipped
from cluesmith.web.sheet_box import Faults, as_csv, faults_of, move_into_box
from cluesmith.web.work import queued

router = APIRouter()

LIMITS = Limits(file=2 * MEGABYTE, unpacked=10 * MEGABYTE, sites=40, teams=40, cards=400, characters=30_000)
_SAVED_LIMIT, _EXAMPLE_TEAMS = 6 * MEGABYTE, "4"
_FIELDS = [
    Field(name, spec, group, ())
    for group, declared in (
        ("Reading the sheet", specs(HuntReading)),
        ("Routes and puzzles", specs(Plan)),
        ("Printing", PRINTING),
    )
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
    return await queued(request, lambda: _answer({"sheet": starter(), "teams": _EXAMPLE_TEAMS}, None, example=True))


@router.post("/hunt")
async def submit(request: Request) -> Response:
    typed, uploads = await posted(request)
    return await queued(request, lambda: _answer(typed, uploads.get("file"), uploads.get("amend_file")))


def _answer(typed: Typed, upload: bytes | None, saved: bytes | None = None, example: bool = False) -> Response:
    outcome = Outcome()
    try:
        earlier = _earlier(typed, saved)
    except PuzzleError as error:
        outcome.faults = Faults({"amend_file": _VOICE.error(error)})
        return _page(typed, outcome)
    values = changed(typed, _FIELDS)
    # Names say how many teams there are, whatever the other field still holds.
    if "team_names" in values:
        values.pop("teams", None)
    if upload is None:
        # What is typed in the box is text already.
        values.pop("encoding", None)
    with listening() as report:
        try:
            sheet = typed.get("sheet", "").encode() if upload is None else upload
            hunt = make_hunt_within(LIMITS, sheet, values, earlier)
            notify(*hunt.notices)
            if "download" in typed:
                return _download(hunt.render(), report)
            warn(*print_warnings(hunt))
            outcome.hunt = hunt
        except PuzzleError as error:
            outcome.faults = faults_of(error, _VOICE, upload is not None)
    outcome.remarks = _VOICE.report(report)
    if upload is not None:
        move_into_box(typed, lambda: _cells(upload, HuntReading.parse(values)), starter())
    return _page(typed, outcome, example)


def _page(typed: Typed, outcome: Outcome, example: bool = False) -> Response:
    values = {"typed": typed, "fields": _FIELDS, "outcome": outcome, "kinds": ["", MIXED, *KINDS], "limits": LIMITS}
    return page("hunt", outcome.hunt is None, example=example, in_metres=in_metres, **values)


def _earlier(typed: Typed, upload: bytes | None) -> Hunt | None:
    """The hunt to amend. A page cannot keep a chosen file, so it moves into a hidden field."""
    if upload is None and "amend_removed" in typed:
        typed["saved"] = ""
    saved = typed.get("saved", "").encode() if upload is None else upload
    if not saved:
        return None
    files.check_size(len(saved), _SAVED_LIMIT, "The saved hunt")
    with listening():
        earlier = load_hunt_within(LIMITS, saved)
    if upload is not None:
        typed["saved"] = earlier.to_json()
        # The example must not take the place of the hunt that was opened.
        if typed.get("sheet", "").split() in ([], starter().split()):
            typed["sheet"] = as_csv(list(sheet_rows(earlier)[0]))
        if typed.get("teams") == _EXAMPLE_TEAMS:
            typed["teams"] = ""
    return earlier


def _cells(upload: bytes, reading: HuntReading) -> Rows:
    return grid_of(upload, reading.needs, reading, LIMITS.unpacked).rows


def _download(contents: dict[str, bytes], report: Report) -> Response:
    if remarks := _VOICE.report(report):
        contents["warnings.txt"] = "\n".join(remarks).encode()
    return attachment("hunt.zip", zipped(contents))
