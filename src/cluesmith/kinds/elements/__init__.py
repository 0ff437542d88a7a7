"""The element puzzle: atomic numbers, and a short key."""

import re
from collections.abc import Collection, Iterator, Mapping
from types import MappingProxyType
from typing import Any

from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.elements.clue import ElementClue, decode
from cluesmith.kinds.elements.draw import draw
from cluesmith.kinds.elements.encode import encode
from cluesmith.kinds.elements.guide import ElementGuide
from cluesmith.kinds.elements.options import ElementOptions, ElementStyle
from cluesmith.kinds.elements.padlock import padlock_clues
from cluesmith.kinds.elements.prop import as_prop
from cluesmith.kinds.elements.teaching import steps
from cluesmith.kinds.elements.terminal import show
from cluesmith.kinds.elements.unlike import unlike_variants
from cluesmith.kinds.elements.variants import variants
from cluesmith.kinds.elements.wording import bare_numbers
from cluesmith.locale import N_, Notice, ngettext
from cluesmith.model.abilities import (
    Difficulty,
    HasNotices,
    HasText,
    HasUnlikeVariants,
    MakesAProp,
    Mixable,
    OpensALock,
    ShowsInATerminal,
)
from cluesmith.model.blocks import Step
from cluesmith.model.capitals import in_capitals
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Count, Kind, Screen
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Sentence, Use


class Elements(
    Kind[ElementOptions, ElementStyle, ElementClue],
    MakesAProp,
    Mixable,
    HasText,
    ShowsInATerminal,
    HasNotices,
    OpensALock,
    HasUnlikeVariants,
):
    title = N_("A Row of Tiles")
    example = "Find the frog statue in the lobby."
    options, style, clue = ElementOptions, ElementStyle, ElementClue
    looks_like = N_("tiles")
    called = N_("Elements")
    lead_in = 120
    pace = MappingProxyType({"tiles": 15, "reversals": 5, "rules": 45})
    weights = MappingProxyType({"rules": 2, "parts": 0})
    guide = ElementGuide

    def options_at(self, difficulty: Difficulty, own: Collection[str]) -> Mapping[str, Any]:
        return {"reverse": False} if difficulty == "easy" else {}

    def prepare(self, message: str, options: ElementOptions) -> str:
        answer = in_capitals(message, options.digits == "spell")
        if not re.search("[A-Z]", answer):
            sentence = Sentence("The message leaves nothing to encode: {}.", Use("digits", "spell"))
            raise PuzzleError(sentence, field="message")
        return answer

    def encode(self, answer: str, options: ElementOptions) -> ElementClue:
        return padlock_clues(answer, options.code, options)[0] if options.code else encode(answer, options)

    def decode(self, clue: ElementClue) -> str:
        return decode(clue)

    def variants(self, answer: str, options: ElementOptions, count: int) -> Iterator[ElementClue]:
        if options.code:
            return iter(padlock_clues(answer, options.code, options)[:count])
        return iter(variants(answer, options, count))

    def unlike_variants(self, answer: str, options: ElementOptions, count: int) -> Iterator[ElementClue]:
        return self.variants(answer, options, count) if options.code else iter(unlike_variants(answer, options, count))

    def lock_code(self, clue: ElementClue) -> str:
        return clue.code or ""

    def notices(self, clue: ElementClue) -> list[Notice]:
        if clue.variant or all(part.minimal for part in clue.parts):
            return []
        return [
            Notice(N_("The search ran out of steps: the puzzle is sound, but one with fewer rules or parts may exist."))
        ]

    def effort(self, clue: ElementClue) -> dict[str, Count]:
        numbers = [number for part in clue.parts for number in part.numbers]
        tiles, reversals = len(numbers), sum(number < 0 for number in numbers)
        rules, parts = sum(part.rule_count for part in clue.parts), len(clue.parts)
        return {
            "tiles": Count(tiles, ngettext("{count:,} tile", "{count:,} tiles", tiles)),
            "rules": Count(rules, ngettext("{count:,} rule", "{count:,} rules", rules)),
            "reversals": Count(reversals, ngettext("{count:,} reversal", "{count:,} reversals", reversals)),
            "parts": Count(parts, ngettext("{count:,} part", "{count:,} parts", parts)),
        }

    def draw(self, clue: ElementClue, style: ElementStyle, answer: str | None = None) -> Drawing:
        return draw(clue, answer is not None, with_key=answer is not None or not style.hide_key)

    def as_prop(self, clue: ElementClue, style: ElementStyle, message: str) -> Drawing:
        return as_prop(clue, with_key=not style.hide_key)

    def show(self, clue: ElementClue, answer: str, solved: bool, screen: Screen) -> str:
        return show(clue, screen.columns)

    def as_text(self, clue: ElementClue) -> str:
        return bare_numbers(clue)

    def steps(self, devices: Devices) -> tuple[Step, ...]:
        return steps(devices)
