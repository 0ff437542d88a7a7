"""The words tab."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.kinds.elements.clue import code_of
from cluesmith.kinds.elements.words import WordOptions, find_words, message_for, written
from cluesmith.model.capitals import in_capitals
from cluesmith.model.lexicon import LANGUAGES
from cluesmith.model.options import specs
from cluesmith.model.puzzle import Puzzle
from cluesmith.service import puzzles
from cluesmith.store.puzzles import PUZZLE
from cluesmith.support.errors import PuzzleError
from cluesmith.support.extras import installed
from cluesmith.support.reports import collecting_reports
from cluesmith.web.form import Field, Typed, changed, labels_for, posted, whole_number
from cluesmith.web.queues import SLOW, queued
from cluesmith.web.replies import page

router = APIRouter()

_FIELDS = [Field(name, spec, "Words", ()) for name, spec in specs(WordOptions).items()]
_WORDS_A_PAGE, _SPELLINGS_A_WORD, _SPELLINGS = 50, 12, 30_000
_LABELS = labels_for(_FIELDS)


class Shown(NamedTuple):
    """A spelling, and what makes exactly that puzzle."""

    numbers: str
    message: str
    tiles: str
    code: str


class Found(NamedTuple):
    total: int
    page: int
    pages: int
    # This page's words, each with its first spellings and the count of its others.
    rows: list[tuple[str, list[Shown], int]]
    notices: list[str]


@router.get("/words")
async def blank() -> Response:
    return _page({}, {}, None)


@router.post("/words")
async def search(request: Request) -> Response:
    typed, _ = await posted(request)
    return await queued(request, SLOW, _search, typed)


def spelled_puzzle(typed: Typed) -> Puzzle:
    """With the very tiles of the spelling that was chosen. A code fixes them by itself."""
    message = typed.get("message", "")
    if code := typed.get("elements.code"):
        return puzzles.make("elements", message, {"code": code})
    answer = in_capitals(message, spell_digits=True)
    tiles = [int(number) for number in re.findall(r"-?[0-9]{1,3}", typed["spelling"])]
    part = {"tiles": tiles, "substitute": {}, "cross_out": [], "minimal": True}
    clue = {"parts": [part], "word_lengths": [len(word) for word in answer.split()]}
    return puzzles.open_puzzle(
        {"format": PUZZLE.format, "kind": "elements", "message": message, "answer": answer, "options": {}, "clue": clue}
    )


def _entries(text: str) -> Iterator[str]:
    """Every word counts, and so does each phrase between commas. A bare number is a score."""
    for piece in (each.strip() for each in re.split("[,;\t\n]", text)):
        if piece and not re.fullmatch(r"[-\d.]+", piece):
            yield from dict.fromkeys([piece, *piece.split()])


def _search(typed: Typed) -> Response:
    options, lines = changed(typed, _FIELDS), list(_entries(typed.get("list", ""))) or None
    try:
        with collecting_reports() as report:
            found = find_words(lines, options, _SPELLINGS)
        pages = max(-(-len(found) // _WORDS_A_PAGE), 1)
        number = min(max(whole_number(typed, "page", 1), 1), pages)
    except PuzzleError as error:
        return _page(
            typed, {str(error.field) if error.field in specs(WordOptions) else "list": _LABELS.error(error)}, None
        )
    with_code = "code" in options or "code_length" in options
    rows = []
    for word, ways in islice(found.items(), (number - 1) * _WORDS_A_PAGE, number * _WORDS_A_PAGE):
        shown = [
            Shown(
                written(each, with_code),
                message_for(word),
                " ".join(map(str, each)),
                code_of(each) if with_code else "",
            )
            for each in ways[:_SPELLINGS_A_WORD]
        ]
        rows.append((word, shown, len(ways) - len(shown)))
    notices = _LABELS.report(report) + ([] if found else _advice(options, has_list=bool(lines)))
    return _page(typed, {}, Found(len(found), number, pages, rows, notices))


def _advice(options: dict[str, str], has_list: bool) -> list[str]:
    wants_code = "code" in options or "code_length" in options
    ways = {
        "Few codes spell a word. Give only a “Code length”, and set your lock to a word’s code.": "code" in options,
        "Try another “Code length”.": "code_length" in options,
        "Lower “Shortest word”.": "min_length" in options,
        "Raise “Highest element”.": "max_number" in options,
        "Turn on “Reversed tiles”, which spell many more words.": "reverse" not in options and not wants_code,
        "Give more words, or clear your list to search ours.": has_list,
        "Any message at all can be made on the Make tab, where players get a short key.": not wants_code,
    }
    return [sentence for sentence, applies in ways.items() if applies]


def _page(typed: Typed, errors: dict[str, str], found: Found | None) -> Response:
    languages = sorted(LANGUAGES.items(), key=lambda each: each[1])
    values = {
        "fields": _FIELDS,
        "errors": errors,
        "found": found,
        "languages": languages,
        "has_lists": installed("words"),
    }
    return page("words", bool(errors), typed=typed, **values)
