"""What a live game needs to know of its hunt: whose card a key is, and which guesses are right."""

from collections import defaultdict
from collections.abc import Collection
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal

from cluesmith.locale import using_language
from cluesmith.model.event import Team
from cluesmith.model.guesses import forms_of
from cluesmith.model.hunt import Card, Hunt
from cluesmith.model.place_guesses import accepted_for_a_place, core_of, verdict_on
from cluesmith.model.text import bare_letters, gives_away
from cluesmith.render.page.content import answers_for
from cluesmith.service import hunts

# What a guess is at. An "answer" scores: it is to the question in a packet, and to the puzzle in a trail.
Part = Literal["answer", "puzzle", "finale"]
# How alike a wrong answer must be to a right one for the staff to be asked about it.
_ALIKE = 0.7


class Rules:
    def __init__(self, hunt: Hunt) -> None:
        self.hunt, self.scoring = hunt, hunts.scoring(hunt)
        self.is_race = self.scoring.is_race
        self.teams = {team.id: team for team in hunt.teams}
        self.by_key = {card.key: card for card in hunt.cards}
        self.cards = {(card.team.id, card.stop.id): card for card in hunt.cards}
        self.retired = set(hunt.history.retired_keys)
        self._in_any_language: defaultdict[int, list[str]] = defaultdict(list)
        for event in (hunt.event, *hunt.event.by_language.values()):
            for stop in event.stops:
                self._in_any_language[stop.id] += stop.question.answers if stop.question else ()

    def part_for(self, team: int) -> Hunt:
        """The hunt in that team's language."""
        return self.hunt.by_language[self.hunt.event.locale_of(self.teams[team])]

    def team_of_retired(self, key: str) -> Team | None:
        ids = self.hunt.history.retired_from.get(key)
        return self.teams.get(ids[0]) if ids else None

    def successor_of(self, key: str) -> Card | None:
        """The card that has taken the place of a retired one."""
        ids = self.hunt.history.retired_from.get(key)
        return self.cards.get(ids) if ids else None

    def answers(self, card: Card, part: str) -> Collection[str]:
        if part == "finale":
            hunt = self.part_for(card.team.id)
            return [hunt.finale.answer, hunt.event.plan.finale] if hunt.finale else []
        if part == "answer" and card.stop.question:
            # A team may well copy what a sign says, in whatever language.
            return list(dict.fromkeys([*card.stop.question.answers, *self._in_any_language[card.stop.id]]))
        with using_language(card.puzzle.locale):
            return sorted(answers_for(card.puzzle, card.stop.name_for_players or ""))

    def verdict(self, card: Card, part: str, guess: str) -> str:
        with using_language(card.puzzle.locale):
            return verdict_on(guess, _forms(card.puzzle.locale, tuple(self.answers(card, part))))

    def gist(self, card: Card, guess: str) -> str:
        """Two guesses that share it stand or fall together."""
        with using_language(card.puzzle.locale):
            return min(forms_of(core_of(guess)), key=lambda form: (form.startswith("="), form), default="")

    def is_worth_asking(self, card: Card, guess: str) -> bool:
        """Numbers that look alike are simply wrong."""
        with using_language(card.puzzle.locale):
            typed, answers = bare_letters(core_of(guess)), self.answers(card, "answer")
            likeness = (SequenceMatcher(None, typed, bare_letters(core_of(each))).ratio() for each in answers)
            is_alike = not typed.isdigit() and max(likeness, default=0) >= _ALIKE
            return is_alike or any(gives_away(guess, each) or _is_most_of(guess, each) for each in answers)


@lru_cache(maxsize=4096)
def _forms(_locale: str, answers: tuple[str, ...]) -> frozenset[str]:
    return frozenset(form for answer in answers for form in accepted_for_a_place(answer))


def _is_most_of(guess: str, answer: str) -> bool:
    """As 6:30 is of 6:30 pm."""
    return gives_away(answer, guess) and 2 * len(bare_letters(guess)) >= len(bare_letters(answer))
