"""Finding and opening languages. Each is a folder with its catalogue, and a language.toml like that of English."""

import os
import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import ascii_uppercase
from struct import error as StructError
from typing import Any

from cluesmith.support.errors import PuzzleError, quote, reason_for
from cluesmith.support.files import named
from cluesmith.support.phrases import listing

_BUILT_IN = Path(__file__).parent
_FACTS = "language.toml"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    folder: Path
    translations: NullTranslations

    @cached_property
    def facts(self) -> dict[str, Any]:
        """By section and name, what its language.toml says."""
        path = self.folder / _FACTS
        try:
            facts = tomllib.loads(path.read_text("utf-8-sig"))
        except (OSError, ValueError) as error:
            raise PuzzleError(f"Cannot read {named(path)} ({reason_for(error)}): fix it.", field="locale") from None
        if self is ENGLISH:
            return facts
        facts["optional"] = ENGLISH.facts["optional"] | facts.get("optional", {})
        for section, entries in ENGLISH.facts.items():
            for name, value in entries.items():
                if not isinstance(facts.get(section, {}).get(name), type(value)):
                    raise PuzzleError(f"{named(path)} lacks {name} in [{section}]: follow that of en.", field="locale")
        return facts

    @cached_property
    def own_letters(self) -> str:
        """Capitals beyond A to Z, such as Ñ."""
        return "".join(each for each in self.facts["spelling"]["alphabet"] if each not in ascii_uppercase)

    @cached_property
    def spelled_out(self) -> dict[str, str]:
        """The characters that it folds in its own way, or keeps."""
        kept = {each: each for each in self.own_letters + self.own_letters.lower()}
        return {**self.facts["spelling"]["spelled_out"], **kept}

    def sort_key(self, text: str) -> list[int]:
        """Accents count for nothing, but its own letters have their places."""
        letters = (each if each in self.own_letters else unicodedata.normalize("NFD", each)[0] for each in text.upper())
        return [self.facts["spelling"]["alphabet"].find(letter) for letter in letters]


# The messages themselves are English, which therefore needs no catalogue of its own.
ENGLISH = Language("en", _BUILT_IN / "en", NullTranslations())


def _folders() -> dict[str, Path]:
    return _folders_with(os.environ.get("CLUESMITH_LOCALES", ""))


@cache
def _folders_with(own: str) -> dict[str, Path]:
    """An author's own folder may add to ours, or replace any but English."""
    roots = [_BUILT_IN, Path(own)] if own else [_BUILT_IN]
    files = (file for root in roots for file in sorted(root.glob(f"*/{_FACTS}")))
    return {file.parent.name: file.parent for file in files if re.fullmatch("[a-z]{2,3}", file.parent.name)}


def locales() -> tuple[str, ...]:
    return tuple(dict.fromkeys(["en", *_folders()]))


def language_named(code: object) -> Language:
    if code == "en":
        return ENGLISH
    if not isinstance(code, str) or code not in _folders():
        raise PuzzleError(
            f"There is no locale called {quote(code)}: choose {listing(locales(), 'or')}.", field="locale"
        )
    return _opened(_folders()[code])


@cache
def _opened(folder: Path) -> Language:
    path = folder / "LC_MESSAGES" / "cluesmith.mo"
    try:
        with path.open("rb") as file:
            return Language(folder.name, folder, GNUTranslations(file))
    except (OSError, ValueError, StructError):
        raise PuzzleError(f"Cannot read {named(path)}: compile it with pybabel.", field="locale") from None
