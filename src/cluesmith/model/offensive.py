"""Telling slurs and obscenities, by the lists of two libraries and a few words of our own."""

import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from cluesmith import locale
from cluesmith.locale import cached_by_language
from cluesmith.locale.languages import ENGLISH, Language, language_named, locales
from cluesmith.model.text import bare_letters

# glin-profanity's names for the languages that it has.
_LISTS = {
    "cs": "czech", "da": "danish", "de": "german", "en": "english", "es": "spanish", "fi": "finnish",
    "fr": "french", "hu": "hungarian", "it": "italian", "nb": "norwegian", "nl": "dutch", "pl": "polish",
    "pt": "portuguese", "sv": "swedish", "tr": "turkish",
}  # fmt: skip
# Among the lists of expletives, those that have slurs and few harmless words.
_ENGLISH_SOURCES = ("zacanger-profane-words", "dsojevic-profanity-en", "coffee-and-fun-google-profanity", "ldnoobw-en")
# The lists give few inflections. These may also double a last letter, or take the place of a last E.
_ENDINGS = ("S", "ES", "ED", "ER", "ERS", "ING", "ION", "Y", "IES", "E", "EN", "N")
# A listed word that lies within this many others spoils any word that holds it.
_ROOT_USES = 12


def has_list(language: str) -> bool:
    return language in _LISTS


def is_offensive(word: str, language: str) -> bool:
    """`word` is in plain capitals. In doubt the answer is yes: a harmless word left out costs little."""
    listed, roots = _listed(language), _roots(language)
    word = word.removesuffix("'S")
    stems = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
    doubled = [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    forms = [word, *stems, *doubled, *(f"{stem}E" for stem in stems)]
    return not listed.isdisjoint(forms) or roots.search(word) is not None


@cached_by_language
def never_by_accident() -> frozenset[str]:
    """What a grid of letters must not spell. Nobody sees a word in two letters."""
    return frozenset(word for word in _listed(locale.language().code) if len(word) > 2)


def holds_offensive(letters: str) -> bool:
    """Anywhere within these capitals."""
    parts = (letters[start : start + length] for start in range(len(letters)) for length in range(3, 16))
    return not never_by_accident().isdisjoint(parts)


@cache
def _listed(language: str) -> frozenset[str]:
    """English ones turn up in every language's word list, so they always count."""
    harmless = set(_data_of("expletives", "data/okayish.txt").splitlines())
    sources = (_data_of("expletives", f"data/sources/{name}.txt") for name in _ENGLISH_SOURCES)
    entries = [line for source in sources for line in source.splitlines() if line not in harmless]
    for name in {"english", _LISTS.get(language, "english")}:
        entries += json.loads(_data_of("glin_profanity", f"data/dictionaries/{name}.json"))["words"]
    own = language_named(language if language in locales() else "en")
    entries += [word for each in (ENGLISH, own) for word in each.facts["optional"]["offensive"].split()]
    # Both as the language's grids spell them, and simply without accents.
    table = str.maketrans(own.spelled_out)
    spellings = [each for entry in entries if entry.isalpha() for each in (entry, entry.translate(table))]
    return frozenset(each.upper() if each.isascii() else _in_capitals(each, own) for each in spellings)


@cache
def _roots(language: str) -> re.Pattern[str]:
    words = _listed(language)
    everything = " ".join(words)
    roots = [word for word in words if len(word) > 3 and everything.count(word) >= _ROOT_USES]
    return re.compile("|".join(roots))


def _in_capitals(word: str, language: Language) -> str:
    return "".join(each if each in language.own_letters else bare_letters(each).upper() for each in word.upper())


def _data_of(package: str, name: str) -> str:
    """Without importing the package, which would load all of its lists."""
    spec = find_spec(package)
    assert spec and spec.origin
    return (Path(spec.origin).parent / name).read_text("utf-8")
