"""The solve tab."""

from dataclasses import dataclass, field

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.puzzle import solving
from cluesmith.support import extras
from cluesmith.support.errors import PuzzleError
from cluesmith.web.form import Typed, posted
from cluesmith.web.replies import data_url, page
from cluesmith.web.work import queued

router = APIRouter()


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
    return await queued(request, lambda: _page(typed, _solve(typed, uploads.get("file"))))


def _page(typed: Typed, result: Result) -> Response:
    return page("solve", bool(result.errors), typed=typed, result=result, pictures=extras.installed("scan"))


def _solve(typed: Typed, upload: bytes | None) -> Result:
    result = Result()
    try:
        if "numbers" in typed:
            key = typed.get("substitute", ""), typed.get("cross_out", "")
            result.readings = [solving.solve_numbers(typed["numbers"], *key)]
        elif upload is None:
            raise PuzzleError("Choose a file first.")
        else:
            source = solving.Source(upload, "", typed.get("alphabet") or None, typed.get("language") or None)
            if source.is_picture:
                result.overlay = data_url("png", source.overlay())
            result.readings = source.readings(solving.READINGS) if "all" in typed else [source.answer()]
            result.notices = source.notices()
    except PuzzleError as error:
        sentence = str(error).replace("with --overlay", "above")
        result.errors[error.field if error.field in typed else "substitute" if "numbers" in typed else "file"] = (
            sentence
        )
    return result
