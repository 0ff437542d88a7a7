"""What the API's requests hold."""

import json
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cluesmith import PuzzleError
from cluesmith.support.errors import quote
from cluesmith.support.json_files import parse_json
from cluesmith.support.reports import collecting_reports


class Body(BaseModel):
    """Each field's description says what it takes, in words that can end a refusal."""

    model_config = ConfigDict(strict=True, extra="forbid")

    @classmethod
    def parse(cls, data: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            names = [str(fault["loc"][0]) if fault["loc"] else "" for fault in error.errors()]
        for name in names:
            if name not in cls.model_fields:
                known = ", ".join(cls.model_fields)
                raise PuzzleError(f"The body has the unknown field {quote(name)}: it takes {known}.")
        raise PuzzleError(f'The body needs "{names[0]}" as {cls.model_fields[names[0]].description}.', field=names[0])


class MakeBody(Body):
    kind: str = Field(description="text")
    message: str = Field(description="text")
    options: dict[str, Any] = Field({}, description="an object")
    variants: int | None = Field(None, description="a whole number")


class RenderBody(Body):
    puzzle: dict[str, Any] = Field(description="an object: a puzzle's JSON file")
    options: dict[str, Any] = Field({}, description="an object")


class SolveBody(Body):
    puzzle: dict[str, Any] = Field(description="an object: a puzzle's JSON file")
    all: bool = Field(False, description="true or false")
    limit: int | None = Field(None, description="a whole number")


class NumbersBody(Body):
    numbers: str | list[int | str] = Field(description="text, or a list of numbers and shown texts")
    substitute: str | dict[str, str] = Field("", description="text, or an object of letters")
    cross_out: str | list[str] = Field("", description="text, or a list of letters")


class HuntBody(Body):
    sites: list[dict[str, Any]] = Field(description="a list of objects, each with a site, a message and any options")
    options: dict[str, Any] = Field({}, description="an object")
    amend: dict[str, Any] | None = Field(None, description="an object: a hunt's JSON file")


class PrintHuntBody(Body):
    hunt: dict[str, Any] = Field(description="an object: a hunt's JSON file")
    options: dict[str, Any] = Field({}, description="an object")


class WorksheetBody(Body):
    questions: list[str | dict[str, Any]] = Field(description="a list of messages, each alone or in an object")
    options: dict[str, Any] = Field({}, description="an object")


class PrintWorksheetBody(Body):
    worksheet: dict[str, Any] = Field(description="an object: a worksheet's JSON file")
    options: dict[str, Any] = Field({}, description="an object")


def object_in(raw: bytes) -> dict[str, Any]:
    try:
        with collecting_reports():
            data = parse_json(raw)
    except PuzzleError:
        data = None
    if not isinstance(data, dict):
        raise PuzzleError("The body is not a JSON object: see /openapi.json for what to send.")
    return {name: value for name, value in data.items() if value is not None}


def as_file(puzzle: dict[str, Any]) -> bytes:
    """Bytes, since the library would take text for a path if such a file existed."""
    return json.dumps(puzzle).encode()
