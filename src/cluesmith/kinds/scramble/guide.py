"""One scramble, drawn and explained."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated

from pydantic import Field

from cluesmith.drawing.lettering import in_lines, text_width, wrap
from cluesmith.drawing.shapes import Drawing, Label, placed
from cluesmith.drawing.squares import SIDE, Square, row_of
from cluesmith.kinds.scramble.jumbles import Jumble
from cluesmith.locale import _
from cluesmith.model.blocks import Block, Blocks, Flow, Step, Table, Text
from cluesmith.model.guide import Devices, Hint
from cluesmith.model.page_tool import PageTool
from cluesmith.model.ringed_kinds import MESSAGE, RingedGuide, reading_step
from cluesmith.model.rings import RingedClue, name_of
from cluesmith.model.word_lists import Word, grid_letters

WORD_LIMIT = 30
_LETTERS, _PROMPT, _INDENT, _GAP = 6.4, 4.9, 9.0, 5.0
# A page has room for so many beneath each other. Of more, only the long ones get a row to themselves.
_IN_ONE_COLUMN, _HALF_A_PAGE = 14, 130


class ScrambleClue(RingedClue):
    """A square is known by the number of its word and its place in that, both from 0."""

    jumbles: Annotated[tuple[Jumble, ...], Field(min_length=1, max_length=WORD_LIMIT)]


def tiles(clue: ScrambleClue, are_solved: bool = False) -> tuple[Drawing, ...]:
    """One for each word, of one size so that they line up in columns."""
    needed = [len(each.shuffled) * SIDE + _room_for(_prompt(each)) for each in clue.jumbles]
    widths = [max(needed)] * len(needed)
    if len(needed) > _IN_ONE_COLUMN and max(needed) > _HALF_A_PAGE:
        widths = [max(each, _HALF_A_PAGE) for each in needed]
    return tuple(_tile(clue, number, width, are_solved) for number, width in enumerate(widths))


def _room_for(prompt: str) -> float:
    """Beside the boxes, in three lines."""
    widths = count(max([30, *(text_width(word, _PROMPT) for word in prompt.split())]) + 1, 4)
    return next(width for width in widths if len(wrap(prompt, _PROMPT, width)) <= 3) + _GAP if prompt else 0


def _prompt(jumble: Jumble) -> str:
    lengths = "" if jumble.word.lengths.isdigit() else f"({jumble.word.lengths})"
    return f"{jumble.word.prompt} {lengths}".strip()


def _tile(clue: ScrambleClue, number: int, width: float, is_solved: bool, has_prompt: bool = True) -> Drawing:
    (shuffled, word, given), rings, text = clue.jumbles[number], clue.rings(), _prompt(clue.jumbles[number])
    prompt = in_lines([text] if text and has_prompt else [], width - len(shuffled) * SIDE - _GAP + 0.01, _PROMPT)
    boxes = [
        Square(
            name_of((number, at)),
            _("Word {word}, letter {letter}", word=number + 1, letter=at + 1),
            letter if at in given else "",
            letter if is_solved else "",
            mark=rings.get((number, at), ""),
            is_ringed=(number, at) in rings,
        )
        for at, letter in enumerate(word.letters)
    ]
    row, top = row_of(boxes, ""), _LETTERS + 0.6
    shapes = (
        Label(str(number + 1), _INDENT - 2.6, top + 7, _PROMPT, "end", "accent", "bold"),
        *(
            Label(each, _INDENT + (at + 0.5) * _LETTERS, top - 1.8, _LETTERS, face="bold")
            for at, each in enumerate(shuffled)
        ),
        *placed(row.shapes, _INDENT, top),
        *placed(
            prompt.shapes,
            _INDENT + row.width + 3,
            min(top + (SIDE - prompt.height) / 2, top + SIDE + 1.6 - prompt.height) - 0.4,
        ),
    )
    slots = tuple(slot._replace(x=slot.x + _INDENT, y=slot.y + top) for slot in row.slots)
    height = top + row.height + 1.6
    return Drawing(_INDENT + width + _GAP, height, shapes, f"{number + 1}. {' '.join(shuffled)}. {prompt.alt}", slots)


def _start_of(word: Word) -> str:
    """The first letter of an article would be no help."""
    article = len(word.letters) - len(grid_letters(word.without_article))
    return f"{word.letters[:article]} {word.letters[article : article + 1]}…".strip()


def steps(devices: Devices) -> list[Step]:
    sorting = Step(
        _("Put the letters in order to make a word, and write it in the boxes beneath them."), _("Find the words.")
    )
    return [sorting, *([reading_step()] if MESSAGE in devices else [])]


class ScrambleGuide(RingedGuide[ScrambleClue]):
    def puzzle(self, is_taught: bool) -> Blocks:
        return [Flow(tiles(self.clue), spells_answer=False), *self.message_blocks()]

    def on_a_screen(self, is_taught: bool) -> Blocks:
        """A phone is too narrow for a prompt beside its boxes."""
        blocks: list[Block] = []
        for number, jumble in enumerate(self.clue.jumbles):
            tile = _tile(self.clue, number, len(jumble.shuffled) * SIDE, is_solved=False, has_prompt=False)
            blocks += [Flow((tile,)), *([Text(_prompt(jumble), centred=True)] if _prompt(jumble) else [])]
        return [*blocks, *self.message_blocks()]

    def page_tool(self) -> PageTool:
        words = [
            [each if at in given else name_of((number, at)) for at, each in enumerate(word.letters)]
            for number, (_shuffled, word, given) in enumerate(self.clue.jumbles)
        ]
        return self.tool_for(words, [])

    def filled_in(self) -> str:
        return "".join(jumble.word.letters for jumble in self.clue.jumbles)

    def _numbered(self, words: Sequence[str]) -> str:
        return ", ".join(f"{number}.\u00a0{word}" for number, word in enumerate(words, 1) if word)

    def solving_hints(self) -> list[Hint]:
        words = [jumble.word for jumble in self.clue.jumbles]
        hints = [Hint(_("How the words begin"), [Text(self._numbered(list(map(_start_of, words))))], particular=True)]
        half = self._numbered([word.listed if at % 2 else "" for at, word in enumerate(words)])
        return [*hints, *([Hint(_("Half of the words"), [Text(half)])] if half else []), *self.first_letters()]

    def in_brief(self) -> str:
        return self._numbered([jumble.word.letters for jumble in self.clue.jumbles])

    def solution(self) -> Blocks:
        rows = ((str(number), each.shuffled, each.word.listed) for number, each in enumerate(self.clue.jumbles, 1))
        return [Table(("", _("Letters"), _("Word")), tuple(rows), columns=2)]
