"""Running Typst. Users' text reaches a template only as JSON, where it stays text."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from cluesmith.drawing.shapes import Drawing, Label
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, name_character
from cluesmith.support.sentences import AnyOf, Named, Sentence, Use

if TYPE_CHECKING:
    import typst

# Also the root: all that a template can read.
TEMPLATES = Path(__file__).parent / "templates"
_FONT_LIMIT = 100 * files.MEGABYTE
# The guides use these, and the built-in fonts have them.
_COMMON = set("‘’“”–—…·\u00a0")


@lru_cache(maxsize=4)
def _loaded(font: str | None) -> tuple["typst.Fonts", object]:
    """The fonts, and what must live as long as they do."""
    from tempfile import TemporaryDirectory

    import typst

    if font is None:
        return typst.Fonts(include_system_fonts=False), None
    # Typst takes only folders, and the font's own may hold hundreds of others.
    folder = TemporaryDirectory()
    Path(folder.name, "own.ttf").write_bytes(files.read(font, _FONT_LIMIT))
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[folder.name])
    if not any(face.path for face in fonts.fonts()):
        folder.cleanup()
        raise PuzzleError(f"{files.named(font)} is not a font: give a .ttf, .otf or .ttc file.", field="font")
    return fonts, folder


def _fonts(font: str | None) -> "typst.Fonts":
    return _loaded(font)[0]


def own_families(font: str | None) -> list[str]:
    return sorted({face.family for face in _fonts(font).fonts() if face.path})


def typeset(
    template: str,
    data: Any,
    font: str | None = None,
    format: Literal["pdf", "png"] = "pdf",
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


def forget() -> None:
    """Free Typst's cache, which keeps what its last ten runs used."""
    for _ in range(11):
        typeset("probe", [])


def missing_characters(texts: Iterable[str], font: str | None) -> set[str]:
    """Typst cannot list what its fonts cover, but it names what it fails to set."""
    unsure = {character for text in texts for character in text if not " " <= character <= "~"}
    missing = {character for character in unsure if not character.isprintable() and character.isascii()} - {"\n"}
    unsure = {character for character in unsure if not character.isascii()} - _COMMON
    return missing | _probe("".join(sorted(unsure)), font) if unsure else missing


@lru_cache(maxsize=64)
def _probe(characters: str, font: str | None) -> frozenset[str]:
    import typst

    try:
        typeset("probe", list(characters), font)
    except typst.TypstError as error:
        named = "".join(re.findall(r'the text `"(.+?)"`', error.diagnostic))
        named = re.sub(r"\\u\{([0-9a-f]+)\}", lambda escape: chr(int(escape[1], 16)), named)
        if found := frozenset(named) & frozenset(characters):
            return found | _probe("".join(c for c in characters if c not in found), font)
        if len(characters) == 1:
            return frozenset(characters)
        half = len(characters) // 2
        return _probe(characters[:half], font) | _probe(characters[half:], font)
    return frozenset()


def check_characters(texts: Mapping[str, str], font: str | None) -> None:
    """An author's own words must print as written. `texts` are by option name."""
    missing = missing_characters(texts.values(), font)
    for name, text in texts.items():
        for character in text:
            if character in missing:
                mend = AnyOf("remove it", Sentence("{} to give a font that has it", Use("font")))
                sentence = Sentence("No font has {} in {}: {}.", name_character(character), Named(name), mend)
                raise PuzzleError(sentence, field=name)


def with_stand_ins(drawing: Drawing, font: str | None) -> Drawing:
    """The drawing with each label that no font can set replaced by its fallback."""
    missing = missing_characters((s.text for s in drawing.shapes if isinstance(s, Label) and s.fallback), font)
    if not missing:
        return drawing
    shapes = (
        s._replace(text=s.fallback) if isinstance(s, Label) and not missing.isdisjoint(s.text) else s
        for s in drawing.shapes
    )
    return replace(drawing, shapes=tuple(shapes))
