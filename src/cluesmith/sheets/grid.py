"""A sheet's cells, as its author sees them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

# Text; or, from a workbook, a number, a truth value, a date, or one of the classes below.
Cell = object
Rows = list[Sequence[Cell]]
ROW_LIMIT, COLUMN_LIMIT = 5000, 200


class Edited(bytes):
    """CSV from an editor that shows the header apart, and so numbers the first row beneath it 1."""


class Padded(str):
    """A cell that followed a comma and a space, where the sheet's other cells follow a bare comma."""


@dataclass(frozen=True)
class Formatted:
    """A value that its number format shows differently."""

    value: float | str
    format: str

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Merged:
    """A cell that is merged with the one above it, and so shows the same."""

    cell: Cell

    def __str__(self) -> str:
        return str(self.cell)


@dataclass(frozen=True)
class Faulty:
    """A cell that may not hold what its author meant. It is a mistake if its column is read."""

    shown: str
    sentence: str

    def __str__(self) -> str:
        return self.shown


@dataclass
class Grid:
    # Every row from the first, so that their numbers are those that the author sees.
    rows: Rows
    # Those that held something but are hidden, counted from 0. They are empty in `rows`.
    hidden_rows: list[int] = field(default_factory=list)
    hidden_columns: list[int] = field(default_factory=list)
    # What stood between the cells of a text file.
    delimiter: str = ""
