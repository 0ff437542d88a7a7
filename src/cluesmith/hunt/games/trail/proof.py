"""The proof that every team can finish a trail."""

from collections import Counter

from cluesmith.hunt.finale import has_blanks
from cluesmith.model.event import Stop
from cluesmith.model.hunt import Finale, Hunt, letters_of
from cluesmith.support.errors import PuzzleError, quote


def walk(hunt: Hunt, decoded: bool) -> None:
    """Play the hunt as each team: read the card in hand, go where it says, and find the team's next card there.

    The ringed letters that it collects, with those that it is given, must spell the finale.
    """
    meanings: dict[str, set[Stop]] = {}
    for card in hunt.cards:
        meanings.setdefault(card.puzzle.answer, set()).add(card.stop)
    # The finish, and any closing card after it.
    ending = list(hunt.event.stops[len(hunt.sites) - 1 :])
    for team, cards in hunt.routes.items():
        waiting = {card.lies_at: card for card in cards}
        visited: list[Stop] = []
        collected: list[tuple[int, str | None]] = []
        while found := waiting.pop(visited[-1] if visited else None, None):
            puzzle = found.puzzle
            answer = puzzle.kind.decode(puzzle.clue) if decoded else puzzle.answer
            if meanings.get(answer) != {found.stop}:
                raise PuzzleError(f"Card {quote(found.code)} does not lead to exactly one site: make the hunt again.")
            visited.append(found.stop)
            # Only a card with blanks shows its rings.
            letters = dict(enumerate(letters_of(answer), 1)) if found.rings and has_blanks(puzzle) else {}
            collected += ((ring.box, letters.get(ring.letter)) for ring in found.rings)
        is_whole = Counter(visited) == Counter(hunt.event.stops) and visited[-len(ending) :] == ending
        if not is_whole or visited != [card.stop for card in cards]:
            raise PuzzleError(
                f"The cards of {quote(team.name)} do not lead through every site to the finish: make the hunt again."
            )
        finale = hunt.finale or Finale("", {})
        if {*collected, *finale.given.items()} != set(finale.boxes.items()):
            raise PuzzleError(f"The ringed letters of {quote(team.name)} do not spell the finale: make the hunt again.")
