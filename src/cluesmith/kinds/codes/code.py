"""The base of every code."""

from abc import abstractmethod
from functools import partial
from string import digits
from types import MappingProxyType
from typing import TypeVar

from cluesmith.drawing.inscriptions import as_one_prop
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.codes.clue import CodeClue, CodeTable, Symbol, Words, encode, work_out
from cluesmith.kinds.codes.draw import Foot, Script, picture, step_picture
from cluesmith.kinds.codes.guide import SHOWN, CodeGuide
from cluesmith.kinds.codes.prop import as_prop
from cluesmith.kinds.codes.terminal import plain, show
from cluesmith.locale import _, fact, ngettext
from cluesmith.model.abilities import HasText, MakesAProp, Mixable, ShowsInATerminal
from cluesmith.model.blocks import Step
from cluesmith.model.capitals import in_capitals
from cluesmith.model.guide import Devices, Symbols
from cluesmith.model.kind import Count, Kind, OptionsT, Screen, Seeded, StyleT
from cluesmith.model.options import Options

CodeClueT = TypeVar("CodeClueT", bound=CodeClue)


class Cipher(Kind[OptionsT, StyleT, CodeClueT], Mixable, HasText, ShowsInATerminal, MakesAProp):
    """Any kind that has one symbol for each letter. It draws one, works a clue out, and says how to read it."""

    # Marked with N_: a first hint that names no code.
    nudge: str
    # Whether each symbol needs a frame, to show where it ends or which way up it lies.
    framed = True
    has_digits = False
    # In mm, between two symbols of a word on a prop.
    letter_gap = 3.0
    guide = CodeGuide

    @abstractmethod
    def draw_symbol(self, symbol: Symbol) -> Drawing:
        """With no margin. All of a code's symbols have one height."""

    @abstractmethod
    def words_of(self, clue: CodeClueT) -> Words: ...

    @abstractmethod
    def own_steps(self, devices: Devices) -> list[Step]:
        """How to get a letter from a symbol."""

    def symbol_as_text(self, symbol: Symbol, unicode: bool) -> str:
        return str(symbol)

    def carve_symbol(self, symbol: Symbol) -> Drawing:
        return self.draw_symbol(symbol)

    def signs(self, devices: Devices) -> dict[str, Drawing]:
        """For the look-up: any symbols that are no letter, by what is written beneath them."""
        return {}

    def symbols(self) -> Symbols | None:
        return None

    @property
    def script(self) -> Script:
        return Script(self.draw_symbol, self.framed)

    def prepare(self, message: str, options: OptionsT) -> str:
        return in_capitals(message, spell_digits=not self.has_digits)

    def decode(self, clue: CodeClueT) -> str:
        return " ".join("".join(letter.character for letter in word) for word in self.words_of(clue))

    def draw(self, clue: CodeClueT, style: StyleT, answer: str | None = None) -> Drawing:
        return picture(self.words_of(clue), self.script, solved=answer is not None)

    def as_prop(self, clue: CodeClueT, style: StyleT, message: str) -> Drawing:
        prepare = partial(self.prepare, options=self.options())
        return as_one_prop([as_prop(self.words_of(clue), message, prepare, self.carve_symbol, self.letter_gap)], 10)

    def example_of(self, text: str) -> CodeClueT:
        """The clue for a worked example, or for a step's picture."""
        return self.encode(text, self.options())

    def picture_of(self, text: str, foot: Foot) -> Drawing:
        return step_picture(self.words_of(self.example_of(text)), self.script, foot)

    def steps(self, devices: Devices) -> list[Step]:
        steps = self.own_steps(devices)
        if SHOWN in devices:
            shown = _("Anything in quotation marks is not in code: copy it as it is.")
            steps.append(Step(shown, _("Copy the rest."), self.picture_of("&", "letter")))
        reading = _("Go from left to right, row by row. A word goes on, even into the next row, until a slash.")
        return [*steps, Step(reading, _("Read it."), self.picture_of("E T", "none"))]

    def devices_of(self, words: Words) -> Devices:
        return frozenset(SHOWN for word in words for letter in word if letter.symbol is None)

    def effort(self, clue: CodeClueT) -> dict[str, Count]:
        symbols = [letter.symbol for word in self.words_of(clue) for letter in word if letter.symbol is not None]
        count, different = len(symbols), len(set(symbols))
        return {
            "symbols": Count(count, ngettext("{count:,} symbol", "{count:,} symbols", count)),
            "lookups": Count(different, ngettext("{count:,} look-up", "{count:,} look-ups", different)),
        }

    def suits(self, clue: CodeClueT, answer: str) -> bool:
        return SHOWN not in self.devices_of(self.words_of(clue))

    def as_text(self, clue: CodeClueT) -> str:
        return plain(self.words_of(clue), lambda symbol: self.symbol_as_text(symbol, True))

    def show(self, clue: CodeClueT, answer: str, solved: bool, screen: Screen) -> str:
        return show(self.words_of(clue), lambda symbol: self.symbol_as_text(symbol, screen.unicode), screen.columns)


class Code(Cipher[Seeded, Options, CodeClue]):
    """A cipher with one fixed table, which its look-up sheet gives."""

    table: CodeTable
    # Marked with N_: how to read one symbol.
    instruction: str
    # The letter that the steps show.
    step_letter = "A"

    clue = CodeClue
    engravable = True
    varied_by = None
    pace = MappingProxyType({"symbols": 5, "lookups": 10})

    def in_use(self) -> CodeTable:
        """As much of the table as the language needs, in its order."""
        return {each: self.table[each] for each in fact("spelling", "alphabet") + digits if each in self.table}

    def encode(self, answer: str, options: Seeded) -> CodeClue:
        return CodeClue(words=encode(answer, self.table))

    def words_of(self, clue: CodeClue) -> Words:
        return work_out(clue, self.table)

    def devices_of(self, words: Words) -> Devices:
        return super().devices_of(words) | {
            letter.character for word in words for letter in word if letter.symbol is not None and letter.character
        }

    def own_steps(self, devices: Devices) -> list[Step]:
        looking = _("Find each symbol in the look-up, and write its letter beneath it.")
        return [
            Step(_(self.instruction), _("{code}.", code=_(self.called)), self.picture_of(self.step_letter, "none")),
            Step(looking, _("Look it up."), self.picture_of(self.step_letter, "letter")),
        ]

    def symbols(self) -> Symbols:
        return Symbols(
            _(self.called), {character: self.draw_symbol(symbol) for character, symbol in self.in_use().items()}
        )
