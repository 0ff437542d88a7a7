"""How glyphs are solved: the steps, an example and the look-up sheet."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from cluesmith.core.blocks import Blocks, Flow, Heading, Table, Text
from cluesmith.core.guide import Devices, unrelated
from cluesmith.drawing.shapes import Drawing, placed
from cluesmith.kinds.glyph import diagrams
from cluesmith.kinds.glyph.clue import GlyphClue, follow
from cluesmith.kinds.glyph.deduce import Network, codes_in
from cluesmith.kinds.glyph.devices import Device, devices_of
from cluesmith.kinds.glyph.draw import draw
from cluesmith.kinds.glyph.encode import encode
from cluesmith.kinds.glyph.grid import DOT, DOUBLE, NOTHING, SINGLE, TICK_ON
from cluesmith.kinds.glyph.options import GlyphOptions, GlyphStyle
from cluesmith.kinds.glyph.wording import bits_of, name_of, verdict_of
from cluesmith.locale import _, one_of

_EXAMPLES = ("Owl", "Fox", "Yak", "Gem", "Ivy", "Elk", "Sun", "Oak", "Jam", "Sky", "Emu", "Cod", "Yew", "Hog")
SAMPLES = (
    "Silver moon rising",
    "Dragons guard gold",
    "Seven crows watch",
    "Winter comes slowly",
    "Follow your compass north",
    "Crème brûlée tonight",
    "Señor Núñez waits",
)


def path_steps(devices: Devices) -> tuple[str, ...]:
    grid = _(
        "The picture is a grid of square cells, one for each character; the marker (a ring holding three dots) is "
        "at the centre of one. A stroke is half a side long. Curves are square corners: a big circle is four strokes."
    )
    path = _(
        "Number the cells along the path, from the marker (going right) to the fish. A line from a cell’s centre "
        "to a side is a wall, and closes that side. Enter by one open side and leave by the other. Marks on a "
        "cell’s border never block you."
    )
    return (grid, path) if Device.FISH in devices else (grid,)


def bit_steps(devices: Devices) -> tuple[str, ...]:
    steps = [
        _(
            "Each side of a cell has two halves. Read the eight halves clockwise, from the left half of the "
            "top. No mark is 0. Where no other cell touches, a stroke is 1."
        )
    ]
    if Device.DOTS_LEVEL in devices:
        steps.append(" ".join(_shared_strokes_with_dots(devices)))
    if Device.DEDUCTION in devices:
        steps.append(" ".join(_shared_strokes_without_dots(devices)))
        steps.append(
            _(
                "Write ? for each bit in doubt, and list the characters of the alphabet that fit the cell (letters "
                "start 010, the space 001). If all of those have the same bit at a ?, write it in; the cell across "
                "that stroke gets the opposite. Repeat."
            )
        )
    if Device.REAL_WORDS in devices:
        steps.append(_("If a choice is left, take the one that makes real words."))
    steps.append(_("Find each cell’s eight bits in the table of character codes (ASCII)."))
    if Device.RING in devices:
        steps[-1] += " " + _("A small ring at a cell’s centre marks a space.")
    if Device.BYTES in devices:
        steps.append(
            _(
                "A cell that starts with 1 is one byte of a UTF-8 character. Such a character takes two to four "
                "cells in a row: look them up in a UTF-8 table."
            )
        )
    return tuple(steps)


def _shared_strokes_with_dots(devices: Devices) -> Iterator[str]:
    if Device.DEDUCTION in devices:
        yield _(
            "Where two cells touch and the marker is a single ring, a single stroke is 1 for the earlier cell "
            "(the lower number) and 0 for the later."
        )
    else:
        yield _(
            "Where two cells touch, a single stroke is 1 for the earlier cell (the lower number) and 0 for the later."
        )
    if Device.DOT in devices:
        yield _("A dot is the opposite: 0 for the earlier, 1 for the later.")
    if Device.DOUBLE in devices:
        yield _("A double stroke is 1 for both.")


def _shared_strokes_without_dots(devices: Devices) -> Iterator[str]:
    if Device.DOTS_LEVEL in devices:
        yield _(
            "Where two cells touch and the marker is a double ring, a single stroke is 1 for one and 0 for the "
            "other, but does not say which."
        )
    else:
        yield _("Where two cells touch, a single stroke is 1 for one and 0 for the other, but does not say which.")
    if Device.TICK in devices:
        yield _("A tick points into the cell that has the 1.")
    if Device.DOUBLE in devices:
        yield _("A double stroke is 1 for both.")


def example(devices: Devices, answers: Collection[str], style: GlyphStyle) -> Blocks:
    dots = Device.DOTS_LEVEL in devices
    options = GlyphOptions(level="dots" if dots else "logic")
    words = [word if dots else word.upper() for word in unrelated(_EXAMPLES, answers)]
    if not words:
        return []
    clues = {word: encode(word, options) for word in words}
    marks = {Device.DOT, Device.DOUBLE, Device.TICK}
    word = min(words, key=lambda word: len((devices_of(clues[word], word) ^ devices) & marks))
    pictures = [_scaled(draw(clues[word], style, shown, 3, shaded=True), 1.35) for shown in (None, word)]
    cells = [diagrams.one_cell(ord(letter), letter) for letter in word]
    caption = [_("A different puzzle, its path, and its cells taken apart. It spells {word}.", word=word)]
    caption += _first_deduction(clues[word])
    return [Heading(_("An example")), Flow((*pictures, *cells)), Text(" ".join(caption), centred=True)]


def _first_deduction(clue: GlyphClue) -> Iterator[str]:
    for step in Network(follow(clue), clue.alphabet).deductions()[0][:1] if clue.alphabet else ():
        yield _(
            "Of the letters, only {letters} fits cell {cell}’s certain edges: {verdict}.",
            letters=one_of(name_of(chr(code)) for code in codes_in(step.letters)),
            cell=step.at.cell + 1,
            verdict=verdict_of(step),
        )


def _scaled(drawing: Drawing, scale: float) -> Drawing:
    shapes = tuple(placed(drawing.shapes, 0, 0, scale))
    return replace(drawing, width=drawing.width * scale, height=drawing.height * scale, shapes=shapes, slots=())


def lookup(devices: Devices, alphabet: str | None, style: GlyphStyle) -> Blocks:
    codes = tuple((bits_of(ord(each)), name_of(each)) for each in _characters(devices, alphabet))
    return [
        Heading(_("The cells and their marks")),
        Flow((diagrams.walls(), diagrams.bit_order(), diagrams.curves(style))),
        Flow(tuple(_legend(devices, style))),
        Heading(_("The character codes")),
        Table((_("Bits"), _("Is")), codes, columns=5, mono=(0, 1)),
    ]


def _characters(devices: Devices, alphabet: str | None) -> list[str]:
    printable = map(chr, range(32, 127))
    if Device.DOTS_LEVEL in devices:
        return list(printable)
    if Device.ANY_ALPHABET in devices:
        return [character for character in printable if not character.islower()]
    return sorted(alphabet or "")


def _legend(devices: Devices, style: GlyphStyle) -> Iterator[Drawing]:
    def mark(mark: str, name: str, meaning: str) -> Drawing:
        return diagrams.legend_entry(diagrams.mark_picture(mark, style), name, meaning)

    yield mark(NOTHING, _("No mark"), _("0 for both cells. Grey and\nwhite only tell cells apart"))
    if Device.DEDUCTION in devices:
        yield mark(SINGLE, _("Single stroke"), _("1; if shared, for just one\nof the two cells"))
    else:
        yield mark(SINGLE, _("Single stroke"), _("1; if shared, for the earlier\ncell, and 0 for the later"))
    if Device.DOT in devices:
        yield mark(DOT, _("Dot"), _("0 for the earlier cell,\n1 for the later cell"))
    if Device.TICK in devices:
        yield mark(TICK_ON, _("Tick"), _("1 for the cell it points into,\n0 for the other"))
    if Device.DOUBLE in devices:
        yield mark(DOUBLE, _("Double stroke"), _("1 for both cells; it may\nbend, or taper at an end"))
    marker, fish, ring = diagrams.emblem_pictures(style, Device.DOTS_LEVEL not in devices)
    yield diagrams.legend_entry(marker, _("Marker"), _("centre of the first cell;\nthe big dot points the way"))
    if Device.FISH in devices:
        yield diagrams.legend_entry(fish, _("Fish"), _("centre of the last cell"))
    if Device.RING in devices:
        yield diagrams.legend_entry(ring, _("Small ring"), _("centre of a space"))
