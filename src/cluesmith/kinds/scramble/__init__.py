"""Words with their letters shuffled."""

from math import sqrt
from types import MappingProxyType

from cluesmith.drawing.arranging import beside, stacked, wrapped
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.scramble.guide import WORD_LIMIT, ScrambleClue, ScrambleGuide, steps, tiles
from cluesmith.kinds.scramble.jumbles import is_settled, jumble_of
from cluesmith.locale import N_
from cluesmith.model.abilities import ShowsInATerminal
from cluesmith.model.blocks import Step
from cluesmith.model.grid_clue import EDITED
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Screen
from cluesmith.model.offensive import holds_offensive
from cluesmith.model.options import Options
from cluesmith.model.ringed_kinds import RingedKind, RingedOptions
from cluesmith.model.rings import as_one_picture, ringed
from cluesmith.model.word_lists import Word, own_words, topic_words
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError

# Longer words come last, since they may need rows of their own.
_LONG = 9


class Scramble(RingedKind[ScrambleClue], ShowsInATerminal):
    title = N_("A Word Scramble")
    example = "Look in the oven"
    looks_like = N_("shuffled words")
    called = N_("Word scramble")
    clue, guide = ScrambleClue, ScrambleGuide
    pace = MappingProxyType({"words": 45, "letters": 5})

    def words_of(self, clue: ScrambleClue) -> list[Word]:
        return [jumble.word for jumble in clue.jumbles]

    def encode(self, answer: str, options: RingedOptions) -> ScrambleClue:
        chance = Chance("scramble", options.seed, answer)
        if options.words:
            words = own_words(options.words, answer, options.use_prompts, WORD_LIMIT)
        else:
            words = topic_words(options.topic, answer, 6 if answer else 12, range(4, 7), chance)
        listed = [word.letters for word in words]
        # In another order for each version, since neighbours have the same words.
        jumbles = [jumble_of(word, listed, chance) for word in chance.shuffled(words)]
        jumbles.sort(key=lambda jumble: len(jumble.shuffled) > _LONG)
        places = {each.word: [(n, at) for at in range(len(each.shuffled))] for n, each in enumerate(jumbles)}
        given = [(number, at) for number, jumble in enumerate(jumbles) for at in jumble.given]
        return ScrambleClue(jumbles=tuple(jumbles), message=ringed(answer, places, given, chance))

    def decode(self, clue: ScrambleClue) -> str:
        for shuffled, word, _given in clue.jumbles:
            if sorted(shuffled) != sorted(word.letters):
                raise PuzzleError(f"{shuffled} does not have the letters of its word: {EDITED}.")
        words = enumerate(self.words_of(clue))
        return clue.spelled({(number, at): each for number, word in words for at, each in enumerate(word.letters)})

    def is_proven(self, clue: ScrambleClue) -> bool:
        listed = [word.letters for word in self.words_of(clue)]
        return all(
            is_settled(each, listed) and each.shuffled != each.word.letters and not holds_offensive(each.shuffled)
            for each in clue.jumbles
        )

    def draw(self, clue: ScrambleClue, style: Options, answer: str | None = None) -> Drawing:
        words = tiles(clue, are_solved=answer is not None)
        width = sqrt(1.6 * sum(word.width * word.height for word in words))
        return as_one_picture([stacked([beside(row, 0) for row in wrapped(words, width, 0)], 2, 0)], clue, answer)

    def steps(self, devices: Devices) -> list[Step]:
        return steps(devices)

    def show(self, clue: ScrambleClue, answer: str, solved: bool, screen: Screen) -> str:
        lines, width = [], max(len(jumble.shuffled) for jumble in clue.jumbles)
        for number, (shuffled, word, given) in enumerate(clue.jumbles, 1):
            boxes = "".join(each if solved or at in given else "_" for at, each in enumerate(word.letters))
            lines.append(f"{number:2}. {shuffled:{width}}  {boxes:{width}}  {word.prompt}".rstrip())
        return "\n".join(lines)
