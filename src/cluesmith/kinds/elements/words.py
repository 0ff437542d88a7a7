"""Words that the elements spell with no key: help in choosing an answer."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from cluesmith.kinds.elements.clue import code_of
from cluesmith.kinds.elements.options import Code, ElementOptions
from cluesmith.kinds.elements.stock import stock_for
from cluesmith.locale import using_language
from cluesmith.locale.languages import locales
from cluesmith.model import lexicon, offensive
from cluesmith.model.options import Options, option, recognise, specs
from cluesmith.model.text import prepare
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import counted
from cluesmith.support.reports import notify

# A longer entry could have very many spellings.
LONGEST = 20
_SPELLING_LIMIT = 1_000_000
Spelling = tuple[int, ...]


class WordOptions(Options):
    code: Code | None = option(
        None, "Only words whose numbers, run together, make this padlock code.", placeholder="2026"
    )
    code_length: int | None = option(None, "Only words that make a code of this many digits.", ge=1, le=3 * LONGEST)
    min_length: int = option(1, "Only words of at least this many letters.", label="Shortest word", ge=1, le=LONGEST)
    max_number: int = option(118, "Use only elements up to this one.", label="Highest element", ge=1, le=118)
    reverse: bool = option(False, "Allow reversed tiles too, though never in a code.", label="Reversed tiles")
    language: str = option("en", "The language of the words, such as en, de or fr.", max_length=8)
    all_words: bool = option(
        False, "Keep the slurs and obscenities of the built-in list.", label="Offensive words too", saved=False
    )


def find_words(
    lines: Iterable[str] | None, values: Mapping[str, Any], most: int = _SPELLING_LIMIT
) -> dict[str, list[Spelling]]:
    """Among these lines or, without any, in the built-in list with the commonest first."""
    if not isinstance(lines, Iterable | None):
        raise PuzzleError(f"A word list cannot be {type(lines).__name__}: give a path, or the words.")
    options = WordOptions.parse(recognise(values, specs(WordOptions), "The word search"))
    with using_language(options.language if options.language in locales() else "en"):
        words = lexicon.words_as_answers(options.language) if lines is None else _entries(lines)
    found, is_filtered = {}, lines is None and not options.all_words
    for word, spellings in keyless(words, options):
        if is_filtered and offensive.is_offensive(word, options.language):
            continue
        found[word] = spellings
        if (most := most - len(spellings)) < 0:
            notify("There are too many spellings to list them all: narrow the search.")
            break
    if is_filtered and not offensive.has_list(options.language):
        notify("Only English slurs and obscenities were left out, as there is no list of them for this language.")
    return found


def _entries(lines: Iterable[str]) -> Iterable[str]:
    """One word or phrase to a line. A score or count after a comma, semicolon or tab is ignored."""
    words: dict[str, None] = {}
    skipped = 0
    for line in lines:
        if entry := re.split("[,;\t]", str(line))[0].strip().strip('"'):
            word = ""
            with suppress(PuzzleError):
                word = prepare(entry).upper()
            if re.fullmatch("[A-Z .'-]+", word) and sum(map(str.isalpha, word)) <= LONGEST:
                words[word] = None
            else:
                skipped += 1
    if not words and not skipped:
        raise PuzzleError("The word list is empty: give one word to a line.")
    if skipped:
        notify(f"Passed over {counted(skipped, 'line')} with digits, another script, or over {LONGEST} letters.")
    return words


def message_for(word: str) -> str:
    """What to make a word's puzzle from: a dot or hyphen would be shown between its tiles.

    >>> message_for("U.S. O'CLOCK")
    "U S O'CLOCK"
    """
    return " ".join(re.findall("[A-Z']+", word))


def written(spelling: Spelling, with_code: bool) -> str:
    """
    >>> written((20, 26), with_code=True)
    '20 26 = 2026'
    """
    numbers = " ".join(map(str, spelling))
    return f"{numbers} = {code_of(spelling)}" if with_code else numbers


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
