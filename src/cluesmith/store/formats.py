"""What type a saved file is, and bringing it up to that type's present format."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import AnyOf, Sentence, Use

Data = dict[str, Any]
# Format 1 does not say its type. These keys show it.
_TELLING_KEYS = {"teams": "hunt", "versions": "worksheet"}
_OPENERS = {"puzzle": "load", "hunt": "load_hunt", "worksheet": "load_worksheet", "room": "load_room"}


class Saved(BaseModel):
    """A part of a saved file. A field that it does not know is refused, since saving again would lose it."""

    model_config = ConfigDict(strict=True, frozen=True, defer_build=True, extra="forbid")

    def data(self) -> Data:
        return self.model_dump(exclude_defaults=True)


class FileType(NamedTuple):
    name: str
    # By the format that each one reads. It returns the next format.
    migrations: Mapping[int, Callable[[Data], Data]]

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    def brought_up_to_date(self, data: Any) -> Data:
        """This comes before all else, since a later format may differ in any other way."""
        found = type_of(data)
        if found == self.name and data["format"] > self.format:
            raise PuzzleError(
                f"The {found} has the newer format {quote(data['format'])}, and this Cluesmith reads {self.format}: "
                "upgrade it."
            )
        if found != self.name:
            remedy = AnyOf(f"choose the file of a {self.name}", Use(_OPENERS[found]))
            raise PuzzleError(Sentence("The file holds a {}, not a {}: {}.", found, self.name, remedy))
        for format in range(data["format"], self.format):
            data = self.migrations[format](data)
        return {**data, "type": self.name, "format": self.format}


def type_of(data: Any) -> str:
    if isinstance(data, list) and data and isinstance(data[0], dict) and "clue" in data[0]:
        raise PuzzleError("The file holds a list of puzzles: save each in a file of its own.")
    format = data.get("format") if isinstance(data, dict) else None
    if type(format) is not int or format < 1:
        raise PuzzleError("The file is not a Cluesmith puzzle: use a .json file that Cluesmith saved.")
    found = data.get("type") or next((name for key, name in _TELLING_KEYS.items() if key in data), "puzzle")
    if found == "project":
        raise PuzzleError("The file holds a project of the web workshop: open it there, and download what you need.")
    if not isinstance(found, str) or found not in _OPENERS:
        raise PuzzleError(f"The file holds a {quote(found)}, which only a newer Cluesmith can open: upgrade it.")
    return found


def unchanged(data: Data) -> Data:
    """The migration to a format that only allows more."""
    return data
