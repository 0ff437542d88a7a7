"""One word search, explained to players and staff."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Any, Self

from cluesmith.drawing.arranging import for_a_step
from cluesmith.kinds.wordsearch.clue import ORNAMENT, SearchClue, direction_of, found_words
from cluesmith.kinds.wordsearch.draw import draw, solved
from cluesmith.kinds.wordsearch.examples import example, tiny
from cluesmith.kinds.wordsearch.from_topic import overlaps
from cluesmith.locale import N_, _, fact
from cluesmith.model.blocks import Blocks, Checklist, Figure, Heading, Prompts, Step, Text
from cluesmith.model.grid_clue import grid_figure
from cluesmith.model.guide import Devices, Guide, Hint, Method, in_arrows, unrelated, without_answers
from cluesmith.model.options import Options
from cluesmith.model.page_tool import PageTool, short_hash

ANY_WAY, STARS = "words that run backwards or slant", "stars"
NESTED, PROMPTS, NO_MESSAGE = "a word inside another", "prompts", "no message"
_DIRECTIONS = {
    (1, 0): N_("right"), (1, 1): N_("down to the right"), (0, 1): N_("down"), (-1, 1): N_("down to the left"),
    (-1, 0): N_("left"), (-1, -1): N_("up to the left"), (0, -1): N_("up"), (1, -1): N_("up to the right"),
}  # fmt: skip


def steps(devices: Devices, answers: Collection[str] = ()) -> list[Step]:
    if ANY_WAY in devices:
        finding = _(
            "Circle each listed word. Words may run across, down or on a slant, forwards or backwards, and may cross."
        )
    else:
        finding = _("Circle each listed word. Words run across to the right or straight down, and may cross.")
    if PROMPTS in devices:
        finding = _("The list has clues in place of its words, with their lengths in brackets.") + " " + finding
    if NESTED in devices:
        finding += " " + _("A word inside a longer one does not count: it has a place of its own.")
    reading = _("Write down the letters that are in no word, from left to right and row by row.")
    if STARS in devices:
        reading = _("Write down the letters that are in no word, from left to right and row by row. Skip the stars.")
    small, shows = tiny(answers), tuple(fact("wordsearch", "tiny")[2:])
    return [
        Step(finding, _("Find the words."), for_a_step(draw(small, small.words)) if small else None),
        Step(reading, _("Read what is left."), for_a_step(solved(small)) if small else None, shows),
    ][: 1 if NO_MESSAGE in devices else 2]


class SearchGuide(Guide[SearchClue, Options]):
    def devices(self) -> Devices:
        ways = {direction_of(cells) for word, cells in found_words(self.clue).items() if word != word[::-1]}
        used = {ANY_WAY: self.options.directions == "all" or not ways <= {(1, 0), (0, 1)}}
        used[STARS] = ORNAMENT in "".join(self.clue.grid)
        used[NESTED] = any(
            overlaps(*pair) and len(pair[0]) != len(pair[1]) for pair in combinations(self.clue.words, 2)
        )
        used |= {PROMPTS: bool(self.clue.prompts), NO_MESSAGE: not self.answer}
        return frozenset(device for device, is_used in used.items() if is_used)

    def puzzle(self, is_taught: bool) -> Blocks:
        listed = self.clue.listed()
        words = Prompts((("", tuple(enumerate(listed, 1))),)) if self.clue.prompts else Checklist(listed)
        return [grid_figure(draw(self.clue)), words]

    def page_tool(self) -> PageTool:
        """A word is known by the hash of its ends, since a prompt may stand in for it."""
        ends = (",".join(map(str, (*cells[0], *cells[-1]))) for cells in found_words(self.clue).values())
        places = [short_hash(each) for each in ends]
        return PageTool(facts={"grid": self.clue.grid, "places": places, "hasMessage": bool(self.answer)})

    def filled_in(self) -> str:
        return "".join(self.clue.words)

    def steps(self, devices: Devices, answers: Collection[str] = ()) -> tuple[Step, ...]:
        return without_answers(steps(devices, [self.answer, *answers]), [self.answer, *answers])

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        for word in unrelated(fact("wordsearch", "examples"), answers) if self.answer else ():
            if clue := example(word, answers):
                caption = Text(_("This is a different puzzle, solved. It spells {word}.", word=word))
                return Method(self.steps(devices, answers), [Heading(_("An example")), Figure(solved(clue)), caption])
        return Method(self.steps(devices, answers))

    def sample_texts(self) -> list[str]:
        return list(fact("wordsearch", "samples"))

    def sample_options(self) -> Any:
        """A short sample would drown among the author's words, unless a few of ours stand in to show the stars."""
        return (
            super()
            .sample_options()
            .model_copy(
                update={
                    "words": fact("wordsearch", "sample_words") if self.options.words else "",
                    "use_prompts": False,
                    "grid": None,
                }
            )
        )

    def teaching_hints(self) -> list[Hint]:
        nudge = _("When you have found every word, is every letter used up?")
        return [*([Hint(_("A nudge"), [Text(nudge)])] if self.answer else []), *super().teaching_hints()]

    def solving_hints(self) -> list[Hint]:
        if len(self.clue.words) < 2:
            return self.first_letters()
        # Short words are the hardest to spot.
        words = sorted(self.clue.words, key=len)[: len(self.clue.words) // 2]
        places = [Text(self._place_of(word)) for word in words[:3]]
        return [
            Hint(_("Where to look"), places, particular=True),
            Hint(_("Half of the words"), [grid_figure(draw(self.clue, words))]),
            *self.first_letters(),
        ]

    def _place_of(self, word: str) -> str:
        cells = found_words(self.clue)[word]
        return _(
            "{word} begins in row {row}, column {column}, and runs {way}.",
            word=word,
            row=cells[0][1] + 1,
            column=cells[0][0] + 1,
            way=_(_DIRECTIONS[direction_of(cells)]),
        )

    def step_by_step(self) -> str:
        found = found_words(self.clue).items()
        places = (f"{word}\u00a0{cells[0][1] + 1}:{cells[0][0] + 1}{in_arrows(cells[:2])}" for word, cells in found)
        return _("By row and column: {places}", places=", ".join(places))

    def solution(self) -> Blocks:
        return [grid_figure(solved(self.clue)), Checklist(tuple(word.listed for word in self.clue.entries()))]
