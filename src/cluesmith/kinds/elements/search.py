"""The exact search for the best sound key.

Pick a gap, and branch on the few rules that could help to close it. Before branching, solve a much
smaller problem in which every substitution is as good as it could be: if even that fails, so does this.
"""

from collections.abc import Iterator

from cluesmith.kinds.elements.board import Board, Key, Rule, Text
from cluesmith.support.budget import Budget

# One step is one node of the smaller problem; a node of the search itself takes about this many times as long.
NODE_STEPS = 12


def cost(key: Key) -> tuple[int, int]:
    """Rules, then substitutions."""
    return len(key), sum(1 for _, target in key if target)


class Search:
    """The keys of one stretch of a text."""

    def __init__(self, text: Text, start: int, end: int, budget: Budget, open_ends: bool = False) -> None:
        self.text, self.budget = text, budget
        self.window = (1 << end) - (1 << start)
        self.board = text.board(start, end, open_ends)

    def any_key(self) -> Key | None:
        plain = self._plain_key()
        if plain is not None:
            return plain
        most = len(self.board.spare)
        return next(self.keys(most, most, most), None)

    def _plain_key(self) -> Key | None:
        """Give each needy letter a one-letter symbol of its own, if enough are spare."""
        text, board = self.text, self.board
        sources = [x for x in board.spare if x in board.alone] if text.stock.substitute else []
        targets = [letter for letter, at in text.at.items() if at & board.needy]
        return tuple(zip(sources, targets, strict=False)) if len(targets) <= len(sources) else None

    def best_key(self, fewest: int = 0) -> Key | None:
        """The key with the fewest rules, then substitutions, given that none has under `fewest` rules."""
        for rules in range(fewest, len(self.board.spare) + 1):
            key = self.key_within(rules)
            while key is not None:
                substitutions = cost(key)[1] - 1
                better = next(self.keys(rules, substitutions, rules), None) if substitutions >= 0 else None
                if better is None:
                    return key
                key = better
        return None

    def key_within(self, rules: int) -> Key | None:
        return next(self.keys(rules, rules, rules), None)

    def keys(self, rules: int, substitutions: int, cross_outs: int) -> Iterator[Key]:
        """Keys within these limits. Every key within them holds all the rules of one that is yielded."""
        stock = self.text.stock
        limits = (rules, substitutions if stock.substitute else 0, cross_outs if stock.cross_out else 0)
        return self._extend(self.board, frozenset(), *limits)

    def _extend(self, board: Board, tried: frozenset[Rule], rules: int, subs: int, crosses: int) -> Iterator[Key]:
        self.budget.spend(NODE_STEPS)
        lone = board.lone_gaps()
        gap = lone or board.long_gap()
        if not gap:
            yield ()
            return
        if not rules:
            return
        # What each cross-out would free.
        freed = {x: a | b for x, (a, b) in board.spare.items() if (x, "") not in tried} if crosses else {}
        if lone:
            hope = _Hope(self, board, list(freed.values()), rules)
            if not hope.covers(lone, rules, subs, crosses):
                return
            gap = hope.hardest(lone)
        for rule in self._helpers(board, gap, freed, subs > 0, rules > 1):
            if rule not in tried:
                after = self.text.apply(board, rule, self.window)
                left = (subs - 1, crosses) if rule[1] else (subs, crosses - 1)
                for rest in self._extend(after, tried, rules - 1, *left):
                    yield (rule, *rest)
                tried = tried | {rule}

    def _helpers(self, board: Board, gap: int, freed: dict[str, int], subs: bool, more: bool) -> Iterator[Rule]:
        """Every key that closes the gap has one of these rules. The likeliest come first."""
        yield from ((x, "") for x, positions in freed.items() if positions & gap)
        if not subs:
            return
        letters, spare = self.text.letters, board.spare
        first, last = (gap & -gap).bit_length() - 1, gap.bit_length() - 1
        targets = dict.fromkeys(letters[first : last + 1 : 2])
        yield from ((x, target) for x in spare if x in board.alone for target in targets)
        for x, (follow, precede) in spare.items():
            # With more rules to come, x may help later, once its mate has a rule too.
            if follow >> 1 & gap or precede << 1 & gap or (more and not self.text.stock.mates[x].isdisjoint(spare)):
                yield from ((x, target) for target in targets)
        for neighbour, side in ((first - 1, 0), (last + 1, 1)):
            if neighbour >= 0 and self.window >> neighbour & 1 and letters[neighbour] in self.text.at:
                edge = 1 << (last if side else first)
                yield from ((x, letters[neighbour]) for x, sides in spare.items() if sides[side] & edge)


class _Hope:
    """The smaller problem: cover the one-position gaps, granting each substitution every spare letter's use."""

    def __init__(self, search: Search, board: Board, freed: list[int], rules: int) -> None:
        self.text, self.budget, self.window, self.freed = search.text, search.budget, search.window, freed
        self.follow = self.precede = self.once = self.twice = 0
        for follow, precede in board.spare.values():
            self.follow |= follow
            self.precede |= precede
        for positions in freed:
            self.twice |= self.once & positions
            self.once |= positions
        mates = self.text.stock.mates
        strong = not board.alone.isdisjoint(board.spare) or (
            rules > 1 and any(not mates[x].isdisjoint(board.spare) for x in board.spare)
        )
        # Without a strong spare letter, a substitution helps its own letter only through a neighbour.
        self.own = -1 if strong else self.follow >> 1 | self.precede << 1
        self.failed: set[tuple[int, int, int]] = set()

    def hardest(self, gaps: int) -> int:
        """The gap that the fewest cross-outs close, which has the fewest branches."""
        pick = gaps & ~self.once or gaps & ~self.twice or gaps
        return pick & -pick

    def covers(self, gaps: int, rules: int, subs: int, crosses: int) -> bool:
        if not gaps:
            return True
        if not rules or (gaps, rules, subs) in self.failed:
            return False
        self.budget.spend(1)
        gap = self.hardest(gaps)
        if subs:
            position = gap.bit_length() - 1
            for letter in self.text.letters[max(position - 1, 0) : position + 2]:
                at = self.text.at.get(letter, 0) & self.window
                helped = at & self.own | at << 1 & self.follow | at >> 1 & self.precede
                if helped & gap and self.covers(gaps & ~helped, rules - 1, subs - 1, crosses):
                    return True
        if crosses:
            for helped in self.freed:
                if helped & gap and self.covers(gaps & ~helped, rules - 1, subs, crosses - 1):
                    return True
        self.failed.add((gaps, rules, subs))
        return False
