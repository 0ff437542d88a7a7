"""Running Typst. Users' text reaches a template only as JSON, where it stays text."""

import json
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from cluesmith.drawing.designs import FONT_PACKAGES
from cluesmith.locale.templates import catalogue_for
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError

if TYPE_CHECKING:
    import typst

# Templates are named by their path from here, and can read nothing outside it.
TEMPLATES = Path(__file__).parent.parent
_FONT_LIMIT = 100 * files.MEGABYTE


@lru_cache(maxsize=4)
def _loaded(font: str | None) -> tuple["typst.Fonts", list[str], object]:
    """The fonts, the families of the author's among them, and what must live as long as they do."""
    from tempfile import TemporaryDirectory

    import typst

    built_in = [str(import_module(f"fontpkg_{name}").ROOT) for name in FONT_PACKAGES]
    if font is None:
        return typst.Fonts(include_system_fonts=False, font_paths=[*built_in]), [], None
    # Typst takes only folders, and the font's own may hold hundreds of others.
    folder = TemporaryDirectory()
    Path(folder.name, "own.ttf").write_bytes(files.read(font, _FONT_LIMIT))
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[folder.name, *built_in])
    families = sorted({face.family for face in fonts.fonts() if str(face.path).endswith("own.ttf")})
    if not families:
        folder.cleanup()
        raise PuzzleError(f"{files.named(font)} is not a font: give a .ttf, .otf or .ttc file.", field="font")
    return fonts, families, folder


def _fonts(font: str | None) -> "typst.Fonts":
    return _loaded(font)[0]


def own_families(font: str | None) -> list[str]:
    return _loaded(font)[1]


def typeset(
    template: str,
    data: Any,
    font: str | None = None,
    format: Literal["pdf", "png", "svg"] = "pdf",
    ppi: float = 72,
) -> list[bytes]:
    """The PDF, or a picture of each page."""
    import typst

    # PDF/UA makes Typst refuse a character that no font has, where it would print an empty box.
    result: bytes | list[bytes] = typst.compile(  # type: ignore[type-var]  # Its stubs want the root as bytes too.
        (TEMPLATES / f"{template}.typ").read_bytes(),
        root=TEMPLATES,
        font_paths=_fonts(font),
        sys_inputs={"data": json.dumps(data)},
        format=format,
        ppi=ppi,
        pdf_standards=["ua-1"] if format == "pdf" else [],
        timestamp=0,
    )
    return result if isinstance(result, list) else [result]


def rasterised(svg: str, size: tuple[int, int], font: str | None) -> bytes:
    """As a PNG of this many pixels."""
    return typeset("typeset/picture", {"svg": svg, "width": size[0], "height": size[1]}, font, "png")[0]


def measured(template: str, data: Any, font: str | None) -> Any:
    """What the template worked out, and left in its metadata under the label <result>."""
    import typst

    source: Any = (TEMPLATES / f"{template}.typ").read_bytes()
    inputs = {"data": json.dumps(data)}
    return json.loads(
        typst.query(source, "<result>", "value", one=True, root=TEMPLATES, font_paths=_fonts(font), sys_inputs=inputs)
    )


def free_memory() -> None:
    """Free Typst's cache, which keeps what its last ten runs used."""
    from cluesmith.support.memory import give_back_what_is_free

    for _ in range(11):
        typeset("typeset/probe", [])
    give_back_what_is_free()


def messages() -> dict[str, Any]:
    """What the templates say, in the current language."""
    return catalogue_for(_all_templates())


@cache
def _all_templates() -> str:
    return "".join(path.read_text("utf-8") for path in sorted(TEMPLATES.rglob("*.typ")))
