"""Words that the elements spell with no key: help in choosing an answer."""

import re
from collections.abc import Iterable, Iterator

from cluesmith.core.options import Options, option
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.stock import stock_for

# A longer entry could have very many spellings.
LONGEST = 20
Spelling = tuple[int, ...]


class WordOptions(Options):
    code: str | None = option(
        None, "Only words whose numbers, run together, make this padlock code.", placeholder="2026"
    )
    code_length: int | None = option(None, "Only words that make a code of this many digits.", ge=1, le=3 * LONGEST)
    min_length: int = option(1, "Only words of at least this many letters.", label="Shortest word", ge=1, le=LONGEST)
    max_number: int = option(118, "Use only elements up to this one.", label="Highest element", ge=1, le=118)
    reverse: bool = option(False, "Allow reversed tiles too, though never in a code.", label="Reversed tiles")
    language: str = option("en", "The built-in word list to use, such as en, de or fr.", max_length=8)


def code_of(spelling: Spelling) -> str:
    return "".join(map(str, spelling))


def keyless(words: Iterable[str], options: WordOptions) -> Iterator[tuple[str, list[Spelling]]]:
    """Each word that suits the options with its spellings, fewest reversals and then fewest tiles first."""
    wants_code = options.code is not None or options.code_length is not None
    stock = stock_for(ElementOptions(max_number=options.max_number, reverse=options.reverse and not wants_code))
    tiles: dict[str, list[int]] = {}
    for tile, letters in stock.spellings.items():
        tiles.setdefault(letters, []).append(tile)

    def spell(letters: str) -> list[Spelling]:
        # From the end: the spellings of what follows this letter, and of what follows the next.
        after_one, after_two = list[Spelling]([()]), list[Spelling]()
        for at in reversed(range(len(letters))):
            ways = ((letters[at], after_one), (letters[at : at + 2], after_two))
            here = [(tile, *rest) for piece, rests in ways for tile in tiles.get(piece, ()) for rest in rests]
            after_one, after_two = here, after_one
        return after_one

    def suits(code: str) -> bool:
        return options.code in (None, code) and options.code_length in (None, len(code))

    for word in words:
        letters = re.sub("[^A-Z]", "", word)
        if options.min_length <= len(letters) <= LONGEST and (
            spellings := [each for each in spell(letters) if suits(code_of(each))]
        ):
            yield word, sorted(spellings, key=lambda each: (sum(tile < 0 for tile in each), len(each)))
