"""The shapes of the server's replies: pages, files and refusals."""

import io
import json
import zipfile
from base64 import b64encode
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fastapi.responses import HTMLResponse, JSONResponse, Response

from cluesmith.outputs import MEDIA_TYPES
from cluesmith.outputs.markup import templates_in

_TEMPLATES = templates_in(Path(__file__).parent / "templates")


def html(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)


def page(template: str, failed: bool, **values: Any) -> Response:
    return HTMLResponse(html(template, **values).encode(errors="replace"), 422 if failed else 200)


def refusal(status: int, sentence: str, field: str | None = None) -> Response:
    return JSONResponse({"detail": sentence, "field": field}, status)


def attachment(name: str, data: bytes, warnings: Iterable[str] = ()) -> Response:
    """`name` is always ours: a name made from the title or message could give the answer away."""
    extension = name.rsplit(".", 1)[-1]
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    if said := list(dict.fromkeys(warnings))[:8]:
        headers["Cluesmith-Warnings"] = json.dumps(said)
    media_type = MEDIA_TYPES.get(extension, f"application/{extension}")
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
    return f"data:{MEDIA_TYPES[format]};base64,{b64encode(data).decode()}"
