"""The words tab."""

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.core.options import specs
from cluesmith.kinds.elements.words import WordOptions
from cluesmith.puzzle import words
from cluesmith.support.errors import PuzzleError
from cluesmith.web.form import Field, Typed, changed, posted
from cluesmith.web.replies import page
from cluesmith.web.work import queued

router = APIRouter()

_FIELDS = [Field(name, spec, "Words", ()) for name, spec in specs(WordOptions).items()]
_SHOWN, _SPELLINGS = 300, 30_000


@router.get("/words")
async def blank() -> Response:
    return page("words", False, typed={}, fields=_FIELDS, errors={}, choice=None)


@router.post("/words")
async def search(request: Request) -> Response:
    typed, _ = await posted(request)
    return await queued(request, lambda: _search(typed))


def _search(typed: Typed) -> Response:
    choice, errors = None, {}
    try:
        choice = words.choose(typed.get("list", "").strip().splitlines() or None, changed(typed, _FIELDS), _SPELLINGS)
    except PuzzleError as error:
        errors[error.field or "list"] = str(error)
    return page("words", bool(errors), typed=typed, fields=_FIELDS, errors=errors, choice=choice, shown=_SHOWN)
