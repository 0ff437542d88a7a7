"""How element puzzles are solved: the steps, an example and the look-up sheet."""

from collections.abc import Collection
from contextlib import suppress

from cluesmith.core.blocks import Blocks, Figure, Flow, Heading, Table, Text
from cluesmith.core.guide import Devices, unrelated
from cluesmith.kinds.elements.clue import Part
from cluesmith.kinds.elements.devices import Device, devices_of, faces_in
from cluesmith.kinds.elements.draw import periodic_table
from cluesmith.kinds.elements.encode import encode
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.table import ELEMENTS, Face
from cluesmith.kinds.elements.tiles import tiles_of
from cluesmith.kinds.elements.wording import rules_of
from cluesmith.locale import _
from cluesmith.support.errors import PuzzleError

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
SAMPLES = tuple(
    phrase.replace(" ", joint, 1) for group in (_PHRASES, _PANGRAMS) for joint in (" ", " & ") for phrase in group
)


def steps(devices: Devices) -> tuple[str, ...]:
    lines = [_first_step(faces_in(devices))]
    if Device.REVERSED in devices:
        lines.append(_("On a dark tile marked “reversed”, write the symbol backwards: Ne turns into eN."))
    if Device.SHOWN in devices:
        lines.append(_("Text marked “as is” is not an element: copy what is inside its quotation marks."))
    if Device.PARTS in devices:
        lines.append(
            _("Where there are several parts, each has its own key. Use a key only on the tiles of its own part.")
        )
    if Device.SUBSTITUTION in devices:
        lines.append(
            _("Where the key says that one letter becomes another, change that letter everywhere, capital or small.")
        )
    if Device.CROSS_OUT in devices:
        lines.append(_("Cross out each letter that the key tells you to, wherever it appears, capital or small."))
    if Device.SPACES in devices:
        lines.append(_("Read the letters from left to right, row by row. The spaces are marked."))
    else:
        lines.append(_("Read the letters from left to right, row by row. A word may end in the middle of a tile."))
    return tuple(lines)


def _first_step(faces: list[Face]) -> str:
    if len(faces) > 1:
        given = _("Each tile gives an element by its atomic number, its name or its atomic mass.")
    else:
        given = {
            "number": _("Each tile gives the atomic number of an element."),
            "name": _("Each tile gives the name of an element."),
            "mass": _("Each tile gives the atomic mass of an element."),
        }[faces[0]]
    if faces == ["number"]:
        return given + " " + _("Find it in the periodic table, and write its symbol on the tile’s line.")
    return given + " " + _("Find it in a list of the elements, and write its symbol on the tile’s line.")


def example(devices: Devices, face: Face, answers: Collection[str], ruled: set[str]) -> Blocks:
    """Another word, spelled with no device that the puzzle lacks and, if possible, once with each that it has.

    Its key avoids the `ruled` letters, so that players do not mix it up with the real one.
    """
    wanted = devices & {Device.REVERSED, Device.SUBSTITUTION, Device.CROSS_OUT}
    options = ElementOptions(
        tiles=face,
        reverse=Device.REVERSED in wanted,
        substitute=Device.SUBSTITUTION in wanted,
        cross_out=Device.CROSS_OUT in wanted,
    )
    tried: list[tuple[tuple[int, int, int], str, Part]] = []
    for seed, word in enumerate(unrelated(_EXAMPLES, answers)):
        with suppress(PuzzleError):
            clue = encode(word, options.model_copy(update={"seed": seed}))
            if len(clue.parts) == 1:
                part = clue.parts[0]
                clashes = len(ruled.intersection([*part.substitute, *part.cross_out]))
                flaws = len(wanted - devices_of(clue)), clashes, part.rule_count - len(wanted - {Device.REVERSED})
                tried.append((flaws, word, part))
                if not any(flaws):
                    break
    if not tried:
        return []
    word, part = min(tried, key=lambda attempt: attempt[0])[1:]
    if part.rule_count:
        caption = _(
            "This is a different puzzle, solved. With a key of its own (“{key}”), it spells {word}.",
            key="; ".join(rules_of(part)),
            word=word,
        )
    else:
        caption = _("This is a different puzzle, solved. It spells {word}.", word=word)
    return [Heading(_("An example")), Flow(tiles_of(part, face, solved=True)), Text(caption, centred=True)]


def lookup(faces: list[Face]) -> Blocks:
    # The table itself serves for numbers, if another list needs the room.
    indexed = [face for face in faces if face != "number"] or faces
    return [Heading(_("The periodic table")), Figure(periodic_table()), *map(_index, indexed)]


def _index(face: Face) -> Table:
    elements = list(ELEMENTS.values())
    if face == "name":
        return Table((_("Name"), _("Sym.")), tuple(sorted((e.name, e.symbol) for e in elements)), columns=5)
    elements.sort(key=lambda element: float(element.face(face).strip("()")))
    rows = tuple((element.face(face), element.symbol, element.name) for element in elements)
    return Table((_("No.") if face == "number" else _("Mass"), _("Sym."), _("Name")), rows, columns=4)
