"""The book cipher: each letter is a line, a word and a letter of a text."""

import re
from collections import Counter
from dataclasses import replace
from types import MappingProxyType
from typing import Annotated

from pydantic import AfterValidator, Field

from cluesmith.drawing.inscriptions import MARGIN, as_one_prop, carved
from cluesmith.drawing.lettering import text_width, wrap
from cluesmith.drawing.shapes import Drawing, Label, Rings, Shape, placed
from cluesmith.kinds.codes.clue import CodeClue, Letter, Shown, Symbol, Words
from cluesmith.kinds.codes.code import Cipher
from cluesmith.kinds.codes.draw import lettered, picture
from cluesmith.kinds.codes.guide import CodeGuide
from cluesmith.kinds.codes.places import Place, letter_at, safe_places, tidied
from cluesmith.locale import N_, Notice, _, fact
from cluesmith.model.abilities import HasNotices, MayNeedItsSite, PrintsOwnText
from cluesmith.model.blocks import Blocks, Passage, Step, Text
from cluesmith.model.guide import Devices, Hint
from cluesmith.model.kind import Count, Screen, Seeded
from cluesmith.model.look import CleanText
from cluesmith.model.options import Options, option
from cluesmith.model.text import gives_away
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import AnyOf, Drop, Named, Sentence, Use

TEXT_LIMIT, LINE_LIMIT = 6000, 100
_BEST_PLACES = 12
UNPRINTED = "a text that is not printed"


def _checked_text(text: str) -> str:
    if re.fullmatch(r"\S+\.(txt|md|docx?|rtf)", text):
        raise PuzzleError(f"{quote(text)} looks like the name of a file: give the text itself.")
    if text and not safe_places(tidied(text)):
        raise PuzzleError("The text has no letter from A to Z that every reader would count alike: give another.")
    if tidied(text).count("\n") >= LINE_LIMIT:
        raise PuzzleError(f"The text has more than {LINE_LIMIT} lines: give only its first part.")
    return text


class BookOptions(Seeded):
    text: Annotated[CleanText, AfterValidator(_checked_text)] = option(
        "",
        "The text that players count in, line for line as they will see it. Without one, a verse of ours serves.",
        common=True,
        for_all_rows=True,
        max_length=TEXT_LIMIT,
    )


class BookStyle(Options):
    print_text: bool = option(
        True,
        "Print the text. Leave it off if players will find it at the site.",
        common=True,
        for_all_rows=True,
        for_machines=False,
    )


class BookClue(CodeClue):
    text: Annotated[CleanText, Field(min_length=1, max_length=TEXT_LIMIT)]


class BookGuide(CodeGuide):
    def devices(self) -> Devices:
        return super().devices() | (set() if self.style.print_text else {UNPRINTED})

    def key(self, clue: BookClue) -> Blocks:
        return [Passage(tuple(clue.text.split("\n")), numbered=True)]

    def puzzle(self, is_taught: bool) -> Blocks:
        *text, places = super().puzzle(is_taught)
        return [*text, places] if self.style.print_text else [places]

    def in_short(self, devices: Devices) -> list[str]:
        finding, counting, *others = super().in_short(devices)
        return [finding, *([counting] if UNPRINTED in devices else []), *others]

    def solving_hints(self) -> list[Hint]:
        if self.style.print_text:
            return super().solving_hints()
        words = " ".join(self.clue.text.split()[:4])[:60]
        finding = Hint(_("The text"), [Text(_("The text to count in starts “{words}”…", words=words))], particular=True)
        return [finding, *super().solving_hints()]


class Book(Cipher[BookOptions, BookStyle, BookClue], HasNotices, PrintsOwnText, MayNeedItsSite):
    title = N_("Chapter and Verse")
    example = "Meet at the fountain"
    looks_like = N_("three numbers in each frame")
    called = N_("Book cipher")
    guide = BookGuide
    letter_gap = 4.0
    nudge = N_("Three numbers can be an address. Is there any writing close by?")
    clue, options, style = BookClue, BookOptions, BookStyle
    lead_in = 90
    pace = MappingProxyType({"symbols": 15})

    def encode(self, answer: str, options: BookOptions) -> BookClue:
        text, chance = tidied(options.text) or fact("book", "verse"), Chance("book", options.seed, answer)
        uses: Counter[Place] = Counter()
        best = {
            letter: sorted(safe_places(text).get(letter, ()), key=_counting)[:_BEST_PLACES] for letter in set(answer)
        }
        letters = list(filter(str.isalpha, answer))
        if not any(best.values()) or 2 * sum(not best[letter] for letter in letters) > len(letters):
            template = "{} lacks most of the message's letters, which would be printed as they are: give a longer text."
            sentence = Sentence(template, Named("text"))
            raise PuzzleError(sentence, field="text")

        def item(letter: str) -> Place | Shown:
            if not best[letter]:
                return Shown(text=letter)
            place = min(best[letter], key=lambda each: _counting(each) + 6 * uses[each] + 4 * chance.fraction())
            uses[place] += 1
            return place

        return BookClue(text=text, words=tuple(tuple(map(item, word)) for word in answer.split()))

    def example_of(self, text: str) -> BookClue:
        # A lone mark needs a letter beside it, which is then dropped.
        clue = self.encode(f"{text} A", BookOptions(text=fact("book", "example_text")))
        return clue.model_copy(update={"words": clue.words[:-1]})

    def words_of(self, clue: BookClue) -> Words:
        lines = [line.split() for line in clue.text.split("\n")]

        def letter(item: Symbol | Shown) -> Letter:
            if isinstance(item, Shown):
                return Letter(item.text, None)
            if not isinstance(item, tuple):
                raise PuzzleError(
                    f"{quote(item)} is no line, word and letter: undo any edits, or make the puzzle again."
                )
            return Letter(letter_at(lines, item), item)

        return [[letter(item) for item in word] for word in clue.words]

    def draw_symbol(self, symbol: Symbol) -> Drawing:
        text = self.symbol_as_text(symbol, unicode=True)
        return lettered(text, 5, sum(2.9 if each.isdigit() else 1.4 for each in text))

    def symbol_as_text(self, symbol: Symbol, unicode: bool) -> str:
        return ":".join(map(str, symbol)) if isinstance(symbol, tuple) else str(symbol)

    def draw(self, clue: BookClue, style: BookStyle, answer: str | None = None) -> Drawing:
        heading = _numbered(clue.text) if style.print_text else None
        return picture(self.words_of(clue), self.script, answer is not None, heading)

    def carve_symbol(self, symbol: Symbol) -> Drawing:
        return carved(self.symbol_as_text(symbol, unicode=True), 6.5)

    def as_prop(self, clue: BookClue, style: BookStyle, message: str) -> Drawing:
        prop = super().as_prop(clue, style, message)
        if not style.print_text:
            return prop
        bare = replace(prop, height=prop.height - 2 * MARGIN, shapes=tuple(placed(prop.shapes, 0, -MARGIN)))
        return as_one_prop([_numbered(clue.text), bare], prop.cell)

    def own_steps(self, devices: Devices) -> list[Step]:
        finding = _("Each frame points to one letter of the text: its line, its word in that line, and its letter.")
        counting = _("Count from 1, from the top and from the left.")
        if UNPRINTED in devices:
            counting = _(
                "If the text is not printed here, look for it. Count from 1, from the top and from the left. "
                "Every line with a letter or a number on it counts, even a heading or a date."
            )
        return [
            Step(finding, _("Line, word, letter."), self.picture_of(_example_words()[1][1].upper(), "none")),
            Step(counting, _("Count."), _ringed_letter(), tuple(_example_words())),
        ]

    def effort(self, clue: BookClue) -> dict[str, Count]:
        return {"symbols": super().effort(clue)["symbols"]}

    def own_text(self, clue: BookClue) -> dict[str, str]:
        return {"text": clue.text}

    def needs_its_site(self, style: BookStyle) -> bool:
        return not style.print_text

    def check_style(self, clue: BookClue, style: BookStyle) -> None:
        if clue.text == fact("book", "verse") and not style.print_text:
            remedy = AnyOf(Sentence("{} to give the one that they will find", Use("text")), Drop("print_text", False))
            raise PuzzleError(Sentence("Players would have no text to count in: {}.", remedy), field="print_text")

    def notices(self, clue: BookClue) -> list[Notice]:
        letters = (letter for word in self.words_of(clue) for letter in word)
        lacking = sorted({letter.character for letter in letters if not letter.symbol and letter.character.isalpha()})
        notices = []
        if lacking:
            shown = N_(
                "The text has no {letters} that every reader would count alike, so the puzzle shows what it lacks. "
                "Counting stops at a line's first hyphen, apostrophe, digit or lone mark: "
                "for more letters, give more lines."
            )
            notices.append(Notice(shown, {"letters": "/".join(lacking)}))
        if gives_away(clue.text, self.decode(clue)):
            notices.append(Notice(N_("The text holds the whole answer, so players may guess it.")))
        return notices

    def show(self, clue: BookClue, answer: str, solved: bool, screen: Screen) -> str:
        lines = (f"{number:>2}  {line}" for number, line in enumerate(clue.text.split("\n"), 1))
        return "\n".join([*lines, "", super().show(clue, answer, solved, screen)])


def _counting(place: Place) -> float:
    """How much work it is to find."""
    line, word, letter = place
    return 0.1 * line + 0.4 * word + 1.5 * letter


def _numbered(text: str) -> Drawing:
    size, pitch, indent = 5.2, 7.0, 9.0
    shapes: list[Shape] = []
    y = width = 0.0
    for number, line in enumerate(text.split("\n"), 1):
        shapes.append(Label(str(number), indent - 3, y + size, size * 0.85, "end", face="bold"))
        for part in wrap(line, size, 170):
            shapes.append(Label(part, indent, y + size, size, "start", face="own"))
            y, width = y + pitch, max(width, text_width(part, size))
    return Drawing(indent + width, y + 3, tuple(shapes), " ".join(text.split()))


def _example_words() -> list[str]:
    """The first of each line of the example's text."""
    return [line.split()[0] for line in fact("book", "example_text").split("\n")]


def _ringed_letter() -> Drawing:
    """For a step: 2:1:2 in the example's text."""
    shapes: list[Shape] = [Rings(((8.5, 7.9),), 1.9, 0.25, "accent")]
    for row, line in enumerate(f"{word[:4]}…" for word in _example_words()):
        shapes.append(Label(str(row + 1), 1.4, 4 + 5 * row, 3.4, tone="accent", face="bold"))
        shapes += (Label(each, 5.6 + 2.9 * at, 4 + 5 * row, 3.7) for at, each in enumerate(line))
    return Drawing(25, 10.6, tuple(shapes), _("A text with one letter ringed"))
