"""How the web pages speak of options: by the labels that they show."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cluesmith.support.reports import Report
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
            return f"choose “{'It is found at that site' if value else 'It leads to the site in its own row'}”"
        if isinstance(value, bool):
            return f"turn {'on' if value else 'off'} {label}"
        return f"use {label}" if value is None else f"set {label} to {value}"

    def drop(self, option: str, value: object) -> str:
        if isinstance(value, bool):
            return self.use(option, not value)
        return f"{'change' if isinstance(value, str) else 'clear'} {self.setting(option, None)}"

    def sentences(self, sentences: Iterable[str]) -> list[str]:
        return [spell(sentence, self) for sentence in dict.fromkeys(sentences)]

    def report(self, report: Report) -> list[str]:
        return self.sentences([*report.notices, *report.warnings])
