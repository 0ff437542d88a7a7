"""The other way round: from puzzles to the cells of a sheet that would give them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any

from cluesmith.model.pictures import bytes_of
from cluesmith.model.puzzle import Recipe
from cluesmith.sheets.headers import columns_for

_FIRST = (
    "site",
    "station",
    "combination",
    "needs",
    "inside",
    "message",
    "prompt",
    "question",
    "answer",
    "points",
    "kind",
    "title",
    "flavor",
)
_EXTENSIONS = {"data:image/png": "png", "data:image/jpeg": "jpg", "data:image/svg+xml": "svg"}


def as_typed(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    return "\n".join(value) if isinstance(value, list | tuple) else "" if value is None else str(value)


def recipe_cells(recipe: Recipe, usual: Mapping[str, Any], own: Collection[str] = ()) -> Iterator[tuple[str, str]]:
    """By column. `usual` is what holds for a row that does not say, and `own` names what this row said."""
    yield from {"message": recipe.message, "kind": recipe.kind.name}.items()
    values = recipe.options.model_dump() | recipe.style.model_dump() | recipe.look.model_dump()
    for name, spec in columns_for(recipe.kind.name).items():
        value = values.get(name)
        # A seed that all rows share is none of this row's business.
        is_usual = value == usual.get(name, spec.default) and (value == spec.default or name == "seed")
        if spec.follows and value == values[spec.follows]:
            continue
        if name == "hint":
            yield from ((f"hint_{number}", hint) for number, hint in enumerate(recipe.look.hint, 1))
        elif value is not None and (name in own or not is_usual):
            yield name, as_typed(value)


def picture_name(data_url: str) -> str:
    """By its contents, so that an edited sheet's name for it never comes to mean another picture."""
    return f"hunt-picture-{sha256(data_url.encode()).hexdigest()[:8]}.{_EXTENSIONS[data_url.split(';')[0]]}"


def with_header(rows: Sequence[dict[str, str]]) -> tuple[list[list[str]], dict[str, bytes]]:
    """The rows' cells beneath a header; and by name, the pictures whose names stand in them."""
    pictures = {}
    for row in rows:
        if picture := row.get("picture"):
            row["picture"] = picture_name(picture)
            pictures[row["picture"]] = bytes_of(picture)
    used = dict.fromkeys(name for row in rows for name in row)
    header = [*(name for name in _FIRST if name in used), *(name for name in used if name not in _FIRST)]
    cells = ([row.get(name, "") for name in header] for row in rows)
    return [[name.replace("_", " ") for name in header], *cells], pictures
