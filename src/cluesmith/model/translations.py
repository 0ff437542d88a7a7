"""What an author gives again in each language that a team plays in. A name then ends in its code: title_es."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from cluesmith.locale import language_name, using_language
from cluesmith.locale.languages import locales
from cluesmith.model.options import Spec, specs
from cluesmith.model.plan import PRINTING, Plan
from cluesmith.model.text import bare_letters

# Of a row. If the row has words in one of the first, it needs them in each language.
NEEDED_COLUMNS = ("message", "question", "answer", "hint", "title", "flavor", "caption", "solution", "text", "words")
COLUMNS = (*NEEDED_COLUMNS, "site", "kind", "code")
# Of the whole hunt. The others are often a name or a number, which serves in any language.
NEEDED_TEXTS = ("flavor", "rules", "sample", "finale")
TEXTS = ("title", "footer", "start", *NEEDED_TEXTS)
_OWN_NAMES = {"espanol": "es", "francais": "fr", "deutsch": "de"}


def english_name(locale: str) -> str:
    with using_language("en"):
        return language_name(locale)


def locale_called(name: str) -> str | None:
    """
    >>> [locale_called(each) for each in ("ES", "Spanish", "français", "Elvish")]
    ['es', 'es', 'fr', None]
    """
    return _locales_by_name(locales()).get(bare_letters(name))


@cache
def _locales_by_name(codes: tuple[str, ...]) -> dict[str, str]:
    return _OWN_NAMES | {name: code for code in codes for name in (code, english_name(code).lower())}


def in_a_language(name: str) -> tuple[str, str] | None:
    """What it is the name of, and in which language.

    >>> in_a_language("hint_es_2"), in_a_language("german_title"), in_a_language("hint_cost")
    (('hint', 'es'), ('title', 'de'), None)
    """
    words = re.sub(r"_?\d+$", "", name).split("_")
    for language, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
        if rest and (code := locale_called(language)):
            return "_".join(rest), code
    return None


def translated_columns() -> tuple[str, ...]:
    return tuple(f"{name}_{code}" for code in locales() for name in COLUMNS)


def by_language(cells: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Those that are translations, by their language and their plain name."""
    found: dict[str, dict[str, Any]] = {}
    for column in translated_columns():
        if cells.get(column):
            name, _, code = column.rpartition("_")
            found.setdefault(code, {})[name] = cells[column]
    return found


def text_options() -> dict[str, Spec]:
    def translated(spec: Spec, code: str) -> Spec:
        label, help = f"{spec.label} in {english_name(code)}", f"For the teams that play in {english_name(code)}."
        return replace(spec, name=f"{spec.name}_{code}", label=label, help=help, placeholder="", common=False)

    own = PRINTING | specs(Plan)
    return {each.name: each for code in locales() for name in TEXTS for each in [translated(own[name], code)]}
