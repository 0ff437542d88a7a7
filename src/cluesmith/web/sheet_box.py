"""The box that takes a sheet, on the pages for hunts and worksheets."""

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, time, timedelta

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
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(map(cell_texts, rows))
    return buffer.getvalue()


def cell_texts(row: Sequence[object]) -> list[str]:
    """A row that only continues merged cells is empty."""
    return [] if all(cell == "" or isinstance(cell, Merged) for cell in row) else list(map(_text, row))


def _text(cell: object) -> str:
    try:
        return text_of(cell)
    except PuzzleError:
        # What could not be read stays a mistake: a date is not what was typed, nor is a damaged character.
        return f"{cell} \ufffd" if isinstance(cell, date | time | timedelta) else STRAY_BYTE.sub("\ufffd", str(cell))


@dataclass
class Faults:
    """Why a page's sheet made nothing."""

    # By the name of the field that each belongs beside.
    errors: dict[str, str] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)
    # The same, each as its row, its column and its sentence.
    cells: list[tuple[int, str, str]] = field(default_factory=list)


def faults_of(error: PuzzleError, voice: LabelVoice, was_uploaded: bool) -> Faults:
    if error.mistakes:
        spelled = [(each, spell(each.sentence, voice)) for each in error.mistakes]
        cells = [(each.row, each.column, sentence) for each, sentence in spelled]
        return Faults(mistakes=[f"{each.place}: {sentence}" for each, sentence in spelled], cells=cells)
    if error.field and voice.offers(error.field):
        return Faults({error.field: voice.error(error)})
    return Faults({"file" if was_uploaded else "sheet": voice.error(error)})
