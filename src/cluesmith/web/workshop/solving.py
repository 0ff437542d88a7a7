"""The page that reads a clue."""

import io

from cluesmith.model.pictures import bytes_of
from cluesmith.photos.reading import Aids, is_picture
from cluesmith.service import solving as service
from cluesmith.support.errors import PuzzleError
from cluesmith.web.workshop.drafts import Form, Object
from cluesmith.web.workshop.images import image
from cluesmith.web.workshop.labels import LabelNames

LABELS = LabelNames(
    {
        "numbers": "Atomic numbers",
        "substitute": "Substitutions",
        "cross_out": "Letters to cross out",
        "alphabet": "Digits and marks in its alphabet",
        "language": "Language of its words",
        "readings": "List every likely reading",
    }
)


def solve(form: Form) -> Object:
    """A failure is a result too, since the picture of what was read then helps most."""
    overlay, result = io.BytesIO(), dict[str, object]()
    try:
        with LABELS.listening() as remarks:
            result = {"readings": _readings(form, overlay), "remarks": remarks()}
    except PuzzleError as error:
        if not overlay.getvalue():
            raise
        result = {"readings": [], "remarks": [str(error)]}
    return result | {"images": [image("png", overlay.getvalue(), "What was read")] if overlay.getvalue() else []}


def _readings(form: Form, overlay: io.BytesIO) -> list[str]:
    typed = form.options.get
    if not form.file:
        return [service.solve_numbers(typed("numbers", ""), typed("substitute", ""), typed("cross_out", ""))]
    data = bytes_of(form.file)
    aids = Aids(typed("alphabet") or None, typed("language") or None, overlay) if is_picture(data) else Aids()
    return service.readings(data, service.READINGS, aids) if typed("readings") == "yes" else [service.solve(data, aids)]
