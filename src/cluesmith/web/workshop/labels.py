"""How the web pages speak of options: by the labels that they show."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import collecting_reports
from cluesmith.support.sentences import OptionNames, spell


@dataclass(frozen=True)
class LabelNames(OptionNames):
    # By option, the label of each field on one page.
    labels: Mapping[str, str]

    def offers(self, option: str) -> bool:
        return option in self.labels

    def setting(self, option: str, value: object) -> str:
        label = f"“{self.labels.get(option, option.replace('_', ' '))}”"
        return label if value is None or isinstance(value, bool) else f"{label} set to {value}"

    def use(self, option: str, value: object) -> str:
        label = self.setting(option, None)
        if option == "hidden_here":
            return f"choose “To the site in {'the next' if value else 'its own'} row”"
        if isinstance(value, bool):
            return f"turn {'on' if value else 'off'} {label}"
        return f"use {label}" if value is None else f"set {label} to {value}"

    def drop(self, option: str, value: object) -> str:
        if isinstance(value, bool):
            return self.use(option, not value)
        return f"{'change' if isinstance(value, str) else 'clear'} {self.setting(option, None)}"

    @contextmanager
    def listening(self) -> Iterator[Callable[[], list[str]]]:
        """It gives a function for the remarks made so far. Those, and any refusal, name options by their labels."""
        with collecting_reports() as report:
            try:
                yield lambda: [spell(each, self) for each in dict.fromkeys([*report.notices, *report.warnings])]
            except PuzzleError as error:
                mistakes = tuple(each._replace(sentence=spell(each.sentence, self)) for each in error.mistakes)
                raise PuzzleError(self.error(error), field=error.field, mistakes=mistakes) from None
