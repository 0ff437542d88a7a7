"""The glyph, explained to players and staff."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from string import ascii_uppercase, digits

from cluesmith.core.guide import (
    Block,
    Blocks,
    Figure,
    Flow,
    Guide,
    Heading,
    Hint,
    Method,
    Rules,
    Steps,
    Table,
    Text,
    is_too_much,
    unrelated,
)
from cluesmith.drawing.shapes import Drawing, placed
from cluesmith.kinds.glyph import diagrams
from cluesmith.kinds.glyph.clue import GlyphClue, Trail, follow
from cluesmith.kinds.glyph.deduce import Deduction, Network, codes_in, is_open
from cluesmith.kinds.glyph.draw import draw
from cluesmith.kinds.glyph.encode import encode
from cluesmith.kinds.glyph.grid import DOT, DOUBLE, NOTHING, RIM_NAMES, SINGLE, TICK_BACK, TICK_ON
from cluesmith.kinds.glyph.options import GlyphOptions, GlyphStyle
from cluesmith.support.phrases import listing

DOTS, LOGIC, WORDS = "the dots level", "strokes without an owner", "real words"
A_DOT, A_DOUBLE, A_TICK, A_RING, A_FISH = "a dot", "a double stroke", "a tick", "a word circle", "the fish"
BYTES = "a character of several bytes"
# Only ever possible, never used: it keeps the table on a hunt's cover free of any one card's alphabet.
ANY_ALPHABET = "another card’s alphabet"

# A page of them. Longer messages are better worked in a notebook.
_MOST_WORK_BOXES = 150
_EXAMPLES = ("Owl", "Fox", "Yak", "Gem", "Ivy", "Elk", "Sun", "Oak", "Jam", "Sky", "Emu", "Cod", "Yew", "Hog")
_PHRASES = (
    "Silver moon rising",
    "Dragons guard gold",
    "Seven crows watch",
    "Winter comes slowly",
    "Follow your compass north",
)


@dataclass
class GlyphGuide(Guide):
    clue: GlyphClue
    answer: str
    style: GlyphStyle

    samples = (*_PHRASES, "Crème brûlée tonight", "Señor Núñez waits")

    @cached_property
    def trail(self) -> Trail:
        return follow(self.clue)

    def devices(self) -> frozenset[str]:
        marks, level = set(self.trail.marks.values()), self.clue.level
        used = {
            DOTS: level == "dots",
            LOGIC: level != "dots",
            WORDS: level == "words",
            A_DOT: DOT in marks,
            A_DOUBLE: DOUBLE in marks,
            A_TICK: bool(marks & {TICK_BACK, TICK_ON}),
            A_RING: bool(self.clue.circles),
            A_FISH: len(self.trail.cells) > 1,
            BYTES: not self.answer.isascii(),
        }
        return frozenset(device for device, present in used.items() if present)

    def possible_devices(self) -> frozenset[str]:
        marks = {A_DOT, A_RING} if self.clue.level == "dots" else {A_TICK, ANY_ALPHABET}
        return self.devices() | marks | {A_DOUBLE, A_FISH} | ({BYTES} if self.clue.charset == "utf-8" else set())

    def puzzle(self, workspace: bool) -> Blocks:
        blocks: list[Block] = [Figure(draw(self.clue, self.style, None, margin=3, shaded=workspace), main=True)]
        if self.clue.alphabet:
            blocks.append(Rules("Alphabet", (alphabet_in_words(self.clue.alphabet),)))
        if workspace and len(self.trail.cells) <= _MOST_WORK_BOXES:
            blocks.append(Flow(tuple(diagrams.work_box(n + 1) for n in range(len(self.trail.cells))), scratch=True))
        return blocks

    def method(self, devices: frozenset[str], answers: Collection[str]) -> Method:
        lookup: Blocks = [
            Heading("The cells and their marks"),
            Flow((diagrams.walls(), diagrams.bit_order(), diagrams.curves(self.style))),
            Flow(tuple(self._legend(devices))),
            Heading("The character codes"),
            _code_table(self._characters(devices)),
        ]
        return Method((*_path_steps(devices), *_bit_steps(devices)), self._example(devices, answers), lookup)

    def _characters(self, devices: frozenset[str]) -> list[str]:
        printable = map(chr, range(32, 127))
        if DOTS in devices:
            return list(printable)
        if ANY_ALPHABET in devices:
            return [character for character in printable if not character.islower()]
        return sorted(self.clue.alphabet or "")

    def _legend(self, devices: frozenset[str]) -> Iterator[Drawing]:
        marker, fish, ring = diagrams.emblem_pictures(self.style, DOTS not in devices)
        shared = ("1; if shared, for the earlier", "cell, and 0 for the later")
        if LOGIC in devices:
            shared = ("1; if shared, for just one", "of the two cells")
        marks = [
            (True, NOTHING, "No mark", ("0 for both cells. Grey and", "white only tell cells apart")),
            (True, SINGLE, "Single stroke", shared),
            (A_DOT in devices, DOT, "Dot", ("0 for the earlier cell,", "1 for the later cell")),
            (A_TICK in devices, TICK_ON, "Tick", ("1 for the cell it points into,", "0 for the other")),
            (A_DOUBLE in devices, DOUBLE, "Double stroke", ("1 for both cells; it may", "bend, or taper at an end")),
        ]
        for used, mark, name, meaning in marks:
            if used:
                yield diagrams.legend_entry(diagrams.mark_picture(mark, self.style), name, *meaning)
        yield diagrams.legend_entry(marker, "Marker", "centre of the first cell;", "the big dot points the way")
        if A_FISH in devices:
            yield diagrams.legend_entry(fish, "Fish", "centre of the last cell")
        if A_RING in devices:
            yield diagrams.legend_entry(ring, "Small ring", "centre of a space")

    def _example(self, devices: frozenset[str], answers: Collection[str]) -> Blocks:
        dots = DOTS in devices
        options = GlyphOptions(level="dots" if dots else "logic")
        words = [word if dots else word.upper() for word in unrelated(_EXAMPLES, answers)]
        guides = [GlyphGuide(encode(word, options), word, self.style) for word in words]
        if not guides:
            return []
        best = min(guides, key=lambda guide: len((guide.devices() ^ devices) & {A_DOT, A_DOUBLE, A_TICK}))
        pictures = [_scaled(draw(best.clue, self.style, shown, 3, shaded=True), 1.35) for shown in (None, best.answer)]
        cells = [diagrams.one_cell(ord(letter), letter) for letter in best.answer]
        caption = f"A different puzzle, its path, and its cells taken apart. It spells {best.answer}."
        return [Heading("An example"), Flow((*pictures, *cells)), Text(caption + best._first_deduction(), True)]

    def _first_deduction(self) -> str:
        """A sentence to follow the example's caption, if it has a deduction to show."""
        steps = Network(self.trail, self.clue.alphabet).deductions()[0] if self.clue.alphabet else []
        if not steps:
            return ""
        letters = listing([_name(chr(code)) for code in codes_in(steps[0].letters)], "or")
        return (
            f" Of the letters, only {letters} fits cell {steps[0].at.cell + 1}’s certain edges: {_verdict(steps[0])}."
        )

    def hints(self) -> list[Hint]:
        devices = self.devices()
        return [
            Hint("A nudge", [Text("It’s binary: eight bits to a character. Start at the ring with three dots.")]),
            Hint("The path", [Steps(_path_steps(devices))]),
            Hint("The bits", [Steps(_bit_steps(devices))]),
            *([Hint("Where to begin", [Text(self._foothold())], particular=True)] if self.clue.alphabet else []),
            Hint("The first letters", self._opening(), particular=True),
        ]

    def _foothold(self) -> str:
        network = Network(self.trail, self.clue.alphabet or "")
        cell = min(range(len(network.given)), key=lambda n: (network.given[n].bit_count(), not network.links[n]))
        (x, y), count = self.trail.cells[cell], network.given[cell].bit_count()
        fit = "only one character fits" if count == 1 else f"only {count} characters fit"
        return (
            f"Begin with cell {cell + 1} of the path, in row {y + 1} and column {x + 1} counted from the top "
            f"left: {fit} its certain edges."
        )

    def _opening(self) -> Blocks:
        start = self.answer[: min(3, len(self.answer) // 2)]
        while is_too_much(start, self.answer):
            start = start[:-1]
        if not start:
            return [Text(f"The first four bits are {_bits(self.answer.encode()[0])[:4]}.")]
        return [_cell_table(start, columns=1), Text(f"The message starts “{start}”…")]

    def solution(self) -> Blocks:
        blocks: list[Block] = [Figure(draw(self.clue, self.style, self.answer, margin=3), main=True)]
        if self.clue.alphabet:
            blocks += [
                Rules("Alphabet", (alphabet_in_words(self.clue.alphabet),)),
                *self._reasoning(self.clue.alphabet),
            ]
        columns = 1 if len(self.answer) < 7 else 3 if self.answer.isascii() else 2
        return [*blocks, Heading("Cell by cell"), _cell_table(self.answer, columns)]

    def _reasoning(self, alphabet: str) -> Iterator[Block]:
        steps, left = Network(self.trail, alphabet).deductions()
        yield Heading("The deductions")
        if not steps:
            yield Text("No cell settles a stroke for its neighbour.")
        else:
            rows = tuple(
                (str(step.round), str(step.at.cell + 1), _choices(step.letters), _verdict(step)) for step in steps
            )
            yield Table(("Round", "Cell", "Can be", "In every case"), rows, mono=(2,))
        choices = tuple(
            (str(n + 1), _choices(each), _name(self.answer[n])) for n, each in enumerate(left) if is_open(each)
        )
        if choices and self.clue.word_list:
            source = f"{self.clue.word_list.source}, language {self.clue.word_list.language}"
            yield Text(f"Deduction leaves these cells open. Only one choice makes real words ({source}).")
            yield Table(("Cell", "Can be", "Is"), choices, columns=2, mono=(1,))


def alphabet_in_words(alphabet: str) -> str:
    """
    >>> alphabet_in_words(ascii_uppercase + " !,")
    'A to Z, the space and the marks ! ,'
    """
    groups = {ascii_uppercase: "A to Z", digits: "0 to 9", " ": "the space"}
    whole = {group: name for group, name in groups.items() if set(group) <= set(alphabet)}
    rest = [character for character in alphabet if character not in "".join(whole)]
    marks = [f"the mark{'s' * (len(rest) > 1)} {' '.join(rest)}"] if rest else []
    return listing([*whole.values(), *marks])


def _path_steps(devices: frozenset[str]) -> tuple[str, ...]:
    grid = (
        "The picture is a grid of square cells, one for each character; the marker (a ring holding three dots) is "
        "at the centre of one. A stroke is half a side long. Curves are square corners: a big circle is four strokes."
    )
    path = (
        "Number the cells along the path, from the marker (going right) to the fish. A line from a cell’s centre "
        "to a side is a wall, and closes that side. Enter by one open side and leave by the other. Marks on a "
        "cell’s border never block you."
    )
    return (grid, path) if A_FISH in devices else (grid,)


def _bit_steps(devices: frozenset[str]) -> tuple[str, ...]:
    both = DOTS in devices and LOGIC in devices
    double = " A double stroke is 1 for both." * (A_DOUBLE in devices)

    def shared(ring: str) -> str:
        return f"Where two cells touch{f' and the marker is a {ring} ring' * both}, a single stroke is 1 for"

    steps = [
        (
            True,
            "Each side of a cell has two halves. Read the eight halves clockwise, from the left half of the "
            "top. No mark is 0. Where no other cell touches, a stroke is 1.",
        ),
        (
            DOTS in devices,
            f"{shared('single')} the earlier cell (the lower number) and 0 for the later."
            + " A dot is the opposite: 0 for the earlier, 1 for the later." * (A_DOT in devices)
            + double,
        ),
        (
            LOGIC in devices,
            f"{shared('double')} one and 0 for the other, but does not say which."
            + " A tick points into the cell that has the 1." * (A_TICK in devices)
            + double,
        ),
        (
            LOGIC in devices,
            "Write ? for each bit in doubt, and list the characters of the alphabet that fit the cell (letters "
            "start 010, the space 001). If all of those have the same bit at a ?, write it in; the cell across "
            "that stroke gets the opposite. Repeat.",
        ),
        (WORDS in devices, "If a choice is left, take the one that makes real words."),
        (
            True,
            "Find each cell’s eight bits in the table of character codes (ASCII)."
            + " A small ring at a cell’s centre marks a space." * (A_RING in devices),
        ),
        (
            BYTES in devices,
            "A cell that starts with 1 is one byte of a UTF-8 character. Such a character takes two to four "
            "cells in a row: look them up in a UTF-8 table.",
        ),
    ]
    return tuple(step for needed, step in steps if needed)


def _scaled(drawing: Drawing, scale: float) -> Drawing:
    shapes = tuple(placed(drawing.shapes, 0, 0, scale))
    return replace(drawing, width=drawing.width * scale, height=drawing.height * scale, shapes=shapes, slots=())


def _bits(code: int) -> str:
    return f"{code >> 4:04b}\u00a0{code & 15:04b}"


def _name(character: str) -> str:
    if character == " ":
        return "space"
    return character if character.isprintable() else f"U+{ord(character):04X}"


def _choices(letters: int) -> str:
    """Long runs of letters or digits are shortened, which keeps the key's column narrow.

    >>> _choices(sum(1 << ord(each) for each in " ABCDEFGXY"))
    'space A-G X Y'
    """
    names: list[str] = []
    for _, places in groupby(enumerate(codes_in(letters)), lambda each: each[1] - each[0]):
        run = [chr(code) for _, code in places]
        names += [f"{run[0]}-{run[-1]}"] if len(run) > 3 and "".join(run).isalnum() else map(_name, run)
    return " ".join(names)


def _verdict(step: Deduction) -> str:
    owner = "its own, so 0" if step.owns else "not its own, so 1"
    return f"its {RIM_NAMES[step.at.side]} stroke is {owner} for cell {step.neighbour + 1}"


def _code_table(characters: list[str]) -> Table:
    return Table(("Bits", "Is"), tuple((_bits(ord(each)), _name(each)) for each in characters), columns=5, mono=(0, 1))


def _cell_table(text: str, columns: int) -> Table:
    cells = [(code, _name(c) if n == 0 else "(continued)") for c in text for n, code in enumerate(c.encode())]
    rows = tuple((str(n), _bits(code), str(code), name) for n, (code, name) in enumerate(cells, 1))
    return Table(("Cell", "Bits", "Code", "Letter"), rows, columns, mono=(1,))
