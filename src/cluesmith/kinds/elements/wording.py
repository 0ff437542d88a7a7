"""An element key and its tiles, in words and as bare numbers."""

import re

from cluesmith.kinds.elements.clue import ElementClue, Part, Tile
from cluesmith.kinds.elements.table import ELEMENTS, Face
from cluesmith.locale import _, all_of


def rules_of(part: Part) -> tuple[str, ...]:
    rules = [_("{letter} becomes {other}", letter=source, other=target) for source, target in part.substitute.items()]
    if part.cross_out:
        rules.append(_("Cross out every {letters}", letters=all_of(part.cross_out)))
    return tuple(rules)


def tile_in_words(tile: int, face: Face) -> str:
    given = ELEMENTS[abs(tile)].face(face)
    return _("{tile} reversed", tile=given) if tile < 0 else given


def key_sentence(part: Part) -> str:
    """
    >>> key_sentence(Part(tiles=[1], substitute={"K": "J"}, cross_out=["C", "N"]))
    'Key: K becomes J. Cross out every C and N.'
    """
    return _("Key: {rules}.", rules=". ".join(rules_of(part))) if part.rule_count else _("No key is needed.")


def bare(tile: Tile, face: Face = "number") -> str:
    if isinstance(tile, str):
        return '"' + re.sub(r'(["\\])', r"\\\1", tile) + '"'
    given = ELEMENTS[abs(tile)].face(face)
    return f"-{given}" if tile < 0 else given


def bare_numbers(clue: ElementClue) -> str:
    """One line for each part."""
    return "\n".join(" ".join(bare(tile, clue.tiles) for tile in part.tiles) for part in clue.parts)
