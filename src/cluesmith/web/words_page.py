"""The words tab."""

from itertools import islice
from typing import NamedTuple

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.core.options import specs
from cluesmith.kinds.elements.clue import code_of
from cluesmith.kinds.elements.words import WordOptions, find_words, message_for, written
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import listening
from cluesmith.web.form import Field, Typed, changed, posted, voice_for
from cluesmith.web.replies import page
from cluesmith.web.work import queued

router = APIRouter()

_FIELDS = [Field(name, spec, "Words", ()) for name, spec in specs(WordOptions).items()]
_SHOWN, _SPELLINGS = 300, 30_000
_VOICE = voice_for(_FIELDS)


class Shown(NamedTuple):
    """A spelling and, if a code was asked for, what makes exactly that puzzle."""

    numbers: str
    message: str
    code: str


class Found(NamedTuple):
    total: int
    # The first words, each with its spellings.
    rows: list[tuple[str, list[Shown]]]
    notices: list[str]


@router.get("/words")
async def blank() -> Response:
    return _page({}, {}, None)


@router.post("/words")
async def search(request: Request) -> Response:
    typed, _ = await posted(request)
    return await queued(request, lambda: _search(typed))


def _search(typed: Typed) -> Response:
    options, lines = changed(typed, _FIELDS), typed.get("list", "").strip().splitlines() or None
    try:
        with listening() as report:
            found = find_words(lines, options, _SPELLINGS)
    except PuzzleError as error:
        return _page(typed, {error.field or "list": _VOICE.error(error)}, None)
    with_code = "code" in options or "code_length" in options
    rows = [
        (
            word,
            [Shown(written(each, with_code), message_for(word), code_of(each) if with_code else "") for each in ways],
        )
        for word, ways in islice(found.items(), _SHOWN)
    ]
    return _page(typed, {}, Found(len(found), rows, _VOICE.report(report)))


def _page(typed: Typed, errors: dict[str, str], found: Found | None) -> Response:
    return page("words", bool(errors), typed=typed, fields=_FIELDS, errors=errors, found=found)
