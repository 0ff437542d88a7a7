"""Tiles and a key as an author types them, to proofread a sheet."""

import re
from collections.abc import Iterable, Mapping

from cluesmith.core.text import MESSAGE_LIMIT
from cluesmith.kinds.elements.clue import Part, Tile, read_part
from cluesmith.kinds.elements.table import ELEMENTS
from cluesmith.kinds.elements.wording import bare
from cluesmith.support.errors import PuzzleError, quote

_TYPED_TILE = re.compile(r'"((?:[^"\\]|\\.)*)"|“([^”]*)”|([^\s,;]+)')


def solve_typed(
    numbers: str | Iterable[int | str], substitute: str | Mapping[str, str], cross_out: str | Iterable[str]
) -> str:
    return read_part(typed_part(numbers, substitute, cross_out))


def typed_part(
    numbers: str | Iterable[int | str], substitute: str | Mapping[str, str], cross_out: str | Iterable[str]
) -> Part:
    """
    >>> part = typed_part('19, 95 -10 "&"', "k=j", "c, n")
    >>> part.tiles, part.substitute, part.cross_out
    ((19, 95, -10, '&'), {'K': 'J'}, ('C', 'N'))
    """
    if not isinstance(numbers, str):
        numbers = " ".join(bare(tile) if isinstance(tile, str) else str(tile) for tile in _items(numbers))
    if isinstance(substitute, Mapping):
        substitute = ",".join(f"{source}={target}" for source, target in substitute.items())
    substitute = ",".join(map(str, _items(substitute)))
    letters = re.sub(r"[\s,;]", "", "".join(map(str, _items(cross_out))))
    if not re.fullmatch("[A-Za-z]*", letters):
        raise PuzzleError(f"Cannot cross out {quote(letters)}: give letters, like C,N.", field="cross_out")
    return Part(
        tiles=_typed_tiles(numbers),
        substitute=_typed_substitutions(substitute),
        cross_out=tuple(dict.fromkeys(letters.upper())),
    )


def _items(given: object) -> Iterable[object]:
    """One thing, several, or none."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return given
    return [] if given is None else [given]


def _typed_tiles(text: str) -> tuple[Tile, ...]:
    matches = list(_TYPED_TILE.finditer(text)) if len(text) <= 20 * MESSAGE_LIMIT else []
    if not 0 < len(matches) <= MESSAGE_LIMIT:
        raise PuzzleError(f'Give 1 to {MESSAGE_LIMIT:,} atomic numbers, like "19 95".', field="numbers")
    return tuple(map(_typed_tile, matches))


def _typed_tile(match: re.Match[str]) -> Tile:
    if match[3] is None:
        shown = match[2] or re.sub(r"\\(.)", r"\1", match[1] or "")
        if re.fullmatch(f"[ -~]{{1,{MESSAGE_LIMIT}}}", shown):
            return shown
    elif tile := re.fullmatch(r"([-−–]?)(.+)", match[3]):
        sign = -1 if tile[1] else 1
        if re.fullmatch("[0-9]{1,9}", tile[2]):
            return sign * int(tile[2])
        faces = [e.number for e in ELEMENTS.values() if tile[2].capitalize() in (e.name, e.mass)]
        if len(faces) == 1:
            return sign * faces[0]
    raise PuzzleError(
        f"{quote(match[0])} is not a tile: give atomic numbers, with a minus if reversed and shown text in quotes.",
        field="numbers",
    )


def _typed_substitutions(text: str) -> dict[str, str]:
    rules: dict[str, str] = {}
    spaced = " ".join(text.split())
    for rule in re.findall(r"[^ ,;]+", re.sub(r" ?(=|->|→|:|\bbecomes\b) ?", "=", spaced)):
        if not re.fullmatch("[A-Za-z]=[A-Za-z]", rule):
            raise PuzzleError(f"{quote(rule)} is not a substitution: write one like K=J.", field="substitute")
        source, target = rule.upper().split("=")
        if rules.setdefault(source, target) != target:
            raise PuzzleError(f"The key gives {source} two substitutions: keep one.", field="substitute")
    return rules
