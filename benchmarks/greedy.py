"""The method that authors have without an exact search: split greedily, and substitute at random when stuck."""

from functools import cache
from random import Random
from string import ascii_uppercase

from tests.support.sat import SYMBOLS, Rule


def encode(text: str, chance: Random) -> tuple[list[int | str], list[Rule]] | None:
    """Tiles, and rules in the order that players apply them: substitutions, then cross-outs."""
    substitutions: list[Rule] = []
    for _ in range(20):
        pieces = _pieces(text)
        split, stuck = _split(text, pieces)
        if split is not None:
            tiles, crossed = _choose(split, pieces, text, chance)
            return tiles, [*reversed(substitutions), *((letter, "") for letter in sorted(crossed))]
        absent = [letter for letter in ascii_uppercase if letter not in text]
        if not absent:
            return None
        replaced = "X" if "X" in text and chance.random() < 0.5 else text[stuck]
        draws = [chance.choice(absent) for _ in range(4)]
        stand_in = next((letter for letter in draws if letter not in "JQXZ"), draws[-1])
        text = text.replace(replaced, stand_in)
        substitutions.append((stand_in, replaced))
    return None


def _pieces(text: str) -> dict[str, list[int]]:
    """What is left of each symbol once the absent letters are crossed out."""
    pieces: dict[str, list[int]] = {}
    for number, symbol in SYMBOLS.items():
        left = "".join(letter for letter in symbol if letter in text)
        pieces.setdefault(left, []).append(number)
        if len(left) == 2:
            pieces.setdefault(left[::-1], []).append(-number)
    return pieces


def _split(text: str, pieces: dict[str, list[int]]) -> tuple[list[str] | None, int]:
    furthest = 0

    @cache
    def rest(at: int) -> tuple[str, ...] | None:
        nonlocal furthest
        if at == len(text):
            return ()
        furthest = max(furthest, at)
        for piece in (text[at : at + 2], text[at]):
            if (piece in pieces or (len(piece) == 1 and not piece.isalpha())) and (
                after := rest(at + len(piece))
            ) is not None:
                return (piece, *after)
        return None

    found = rest(0)
    return None if found is None else list(found), furthest


def _choose(
    split: list[str], pieces: dict[str, list[int]], text: str, chance: Random
) -> tuple[list[int | str], set[str]]:
    tiles: list[int | str] = []
    crossed: set[str] = set()
    for piece in split:
        if piece not in pieces:
            tiles.append(piece)
            continue
        choices = [tile for tile in pieces[piece] if len(SYMBOLS[abs(tile)]) == 1] or pieces[piece]
        draws = [chance.choice(choices) for _ in range(10)]
        tile = next((each for each in draws if each > 0 and set(SYMBOLS[each]) <= crossed | set(text)), draws[-1])
        crossed |= set(SYMBOLS[abs(tile)]) - set(text)
        tiles.append(tile)
    return tiles, crossed
