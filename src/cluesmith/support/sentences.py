"""Sentences that refer to options as data, so that each front end can put them in its own words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

from cluesmith.support.errors import PuzzleError, sentence_of
from cluesmith.support.phrases import listing


class OptionNames:
    """How a front end refers to an option. This is the library's own, which spells keywords."""

    def offers(self, option: str) -> bool:
        """Whether its users can set the option at all."""
        return True

    def setting(self, option: str, value: object) -> str:
        """The option as its users would type it, with its value unless that is None."""
        if value is None:
            # Marked, since many keywords are also plain words.
            return f"`{option}`"
        return f'{option}="{value}"' if isinstance(value, str) else f"{option}={value}"

    def use(self, option: str, value: object) -> str:
        return f"use {self.setting(option, value)}"

    def drop(self, option: str, value: object) -> str:
        return f"drop {self.setting(option, value)}"

    def error(self, error: PuzzleError) -> str:
        return spell(sentence_of(error), self)


LIBRARY = OptionNames()


class Phrase(ABC):
    """Words that depend on the front end."""

    @abstractmethod
    def spelled(self, names: OptionNames) -> str: ...

    def is_offered(self, names: OptionNames) -> bool:
        return True


@dataclass(frozen=True)
class _Mention(Phrase):
    option: str
    value: object = None

    def is_offered(self, names: OptionNames) -> bool:
        return names.offers(self.option)


class Named(_Mention):
    """An option as a noun: --layout, or with a value, --layout snake."""

    def spelled(self, names: OptionNames) -> str:
        return names.setting(self.option, self.value)


class Use(_Mention):
    """The advice to set an option."""

    def spelled(self, names: OptionNames) -> str:
        return names.use(self.option, self.value)


class Drop(_Mention):
    """The advice to take back an option, which now has this value."""

    def spelled(self, names: OptionNames) -> str:
        return names.drop(self.option, self.value)


class AnyOf(Phrase):
    """Ways to fix a mistake. Those that a front end does not offer are left out, so give one that all do.

    >>> AnyOf("reword it", Drop("reverse", False)).spelled(LIBRARY)
    'reword it, or drop reverse=False'
    """

    def __init__(self, *ways: str | Phrase) -> None:
        self.ways = ways

    def spelled(self, names: OptionNames) -> str:
        ways = [spell(way, names) for way in self.ways if not isinstance(way, Phrase) or way.is_offered(names)]
        return ", or ".join(ways) if len(ways) <= 2 else listing(ways, "or")


class Sentence(str, Phrase):
    """A template with a value for each pair of braces. As plain text, it has the library's keywords.

    Users' text goes among the values, never into the template.

    >>> Sentence("Only a snake has columns: {}.", Use("layout", "snake"))
    'Only a snake has columns: use layout="snake".'
    """

    template: str
    values: tuple[object, ...]

    def __new__(cls, template: str, *values: object) -> Self:
        sentence = super().__new__(cls, _filled(template, values, LIBRARY))
        sentence.template, sentence.values = template, values
        return sentence

    def __getnewargs__(self) -> tuple[object, ...]:  # type: ignore[override]  # For pickle, which calls __new__.
        return self.template, *self.values

    def spelled(self, names: OptionNames) -> str:
        return _filled(self.template, self.values, names)

    def is_offered(self, names: OptionNames) -> bool:
        return all(value.is_offered(names) for value in self.values if isinstance(value, Phrase))


def _filled(template: str, values: tuple[object, ...], names: OptionNames) -> str:
    return template.format(*(value.spelled(names) if isinstance(value, Phrase) else value for value in values))


def spell(words: str | Phrase, names: OptionNames) -> str:
    return words.spelled(names) if isinstance(words, Phrase) else words
