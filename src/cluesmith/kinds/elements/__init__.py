"""The element puzzle: atomic numbers, and a short key."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from types import MappingProxyType
from typing import Any

from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.elements.clue import ElementClue, decode
from cluesmith.kinds.elements.draw import draw
from cluesmith.kinds.elements.encode import encode
from cluesmith.kinds.elements.guide import ElementGuide
from cluesmith.kinds.elements.lock_drawing import draw_lock, lock_prop, rule_of, shown_as_text
from cluesmith.kinds.elements.lock_guide import LockGuide
from cluesmith.kinds.elements.lock_words import lock_clues
from cluesmith.kinds.elements.options import ElementOptions, ElementStyle
from cluesmith.kinds.elements.padlock import padlock_clues
from cluesmith.kinds.elements.prop import as_prop
from cluesmith.kinds.elements.table import symbol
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
from cluesmith.model.combinations import Combination
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Count, Kind, Screen
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Sentence, Use


def _for_a_lock(answer: str, options: ElementOptions) -> Iterator[ElementClue]:
    """None unless players are to find digits."""
    if options.code:
        return iter(padlock_clues(answer, options.code, options))
    if answer.isdigit():
        return lock_clues(answer, options)
    if options.tiles == "symbol":
        template = "Symbols would spell the answer out, so they serve only for a lock's digits: {}."
        raise PuzzleError(Sentence(template, Use("tiles", "number")), field="tiles")
    return iter(())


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

    def carry(self, combination: Combination, options: ElementOptions) -> str:
        return combination.shown if combination.type == "digits" else super().carry(combination, options)

    def encode(self, answer: str, options: ElementOptions) -> ElementClue:
        return next(_for_a_lock(answer, options), None) or encode(answer, options)

    def guide_for(self, clue: ElementClue) -> type[ElementGuide]:
        return LockGuide if clue.lock_code else ElementGuide

    def decode(self, clue: ElementClue) -> str:
        return decode(clue)

    def variants(self, answer: str, options: ElementOptions, count: int) -> Iterator[ElementClue]:
        return iter(list(islice(_for_a_lock(answer, options), count)) or variants(answer, options, count))

    def unlike_variants(self, answer: str, options: ElementOptions, count: int) -> Iterator[ElementClue]:
        return iter(list(islice(_for_a_lock(answer, options), count)) or unlike_variants(answer, options, count))

    def lock_code(self, clue: ElementClue) -> str:
        return clue.lock_code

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
        if clue.lock_code:
            return draw_lock(clue, answer is not None, with_key=answer is not None or not style.hide_key)
        return draw(clue, answer is not None, with_key=answer is not None or not style.hide_key)

    def as_prop(self, clue: ElementClue, style: ElementStyle, message: str) -> Drawing:
        return (lock_prop if clue.lock_code else as_prop)(clue, with_key=not style.hide_key)

    def show(self, clue: ElementClue, answer: str, solved: bool, screen: Screen) -> str:
        if clue.lock_code:
            worked = ", ".join(f"{symbol(number)} {number}" for number in clue.numbers)
            return f"Players see: {shown_as_text(clue)}\nKey: {rule_of(clue)}.\nNumbers: {worked}"
        return show(clue, screen.columns)

    def as_text(self, clue: ElementClue) -> str:
        return f"{shown_as_text(clue)}\n{rule_of(clue)}" if clue.lock_code else bare_numbers(clue)

    def steps(self, devices: Devices) -> tuple[Step, ...]:
        return steps(devices)
