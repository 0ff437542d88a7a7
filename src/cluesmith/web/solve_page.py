"""The solve tab."""

from dataclasses import dataclass, field

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith import saved, solving
from cluesmith.errors import PuzzleError
from cluesmith.files import check_size
from cluesmith.web.form import Typed, posted
from cluesmith.web.replies import page
from cluesmith.web.work import queued

router = APIRouter()


@dataclass
class Result:
    readings: list[str] = field(default_factory=list)
    errors: dict[str, str] = field(default_factory=dict)


@router.get("/solve")
async def blank() -> Response:
    return page("solve", False, typed={}, result=Result())


@router.post("/solve")
async def solve(request: Request) -> Response:
    typed, uploads = await posted(request)
    result = await queued(request, lambda: _solve(typed, uploads.get("file")))
    return page("solve", bool(result.errors), typed=typed, result=result)


def _solve(typed: Typed, upload: bytes | None) -> Result:
    result = Result()
    try:
        if "numbers" in typed:
            result.readings = [
                solving.solve_numbers(*(typed.get(n, "") for n in ("numbers", "substitute", "cross_out")))
            ]
        elif upload is None:
            raise PuzzleError("Choose a file first.")
        else:
            check_size(len(upload), saved.PUZZLE_LIMIT, "The JSON file")
            kind, clue = saved.read_clue(saved.parse_bytes(upload))
            result.readings = kind.readings(clue, solving.READINGS) if "all" in typed else [kind.decode(clue)]
    except PuzzleError as error:
        result.errors[(error.field or "substitute") if "numbers" in typed else "file"] = str(error)
    return result
