"""The worksheet tab."""

from dataclasses import dataclass, field

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith import PuzzleError, Worksheet
from cluesmith.core.options import specs
from cluesmith.importing.headers import for_all_rows
from cluesmith.importing.mixing import MIXED
from cluesmith.importing.table import Reading
from cluesmith.kinds import KINDS
from cluesmith.support.files import MEGABYTE
from cluesmith.support.reports import listening, notify
from cluesmith.web.form import Field, Typed, changed, posted, voice_for
from cluesmith.web.replies import attachment, data_url, page
from cluesmith.web.sheet_box import Faults, faults_of, move_into_box
from cluesmith.web.work import queued
from cluesmith.worksheet.making import make_worksheet_within
from cluesmith.worksheet.options import PRINTING, Limits, Plan
from cluesmith.worksheet.printing import first_page
from cluesmith.worksheet.reading import as_rows

router = APIRouter()

LIMITS = Limits(file=2 * MEGABYTE, unpacked=10 * MEGABYTE, questions=60, characters=10_000)
_FIELDS = [
    Field(name, spec, group, ())
    for group, declared in (
        ("Kind and seed", specs(Plan)),
        ("Puzzles", for_all_rows()),
        ("Printing", PRINTING),
        ("Reading the file", specs(Reading)),
    )
    for name, spec in declared.items()
    if spec.saved
]
_VOICE = voice_for(_FIELDS)
# By the name of each download, its format and its options.
_DOWNLOADS = {"worksheet.pdf": ("pdf", {}), "key.pdf": ("pdf", {"sheet": "key"}), "worksheet.json": ("json", {})}
_EXAMPLE = """message,prompt
Carbon,It is in every living thing.
Flask,Swirl it gently.
Beaker,It has a spout.
Bunsen,A burner's surname.
Copper,A reddish metal.
Neon sign,It glows over a shop.
"""


@dataclass
class Outcome:
    picture: str = ""
    worksheet: Worksheet | None = None
    faults: Faults = field(default_factory=Faults)
    remarks: list[str] = field(default_factory=list)


@router.get("/worksheet")
async def example(request: Request) -> Response:
    return await queued(request, lambda: _answer({"sheet": _EXAMPLE, "design": "playful"}, None, example=True))


@router.post("/worksheet")
async def submit(request: Request) -> Response:
    typed, uploads = await posted(request)
    return await queued(request, lambda: _answer(typed, uploads.get("file")))


def _answer(typed: Typed, upload: bytes | None, example: bool = False) -> Response:
    outcome = Outcome()
    with listening() as report:
        try:
            worksheet = _worksheet(typed, upload)
            if typed.get("download") in _DOWNLOADS:
                format, options = _DOWNLOADS[typed["download"]]
                return attachment(typed["download"], worksheet.render(format, **options), _VOICE.report(report))
            outcome.picture, outcome.worksheet = data_url("png", first_page(worksheet)), worksheet
        except PuzzleError as error:
            outcome.faults = faults_of(error, _VOICE, upload is not None)
    if upload is not None:
        move_into_box(typed, lambda: as_rows(upload, Reading.parse(changed(typed, _FIELDS)), LIMITS), _EXAMPLE)
    outcome.remarks = _VOICE.report(report)
    values = {"typed": typed, "fields": _FIELDS, "outcome": outcome, "kinds": ["", MIXED, *KINDS], "limits": LIMITS}
    return page("worksheet", not outcome.picture, example=example, **values)


def _worksheet(typed: Typed, upload: bytes | None) -> Worksheet:
    values = changed(typed, _FIELDS)
    if upload is None:
        # What is typed in the box is text already.
        values.pop("encoding", None)
    worksheet = make_worksheet_within(LIMITS, typed.get("sheet", "").encode() if upload is None else upload, values)
    notify(*worksheet.notices)
    return worksheet
