"""A grid of letters that is being filled, and the words that it spells by accident.

A cell is a number: its row times the count of columns, plus its column.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cluesmith.locale import cached_by_language
from cluesmith.model.offensive import never_by_accident

EMPTY = " "
# Right, down and the two diagonals that lead down. With their opposites, these are all eight directions.
AXES = ((1, 0), (0, 1), (1, 1), (-1, 1))


class Watchlist:
    """Words to look out for, forwards and backwards."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._by_start: dict[str, tuple[str, ...]] = {}
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        for form in {word, word[::-1]}:
            self._by_start[form[:2]] = (*self._by_start.get(form[:2], ()), form)

    def remove(self, word: str) -> None:
        for form in {word, word[::-1]}:
            forms = list(self._by_start[form[:2]])
            forms.remove(form)
            self._by_start[form[:2]] = tuple(forms)

    def copy(self) -> "Watchlist":
        twin = Watchlist()
        twin._by_start = dict(self._by_start)
        return twin

    def over(self, line: str, index: int) -> Iterator[tuple[int, int]]:
        """Where each word starts and ends that covers this place in the line."""
        for start in range(line.rfind(EMPTY, 0, index) + 1, index + 1):
            forms = self._by_start.get(line[start : start + 2])
            if forms and line.startswith(forms, start):
                for form in forms:
                    if start + len(form) > index and line.startswith(form, start):
                        yield start, start + len(form)

    def finds_any(self, line: str) -> bool:
        return any(line.startswith(self._by_start.get(line[at : at + 2], ()), at) for at in range(len(line)))


@cached_by_language
def offensive_words() -> Watchlist:
    return Watchlist(sorted(never_by_accident()))


class LetterGrid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.letters = [EMPTY] * (columns * rows)
        self._lines, self._lines_through = _lines(columns, rows)

    def text_rows(self) -> tuple[str, ...]:
        return tuple("".join(self.letters[at : at + self.columns]) for at in range(0, len(self.letters), self.columns))

    def ray(self, cell: int, axis: int) -> range:
        """The cells from this one to the border, along one of `AXES`."""
        line, index = self._lines_through[cell][axis]
        return line[index:]

    def lines_along(self, axis: int) -> list[range]:
        return [line for line, index in (lines[axis] for lines in self._lines_through) if not index]

    def spelled(self, cells: range) -> str:
        return "".join(self.letters[cells.start : cells.stop : cells.step])

    def spells(self, word: str) -> bool:
        text = EMPTY.join(map(self.spelled, self._lines))
        return word in text or word[::-1] in text

    def words_through(self, cell: int, watched: Watchlist) -> Iterator[range]:
        """The cells of each watched word that passes through this one."""
        for line, index in self._lines_through[cell]:
            for start, end in watched.over(self.spelled(line), index):
                yield line[start:end]


@lru_cache(maxsize=32)
def _lines(columns: int, rows: int) -> tuple[list[range], list[list[tuple[range, int]]]]:
    """Every straight line; and for each cell and axis, its line and its place on it. There are two columns or more."""
    lines: list[range] = []
    through: list[list[tuple[range, int]]] = [[] for _cell in range(columns * rows)]
    for dx, dy in AXES:
        for row, column in (divmod(cell, columns) for cell in range(columns * rows)):
            if 0 <= column - dx < columns and row - dy >= 0:
                continue
            across = {1: columns - column, -1: column + 1, 0: rows}[dx]
            length, step = min(across, rows - row) if dy else across, dy * columns + dx
            lines.append(range(row * columns + column, row * columns + column + length * step, step))
            for index, cell in enumerate(lines[-1]):
                through[cell].append((lines[-1], index))
    return lines, through
