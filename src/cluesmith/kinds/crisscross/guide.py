"""One crisscross, drawn and explained."""

from collections.abc import Collection
from itertools import groupby

from cluesmith.drawing.shapes import Drawing
from cluesmith.drawing.squares import SIDE, Square, squares
from cluesmith.kinds.crisscross.clue import CrossClue, filled, is_down, runs_by_word
from cluesmith.locale import _, ngettext
from cluesmith.model.blocks import Blocks, Checklist, Figure, Prompts, Step, Text
from cluesmith.model.guide import Devices, Hint
from cluesmith.model.page_tool import PageTool
from cluesmith.model.ringed_kinds import MESSAGE, RingedGuide, reading_step
from cluesmith.model.rings import name_of
from cluesmith.model.word_lists import Word

PROMPTS, LIST = "prompts", "a list of words"
# The room that a page has for a grid, in mm. The numbers must be legible at that size.
_PAGE_WIDTH, _PAGE_HEIGHT = 165, 115


def grid(clue: CrossClue, written: Collection[Word] = ()) -> Drawing:
    numbers, rings = clue.numbers() if clue.is_crossword else {}, clue.rings()
    runs = runs_by_word(clue)
    letters = {place: letter for word in written for place, letter in zip(runs[word], word.letters, strict=True)}
    drawn = {
        place: Square(
            name_of(place),
            _("Row {row}, column {column}", row=place[1] + 1, column=place[0] + 1),
            given,
            letters.get(place, ""),
            str(numbers.get(place, "")),
            rings.get(place, ""),
            place in rings,
        )
        for place, given in clue.squares().items()
    }
    shrinking = max(len(clue.grid[0]) * SIDE / _PAGE_WIDTH, len(clue.grid) * SIDE / _PAGE_HEIGHT)
    return squares(drawn, _("A grid of crossing words."), min(max(3.5, 2.84 * shrinking), 5))


def prompts(clue: CrossClue, are_answered: bool = False) -> Prompts:
    numbers = clue.numbers()

    def line(word: Word) -> str:
        return word.listed if are_answered else f"{word.prompt}\u00a0({word.lengths})"

    # As one text, since a crossword has its own word for "down" in other languages.
    headings = _("Across / Down").split(" / ")
    groups = groupby(runs_by_word(clue).items(), lambda pair: is_down(pair[1]))
    return Prompts(
        tuple((headings[down], tuple((numbers[run[0]], line(word)) for word, run in own)) for down, own in groups)
    )


def listed(clue: CrossClue) -> tuple[str, ...]:
    return tuple(f"{word.listed}\u00a0({len(word.letters)})" for word in clue.words)


def steps(devices: Devices) -> list[Step]:
    found = []
    if PROMPTS in devices:
        found.append(
            Step(_("Write the word for each clue into the grid, starting at its number."), _("Fill the grid."))
        )
    if LIST in devices:
        fitting = _(
            "Fit every word into the grid, across or down. "
            "Start with any printed letter, or a length that few words have."
        )
        found.append(Step(fitting, _("Fill the grid.")))
    return [*found, *([reading_step()] if MESSAGE in devices else [])]


class CrossGuide(RingedGuide[CrossClue]):
    def devices(self) -> Devices:
        return super().devices() | {PROMPTS if self.clue.is_crossword else LIST}

    def _figure(self, written: Collection[Word] = ()) -> Figure:
        return Figure(grid(self.clue, written), main=True, largest=1.35)

    def _labels(self) -> dict[Word, str]:
        numbers, runs = self.clue.numbers(), runs_by_word(self.clue)
        return {word: f"{numbers[run[0]]} {'↓' if is_down(run) else '→'}" for word, run in runs.items()}

    def puzzle(self, is_taught: bool) -> Blocks:
        words = prompts(self.clue) if self.clue.is_crossword else Checklist(listed(self.clue))
        return [self._figure(), words, *self.message_blocks()]

    def page_tool(self) -> PageTool:
        given, runs = self.clue.squares(), self.clue.runs()
        labels = [ngettext("{count:,} letter", "{count:,} letters", len(run)) for run in runs]
        if self.clue.is_crossword:
            labels = [f"{label} {word.prompt} ({word.lengths})" for word, label in self._labels().items()]
        return self.tool_for([[given[place] or name_of(place) for place in run] for run in runs], labels)

    def filled_in(self) -> str:
        return "".join(filled(self.clue)[place] for run in self.clue.runs() for place in run)

    def solving_hints(self) -> list[Hint]:
        words = sorted(self.clue.words, key=lambda word: -len(word.letters))
        (column, row), *_rest = run = runs_by_word(self.clue)[words[0]]
        where = _(
            "{word} begins in row {row}, column {column}, and runs {way}.",
            word=words[0].listed,
            row=row + 1,
            column=column + 1,
            way=_("down") if is_down(run) else _("right"),
        )
        if self.clue.is_crossword:
            where = f"{self._labels()[words[0]]} {words[0].listed}"
        return [
            Hint(_("Where to look"), [Text(where)], particular=True),
            Hint(_("Half of the words"), [self._figure(words[: len(words) // 2])]),
            *self.first_letters(),
        ]

    def solution(self) -> Blocks:
        words = [prompts(self.clue, are_answered=True)] if self.clue.is_crossword else []
        return [self._figure(self.clue.words), *words]
