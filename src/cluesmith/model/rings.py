"""A message that ringed squares spell. Each ring has a small letter, which also marks its boxes in the message."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import Annotated

from pydantic import Field, StrictInt

from cluesmith.drawing.arranging import in_rows, stacked
from cluesmith.drawing.shapes import Drawing, Slot
from cluesmith.drawing.squares import SIDE, Square, row_of
from cluesmith.locale import _
from cluesmith.model.blocks import Flow
from cluesmith.model.kind import Clue
from cluesmith.model.word_lists import Word
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing

LETTER_LIMIT = 60
_Number = Annotated[StrictInt, Field(ge=0, le=100)]
# A square, by two numbers of its kind's choosing.
Place = tuple[_Number, _Number]


class RingedClue(Clue):
    # For each character of the message, the square that holds it, or the character itself if it is given.
    message: Annotated[
        tuple[Place | Annotated[str, Field(pattern=r"^[ -~\p{Lu}]$")], ...], Field(max_length=2 * LETTER_LIMIT)
    ] = ()

    def rings(self) -> dict[Place, str]:
        """Each with its small letter."""
        places = dict.fromkeys(each for each in self.message if not isinstance(each, str))
        if len(places) > len(ascii_lowercase):
            raise PuzzleError("The puzzle has too many rings: undo any edits, or make it again.")
        return dict(zip(places, ascii_lowercase, strict=False))

    def spelled(self, letters: Mapping[Place, str]) -> str:
        if not self.rings().keys() <= letters.keys():
            raise PuzzleError("A ring lies on no square: undo any edits, or make the puzzle again.")
        return "".join(each if isinstance(each, str) else letters[each] for each in self.message)

    def for_the_page(self) -> list[str]:
        """The message as the names of its squares, and its given characters."""
        return [each if isinstance(each, str) else name_of(each) for each in self.message]


def name_of(place: Place) -> str:
    return f"{place[0]},{place[1]}"


def ringed(
    answer: str, words: Mapping[Word, Sequence[Place]], given: Sequence[Place], chance: Chance
) -> tuple[Place | str, ...]:
    """The rings are spread over the words, so that every word counts. A letter that no word has is given."""
    squares = [(word, *pair) for word, places in words.items() for pair in zip(word.letters, places, strict=True)]
    _check_enough(answer, {letter for _word, letter, _place in squares})
    # A ring on a printed letter is nothing to solve, so it serves only if the message has no other.
    squares = [each for each in squares if each[2] not in given and each[1] in answer] or squares
    spare = len(ascii_lowercase) - len(set(answer) - {" "})
    uses: Counter[Word] = Counter()
    rings: dict[Place, str] = {}
    message: list[Place | str] = []
    for character in answer:
        earlier = [place for place, letter in rings.items() if letter == character]
        fresh = [(word, place) for word, letter, place in squares if letter == character and place not in rings]
        if fresh and len(rings) < len(ascii_lowercase) and (spare > 0 or not earlier):
            word, place = min(chance.shuffled(fresh), key=lambda each: uses[each[0]])
            uses[word] += 1
            spare -= bool(earlier)
            rings[place], earlier = character, [place]
        message.append(chance.choice(earlier) if earlier else character)
    return tuple(message)


def _check_enough(answer: str, at_hand: set[str]) -> None:
    letters = list(filter(str.isalpha, answer))
    lacking = [letter for letter in letters if letter not in at_hand]
    if 2 * len(lacking) > len(letters):
        raise PuzzleError(
            f"The words have no {listing(sorted(set(lacking)), 'or')}, so most of the message would have to be "
            "given: add words with those letters, or reword the message.",
            field="message",
        )


def message_row(clue: RingedClue, answer: str | None = None) -> Flow:
    """Boxes to copy the ringed letters into or, given the answer, the same filled in."""
    rings = clue.rings()

    def boxes() -> Iterator[Drawing]:
        for at, each in enumerate(clue.message):
            if each == " ":
                yield Drawing(SIDE / 2, 0.1, (), _("new word,"), (Slot(0, 0, 0, 0, 0, " "),))
            elif isinstance(each, str):
                yield replace(row_of([Square(given=each)], each), slots=(Slot(0, 0, SIDE, SIDE, 0, each),))
            else:
                alt = _("The letter in ring {ring}", ring=rings[each])
                yield row_of([Square(name_of(each), alt, written=answer[at] if answer else "", mark=rings[each])], alt)

    words = "".join(" " if each == " " else "x" for each in clue.message).split(" ")
    return Flow(tuple(boxes()), (*(len(word) + 1 for word in words[:-1]), len(words[-1])))


def as_one_picture(parts: Sequence[Drawing], clue: RingedClue, answer: str | None) -> Drawing:
    """With the message's boxes beneath."""
    rows = []
    if clue.message:
        flow, width = message_row(clue, answer), max(130, *(part.width for part in parts))
        rows = [in_rows(flow.items, flow.words, width)]
    return replace(stacked([*parts, *rows], 6, 7, centred=True), cell=SIDE)
