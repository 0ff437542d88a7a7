"""The table of games."""

from cluesmith.hunt.games.game import Game
from cluesmith.hunt.games.trail import TRAIL
from cluesmith.support.errors import PuzzleError, quote

GAMES = {game.name: game for game in (TRAIL,)}
USUAL_GAME = TRAIL.name


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise PuzzleError(f"The hunt is a {quote(name)} game, which this Cluesmith does not know: upgrade it.")
    return GAMES[name]
