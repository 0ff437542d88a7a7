"""An element key and its tiles, in words and as bare numbers."""

import re

from cluesmith.kinds.elements.clue import ElementClue, Part, Tile
from cluesmith.kinds.elements.table import ELEMENTS, Face
from cluesmith.support.phrases import listing


def rules_of(part: Part) -> tuple[str, ...]:
    rules = [f"{source} becomes {target}" for source, target in part.substitute.items()]
    return (*rules, f"Cross out every {listing(part.cross_out)}") if part.cross_out else tuple(rules)


def key_sentence(part: Part) -> str:
    """
    >>> key_sentence(Part(tiles=[1], substitute={"K": "J"}, cross_out=["C", "N"]))
    'Key: K becomes J. Cross out every C and N.'
    """
    return f"Key: {'. '.join(rules_of(part))}." if part.rule_count else "No key is needed."


def bare(tile: Tile, face: Face = "number") -> str:
    if isinstance(tile, str):
        return '"' + re.sub(r'(["\\])', r"\\\1", tile) + '"'
    return "-" * (tile < 0) + ELEMENTS[abs(tile)].face(face)


def bare_numbers(clue: ElementClue) -> str:
    """One line for each part."""
    return "\n".join(" ".join(bare(tile, clue.tiles) for tile in part.tiles) for part in clue.parts)
