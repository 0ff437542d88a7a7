"""Words that cross: a crossword if they have prompts, and else a fill-in with one solution."""

import textwrap
from contextlib import suppress
from types import MappingProxyType

from cluesmith.drawing.lettering import in_columns, in_lines
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.crisscross.clue import EMPTY, NO_SQUARE, CrossClue, filled
from cluesmith.kinds.crisscross.filling import letters_to_give
from cluesmith.kinds.crisscross.guide import CrossGuide, grid, listed, prompts, steps
from cluesmith.kinds.crisscross.layout import Laid, laid_out, squares_of
from cluesmith.locale import N_, language
from cluesmith.model.abilities import ShowsInATerminal
from cluesmith.model.blocks import Step
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Screen
from cluesmith.model.options import Options
from cluesmith.model.ringed_kinds import RingedKind, RingedOptions
from cluesmith.model.rings import as_one_picture, ringed
from cluesmith.model.word_lists import Word, own_words, topic_words
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing
from cluesmith.support.sentences import Sentence, Use


class Crisscross(RingedKind[CrossClue], ShowsInATerminal):
    title = N_("A Crisscross")
    example = "Look in the oven"
    looks_like = N_("a grid of crossing words")
    called = N_("Crisscross")
    clue, guide = CrossClue, CrossGuide
    pace = MappingProxyType({"words": 35, "letters": 5})

    def title_for(self, clue: CrossClue) -> str:
        return N_("A Crossword") if clue.is_crossword else self.title

    def words_of(self, clue: CrossClue) -> tuple[Word, ...]:
        return clue.words

    def encode(self, answer: str, options: RingedOptions) -> CrossClue:
        chance = Chance("crisscross", options.seed, answer)
        words, laid = _own(answer, options, chance) if options.words else _on_a_topic(answer, options, chance)
        by_letters = {word.letters: word for word in words}
        runs = {
            by_letters[each.word]: squares_of(each)
            for each in sorted(laid, key=lambda it: (it.is_down, it.row, it.column))
        }
        solution = {at: letter for word, run in runs.items() for at, letter in zip(run, word.letters, strict=True)}
        order, given = list(runs), []
        if not words[0].prompt:
            order.sort(key=lambda word: (len(word.letters), language().sort_key(word.letters)))
            given = letters_to_give(list(runs.values()), [word.letters for word in order], solution)
        shown = {place: letter if place in given else EMPTY for place, letter in solution.items()}
        columns, rows = (1 + max(place[axis] for place in shown) for axis in (0, 1))
        return CrossClue(
            grid=tuple("".join(shown.get((x, y), NO_SQUARE) for x in range(columns)) for y in range(rows)),
            words=tuple(order),
            message=ringed(answer, runs, given, chance),
        )

    def decode(self, clue: CrossClue) -> str:
        return clue.spelled(filled(clue))

    def draw(self, clue: CrossClue, style: Options, answer: str | None = None) -> Drawing:
        squares = grid(clue, () if answer is None else clue.words)
        width = max(squares.width, 110)
        words = in_lines(prompts(clue).lines(), width) if clue.is_crossword else in_columns(listed(clue), width)
        return as_one_picture([squares, words], clue, answer)

    def steps(self, devices: Devices) -> list[Step]:
        return steps(devices)

    def show(self, clue: CrossClue, answer: str, solved: bool, screen: Screen) -> str:
        letters = filled(clue) if solved else {}
        rows = (
            " ".join(letters.get((x, y), each.replace(NO_SQUARE, " ")) for x, each in enumerate(row)).rstrip()
            for y, row in enumerate(clue.grid)
        )
        words = (
            prompts(clue).lines()
            if clue.is_crossword
            else textwrap.wrap(", ".join(listed(clue)), max(screen.columns, 24))
        )
        return "\n".join([*rows, "", *words])


def _own(answer: str, options: RingedOptions, chance: Chance) -> tuple[list[Word], list[Laid]]:
    words = own_words(options.words, answer, options.use_prompts)
    if len(words) < 2:
        raise PuzzleError("One word has nothing to cross: give at least two.", field="words")
    if 0 < len(bare := [word.typed for word in words if not word.prompt]) < len(words):
        raise PuzzleError(
            Sentence(
                "There is no prompt for {}: give every word one, or {}.", listing(bare), Use("use_prompts", False)
            ),
            field="words",
        )
    return words, laid_out([word.letters for word in words], chance)


def _on_a_topic(answer: str, options: RingedOptions, chance: Chance) -> tuple[list[Word], list[Laid]]:
    """A card has room for fewer words than a page. Now and then a choice of them does not cross."""
    for _try in range(20):
        words = topic_words(options.topic, answer, 7 if answer else 14, range(4, 9), chance)
        with suppress(PuzzleError):
            return words, laid_out([word.letters for word in words], chance)
    raise PuzzleError("The words of that topic do not cross: choose another, or give your own.", field="topic")
