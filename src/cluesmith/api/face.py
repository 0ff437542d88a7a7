"""What the documented classes share."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

Record = TypeVar("Record")


class Face(ABC, Generic[Record]):
    """Shows only the documented part of a record. Two are equal if they would be saved alike."""

    def __init__(self, record: Record) -> None:
        self._record = record

    @abstractmethod
    def to_json(self) -> str:
        """The JSON file, which holds every answer."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.to_json())


def record_of(face: Face[Record]) -> Record:
    return face._record  # noqa: SLF001  # The one way to it from outside the class.
