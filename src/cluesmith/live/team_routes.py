"""What phones call. A card's key travels in a body or a header, and so stays out of every log of addresses."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field, StringConstraints

from cluesmith.live import playing
from cluesmith.live.for_phones import card_page, hints_of, retired_page, team_view
from cluesmith.live.game import LiveHunt
from cluesmith.live.guard import Allowances, bearer_of
from cluesmith.live.ranking import score_of
from cluesmith.live.refusals import Refusal
from cluesmith.live.rules import Part
from cluesmith.live.streams import Streams
from cluesmith.model.hunt import Card

_REPLACED = "This card was replaced, or is no longer in the hunt."


class Keyed(BaseModel):
    key: Annotated[str, Field(max_length=100)]


class Answer(Keyed):
    id: Annotated[str, Field(min_length=1, max_length=100, coerce_numbers_to_str=True)]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
    part: Part = "answer"


class HintWanted(Keyed):
    number: int


def team_routes(game: LiveHunt, streams: Streams) -> APIRouter:
    router, rules, allowances = APIRouter(), game.rules, Allowances()
    # Drawing cards must leave threads and time for writing answers.
    drawing = asyncio.Lock()

    def card_with(key: str) -> Card:
        if key in rules.retired:
            raise Refusal(410, "replaced", _REPLACED)
        if not (card := rules.by_key.get(key)):
            raise Refusal(403, "key", "No card has this key.")
        allowances.spend(card.team.id)
        return card

    @router.post("/api/card")
    async def open_card(body: Keyed) -> Response:
        if body.key in rules.retired:
            if team := rules.team_of_retired(body.key):
                allowances.spend(team.id)
            page = retired_page(game.state, body.key, game.now())
            return JSONResponse({"detail": _REPLACED, "reason": "replaced"} | page, 410)
        card = card_with(body.key)
        # A full disk need not keep a team from its puzzle.
        with suppress(Refusal):
            await game.record(None, lambda: playing.opening(game.state, card))
        async with drawing:
            page = await asyncio.to_thread(card_page, rules, card, game.state.teams[card.team.id].hints[card.stop.id])
        return JSONResponse(page | {"view": team_view(game.state, card.team.id, game.now())})

    @router.post("/api/answers")
    async def answer(body: Answer) -> Response:
        # An answer may have waited on a phone while its card was replaced.
        successor = rules.successor_of(body.key)
        card = card_with(successor.key if successor else body.key)
        part: Part = "answer" if rules.is_race and body.part == "puzzle" else body.part
        request = f"{card.team.id} {card.stop.id} {part} {body.id}"
        entry = await game.record(
            request, lambda: playing.guessing(game.state, card, part, body.text, game.now(), bool(successor))
        )
        is_right = bool(entry.is_right) if entry else playing.is_right(game.state, card, part, body.text)
        reply: dict[str, Any] = {"right": is_right, "score": score_of(game.state, card.team, game.now())}
        # Nobody is told that the answer to a question is close, as that could be worked out from afar.
        is_a_puzzle = part == "puzzle" or rules.is_race
        is_close = is_a_puzzle and not is_right and rules.verdict(card, part, entry.text if entry else "") == "close"
        return JSONResponse(reply | ({"close": True} if is_close else {}))

    @router.post("/api/hints")
    async def open_hint(body: HintWanted) -> Response:
        card = card_with(body.key)
        hints, delay = hints_of(rules, card.key)
        await game.record(None, lambda: playing.hinting(game.state, card, body.number, len(hints), delay, game.now()))
        return JSONResponse({"hints": game.state.teams[card.team.id].hints[card.stop.id]})

    @router.get("/api/team/events")
    async def follow(request: Request) -> Response:
        # A team that is left with a retired card most needs to hear from the staff.
        former = rules.team_of_retired(key := bearer_of(request))
        team = card_with(rules.hunt.routes[former][0].key if former else key).team.id
        return streams.of(team, lambda: team_view(game.state, team, game.now()))

    return router
