"""The printed sheets: handout, hints and answer key."""

from typing import TYPE_CHECKING, Any, Literal

from cluesmith.core.blocks import Blocks, Heading, Steps
from cluesmith.locale import _
from cluesmith.outputs.assistance import assistance, hint_ladder
from cluesmith.outputs.cautions import colour_warnings, own_words, spoiler_warnings
from cluesmith.outputs.coverage import check_characters
from cluesmith.outputs.print.document import Document
from cluesmith.support.reports import warn

if TYPE_CHECKING:
    from cluesmith.puzzle.puzzle import Puzzle


def write_sheet(puzzle: "Puzzle") -> bytes:
    return pages(puzzle, "pdf")[0]


def pages(puzzle: "Puzzle", format: Literal["pdf", "png"]) -> list[bytes]:
    sheet, heading = puzzle._look.sheet, " ".join(puzzle._title.split())
    content_of, title, own = {
        "handout": (_handout, heading, ("title", "flavor", "caption", "sample")),
        "hints": (_hints, _("{title}: hints", title=heading), ("title", "hint")),
        "key": (_key, _("{title}: answer key", title=heading), ("title", "hint")),
    }[sheet]
    check_characters(own_words(puzzle, *own), puzzle._look.font)
    if sheet != "key":
        warn(*spoiler_warnings(puzzle, *(name for name in own if name != "sample")))
    document = Document(puzzle._look, title)
    content = {"heading": puzzle._title, "variant": puzzle._variant, **content_of(puzzle, document)}
    return document.typeset(sheet, content, format)


def word_lengths(puzzle: "Puzzle") -> list[int]:
    return [len(word) for word in puzzle.answer.split(" ")] if puzzle._look.blanks else []


def _handout(puzzle: "Puzzle", document: Document) -> dict[str, Any]:
    look = puzzle._look
    method, sample = assistance(puzzle)
    blocks = puzzle._guide.puzzle(workspace=look.assist == "full")
    warn(*colour_warnings(look), *document.cell_warnings(blocks))
    return {
        "flavor": look.flavor,
        "puzzle": document.blocks(blocks, look.colours),
        "caption": look.caption,
        "working": document.blocks(puzzle._guide.working() if look.assist == "full" else []),
        "blanks": word_lengths(puzzle),
        "steps": method.steps,
        "example": document.blocks(method.example),
        "lookup": document.blocks(method.lookup),
        "sample": document.blocks(sample, look.colours),
    }


def _hints(puzzle: "Puzzle", document: Document) -> dict[str, Any]:
    return {"hints": [{"title": hint.title, "blocks": document.blocks(hint.blocks)} for hint in hint_ladder(puzzle)]}


def _key(puzzle: "Puzzle", document: Document) -> dict[str, Any]:
    own: Blocks = [Heading(_("Your hints")), Steps(puzzle._look.hint)] if puzzle._look.hint else []
    return {
        "answer": puzzle.answer,
        "message": puzzle.message if puzzle.message != puzzle.answer else "",
        "for_staff": puzzle._kind.for_staff(puzzle._clue),
        "notices": puzzle.notices,
        "effort": puzzle._effort_in_words,
        "blocks": document.blocks([*puzzle._guide.solution(), *own]),
    }
