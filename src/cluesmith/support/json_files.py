"""JSON as Cluesmith writes it, and reading it back into pydantic models."""

import json
import os
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from cluesmith.support import files
from cluesmith.support.decoding import decode
from cluesmith.support.errors import PuzzleError, quote

Model = TypeVar("Model", bound=BaseModel)
# A file's path, its bytes, or the JSON text itself.
Source = files.PathLike | bytes


def to_json(data: Any) -> str:
    """Indented, but with each list of numbers or symbols on one line."""
    return _indented(data, "") + "\n"


def _indented(value: Any, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and value:
        lines = [f"{inner}{json.dumps(key)}: {_indented(each, inner)}" for key, each in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and all(map(_needs_a_line, value)):
        return "[\n" + ",\n".join(inner + _indented(each, inner) for each in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)


def _needs_a_line(item: Any) -> bool:
    return isinstance(item, dict) or (isinstance(item, str) and len(item) > 1)


def is_json_text(source: object) -> bool:
    # Not Path.exists, which raises an error for a name as long as such a text.
    return isinstance(source, str) and source.lstrip().startswith("{") and not os.path.exists(source)  # noqa: PTH110


def contents_of(source: Source, limit: int) -> str | bytes:
    if isinstance(source, bytes) or (isinstance(source, str) and is_json_text(source)):
        files.check_size(len(source), limit, "The file")
        return source
    if not isinstance(source, str | os.PathLike):
        raise PuzzleError(f"Cannot open {type(source).__name__}: give a file's path or bytes, or the JSON text.")
    return files.read(source, limit)


def json_in(source: Source, limit: int) -> Any:
    return parse_json(contents_of(source, limit))


def parse_json(contents: str | bytes) -> Any:
    try:
        return json.loads(decode(contents) if isinstance(contents, bytes) else contents)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
    except PuzzleError as error:
        where = str(error).partition(":")[0].lower()
    except (ValueError, RecursionError):
        where = "a number or a nesting far too large"
    raise PuzzleError(f"The file is not JSON, or is cut short ({where}): use the .json file that Cluesmith saved.")


def validated(model: type[Model], data: Any, *within: str) -> Model:
    """`within` is the way to the data from the top of its file."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        where = ".".join(map(str, (*within, *error.errors()[0]["loc"][:5])))
        if error.errors()[0]["type"] == "extra_forbidden":
            raise PuzzleError(
                f"The file has the unknown part {quote(where, 80)}: undo any edits, or upgrade Cluesmith."
            ) from None
        raise PuzzleError(f"The file is damaged at {quote(where, 80)}: undo any edits, or make it again.") from None
