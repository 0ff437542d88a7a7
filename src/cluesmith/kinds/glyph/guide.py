"""One glyph, explained to players and staff."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Self

from cluesmith.kinds.glyph import diagrams
from cluesmith.kinds.glyph.clue import GlyphClue, Trail, follow
from cluesmith.kinds.glyph.deduce import Network, is_open
from cluesmith.kinds.glyph.devices import DESCRIPTIONS, devices_of
from cluesmith.kinds.glyph.draw import draw
from cluesmith.kinds.glyph.options import GlyphStyle
from cluesmith.kinds.glyph.teaching import PRINTABLE, bit_steps, example, lookup, path_steps
from cluesmith.kinds.glyph.wording import alphabet_in_words, bits_of, choices_in, name_of, verdict_of
from cluesmith.locale import _, fact, ngettext
from cluesmith.model.blocks import Block, Blocks, Figure, Flow, Heading, Rules, Steps, Table, Text
from cluesmith.model.guide import (
    Devices,
    Guide,
    Hint,
    Method,
    fair_start,
    how_it_starts,
    in_arrows,
    letters_hint,
    unrelated,
    without_answers,
)
from cluesmith.model.page_tool import Entry, PageTool

# A page of them. Longer messages are better worked in a notebook.
_MOST_WORK_BOXES = 150


class GlyphGuide(Guide[GlyphClue, GlyphStyle]):
    @cached_property
    def trail(self) -> Trail:
        return follow(self.clue)

    def devices(self) -> Devices:
        return devices_of(self.clue, self.answer)

    def puzzle(self, is_taught: bool) -> Blocks:
        style = self.style
        if is_taught and style.reveal is None:
            style = style.model_copy(update={"reveal": ("grid", "walls")})
        return [Figure(draw(self.clue, style, self.answer, margin=1.5), main=True), *self._alphabet()]

    def page_tool(self) -> PageTool:
        characters = sorted(self.clue.alphabet or PRINTABLE)
        entries = (Entry(each, bits_of(ord(each)), name=name_of(each) if each == " " else "") for each in characters)
        return PageTool(tuple(entries))

    def _alphabet(self) -> Blocks:
        return [Rules(_("Alphabet"), (alphabet_in_words(self.clue.alphabet),))] if self.clue.alphabet else []

    def working(self, compact: bool = False) -> Blocks:
        codes = self.answer.encode()
        if len(codes) > _MOST_WORK_BOXES:
            return []
        with_candidates = self.clue.alphabet is not None and not compact
        boxes = tuple(
            diagrams.work_box(
                number,
                _("Boxes for the bits and the character of cell {number}", number=number),
                with_candidates,
                (format(code, "08b"), chr(code) if code < 127 else "") if number <= self.style.reveal_letters else None,
            )
            for number, code in enumerate(codes, 1)
        )
        aside = (
            _("(each cell’s bits, what fits, and its letter)")
            if with_candidates
            else _("(each cell’s bits and its letter)")
        )
        return [Heading(_("Your working"), aside), Flow(boxes)]

    def in_short(self, devices: Devices) -> list[str]:
        return []

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        return Method(
            self.steps(devices, answers),
            example(devices, unrelated(fact("glyph", "examples"), answers), self.style),
            lookup([peer.clue.alphabet for peer in peers], "".join(peer.answer for peer in peers)),
        )

    def describe(self, devices: Devices) -> list[str]:
        return sorted(DESCRIPTIONS[device] for device in devices)

    def teaching_hints(self) -> list[Hint]:
        nudge = _("It’s binary: eight bits to a character. Start at the ring with three dots.")
        return [
            Hint(_("A nudge"), [Text(nudge)]),
            Hint(_("The path"), [Steps(path_steps(self.devices()))]),
            Hint(_("The bits"), [Steps(without_answers(bit_steps(self.devices()), [self.answer]))]),
        ]

    def solving_hints(self) -> list[Hint]:
        hints = []
        if len(self.trail.cells) > 2 and not {"path", "numbers"} & set(self.style.reveal or ()):
            aided = self.style.model_copy(update={"reveal": ("grid", "walls", "path", "numbers"), "reveal_letters": 0})
            hints.append(
                Hint(_("The way through"), [Figure(draw(self.clue, aided, self.answer, margin=1.5), main=True)])
            )
        if (counts := self._counts_of_ones()) is not None:
            hints.append(Hint(_("Check your bits"), [Text(counts)]))
        if self.clue.alphabet:
            hints.append(Hint(_("Where to begin"), [Text(self._foothold(self.clue.alphabet))], particular=True))
        return [*hints, letters_hint(self._opening())]

    def _counts_of_ones(self) -> str | None:
        """A check on each cell that gives no letter away."""
        if len(codes := self.answer.encode()[:8]) < 2:
            return None
        counts = ", ".join(str(code.bit_count()) for code in codes)
        return _(
            "Count the 1s in each of the first {cells} cells. You should have {counts}.",
            cells=len(codes),
            counts=counts,
        )

    def _foothold(self, alphabet: str) -> str:
        network = Network(self.trail, alphabet)
        cell = min(range(len(network.given)), key=lambda n: (network.given[n].bit_count(), not network.links[n]))
        x, y = self.trail.cells[cell]
        return ngettext(
            "Begin with cell {cell} of the path, in row {row} and column {column} counted from the top left: "
            "only one character fits its certain edges.",
            "Begin with cell {cell} of the path, in row {row} and column {column} counted from the top left: "
            "only {count} characters fit its certain edges.",
            network.given[cell].bit_count(),
            cell=cell + 1,
            row=y + 1,
            column=x + 1,
        )

    def _opening(self) -> Blocks:
        if not (start := fair_start(self.answer, self.style.reveal_letters + 3)):
            return [Text(_("The first four bits are {bits}.", bits=bits_of(self.answer.encode()[0])[:4]))]
        return [_cell_table(start, columns=1), how_it_starts(start)]

    def step_by_step(self) -> str:
        return (
            _("The path from the marker: {arrows}", arrows=in_arrows(self.trail.cells))
            if len(self.trail.cells) > 1
            else ""
        )

    def solution(self) -> Blocks:
        blocks = [Figure(draw(self.clue, self.style, self.answer, solved=True, margin=3), main=True), *self._alphabet()]
        if self.clue.alphabet:
            blocks += self._reasoning(self.clue.alphabet)
        columns = 1 if len(self.answer) < 7 else 3 if self.answer.isascii() else 2
        return [*blocks, Heading(_("Cell by cell")), _cell_table(self.answer, columns)]

    def _reasoning(self, alphabet: str) -> Iterator[Block]:
        steps, left = Network(self.trail, alphabet).deductions()
        yield Heading(_("The deductions"))
        if not steps:
            yield Text(_("No cell settles a stroke for its neighbour."))
        else:
            rows = tuple(
                (str(step.round), str(step.at.cell + 1), choices_in(step.letters), verdict_of(step)) for step in steps
            )
            yield Table((_("Round"), _("Cell"), _("Can be"), _("In every case")), rows, mono=(2,))
        choices = tuple(
            (str(n + 1), choices_in(each), name_of(self.answer[n])) for n, each in enumerate(left) if is_open(each)
        )
        if choices and self.clue.word_list:
            yield Text(
                _(
                    "Deduction leaves these cells open. Only one choice makes real words ({source}, language {code}).",
                    source=self.clue.word_list.source,
                    code=self.clue.word_list.language,
                )
            )
            yield Table((_("Cell"), _("Can be"), _("Is")), choices, columns=2, mono=(1,))


def _cell_table(text: str, columns: int) -> Table:
    cells = [(code, name_of(c) if n == 0 else _("(continued)")) for c in text for n, code in enumerate(c.encode())]
    rows = tuple((str(n), bits_of(code), str(code), name) for n, (code, name) in enumerate(cells, 1))
    return Table((_("Cell"), _("Bits"), _("Code"), _("Letter")), rows, columns, mono=(1,))
