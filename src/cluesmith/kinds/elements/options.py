"""What an author can ask of an element puzzle."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from cluesmith.kinds.elements.table import Face
from cluesmith.model.kind import Seeded
from cluesmith.model.options import Options, option
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import Named, Sentence

CODE_LIMIT = 60


def _digits(code: object) -> str:
    text = code.strip() if isinstance(code, str) else quote(code, CODE_LIMIT + 1).strip('"')
    # As a spreadsheet may export a whole number.
    text = text.removesuffix(".0")
    if not re.fullmatch(f"[0-9]{{1,{CODE_LIMIT}}}", text):
        raise PuzzleError(f"{quote(code)} is not a code: give up to {CODE_LIMIT} digits, like 2026.")
    return text


Code = Annotated[str, BeforeValidator(_digits)]


class ElementOptions(Seeded):
    tiles: Face = option(
        "number",
        "What each tile gives: atomic number, name, atomic mass or, for a lock, symbol.",
        common=True,
        for_all_rows=True,
    )
    digits: Literal["spell", "show"] = option("spell", "Spell digits one by one, or show them as they are.")
    reverse: bool = option(True, "Allow tiles that are read backwards.", label="Reversed tiles", for_all_rows=True)
    substitute: bool = option(True, 'Allow rules such as "K becomes J".', label="Substitutions", for_all_rows=True)
    cross_out: bool = option(True, "Allow rules that cross a letter out.", label="Cross-outs", for_all_rows=True)
    keep_spaces: bool = option(False, "Keep the gaps between words, so that no tile spans two.", for_all_rows=True)
    max_number: int = option(
        118, "Use only elements up to this one.", label="Highest element", for_all_rows=True, ge=1, le=118
    )
    code: Code | None = option(
        None,
        "A padlock's digits, which players find from the word's atomic numbers.",
        label="Padlock code",
        placeholder="6924",
    )

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.code and self.lock:
            template = "{} makes the message the combination, and {} gives another: drop one of the two."
            raise PuzzleError(Sentence(template, Named("lock"), Named("code")), field="code")
        return self


class ElementStyle(Options):
    hide_key: bool = option(False, "Leave the key off all that players get. The hints and the answer key have it.")
