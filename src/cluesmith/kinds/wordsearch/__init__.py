"""A word search. If it has a message, the letters that are left over are exactly that."""

import re
import textwrap
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from cluesmith.drawing.arranging import stacked
from cluesmith.drawing.inscriptions import as_one_prop, carved, plaque
from cluesmith.drawing.lettering import block_of, in_columns, in_lines
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.wordsearch.board import Size
from cluesmith.kinds.wordsearch.clue import ASTERISK, ORNAMENT, SearchClue, found_words, leftovers
from cluesmith.kinds.wordsearch.draw import as_text, draw, solved
from cluesmith.kinds.wordsearch.from_list import from_list
from cluesmith.kinds.wordsearch.from_topic import from_topic
from cluesmith.kinds.wordsearch.guide import SearchGuide, steps
from cluesmith.locale import N_, Notice, language
from cluesmith.model.abilities import Difficulty, HasNotices, HasText, Mixable, PrintsOwnText, ShowsInATerminal
from cluesmith.model.blocks import Step
from cluesmith.model.grid_clue import Cell, answer_within, suits_a_grid, word_lengths
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Count, Kind, Screen
from cluesmith.model.options import Options, option
from cluesmith.model.word_lists import (
    TOPICS,
    Topic,
    TopicOptions,
    Word,
    notices_about,
    own_words,
    topic_words,
    words_and_letters,
)
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError

LETTER_LIMIT = 120
_STEPS, _LARGEST = 120_000, 30


def _as_a_size(text: Any) -> str:
    """
    >>> _as_a_size("12 × 10"), _as_a_size(9)
    ('12x10', '9x9')
    """
    sides = re.fullmatch(r"\s*([0-9]{1,3})(?:\s*[x×*]\s*([0-9]{1,3}))?\s*", str(text).lower())
    if not sides or not all(3 <= int(side) <= _LARGEST for side in sides.groups(sides[1])):
        raise PuzzleError(f"Give the grid as columns and rows from 3 to {_LARGEST}, such as 12x12.", field="grid")
    return "x".join(str(int(side)) for side in sides.groups(sides[1]))


class SearchOptions(TopicOptions):
    use_prompts: bool = option(False, "List the prompts in place of their words.", common=True)
    grid: Annotated[str, BeforeValidator(_as_a_size)] | None = option(
        None, "The columns and rows. By default the grid suits its words.", placeholder="12x12", common=True
    )
    directions: Literal["easy", "all"] = option(
        "easy", "Whether words run only right and down, or in all eight directions.", common=True, for_all_rows=True
    )


def _words_for(size: Size | None, topic: Topic | None, chance: Chance) -> list[Word]:
    """Enough to cover about half of the grid."""
    columns, rows = size or (12, 12)
    return topic_words(topic, "", min(max(columns * rows // 11, 1), 40), range(3, max(columns, rows) + 1), chance)


def _marked(clue: SearchClue) -> set[Cell]:
    return set(leftovers(clue)) or {cell for cells in found_words(clue).values() for cell in cells}


class WordSearch(
    Kind[SearchOptions, Options, SearchClue], Mixable, HasText, ShowsInATerminal, HasNotices, PrintsOwnText
):
    title = N_("A Word Search")
    example = "Look in the oven"
    looks_like = N_("a word search")
    called = N_("Word search")
    clue, options = SearchClue, SearchOptions
    limit = f"{LETTER_LIMIT} letters"
    takes_words = True
    lead_in = 30
    pace = MappingProxyType({"words": 25, "letters": 5})
    guide = SearchGuide
    page_script = Path(__file__).with_name("search.js")

    def options_at(self, difficulty: Difficulty, own: Collection[str]) -> Mapping[str, Any]:
        return {"directions": "easy" if difficulty == "easy" else "all"}

    def prepare(self, message: str, options: SearchOptions) -> str:
        return answer_within(message, LETTER_LIMIT, "a word search")

    def encode(self, answer: str, options: SearchOptions) -> SearchClue:
        chance, budget = Chance("wordsearch", options.seed, answer), Budget(_STEPS)
        hidden, all_directions = answer.replace(ORNAMENT, ASTERISK), options.directions == "all"
        size = (int(options.grid.split("x")[0]), int(options.grid.split("x")[1])) if options.grid else None
        own = own_words(options.words, answer, options.use_prompts) if options.words else []
        if options.use_prompts and not any(word.prompt for word in own):
            raise PuzzleError("The words have no prompts: give each as “cat: It purrs”.", field="use_prompts")
        try:
            if own or not answer:
                words = [word.letters for word in own or _words_for(size, options.topic, chance)]
                board = from_list(hidden, words, size, all_directions, chance, budget)
            else:
                topic = chance.choice([options.topic] if options.topic else TOPICS)
                board = from_topic(hidden, topic, size, all_directions, chance, budget)
        except OutOfSteps:
            if size:
                raise PuzzleError(
                    "The words and the message do not fill that grid: try another.", field="grid"
                ) from None
            raise PuzzleError(
                "In every grid that was tried, the message spells a listed or rude word by accident: reword it.",
                field="message",
            ) from None
        # Prompts in the order of the alphabet would tell how their words begin.
        own = own if options.use_prompts else sorted(own, key=lambda word: language().sort_key(word.letters))
        return SearchClue(
            grid=board.grid.text_rows(),
            words=tuple(word.letters for word in own) or board.words(),
            typed=tuple(word.typed for word in own) or None,
            prompts=tuple(word.prompt for word in own) if options.use_prompts else None,
            word_lengths=word_lengths(answer),
            is_lock=options.lock,
        )

    def decode(self, clue: SearchClue) -> str:
        found_words(clue)
        return clue.spaced("".join(map(clue.letter, leftovers(clue))).replace(ASTERISK, ORNAMENT))

    def draw(self, clue: SearchClue, style: Options, answer: str | None = None) -> Drawing:
        grid = solved(clue) if answer is not None else draw(clue)
        words = in_lines(clue.listed(), max(grid.width, 100)) if clue.prompts else in_columns(clue.listed(), grid.width)
        parts = [grid, words, block_of(clue.lengths_in_brackets(), 4.4, grid.width)]
        return replace(stacked(parts, 3, 7, centred=True), cell=grid.cell, pen=grid.pen)

    def as_prop(self, clue: SearchClue, style: Options, message: str) -> Drawing:
        if clue.prompts:
            return self.draw(clue, style)
        grid, words = draw(clue), plaque([carved(word, 4.6) for word in clue.listed()], 4, 2.6)
        return replace(as_one_prop([grid, words], grid.cell), pen=grid.pen)

    def steps(self, devices: Devices) -> list[Step]:
        return steps(devices)

    def effort(self, clue: SearchClue) -> dict[str, Count]:
        return words_and_letters(len(clue.words), sum(clue.word_lengths))

    def suits(self, clue: SearchClue, answer: str) -> bool:
        return suits_a_grid(answer)

    def notices(self, clue: SearchClue) -> list[Notice]:
        notices = notices_about(clue.entries())
        if sum(clue.word_lengths) > 1.5 * sum(map(len, clue.words)):
            crowded = N_(
                "Most of the grid is the message, so players may read it without finding the words: give more words."
            )
            notices.append(Notice(crowded))
        return notices

    def own_text(self, clue: SearchClue) -> dict[str, str]:
        return {"words": ", ".join([*clue.typed, *(clue.prompts or ())])} if clue.typed else {}

    def as_text(self, clue: SearchClue) -> str:
        return f"{as_text(clue)}\n\n{', '.join(clue.listed())}\n{clue.lengths_in_brackets()}".rstrip()

    def show(self, clue: SearchClue, answer: str, solved: bool, screen: Screen) -> str:
        words = textwrap.fill(", ".join(clue.listed()), max(screen.columns, 24))
        return f"{as_text(clue, _marked(clue) if solved else ())}\n\n{words}"
