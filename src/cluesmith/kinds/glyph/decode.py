"""Reading a glyph from its marks alone."""

from collections.abc import Iterable
from contextlib import suppress
from math import log10

from cluesmith.kinds.glyph import wordlist
from cluesmith.kinds.glyph.clue import GlyphClue, Trail, broken, follow
from cluesmith.kinds.glyph.deduce import Letters, Network, commonness, settled, spelled
from cluesmith.kinds.glyph.grid import DOT, DOUBLE, SINGLE
from cluesmith.kinds.glyph.readings import Reader
from cluesmith.support.budget import OutOfSteps
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Sentence, Use

# How many readings are found and ranked before the likeliest are listed.
_RANKED = 2000


def decode(clue: GlyphClue) -> str:
    trail = follow(clue)
    if clue.alphabet is None:
        return _read_dots(clue, trail)
    network, letters = _deduced(clue, trail)
    if settled(letters):
        return spelled(letters)
    reader = Reader(network, wordlist.load(clue.word_list) if clue.word_list else None)
    try:
        found = list(reader.first(letters, 2))
    except OutOfSteps:
        raise PuzzleError(
            Sentence("The glyph is too open to prove one reading: {} for the likeliest.", Use("readings"))
        ) from None
    if len(found) == 2:
        raise PuzzleError(Sentence("The glyph has more than one reading: {} to see them.", Use("readings")))
    if not found:
        raise broken("no reading in real words fits its marks" if clue.word_list else "no reading fits its marks")
    return found[0]


def fits(clue: GlyphClue, answer: str) -> bool:
    """Whether the marks allow this answer. That needs no word list."""
    network, letters = _deduced(clue, follow(clue))
    if len(answer) != len(letters) or not all(a >> ord(c) & 1 for a, c in zip(letters, answer, strict=True)):
        return False
    return network.deduce([1 << ord(character) for character in answer])


def readings(clue: GlyphClue, limit: int) -> list[str]:
    if clue.alphabet is None:
        return [decode(clue)]
    network, letters = _deduced(clue, follow(clue))
    words = _vocabulary(clue)
    found: dict[str, None] = {}
    for vocabulary in (words, None):
        with suppress(OutOfSteps):
            for reading in Reader(network, vocabulary).first(letters, max(limit, _RANKED)):
                found[reading] = None
    if not found:
        raise broken("no reading fits its marks")
    return likeliest(found, words)[:limit]


def _vocabulary(clue: GlyphClue | None) -> wordlist.Vocabulary:
    return wordlist.load((clue and clue.word_list) or wordlist.current("en"))


def likeliest(texts: Iterable[str], words: wordlist.Vocabulary | None = None) -> list[str]:
    words = words or _vocabulary(None)

    def likelihood(text: str) -> float:
        total = 0.0
        for word in text.split(" "):
            frequency = words.zipf(word)
            # An unknown word is rarer than any known one, and less likely the odder its letters.
            total += frequency - 9 if frequency else sum(log10(commonness(ord(c))) for c in word) - 7
        return total

    return sorted(dict.fromkeys(texts), key=likelihood, reverse=True)


def _deduced(clue: GlyphClue, trail: Trail) -> tuple[Network, Letters]:
    if clue.alphabet is None or clue.circles or clue.charset != "ascii":
        raise broken("it mixes the devices of different levels")
    network = Network(trail, clue.alphabet)
    letters = list(network.given)
    if not network.deduce(letters):
        raise broken("no letter of its alphabet fits one of its cells")
    return network, letters


def _read_dots(clue: GlyphClue, trail: Trail) -> str:
    if clue.word_list:
        raise broken("it mixes the devices of different levels")
    codes = bytearray(len(trail.cells))
    for edge, sides in trail.rims.items():
        if mark := trail.marks.get(edge):
            if mark != SINGLE and (len(sides) == 1 or mark not in (DOT, DOUBLE)):
                raise broken(f"cell {sides[0].cell + 1} has a mark that cannot be there")
            for cell, side in sides if mark == DOUBLE else [sides[mark == DOT]]:
                codes[cell] |= 128 >> side
    spaces = {cell for cell, code in zip(trail.cells, codes, strict=True) if code == ord(" ")}
    if clue.circles and set(clue.circles) != spaces:
        raise broken("its rings and its spaces disagree")
    with suppress(UnicodeDecodeError):
        text = codes.decode(clue.charset)
        if clue.charset == "utf-8" or text.isprintable():
            return text
    raise broken(f"its bits are not {clue.charset.upper()} text")
