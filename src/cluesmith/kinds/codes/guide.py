"""One puzzle in a code, explained to players and staff."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, Self

from cluesmith.drawing.arranging import beside, stacked, wrapped
from cluesmith.kinds.codes.draw import Foot, pieces
from cluesmith.locale import _, all_of, fact, ngettext
from cluesmith.model.blocks import Block, Blocks, Figure, Flow, Heading, Steps, Text
from cluesmith.model.guide import Devices, Guide, Hint, Method, unrelated
from cluesmith.model.page_tool import Entry, PageTool
from cluesmith.model.text import gives_away

if TYPE_CHECKING:
    from cluesmith.kinds.codes.code import AnyCipher

# A code's devices are the characters that it encodes, and this.
SHOWN = "text shown as it is"

# The runs of digits do not share three in a row.
_DIGITS = ("", " 9876543210", " 1357902468")
# In mm, of a look-up sheet on a hint card.
_HINT_WIDTH = 135
# In mm, the most of a word that fits a phone while a thumb can still hit its symbols.
_PHONE_WIDTH = 74


def pangrams(with_digits: bool) -> tuple[str, ...]:
    endings = (*_DIGITS, *(digits + "K" for digits in _DIGITS[1:])) if with_digits else ("",)
    return tuple(
        pangram.replace(" ", joint, 1) + ending
        for joint in (" ", " & ")
        for ending in endings
        for pangram in fact("codes", "pangrams")
    )


class CodeGuide(Guide[Any, Any]):
    kind: "AnyCipher"

    def devices(self) -> Devices:
        return self.kind.devices_of(self.kind.words_of(self.clue))

    def taught_devices(self) -> Devices:
        return frozenset(device for device in self.devices() if len(device) > 1) - {SHOWN}

    def notes(self) -> list[str]:
        return [_("Copy text marked “as is”.")] if SHOWN in self.devices() else []

    def key(self, clue: Any) -> Blocks:
        """What the symbols cannot be read without."""
        return []

    def puzzle(self, workspace: bool) -> Blocks:
        return [*self.key(self.clue), self.flow(self.clue, "line" if workspace else "none")]

    def on_a_screen(self, is_taught: bool) -> Blocks:
        *key, _symbols = self.puzzle(workspace=True)
        return [*key, Flow(pieces(self.kind.words_of(self.clue), self.kind.script, "line", _PHONE_WIDTH))]

    def page_tool(self) -> PageTool:
        symbols = self.kind.symbols()
        drawings = symbols.drawings if symbols else {}
        return PageTool("tiles", tuple(Entry(each, drawing.alt, drawing) for each, drawing in drawings.items()))

    def flow(self, clue: Any, foot: Foot) -> Flow:
        return Flow(pieces(self.kind.words_of(clue), self.kind.script, foot))

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        lookup: list[Block] = []
        for chart in self.kind.charts():
            lookup += [Heading(chart.title), Flow(chart.parts)]
        return Method(self.steps(devices, answers), self._example(answers), lookup, self.kind.symbols())

    def _example(self, answers: Collection[str]) -> Blocks:
        if (text := next(iter(unrelated(fact("codes", "examples"), answers)), None)) is None:
            return []
        clue = self.kind.example_of(text)
        if any(gives_away(own, answer) for own in self.kind.own_text(clue).values() for answer in answers):
            return []
        return [
            Heading(_("An example")),
            *self.key(clue),
            self.flow(clue, "letter"),
            Text(_("This is a different puzzle, solved. It spells {word}.", word=text)),
        ]

    def teaching_hints(self) -> list[Hint]:
        hints = [
            Hint(_("A nudge"), [Text(_(self.kind.nudge))]),
            Hint(_("The method"), [Steps(self.steps(self.devices()))]),
        ]
        for chart in self.kind.charts()[:1]:
            rows = [beside(row, 1) for row in wrapped(chart.parts, _HINT_WIDTH, 1)]
            hints.append(Hint(_("The look-up sheet"), [Figure(stacked(rows, 4, 0, centred=True))]))
        return hints

    def lookup_after_hints(self) -> Blocks:
        """A code's chart is one of its teaching hints."""
        return ()

    def solving_hints(self) -> list[Hint]:
        start = self.answer.replace(" ", "")[:12]
        vowels = [place for place, letter in enumerate(start, 1) if letter in "AEIOU"]
        if not vowels or len(start) < 3:
            return self.first_letters()
        text = ngettext(
            "Of the first {total} places, only place {places} holds a vowel.",
            "Of the first {total} places, those with a vowel are {places}.",
            len(vowels),
            total=len(start),
            places=all_of(vowels),
        )
        return [Hint(_("Check your letters"), [Text(text)]), *self.first_letters()]

    def step_by_step(self) -> str:
        letters = (letter for word in self.kind.words_of(self.clue) for letter in word if letter.character)
        return ", ".join(
            f"{self.kind.as_text(letter.symbol, unicode=False)}={letter.character}"
            if letter.symbol
            else letter.character
            for letter in letters
        )

    def solution(self) -> Blocks:
        return [*self.key(self.clue), self.flow(self.clue, "letter")]
