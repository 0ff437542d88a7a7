"""How a live hunt stands. It follows from the log alone, entry by entry, and so can always be worked out again."""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field

from cluesmith.live.log import Entry
from cluesmith.live.rules import Rules
from cluesmith.model.event import THE_END
from cluesmith.model.scoring import FINALE

_RECENT = 40


@dataclass
class Progress:
    """Of one team. Times are in seconds since 1970, and clues go by their stops' ids."""

    # When it first opened each card, solved its puzzle, and earned its points. In a trail the last two are one.
    opened: dict[int, float] = field(default_factory=dict)
    solved: dict[int, float] = field(default_factory=dict)
    right: dict[int, float] = field(default_factory=dict)
    # By what was guessed at and its clue: how many guesses were wrong, and the last of them.
    wrong: Counter[tuple[str, int]] = field(default_factory=Counter)
    last_wrong: dict[tuple[str, int], Entry] = field(default_factory=dict)
    # How many hints are open, how many of those it pays for, and when it got the last.
    hints: Counter[int] = field(default_factory=Counter)
    paid_hints: Counter[int] = field(default_factory=Counter)
    hinted: dict[int, float] = field(default_factory=dict)
    adjustment: float = 0
    returned: float | None = None
    # When a phone last earned it points in a packet. It cannot have finished before that.
    scored: float = 0
    # The last site that it is known to have reached, and when.
    seen: tuple[int, float] | None = None

    @property
    def last_advance(self) -> float:
        return max([0, *self.opened.values(), *self.solved.values(), *self.right.values()])


@dataclass
class State:
    rules: Rules
    teams: defaultdict[int, Progress] = field(default_factory=lambda: defaultdict(Progress))
    # "waiting", "running", "paused" or "ended"; and when it changed between running and not.
    clock: str = "waiting"
    switches: list[float] = field(default_factory=list)
    void: set[int] = field(default_factory=set)
    messages: list[Entry] = field(default_factory=list)
    # By clue and gist: the wrong answers, by team; those that staff have accepted; and those for them to decide on.
    refused: defaultdict[tuple[int, str], dict[int, float]] = field(default_factory=lambda: defaultdict(dict))
    accepted: set[tuple[int, str]] = field(default_factory=set)
    doubts: dict[tuple[int, str], Entry] = field(default_factory=dict)
    # What the projector goes on showing, if it is frozen.
    frozen: list[dict[str, object]] | None = None
    recent: deque[Entry] = field(default_factory=lambda: deque(maxlen=_RECENT))
    by_staff: list[Entry] = field(default_factory=list)

    def seconds_run(self, until: float) -> float:
        times = [min(time, until) for time in (*self.switches, until)]
        return sum(stop - start for start, stop in zip(times[::2], times[1::2], strict=False))

    def take(self, entry: Entry) -> None:
        if entry.team is not None and entry.team in self.rules.teams:
            self._of_a_team(entry, entry.team, entry.stop or 0)
        elif entry.team is None:
            self._of_everyone(entry)
        if entry.kind != "opened":
            self.recent.append(entry)
        if entry.is_by_staff:
            self.by_staff.append(entry)

    def _of_everyone(self, entry: Entry) -> None:
        kind = entry.kind
        if kind in ("start", "pause", "end"):
            if (kind == "start") != (self.clock == "running"):
                self.switches.append(entry.time)
            self.clock = {"start": "running", "pause": "paused", "end": "ended"}[kind]
        elif kind == "message":
            self.messages.append(entry)
        elif kind == "void":
            self.void.add(entry.stop or 0)

    def _of_a_team(self, entry: Entry, team: int, stop: int) -> None:
        progress, kind, card = self.teams[team], entry.kind, self.rules.cards.get((team, stop))
        if kind == "opened":
            progress.opened.setdefault(stop, entry.time)
            # Its amount is the site where the card lay at the time, which an amendment may since have changed.
            if entry.amount:
                progress.seen = int(entry.amount), entry.time
            if stop == THE_END and progress.returned is None and self._has_found_every_card(team):
                progress.returned = entry.time
        elif kind in ("answer", "puzzle", "finale"):
            self._guess(entry, team, stop)
        elif kind == "mark":
            self._earn(team, stop, entry.time)
        elif kind in ("hint", "gift"):
            progress.hints[stop] += 1
            progress.paid_hints[stop] += kind == "hint"
            progress.hinted[stop] = entry.time
        elif kind in ("accept", "dismiss") and card:
            # The team only says which language the text is in.
            self._decide((stop, self.rules.gist(card, entry.text)), kind == "accept")
        elif kind == "adjust":
            progress.adjustment += entry.amount
        elif kind == "back":
            progress.returned = entry.amount
        elif kind == "message":
            self.messages.append(entry)

    def _has_found_every_card(self, team: int) -> bool:
        """Otherwise it may only have stumbled on its closing card, and the staff must check it in."""
        progress, route = self.teams[team], self.rules.hunt.routes[self.rules.teams[team]]
        return {card.stop.id for card in route} <= {*progress.opened, *progress.right, *self.void}

    def _guess(self, entry: Entry, team: int, stop: int) -> None:
        progress, card = self.teams[team], self.rules.cards.get((team, stop))
        is_right, clue = bool(entry.is_right), FINALE if entry.kind == "finale" else stop
        # What was right stays so, and an amendment may have added an answer.
        if card and not is_right and entry.revision != self.rules.hunt.revision:
            is_right = self.rules.verdict(card, entry.kind, entry.text) == "right"
        if card and not is_right and entry.kind == "answer":
            gist = stop, self.rules.gist(card, entry.text)
            is_right = gist in self.accepted
            # Its amount says that it was typed for an earlier card, where it may have been right.
            if not is_right and (
                entry.amount or (gist not in self.refused and self.rules.is_worth_asking(card, entry.text))
            ):
                self.doubts.setdefault(gist, entry)
            self.refused[gist].setdefault(team, entry.time)
        if not is_right:
            progress.wrong[entry.kind, clue] += not entry.is_by_staff
            progress.last_wrong[entry.kind, clue] = entry
        elif entry.kind == "puzzle":
            progress.solved.setdefault(stop, entry.time)
        else:
            self._earn(team, clue, entry.time)
            if not (self.rules.is_race or entry.is_by_staff):
                progress.scored = entry.time
                progress.returned = progress.returned and max(progress.returned, entry.time)

    def _earn(self, team: int, clue: int, time: float) -> None:
        progress = self.teams[team]
        if clue in progress.right:
            return
        progress.right[clue] = time
        if self.rules.is_race:
            progress.solved.setdefault(clue, time)
        elif clue != FINALE and time >= (progress.seen or (0, 0))[1]:
            progress.seen = clue, time

    def _decide(self, gist: tuple[int, str], is_accepted: bool) -> None:
        self.doubts.pop(gist, None)
        if is_accepted:
            self.accepted.add(gist)
            for team, time in self.refused[gist].items():
                self._earn(team, gist[0], time)
