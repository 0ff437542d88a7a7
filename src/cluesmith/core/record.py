"""A verified puzzle as the package passes it around, and as its JSON file holds it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cluesmith.core.guide import Guide
from cluesmith.core.kind import AnyKind, Clue, Seeded
from cluesmith.core.look import Presentation, group_of, implied
from cluesmith.core.options import Options, Spec, specs
from cluesmith.core.text import changes_meaning, gist
from cluesmith.support.errors import PuzzleError

FORMAT = 1


def presentation_specs(kind: AnyKind) -> dict[str, Spec]:
    """The options that change how a puzzle of this kind is shown."""
    return {
        name: spec
        for name, spec in (specs(Presentation) | specs(kind.style)).items()
        if kind.engravable or group_of(spec) != "Props"
    }


def all_specs(kind: AnyKind) -> dict[str, Spec]:
    return specs(kind.options) | presentation_specs(kind)


@dataclass(frozen=True)
class Record:
    name: str
    kind: AnyKind
    message: str
    answer: str
    options: Seeded
    clue: Clue
    # The presentation that was asked for, and no more, so that the rest follows later defaults.
    asked: Mapping[str, Any]
    # Its number among variants made together, which pairs a printed handout with its key.
    variant: int | None = None

    @cached_property
    def look(self) -> Presentation:
        return Presentation.parse(self.asked)

    @cached_property
    def style(self) -> Options:
        style: Options = self.kind.style.parse(self.asked)
        return style

    @cached_property
    def guide(self) -> Guide:
        return self.kind.guide(self.clue, self.answer, self.style)

    @cached_property
    def wording(self) -> str:
        """The message, which counts as a right guess; or the answer, if a file's message was edited."""
        with suppress(PuzzleError):
            if gist(self.kind.prepare(self.message, self.options)) == gist(self.answer):
                return self.message
        return self.answer

    @property
    def title(self) -> str:
        return self.look.title or self.kind.title

    @property
    def notices(self) -> list[str]:
        changed = changes_meaning(self.message, self.answer)
        return [
            f'The answer differs from the message: players will get "{self.answer}".'
        ] * changed + self.kind.notices(self.clue)

    @property
    def effort(self) -> str:
        counts = self.kind.effort(self.clue).items()
        return ", ".join(f"{count:,} {name.removesuffix('s') if count == 1 else name}" for name, count in counts)

    def shown(self, values: Mapping[str, Any]) -> "Record":
        """The same puzzle with further presentation options, checked."""
        record = replace(self, asked={**self.asked, **values})
        if values:
            _ = record.look, record.style
        return record

    def presented(self, values: Mapping[str, Any]) -> "Record":
        """As `shown`, from values among which the clue's own options may be."""
        own = specs(self.kind.options)
        return self.shown(implied({name: value for name, value in values.items() if name not in own}))

    def data(self) -> dict[str, Any]:
        options = self.options.model_dump(mode="json", exclude_none=True)
        if self.asked:
            kept = {name for name, spec in presentation_specs(self.kind).items() if spec.saved and name in self.asked}
            for model in (self.look, self.style):
                options |= model.model_dump(mode="json", include=kept, exclude_none=True)
        # A clue's optional settings appear only where they say something.
        unsaid = {
            name
            for name, field in type(self.clue).model_fields.items()
            if getattr(self.clue, name) == field.default and field.default != ()
        }
        return {
            "format": FORMAT,
            "kind": self.name,
            "message": self.message,
            "answer": self.answer,
            "options": options,
            "clue": self.clue.model_dump(mode="json", exclude=unsaid),
        }


def to_json(data: Any) -> str:
    """Indented, but with each list of numbers on one line."""

    def text(value: Any, indent: str) -> str:
        inner = indent + "  "
        if isinstance(value, dict) and value:
            lines = [f"{inner}{json.dumps(key)}: {text(each, inner)}" for key, each in value.items()]
            return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
        if (
            isinstance(value, list)
            and value
            and all(isinstance(v, dict) or (isinstance(v, str) and len(v) > 1) for v in value)
        ):
            return "[\n" + ",\n".join(inner + text(each, inner) for each in value) + f"\n{indent}]"
        return json.dumps(value, ensure_ascii=False)

    return text(data, "") + "\n"
