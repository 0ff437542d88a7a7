"""One element puzzle, explained to players and staff."""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from typing import Self

from cluesmith.kinds.elements.clue import ElementClue, Part, Worked, work_out
from cluesmith.kinds.elements.devices import DESCRIPTIONS, FACES, Device, devices_of, faces_in
from cluesmith.kinds.elements.options import ElementStyle
from cluesmith.kinds.elements.table import ELEMENTS, Face, place
from cluesmith.kinds.elements.teaching import example, in_short, lookup, notes, samples
from cluesmith.kinds.elements.tiles import tiles_of
from cluesmith.kinds.elements.wording import bare, rules_of, tile_in_words
from cluesmith.locale import _, all_of, fact, language, ngettext
from cluesmith.model.blocks import Block, Blocks, Flow, Heading, Rules, Steps, Table, Text
from cluesmith.model.guide import Devices, Guide, Hint, Method, how_it_starts, is_too_much, letters_hint, unrelated
from cluesmith.model.page_tool import Entry, PageTool


class ElementGuide(Guide[ElementClue, ElementStyle]):
    def devices(self) -> Devices:
        return devices_of(self.clue)

    def taught_devices(self) -> Devices:
        """Each team has other tiles, and a card with a trick has room to say so."""
        return frozenset([FACES[self.clue.tiles]])

    def notes(self) -> list[str]:
        return notes(self.devices())

    def in_short(self, devices: Devices) -> list[str]:
        return in_short(devices)

    def hidden_key(self, is_taught: bool) -> str:
        keys = (block for _heading, key, part in self._parts() for block in key if isinstance(block, Rules))
        is_one = len(self.clue.parts) == 1
        lines = [("" if is_one else _("{label}:", label=key.title) + " ") + "; ".join(key.lines) for key in keys]
        return ". ".join(lines) if self.style.hide_key else ""

    def puzzle(self, is_taught: bool) -> Blocks:
        return self._tiles(is_taught, with_boxes=False)

    def on_a_screen(self, is_taught: bool) -> Blocks:
        """A pencil can change a symbol on its tile, but a screen needs a second box."""
        return self._tiles(is_taught, with_boxes=True)

    def _tiles(self, is_taught: bool, with_boxes: bool) -> Blocks:
        blocks: list[Block] = []
        for heading, key, part in self._parts():
            tiles = Flow(tiles_of(part, self.clue.tiles, workspace=with_boxes and part.rule_count > 0))
            if self.style.hide_key:
                key = [Rules(_("Key"), (_("You must find it."),))] if key and is_taught else []
            # Where tiles may run over a page, players should meet the key first.
            key_first = heading or len(part.tiles) > 30
            blocks += [*heading, *key, tiles] if key_first else [tiles, *key]
        return blocks

    def page_tool(self) -> PageTool:
        face = self.clue.tiles
        entries = [
            Entry(each.symbol, "" if face == "name" else each.face(face), None, each.name, each.other_names)
            for each in list(ELEMENTS.values())[: self.highest_element()]
        ]
        return PageTool(
            tuple(sorted(entries, key=lambda each: language().sort_key(each.name)) if face == "name" else entries),
        )

    def _parts(self) -> Iterator[tuple[list[Block], list[Block], Part]]:
        """Each part after its heading and its key, either of which may be empty."""
        for number, part in enumerate(self.clue.parts, 1):
            if len(self.clue.parts) == 1:
                yield [], [Rules(_("Key"), rules_of(part))] if part.rule_count else [], part
            else:
                yield (
                    [Heading(_("Part {number}", number=number))],
                    [Rules(_("Key to part {number}", number=number), rules_of(part) or (_("No changes"),))],
                    part,
                )

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        faces, highest = faces_in(devices), min(peer.options.max_number for peer in peers)
        words = unrelated(fact("elements", "examples").split(), answers)
        worked = example(devices, faces[0], words, highest, self._ruled()) if faces else []
        return Method(
            self.steps(devices, answers), worked, lookup(devices, max(peer.highest_element() for peer in peers))
        )

    def sample_texts(self) -> list[str]:
        return samples()

    def describe(self, devices: Devices) -> list[str]:
        return sorted(DESCRIPTIONS[device] for device in devices)

    def highest_element(self) -> int:
        """The last element that players may need. A file that was edited can go past its own limit."""
        used = [abs(number) for part in self.clue.parts for number in part.numbers]
        return max(int(self.options.max_number), *used)

    def in_brief(self) -> str:
        return " ".join(
            step.symbol for part in self.clue.parts for step in work_out(part) if isinstance(step.tile, int)
        )

    def step_by_step(self) -> str:
        def worked(step: Worked) -> str:
            if isinstance(step.tile, str):
                return step.letters.strip()
            changed = f"→{step.letters or '–'}" if step.letters != step.symbol.upper() else ""
            return f"{abs(step.tile)}\u00a0{step.symbol}{changed}"

        return ", ".join(filter(None, (worked(step) for part in self.clue.parts for step in work_out(part))))

    def _ruled(self) -> set[str]:
        return {letter for part in self.clue.parts for letter in (*part.substitute, *part.cross_out)}

    def teaching_hints(self) -> list[Hint]:
        nudge = {
            "number": _("It’s chemistry. No tile goes above 118: which famous table has 118 entries?"),
            "name": _("It’s chemistry. Chemists seldom write these names out in full."),
            "mass": _("It’s chemistry. These figures weigh something very, very small."),
        }[self.clue.tiles]
        lines = self.steps(self.devices())
        # The idea is the symbols, reversed ones included.
        idea = 2 if Device.REVERSED in self.devices() else 1
        return [
            Hint(_("A nudge"), [Text(nudge)]),
            Hint(_("The idea"), [Steps(lines[:idea])]),
            Hint(_("The rest of the method"), [Steps(lines[idea:])]),
        ]

    def solving_hints(self) -> list[Hint]:
        worked = [step for part in self.clue.parts for step in work_out(part) if step.tile != " "]
        hints = []
        if changed := [n for n, step in enumerate(worked, 1) if step.letters != step.symbol.upper()][:12]:
            text = ngettext(
                "Counting from the start, the key changes tile {tiles}, and none before it.",
                "Counting from the start, the key changes tiles {tiles}, and none between them.",
                len(changed),
                tiles=all_of(changed),
            )
            hints.append(Hint(_("The key at work"), [Text(text)]))
        if len(worked) > 1:
            counts = ", ".join(str(len(step.letters)) for step in worked[:8])
            text = _(
                "Count the letters that each of the first {tiles} tiles gives. You should have {counts}.",
                tiles=len(worked[:8]),
                counts=counts,
            )
            hints.append(Hint(_("Check your letters"), [Text(text)]))
        return [*hints, letters_hint(self._opening())]

    def _opening(self) -> Blocks:
        part, face = self.clue.parts[0], self.clue.tiles
        worked = list(work_out(part))[:4]
        starts = accumulate(step.letters for step in worked)
        worked = [step for step, start in zip(worked, starts, strict=True) if not is_too_much(start, self.answer)]
        if not any(isinstance(step.tile, int) for step in worked):
            row = place(abs(part.numbers[0]))[1] + 1
            if row > 7:
                return [Text(_("The first tile’s element is beneath the main periodic table."))]
            return [Text(_("The first tile’s element is in row {row} of the periodic table.", row=row))]
        start = _with_spaces("".join(step.letters for step in worked), self.answer)
        opening = part.model_copy(update={"tiles": tuple(step.tile for step in worked)})
        return [Flow(tiles_of(opening, face, solved=True)), how_it_starts(start)]

    def solution(self) -> Blocks:
        blocks: list[Block] = []
        face = self.clue.tiles
        short = sum(len(part.tiles) for part in self.clue.parts) <= 60
        for heading, key, part in self._parts():
            blocks += [
                *heading,
                *key,
                *([Flow(tiles_of(part, face, solved=True))] if short else []),
            ]
            rows = tuple(_row(step, face) for step in work_out(part))
            given = {"number": _("Number"), "name": _("Name"), "mass": _("Mass")}[face]
            header = (given, _("Element"), _("Symbol"), _("After the key"))
            blocks.append(Table(header, rows, columns=2 if len(rows) > 6 and face != "name" else 1))
        return blocks


def _with_spaces(start: str, answer: str) -> str:
    """
    >>> _with_spaces("FINDTH", "FIND THE FROG"), _with_spaces("GO ", "GO ON")
    ('FIND TH', 'GO')
    """
    places = [index for index, character in enumerate(answer, 1) if character != " "]
    return answer[: places[len(start.replace(" ", "")) - 1]]


def _row(step: Worked, face: Face) -> tuple[str, ...]:
    if isinstance(step.tile, str):
        return bare(step.tile), _("space") if step.tile == " " else _("as is"), "", step.letters
    element = ELEMENTS[abs(step.tile)]
    return tile_in_words(step.tile, face), element.name, step.symbol, step.letters
