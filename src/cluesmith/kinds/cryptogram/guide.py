"""One cryptogram, drawn and explained."""

from collections import Counter
from collections.abc import Iterator

from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Lines, Shape, Slot, box, top_of_box
from cluesmith.kinds.cryptogram.clue import CryptogramClue, words_of
from cluesmith.locale import _, cached_by_language, language
from cluesmith.model.blocks import Blocks, Flow, Prompts, Rules, Step, Text
from cluesmith.model.guide import Guide, Hint
from cluesmith.model.options import Options

WIDTH, _BAND, _HEIGHT = 9.4, 7.6, 17.6


@cached_by_language
def _tile(coded: str, written: str, is_starred: bool) -> Drawing:
    shapes: list[Shape] = [
        Lines((top_of_box(0.15, 0.15, WIDTH - 0.3, _BAND, 1.6),), 0, "faint", "faint"),
        Lines((box(0.15, 0.15, WIDTH - 0.3, _HEIGHT - 0.3, 1.6),), 0.28, "soft"),
        Label(coded + "*" * is_starred, WIDTH / 2, 5.9, 5.4, face="bold"),
    ]
    if not written:
        slot = Slot(
            0.6, _BAND, WIDTH - 1.2, _HEIGHT - _BAND - 0.5, 1, _("Letter for {symbol}", symbol=coded), shared_as=coded
        )
        return Drawing(WIDTH, _HEIGHT, tuple(shapes), f"{coded},", (slot,))
    letter, alt = (
        Label(written, WIDTH / 2, 15, 7, tone="accent", face="bold"),
        _("{symbol} is {letter},", symbol=coded, letter=written),
    )
    return Drawing(WIDTH, _HEIGHT, (*shapes, letter), alt, (Slot(0, _BAND, WIDTH, _HEIGHT - _BAND, 0, written),))


def _mark(text: str) -> Drawing:
    """A gap, or a mark that stands for itself."""
    width = 6.4 if text == " " else text_width(text, 6.4) + 1
    shapes = () if text == " " else (Label(text, width / 2, 15, 6.4, face="bold"),)
    # A gap that wraps must not make an empty row.
    return Drawing(
        width, _HEIGHT if shapes else 0.1, shapes, _("new word,") if text == " " else text, (Slot(0, 0, 0, 0, 0, text),)
    )


def _number(number: int) -> Drawing:
    return Drawing(9, _HEIGHT, (Label(f"{number}.", 8.4, 13.5, 5, "end", "accent", "bold"),), f"{number}.")


def tiles(clue: CryptogramClue, written: str) -> Flow:
    """`written` are the coded letters whose own stand beneath them."""
    key, words = clue.key(), list[list[Drawing]]()

    def of_word(word: str) -> Iterator[Drawing]:
        stars = {start for start, letters in words_of(word) if letters in clue.starred}
        for at, each in enumerate(word):
            yield _tile(each, key[each] if each in written else "", at in stars) if each.isalpha() else _mark(each)

    for number, line in enumerate(clue.lines, 1):
        own = [[*of_word(word), _mark(" ")] for word in line.split()]
        words += own if len(clue.lines) == 1 else [[_number(number), *(tile for word in own for tile in word)]]
    words[-1].pop()
    return Flow(tuple(tile for word in words for tile in word), tuple(map(len, words)))


def filled_in_advance(clue: CryptogramClue) -> str:
    """The given letters, unless the message could then be read at a glance."""
    letters = clue.letters()
    return clue.given if 2 * sum(each in clue.given for each in letters) <= len(letters) else ""


def prompts(clue: CryptogramClue) -> Prompts:
    return Prompts((("", tuple((number, text) for number, text in enumerate(clue.prompts, 1) if text)),))


def steps() -> list[Step]:
    rule = _("Each letter stands for another, the same one all the way through, and never for itself.")
    return [Step(rule), Step(_("Start with the given letters, and then try the short words."))]


class CryptogramGuide(Guide[CryptogramClue, Options]):
    is_answered_in_place = True

    def puzzle(self, is_taught: bool) -> Blocks:
        given = [Rules(_("Given (code = letter)"), self.clue.pairs(self.clue.given))] if self.clue.given else []
        return [
            *given,
            tiles(self.clue, filled_in_advance(self.clue)),
            *([Text(_("A word with a star is a name, or is unusual."))] if self.clue.starred else []),
            *([prompts(self.clue)] if any(self.clue.prompts) else []),
        ]

    def solving_hints(self) -> list[Hint]:
        """The commonest letters, but never so many that over half of what is left is told."""
        counts = Counter(each for each in self.clue.letters() if each not in self.clue.given)
        hints, told = [], 0
        for letter, count in counts.most_common(3):
            if 2 * (told := told + count) <= counts.total():
                hints.append(Hint(_("Another letter"), [Text(self.clue.pairs(letter)[0])], particular=True))
        return [*hints, *self.first_letters()]

    def in_brief(self) -> str:
        return " ".join(self.clue.lines)

    def step_by_step(self) -> str:
        return "; ".join(self.clue.pairs("".join(sorted(set(self.clue.letters()), key=language().sort_key))))

    def solution(self) -> Blocks:
        return [tiles(self.clue, self.clue.coded)]
