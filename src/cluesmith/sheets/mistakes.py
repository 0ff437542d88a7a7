"""Collecting every mistake in a list of rows, so that an author can fix them all at once."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from cluesmith.support.errors import Mistake, PuzzleError, sentence_of
from cluesmith.support.phrases import column_letters, counted
from cluesmith.support.reports import warn
from cluesmith.support.sentences import OptionNames, Phrase, Sentence, spell

# Its name, or its position in a sheet from 0.
Column = str | int


class Mistakes:
    """For rows that a program gave, where a column is a keyword."""

    source = "list"

    def __init__(self) -> None:
        self._found: dict[tuple[int, int, str], Mistake] = {}

    def add(self, row: int, column: Column, sentence: str) -> None:
        """A cell keeps only its first mistake, since the others often follow from it."""
        mistake = Mistake(row, self.name_of(column), self.worded(sentence), self.place(row, column))
        self._found.setdefault((row, self.position(column), mistake.column), mistake)

    def warn(self, row: int, column: Column | None, sentence: str) -> None:
        warn(Sentence("{}: {}", f"Row {row}" if column is None else self.place(row, column), self.worded(sentence)))

    @contextmanager
    def checking(self, row: int, column: Column | None = None) -> Iterator[None]:
        """Note a mistake and carry on. Without a column, the error's own field names it."""
        try:
            yield
        except PuzzleError as error:
            self.add(row, (error.field or "message") if column is None else column, sentence_of(error))

    def refuse(self) -> None:
        if not self._found:
            return
        found = tuple(mistake for _, mistake in sorted(self._found.items()))
        heading = f"The {self.source} has {counted(len(found), 'mistake')}, so nothing was made:"
        lines = [Sentence("{}: {}", mistake.place, mistake.sentence) for mistake in found]
        raise PuzzleError(Sentence("\n  ".join("{}" for _ in (heading, *lines)), heading, *lines), mistakes=found)

    def name_of(self, column: Column) -> str:
        return str(column)

    def position(self, column: Column) -> int:
        return 0

    def place(self, row: int, column: Column) -> str:
        return f"Row {row} ({column})"

    def worded(self, sentence: str) -> str:
        return sentence


class SheetMistakes(Mistakes):
    """For a sheet, whose columns have letters. One that is not read goes by its letters alone."""

    source = "sheet"

    def __init__(self, headers: Mapping[str, str]) -> None:
        """`headers` has the header of every option that could be a column; those of the sheet are added later."""
        super().__init__()
        self.headers = dict(headers)
        # By position, the name of each column that is read.
        self.names: dict[int, str] = {}

    def position(self, column: Column) -> int:
        """A mistake in an option that has no column belongs to the message, or to a room's combination."""
        if isinstance(column, int):
            return column
        positions = {name.removeprefix("no_"): position for position, name in reversed(self.names.items())}
        return next(positions[name] for name in (column, "message", "combination") if name in positions)

    def name_of(self, column: Column) -> str:
        position = self.position(column)
        return self.names.get(position, column_letters(position))

    def place(self, row: int, column: Column) -> str:
        position = self.position(column)
        name = f" ({self.names[position].replace('_', ' ')})" if position in self.names else ""
        return f"Row {row}, column {column_letters(position)}{name}"

    def worded(self, sentence: str) -> str:
        return Sentence("{}", _AboutColumns(sentence, self.headers))


@dataclass(frozen=True)
class _AboutColumns(Phrase):
    sentence: str
    headers: Mapping[str, str]

    def spelled(self, names: OptionNames) -> str:
        return spell(self.sentence, _ColumnNames(self.headers, names))


@dataclass(frozen=True)
class _ColumnNames(OptionNames):
    """Options that are no column are left to the front end."""

    headers: Mapping[str, str]
    front_end: OptionNames

    def offers(self, option: str) -> bool:
        return option in self.headers or self.front_end.offers(option)

    def setting(self, option: str, value: object) -> str:
        return f'"{self.headers[option]}"' if option in self.headers else self.front_end.setting(option, value)

    def use(self, option: str, value: object) -> str:
        if option not in self.headers:
            return self.front_end.use(option, value)
        column = f'the column "{self.headers[option]}"'
        return f"fill in {column}" if value is None else f'put "{value}" in {column}'

    def drop(self, option: str, value: object) -> str:
        if option not in self.headers:
            return self.front_end.drop(option, value)
        return f'clear the column "{self.headers[option]}"'
