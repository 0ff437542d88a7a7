"""The author's own riddle or rhyme. It is the one kind that shows its message, and so has nothing to verify."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field

from cluesmith.drawing.arranging import stacked
from cluesmith.drawing.lettering import text_width, wrap
from cluesmith.drawing.shapes import Drawing, Label, Photo
from cluesmith.locale import N_, _, ngettext
from cluesmith.model.abilities import HasText, PrintsOwnText
from cluesmith.model.blocks import Blocks, Figure, Passage, Step, Text
from cluesmith.model.combinations import Combination
from cluesmith.model.guide import Devices, Guide, Hint
from cluesmith.model.kind import Clue, Count, Kind, Seeded
from cluesmith.model.look import clean_text
from cluesmith.model.options import Options, option
from cluesmith.model.pictures import Illustration, check_drawable, proportions
from cluesmith.model.text import INVISIBLE, MESSAGE_LIMIT, check_length
from cluesmith.support.errors import PuzzleError, blaming
from cluesmith.support.sentences import Drop, Named, Sentence

LINE_LIMIT = 60
# In mm: the lettering, the widest line, and the box for a picture.
_SIZE, _WIDEST, _PICTURE = 7.0, 190.0, (80.0, 56.0)


def _as_typed(message: str) -> str:
    check_length(len(message))
    if re.search("[\ud800-\udfff]", message):
        raise PuzzleError("The message has a stray byte, which is no character: type it again.", field="message")
    with blaming("message"):
        text = "\n".join(line.rstrip() for line in clean_text(message).split("\n"))
    if not INVISIBLE.sub("", text).strip():
        raise PuzzleError("The message is empty: type the text that players should get.", field="message")
    if text.count("\n") >= LINE_LIMIT:
        raise PuzzleError(f"The message has more than {LINE_LIMIT} lines: shorten it.", field="message")
    check_length(len(text))
    return text


class PlainClue(Clue):
    text: Annotated[str, Field(min_length=1, max_length=MESSAGE_LIMIT), AfterValidator(_as_typed)]


class PlainStyle(Options):
    picture: Illustration = option(
        "", "A picture to go with it, as a PNG, JPEG, WebP or SVG.", common=True, sort="picture", for_machines=False
    )

    def updated(self, values: Mapping[str, Any]) -> Self:
        if "picture" not in values:
            return self
        style = super().updated(values)
        check_drawable(style.picture, "picture")
        return style


def _illustration(data_url: str) -> Drawing:
    width = min(_PICTURE[0], _PICTURE[1] * proportions(data_url))
    height = width / proportions(data_url)
    return Drawing(width, height, (Photo(data_url, 0, 0, width, height),), _("A picture"))


def _lettering(text: str) -> Drawing:
    # Prose is wrapped to make a block of pleasing shape. Verse keeps its lines.
    room = _WIDEST if "\n" in text else min(max((2.8 * text_width(text, _SIZE) * _SIZE) ** 0.5, 75), _WIDEST)
    lines = [part for line in text.split("\n") for part in wrap(line, _SIZE, room)]
    width, pitch = max(20, *(text_width(line, _SIZE) for line in lines)), 1.35 * _SIZE
    labels = (Label(line, width / 2, row * pitch + _SIZE, _SIZE, face="own") for row, line in enumerate(lines) if line)
    return Drawing(width, len(lines) * pitch, tuple(labels), " ".join(text.split()))


class PlainGuide(Guide[PlainClue, PlainStyle]):
    def puzzle(self, is_taught: bool) -> Blocks:
        pictures = [Figure(_illustration(self.style.picture), main=True, largest=1.7)] if self.style.picture else []
        return [*pictures, Passage(tuple(self.clue.text.split("\n")))]

    def teaching_hints(self) -> list[Hint]:
        return []

    def solving_hints(self) -> list[Hint]:
        return []

    def solution(self) -> Blocks:
        note = _("Players read this as it is: there is nothing to decode.")
        return [Text(note), Passage(tuple(self.clue.text.split("\n")))]


class Plain(Kind[Seeded, PlainStyle, PlainClue], HasText, PrintsOwnText):
    title = N_("A Riddle")
    example = "I have hands but cannot clap.\nLook behind me for your map."
    clue, style = PlainClue, PlainStyle
    limit = f"{MESSAGE_LIMIT:,} characters on {LINE_LIMIT} lines"
    hides_message = False
    varied_by = None
    guide = PlainGuide

    def prepare(self, message: str, options: Seeded) -> str:
        return _as_typed(message)

    def carry(self, combination: Combination, options: Seeded) -> str:
        sentence = Sentence(
            "A riddle would print the combination: {}, and give it as {}.", Drop("lock", True), Named("solution")
        )
        raise PuzzleError(sentence, field="lock")

    def encode(self, answer: str, options: Seeded) -> PlainClue:
        return PlainClue(text=answer)

    def decode(self, clue: PlainClue) -> str:
        return clue.text

    def draw(self, clue: PlainClue, style: PlainStyle, answer: str | None = None) -> Drawing:
        pictures = [_illustration(style.picture)] if style.picture else []
        return replace(stacked([*pictures, _lettering(clue.text)], 5, 11, centred=True), cell=2 * _SIZE)

    def steps(self, devices: Devices) -> Sequence[Step]:
        return []

    def effort(self, clue: PlainClue) -> dict[str, Count]:
        count = len(clue.text.split())
        return {"words": Count(count, ngettext("{count:,} word", "{count:,} words", count))}

    def own_text(self, clue: PlainClue) -> dict[str, str]:
        return {"message": clue.text}

    def as_text(self, clue: PlainClue) -> str:
        return clue.text
