"""What the API's requests and replies hold. Its schema comes from these."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, ValidationError, model_validator

from cluesmith.hunt.options import OPTIONS
from cluesmith.kinds import all_kinds
from cluesmith.model import plan, worksheet
from cluesmith.model.kind import AnyKind
from cluesmith.model.options import Spec
from cluesmith.model.room import PRINTING as ROOM_PRINTING
from cluesmith.room import options as room_options
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.worksheet.options import all_options

Object = dict[str, Any]
_JSON_TYPES = {"switch": "boolean", "integer": "integer", "number": "number", "list": "array"}


def schema_of(options: Mapping[str, Spec]) -> Object:
    """Declared options as JSON Schema, without any that name a file."""

    def one(spec: Spec) -> Object:
        schema = {
            "type": _JSON_TYPES.get(spec.sort, "string"),
            "title": spec.label,
            "description": spec.help,
            "default": spec.default,
            "enum": list(spec.choices) or None,
            "minimum": spec.minimum,
            "maximum": spec.maximum,
            "maxItems" if spec.sort == "list" else "maxLength": spec.longest,
            "items": {"type": "string"} if spec.sort == "list" else None,
        }
        return {key: value for key, value in schema.items() if value is not None}

    return {"type": "object", "properties": {name: one(spec) for name, spec in options.items() if not spec.local}}


def schema_of_kind(kind: AnyKind) -> Object:
    return {"title": f"Options of {kind.name}"} | schema_of(
        {name: spec for name, spec in kind.all_options.items() if spec.saved}
    )


def _options(schemas: Callable[[], list[Object]]) -> Any:
    """Their values are checked with the rest of what is made, so that a refusal reads as it does in the library."""
    return Field(
        default={}, description="an object", json_schema_extra=lambda schema: schema.update({"anyOf": [*schemas()]})
    )


class Body(BaseModel):
    """Each field's description says what it takes, in words that can end a refusal."""

    model_config = ConfigDict(strict=True, extra="forbid")

    @model_validator(mode="wrap")
    @classmethod
    def _in_a_sentence(cls, data: Any, validate: Callable[[Any], Self]) -> Self:
        if not isinstance(data, dict):
            return validate(data)
        try:
            return validate({name: value for name, value in data.items() if value is not None})
        except ValidationError as error:
            names = [str(fault["loc"][0]) if fault["loc"] else "" for fault in error.errors()]
        if unknown := [name for name in names if name not in cls.model_fields]:
            raise PuzzleError(
                f"The body has the unknown field {quote(unknown[0])}: it takes {', '.join(cls.model_fields)}."
            )
        raise PuzzleError(f'The body needs "{names[0]}" as {cls.model_fields[names[0]].description}.', field=names[0])


class MakeBody(Body):
    kind: str = Field(description="text")
    message: str = Field(default="", description="text")
    options: Object = _options(lambda: [schema_of_kind(kind) for kind in all_kinds()])
    variants: int | None = Field(default=None, description="a whole number")


class RenderBody(Body):
    puzzle: Object = Field(description="an object: a puzzle's JSON file")
    options: Object = _options(lambda: [schema_of(kind.presentation) for kind in all_kinds()])


class SolveBody(Body):
    puzzle: Object = Field(description="an object: a puzzle's JSON file")
    all: bool = Field(default=False, description="true or false")
    limit: int | None = Field(default=None, description="a whole number")


class NumbersBody(Body):
    numbers: str | list[int | str] = Field(description="text, or a list of numbers and shown texts")
    substitute: str | dict[str, str] = Field(default="", description="text, or an object of letters")
    cross_out: str | list[str] = Field(default="", description="text, or a list of letters")


def _sort_of_clue(body: object) -> str:
    if not isinstance(body, dict):
        return "picture" if isinstance(body, bytes) else "request"
    return "numbers" if body.get("numbers") is not None else "file" if "clue" in body else "request"


AnyClue = Annotated[
    Annotated[SolveBody, Tag("request")]
    | Annotated[NumbersBody, Tag("numbers")]
    | Annotated[Object, Tag("file")]
    | Annotated[bytes, Tag("picture")],
    Discriminator(_sort_of_clue),
]


class HuntBody(Body):
    sites: list[Object] = Field(description="a list of objects, each with a site, a message and any options")
    options: Object = _options(lambda: [schema_of(OPTIONS)])
    amend: Object | None = Field(default=None, description="an object: a hunt's JSON file")


class PrintHuntBody(Body):
    hunt: Object = Field(description="an object: a hunt's JSON file")
    options: Object = _options(lambda: [schema_of(plan.PRINTING)])


class WorksheetBody(Body):
    questions: list[str | Object] = Field(description="a list of messages, each alone or in an object")
    options: Object = _options(lambda: [schema_of(all_options())])


class PrintWorksheetBody(Body):
    worksheet: Object = Field(description="an object: a worksheet's JSON file")
    options: Object = _options(lambda: [schema_of(worksheet.PRINTING)])


class RoomBody(Body):
    stations: list[Object] = Field(description="a list of objects, each with a station and its combination")
    options: Object = _options(lambda: [schema_of(room_options.all_options())])


class PrintRoomBody(Body):
    room: Object = Field(description="an object: a room's JSON file")
    options: Object = _options(lambda: [schema_of(ROOM_PRINTING)])


class Solved(BaseModel):
    answer: str | None = None
    readings: list[str] | None = None
    notices: list[str] | None = None


class Refusal(BaseModel):
    detail: str
    field: str | None
    mistakes: list[Object] = []
