"""The proof that every team can finish a trail."""

from collections import Counter

from cluesmith.hunt.finale import check_spelled
from cluesmith.hunt.games.reading_cards import card_reader
from cluesmith.model.event import Stop
from cluesmith.model.hunt import Hunt
from cluesmith.support.errors import PuzzleError, quote


def walk(hunt: Hunt, decoded: bool) -> None:
    """Play the hunt as each team: read the card in hand, go where it says, and find the team's next card there.

    The ringed letters that it collects, with those that it is given, must spell the finale.
    """
    read = card_reader(hunt, decoded)
    # The finish, and any closing card after it.
    ending = list(hunt.event.stops[len(hunt.sites) - 1 :])
    for team, cards in hunt.routes.items():
        waiting = {card.lies_at: card for card in cards}
        visited: list[Stop] = []
        answers = {}
        while found := waiting.pop(visited[-1] if visited else None, None):
            answers[found.stop] = read(found)
            visited.append(found.stop)
        is_whole = Counter(visited) == Counter(hunt.event.stops) and visited[-len(ending) :] == ending
        if not is_whole or visited != [card.stop for card in cards]:
            raise PuzzleError(
                f"The cards of {quote(team.name)} do not lead through every site to the finish: make the hunt again."
            )
        check_spelled(hunt, team, answers)
