"""The element puzzle, explained to players and staff."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate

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
from cluesmith.kinds.elements.clue import ElementClue, Part, Worked, work_out
from cluesmith.kinds.elements.draw import periodic_table
from cluesmith.kinds.elements.encode import encode
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.table import ELEMENTS, Face, place
from cluesmith.kinds.elements.tiles import tiles_of
from cluesmith.kinds.elements.wording import bare, rules_of
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing

REVERSED, SUBSTITUTION, CROSS_OUT = "a reversed tile", "a substitution", "a cross-out"
PARTS, SHOWN, SPACES = "several parts", "text shown as it is", "marked spaces"
_FACES: dict[Face, str] = {"number": "atomic numbers", "name": "element names", "mass": "atomic masses"}

_EXAMPLES = """
    BACON FOCUS CHIPS CANOPY COFFEE PIANO SNOB CLOWN SPOON
    ROBIN CORN SIREN PENCIL HERON OPERA POLKA SOLAR BRICK
    MOON COMB CHESS HONEY PLUM MOSS CAMP SHELF HOLLY
    MELON LEMON CAMEL TIGER OTTER MARBLE RAVEN MAPLE TULIP
    JOKER JOINS BANJO JUICE QUICK JOCK FJORD MAJOR JASPER
    JELLY JEWEL QUILT JACKAL JESTER QUARTZ JUNGLE SQUIRREL MAJESTIC
""".split()  # noqa: SIM905

_PHRASES = (
    "Bacon", "Fresh coffee", "Silver moon", "Secret tunnel", "Jolly pirate", "Jungle temple",
    "Majestic camel", "Jesters juggle melons", "Quiet marble garden", "Jade tiger emblem", "Chic cabs", "Honk",
)  # fmt: skip
_PANGRAMS = (
    "Pack my box with five dozen liquor jugs",
    "Jived fox nymph grabs quick waltz",
    "Sphinxes judge black quartz while vampires fly",
    "Crazy jackdaws vex glum bishops from quaint towns",
)


def devices_of(clue: ElementClue) -> frozenset[str]:
    shown = {tile for part in clue.parts for tile in part.tiles if isinstance(tile, str)}
    used = {
        _FACES[clue.tiles]: True,
        REVERSED: any(number < 0 for part in clue.parts for number in part.numbers),
        SUBSTITUTION: any(part.substitute for part in clue.parts),
        CROSS_OUT: any(part.cross_out for part in clue.parts),
        PARTS: len(clue.parts) > 1,
        SHOWN: bool(shown - {" "}),
        SPACES: " " in shown,
    }
    return frozenset(device for device, present in used.items() if present)


@dataclass
class ElementGuide(Guide):
    clue: ElementClue
    answer: str

    samples = tuple(
        phrase.replace(" ", joint, 1) for group in (_PHRASES, _PANGRAMS) for joint in (" ", " & ") for phrase in group
    )

    def devices(self) -> frozenset[str]:
        return devices_of(self.clue)

    def possible_devices(self) -> frozenset[str]:
        return self.devices() - {SPACES} | {REVERSED, SUBSTITUTION, CROSS_OUT, PARTS, SHOWN}

    def puzzle(self, workspace: bool) -> Blocks:
        blocks: list[Block] = []
        for heading, key, part in self._parts():
            tiles = Flow(tiles_of(part, self.clue.tiles, workspace=workspace and part.rule_count > 0))
            # Where tiles may run over a page, players should meet the key first.
            key_first = heading or len(part.tiles) > 30
            blocks += [*heading, *key, tiles] if key_first else [tiles, *key]
        if workspace and any(part.rule_count for part in self.clue.parts):
            blocks.append(
                Text("Apply the key to each symbol, and write the result in the dashed box below it.", centred=True)
            )
        return blocks

    def _parts(self) -> Iterator[tuple[list[Block], list[Block], Part]]:
        """Each part after its heading and its key, either of which may be empty."""
        for number, part in enumerate(self.clue.parts, 1):
            if len(self.clue.parts) == 1:
                yield [], [Rules("Key", rules_of(part))] if part.rule_count else [], part
            else:
                yield (
                    [Heading(f"Part {number}")],
                    [Rules(f"Key to part {number}", rules_of(part) or ("No changes",))],
                    part,
                )

    def method(self, devices: frozenset[str], answers: Collection[str]) -> Method:
        faces = [face for face, device in _FACES.items() if device in devices]
        # The table itself serves for numbers, if another list needs the room.
        indexed = [face for face in faces if face != "number"] or faces
        lookup: Blocks = [Heading("The periodic table"), Figure(periodic_table()), *map(_index, indexed)]
        # A cover for many cards must not depend on any one key.
        ruled = set() if devices >= self.possible_devices() else self._ruled()
        return Method(_steps(devices), _example(devices, faces[0], answers, ruled), lookup)

    def _ruled(self) -> set[str]:
        return {letter for part in self.clue.parts for letter in (*part.substitute, *part.cross_out)}

    def hints(self) -> list[Hint]:
        nudge = {
            "number": "It’s chemistry. No tile goes above 118: which famous table has 118 entries?",
            "name": "It’s chemistry. Chemists seldom write these names out in full.",
            "mass": "It’s chemistry. These figures weigh something very, very small.",
        }[self.clue.tiles]
        steps = _steps(self.devices())
        first = 1 + (REVERSED in self.devices())
        return [
            Hint("A nudge", [Text(nudge)]),
            Hint("The idea", [Text(" ".join(steps[:first]))]),
            Hint("The rest of the method", [Steps(steps[first:])]),
            Hint("The first letters", self._opening(), particular=True),
        ]

    def _opening(self) -> Blocks:
        part, face = self.clue.parts[0], self.clue.tiles
        steps = list(work_out(part))[:4]
        starts = accumulate(step.letters for step in steps)
        steps = [step for step, start in zip(steps, starts, strict=True) if not is_too_much(start, self.answer)]
        if not any(isinstance(step.tile, int) for step in steps):
            row = place(abs(part.numbers[0]))[1]
            where = f"in row {row + 1} of the periodic table" if row < 7 else "beneath the main periodic table"
            return [Text(f"The first tile’s element is {where}.")]
        start = _with_spaces("".join(step.letters for step in steps), self.answer)
        opening = part.model_copy(update={"tiles": tuple(step.tile for step in steps)})
        return [Flow(tiles_of(opening, face, solved=True)), Text(f"The message starts {start}…")]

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
            header = (face.capitalize(), "Element", "Symbol", "After the key")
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
        return bare(step.tile), "space" if step.tile == " " else "as is", "", step.letters
    element = ELEMENTS[abs(step.tile)]
    return element.face(face) + " reversed" * (step.tile < 0), element.name, step.symbol, step.letters


def _steps(devices: frozenset[str]) -> tuple[str, ...]:
    given = {"number": "atomic number", "name": "name", "mass": "atomic mass"}
    gives = listing([given[face] for face, device in _FACES.items() if device in devices], "or")
    table = "a list of the elements" if devices & {_FACES["name"], _FACES["mass"]} else "the periodic table"
    steps = {
        f"Each tile gives the {gives} of an element. Find it in {table}, and write its symbol "
        "on the tile’s line.": True,
        "On a dark tile marked “reversed”, write the symbol backwards: Ne turns into eN.": REVERSED in devices,
        "Text marked “as is” is not an element: copy what is inside its quotation marks.": SHOWN in devices,
        "Where there are several parts, each has its own key. Use a key only on the tiles of its own part.": PARTS
        in devices,
        "Where the key says that one letter becomes another, change that letter everywhere, capital "
        "or small.": SUBSTITUTION in devices,
        "Cross out each letter that the key tells you to, wherever it appears, capital or small.": CROSS_OUT in devices,
        "Read the letters from left to right, row by row. "
        + ("The spaces are marked." if SPACES in devices else "A word may end in the middle of a tile."): True,
    }
    return tuple(step for step, needed in steps.items() if needed)


def _example(devices: frozenset[str], face: Face, answers: Collection[str], ruled: set[str]) -> Blocks:
    """Another word, spelled with no device that the puzzle lacks and, if possible, once with each that it has.

    Its key avoids the `ruled` letters, so that players do not mix it up with the real one.
    """
    wanted = devices & {REVERSED, SUBSTITUTION, CROSS_OUT}
    options = ElementOptions(
        tiles=face,
        reverse=REVERSED in wanted,
        substitute=SUBSTITUTION in wanted,
        cross_out=CROSS_OUT in wanted,
    )
    tried: list[tuple[tuple[int, int, int], str, Part]] = []
    for seed, word in enumerate(unrelated(_EXAMPLES, answers)):
        with suppress(PuzzleError):
            clue = encode(word, options.model_copy(update={"seed": seed}))
            if len(clue.parts) == 1:
                part = clue.parts[0]
                clashes = len(ruled.intersection([*part.substitute, *part.cross_out]))
                flaws = len(wanted - devices_of(clue)), clashes, part.rule_count - len(wanted - {REVERSED})
                tried.append((flaws, word, part))
                if not any(flaws):
                    break
    if not tried:
        return []
    _, word, part = min(tried, key=lambda attempt: attempt[0])
    key = f"With a key of its own (“{'; '.join(rules_of(part))}”), it" if part.rule_count else "It"
    caption = Text(f"This is a different puzzle, solved. {key} spells {word}.", centred=True)
    return [Heading("An example"), Flow(tiles_of(part, face, solved=True)), caption]


def _index(face: Face) -> Table:
    elements = list(ELEMENTS.values())
    if face == "name":
        return Table(("Name", "Sym."), tuple(sorted((e.name, e.symbol) for e in elements)), columns=5)
    elements.sort(key=lambda element: float(element.face(face).strip("()")))
    rows = tuple((element.face(face), element.symbol, element.name) for element in elements)
    return Table(("No." if face == "number" else "Mass", "Sym.", "Name"), rows, columns=4)
