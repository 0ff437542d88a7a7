"""The players' page: one file that works offline and holds only a hash of the answer."""

from base64 import b64encode
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment

from cluesmith.core.blocks import Table
from cluesmith.core.guesses import accepted, rules_for_a_script
from cluesmith.drawing.shapes import Drawing
from cluesmith.drawing.themes import INK, Theme
from cluesmith.locale import _, ngettext
from cluesmith.locale.templates import catalogue_for
from cluesmith.outputs.assistance import assistance, hint_ladder
from cluesmith.outputs.cautions import colour_warnings, spoiler_warnings
from cluesmith.outputs.logo import for_a_page
from cluesmith.outputs.markup import templates_in
from cluesmith.outputs.painting.finish import Finish, finish_of
from cluesmith.outputs.picture.scene import Scene
from cluesmith.outputs.picture.svg import svg
from cluesmith.outputs.print.sheets import word_lengths
from cluesmith.support.reports import warn

if TYPE_CHECKING:
    from cluesmith.puzzle.puzzle import Puzzle

# Slows a search through a dictionary, yet takes a phone only a moment.
ROUNDS = 5000
# Across a painted prop.
_PIXELS = 1000
TEMPLATES = Path(__file__).parent


def write_page(puzzle: "Puzzle") -> bytes:
    look = puzzle._look
    method, sample = assistance(puzzle)
    warn(*colour_warnings(look), *spoiler_warnings(puzzle, "title", "flavor", "caption", "footer", "hint"))
    blocks = puzzle._guide.puzzle(workspace=look.assist == "full")
    script = "".join(
        (TEMPLATES / name).read_text("utf-8") for name in ("sha256.js", "gettext.js", "guesses.js", "play.js")
    )
    page = (
        _templates()
        .get_template("play.html")
        .render(
            title=puzzle._title,
            look=look,
            picture=partial(_picture, finish_of(puzzle)),
            logo=look.logo and for_a_page(look.logo),
            accent=look.accent and look.design_for(is_painted=False).strong,
            puzzle=blocks,
            is_hidden=puzzle._kind.hides_message,
            blanks=word_lengths(puzzle),
            method=method,
            sample=sample,
            hints=hint_ladder(puzzle),
            messages=catalogue_for(script),
            lock=_lock(puzzle),
            style=(TEMPLATES / "play.css").read_text("utf-8"),
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        )
    )
    return page.encode()


def _lock(puzzle: "Puzzle") -> dict[str, Any]:
    # From what players see anyway, so that the same puzzle always gives the same file.
    salt = sha256(f"{puzzle._title}\n{puzzle._clue.model_dump_json()}".encode()).hexdigest()[:32]
    return {
        "salt": salt,
        "rounds": ROUNDS,
        "hashes": sorted(_stretched(salt + text) for text in accepted(puzzle.answer) | accepted(puzzle._wording)),
        "rules": rules_for_a_script(),
    }


def _stretched(text: str) -> str:
    digest = text.encode()
    for _round in range(ROUNDS):
        digest = sha256(digest).digest()
    return digest.hex()


def _picture(finish: Finish, marks: Drawing, theme: Theme, is_main: bool) -> tuple[Drawing, str]:
    """The drawing as large as its picture, and the SVG. Only a main figure in the puzzle's own colours is painted."""
    if is_main and finish.is_painted and theme == finish.theme:
        scene = Scene(marks, finish)
        return scene.drawing, scene.svg(_PIXELS)
    return marks, svg(marks, theme._replace(transparent=theme == INK))


@cache
def _templates() -> Environment:
    templates = templates_in(TEMPLATES)
    templates.globals.update(INK=INK, sort_of=lambda block: type(block).__name__.lower())
    templates.globals.update(gettext=_, ngettext=ngettext)
    templates.tests["table"] = lambda block: isinstance(block, Table)
    return templates
