"""The OpenAPI description of the bodies, from the kinds' declared options."""

from typing import Any

from cluesmith.core.options import Spec
from cluesmith.core.record import presentation_specs
from cluesmith.kinds import KINDS, kind_named
from cluesmith.outputs import FORMATS
from cluesmith.web.limits import web_specs

Schema = dict[str, Any]

_TEXT, _WHOLE = {"type": "string"}, {"type": "integer"}
_TYPES = {"switch": "boolean", "integer": "integer", "number": "number", "list": "array"}


def _object(*required: str, **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, **({"required": list(required)} if required else {})}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _json(schema: Schema, description: str) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


_FILE = _object(
    "format", "kind", "clue", format=_WHOLE, kind=_TEXT, message=_TEXT, answer=_TEXT, options=_object(), clue=_object()
)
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
        if (option in presentation_specs(kind) if for_rendering else spec.saved)
    }
    return {"title": f"Options of {name}", "type": "object", "properties": chosen}


def _route(body: Schema, reply: Schema) -> Schema:
    refusals = {413: "The body is too large", 422: "A mistake", 503: "The queue is full: see Retry-After"}
    return {
        "responses": {200: reply} | {status: _json(_REFUSAL, meaning) for status, meaning in refusals.items()},
        "openapi_extra": {"requestBody": {"required": True, **body}},
    }


def make() -> Schema:
    bodies = [
        _object("kind", "message", kind={"const": name}, message=_TEXT, options=options(name), variants=_WHOLE)
        for name in KINDS
    ]
    return _route(_json({"oneOf": bodies}, "What to make"), _json({"oneOf": [_FILE, _list(_FILE)]}, "The JSON file"))


def render() -> Schema:
    body = _object("puzzle", puzzle=_FILE, options={"anyOf": [options(name, for_rendering=True) for name in KINDS]})
    files: Schema = {format.media_type: {"schema": {}} for format in FORMATS.values()}
    return _route(
        _json(body, f"The format is one of {', '.join(FORMATS)}"), {"description": "The file", "content": files}
    )


def solve() -> Schema:
    numbers = _object(
        "numbers",
        numbers={"oneOf": [_TEXT, _list({"type": ["integer", "string"]})]},
        substitute={"oneOf": [_TEXT, {"type": "object", "additionalProperties": _TEXT}]},
        cross_out={"oneOf": [_TEXT, _list(_TEXT)]},
    )
    file = _object("puzzle", puzzle=_FILE, all={"type": "boolean"}, limit=_WHOLE)
    reply = _json(_object(answer=_TEXT, readings=_list(_TEXT), notices=_list(_TEXT)), "What the clue says")
    body = _json({"anyOf": [file, _FILE, numbers]}, "The clue")
    body["content"] |= {sort: {"schema": {}} for sort in ("image/*", "application/pdf")}
    return _route(body, reply)
