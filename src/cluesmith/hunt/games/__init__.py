"""The table of games."""

from cluesmith.hunt.games.game import Game
from cluesmith.hunt.games.packet import PACKET
from cluesmith.hunt.games.trail import TRAIL
from cluesmith.hunt.questions import sheet_has_questions
from cluesmith.hunt.reading import Rows
from cluesmith.model.event import Event
from cluesmith.model.plan import Plan
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import Sentence, Use

GAMES = {game.name: game for game in (TRAIL, PACKET)}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise PuzzleError(f"The hunt is a {quote(name)} game, which this Cluesmith does not know: upgrade it.")
    return GAMES[name]


def game_for(plan: Plan, rows: Rows, before: Event | None) -> Game:
    if before and plan.game not in (None, before.game):
        template = "The printed hunt is a {}, and none of it would serve a {}: make a new hunt, or {}."
        raise PuzzleError(Sentence(template, before.game, plan.game, Use("game", before.game)), field="game")
    usual = PACKET if sheet_has_questions([site.options for site in rows.sites.values()]) else TRAIL
    return game_named(before.game if before else plan.game or usual.name)
