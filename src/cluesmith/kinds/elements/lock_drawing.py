"""An element puzzle that opens a lock, drawn. Players see a word or its elements, and find the numbers."""

from dataclasses import replace

from cluesmith.drawing.arranging import beside, stacked, wrapped
from cluesmith.drawing.inscriptions import as_one_prop, carved, plaque
from cluesmith.drawing.lettering import block_of
from cluesmith.drawing.shapes import Drawing, Label, Slot
from cluesmith.kinds.elements.clue import ElementClue, digits_of
from cluesmith.kinds.elements.lock_words import shows_its_word, word_of
from cluesmith.kinds.elements.table import ELEMENTS, Face
from cluesmith.kinds.elements.tiles import FOOT, HEIGHT, blank_tile
from cluesmith.locale import _
from cluesmith.model.combinations import Combination

# In mm: the lettering of a word, and the room for each of its letters.
_SIZE, _PITCH = 15.0, 15.5


def face_of(clue: ElementClue) -> Face:
    return "symbol" if clue.tiles == "number" else clue.tiles


def rule_of(clue: ElementClue) -> str:
    if clue.gives == "last digits":
        return _("Each element gives the last digit of its atomic number")
    return _("Each element gives its whole atomic number")


def _length_of(clue: ElementClue) -> str:
    """A picture has no lock beside it to tell this, and a word may split in several ways."""
    return Combination("digits", tuple(clue.lock_code)).lock_in_words


def shown_as_text(clue: ElementClue) -> str:
    if shows_its_word(clue):
        return word_of(clue)
    return " ".join(ELEMENTS[number].face(face_of(clue)) for number in clue.numbers)


def pieces(clue: ElementClue, solved: bool = False) -> tuple[Drawing, ...]:
    if solved:
        return tuple(_worked(number, clue) for number in clue.numbers)
    return (_word(word_of(clue)),) if shows_its_word(clue) else tuple(_tile(number, clue) for number in clue.numbers)


def _word(word: str) -> Drawing:
    """Evenly spaced, so that no gap tells where a symbol ends, and with room beneath to work in."""
    labels = (Label(letter, (at + 0.5) * _PITCH, 14, _SIZE, face="bold") for at, letter in enumerate(word))
    return Drawing(len(word) * _PITCH, HEIGHT + 4, tuple(labels), word, cell=_PITCH)


def _tile(number: int, clue: ElementClue) -> Drawing:
    tile = blank_tile(number, face_of(clue))
    room, name = 1 if clue.gives == "last digits" else 3, _("Number for {tile}", tile=tile.alt)
    return replace(tile, slots=(Slot(*tile.slots[0][:4], room, name),))


def _worked(number: int, clue: ElementClue) -> Drawing:
    tile, digits = blank_tile(number, face_of(clue)), digits_of([number], clue.gives)
    labels = (
        Label(str(number), tile.width / 2, 17.5, 6, tone="accent", face="bold"),
        Label(digits, tile.width / 2, HEIGHT + 7, 6.4, face="bold"),
    )
    return Drawing(tile.width, HEIGHT + FOOT, (*tile.shapes, *labels), f"{tile.alt}: {number}", cell=16)


def draw_lock(clue: ElementClue, solved: bool, with_key: bool) -> Drawing:
    key = _("Key: {rules}.", rules=". ".join([rule_of(clue), _length_of(clue)]))
    rows = [beside(row, 1.6) for row in wrapped(pieces(clue, solved), 176, 1.6)]
    rule = block_of(key, 4.6, max(90, *(row.width for row in rows)))
    return replace(stacked([*rows, rule] if with_key else rows, 2.6, 9, centred=True), cell=16)


def lock_prop(clue: ElementClue, with_key: bool) -> Drawing:
    words = plaque([carved(each, 10) for each in shown_as_text(clue).split()], 7, 4)
    rule = stacked([carved(line, 3) for line in (rule_of(clue), _length_of(clue))], 2.4, 0, centred=True)
    return as_one_prop([words, rule] if with_key else [words], 10)
