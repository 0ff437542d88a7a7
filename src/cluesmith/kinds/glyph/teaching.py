"""How glyphs are solved: the steps, an example and the look-up sheet."""

from collections.abc import Iterator, Sequence
from string import ascii_letters, digits, punctuation

from cluesmith.drawing.shapes import Drawing, Label, placed
from cluesmith.kinds.glyph import aids, diagrams
from cluesmith.kinds.glyph.clue import GlyphClue, follow
from cluesmith.kinds.glyph.deduce import INKED, Network, codes_in
from cluesmith.kinds.glyph.devices import Device, devices_of
from cluesmith.kinds.glyph.draw import draw
from cluesmith.kinds.glyph.encode import encode
from cluesmith.kinds.glyph.grid import DOT, SINGLE, TICK_ON
from cluesmith.kinds.glyph.options import GlyphOptions, GlyphStyle
from cluesmith.kinds.glyph.wording import bits_of, choices_in, name_of
from cluesmith.locale import _, cached_by_language, fact, language
from cluesmith.model.blocks import Block, Blocks, Figure, Heading, Step, Table, Text
from cluesmith.model.guide import Devices

PRINTABLE = "".join(map(chr, range(32, 127)))
_SENTENCE_MARKS = "!',-.:?"
_OTHER_MARKS = "".join(each for each in punctuation if each not in _SENTENCE_MARKS)


@cached_by_language
def path_steps(devices: Devices) -> tuple[Step, ...]:
    if Device.DOTS_LEVEL in devices:
        marker = _("The picture is a grid of square cells, one to a letter. Cell 1 has a ring around three dots.")
    else:
        marker = _("The picture is a grid of square cells, one to a letter. Cell 1 has two rings around three dots.")
    if Device.FISH not in devices:
        return (Step(marker, _("Find the start."), diagrams.marker(Device.DOTS_LEVEL not in devices)),)
    walls = _(
        "The line through each cell’s middle is its wall, straight or bent. Its ends shut two sides (×). "
        "Go in and out by the other two. You may cross any line."
    )
    return (
        Step(
            marker + " " + _("Go from it to the cell on its right."),
            _("Find the start."),
            diagrams.marker(Device.DOTS_LEVEL not in devices),
        ),
        Step(walls, _("Follow the path."), diagrams.walls()),
        Step(_("Go on until the cell with the fish, which is the last."), _("Number the cells."), diagrams.fish()),
    )


@cached_by_language
def bit_steps(devices: Devices) -> tuple[Step, ...]:
    order = _("Each side of a cell has two halves. Take all eight clockwise, from the left half of the top side.")
    bits = _("A stroke on the outer edge is 1. No mark is 0, anywhere. A curve round a corner marks both halves.")
    if Device.BYTES not in devices:
        bits += " " + _("The first bit is always 0.")
    steps = []
    if Device.RING in devices:
        steps.append(Step(_("It still counts as a cell."), _("A small ring is a space."), diagrams.ring()))
    steps += [
        Step(order, _("Go round each cell."), diagrams.bit_order()),
        Step(bits, _("Write eight bits."), diagrams.one_cell()),
        *_shared_marks(devices),
    ]
    if Device.DEDUCTION in devices:
        steps += _deducing(devices)
    else:
        steps.append(
            Step(
                _("The look-up turns eight bits into a letter."),
                _("Look it up."),
                diagrams.in_print("0110 0010", "b"),
            )
        )
    if Device.BYTES in devices:
        utf8 = _("Bits that start with 1 are part of a character of two to four cells. Find those in a UTF-8 table.")
        steps.append(
            Step(utf8, _("Other scripts."), diagrams.in_print("1100 0011…", language().own_letters[:1].lower() or "é"))
        )
    return tuple(steps)


def _shared_marks(devices: Devices) -> Iterator[Step]:
    has_both_levels = Device.DOTS_LEVEL in devices and Device.DEDUCTION in devices
    if Device.DOTS_LEVEL in devices:
        lead = _("If the start has one ring:") if has_both_levels else _("Where two cells touch:")
        text = _("A stroke is 1 for the cell with the lower number, and 0 for the other.")
        yield Step(text, lead, diagrams.shared(SINGLE, "1", "0", numbered=True))
    if Device.DOT in devices:
        text = _("It is 0 for the lower number, and 1 for the other.")
        yield Step(text, _("A dot is the opposite."), diagrams.shared(DOT, "0", "1", numbered=True))
    if Device.DEDUCTION in devices:
        lead = _("If the start has two rings:") if has_both_levels else _("Where two cells touch:")
        text = _("A stroke is 1 for one cell and 0 for the other, but does not say which. Write ? in both.")
        yield Step(text, lead, diagrams.shared(SINGLE, "?", "?"))
    if Device.TICK in devices:
        text = _("It points into the cell that has the 1.")
        yield Step(text, _("A spike tells you."), diagrams.shared(TICK_ON, "0", "1"))
    if Device.DOUBLE in devices:
        text = _("A half is double if it is hollow in the middle, however it bends or tapers.")
        yield Step(text, _("A double stroke is 1 for both."), diagrams.double())


def _deducing(devices: Devices) -> Iterator[Step]:
    starts = _("A space is 0010 0000. Any word lengths show where the spaces are. Pencil the bits inside the cells.")
    yield Step(starts, _("Every letter starts 010."), diagrams.in_print("?1?1 1010", "010…"))
    fitting = _("Note the letters that a cell could be, from the look-up.")
    yield Step(fitting, _("List what fits."), diagrams.in_print("0101 ?010", "R, Z"))
    settling = _(
        "When you know a ?, the cell across that stroke gets the opposite. "
        "Skip cells that you cannot settle yet, and come back."
    )
    yield Step(settling, _("Settle each ?."), diagrams.in_print("0 | ?", "0 | 1"))
    if Device.REAL_WORDS in devices:
        words = _("Where a choice is left, take the letter that makes a real word.")
        word = fact("glyph", "guessable")
        yield Step(words, _("Use the words."), diagrams.in_print(f"{word[0]}·{word[2]}", word), (word,))


def example_clue(devices: Devices, words: Sequence[str]) -> tuple[str, GlyphClue]:
    """Of these words, the one whose marks are most like the puzzle's. It must have a stroke between two cells."""
    has_dots = Device.DOTS_LEVEL in devices
    options = GlyphOptions(level="dots" if has_dots else "logic")
    clues = {word: encode(word, options) for word in (words if has_dots else map(str.upper, words))}

    def unlikeness(word: str) -> tuple[bool, int, int, int]:
        used, marks = devices_of(clues[word], word), {Device.DOT, Device.DOUBLE, Device.TICK}
        trail = follow(clues[word])
        is_shared = any(len(sides) == 2 and trail.marks.get(edge) == SINGLE for edge, sides in trail.rims.items())
        # Every deduction is written out, so two or three teach best.
        steps = 0 if has_dots else len(Network(trail, clues[word].alphabet or "").deductions()[0])
        return not is_shared, len((used - devices) & marks), len((devices - used) & marks), abs(steps - 2)

    word = min(clues, key=unlikeness)
    return word, clues[word]


def example(devices: Devices, words: Sequence[str], style: GlyphStyle) -> Blocks:
    if not words:
        return []
    word, clue = example_clue(devices, words)
    seen = bits_as_seen(clue, word)
    blocks: list[Block] = [Heading(_("An example")), Figure(_worked(clue, word, seen, style))]
    if clue.alphabet is None:
        rows = tuple((str(n), bits_of(ord(letter)), letter) for n, letter in enumerate(word, 1))
        blocks.append(Table((_("Cell"), _("Bits"), _("Letter")), rows, mono=(1,)))
    else:
        blocks += _worked_by_deduction(clue, clue.alphabet, word, seen)
    return [*blocks, Text(_("This is a different puzzle, solved. It spells {word}.", word=word))]


def bits_as_seen(clue: GlyphClue, word: str) -> list[str]:
    """With a ? for each stroke that has no owner."""
    bits = [list(format(ord(letter), "08b")) for letter in word]
    for cell, links in enumerate(Network(follow(clue), clue.alphabet).links if clue.alphabet else ()):
        for side, *_neighbour in links:
            bits[cell][side] = "?"
    return ["".join(each) for each in bits]


def _worked(clue: GlyphClue, word: str, seen: list[str], style: GlyphStyle) -> Drawing:
    margin, room, scale, cells = 1.2, 1.9, 2.3, follow(clue).cells
    aided = style.model_copy(update={"reveal": ("grid", "walls", "path"), "reveal_letters": 0})
    drawing = draw(clue, aided, word, margin=margin)
    labels = [shape for cell, bits in zip(cells, seen, strict=True) for shape in aids.bits(cell, bits)]
    # Outside the square of cells, where they cannot pass for bits.
    labels += [
        Label(
            _("Cell {number}", number=number),
            (x + 0.5) * aids.CELL,
            22.8 if y else -1.5,
            1.6,
            tone="accent",
            face="bold",
        )
        for number, (x, y) in enumerate(cells, 1)
    ]
    shapes = tuple(placed((*drawing.shapes, *placed(tuple(labels), margin, margin)), 0, room * scale, scale))
    return Drawing(drawing.width * scale, (drawing.height + 2 * room) * scale, shapes, drawing.alt)


def _worked_by_deduction(clue: GlyphClue, alphabet: str, word: str, seen: list[str]) -> Iterator[Block]:
    network = Network(follow(clue), alphabet)
    fits = [[name_of(chr(code)) for code in codes_in(letters)] for letters in network.given]
    rows = tuple(
        (str(n + 1), f"{seen[n][:4]}\u00a0{seen[n][4:]}", " ".join(fits[n]), letter) for n, letter in enumerate(word)
    )
    yield Table((_("Cell"), _("Bits"), _("Fits"), _("Letter")), rows, mono=(1,))
    left = list(network.given)
    for step in network.deductions()[0]:
        side = next(there for here, _cell, there in network.links[step.at.cell] if here == step.at.side)
        left[step.neighbour] &= ~INKED[side] if step.owns else INKED[side]
        yield Text(
            _(
                "Cell {cell} ({letters}) has {own} as bit {bit}. Across that stroke, cell {neighbour} "
                "gets {opposite} as bit {facing}, which leaves {left}.",
                cell=step.at.cell + 1,
                letters=choices_in(step.letters),
                own=int(step.owns),
                bit=step.at.side + 1,
                neighbour=step.neighbour + 1,
                opposite=int(not step.owns),
                facing=side + 1,
                left=choices_in(left[step.neighbour]),
            )
        )


def lookup(alphabets: Sequence[str | None], answers: str) -> Blocks:
    """A glyph with dots has no alphabet. It gets every letter, and each other group of which it has a member."""
    groups = (group for group in (digits, _SENTENCE_MARKS, _OTHER_MARKS) if not set(group).isdisjoint(answers))
    usual = " " + ascii_letters + "".join(groups)
    characters = sorted({character for alphabet in alphabets for character in alphabet or usual})
    codes = tuple((bits_of(ord(each)), name_of(each)) for each in characters)
    tables = [Table((_("Bits"), _("Is")), codes, columns=6, mono=(0,))]
    if None in alphabets and not answers.isascii() and (own := language().own_letters):
        pairs = tuple((" + ".join(map(bits_of, each.encode())), each) for each in own + own.lower())
        tables.append(Table((_("Bits"), _("Is")), pairs, columns=2, mono=(0,)))
    return [Heading(_("The character codes")), *tables]
