"""Uncontracted English braille, with the number sign, and the letter sign where a letter follows a digit."""

from collections.abc import Iterator

from cluesmith.drawing.arranging import beside
from cluesmith.drawing.shapes import Drawing, Rings
from cluesmith.kinds.codes.clue import CodeClue, Letter, Shown, Symbol, Word, Words, looked_up
from cluesmith.kinds.codes.code import Code
from cluesmith.kinds.codes.draw import step_picture
from cluesmith.locale import N_, _
from cluesmith.model.blocks import Step
from cluesmith.model.guide import Devices, Symbols
from cluesmith.model.kind import Seeded

# The raised dots: 1 to 3 down the left, and 4 to 6 down the right.
TABLE = {
    "A": "1", "B": "12", "C": "14", "D": "145", "E": "15", "F": "124", "G": "1245", "H": "125", "I": "24",
    "J": "245", "K": "13", "L": "123", "M": "134", "N": "1345", "O": "135", "P": "1234", "Q": "12345",
    "R": "1235", "S": "234", "T": "2345", "U": "136", "V": "1236", "W": "2456", "X": "1346", "Y": "13456",
    "Z": "1356", "Ñ": "12456",
}  # fmt: skip
DIGITS = dict(zip("1234567890", TABLE.values(), strict=False))
NUMBER_SIGN, LETTER_SIGN = "3456", "56"
# What is written beneath each sign, and the device that it is.
_SIGNS = {NUMBER_SIGN: ("123", "the number sign"), LETTER_SIGN: ("ABC", "the letter sign")}
_BY_LETTER: dict[Symbol, str] = {dots: letter for letter, dots in TABLE.items()}
_BY_DIGIT: dict[Symbol, str] = {dots: digit for digit, dots in DIGITS.items()}

# In mm: from dot to dot, and the radius of one that is raised and of an empty place.
_PITCH, _RAISED, _EMPTY = 3.5, 1.25, 0.5


class Braille(Code):
    title = N_("Six Dots")
    example = "Feel under the table"
    looks_like = N_("cells of six dots")
    table = TABLE
    has_digits = True
    letter_gap = 3.8
    called = N_("Braille")
    instruction = N_("Each frame has six places. Only the big dots count.")
    nudge = N_("Some people read patterns like these with their fingertips.")
    step_letter = "R"

    def encode(self, answer: str, options: Seeded) -> CodeClue:
        return CodeClue(words=tuple(tuple(_cells(word)) for word in answer.split()))

    def words_of(self, clue: CodeClue) -> Words:
        return [list(_letters(word)) for word in clue.words]

    def draw_symbol(self, symbol: Symbol) -> Drawing:
        places = {str(dot + 1): (_RAISED + dot // 3 * _PITCH, _RAISED + dot % 3 * _PITCH) for dot in range(6)}
        raised = Rings(tuple(places[dot] for dot in str(symbol)), _RAISED)
        empty = Rings(tuple(at for dot, at in places.items() if dot not in str(symbol)), _EMPTY, 0.18, "light")
        spoken = _("dots {dots}", dots=" ".join(str(symbol)))
        return Drawing(
            _PITCH + 2 * _RAISED, 2 * _PITCH + 2 * _RAISED, (raised, empty), spoken, gap=_PITCH - 2 * _RAISED
        )

    def symbol_as_text(self, symbol: Symbol, unicode: bool) -> str:
        return chr(0x2800 + sum(1 << int(dot) - 1 for dot in str(symbol))) if unicode else str(symbol)

    def devices_of(self, words: Words) -> Devices:
        signs = {_SIGNS[str(letter.symbol)][1] for word in words for letter in word if letter.sign}
        return super().devices_of(words) | signs

    def own_steps(self, devices: Devices) -> list[Step]:
        steps = super().own_steps(devices)
        if _SIGNS[NUMBER_SIGN][1] in devices:
            numbers = _(
                "The number sign is no letter. After it, until the word ends, A is 1, B is 2 and so on; J is 0."
            )
            steps.append(Step(numbers, _("Numbers in braille."), self.picture_of("2", "letter")))
        if _SIGNS[LETTER_SIGN][1] in devices:
            letters = _("The letter sign ends a number early: what follows it is letters again.")
            steps.append(
                Step(
                    letters,
                    _("Back to letters."),
                    step_picture([self.words_of(self.example_of("2B"))[0][2:]], self.script, "letter"),
                )
            )
        return steps

    def symbols(self) -> Symbols:
        sign = self.draw_symbol(NUMBER_SIGN)
        digits = {digit: beside([sign, self.draw_symbol(dots)], 2.6) for digit, dots in DIGITS.items()}
        name, letters = super().symbols()
        return Symbols(name, {**letters, **digits})

    def signs(self, devices: Devices) -> dict[str, Drawing]:
        return {written: self.draw_symbol(dots) for dots, (written, device) in _SIGNS.items() if device in devices}


def _cells(word: str) -> Iterator[str | Shown]:
    in_number = False
    for before, character in zip(" " + word, word, strict=False):
        if character in DIGITS:
            # After a shown mark too, where readers of braille would expect it.
            yield from [DIGITS[character]] if before in DIGITS else [NUMBER_SIGN, DIGITS[character]]
            in_number = True
        elif character in TABLE:
            yield from [LETTER_SIGN, TABLE[character]] if in_number else [TABLE[character]]
            in_number = False
        else:
            yield Shown(text=character)


def _letters(word: Word) -> Iterator[Letter]:
    in_number = False
    for item in word:
        if isinstance(item, str) and item in _SIGNS:
            in_number = item == NUMBER_SIGN
            yield Letter("", item, _SIGNS[item][0])
        else:
            yield looked_up(item, _BY_DIGIT if in_number else _BY_LETTER)
