"""The shapes of the server's replies: files and refusals."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping, Sequence

from fastapi.responses import Response

from cluesmith.render.outputs import MEDIA_TYPES
from cluesmith.support.errors import Mistake

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def refusal(status: int, sentence: str, field: str | None = None, mistakes: Sequence[Mistake] = ()) -> Response:
    listed = [{"row": each.row, "column": each.column, "detail": str(each.sentence)} for each in mistakes]
    reply = {"detail": sentence, "field": field} | ({"mistakes": listed} if listed else {})
    # In ASCII, since a column's name is the caller's own and may hold half of a character.
    return Response(json.dumps(reply, separators=(",", ":")), status, media_type="application/json")


def attachment(name: str, data: bytes, warnings: Iterable[str] = ()) -> Response:
    """`name` is always ours: a name made from the title or message could give the answer away."""
    extension = name.rsplit(".", 1)[-1]
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    if said := [sentence[:400] for sentence in dict.fromkeys(warnings)][:8]:
        headers["Cluesmith-Warnings"] = json.dumps(said)
    media_type = (MEDIA_TYPES | {"xlsx": _WORKBOOK}).get(extension, f"application/{extension}")
    return Response(data, media_type=media_type, headers=headers)


def zipped(contents: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in contents.items():
            # A bare ZipInfo has a fixed date, so the same files give the same bytes.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
