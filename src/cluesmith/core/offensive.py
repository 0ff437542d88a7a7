"""Telling slurs and obscenities, by the lists of two libraries."""

import json
import re
from functools import cache
from pathlib import Path

from cluesmith import locale
from cluesmith.core.text import gist
from cluesmith.locale import cached_by_language

# glin-profanity's names for the languages that it has.
_LISTS = {
    "cs": "czech", "da": "danish", "de": "german", "en": "english", "es": "spanish", "fi": "finnish",
    "fr": "french", "hu": "hungarian", "it": "italian", "nb": "norwegian", "nl": "dutch", "pl": "polish",
    "pt": "portuguese", "sv": "swedish", "tr": "turkish",
}  # fmt: skip
# The lists give few inflections. These may also double a last letter, or take the place of a last E.
_ENDINGS = ("S", "ES", "ED", "ER", "ERS", "ING", "ION", "Y", "IES", "E", "EN", "N")
# A listed word that lies within this many others spoils any word that holds it.
_ROOT_USES = 12


def has_list(language: str) -> bool:
    return language in _LISTS


def is_offensive(word: str, language: str) -> bool:
    """`word` is in plain capitals. In doubt the answer is yes: a harmless word left out costs little."""
    listed, roots = _listed(language)
    word = word.removesuffix("'S")
    stems = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
    doubled = [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    forms = [word, *stems, *doubled, *(f"{stem}E" for stem in stems)]
    return not listed.isdisjoint(forms) or roots.search(word) is not None


@cached_by_language
def never_by_accident() -> frozenset[str]:
    """What a grid of letters must not spell. Nobody sees a word in two letters."""
    return frozenset(word for word in _listed(locale.language().code)[0] if len(word) > 2)


@cache
def _listed(language: str) -> tuple[frozenset[str], re.Pattern[str]]:
    """English ones turn up in every language's word list, so they always count."""
    entries = _data_of("wonderwords", "assets/profanitylist.txt").splitlines()
    for name in {"english", _LISTS.get(language, "english")}:
        entries += json.loads(_data_of("glin_profanity", f"data/dictionaries/{name}.json"))["words"]
    words = frozenset(gist(entry).upper() for entry in entries if entry.isalpha())
    everything = " ".join(words)
    roots = [word for word in words if len(word) > 3 and everything.count(word) >= _ROOT_USES]
    return words, re.compile("|".join(roots))


def _data_of(package: str, name: str) -> str:
    """Without importing the package: one is slow to load, and the other fails unless the locale is UTF-8."""
    from importlib.metadata import distribution

    return Path(str(distribution(package).locate_file(f"{package}/{name}"))).read_text("utf-8")
