"""A substitution to crack, with enough letters given that it has one reading."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import ceil, sqrt
from types import MappingProxyType
from typing import Any, Literal

from cluesmith.drawing.arranging import in_rows, stacked
from cluesmith.drawing.lettering import block_of, in_lines
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.cryptogram.clue import CryptogramClue, words_of
from cluesmith.kinds.cryptogram.guide import WIDTH, CryptogramGuide, filled_in_advance, prompts, steps, tiles
from cluesmith.kinds.cryptogram.readings import is_known, keys_for, letters_to_give
from cluesmith.locale import N_, _, fact, language, ngettext
from cluesmith.model.abilities import Difficulty, HasText, Mixable, PrintsOwnText, ShowsInATerminal
from cluesmith.model.blocks import Step
from cluesmith.model.capitals import in_capitals, with_digits_spelled, with_ordinals
from cluesmith.model.combinations import Combination
from cluesmith.model.guide import Devices
from cluesmith.model.kind import Count, Kind, Screen
from cluesmith.model.offensive import holds_offensive
from cluesmith.model.options import Options, option
from cluesmith.model.text import prepare
from cluesmith.model.word_lists import WordOptions, words_in
from cluesmith.support.budget import OutOfSteps
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError

LETTER_LIMIT, _KEYS_TO_TRY = 300, 400
# Of the different letters that the proof leaves open, the share that is given as well.
_HELP = {"easy": 0.45, "medium": 0.15, "hard": 0}


class CryptogramOptions(WordOptions):
    digits: Literal["spell", "show"] = option("spell", "Spell digits one by one, or show them as they are.")
    difficulty: Difficulty = option(
        "medium", "Hard gives only the letters that it must; easy gives many more.", common=True
    )


class Cryptogram(Kind[CryptogramOptions, Options, CryptogramClue], Mixable, HasText, PrintsOwnText, ShowsInATerminal):
    title = N_("A Cryptogram")
    example = "The early bird catches the worm"
    looks_like = N_("jumbled letters")
    called = N_("Cryptogram")
    clue, options, guide = CryptogramClue, CryptogramOptions, CryptogramGuide
    takes_words = True
    limit = f"{LETTER_LIMIT} letters"
    pace = MappingProxyType({"letters": 4, "unknowns": 40})

    def options_at(self, difficulty: Difficulty, own: Collection[str]) -> Mapping[str, Any]:
        return {"difficulty": difficulty}

    def answer_for(self, message: str, options: CryptogramOptions) -> str:
        if options.words and message.strip():
            raise PuzzleError("A cryptogram hides either a message or a list of words: give only one.", field="words")
        return super().answer_for(message, options)

    def prepare(self, message: str, options: CryptogramOptions) -> str:
        return _within_limit(_prepared(message, options.digits), "message")

    def carry(self, combination: Combination, options: CryptogramOptions) -> str:
        return in_capitals(combination.shown, spell_digits=True).replace(" ", "")

    def without_a_message(self, options: CryptogramOptions) -> str:
        return _within_limit(" ".join(_lines_of(options.words)), "words")

    def encode(self, answer: str, options: CryptogramOptions) -> CryptogramClue:
        chance, words = Chance("cryptogram", options.seed, answer), [word for _start, word in words_of(answer)]
        code, given = _code_for(words, chance), _given(words, options.difficulty, chance)
        table, own = str.maketrans(code), words_in(options.words) if options.words else []
        return CryptogramClue(
            lines=tuple(line.translate(table) for line in (_lines_of(options.words) if own else [answer])),
            prompts=tuple(word.prompt for word in own) if any(word.prompt for word in own) else (),
            coded="".join(code.values()),
            plain="".join(code),
            given="".join(sorted((code[letter] for letter in given), key=language().sort_key)),
            starred=tuple(dict.fromkeys(word.translate(table) for word in words if not is_known(word))),
        )

    def decode(self, clue: CryptogramClue) -> str:
        return " ".join(clue.read())

    def is_proven(self, clue: CryptogramClue) -> bool:
        """From only what players get."""
        key = clue.key()
        words = dict.fromkeys(word for word in clue.words() if word not in clue.starred)
        try:
            found = keys_for(words, {each: key[each] for each in clue.given}, 2)
        except OutOfSteps:
            return False
        return len(found) == 1 and all(found[0].get(each) == key[each] != each for each in clue.letters())

    def draw(self, clue: CryptogramClue, style: Options, answer: str | None = None) -> Drawing:
        flow = tiles(clue, filled_in_advance(clue) if answer is None else clue.coded)
        width = max(130, sqrt(450 * len(flow.items)))
        parts = [block_of(_given_in_words(clue), 5, width), in_rows(flow.items, flow.words, width)]
        parts += [in_lines(prompts(clue).lines(), width)] if any(clue.prompts) else []
        return replace(stacked(parts, 5, 7, centred=True), cell=WIDTH)

    def steps(self, devices: Devices) -> list[Step]:
        return steps()

    def effort(self, clue: CryptogramClue) -> dict[str, Count]:
        letters, unknowns = len(clue.letters()), len(set(clue.letters()) - set(clue.given))
        return {
            "letters": Count(letters, ngettext("{count:,} letter", "{count:,} letters", letters)),
            "unknowns": Count(unknowns, ngettext("{count} to find", "{count} to find", unknowns)),
        }

    def own_text(self, clue: CryptogramClue) -> dict[str, str]:
        return {"words": " | ".join(clue.prompts)} if clue.prompts else {}

    def as_text(self, clue: CryptogramClue) -> str:
        lines = (_starred(line, clue) for line in clue.lines)
        return "\n".join(filter(None, [*lines, _given_in_words(clue), *prompts(clue).lines()]))

    def show(self, clue: CryptogramClue, answer: str, solved: bool, screen: Screen) -> str:
        return "\n".join([self.as_text(clue), *(["", *clue.read()] if solved else [])])


def _prepared(text: str, digits: str = "spell") -> str:
    """Punctuation stays, since it helps the solver. A number may be the very secret."""
    return prepare(text).upper() if digits == "show" else with_digits_spelled(prepare(with_ordinals(text)).upper())


def _within_limit(answer: str, field: str) -> str:
    if not 0 < (count := sum(map(str.isalpha, answer))) <= LETTER_LIMIT:
        raise PuzzleError(
            f"A cryptogram needs letters, and its limit is {LETTER_LIMIT}: this has {count:,}.", field=field
        )
    return answer


def _starred(line: str, clue: CryptogramClue) -> str:
    starts = {start for start, word in words_of(line) if word in clue.starred}
    return "".join("*" * (at in starts) + each for at, each in enumerate(line))


def _lines_of(words: str) -> list[str]:
    return [_prepared(word.without_notes) for word in words_in(words)]


def _given_in_words(clue: CryptogramClue) -> str:
    return (
        _("{label}:", label=_("Given (code = letter)")) + " " + ", ".join(clue.pairs(clue.given)) if clue.given else ""
    )


def _code_for(words: Sequence[str], chance: Chance) -> dict[str, str]:
    """No letter stands for itself, and no coded word is rude or one of the message."""
    alphabet = fact("spelling", "alphabet")
    for _try in range(_KEYS_TO_TRY):
        code = dict(zip(alphabet, chance.shuffled(alphabet), strict=True))
        coded = (word.translate(str.maketrans(code)) for word in words)
        if all(map(str.__ne__, code, code.values())) and not any(
            holds_offensive(each) or each in words for each in coded
        ):
            return code
    raise PuzzleError("Every code that was tried spells a rude word by accident: shorten the message.", field="message")


def _given(words: Sequence[str], difficulty: Difficulty, chance: Chance) -> set[str]:
    needed, counts = letters_to_give(tuple(words)), Counter("".join(words))
    left = sorted(chance.shuffled(each for each in counts if each not in needed), key=lambda each: -counts[each])
    if not left:
        # Only the message's own letters would be a list of them, to be read as an anagram.
        return set(fact("spelling", "alphabet"))
    # Every other one, so that some common letters are left to find.
    more = min(max(ceil(_HELP[difficulty] * len(left)), 0 if needed else 1), len(left) - 1)
    return {*needed, *[*left[1::2], *left[::2]][:more]}
