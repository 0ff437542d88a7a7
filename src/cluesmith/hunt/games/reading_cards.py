"""What every game's proof starts from: reading a card as a player would."""

from collections.abc import Callable

from cluesmith.model.event import Stop
from cluesmith.model.hunt import Card, Hunt
from cluesmith.support.errors import PuzzleError, quote


def card_reader(hunt: Hunt, decoded: bool) -> Callable[[Card], str]:
    """It gives a card's answer, after checking that this means the card's own site and no other."""
    meanings: dict[str, set[Stop]] = {}
    for card in hunt.cards:
        meanings.setdefault(card.puzzle.answer, set()).add(card.stop)

    def read(card: Card) -> str:
        answer = card.puzzle.kind.decode(card.puzzle.clue) if decoded else card.puzzle.answer
        if meanings.get(answer) != {card.stop}:
            raise PuzzleError(f"Card {quote(card.code)} does not lead to exactly one site: make the hunt again.")
        return answer

    return read
