"""The proof that every team can earn every point, and none without going to the site."""

from collections import Counter
from collections.abc import Iterator

from cluesmith.hunt.finale import check_spelled
from cluesmith.hunt.games.reading_cards import card_reader
from cluesmith.model.abilities import MayNeedItsSite
from cluesmith.model.event import Event, Stop
from cluesmith.model.hunt import Hunt
from cluesmith.model.text import gives_away, holds_any
from cluesmith.support.errors import PuzzleError, quote


def play(hunt: Hunt, decoded: bool) -> None:
    """As each team: read every clue in the packet, go where it says, and find its question."""
    read = card_reader(hunt, decoded)
    for team, cards in hunt.routes.items():
        answers = {card.stop: read(card) for card in cards}
        is_whole = Counter(card.stop for card in cards) == Counter(hunt.event.sites)
        if not is_whole or any(card.lies_at or not card.stop.question for card in cards):
            raise PuzzleError(
                f"The packet of {quote(team.name)} lacks a clue or a question for some site: make the hunt again."
            )
        check_spelled(hunt, team, answers)
    for stop, sentence in (*given_away(hunt.event), *_in_puzzles(hunt)):
        raise PuzzleError(f"At {quote(stop.name)}: {sentence}")


def given_away(event: Event) -> Iterator[tuple[Stop, str]]:
    """Each site whose answer is among the author's words for players, with a sentence that says where."""
    look = event.look
    shared = {"title": look.title, "flavour text": look.flavor, "footer": look.footer, "rules": event.layout.rules}
    shared |= {"sample": look.sample, "start": event.start_name, "finale": event.plan.finale}
    asked = {answer: stop for stop in event.stops if stop.question for answer in stop.question.answers}
    found = [(answer, f"the hunt's {name}") for name, text in shared.items() for answer in holds_any(text, asked)]
    for stop in event.stops:
        words = _words_of(stop)
        for answer in stop.question.answers if stop.question else ():
            # A short answer is no accident in its own row, and nor is one that the puzzle spells.
            own = words | {"message": stop.recipe.message}
            if name := next((name for name, text in own.items() if gives_away(text, answer)), None):
                yield stop, _sentence(answer, f"its own {name}")
        for name, text in words.items():
            found += ((answer, f"the {name} for {quote(stop.name)}") for answer in holds_any(text, asked))
    yield from ((asked[answer], _sentence(answer, where)) for answer, where in found)


def _in_puzzles(hunt: Hunt) -> Iterator[tuple[Stop, str]]:
    """A puzzle may print a text or words that its row gave. One that is read at the site is no giveaway."""
    for stop in hunt.event.stops:
        puzzle = hunt.puzzles[stop.name]
        if stop.question and not (isinstance(puzzle.kind, MayNeedItsSite) and puzzle.kind.needs_its_site(puzzle.style)):
            for name in stop.own & puzzle.own_text.keys():
                for answer in holds_any(puzzle.own_text[name], stop.question.answers):
                    yield stop, _sentence(answer, f"its own {name}")


def _words_of(stop: Stop) -> dict[str, str]:
    look = stop.recipe.look
    words = {"question": stop.question.text if stop.question else "", "hint": " | ".join(look.hint)}
    words |= {"title": look.title, "flavour text": look.flavor, "caption": look.caption}
    return words | ({} if stop.recipe.kind.hides_message else {"riddle": stop.recipe.message})


def _sentence(answer: str, where: str) -> str:
    return f"The answer {quote(answer)} is in {where}, so teams would not need to go there: reword one of them."
