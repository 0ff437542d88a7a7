"""The base of every code."""

from abc import abstractmethod
from collections.abc import Sequence

from cluesmith.core.blocks import Step
from cluesmith.core.guide import Devices
from cluesmith.core.kind import Count, Kind, Screen, Seeded
from cluesmith.core.options import Options
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.codes.clue import CodeClue, CodeTable, Letter, Symbol, encode, work_out
from cluesmith.kinds.codes.draw import Chart, Foot, picture, step_picture
from cluesmith.kinds.codes.guide import SAMPLES, SHOWN, CodeGuide
from cluesmith.kinds.codes.terminal import plain, show
from cluesmith.locale import _, ngettext
from cluesmith.support.phrases import listing


class Code(Kind[Seeded, Options, CodeClue]):
    """A code gives its table, draws one symbol, and says how to read one. The rest is the same for all."""

    table: CodeTable
    # Marked with N_: how to read one symbol, and a first hint that names no code.
    instruction: str
    nudge: str

    clue = CodeClue
    engravable = True
    varied_by = None
    samples = SAMPLES

    @abstractmethod
    def draw_symbol(self, symbol: Symbol) -> Drawing:
        """With no margin. All of a code's symbols have one height."""

    def charts(self) -> Sequence[Chart]:
        """The look-up sheet. A hint gives the first of these."""
        characters = "".join(self.table)
        return [Chart(_("The code from A to Z"), [characters[at : at + 9] for at in range(0, len(characters), 9)])]

    def encode(self, answer: str, options: Seeded) -> CodeClue:
        return encode(answer, self.table)

    def decode(self, clue: CodeClue) -> str:
        return " ".join("".join(letter.character for letter in word) for word in self.words_of(clue))

    def words_of(self, clue: CodeClue) -> list[list[Letter]]:
        return work_out(clue, self.table)

    def draw(self, clue: CodeClue, style: Options, answer: str | None = None) -> Drawing:
        return picture(self.words_of(clue), self.draw_symbol, solved=answer is not None)

    def steps(self, devices: Devices) -> list[Step]:
        def picture_of(text: str, foot: Foot) -> Drawing:
            return step_picture(self.words_of(encode(text, self.table)), self.draw_symbol, foot)

        looking = _("Find each symbol on the look-up sheet, and write its letter or digit on the line.")
        reading = _("Go from left to right, row by row. A word goes on, even into the next row, until a slash.")
        steps = [
            Step(_(self.instruction), _("One frame, one letter."), picture_of("A", "none")),
            Step(looking, _("Look it up."), picture_of("A", "letter")),
        ]
        if SHOWN in devices:
            shown = _("Text marked “as is” is not in code: copy what is inside its quotation marks.")
            steps.append(Step(shown, _("Copy the rest."), picture_of("&", "letter")))
        return [*steps, Step(reading, _("Read it."), picture_of("E T", "none"))]

    def guide(self, clue: CodeClue, answer: str, style: Options, options: Seeded) -> CodeGuide:
        return CodeGuide(self, clue, answer, style, options)

    def describe(self, devices: Devices) -> list[str]:
        characters = sorted(devices - {SHOWN})
        described = [f"the code for {listing(characters)}"] if characters else []
        return [*described, "text shown as it is"] if SHOWN in devices else described

    def effort(self, clue: CodeClue) -> dict[str, Count]:
        symbols = [letter.symbol for word in self.words_of(clue) for letter in word if letter.symbol is not None]
        count, different = len(symbols), len(set(symbols))
        return {
            "symbols": Count(count, ngettext("{count:,} symbol", "{count:,} symbols", count)),
            "lookups": Count(different, ngettext("{count:,} look-up", "{count:,} look-ups", different)),
        }

    def plain(self, clue: CodeClue) -> str:
        return plain(self.words_of(clue))

    def show(self, clue: CodeClue, answer: str, solved: bool, screen: Screen) -> str:
        return show(self.words_of(clue), screen.columns)
