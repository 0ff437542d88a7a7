"""The printed sheets: handout, hints and answer key."""

from typing import Any, Literal

from cluesmith.core.guide import Blocks, Flow, Heading, Steps, without_scratch
from cluesmith.core.record import Record
from cluesmith.outputs.assistance import assistance, hint_ladder
from cluesmith.outputs.cautions import colour_warnings, own_words, spoiler_warnings
from cluesmith.outputs.print.document import Document
from cluesmith.outputs.typeset import check_characters


def write_pdf(record: Record, warnings: list[str]) -> bytes:
    return pages(record, warnings, "pdf")[0]


def pages(record: Record, warnings: list[str], format: Literal["pdf", "png"]) -> list[bytes]:
    sheet = record.look.sheet
    content_of, suffix, own = {
        "handout": (_handout, "", ("title", "flavor", "caption", "sample")),
        "hints": (_hints, ": hints", ("title", "hint")),
        "key": (_key, ": answer key", ("title", "hint")),
    }[sheet]
    check_characters(own_words(record, *own), record.look.font)
    if sheet != "key":
        warnings += spoiler_warnings(record, *(name for name in own if name != "sample"))
    document = Document(record.look, " ".join(record.title.split()) + suffix)
    content = {"heading": record.title, "variant": record.variant, **content_of(record, document, warnings)}
    return document.typeset(sheet, content, format)


def word_lengths(record: Record) -> list[int]:
    return [len(word) for word in record.answer.split(" ")] if record.look.blanks else []


def _handout(record: Record, document: Document, warnings: list[str]) -> dict[str, Any]:
    look = record.look
    method, sample = assistance(record, warnings)
    puzzle = record.guide.puzzle(workspace=look.assist == "full")
    warnings += colour_warnings(look) + document.cell_warnings(puzzle)
    scratch = [block for block in puzzle if isinstance(block, Flow) and block.scratch]
    return {
        "flavor": look.flavor,
        "puzzle": document.blocks(without_scratch(puzzle), look.colours),
        "caption": look.caption,
        "scratch": document.blocks(scratch),
        "blanks": word_lengths(record),
        "steps": method.steps,
        "example": document.blocks(method.example),
        "lookup": document.blocks(method.lookup),
        "sample": document.blocks(sample, look.colours),
    }


def _hints(record: Record, document: Document, warnings: list[str]) -> dict[str, Any]:
    return {"hints": [{"title": hint.title, "blocks": document.blocks(hint.blocks)} for hint in hint_ladder(record)]}


def _key(record: Record, document: Document, warnings: list[str]) -> dict[str, Any]:
    own: Blocks = [Heading("Your hints"), Steps(record.look.hint)] if record.look.hint else []
    return {
        "answer": record.answer,
        "message": record.message if record.message != record.answer else "",
        "notices": record.notices,
        "effort": record.effort,
        "blocks": document.blocks([*record.guide.solution(), *own]),
    }
