"""The catalogue for Typst, HTML and JavaScript, which all call `gettext` and `ngettext` with plain strings."""

import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from cluesmith.locale import cached_by_language, language

# It starts with plain text, which is many times quicker to search for.
_CALL = re.compile(r'gettext(?:(?<!\wgettext)\(\s*"([^"]+)"|(?<=\bngettext)\(\s*"([^"]+)",\s*"([^"]+)")')
# In every language, the plural form of a number above 100 depends only on its last two digits.
_COUNTS = range(200)


def _calls(source: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Where each call starts, with its message or its singular and plural."""
    for call in _CALL.finditer(source):
        yield call.start(), tuple(filter(None, call.groups()))


@cached_by_language
def catalogue_for(source: str) -> dict[str, Any]:
    """By message, its translation; or, for a plural, its forms and which of them each count takes."""
    translations = language().translations
    catalogue: dict[str, Any] = {}
    for _, (message, *plural) in _calls(source):
        if plural:
            by_count = [translations.ngettext(message, plural[0], count) for count in _COUNTS]
            forms = list(dict.fromkeys(by_count))
            catalogue[message] = {"forms": forms, "by_count": "".join(str(forms.index(each)) for each in by_count)}
        else:
            catalogue[message] = translations.gettext(message)
    return catalogue


def extract(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, str, tuple[str, ...], list[str]]]:
    """For `pybabel extract`."""
    source = file.read().decode()
    for start, messages in _calls(source):
        yield source.count("\n", 0, start) + 1, "gettext" if len(messages) == 1 else "ngettext", messages, []
