"""One puzzle in a code, explained to players and staff."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Self

from cluesmith.core.blocks import Block, Blocks, Figure, Flow, Heading, Steps, Text
from cluesmith.core.guide import Devices, Guide, Hint, Method, unrelated
from cluesmith.core.options import Options
from cluesmith.drawing.arranging import beside
from cluesmith.kinds.codes.clue import CodeClue, encode
from cluesmith.kinds.codes.draw import Foot, chart_columns, pieces
from cluesmith.locale import _, all_of, ngettext

if TYPE_CHECKING:
    from cluesmith.kinds.codes.code import Code

# A code's devices are the characters that it encodes, and this.
SHOWN = "shown"

_EXAMPLES = ("ON ICE", "MY CAT", "WE DIG", "BIG OWL", "RED FOX", "SO FAR", "UP HILL")
# No two have a word in common, nor do the runs of digits share three in a row.
_PANGRAMS = (
    "Pack my box with five dozen liquor jugs",
    "Jived fox nymph grabs quick waltz",
    "Sphinxes judge black quartz while vampires fly",
    "Crazy jackdaws vex glum bishops from quaint towns",
)
_DIGITS = ("", " 9876543210", " 1357902468")
SAMPLES = tuple(
    pangram.replace(" ", joint, 1) + digits for joint in (" ", " & ") for digits in _DIGITS for pangram in _PANGRAMS
)


class CodeGuide(Guide[CodeClue, Options]):
    kind: "Code"

    def devices(self) -> Devices:
        letters = (letter for word in self.kind.words_of(self.clue) for letter in word)
        return frozenset(SHOWN if letter.symbol is None else letter.character for letter in letters)

    def taught_devices(self) -> Devices:
        return frozenset()

    def notes(self) -> list[str]:
        return [_("Copy text marked “as is”.")] if SHOWN in self.devices() else []

    def puzzle(self, workspace: bool) -> Blocks:
        return [self._flow(self.clue, "line" if workspace else "none")]

    def _flow(self, clue: CodeClue, foot: Foot) -> Flow:
        return Flow(pieces(self.kind.words_of(clue), self.kind.draw_symbol, foot))

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        lookup: list[Block] = []
        for chart in self.kind.charts():
            lookup += [Heading(chart.title), Flow(chart_columns(chart, self.kind.table, self.kind.draw_symbol))]
        return Method(self.steps(devices), self._example(answers), lookup)

    def _example(self, answers: Collection[str]) -> Blocks:
        if (text := next(iter(unrelated(_EXAMPLES, answers)), None)) is None:
            return []
        return [
            Heading(_("An example")),
            self._flow(encode(text, self.kind.table), "letter"),
            Text(_("This is a different puzzle, solved. It spells {word}.", word=text)),
        ]

    def teaching_hints(self) -> list[Hint]:
        columns = chart_columns(self.kind.charts()[0], self.kind.table, self.kind.draw_symbol)
        return [
            Hint(_("A nudge"), [Text(_(self.kind.nudge))]),
            Hint(_("The method"), [Steps(self.steps(self.devices()))]),
            Hint(_("The look-up sheet"), [Figure(beside(columns, 0))]),
        ]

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

    def solution(self) -> Blocks:
        return [self._flow(self.clue, "letter")]
