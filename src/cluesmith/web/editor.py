"""What the pages for hunts and worksheets share: the outcome of a press, and the replies to their script."""

from dataclasses import dataclass, field
from typing import Any

from fastapi.responses import JSONResponse, Response

from cluesmith.model.pictures import encoded
from cluesmith.sheets.grid import Edited
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import spell
from cluesmith.web.form import Typed
from cluesmith.web.labels import LabelNames
from cluesmith.web.queues import HEAVY, SLOW, Lane
from cluesmith.web.replies import data_url

PAGES_SHOWN = 4


@dataclass
class Faults:
    """Why a page's sheet made nothing."""

    # By the name of the field that each belongs beside.
    errors: dict[str, str] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)
    # The same, each as its row, its column and its sentence.
    cells: list[tuple[int, str, str]] = field(default_factory=list)


@dataclass
class Outcome:
    faults: Faults = field(default_factory=Faults)
    remarks: list[str] = field(default_factory=list)
    # What was made; and pictures of its pages, each with its description.
    made: Any = None
    images: list[tuple[str, str]] = field(default_factory=list)


def faults_of(error: PuzzleError, names: LabelNames, was_uploaded: bool) -> Faults:
    if error.mistakes:
        spelled = [(each, spell(each.sentence, names)) for each in error.mistakes]
        cells = [(each.row, each.column, sentence) for each, sentence in spelled]
        return Faults(mistakes=[f"{each.place}: {sentence}" for each, sentence in spelled], cells=cells)
    if error.field and names.offers(error.field):
        return Faults({error.field: names.error(error)})
    return Faults({"file" if was_uploaded else "sheet": names.error(error)})


def lane_for(typed: Typed) -> Lane:
    return HEAVY if "download" in typed else SLOW


def sheet_of(typed: Typed, upload: bytes | None) -> bytes:
    if upload is not None:
        return upload
    text = typed.get("sheet", "").encode(errors="replace")
    return Edited(text) if "scripted" in typed else text


def checked(outcome: Outcome, html: str = "") -> Response:
    """For the script: what is wrong and where, and the page's part that shows the result."""
    reply = {"errors": outcome.faults.errors, "mistakes": outcome.faults.cells, "html": html}
    return JSONResponse(reply, 422 if outcome.made is None else 200)


def page_images(pdf: bytes, called: str) -> list[tuple[str, str]]:
    import pypdfium2

    pages = pypdfium2.PdfDocument(pdf)
    bitmaps = (pages[number].render(scale=1.3).to_pil() for number in range(min(len(pages), PAGES_SHOWN)))
    images = (data_url("jpg", encoded(bitmap.convert("RGB"), "JPEG", quality=80)) for bitmap in bitmaps)
    return [(image, f"{called}, page {number}") for number, image in enumerate(images, 1)]
