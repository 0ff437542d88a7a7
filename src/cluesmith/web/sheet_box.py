"""The box that takes a sheet, on the pages for hunts and worksheets."""

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cluesmith.importing.cells import text_of
from cluesmith.importing.grid import Merged, Rows
from cluesmith.support.decoding import STRAY_BYTE
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import listening
from cluesmith.support.sentences import spell
from cluesmith.web.form import Typed
from cluesmith.web.voice import LabelVoice


def move_into_box(typed: Typed, read_upload: Callable[[], Rows], example: str) -> None:
    """A page cannot keep a chosen file, so its cells take the place of what was typed, mistakes and all."""
    try:
        with listening():  # Whatever reading it has to say was said the first time.
            typed |= {"sheet": as_csv(read_upload()), "tab": "", "encoding": ""}
    except PuzzleError:
        # An author's own rows stay. But the next press must not quietly make something from the example.
        if typed.get("sheet", "").split() == example.split():
            typed["sheet"] = ""


def as_csv(rows: Rows) -> str:
    def text(cell: object) -> str:
        try:
            return text_of(cell)
        except PuzzleError:  # A damaged character stays one, so that it is still a mistake in the box.
            return STRAY_BYTE.sub("\ufffd", str(cell))

    def texts(row: Sequence[object]) -> list[str]:
        """A row that only continues merged cells is empty."""
        return [] if all(cell == "" or isinstance(cell, Merged) for cell in row) else list(map(text, row))

    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(map(texts, rows))
    return buffer.getvalue()


@dataclass
class Faults:
    """Why a page's sheet made nothing."""

    # By the name of the field that each belongs beside.
    errors: dict[str, str] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)


def faults_of(error: PuzzleError, voice: LabelVoice, was_uploaded: bool) -> Faults:
    if error.mistakes:
        return Faults(mistakes=[f"{each.place}: {spell(each.sentence, voice)}" for each in error.mistakes])
    if error.field and voice.offers(error.field):
        return Faults({error.field: voice.error(error)})
    return Faults({"file" if was_uploaded else "sheet": voice.error(error)})
