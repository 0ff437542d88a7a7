"""What an author can ask of an element puzzle."""

from typing import Literal

from cluesmith.core.kind import Seeded
from cluesmith.core.options import option
from cluesmith.kinds.elements.table import Face


class ElementOptions(Seeded):
    tiles: Face = option("number", "What each tile gives: atomic number, name or atomic mass.", common=True)
    digits: Literal["spell", "show"] = option("spell", "Spell digits one by one, or show them as they are.")
    reverse: bool = option(True, "Allow tiles that are read backwards.", label="Reversed tiles")
    substitute: bool = option(True, 'Allow rules such as "K becomes J".', label="Substitutions")
    cross_out: bool = option(True, "Allow rules that cross a letter out.", label="Cross-outs")
    keep_spaces: bool = option(False, "Keep the gaps between words, so that no tile spans two.")
    max_number: int = option(118, "Use only elements up to this one.", label="Highest element", ge=1, le=118)
