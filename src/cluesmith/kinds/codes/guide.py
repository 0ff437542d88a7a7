"""One puzzle in a code, explained to players and staff."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol, Self

from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.codes.clue import Symbol, Words
from cluesmith.kinds.codes.draw import Foot, Script, flow, pieces
from cluesmith.locale import _, all_of, fact, ngettext
from cluesmith.model.blocks import Blocks, Flow, Heading, Passage, Steps, Strips, Text
from cluesmith.model.guide import Devices, Explained, Guide, Hint, Method, Symbols, strips_for, unrelated
from cluesmith.model.page_tool import Entry, PageTool
from cluesmith.model.text import holds_any
from cluesmith.support.phrases import listing

# A code's devices are the characters that it encodes, and this.
SHOWN = "text shown as it is"

# The runs of digits do not share three in a row.
_DIGITS = ("", " 9876543210", " 1357902468")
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


class ExplainedCode(Explained, Protocol):
    """What this guide needs of its kind. `Cipher` says what each is."""

    nudge: str
    has_digits: bool

    @property
    def script(self) -> Script: ...
    def words_of(self, clue: Any) -> Words: ...
    def devices_of(self, words: Words) -> Devices: ...
    def symbol_as_text(self, symbol: Symbol, unicode: bool) -> str: ...
    def symbols(self) -> Symbols | None: ...
    def signs(self, devices: Devices) -> dict[str, Drawing]: ...
    def example_of(self, text: str) -> Any: ...


class CodeGuide(Guide[Any, Any]):
    kind: ExplainedCode
    is_answered_in_place = True

    def devices(self) -> Devices:
        return self.kind.devices_of(self.kind.words_of(self.clue))

    def taught_devices(self) -> Devices:
        return frozenset(device for device in self.devices() if len(device) > 1) - {SHOWN}

    def notes(self) -> list[str]:
        return [_("Copy what is in quotation marks as it is.")] if SHOWN in self.devices() else []

    def key(self, clue: Any) -> Blocks:
        """What the symbols cannot be read without."""
        return []

    def puzzle(self, is_taught: bool) -> Blocks:
        return [*self.key(self.clue), self.flow(self.clue, "line" if is_taught else "none")]

    def on_a_screen(self, is_taught: bool) -> Blocks:
        key = [block for block in self.puzzle(is_taught) if not isinstance(block, Flow | Strips)]
        return [*key, Flow(pieces(self.kind.words_of(self.clue), self.kind.script, "line", _PHONE_WIDTH))]

    def page_tool(self) -> PageTool:
        symbols = self.kind.symbols()
        drawings = symbols.drawings if symbols else {}
        return PageTool(tuple(Entry(each, drawing.alt, drawing) for each, drawing in drawings.items()))

    def flow(self, clue: Any, foot: Foot) -> Flow:
        return flow(self.kind.words_of(clue), self.kind.script, foot)

    def in_short(self, devices: Devices) -> list[str]:
        """The symbols and the slashes explain themselves."""
        *steps, _reading = self.steps(devices)
        return [step.text for step in steps[1 if self.symbols() else 0 :]]

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        steps, example = self.steps(devices, answers), self._example(answers)
        if not (symbols := self.symbols()):
            return Method(steps, example)
        has_digits = any(each.isdigit() for peer in peers for each in peer.answer)
        needed = {each: drawing for each, drawing in symbols.drawings.items() if has_digits or not each.isdigit()}
        symbols = symbols._replace(
            drawings=needed | self.kind.signs(frozenset().union(*(each.devices() for each in peers)))
        )
        return Method(steps, example, [Heading(symbols.code), *strips_for([symbols])], symbols)

    def _example(self, answers: Collection[str]) -> Blocks:
        if (text := next(iter(unrelated(fact("codes", "examples"), answers)), None)) is None:
            return []
        clue = self.kind.example_of(text)
        if any(holds_any("\n".join(block.lines), answers) for block in self.key(clue) if isinstance(block, Passage)):
            return []
        return [
            Heading(_("An example")),
            *self.key(clue),
            self.flow(clue, "letter"),
            Text(_("This is a different puzzle, solved. It spells {word}.", word=text)),
        ]

    def symbols(self) -> Symbols | None:
        return self.kind.symbols()

    def sample_texts(self) -> Sequence[str]:
        """Where a fixed table must be cracked, they show all of it."""
        return pangrams(self.kind.has_digits) if self.symbols() else list(fact("codes", "samples"))

    def describe(self, devices: Devices) -> list[str]:
        characters = sorted(device for device in devices if len(device) == 1)
        described = [f"the code for {listing(characters)}"] if characters else []
        return [*described, *sorted(device for device in devices if len(device) > 1)]

    def teaching_hints(self) -> list[Hint]:
        hints = [
            Hint(_("A nudge"), [Text(_(self.kind.nudge))]),
            Hint(_("The method"), [Steps(self.steps(self.devices()))]),
        ]
        if lookup := self.method(self.devices(), [self], [self.answer]).lookup:
            hints.append(Hint(_("The look-up sheet"), lookup[1:]))
        return hints

    def lookup_after_hints(self) -> Blocks:
        """A code's chart is one of its teaching hints."""
        return ()

    def solving_hints(self) -> list[Hint]:
        start = self.answer.replace(" ", "")[:12]
        vowels = [place for place, letter in enumerate(start, 1) if letter in "AEIOU"]
        # The places of its vowels would tell which digits or colours a combination has.
        if not vowels or len(start) < 3 or self.options.lock:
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
            f"{self.kind.symbol_as_text(letter.symbol, unicode=False)}={letter.character}"
            if letter.symbol
            else letter.character
            for letter in letters
        )

    def solution(self) -> Blocks:
        return [*self.key(self.clue), self.flow(self.clue, "letter")]
