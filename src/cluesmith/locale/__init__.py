"""The one gettext catalogue, through which goes all that players and staff read.

A message is a whole sentence or label, with its values named in braces, so that a translation can reorder them.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from cluesmith.locale.languages import ENGLISH, Language, language_named

P = ParamSpec("P")
T = TypeVar("T")

_current: ContextVar[Language] = ContextVar("language", default=ENGLISH)


def language() -> Language:
    return _current.get()


def fact(section: str, name: str) -> Any:
    """From the language.toml of the language that is being spoken."""
    return language().facts[section][name]


@contextmanager
def using_language(locale: str) -> Iterator[None]:
    """Whatever makes or shows a puzzle, hunt or worksheet does so within this."""
    token = _current.set(language_named(locale))
    try:
        yield
    finally:
        _current.reset(token)


def _(message: str, /, **values: object) -> str:
    """
    >>> _("Part {number}", number=2)
    'Part 2'
    """
    return language().translations.gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """
    >>> ngettext("{count} tile", "{count} tiles", 1)
    '1 tile'
    """
    return language().translations.ngettext(singular, plural, count).format(count=count, **values)


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is defined. `_` translates it where it is used."""
    return message


class Notice(NamedTuple):
    """Words that the author reads in English, and staff in the puzzle's language. Mark the message with `N_`."""

    message: str
    # Each is text, or a list of further notices.
    values: Mapping[str, "str | list[Notice]"] = {}

    def in_words(self) -> str:
        """In the language that is being spoken."""
        values = {
            name: value if isinstance(value, str) else "; ".join(dict.fromkeys(map(Notice.in_words, value)))
            for name, value in self.values.items()
        }
        return _(self.message, **values)


def all_of(items: Iterable[object]) -> str:
    """
    >>> all_of("ABC"), all_of("A")
    ('A, B and C', 'A')
    """
    *most, last = map(str, items)
    if not most:
        return last
    for following, word in fact("optional", "and_before").items():
        if re.match(following, last, re.IGNORECASE):
            return f"{', '.join(most)} {word} {last}"
    return _("{most} and {last}", most=", ".join(most), last=last)


_NAMES = {"en": N_("English"), "es": N_("Spanish"), "fr": N_("French"), "de": N_("German")}


def language_name(locale: str) -> str:
    """An author's own language goes by its code."""
    return _(_NAMES[locale]) if locale in _NAMES else locale


def in_figures(number: float) -> str:
    """
    >>> in_figures(10.0), in_figures(0.25)
    ('10', '0.25')
    """
    return with_decimal_mark(f"{number:.2f}".rstrip("0").rstrip("."))


def with_decimal_mark(number: str) -> str:
    return number.replace(".", fact("spelling", "decimal_mark"))


def in_metres(metres: int) -> str:
    """
    >>> in_metres(850), in_metres(4949), in_metres(2000)
    ('850 m', '4.9 km', '2.0 km')
    """
    distance = with_decimal_mark(f"{metres / 1000:.1f}")
    return _("{metres} m", metres=metres) if metres < 1000 else _("{distance} km", distance=distance)


def cached_by_language(function: Callable[P, T]) -> Callable[P, T]:
    """A cache for results that depend on the language."""

    def compute(_language: Language, *args: Any, **keywords: Any) -> T:
        return function(*args, **keywords)

    cached: Callable[..., T] = lru_cache(maxsize=512)(compute)

    @wraps(function)
    def lookup(*args: P.args, **keywords: P.kwargs) -> T:
        return cached(language(), *args, **keywords)

    return lookup
