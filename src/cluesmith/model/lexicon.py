"""Word frequencies from wordfreq."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cluesmith import locale
from cluesmith.locale import cached_by_language
from cluesmith.locale.languages import language_named, locales
from cluesmith.model.text import bare_letters
from cluesmith.support.errors import PuzzleError, quote

# Those of wordfreq's languages that are written in Latin letters.
LANGUAGES = {
    "ca": "Catalan", "cs": "Czech", "da": "Danish", "de": "German", "en": "English", "es": "Spanish", "fi": "Finnish",
    "fil": "Filipino", "fr": "French", "hu": "Hungarian", "id": "Indonesian", "is": "Icelandic", "it": "Italian",
    "lt": "Lithuanian", "lv": "Latvian", "ms": "Malay", "nb": "Norwegian", "nl": "Dutch", "pl": "Polish",
    "pt": "Portuguese", "ro": "Romanian", "sh": "Serbo-Croatian", "sk": "Slovak", "sl": "Slovenian", "sv": "Swedish",
    "tr": "Turkish", "vi": "Vietnamese",
}  # fmt: skip
# The least Zipf frequency (3 is once in a million) of a real word of 1, 2, 3, 4 and more letters.
# Short words need more, since wordfreq lists every two-letter string.
FLOORS = (6.0, 4.5, 3.5, 3.0, 2.5)
# A word that is this much rarer than its twin with an umlaut is that twin, typed carelessly.
_SLIP = 1.7
# What a word may be shortened to before a vowel, as in C'EST. wordfreq splits most of these off and lists the rest.
ELISIONS = {
    "ca": ("D", "L", "M", "N", "S", "T"),
    "fr": ("C", "D", "J", "L", "M", "N", "QU", "S", "T", "JUSQU", "LORSQU", "PUISQU", "QUELQU", "QUOIQU"),
    "it": ("C", "D", "L", "M", "N", "S", "T", "UN", "V", "ALL", "DALL", "DELL", "NELL", "QUELL", "QUEST", "SULL"),
}


def source(language: str) -> str:
    """The list's name and version, once it is known to have this language."""
    if language not in LANGUAGES:
        raise PuzzleError(
            f"There is no word list for {quote(language)}: choose one of {', '.join(LANGUAGES)}.",
            field="language",
        )
    from importlib.metadata import version

    return f"wordfreq {version('wordfreq')}"


@lru_cache(maxsize=4)
def real_words(
    language: str, floors: tuple[float, ...] = FLOORS, spelled_out: tuple[tuple[str, str], ...] = ()
) -> dict[str, float]:
    """Words in plain capitals, commonest first, each with its Zipf frequency. Some are also there `spelled_out`."""
    found: dict[str, float] = {}
    table = {ord(letter): spelling for letter, spelling in spelled_out}
    for zipf, words in _bands(language, min(floors)):
        for word in [*words, *(each.translate(table) for each in words if table and not each.isascii())]:
            plain = (word if word.isascii() else "'".join(map(bare_letters, word.split("'")))).upper()
            if _is_a_word(plain, zipf, floors):
                found.setdefault(plain, zipf)
    return found


@lru_cache(maxsize=4)
def words_as_answers(language: str) -> list[str]:
    """Commonest first, each only as a puzzle in that language spells it: FRUEH and not FRUH."""
    table = str.maketrans(language_named(language).spelled_out) if language in locales() else {}
    found: dict[str, None] = {}
    # By what is left of them without their dots or tilde, the frequencies of such words.
    marked: dict[str, float] = {}
    for zipf, words in _bands(language, min(FLOORS)):
        for word in words:
            # A letter that stays, such as Ñ, rules its word out.
            spelled = (
                word if word.isascii() else "".join(table.get(ord(each)) or bare_letters(each) or each for each in word)
            )
            if spelled != word and bare_letters(word) != spelled:
                marked.setdefault(bare_letters(word), zipf)
            is_a_slip = marked.get(spelled, 0) > zipf + _SLIP
            if _is_a_word(spelled.upper(), zipf, FLOORS) and not is_a_slip:
                found[spelled.upper()] = None
    return list(found)


def _bands(language: str, least: float) -> Iterator[tuple[float, list[str]]]:
    """The words of each frequency. Band n lies n hundredths of a Zipf unit below 9."""
    source(language)
    import wordfreq

    bands = wordfreq.get_frequency_list(language)[: round((9 - least) * 100) + 1]
    return (((900 - band) / 100, words) for band, words in enumerate(bands))


def _is_a_word(plain: str, zipf: float, floors: tuple[float, ...]) -> bool:
    return bool(re.fullmatch("[A-Z]+(?:'[A-Z]+)*", plain)) and zipf >= floors[min(len(plain), len(floors)) - 1]


@cached_by_language
def known_words() -> dict[int, dict[str, None]]:
    """By their length, commonest first and without apostrophes. There are none if wordfreq lacks the language."""
    found: dict[int, dict[str, None]] = {}
    for word in words_as_answers(locale.language().code) if locale.language().code in LANGUAGES else ():
        found.setdefault(len(plain := word.replace("'", "")), {})[plain] = None
    return found
