"""The workshop's form: its fields, generated from the declared options, and what was typed in them."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from fastapi import Request
from starlette.datastructures import UploadFile

from cluesmith.kinds import entries, kind_named
from cluesmith.model.look import Look, Prop
from cluesmith.model.options import Spec, specs
from cluesmith.model.puzzle import Puzzle
from cluesmith.service import puzzles as service
from cluesmith.store.puzzles import puzzle_data
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.extras import installed
from cluesmith.support.json_files import parse_json, to_json
from cluesmith.web import limits
from cluesmith.web.labels import LabelNames

Typed = dict[str, str]
_LETTER_REGIONS = ("US", "CA", "MX", "PH", "PR", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "SV", "VE")


@dataclass(frozen=True)
class Field:
    # A kind's own options are prefixed, as two kinds may use one name differently.
    name: str
    spec: Spec
    group: str
    kinds: tuple[str, ...]

    @property
    def default(self) -> str:
        return "" if self.spec.follows else as_typed(self.spec.default)


@lru_cache(maxsize=4)
def _fields_of(kinds: tuple[str, ...], has_props: bool) -> list[Field]:
    found: dict[str, Field] = {}
    shared = specs(Look) | specs(Prop) | {"locale": None}
    for name in kinds:
        for group, options in kind_named(name).option_groups.items():
            for option, spec in options.items():
                if spec.saved and (group != "Props" or has_props):
                    key = option if option in shared else f"{name}.{option}"
                    found[key] = Field(key, spec, group, (*found[key].kinds, name) if key in found else (name,))
    return list(found.values())


def fields() -> list[Field]:
    return _fields_of(tuple(entries()), installed("props"))


def labels_for(shown: Iterable[Field]) -> LabelNames:
    return LabelNames({field.spec.name: field.spec.label for field in shown})


def as_typed(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "\n".join(value) if isinstance(value, list | tuple) else "" if value is None else str(value)


async def posted(request: Request) -> tuple[Typed, dict[str, bytes]]:
    """A form's text and files. Of two values for one name the last wins, which is how a checkbox overrides its "no"."""
    async with request.form(max_files=6, max_fields=200, max_part_size=14_000_000) as form:
        text = {name: value.replace("\r\n", "\n") for name, value in form.multi_items() if isinstance(value, str)}
        uploads = {
            name: value for name, value in form.multi_items() if isinstance(value, UploadFile) and value.filename
        }
        files = {name: await upload.read() for name, upload in uploads.items()}
    # A page cannot keep a chosen file, so a picture moves into a hidden field. It is checked when it is used.
    for name in (field.name for field in fields() if field.spec.sort == "picture"):
        if f"{name}_file" in files:
            text[name] = f"data:;base64,{b64encode(files.pop(f'{name}_file')).decode()}"
        elif f"{name}_removed" in text:
            text[name] = ""
    return text, files


def values_of(typed: Mapping[str, str]) -> dict[str, Any]:
    """The chosen kind's options."""
    return changed(typed, own_fields(typed["kind"]))


def changed(typed: Mapping[str, str], among: Iterable[Field]) -> dict[str, Any]:
    """What was typed in these fields, where it differs from their defaults."""
    values: dict[str, Any] = {}
    for field in among:
        text = typed.get(field.name, "").strip()
        if text and text != field.default:
            values[field.spec.name] = text.splitlines() if field.spec.sort == "list" else text
    return values


def own_fields(kind: str) -> Iterator[Field]:
    return (field for field in fields() if kind in field.kinds)


def field_at_fault(typed: Mapping[str, str], error: PuzzleError) -> str:
    """The name of the field that a sentence belongs beside, or "" for the form as a whole."""
    if error.field in ("message", "variants"):
        return error.field
    return next((field.name for field in own_fields(typed["kind"]) if field.spec.name == error.field), "")


def whole_number(typed: Mapping[str, str], name: str, default: int) -> int:
    text = typed.get(name, "").strip() or str(default)
    if not (text.isdecimal() and len(text) < 17):
        raise PuzzleError(f"{quote(text)} is not a whole number: type one, such as {default}.", field=name)
    return int(text)


def puzzles_of(typed: Mapping[str, str], count: int = 1) -> list[Puzzle]:
    """The form's puzzle. An opened file keeps its very clue until its message or puzzle options change."""
    name, message, values = typed["kind"], typed["message"], values_of(typed)
    if typed.get("saved") and count == 1:
        opened = service.open_puzzle(parse_json(typed["saved"]))
        same_text = (opened.kind.name, opened.message.split()) == (name, message.split())
        if same_text and opened.options == opened.kind.options.parse(values):
            return [replace(opened, style=opened.kind.style(), look=Look(), prop=Prop()).restyled(values)]
    return limits.make(name, message, values, None if count == 1 else count)


def typed_from(puzzle: Puzzle) -> Typed:
    data = puzzle_data(puzzle)
    options = {
        f.name: as_typed(data["options"][f.spec.name])
        for f in own_fields(puzzle.kind.name)
        if f.spec.name in data["options"]
    }
    return {"kind": puzzle.kind.name, "message": puzzle.message, "saved": to_json(data), **options}


def paper_for(request: Request) -> str:
    """By the region of the browser's first language."""
    first = request.headers.get("accept-language", "").split(",")[0].split(";")[0]
    return "letter" if first.upper().rpartition("-")[2] in _LETTER_REGIONS and "-" in first else "a4"


def with_true_assistance(typed: Typed) -> Typed:
    """A sample that is typed asks for that assistance, and the form must say so."""
    has_sample = typed.get("sample", "").strip() and typed.get("assist", "full") == "full"
    return typed | {"assist": "sample"} if has_sample else typed
