"""One glyph, explained to players and staff."""

from collections.abc import Collection, Iterator
from functools import cached_property

from cluesmith.core.blocks import Block, Blocks, Figure, Flow, Heading, Rules, Steps, Table, Text
from cluesmith.core.guide import Devices, Guide, Hint, Method, fair_start, letters_hint
from cluesmith.kinds.glyph import diagrams
from cluesmith.kinds.glyph.clue import GlyphClue, Trail, follow
from cluesmith.kinds.glyph.deduce import Network, is_open
from cluesmith.kinds.glyph.devices import Device, devices_of
from cluesmith.kinds.glyph.draw import draw
from cluesmith.kinds.glyph.options import GlyphStyle
from cluesmith.kinds.glyph.teaching import bit_steps, example, lookup, path_steps
from cluesmith.kinds.glyph.wording import alphabet_in_words, bits_of, choices_in, name_of, verdict_of
from cluesmith.locale import _, ngettext

# A page of them. Longer messages are better worked in a notebook.
_MOST_WORK_BOXES = 150


class GlyphGuide(Guide[GlyphClue, GlyphStyle]):
    @cached_property
    def trail(self) -> Trail:
        return follow(self.clue)

    def devices(self) -> Devices:
        return devices_of(self.clue, self.answer)

    def possible_devices(self) -> Devices:
        marks = {Device.DOT, Device.RING} if self.clue.level == "dots" else {Device.TICK, Device.ANY_ALPHABET}
        return (
            self.devices()
            | marks
            | {Device.DOUBLE, Device.FISH}
            | ({Device.BYTES} if self.clue.charset == "utf-8" else set())
        )

    def puzzle(self, workspace: bool) -> Blocks:
        return [Figure(draw(self.clue, self.style, None, margin=3, shaded=workspace), main=True), *self._alphabet()]

    def _alphabet(self) -> Blocks:
        return [Rules(_("Alphabet"), (alphabet_in_words(self.clue.alphabet),))] if self.clue.alphabet else []

    def working(self) -> Blocks:
        if len(self.trail.cells) > _MOST_WORK_BOXES:
            return []
        boxes = tuple(diagrams.work_box(n + 1) for n in range(len(self.trail.cells)))
        return [Heading(_("Your working"), _("(cell by cell along the path)")), Flow(boxes)]

    def method(self, devices: Devices, answers: Collection[str]) -> Method:
        return Method(
            self.kind.steps(devices),
            example(devices, answers, self.style),
            lookup(devices, self.clue.alphabet, self.style),
        )

    def hints(self) -> list[Hint]:
        nudge = _("It’s binary: eight bits to a character. Start at the ring with three dots.")
        hints = [
            Hint(_("A nudge"), [Text(nudge)]),
            Hint(_("The path"), [Steps(path_steps(self.devices()))]),
            Hint(_("The bits"), [Steps(bit_steps(self.devices()))]),
        ]
        if self.clue.alphabet:
            hints.append(Hint(_("Where to begin"), [Text(self._foothold(self.clue.alphabet))], particular=True))
        return [*hints, letters_hint(self._opening())]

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
        if not (start := fair_start(self.answer)):
            return [Text(_("The first four bits are {bits}.", bits=bits_of(self.answer.encode()[0])[:4]))]
        return [_cell_table(start, columns=1), Text(_("The message starts “{start}”…", start=start))]

    def solution(self) -> Blocks:
        blocks = [Figure(draw(self.clue, self.style, self.answer, margin=3), main=True), *self._alphabet()]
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
