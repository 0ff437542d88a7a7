"""The players' page: one file that works offline, and the frame that a hunt's pages share."""

import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from cluesmith.drawing.designs import Design
from cluesmith.locale import language
from cluesmith.locale.templates import catalogue_for
from cluesmith.model.kind import AnyKind
from cluesmith.model.pictures import data_url_of
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.page.bundling import SCRIPTS, bundle
from cluesmith.render.page.content import FOLDER, Content, content_of, templates
from cluesmith.render.warnings import colour_warnings, spoiler_warnings
from cluesmith.support.reports import warn

# Comments and spaces, which a phone need not fetch.
_SPARE_STYLE = re.compile(r"/\*.*?\*/|(?<=[{};:,])\s+| (?=[{}])", re.DOTALL)


def write_page(puzzle: Puzzle) -> bytes:
    look = puzzle.look
    warn(*colour_warnings(look), *spoiler_warnings(puzzle, "title", "flavor", "caption", "footer", "hint"))
    design = look.design_for(is_painted=look.material != "ink")
    return framed(puzzle.title, design, content_of(puzzle, design), SCRIPTS / "play.js", [puzzle.kind])


def framed(
    title: str, design: Design, content: Content | None, main: Path, kinds: Iterable[AnyKind], style: str = ""
) -> bytes:
    """A whole page for these kinds. The `main` script sets it going, and fetches the content if it has none."""
    script = _script(main, kinds)
    fonts = {"Heading": design.heading_font} | ({} if design.ornament == "border" else {"Label": design.label_font})
    page = templates().get_template("play.html")
    return page.render(
        title=title,
        locale=language().code,
        design=design,
        content=content,
        fonts={name: _font(family) for name, family in fonts.items()},
        messages=catalogue_for(script),
        style=_SPARE_STYLE.sub("", (FOLDER / "play.css").read_text("utf-8") + style),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    ).encode()


def _script(main: Path, kinds: Iterable[AnyKind]) -> str:
    return bundle(main, {kind.name: kind.page_script for kind in kinds if kind.page_script})


def messages_of(main: Path, kinds: Iterable[AnyKind]) -> dict[str, str]:
    """What such a page's script says, in the language that is being spoken."""
    return catalogue_for(_script(main, kinds))


def _font(family: str) -> str:
    return data_url_of((FOLDER / "fonts" / f"{family.split()[0].lower()}.woff2").read_bytes(), "font/woff2")
