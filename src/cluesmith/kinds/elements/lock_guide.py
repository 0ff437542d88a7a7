"""An element puzzle that opens a lock, explained to players and staff."""

from typing import Any

from cluesmith.kinds.elements.clue import digits_of
from cluesmith.kinds.elements.guide import ElementGuide
from cluesmith.kinds.elements.lock_drawing import face_of, pieces, rule_of
from cluesmith.kinds.elements.lock_words import shows_its_word
from cluesmith.kinds.elements.table import ELEMENTS, symbol
from cluesmith.kinds.elements.teaching import in_short
from cluesmith.locale import _, language
from cluesmith.model.blocks import Blocks, Flow, Rules, Steps, Table, Text
from cluesmith.model.guide import Devices, Hint
from cluesmith.model.page_tool import Entry, PageTool


class LockGuide(ElementGuide):
    def taught_devices(self) -> Devices:
        return self.devices()

    def notes(self) -> list[str]:
        """Its hunt's other cards are read the other way."""
        return in_short(self.devices())

    def hidden_key(self, is_taught: bool) -> str:
        return rule_of(self.clue) if self.style.hide_key else ""

    def puzzle(self, is_taught: bool) -> Blocks:
        return [Flow(pieces(self.clue)), *([] if self.style.hide_key else [Rules(_("Key"), (rule_of(self.clue),))])]

    def on_a_screen(self, is_taught: bool) -> Blocks:
        return self.puzzle(is_taught)

    def page_tool(self) -> PageTool:
        face, elements = face_of(self.clue), list(ELEMENTS.values())[: self.highest_element()]
        entries = (
            Entry(
                digits_of([each.number], self.clue.gives),
                each.symbol if face == "name" else each.face(face),
                name=f"{each.name} ({each.number})" if self.clue.gives == "last digits" else each.name,
                synonyms=each.other_names,
            )
            for each in sorted(elements, key=lambda each: language().sort_key(each.face(face)))
        )
        if self.clue.gives == "last digits":
            advice = _("Tap beneath an element, and write only the last digit of its number.")
        else:
            advice = _("Tap beneath an element to write its number.")
        return PageTool(tuple(entries), {"advice": advice})

    def sample_texts(self) -> list[str]:
        return ["6924", "2026", "808", "0501", "007", "1753", "3100", "42"]

    def sample_options(self) -> Any:
        return self.options.model_copy(update={"code": None, "lock": True})

    def in_brief(self) -> str:
        return ", ".join(f"{symbol(number)}\u00a0{number}" for number in self.clue.numbers)

    def step_by_step(self) -> str:
        return self.in_brief()

    def teaching_hints(self) -> list[Hint]:
        nudge = _("It’s chemistry. Every element has a symbol, and a number too.")
        return [Hint(_("A nudge"), [Text(nudge)]), Hint(_("The method"), [Steps(self.steps(self.devices()))])]

    def solving_hints(self) -> list[Hint]:
        symbols = " ".join(map(symbol, self.clue.numbers))
        split = [Hint(_("The symbols"), [Text(_("The word splits into {symbols}.", symbols=symbols))], particular=True)]
        return [*(split if shows_its_word(self.clue) else []), *self.first_letters()]

    def first_letters(self) -> list[Hint]:
        if len(self.clue.lock_code) < 2:
            return []
        first = _("The first digit is {digit}.", digit=self.clue.lock_code[0])
        return [Hint(_("The first digit"), [Text(first)], particular=True, gives_letters=True)]

    def solution(self) -> Blocks:
        rows = tuple(
            (each.name, each.symbol, str(each.number)) for each in map(ELEMENTS.__getitem__, self.clue.numbers)
        )
        return [
            Rules(_("Key"), (rule_of(self.clue),)),
            Flow(pieces(self.clue, solved=True)),
            Table((_("Element"), _("Symbol"), _("Number")), rows),
        ]
