"""The glyph puzzle: a message's bits, drawn as a maze-like inscription."""

from collections.abc import Collection, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.glyph.clue import GlyphClue, follow
from cluesmith.kinds.glyph.decode import decode, fits, readings
from cluesmith.kinds.glyph.deduce import Network
from cluesmith.kinds.glyph.devices import DESCRIPTIONS as DESCRIPTIONS
from cluesmith.kinds.glyph.draw import draw
from cluesmith.kinds.glyph.encode import alphabet_for, encode
from cluesmith.kinds.glyph.grid import TICK_BACK, TICK_ON
from cluesmith.kinds.glyph.guide import GlyphGuide
from cluesmith.kinds.glyph.options import GlyphOptions, GlyphStyle
from cluesmith.kinds.glyph.stones import teaching_stone
from cluesmith.kinds.glyph.teaching import bit_steps, path_steps
from cluesmith.kinds.glyph.terminal import show
from cluesmith.kinds.glyph.wording import alphabet_in_words
from cluesmith.locale import N_, ngettext
from cluesmith.model.abilities import Ambiguous, Difficulty, Mixable, ShowsInATerminal
from cluesmith.model.blocks import Step
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Count, Kind, Screen
from cluesmith.model.text import prepare, prepare_any_script
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import AnyOf, Sentence, Use


class Glyph(Kind[GlyphOptions, GlyphStyle, GlyphClue], Mixable, ShowsInATerminal, Ambiguous):
    title = N_("An Inscription")
    example = "Speak, friend, and enter"
    options, style, clue = GlyphOptions, GlyphStyle, GlyphClue
    looks_like = N_("an inscription")
    called = N_("Glyph")
    engravable = True
    varied_by = MappingProxyType({"layout": "maze"})
    lead_in = 300
    pace = MappingProxyType({"cells": 40, "rounds": 120})
    guide = GlyphGuide
    page_script = Path(__file__).with_name("cells.js")

    def options_at(self, difficulty: Difficulty, own: Collection[str]) -> Mapping[str, Any]:
        # The logic level would clash with a row's own characters.
        return {"level": "logic"} if difficulty == "hard" and {"charset", "alphabet"}.isdisjoint(own) else {}

    def prepare(self, message: str, options: GlyphOptions) -> str:
        if options.charset == "utf-8":
            return prepare_any_script(message)
        answer = prepare(
            message, AnyOf("remove it", Sentence("{} (which needs the dots level)", Use("charset", "utf-8")))
        )
        if options.level != "dots" and (beyond := [each for each in answer.upper() if not each.isascii()]):
            remedy = AnyOf(Use("level", "dots"), "reword it")
            sentence = Sentence("The {} level cannot carry the letter {}: {}.", options.level, beyond[0], remedy)
            raise PuzzleError(sentence, field="message")
        return answer if options.level == "dots" else answer.upper()

    def encode(self, answer: str, options: GlyphOptions) -> GlyphClue:
        return encode(answer, options)

    def decode(self, clue: GlyphClue) -> str:
        return decode(clue)

    def fits(self, clue: GlyphClue, answer: str) -> bool:
        return fits(clue, answer) if clue.level == "words" else decode(clue) == answer

    def readings(self, clue: GlyphClue, limit: int) -> list[str]:
        return readings(clue, limit)

    def suits(self, clue: GlyphClue, answer: str) -> bool:
        return True

    def effort(self, clue: GlyphClue) -> dict[str, Count]:
        trail = follow(clue)
        steps = Network(trail, clue.alphabet).deductions()[0] if clue.alphabet else []
        cells, rounds = len(trail.cells), steps[-1].round if steps else 0
        ticks = sum(mark in (TICK_BACK, TICK_ON) for mark in trail.marks.values())
        return {
            "cells": Count(cells, ngettext("{count:,} cell", "{count:,} cells", cells)),
            "ticks": Count(ticks, ngettext("{count:,} tick", "{count:,} ticks", ticks)),
            "rounds": Count(rounds, ngettext("{count:,} round", "{count:,} rounds", rounds)),
        }

    def left_out_of_picture(self, clue: GlyphClue) -> list[str]:
        if not clue.alphabet or set(clue.alphabet) <= set(alphabet_for("")):
            return []
        return [f"The glyph alone does not show its alphabet, so tell players: {alphabet_in_words(clue.alphabet)}"]

    def draw(self, clue: GlyphClue, style: GlyphStyle, answer: str | None = None) -> Drawing:
        # Revealed letters need the answer, which the clue gives.
        return draw(clue, style, answer or (decode(clue) if style.reveal_letters else ""), solved=answer is not None)

    def show(self, clue: GlyphClue, answer: str, solved: bool, screen: Screen) -> str:
        picture = show(clue, answer if solved else None, screen)
        return f"{picture}\nAlphabet: {alphabet_in_words(clue.alphabet)}" if clue.alphabet else picture

    def teaching_stone(self, step: int, clue: GlyphClue, style: GlyphStyle, answer: str) -> Drawing:
        return teaching_stone(step, clue, style, answer)

    def steps(self, devices: Devices) -> tuple[Step, ...]:
        return (*path_steps(devices), *bit_steps(devices))
