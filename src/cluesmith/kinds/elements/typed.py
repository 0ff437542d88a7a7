"""Tiles and a key as an author types them, to proofread a sheet."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress

from cluesmith.kinds.elements.board import Rule
from cluesmith.kinds.elements.clue import Part, Tile, read_part
from cluesmith.kinds.elements.printed_keys import in_english
from cluesmith.kinds.elements.table import ELEMENTS
from cluesmith.kinds.elements.wording import bare
from cluesmith.locale import cached_by_language, using_language
from cluesmith.locale.languages import locales
from cluesmith.model.text import MESSAGE_LIMIT, bare_letters
from cluesmith.support.errors import PuzzleError, quote

_TYPED_TILE = re.compile(r'"((?:[^"\\]|\\.)*)"|“([^”]*)”|([^\s,;]+)')

_KEY_LIMIT = 1000
_FLAGS = re.IGNORECASE | re.ASCII
_BECOMES = r"(?: ?(?:=|->|→|:) ?| becomes )"
# A letter that starts a substitution is not one more to cross out.
_LETTERS = rf"[A-Z]\b(?:(?: ?[,;] ?| )(?:and )?[A-Z]\b(?!{_BECOMES}))*"
_CLAUSE = re.compile(
    rf"(?P<source>[A-Z]){_BECOMES}(?P<target>[A-Z])\b|cross out (?:every )?(?P<crossed>{_LETTERS})"
    r"|key(?: to part \d+)?:|no changes\b|no key is needed\b",
    _FLAGS,
)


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
    rules = [rule for text in _items(substitute) for rule in _typed_rules(str(text), "substitute")]
    rules += [rule for text in _items(cross_out) for rule in _typed_cross_outs(str(text))]
    substitutions: dict[str, str] = {}
    for source, target in rules:
        if target and substitutions.setdefault(source, target) != target:
            raise PuzzleError(f"The key gives {source} two substitutions: keep one.", field="substitute")
    crossed = dict.fromkeys(source for source, target in rules if not target)
    return Part(tiles=_typed_tiles(numbers), substitute=substitutions, cross_out=tuple(crossed))


def _items(given: object) -> Iterable[object]:
    """One thing, several, or none."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return given
    return [] if given is None else [given]


def _with_decimal_points(text: str) -> str:
    """A comma stands between two tiles, unless every tile is then a mass. A lone 58,93 stays two numbers.

    >>> _with_decimal_points("137,33, -58,93 (98)"), _with_decimal_points("58,93"), _with_decimal_points("58,93 7")
    ('137.33, -58.93 (98)', '58,93', '58,93 7')
    """
    pointed = re.sub("(?<=[0-9]),(?=[0-9])", ".", text)
    tiles = [tile[3].lstrip("-−–") for tile in _TYPED_TILE.finditer(pointed) if tile[3]]
    are_masses = set(tiles) <= {element.mass for element in ELEMENTS.values()}
    return pointed if are_masses and not re.fullmatch(r"\s*[1-9][0-9]?,[1-9][0-9]\s*", text) else text


def _typed_tiles(text: str) -> tuple[Tile, ...]:
    matches = list(_TYPED_TILE.finditer(_with_decimal_points(text))) if len(text) <= 20 * MESSAGE_LIMIT else []
    if not 0 < len(matches) <= MESSAGE_LIMIT:
        raise PuzzleError(f'Give 1 to {MESSAGE_LIMIT:,} atomic numbers, like "19 95".', field="numbers")
    return tuple(map(_typed_tile, matches))


def _typed_tile(match: re.Match[str]) -> Tile:
    if match[3] is None:
        shown = match[2] or re.sub(r"\\(.)", r"\1", match[1] or "")
        if re.fullmatch(f"[ -~À-ÖØ-Þ]{{1,{MESSAGE_LIMIT}}}", shown):
            return shown
    elif tile := re.fullmatch(r"([-−–]?)(.+)", match[3]):
        sign = -1 if tile[1] else 1
        if re.fullmatch("[0-9]{1,9}", tile[2]):
            return sign * int(tile[2])
        faces = [each.number for each in ELEMENTS.values() if each.mass == tile[2]] or _numbers_called(tile[2])
        if len(faces) == 1:
            return sign * faces[0]
    raise PuzzleError(
        f"{quote(match[0])} is not a tile: give its number, name or mass as printed, with a minus if reversed.",
        field="numbers",
    )


def _numbers_called(name: str) -> list[int]:
    """In the first language that has an element of this name."""
    for locale in locales():
        with using_language(locale):
            if number := _numbers_by_name().get(bare_letters(name)):
                return [number]
    return []


@cached_by_language
def _numbers_by_name() -> dict[str, int]:
    return {bare_letters(name): each.number for each in ELEMENTS.values() for name in (each.name, *each.other_names)}


def _typed_cross_outs(text: str) -> list[Rule]:
    """Bare letters, or a key as it is printed.

    >>> _typed_cross_outs("C and N") == _typed_cross_outs("CN") == _typed_cross_outs("Cross out every C and N.")
    True
    """
    bare = " ".join(text.split()).strip(" .,;")
    if re.fullmatch("(?:[A-Z],? )*[A-Z] [a-z] [A-Z]", bare):
        raise PuzzleError(
            f"In {quote(bare)}, the small letter may be a word: put only commas between.", field="cross_out"
        )
    if re.fullmatch(_LETTERS, bare, _FLAGS):
        return _crossed(bare)
    if _is_run_of_letters(bare):
        return [(letter, "") for letter in bare.upper()]
    return _typed_rules(text, "cross_out")


def _is_run_of_letters(text: str) -> bool:
    """Such as CN, and not a word such as "none"."""
    if not re.fullmatch("[A-Za-z]+", text) or len(set(text.upper())) < len(text) or text.upper() in ("NO", "AND"):
        return False
    return text.isupper() or len(text) == 2 or not re.search("[aeiou]", text.lower())


def _typed_rules(text: str, field: str) -> list[Rule]:
    key = " ".join(unicodedata.normalize("NFC", text).split())
    if len(key) > _KEY_LIMIT:
        raise PuzzleError(f"A key has at most {_KEY_LIMIT:,} characters: shorten it.", field=field)
    try:
        return _english_rules(key, field)
    except PuzzleError:
        for translation in in_english(key):
            with suppress(PuzzleError):
                return _english_rules(translation, field)
        raise


def _english_rules(rest: str, field: str) -> list[Rule]:
    """Every word must belong to a rule, so that no prose can pass for letters."""
    rules: list[Rule] = []
    while rest := rest.lstrip(" .,;"):
        if (clause := _CLAUSE.match(rest)) is None:
            example = "K becomes J. Cross out every C and N."
            raise PuzzleError(f'{quote(rest)} is not a rule: give the key as printed, like "{example}"', field=field)
        if clause["source"]:
            rules.append((clause["source"].upper(), clause["target"].upper()))
        rules += _crossed(clause["crossed"] or "")
        rest = rest[clause.end() :]
    return rules


def _crossed(letters: str) -> list[Rule]:
    return [(letter.upper(), "") for letter in re.findall(r"\b[A-Za-z]\b", letters)]
