"""The shapes of the server's replies: pages, files and refusals."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from fastapi.responses import HTMLResponse, Response
from starlette.datastructures import Headers
from starlette.types import Scope

from cluesmith.model.pictures import data_url_of
from cluesmith.render.markup import templates_in
from cluesmith.render.outputs import MEDIA_TYPES
from cluesmith.support import extras
from cluesmith.support.errors import Mistake

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FOLDER = Path(__file__).parent
_TEMPLATES = templates_in(_FOLDER / "templates")
_SAMPLES = {path.stem for path in _FOLDER.glob("static/samples/*.webp")}
_TEMPLATES.globals.update(
    installed=lambda extra: extras.installed(extra), has_sample=lambda sort, name: f"{sort}-{name}" in _SAMPLES
)


def html(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)


def page(template: str, failed: bool, **values: Any) -> Response:
    return HTMLResponse(html(template, **values).encode(errors="replace"), 422 if failed else 200)


def refusal(
    scope: Scope, status: int, sentence: str, field: str | None = None, mistakes: Sequence[Mistake] = ()
) -> Response:
    """A page for a browser that has posted a plain form, and otherwise JSON."""
    if "text/html" in Headers(scope=scope).get("accept", "") and "/api/" not in scope["path"]:
        return HTMLResponse(html("refusal", sentence=sentence), status)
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


def data_url(format: str, data: bytes) -> str:
    return data_url_of(data, MEDIA_TYPES[format])
