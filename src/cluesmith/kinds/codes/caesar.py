"""The Caesar cipher: each letter is written as one that lies further on in the alphabet."""

from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase
from types import MappingProxyType
from typing import Annotated

from pydantic import Field, StrictInt

from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.codes.charts import Chart
from cluesmith.kinds.codes.clue import CodeClue, CodeTable, Symbol, Words, encode, work_out
from cluesmith.kinds.codes.code import Cipher
from cluesmith.kinds.codes.draw import lettered, picture
from cluesmith.kinds.codes.guide import CodeGuide
from cluesmith.kinds.codes.wheel import turned_wheels, wheels
from cluesmith.locale import N_, _
from cluesmith.model.blocks import Blocks, Rules, Step
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Screen, Seeded
from cluesmith.model.options import Options, option
from cluesmith.model.page_tool import PageTool
from cluesmith.support.chance import Chance

_EXAMPLE_SHIFT = 3


class CaesarOptions(Seeded):
    shift: int | None = option(
        None, "How many places on each letter is written. Without one, the seed picks.", common=True, ge=1, le=25
    )


class CaesarClue(CodeClue):
    shift: Annotated[StrictInt, Field(ge=1, le=25)]


def _table(shift: int) -> CodeTable:
    return dict(zip(ascii_uppercase, ascii_uppercase[shift:] + ascii_uppercase[:shift], strict=True))


def _key(shift: int) -> str:
    return _("A is written as {letter} (shift {shift})", letter=ascii_uppercase[shift], shift=shift)


class CaesarGuide(CodeGuide):
    def key(self, clue: CaesarClue) -> Blocks:
        return [Rules(_("Key"), (_key(clue.shift),))]

    def page_tool(self) -> PageTool:
        return PageTool(facts={"alphabet": ascii_uppercase}, replaces_lookup=True)

    def step_by_step(self) -> str:
        return f"{_key(self.clue.shift)}: {super().step_by_step()}"


class Caesar(Cipher[CaesarOptions, Options, CaesarClue]):
    title = N_("The Emperor’s Letter")
    example = "Ask the gardener"
    looks_like = N_("shifted letters")
    guide = CaesarGuide
    page_script = Path(__file__).with_name("wheel.js")
    nudge = N_("Every letter has slid the same number of places along the alphabet. Slide it back.")
    clue = CaesarClue
    options = CaesarOptions
    lead_in = 120
    pace = MappingProxyType({"symbols": 5, "lookups": 6})

    def encode(self, answer: str, options: CaesarOptions) -> CaesarClue:
        return next(self.variants(answer, options, 1))

    def variants(self, answer: str, options: CaesarOptions, count: int) -> Iterator[CaesarClue]:
        shifts = [options.shift] if options.shift else Chance("caesar", options.seed, answer).shuffled(range(1, 26))
        return (CaesarClue(words=encode(answer, _table(shift)), shift=shift) for shift in shifts[:count])

    def example_of(self, text: str) -> CaesarClue:
        return self.encode(text, CaesarOptions(shift=_EXAMPLE_SHIFT))

    def words_of(self, clue: CaesarClue) -> Words:
        return work_out(clue, _table(clue.shift))

    def draw_symbol(self, symbol: Symbol) -> Drawing:
        return lettered(str(symbol), 6.8, 6.2)

    def draw(self, clue: CaesarClue, style: Options, answer: str | None = None) -> Drawing:
        return picture(self.words_of(clue), self.script, answer is not None, lettered(_key(clue.shift), 5))

    def own_steps(self, devices: Devices) -> list[Step]:
        turning = _(
            "Your key says what A is written as. Turn the small wheel until that letter is under the big wheel’s A. "
            "In the example it is D."
        )
        reading = _(
            "Find each letter of the puzzle on the small wheel, and write the big wheel’s letter. "
            "With no wheel, count back through the alphabet by the shift; before A comes Z."
        )
        return [
            Step(turning, _("Set the wheel."), turned_wheels(_EXAMPLE_SHIFT)),
            Step(reading, _("Swap each letter."), self.picture_of("B", "letter")),
        ]

    def charts(self) -> list[Chart]:
        return [Chart(_("Cut out both wheels, and pin the small one on the big one"), wheels())]

    def as_text(self, clue: CaesarClue) -> str:
        return f"{super().as_text(clue)}\n{_key(clue.shift)}"

    def show(self, clue: CaesarClue, answer: str, solved: bool, screen: Screen) -> str:
        return f"{super().show(clue, answer, solved, screen)}\n{_key(clue.shift)}"
