"""The solve tab."""

import io
from dataclasses import dataclass, field

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.photos.reading import Aids, is_picture
from cluesmith.service import solving
from cluesmith.support import extras
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import collecting_reports
from cluesmith.web.form import Typed, posted
from cluesmith.web.labels import LabelNames
from cluesmith.web.queues import HEAVY, QUICK, queued
from cluesmith.web.replies import data_url, page

router = APIRouter()

_LABELS = LabelNames(
    {
        "numbers": "Atomic numbers",
        "substitute": "Substitutions",
        "cross_out": "Letters to cross out",
        "alphabet": "Digits and marks in its alphabet",
        "language": "Language of its words",
        "readings": "List every likely reading",
    }
)


@dataclass
class Result:
    readings: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    overlay: str = ""
    errors: dict[str, str] = field(default_factory=dict)


@router.get("/solve")
async def blank() -> Response:
    return _page({}, Result())


@router.post("/solve")
async def solve(request: Request) -> Response:
    typed, uploads = await posted(request)
    return await queued(request, QUICK if "numbers" in typed else HEAVY, _answer, typed, uploads.get("file"))


def _answer(typed: Typed, upload: bytes | None) -> Response:
    return _page(typed, _solve(typed, upload))


def _page(typed: Typed, result: Result) -> Response:
    return page(
        "solve",
        bool(result.errors),
        typed=typed,
        labels=_LABELS.labels,
        result=result,
        pictures=extras.installed("scan"),
    )


def _solve(typed: Typed, upload: bytes | None) -> Result:
    result, overlay = Result(), io.BytesIO()
    try:
        with collecting_reports() as report:
            result.readings = _readings(typed, upload, overlay)
        result.notices = _LABELS.report(report)
    except PuzzleError as error:
        usual_field = "substitute" if "numbers" in typed else "file"
        result.errors[str(error.field) if error.field in typed else usual_field] = _LABELS.error(error)
    if overlay.getvalue():
        result.overlay = data_url("png", overlay.getvalue())
    return result


def _readings(typed: Typed, upload: bytes | None, overlay: io.BytesIO) -> list[str]:
    if "numbers" in typed:
        substitute, cross_out = typed.get("substitute", ""), typed.get("cross_out", "")
        return [solving.solve_numbers(typed["numbers"], substitute, cross_out)]
    if upload is None:
        raise PuzzleError("Choose a file first.")
    aids = Aids(typed.get("alphabet") or None, typed.get("language") or None, overlay if is_picture(upload) else None)
    return solving.readings(upload, solving.READINGS, aids) if "all" in typed else [solving.solve(upload, aids)]
