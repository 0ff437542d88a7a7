"""The OpenAPI description of the bodies, from the kinds' declared options."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from cluesmith.kinds import entries, kind_named
from cluesmith.model.options import Spec
from cluesmith.puzzle.saved import SavedClue
from cluesmith.render.outputs import MEDIA_TYPES
from cluesmith.web.bodies import MakeBody, NumbersBody, RenderBody, SolveBody
from cluesmith.web.limits import web_specs

Schema = dict[str, Any]

_TEXT = {"type": "string"}
_TYPES = {"switch": "boolean", "integer": "integer", "number": "number", "list": "array"}


def _object(*required: str, **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, **({"required": list(required)} if required else {})}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _json(schema: Schema, description: str) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _described(model: type[BaseModel], **details: Schema) -> Schema:
    """The model's own schema, with more detail for some of its fields."""
    schema = model.model_json_schema()
    return {**schema, "properties": schema["properties"] | details}


_FILE = _described(SavedClue, message=_TEXT, answer=_TEXT, options=_object())
_REFUSAL = _object("detail", detail=_TEXT, field={"type": ["string", "null"]})


def _option(spec: Spec) -> Schema:
    schema = {
        "type": _TYPES.get(spec.sort, "string"),
        "title": spec.label,
        "description": spec.help,
        "default": spec.default,
        "enum": list(spec.choices) or None,
        "minimum": spec.minimum,
        "maximum": spec.maximum,
        "maxItems" if spec.sort == "list" else "maxLength": spec.longest,
        "items": _TEXT if spec.sort == "list" else None,
    }
    return {key: value for key, value in schema.items() if value is not None}


def options(name: str, for_rendering: bool = False) -> Schema:
    kind = kind_named(name)
    chosen = {
        option: _option(spec)
        for option, spec in web_specs(kind).items()
        if (option in kind.presentation if for_rendering else spec.saved)
    }
    return {"title": f"Options of {name}", "type": "object", "properties": chosen}


def _route(body: Schema, reply: Schema) -> Schema:
    refusals = {413: "The body is too large", 422: "A mistake", 503: "The queue is full: see Retry-After"}
    return {
        "responses": {200: reply} | {status: _json(_REFUSAL, meaning) for status, meaning in refusals.items()},
        "openapi_extra": {"requestBody": {"required": True, **body}},
    }


def make() -> Schema:
    bodies = [_described(MakeBody, kind={"const": name}, options=options(name)) for name in entries()]
    return _route(_json({"oneOf": bodies}, "What to make"), _json({"oneOf": [_FILE, _list(_FILE)]}, "The JSON file"))


def render() -> Schema:
    body = _described(
        RenderBody, puzzle=_FILE, options={"anyOf": [options(name, for_rendering=True) for name in entries()]}
    )
    files: Schema = {media_type: {"schema": {}} for media_type in MEDIA_TYPES.values()}
    return _route(
        _json(body, f"The format is one of {', '.join(MEDIA_TYPES)}"), {"description": "The file", "content": files}
    )


def solve() -> Schema:
    numbers, file = _described(NumbersBody), _described(SolveBody, puzzle=_FILE)
    reply = _json(_object(answer=_TEXT, readings=_list(_TEXT), notices=_list(_TEXT)), "What the clue says")
    body = _json({"anyOf": [file, _FILE, numbers]}, "The clue")
    body["content"] |= {sort: {"schema": {}} for sort in ("image/*", "application/pdf")}
    return _route(body, reply)


def of_a_sheet(body: type[BaseModel], known: Mapping[str, Spec], reply: str) -> Schema:
    """A route for a hunt or a worksheet."""
    options = _object(**{name: _option(spec) for name, spec in known.items() if not spec.local})
    return _route(_json(_described(body, options=options), "What to make or print"), {"description": reply})
