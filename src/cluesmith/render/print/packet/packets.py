"""packets.pdf: each team's answer sheet, look-ups and clues, collated."""

from collections.abc import Collection
from typing import Any

from cluesmith.locale import _, in_figures, using_language
from cluesmith.model.event import Team
from cluesmith.model.hunt import Card, Hunt
from cluesmith.model.scoring import USUAL_POINTS
from cluesmith.render.print.batches import in_batches
from cluesmith.render.print.document import CARD_PIXELS, Document
from cluesmith.render.print.hunt.answers import sealed_hints_for
from cluesmith.render.print.hunt.cards import card_content
from cluesmith.render.print.hunt.covers import by_language_in_batches, cover_content
from cluesmith.render.print.hunt.terms import in_points

_BATCH_CLUES = 120


def packets_pdf(
    hunt: Hunt, share: float, fronts: Collection[str] | None = None, codes: Collection[str] | None = None
) -> bytes:
    """All of them; or only the `fronts` of some teams, and the clues with these `codes`."""
    title = _("{title}: packets", title=hunt.title)
    clues = {team: [card for card in hunt.routes[team] if codes is None or card.code in codes] for team in hunt.teams}
    has_front = {team: fronts is None or team.name in fronts for team in hunt.teams}

    def typeset(piece: tuple[Hunt, list[Team]]) -> bytes:
        part, teams = piece
        with using_language(part.locale):
            document = Document(part.look, hunt.design, title, CARD_PIXELS)
            content = cover_content(part, teams, document) | _answer_sheet(part)
            for team, listed in zip(teams, content["teams"], strict=True):
                listed["has_front"] = has_front[team]
                listed["order"] = [card.stop.id for card in hunt.routes[team]]
                cards = sorted(clues[team], key=lambda card: card.stop.id)
                listed["clues"] = [_clue(part, card, document) for card in cards]
            return document.typeset("packet/packets", content)[0]

    teams = [team for team in hunt.teams if has_front[team] or clues[team]]
    return in_batches(by_language_in_batches(hunt, teams, (4 + len(hunt.sites)) / _BATCH_CLUES), typeset, title, share)


def _answer_sheet(hunt: Hunt) -> dict[str, Any]:
    event = hunt.event
    stops = sorted(event.stops, key=lambda stop: stop.id)
    do_costs_differ = len(set(map(event.hint_cost_at, stops))) > 1
    return {
        "start": event.start_name,
        "has_order": bool(hunt.distances),
        "finale_points": in_points(USUAL_POINTS),
        "questions": [
            {
                "number": stop.id,
                "text": stop.question.text,
                "points": in_figures(stop.question.points),
                "hint_cost": in_figures(event.hint_cost_at(stop)) if do_costs_differ else None,
            }
            for stop in stops
            if stop.question
        ],
        "sealed": [
            {"clue": stop.id, "number": number, "text": text, "cost": in_points(cost) if cost else ""}
            for stop in stops
            for cost in [event.hint_cost_at(stop)]
            for number, text in enumerate(sealed_hints_for(hunt, stop.name), 1)
        ],
    }


def _clue(hunt: Hunt, card: Card, document: Document) -> dict[str, Any]:
    question = card.stop.question
    return card_content(hunt, card.team.name, card, document) | {
        "number": card.stop.id,
        "question": question.text if question else "",
        "points": in_points(question.points if question else 0),
    }
