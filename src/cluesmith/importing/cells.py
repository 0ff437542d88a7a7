"""What a sheet's cells mean: headers, text and the values of options."""

import re
import unicodedata
from datetime import date, time, timedelta
from typing import Any

from cluesmith.core.look import Look
from cluesmith.core.options import Spec, nearest, specs
from cluesmith.importing.table import Cell
from cluesmith.kinds import KINDS, kind_named
from cluesmith.support.errors import PuzzleError, quote

_ALIASES = {
    "clue": "message",
    "location": "site",
    "flavour": "flavor",
    "flavor_text": "flavor",
    "flavour_text": "flavor",
    "hints": "hint",
}
# Near in sense, but not surely the same: "answer" might be what staff expect to hear at the site.
_NEAR = {
    "type": "kind", "puzzle": "kind", "puzzle_type": "kind", "difficulty": "level", "answer": "message",
    "text": "message", "place": "site", "station": "site", "story": "flavor", "notes": "hint", "tip": "hint",
}  # fmt: skip
_CARD_LOOK = ("title", "flavor", "hint", "caption", "theme", "ink", "background", "blanks")
_YES = {"yes", "y", "true", "t", "1", "on", "x", "✓", "✔", "ja", "oui", "si", "sí", "wahr", "vrai"}
_NO = {"no", "n", "false", "f", "0", "off", "nein", "non", "falsch", "faux"}
_FORMULA_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!|CALC!)|Err:5\d\d")
_UNSEEN = re.compile("[\ufeff\u200b\xad]")


def columns_for(kind_name: str) -> dict[str, Spec]:
    """The options that a row of this kind can set."""
    kind = kind_named(kind_name)
    return specs(kind.options) | specs(kind.style) | {name: specs(Look)[name] for name in _CARD_LOOK}


def known_columns() -> list[str]:
    options = {name: spec for kind in KINDS for name, spec in columns_for(kind).items()}
    opposites = [f"no_{name}" for name, spec in options.items() if spec.sort == "switch"]
    return ["site", "message", "kind", *options, *opposites]


def nearest_column(name: str) -> str | None:
    return _NEAR.get(name) or nearest(name, known_columns(), 0)


def column_name(cell: Cell) -> str:
    """
    >>> [column_name(each) for each in (" Clue: ", "Max-Number", "crossOut", "Hint 2")]
    ['message', 'max_number', 'cross_out', 'hint']
    """
    spaced = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", _UNSEEN.sub("", str(cell)[:100]))
    name = re.sub(r"[\W_]+", "_", spaced.lower()).strip("_")
    return "hint" if re.fullmatch(r"hint_?\d+", name) else _ALIASES.get(name, name)


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not _UNSEEN.sub("", cell).strip()


def text_of(cell: Cell) -> str:
    """
    >>> text_of(237.0), text_of(" a ")
    ('237', 'a')
    """
    if isinstance(cell, date | time | timedelta):
        raise PuzzleError(
            f"The spreadsheet turned this into a date or time ({cell}): format the cell as text, and retype it."
        )
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        if not abs(cell) < 1e15:
            raise PuzzleError("A spreadsheet rounds so long a number: format the cell as text, and retype it.")
        return f"{cell:.15g}"
    text = _UNSEEN.sub("", str(cell).replace("_x000D_", "")).strip()
    if _FORMULA_ERROR.fullmatch(text):
        raise PuzzleError(f"The cell holds the formula error {text}: mend the formula, or type the text.")
    return text


def keyword(text: str) -> str:
    """
    >>> keyword("Ｇlyph.")
    'glyph'
    """
    return unicodedata.normalize("NFKC", text).lower().rstrip(".")


def value_of(text: str, spec: Spec) -> Any:
    if spec.sort == "switch":
        word = keyword(text).removesuffix(".0")
        if word not in _YES | _NO:
            raise PuzzleError(f"{quote(text)} is neither yes nor no: write one of those.")
        return word in _YES
    if spec.sort == "number":
        return keyword(text).replace(",", ".")
    return keyword(text) if spec.sort in ("choice", "integer") or spec.name == "language" else text
