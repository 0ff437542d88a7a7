"""The Caesar cipher: each letter is written as one that lies further on in the alphabet."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from types import MappingProxyType
from typing import Annotated, Any, Self

from pydantic import Field, StrictInt

from cluesmith.drawing.arranging import stacked
from cluesmith.drawing.inscriptions import carved
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.codes.clue import CodeClue, CodeTable, Symbol, Words, encode, work_out
from cluesmith.kinds.codes.code import Cipher
from cluesmith.kinds.codes.draw import lettered, picture
from cluesmith.kinds.codes.guide import CodeGuide
from cluesmith.kinds.codes.wheel import turned_wheels, wheels
from cluesmith.locale import N_, _
from cluesmith.model.abilities import Difficulty
from cluesmith.model.blocks import Blocks, Flow, Heading, Rules, Step, Strip, Strips, Text
from cluesmith.model.guide import Devices, Hint, Method
from cluesmith.model.kind import Screen, Seeded
from cluesmith.model.options import Options, option
from cluesmith.model.page_tool import PageTool
from cluesmith.support.chance import Chance

_EXAMPLE_SHIFT = 3
_WHEEL = "the wheel"


class CaesarOptions(Seeded):
    shift: int | None = option(
        None, "How many places on each letter is written. Without one, the seed picks.", common=True, ge=1, le=25
    )
    longest_shift: int = option(25, "The most that the seed may pick.", ge=1, le=25)


class CaesarStyle(Options):
    wheel: bool = option(False, "Give a wheel to cut out, in place of the printed strip.", for_all_rows=True)


class CaesarClue(CodeClue):
    shift: Annotated[StrictInt, Field(ge=1, le=25)]


def _table(shift: int) -> CodeTable:
    return dict(zip(ascii_uppercase, ascii_uppercase[shift:] + ascii_uppercase[:shift], strict=True))


def _key(shift: int) -> str:
    return _("A is written as {letter} (shift {shift})", letter=ascii_uppercase[shift], shift=shift)


class CaesarGuide(CodeGuide):
    def key(self, clue: CaesarClue) -> Blocks:
        return [Rules(_("Key"), (_key(clue.shift),))]

    def devices(self) -> Devices:
        return super().devices() | ({_WHEEL} if self.style.wheel else set())

    def in_short(self, devices: Devices) -> list[str]:
        return [] if _WHEEL in devices else super().in_short(devices)

    def hidden_key(self, is_taught: bool) -> str:
        return "" if is_taught else _key(self.clue.shift)

    def puzzle(self, is_taught: bool) -> Blocks:
        *key, symbols = super().puzzle(is_taught)
        if not is_taught:
            return [symbols]
        return [*key, symbols] if self.style.wheel else [symbols, self._strip(self.clue.shift)]

    def on_a_screen(self, is_taught: bool) -> Blocks:
        return [*(self.key(self.clue) if is_taught else []), super().on_a_screen(is_taught)[-1]]

    def _strip(self, shift: int) -> Strips:
        # With room for the tails of J and Q.
        symbols = tuple(stacked([self.kind.script.draw_symbol(each)], 0, 1.3) for each in _table(shift).values())
        return Strips(tuple(ascii_uppercase), (Strip(_("Caesar cipher"), symbols),))

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        method = super().method(devices, peers, answers)
        if _WHEEL not in devices:
            # An example would need a strip of its own, which players could mistake for theirs.
            return method._replace(example=())
        return method._replace(
            cut_out=[Heading(_("Cut out both wheels, and pin the small one on the big one")), Flow(wheels())]
        )

    def teaching_hints(self) -> list[Hint]:
        counting = _("Count back through the alphabet by the same number for every letter. Before A comes Z.")
        return [Hint(_("A nudge"), [Text(_(self.kind.nudge))]), Hint(_("The method"), [Text(counting)])]

    def sample_options(self) -> Any:
        """With the puzzle's own shift, which players must work out from it."""
        return super().sample_options().model_copy(update={"shift": self.clue.shift})

    def page_tool(self) -> PageTool:
        return PageTool(facts={"alphabet": ascii_uppercase}, replaces_lookup=True)

    def step_by_step(self) -> str:
        return f"{_key(self.clue.shift)}: {super().step_by_step()}"


class Caesar(Cipher[CaesarOptions, CaesarStyle, CaesarClue]):
    title = N_("The Emperor’s Letter")
    example = "Ask the gardener"
    looks_like = N_("shifted letters")
    guide = CaesarGuide
    page_script = Path(__file__).with_name("wheel.js")
    nudge = N_("Every letter has slid the same number of places along the alphabet. Slide it back.")
    clue = CaesarClue
    options, style = CaesarOptions, CaesarStyle
    called = N_("Caesar cipher")
    letter_gap = 0.5
    lead_in = 120
    pace = MappingProxyType({"symbols": 5, "lookups": 6})

    def options_at(self, difficulty: Difficulty, own: Collection[str]) -> Mapping[str, Any]:
        return {"longest_shift": 3} if difficulty == "easy" else {}

    def encode(self, answer: str, options: CaesarOptions) -> CaesarClue:
        return next(self.variants(answer, options, 1))

    def variants(self, answer: str, options: CaesarOptions, count: int) -> Iterator[CaesarClue]:
        free = range(1, options.longest_shift + 1)
        shifts = [options.shift] if options.shift else Chance("caesar", options.seed, answer).shuffled(free)
        return (CaesarClue(words=encode(answer, _table(shift)), shift=shift) for shift in shifts[:count])

    def example_of(self, text: str) -> CaesarClue:
        return self.encode(text, CaesarOptions(shift=_EXAMPLE_SHIFT))

    def words_of(self, clue: CaesarClue) -> Words:
        return work_out(clue, _table(clue.shift))

    def draw_symbol(self, symbol: Symbol) -> Drawing:
        return lettered(str(symbol), 6.8, 6.2)

    def carve_symbol(self, symbol: Symbol) -> Drawing:
        return carved(str(symbol), 9)

    def draw(self, clue: CaesarClue, style: CaesarStyle, answer: str | None = None) -> Drawing:
        key = None if answer is None else lettered(_key(clue.shift), 5)
        return picture(self.words_of(clue), self.script, answer is not None, key)

    def own_steps(self, devices: Devices) -> list[Step]:
        if _WHEEL not in devices:
            swapping = _(
                "Find each letter in the dark part of the table. The letter above it there is the one to write."
            )
            return [Step(swapping, _("Swap each letter."))]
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

    def as_text(self, clue: CaesarClue) -> str:
        return f"{super().as_text(clue)}\n{_key(clue.shift)}"

    def show(self, clue: CaesarClue, answer: str, solved: bool, screen: Screen) -> str:
        return f"{super().show(clue, answer, solved, screen)}\n{_key(clue.shift)}"
