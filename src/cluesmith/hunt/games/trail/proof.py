"""The proof that every team can finish a hunt."""

from collections import Counter

from cluesmith.hunt.finale import Finale, letters_of
from cluesmith.hunt.model import Hunt
from cluesmith.puzzle.solving import solve
from cluesmith.support.errors import PuzzleError, quote


def walk(hunt: Hunt, decoded: bool) -> None:
    """Play the hunt as each team: read the card in hand, go where it says, and find the team's next card there.
    The ringed letters that it collects, with those that it is given, must spell the finale.

    With `decoded`, a card is read from its clue alone; otherwise its checked answer serves.
    """
    places: dict[str, set[str | None]] = {}
    for _, card in hunt._cards():
        places.setdefault(card.puzzle.answer, set()).add(card.leads_to)
    # After the finish comes a closing card, for every team or for none.
    ending = [hunt.sites[-1], None] if any(None in meant for meant in places.values()) else [hunt.sites[-1]]
    for team in hunt.teams:
        waiting = {card.hidden_at: card for card in team.cards}
        visited: list[str | None] = []
        collected: list[tuple[int, str | None]] = []
        while found := waiting.pop(visited[-1] if visited else None, None):
            puzzle = found.puzzle
            answer = solve(puzzle) if decoded else puzzle.answer
            meant = places.get(answer)
            if meant != {found.leads_to}:
                raise PuzzleError(f"Card {quote(found.code)} does not lead to exactly one site: make the hunt again.")
            visited.append(found.leads_to)
            letters = dict(enumerate(letters_of(answer), 1)) if found.finale else {}
            # Only a card with blanks shows its rings.
            has_blanks = puzzle._kind.hides_message and puzzle._look.blanks
            collected += ((ring.box, letters.get(ring.letter) if has_blanks else None) for ring in found.finale)
        in_order = visited == [card.leads_to for card in team.cards]
        is_whole = Counter(visited) == Counter([*hunt.sites[:-1], *ending]) and visited[-len(ending) :] == ending
        if not (in_order and is_whole):
            raise PuzzleError(
                f"The cards of {quote(team.name)} do not lead through every site to the finish: make the hunt again."
            )
        finale = hunt._finale or Finale("", {})
        if {*collected, *finale.given.items()} != set(finale.boxes.items()):
            raise PuzzleError(f"The ringed letters of {quote(team.name)} do not spell the finale: make the hunt again.")
