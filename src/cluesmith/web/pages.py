"""The files that the browser loads."""

from importlib import import_module
from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parent / "static"
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
# The typefaces of the printed sheets, each with its package.
_FONTS = {
    "heading.ttf": ("jost", "Jost[wght].ttf"),
    "text.ttf": ("atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "bold.ttf": ("atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}

router = APIRouter(include_in_schema=False)


class TypedFiles(StaticFiles):
    """Python would ask Windows' registry for the media types, and that may call a script plain text."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Content-Type"] = _MEDIA_TYPES[Path(path).suffix]
        return response


@router.get("/")
async def page() -> Response:
    return FileResponse(STATIC / "index.html", media_type=_MEDIA_TYPES[".html"])


@router.get("/fonts/{name}")
async def font(name: str) -> Response:
    if name not in _FONTS:
        raise HTTPException(404)
    package, file = _FONTS[name]
    path = next(each for each in Path(import_module(f"fontpkg_{package}").ROOT).rglob("*.ttf") if each.name == file)
    return FileResponse(path, media_type="font/ttf", headers={"Cache-Control": "max-age=86400"})
