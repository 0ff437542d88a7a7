"""A word search whose leftover letters are exactly the answer."""

import textwrap
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from cluesmith.drawing.arranging import stacked
from cluesmith.drawing.inscriptions import as_one_prop, carved, plaque
from cluesmith.drawing.lettering import block_of
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.wordsearch.clue import ASTERISK, ORNAMENT, SearchClue, leftovers
from cluesmith.kinds.wordsearch.draw import as_text, draw, solved, word_list
from cluesmith.kinds.wordsearch.from_list import from_list
from cluesmith.kinds.wordsearch.from_topic import TOPICS, Topic, from_topic
from cluesmith.kinds.wordsearch.guide import SearchGuide, steps
from cluesmith.kinds.wordsearch.word_lists import check_secrecy, words_in
from cluesmith.locale import N_, Notice, ngettext
from cluesmith.locale import fact as fact
from cluesmith.model.abilities import Difficulty, HasNotices, HasText, Mixable, PrintsOwnText, ShowsInATerminal
from cluesmith.model.blocks import Step
from cluesmith.model.grid_clue import answer_within, suits_a_grid, word_lengths
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Count, Kind, Screen, Seeded
from cluesmith.model.look import CleanText
from cluesmith.model.options import Options, option
from cluesmith.model.spelling_changes import changes
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError

LETTER_LIMIT = 120
_STEPS = 120_000


def _as_one_text(words: Any) -> Any:
    """A program may give a list."""
    return (
        "".join(f"{word}\n" if len(words) > 1 else f"{word}," for word in words)
        if isinstance(words, list | tuple)
        else words
    )


class SearchOptions(Seeded):
    topic: Topic | None = option(
        None, "Where the words come from. Without one, the seed picks.", common=True, for_all_rows=True
    )
    words: Annotated[CleanText, BeforeValidator(_as_one_text)] = option(
        "", "Your own words instead, with commas between. All of them are placed.", common=True, max_length=1500
    )
    directions: Literal["easy", "all"] = option(
        "easy", "Whether words run only right and down, or in all eight directions.", common=True, for_all_rows=True
    )


class WordSearch(
    Kind[SearchOptions, Options, SearchClue], Mixable, HasText, ShowsInATerminal, HasNotices, PrintsOwnText
):
    title = N_("A Word Search")
    example = "Look in the oven"
    looks_like = N_("a word search")
    called = N_("Word search")
    clue, options = SearchClue, SearchOptions
    limit = f"{LETTER_LIMIT} letters"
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
        own = words_in(options.words) if options.words else {}
        check_secrecy(own, answer)
        try:
            if own:
                board = from_list(hidden, list(own), all_directions, chance, budget)
            else:
                topics = [options.topic] if options.topic else list(TOPICS)
                board = from_topic(hidden, chance.choice(topics), all_directions, chance, budget)
        except OutOfSteps:
            raise PuzzleError(
                "In every grid that was tried, the message spells a listed or rude word by accident: reword it.",
                field="message",
            ) from None
        typed = tuple(own[word] for word in board.words()) if own else None
        return SearchClue(
            grid=board.grid.text_rows(),
            words=board.words(),
            typed=typed,
            word_lengths=word_lengths(answer),
            is_lock=options.lock,
        )

    def decode(self, clue: SearchClue) -> str:
        return clue.spaced("".join(map(clue.letter, leftovers(clue))).replace(ASTERISK, ORNAMENT))

    def draw(self, clue: SearchClue, style: Options, answer: str | None = None) -> Drawing:
        grid = solved(clue) if answer else draw(clue)
        parts = [grid, word_list(clue.listed(), grid.width), block_of(clue.lengths_in_brackets(), 4.4, grid.width)]
        return replace(stacked(parts, 3, 7, centred=True), cell=grid.cell, pen=grid.pen)

    def as_prop(self, clue: SearchClue, style: Options, message: str) -> Drawing:
        grid, words = draw(clue), plaque([carved(word, 4.6) for word in clue.listed()], 4, 2.6)
        return replace(as_one_prop([grid, words], grid.cell), pen=grid.pen)

    def steps(self, devices: Devices) -> list[Step]:
        return steps(devices)

    def effort(self, clue: SearchClue) -> dict[str, Count]:
        words, letters = len(clue.words), sum(clue.word_lengths)
        return {
            "words": Count(words, ngettext("{count:,} word", "{count:,} words", words)),
            "letters": Count(letters, ngettext("{count:,} letter", "{count:,} letters", letters)),
        }

    def suits(self, clue: SearchClue, answer: str) -> bool:
        return suits_a_grid(answer)

    def notices(self, clue: SearchClue) -> list[Notice]:
        notices = []
        if changed := [each for pair in zip(clue.typed or (), clue.words, strict=False) for each in changes(*pair)]:
            notices.append(Notice(N_("In the grid, {changes}."), {"changes": changed}))
        if sum(clue.word_lengths) > 1.5 * sum(map(len, clue.words)):
            crowded = N_(
                "Most of the grid is the message, so players may read it without finding the words: give more words."
            )
            notices.append(Notice(crowded))
        return notices

    def own_text(self, clue: SearchClue) -> dict[str, str]:
        return {"words": ", ".join(clue.typed)} if clue.typed else {}

    def as_text(self, clue: SearchClue) -> str:
        return f"{as_text(clue)}\n\n{', '.join(clue.listed())}\n{clue.lengths_in_brackets()}"

    def show(self, clue: SearchClue, answer: str, solved: bool, screen: Screen) -> str:
        words = textwrap.fill(", ".join(clue.listed()), max(screen.columns, 24))
        return f"{as_text(clue, set(leftovers(clue)) if solved else ())}\n\n{words}"
