"""Tiles whose numbers, run together, read as a padlock's code."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cluesmith.kinds.elements.clue import ElementClue, Tile, code_of
from cluesmith.kinds.elements.encode import clue_of, encode, part_of
from cluesmith.kinds.elements.options import CODE_LIMIT, ElementOptions
from cluesmith.kinds.elements.search import cost
from cluesmith.kinds.elements.stock import Stock, stock_for
from cluesmith.kinds.elements.variants import variants
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.support.sentences import AnyOf, Drop, Sentence

_STEP_BUDGET = 200_000
# By spare letter, what it becomes: another letter, or "" when it is crossed out.
Rules = dict[str, str]


def padlock_clues(answer: str, code: str, options: ElementOptions) -> list[ElementClue]:
    """Every clue that reads as the code, best first.

    Its key may be no longer than the message needs anyway: with enough rules, almost any tiles spell anything.
    """
    if shown := re.search("[^A-Z ]", answer):
        raise _refusal(f"A code takes letters alone, and the message has {quote(shown[0])}", "remove that")
    # A reversed tile has a minus, which no padlock has.
    forwards = options.model_copy(update={"reverse": False, "code": None})
    best = _best_without_a_code(answer, forwards)
    letters = answer if options.keep_spaces else answer.replace(" ", "")
    search = _Search(letters, code, stock_for(forwards), best.parts[0].rule_count)
    found = []
    with suppress(OutOfSteps):
        for tiles, rules in search.spellings(0, 0, {}):
            found.append((cost(key := tuple(rules.items())), len(tiles), part_of(tiles, key, minimal=True)))
    if not found:
        codes = [code_of(each.parts[0].numbers) for each in variants(answer, forwards, 4) if not each.variant]
        others = listing(dict.fromkeys(codes or [code_of(best.parts[0].numbers)]), "or")
        raise _refusal(f"The tiles of {quote(answer)} cannot read as {code}", f"set the padlock to {others}")
    return [clue_of([part], answer, options) for *_, part in sorted(found, key=lambda each: each[:2])]


def _best_without_a_code(answer: str, forwards: ElementOptions) -> ElementClue:
    if len(answer.replace(" ", "")) > 2 * CODE_LIMIT:
        raise _refusal("The message has too many letters for any code", "shorten it")
    try:
        best = encode(answer, forwards)
    except PuzzleError:
        raise _refusal("The message needs a reversed tile or more elements to read as a code", "reword it") from None
    if len(best.parts) > 1:
        raise _refusal("The message needs several keys, and a code takes one row of tiles", "shorten it")
    return best


def _refusal(cause: str, remedy: str) -> PuzzleError:
    return PuzzleError(Sentence("{}: {}.", cause, AnyOf(remedy, Drop("code"))), field="code")


class _Search:
    def __init__(self, letters: str, code: str, stock: Stock, most_rules: int) -> None:
        self.letters, self.code, self.stock, self.most_rules = letters, code, stock, most_rules
        self.budget = Budget(_STEP_BUDGET)

    def spellings(self, digit: int, at: int, rules: Rules) -> Iterator[tuple[tuple[Tile, ...], Rules]]:
        """The ways in which the code from this digit on spells the letters from `at` on."""
        self.budget.spend(1)
        if self.letters[at : at + 1] == " ":
            yield from (((" ", *rest), key) for rest, key in self.spellings(digit, at + 1, rules))
        elif digit == len(self.code) and at == len(self.letters):
            yield (), rules
        elif self.code[digit : digit + 1] not in ("", "0"):
            for end in range(digit + 1, min(digit + 3, len(self.code)) + 1):
                number = int(self.code[digit:end])
                for after, more in self._readings(self.stock.spellings.get(number, ""), at, rules):
                    # No tile may vanish whole.
                    if after > at:
                        yield from (((number, *rest), key) for rest, key in self.spellings(end, after, more))

    def _readings(self, symbol: str, at: int, rules: Rules) -> Iterator[tuple[int, Rules]]:
        """Each place that a symbol can lead to from `at`, with the rules that then hold."""
        if not symbol:
            yield at, rules
            return
        letter, wanted = symbol[0], self.letters[at : at + 1].strip()
        # Only a letter that is absent from the text may carry a rule.
        if letter in self.letters or letter in rules:
            becomes = rules.get(letter, letter)
            if becomes in ("", wanted):
                yield from self._readings(symbol[1:], at + len(becomes), rules)
        elif len(rules) < self.most_rules:
            if self.stock.cross_out:
                yield from self._readings(symbol[1:], at, rules | {letter: ""})
            if self.stock.substitute and wanted:
                yield from self._readings(symbol[1:], at + 1, rules | {letter: wanted})
