"""From an answer to its best element clue."""

import re
from itertools import accumulate
from string import ascii_uppercase as LETTERS

from cluesmith.kinds.elements.board import Key, Text
from cluesmith.kinds.elements.clue import ElementClue, Part, Tile
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.parts import Stretch, cut
from cluesmith.kinds.elements.stock import stock_for
from cluesmith.kinds.elements.table import symbol
from cluesmith.kinds.elements.tiling import Tilings
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import AnyOf, Drop, Sentence

# Stands between two words' shown text, so that "12 34" is not one tile. Players never see it.
_SEAM = "\n"
# The options that can make a message impossible, each with the value that allows the most.
_FREEST = {
    "keep_spaces": False,
    "reverse": True,
    "tiles": "number",
    "max_number": 118,
    "cross_out": True,
    "substitute": True,
}


def encode(answer: str, options: ElementOptions) -> ElementClue:
    chance = Chance(options.seed)
    text, stretches = plan(answer, options, chance)
    parts = [
        part_of(Tilings(text.letters[s.start : s.end], text.stock, s.key, chance).best(), s.key, s.minimal)
        for s in stretches
    ]
    return clue_of(parts, answer, options)


def plan(answer: str, options: ElementOptions, chance: Chance) -> tuple[Text, list[Stretch]]:
    """The letters to be tiled, and their parts with the best key for each."""
    words = _words(answer, options.keep_spaces)
    text = Text("".join(words), stock_for(options), "".join(chance.shuffled(LETTERS)))
    if fault := _fault(text):
        raise _impossible(answer, words, fault.bit_length() - 1, options)
    return text, cut(text, list(accumulate(map(len, words))))


def part_of(tiles: tuple[Tile, ...], key: Key, minimal: bool) -> Part:
    used = "".join(symbol(tile) for tile in tiles if isinstance(tile, int)).upper()
    rules = sorted(rule for rule in key if rule[0] in used)
    return Part(
        tiles=tuple(piece for tile in tiles for piece in ([tile] if isinstance(tile, int) else _shown(tile))),
        substitute={source: target for source, target in rules if target},
        cross_out=tuple(source for source, target in rules if not target),
        minimal=minimal,
    )


def _shown(text: str) -> list[str]:
    return [piece for piece in text.split(_SEAM) if piece]


def clue_of(parts: list[Part], answer: str, options: ElementOptions, variant: bool = False) -> ElementClue:
    lengths = tuple(map(len, answer.split()))
    return ElementClue(
        parts=tuple(parts), word_lengths=lengths, tiles=options.tiles, variant=variant, code=options.code
    )


def _words(answer: str, keep_spaces: bool) -> list[str]:
    """Each word with what separates it from the next."""
    words = re.findall("[^ ]+ ?", answer)
    if keep_spaces:
        return words
    return [word.replace(" ", "" if word.rstrip()[-1] in LETTERS else _SEAM) for word in words]


def _fault(text: Text) -> int:
    """The bit of a position that no cut into parts can help, or 0."""
    stock = text.stock
    if stock.substitute:
        return 0
    board = text.board(0, len(text.letters))
    unwritable = sum(at for letter, at in text.at.items() if not stock.mates[letter]) & board.needy
    fault = unwritable or (0 if stock.cross_out else board.lone_gaps() or board.long_gap())
    return fault & -fault


def _impossible(answer: str, words: list[str], position: int, options: ElementOptions) -> PuzzleError:
    letters = "".join(words)
    word = next(w for w, end in zip(words, accumulate(map(len, words)), strict=True) if position < end)
    remedies = []
    for name, freest in _FREEST.items():
        relaxed = options.model_copy(update={name: freest})
        if not _fault(Text("".join(_words(answer, relaxed.keep_spaces)), stock_for(relaxed))):
            remedies.append(Drop(name, getattr(options, name)))
    sentence = Sentence(
        "The allowed tiles cannot spell the {} in {}: {}.",
        letters[position],
        quote(word.strip()),
        AnyOf("reword it", *remedies),
    )
    return PuzzleError(sentence, field="message")
