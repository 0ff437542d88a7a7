"""The one gettext catalogue, through which goes all that players and staff read.

A message is a whole sentence or label, with its values named in braces, so that a translation can reorder them.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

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


def all_of(items: Iterable[object]) -> str:
    """
    >>> all_of("ABC"), all_of("A")
    ('A, B and C', 'A')
    """
    *most, last = map(str, items)
    return _("{most} and {last}", most=", ".join(most), last=last) if most else last


def in_metres(metres: int) -> str:
    """
    >>> in_metres(850), in_metres(4949), in_metres(2000)
    ('850 m', '4.9 km', '2.0 km')
    """
    distance = f"{metres / 1000:.1f}".replace(".", fact("spelling", "decimal_mark"))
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
