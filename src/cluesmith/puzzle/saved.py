"""Opening saved puzzles."""

import os
from typing import Any

from pydantic import ValidationError

from cluesmith.core.kind import AnyKind, Clue
from cluesmith.core.options import recognise
from cluesmith.core.record import FORMAT, Record, all_specs
from cluesmith.core.text import MESSAGE_LIMIT
from cluesmith.kinds import kind_named
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError, quote

# A hunt of the greatest size needs this much; one puzzle far less.
FILE_LIMIT = 50 * files.MEGABYTE
PUZZLE_LIMIT = 2 * files.MEGABYTE


def is_json_text(source: object) -> bool:
    return isinstance(source, str) and source.lstrip().startswith("{") and not os.path.exists(source)  # noqa: PTH110


def bytes_of(source: files.PathLike, limit: int) -> bytes:
    """`source` is a path, or the JSON text itself."""
    if not isinstance(source, str | os.PathLike):
        raise PuzzleError(f"Cannot open {type(source).__name__}: give a file's path, or the JSON text.")
    if isinstance(source, str) and is_json_text(source):
        files.check_size(len(source), limit, "The JSON text")
        return source.encode(errors="backslashreplace")
    return files.read(source, limit)


def read_json(source: files.PathLike, limit: int = PUZZLE_LIMIT) -> Any:
    return parse_bytes(bytes_of(source, limit))


def parse_bytes(data: bytes) -> Any:
    try:
        text = files.decode(data)
    except PuzzleError:
        text = ""
    return files.parse_json(text)


def check_format(data: Any) -> None:
    if isinstance(data, list) and data and isinstance(data[0], dict) and "clue" in data[0]:
        raise PuzzleError("The file holds a list of puzzles: save each in its own file, as --variants with -o does.")
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise PuzzleError("The file is not a Cluesmith puzzle: use one saved with -o name.json.")
    if version > FORMAT:
        raise PuzzleError(
            f"The file has the newer format {quote(version)}, and this Cluesmith reads {FORMAT}: upgrade it."
        )


def read_clue(data: Any) -> tuple[AnyKind, Clue]:
    """The clue alone: the file need hold no answer."""
    check_format(data)
    if "teams" in data:
        raise PuzzleError("The file holds a whole hunt, not one puzzle: print it with cluesmith render.")
    kind = kind_named(_field(data, "kind", str))
    try:
        return kind, kind.clue.model_validate(_field(data, "clue", dict))
    except ValidationError as error:
        raise damaged(".".join(map(str, ("clue", *error.errors()[0]["loc"][:4])))) from None


def restore(data: Any) -> Record:
    kind, clue = read_clue(data)
    message, answer = _field(data, "message", str), _field(data, "answer", str)
    known = {name: spec for name, spec in all_specs(kind).items() if spec.saved}
    values = recognise(_field(data, "options", dict), known, "A saved puzzle")
    if not kind.fits(clue, answer):
        raise PuzzleError("The file's clue does not give its answer: undo any edits, or make the puzzle again.")
    return Record(data["kind"], kind, message, answer, kind.options.parse(values), clue, {}).presented(values)


def _field(data: dict[str, Any], name: str, expected: type) -> Any:
    value = data.get(name)
    if not isinstance(value, expected) or (isinstance(value, str) and not is_text(value, MESSAGE_LIMIT)):
        raise damaged(name)
    return value


def is_text(value: object, limit: int) -> bool:
    return isinstance(value, str) and 0 < len(value) <= limit and not any("\ud800" <= c <= "\udfff" for c in value)


def damaged(where: str) -> PuzzleError:
    return PuzzleError(f"The file is damaged at {quote(where, 80)}: undo any edits, or make it again.")
