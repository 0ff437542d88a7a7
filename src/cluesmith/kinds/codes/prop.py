"""A code as an inscription or a letter: bare symbols, with the lines and punctuation of its message."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from cluesmith.drawing.arranging import beside, wrapped
from cluesmith.drawing.inscriptions import letter, plaque
from cluesmith.drawing.lettering import text_width
from cluesmith.drawing.shapes import Drawing, Label, Rings, placed
from cluesmith.kinds.codes.clue import Letter, Symbol, Words
from cluesmith.support.errors import PuzzleError

_PUNCTUATION = ".,;:!?'’‘\"“”„«»()¿¡…-–—"
# In mm: the least height of a row, the size of marks, and the most of a word that stays on one row.
_ROW, _MARK, _WIDEST_WORD = 6.0, 9.0, 330.0

# A symbol's letter, or else one character of what stands between them.
_Item = Letter | str


def as_prop(
    words: Words, message: str, prepare: Callable[[str], str], draw: Callable[[Symbol], Drawing], gap: float
) -> Drawing:
    """Without a margin. `gap` is what keeps two of them apart."""
    symbols = {each.symbol: draw(each.symbol) for word in words for each in word if each.symbol}
    height = max([_ROW, *(symbol.height for symbol in symbols.values())])

    has_dots = any(symbol.gap for symbol in symbols.values())

    def word(items: list[_Item]) -> Iterator[Drawing]:
        shown = [
            _mark(each if isinstance(each, str) else each.character, height, has_dots)
            if isinstance(each, str) or each.symbol is None
            else _centred(symbols[each.symbol], height)
            for each in items
        ]
        return (beside(row, gap) for row in wrapped(shown, _WIDEST_WORD, gap))

    lines = [
        [piece for items in _split(line, " ") if items for piece in word(items)]
        for line in _split(list(_punctuated(words, _between_letters(message, prepare))), "\n")
    ]
    space, leading = max(3.2 * gap, 0.8 * height), 0.5 * min(height, 9) + 2
    return letter(lines, space, leading) if len(lines) > 1 else plaque(lines[0], space, leading)


def _between_letters(message: str, prepare: Callable[[str], str]) -> dict[int, str]:
    """By how many of the answer's letters come before it, what the message has there: spaces, marks and line ends."""
    found: dict[int, str] = {}
    text, count, done = "\n".join(message.strip().splitlines()), 0, 0
    for run in re.finditer(rf"[\s{re.escape(_PUNCTUATION)}]+", text):
        count += _letters_in(text[done : run.start()], prepare)
        found[count] = found.get(count, "") + re.sub(r"[^\S\n]", " ", run[0])
        done = run.end()
    # If the words were not prepared one by one, as a web address is not, the marks could land anywhere.
    is_sound = count + _letters_in(text[done:], prepare) == _letters_in(text, prepare)
    return found if is_sound else {}


def _letters_in(text: str, prepare: Callable[[str], str]) -> int:
    try:
        return sum(map(str.isalnum, prepare(text)))
    except PuzzleError:
        return 0


def _punctuated(words: Words, between: dict[int, str]) -> Iterator[_Item]:
    """A mark that the puzzle itself shows is never given twice."""
    count, own = 0, ""
    for each in (each for word in words for each in (*word, Letter(" ", None))):
        if not (each.sign or each.character.isalnum()):
            own += each.character
            continue
        yield from _gap(own, between.pop(count, ""))
        yield each
        count, own = count + (not each.sign), ""
    yield from _gap(own.rstrip(), between.get(count, ""))


def _gap(own: str, typed: str) -> str:
    if own.strip():
        return own + "\n" * typed.count("\n")
    # Beside dots and dashes, a dash would be read as part of the code.
    return re.sub("[-–—]", " ", typed) or own


def _split(items: list[_Item], separator: str) -> list[list[_Item]]:
    parts: list[list[_Item]] = [[]]
    for item in items:
        if item == separator:
            parts.append([])
        else:
            parts[-1].append(item)
    return parts


def _centred(symbol: Drawing, height: float) -> Drawing:
    return replace(symbol, height=height, shapes=tuple(placed(symbol.shapes, 0, (height - symbol.height) / 2)))


def _mark(character: str, height: float, has_dots: bool) -> Drawing:
    """It stands on the row's foot. Among drawn symbols a full stop is a small ring, which is no part of any."""
    if character == "." and has_dots:
        return Drawing(2.2, height, (Rings(((1.1, height - 0.4),), 0.9, 0.35),), character)
    width = text_width(character, _MARK) * 0.7
    return Drawing(width, height, (Label(character, width / 2, height, _MARK, face="italic"),), character)
