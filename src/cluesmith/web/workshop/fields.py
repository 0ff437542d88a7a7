"""The page's fields, which come from the declared options, and what was typed in them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cluesmith.kinds import MIXED, entries, kind_named
from cluesmith.model.look import Look, Prop
from cluesmith.model.options import Spec, specs
from cluesmith.sheets.written import as_typed
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.extras import installed
from cluesmith.web.workshop.drafts import Object, Typed
from cluesmith.web.workshop.labels import LabelNames

_CHOICE_LABELS = {
    **{name: name.upper() for name in ("a1z26", "ascii", "utf-8")},
    **{"wordsearch": "Word search", "plain": "Plain riddle", "book": "Book cipher", "crisscross": "Crossword"},
}


@dataclass(frozen=True)
class Field:
    # A kind's own options are prefixed, as two kinds may use one name differently.
    name: str
    spec: Spec
    group: str
    kinds: tuple[str, ...] = ()

    @property
    def default(self) -> str:
        return "" if self.spec.follows else as_typed(self.spec.default)

    def described(self) -> Object:
        spec = self.spec
        facts = {name: getattr(spec, name) for name in ("label", "help", "placeholder", "common", "longest")}
        choices = kind_choices() if spec.name == "kind" else ["", *spec.choices][spec.default is not None :]
        return facts | {
            "name": self.name,
            "sort": "choice" if spec.name == "kind" else spec.sort,
            "group": self.group,
            "kinds": self.kinds,
            "usual": self.default,
            "choices": labelled(choices),
        }


def kind_choices() -> list[str]:
    return ["", MIXED, *entries()]


def label_of(choice: str) -> str:
    return _CHOICE_LABELS.get(choice, choice.capitalize() or "Auto")


def labelled(choices: Iterable[str]) -> list[tuple[str, str]]:
    return [(choice, label_of(choice)) for choice in choices]


def fields_in(groups: Mapping[str, Mapping[str, Spec]]) -> list[Field]:
    return [Field(name, spec, group) for group, own in groups.items() for name, spec in own.items() if spec.saved]


def puzzle_fields(kind: str | None = None) -> list[Field]:
    """Those of one kind, or of all."""
    every = _puzzle_fields(tuple(entries()), installed("props"))
    return [field for field in every if kind in (None, *field.kinds)]


@lru_cache(maxsize=4)
def _puzzle_fields(kinds: tuple[str, ...], has_props: bool) -> list[Field]:
    found: dict[str, Field] = {}
    shared = {*specs(Look), *specs(Prop), "locale"}
    for name in kinds:
        for field in fields_in(kind_named(name).option_groups):
            if field.group != "Props" or has_props:
                key = field.name if field.name in shared else f"{name}.{field.name}"
                found[key] = Field(
                    key, field.spec, f"{field.group} options", (*found[key].kinds, name) if key in found else (name,)
                )
    return list(found.values())


def labels_for(fields: Iterable[Field], **more: str) -> LabelNames:
    return LabelNames({field.spec.name: field.spec.label for field in fields} | more)


def values_in(typed: Typed, fields: Iterable[Field]) -> dict[str, Any]:
    """By option, what was typed in these fields, where it differs from their defaults."""
    values: dict[str, Any] = {}
    for field in fields:
        text = typed.get(field.name, "").strip()
        if text and text != field.default:
            values[field.spec.name] = text.splitlines() if field.spec.sort == "list" else text
    # The page hides the sample unless it is in use.
    if values.get("assist") != "sample":
        values.pop("sample", None)
    return values


def typed_for(values: Mapping[str, Any], fields: Iterable[Field]) -> Typed:
    texts = ((field, as_typed(values[field.spec.name])) for field in fields if field.spec.name in values)
    # One that only follows another stays empty, so that it goes on following.
    return {
        field.name: text
        for field, text in texts
        if text != (values.get(field.spec.follows, field.spec.default) if field.spec.follows else field.default)
    }


def whole_number(text: str, name: str) -> int:
    """An empty field means 1."""
    text = text.strip() or "1"
    if not (text.isdecimal() and len(text) < 17):
        raise PuzzleError(f"{quote(text)} is not a whole number: type one, such as 1.", field=name)
    return int(text)
