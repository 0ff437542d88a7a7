"""The hunt tab."""

import csv
import io
from dataclasses import dataclass, field

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.core.options import specs
from cluesmith.hunt import starter
from cluesmith.hunt.build import build
from cluesmith.hunt.model import Hunt
from cluesmith.hunt.options import PRINTING, Limits, Plan
from cluesmith.hunt.printing.packets import packets, print_warnings
from cluesmith.importing.cells import text_of
from cluesmith.importing.sheet import Mistakes
from cluesmith.importing.table import Rows
from cluesmith.kinds import KINDS
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.web.form import Field, Typed, changed, posted
from cluesmith.web.replies import attachment, page, zipped
from cluesmith.web.work import queued

router = APIRouter()

LIMITS = Limits(file=2 * MEGABYTE, unpacked=10 * MEGABYTE, sites=40, teams=40, cards=400, characters=30_000)
_FIELDS = [
    Field(name, spec, group, ())
    for group, declared in (("Routes", specs(Plan)), ("Printing", PRINTING))
    for name, spec in declared.items()
    if not spec.local
]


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
    try:
        built = build(typed.get("sheet", "").encode() if upload is None else upload, values, LIMITS)
        outcome.hunt, outcome.remarks = built.hunt, built.notices + built.sheet.warnings
        if upload is not None:
            # A page cannot keep a chosen file, so its cells move into the text box.
            typed |= {"sheet": _as_csv(built.sheet.rows), "tab": ""}
        warnings: list[str] = []
        if "download" in typed:
            contents = packets(built.hunt, warnings)
            remarks = (
                {"warnings.txt": "\n".join(outcome.remarks + warnings).encode()} if outcome.remarks or warnings else {}
            )
            return attachment("hunt.zip", zipped(contents | remarks))
        outcome.remarks += print_warnings(built.hunt)
    except Mistakes as mistakes:
        outcome.mistakes, outcome.remarks = mistakes.lines, mistakes.warnings
    except PuzzleError as error:
        known = any(each.name == error.field for each in _FIELDS)
        outcome.errors[str(error.field) if known else "sheet" if upload is None else "file"] = str(error)
    failed = bool(outcome.errors or outcome.mistakes)
    if failed and upload is not None and typed.get("sheet") == starter():
        # Or the next press would quietly make a hunt from the example.
        typed["sheet"] = ""
    return page(
        "hunt", failed, example=example, typed=typed, fields=_FIELDS, outcome=outcome, kinds=list(KINDS), limits=LIMITS
    )


def _as_csv(rows: Rows) -> str:
    def text(cell: object) -> str:
        try:
            return text_of(cell)
        except PuzzleError:  # In a column that is not read.
            return str(cell)

    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(map(text, row) for row in rows)
    return buffer.getvalue()
