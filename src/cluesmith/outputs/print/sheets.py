"""The printed sheets: handout, hints and answer key."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from cluesmith.core.blocks import Blocks, Heading, Step, Steps
from cluesmith.locale import _
from cluesmith.outputs.assistance import assistance, hint_ladder
from cluesmith.outputs.cautions import colour_warnings, own_words, spoiler_warnings
from cluesmith.outputs.coverage import check_characters
from cluesmith.outputs.print.binding import batches, bound
from cluesmith.outputs.print.document import Document
from cluesmith.support.reports import warn

if TYPE_CHECKING:
    from cluesmith.puzzle.puzzle import Puzzle


# Characters of message to a batch, when the sheets of many variants go into one file.
_BATCH_CHARACTERS = 12_000


def write_sheet(puzzle: "Puzzle") -> bytes:
    return pages([puzzle], "pdf")[0]


def write_combined(puzzles: Sequence["Puzzle"]) -> bytes:
    groups = list(batches(puzzles, lambda puzzle: (260 + len(puzzle.answer)) / _BATCH_CHARACTERS))
    return bound(groups, lambda group: pages(group, "pdf", combined=True)[0], _file_title(puzzles[0]), 1)


def pages(puzzles: Sequence["Puzzle"], format: Literal["pdf", "png"], combined: bool = False) -> list[bytes]:
    """The first puzzle's look chooses the sheet, the design and the paper for all."""
    look = puzzles[0]._look
    content_of, own = {
        "handout": (_handout, ("title", "footer", "flavor", "caption", "sample")),
        "hints": (_hints, ("title", "footer", "hint")),
        "key": (_key, ("title", "footer", "hint")),
    }[look.sheet]
    document = Document(look, look.design_for(look.theme != "ink"), _file_title(puzzles[0]))
    sheets = []
    for puzzle in puzzles:
        check_characters(own_words(puzzle, *own), look.font)
        if look.sheet != "key":
            warn(*spoiler_warnings(puzzle, *(name for name in own if name != "sample")))
        sheets.append({"heading": puzzle._title, "variant": puzzle._variant, **content_of(puzzle, document)})
    return document.typeset(look.sheet, {"sheets": sheets, "combined": combined}, format)


def _file_title(puzzle: "Puzzle") -> str:
    heading = " ".join(puzzle._title.split())
    return {
        "handout": heading,
        "hints": _("{title}: hints", title=heading),
        "key": _("{title}: answer key", title=heading),
    }[puzzle._look.sheet]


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
        "method": document.method(method),
        "sample": document.blocks(sample, look.colours),
    }


def _hints(puzzle: "Puzzle", document: Document) -> dict[str, Any]:
    return {"hints": [{"title": hint.title, "blocks": document.blocks(hint.blocks)} for hint in hint_ladder(puzzle)]}


def _key(puzzle: "Puzzle", document: Document) -> dict[str, Any]:
    own: Blocks = [Heading(_("Your hints")), Steps(tuple(map(Step, puzzle._look.hint)))] if puzzle._look.hint else []
    return {
        "answer": puzzle.answer,
        "message": puzzle.message if puzzle.message != puzzle.answer else "",
        "for_staff": puzzle._kind.for_staff(puzzle._clue),
        "notices": puzzle.notices,
        "effort": puzzle._effort_in_words,
        "blocks": document.blocks([*puzzle._guide.solution(), *own]),
    }
