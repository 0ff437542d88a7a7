"""Cutting a text that no single key can serve into the fewest parts, each with its best key."""

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from cluesmith.kinds.elements.board import Key, Text
from cluesmith.kinds.elements.search import Search
from cluesmith.support.budget import Budget, OutOfSteps

# For each of the three stages: the fewest parts, their best keys, and the best among equally short cuts.
STEP_BUDGET = 400_000
# Past the budget each question still gets this much, which is enough to make headway.
_LAST_STEPS = 150


class Stretch(NamedTuple):
    start: int
    end: int
    key: Key
    minimal: bool


def cut(text: Text, word_ends: list[int]) -> list[Stretch]:
    """Every letter of the text must have a key by itself."""
    keys = _Keys(text)
    size = len(text.letters)
    if keys.any_key(0, size) is not None:
        return keys.best([0, size])
    stops = [0]
    for start, end in pairwise([0, *word_ends]):
        if keys.any_key(start, end) is None:
            stops += [stop for stop in range(start + 1, end) if "A" <= text.letters[stop] <= "Z"]
        stops.append(end)
    cuts = _Cuts(keys, stops)
    fewest = cuts.fewest()
    if keys.proven:
        with suppress(OutOfSteps):
            preferred = keys.best(cuts.preferred(len(fewest) - 1, set(word_ends)))
            if all(stretch.minimal for stretch in preferred):
                return preferred
    keys.proofs = Budget(STEP_BUDGET)
    return keys.best(fewest)


class _Keys:
    """Answers about stretches of one text, remembered, and within the budget."""

    def __init__(self, text: Text) -> None:
        self.text = text
        self.steps = STEP_BUDGET
        self.proofs = Budget(STEP_BUDGET)
        # Whether every "no key" so far was proven.
        self.proven = True
        # By stretch, a count of rules under which it is known to have no key.
        self.fewest_rules: dict[tuple[int, int], int] = {}
        self._bests: dict[tuple[int, int], Stretch] = {}
        self._any: dict[tuple[int, int, bool], Key | None] = {}

    def any_key(self, start: int, end: int, open_ends: bool = False) -> Key | None:
        question = (start, end, open_ends)
        if question not in self._any:
            allowance = max(self.steps // 2, _LAST_STEPS)
            budget = Budget(allowance)
            try:
                self._any[question] = Search(self.text, start, end, budget, open_ends).any_key()
            except OutOfSteps:
                self._any[question] = None
                self.proven = False
            self.steps -= allowance - budget.steps
        return self._any[question]

    def hopeless(self, start: int, end: int) -> bool:
        """Whether no stretch that holds this one has a key. A neighbour can help only its two end letters."""
        return self.any_key(start, end, open_ends=True) is None

    def best(self, bounds: list[int]) -> list[Stretch]:
        for part in pairwise(bounds):
            if part not in self._bests:
                self._bests[part] = self._best(*part)
        return [self._bests[part] for part in pairwise(bounds)]

    def _best(self, start: int, end: int) -> Stretch:
        try:
            key, minimal = (
                Search(self.text, start, end, self.proofs).best_key(self.fewest_rules.get((start, end), 0)),
                self.proven,
            )
        except OutOfSteps:
            key, minimal = self._shortened(start, end), False
        assert key is not None
        return Stretch(start, end, key, minimal)

    def _shortened(self, start: int, end: int) -> Key | None:
        """The best key that a last few steps can find."""
        key = self.any_key(start, end)
        search = Search(self.text, start, end, Budget(_LAST_STEPS * 10))
        with suppress(OutOfSteps):
            while key and (shorter := search.key_within(len(key) - 1)) is not None:
                key = shorter
        return key


class _Cuts:
    """Ways through the places where the text may be cut. Here a position is an index into `stops`."""

    def __init__(self, keys: _Keys, stops: list[int]) -> None:
        self.keys, self.stops, self.last = keys, stops, len(stops) - 1
        # No cut before earliest[n] can reach the end in n parts.
        self.earliest = [self.last]
        while end := self.earliest[-1]:
            span = _longest(end, lambda n: keys.hopeless(stops[end - n], stops[end]))
            self.earliest.append(end - span)

    def _furthest(self, start: int) -> int:
        stops = self.stops
        return start + _longest(self.last - start, lambda n: self.keys.hopeless(stops[start], stops[start + n]))

    def _parts_after(self, cut: int) -> int:
        """At least this many. Past the budget, 0: the walk then just takes the longest part each time."""
        return bisect_left(self.earliest, -cut, key=lambda stop: -stop) if self.keys.steps > 0 else 0

    def fewest(self) -> list[int]:
        """Best-first search, which tries each part from its longest down."""
        ways = {0: [0]}
        queue: list[tuple[int, int, int]] = []

        def offer(start: int, end: int) -> None:
            estimate = len(ways[start]) + self._parts_after(end) if self.keys.steps > 0 else 0
            heappush(queue, (estimate, -end, start))

        offer(0, self._furthest(0))
        while self.last not in ways:
            estimate, end, start = heappop(queue)
            end = -end
            self.keys.proven &= estimate > 0
            if end - 1 > start:
                offer(start, end - 1)
            if end not in ways and self.keys.any_key(self.stops[start], self.stops[end]) is not None:
                ways[end] = [*ways[start], end]
                if end < self.last:
                    offer(end, self._furthest(end))
        return [self.stops[cut] for cut in ways[self.last]]

    def preferred(self, count: int, word_ends: set[int]) -> list[int]:
        """The cut into `count` parts with the fewest rules, then the fewest cut words, then the most even."""
        stops, text, budget = self.stops, self.keys.text, Budget(STEP_BUDGET)
        # A part enters the queue as if it needed no rule, and comes back with one more each time that fails.
        queue = [(0, 0, 0, 0, [0], 0)]
        done: set[tuple[int, int]] = set()
        # A part comes back with one more rule, and may lie on several ways.
        search_of = cache(lambda start, end: Search(text, stops[start], stops[end], budget))
        while queue:
            rules, split, spread, _, way, own = heappop(queue)
            end, left = way[-1], count + 1 - len(way)
            if (end, left) in done:
                continue
            if end:
                budget.spend(10)
                search = search_of(way[-2], end)
                if search.key_within(own) is None:
                    if own < len(search.board.spare):
                        heappush(queue, (rules + 1, split, spread, -end, way, own + 1))
                    continue
                self.keys.fewest_rules[stops[way[-2]], stops[end]] = own
            if not left:
                return [stops[cut] for cut in way]
            done.add((end, left))
            furthest = self.last if left == 1 else min(self._furthest(end), self.last - 1)
            for cut in range(max(end + 1, self.earliest[min(left, len(self.earliest)) - 1]), furthest + 1):
                length, cuts_word = stops[cut] - stops[end], stops[cut] not in word_ends
                heappush(queue, (rules, split + cuts_word, spread + length**2, -cut, [*way, cut], 0))
        raise OutOfSteps


def _longest(limit: int, too_long: Callable[[int], bool]) -> int:
    """The greatest length from 1 to `limit` that is not too long, found by doubling and then halving."""
    good, bad = 1, 16
    while bad <= limit and not too_long(bad):
        good, bad = bad, bad * 2
    return good + bisect_left(range(good + 1, min(bad, limit + 1)), True, key=too_long)
