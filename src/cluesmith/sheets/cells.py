"""What a sheet's cells mean: text, and the values of options."""

import re
import unicodedata
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from cluesmith.model.options import Spec
from cluesmith.sheets.grid import Cell, Faulty, Formatted, Merged
from cluesmith.sheets.number_formats import as_shown
from cluesmith.support.decoding import STRAY_BYTE
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import AnyOf, Sentence, Use

_YES = {"yes", "y", "true", "t", "1", "on", "x", "✓", "✔", "ja", "oui", "si", "sí", "wahr", "vrai"}
_NO = {"no", "n", "false", "f", "0", "off", "nein", "non", "falsch", "faux"}
_FORMULA_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!|CALC!)|Err:5\d\d")
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]+)?[Ee]([-+][0-9]{2})")
_ROUNDED = "A spreadsheet rounds so long a number: format the cell as text, and retype it."
UNSEEN = re.compile("[\ufeff\u200b\xad]")


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not UNSEEN.sub("", cell).strip()


def text_of(cell: Cell, formatted: bool = True) -> str:
    """What the author sees in the cell or, if not `formatted`, its bare value.

    >>> text_of(237.0), text_of(" a "), text_of(Formatted(7, "000")), text_of("1.5E+01")
    ('237', 'a', '007', '15')
    """
    if isinstance(cell, Merged):
        cell = cell.cell
    if isinstance(cell, Faulty):
        raise PuzzleError(cell.sentence)
    if isinstance(cell, Formatted):
        bare = text_of(cell.value)
        return as_shown(bare if isinstance(cell.value, str) else cell.value, cell.format) if formatted else bare
    if isinstance(cell, date | time | timedelta):
        raise PuzzleError(
            f"The spreadsheet turned this into a date or time ({cell}): format the cell as text, and retype it."
        )
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        if not abs(cell) < 1e15:
            raise PuzzleError(_ROUNDED)
        return f"{cell:.15g}"
    text = UNSEEN.sub("", str(cell).replace("_x000D_", "")).strip()
    if scientific := _SCIENTIFIC.fullmatch(text):
        # A spreadsheet writes twelve digits or more like that, and keeps only the first few.
        if int(scientific[1]) > 10:
            raise PuzzleError(_ROUNDED)
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    if _FORMULA_ERROR.fullmatch(text):
        raise PuzzleError(f"The cell holds the formula error {text}: fix the formula, or type the text.")
    if STRAY_BYTE.search(text) or "\ufffd" in text:
        marked = quote(STRAY_BYTE.sub("\ufffd", text), 80)
        remedy = AnyOf("retype it", Sentence("{} if the file is not UTF-8", Use("encoding")))
        raise PuzzleError(Sentence("{} has a stray byte or other part that was not read: {}.", marked, remedy))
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
