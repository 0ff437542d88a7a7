"""What a team's phones are told. It holds no answer that the team has not given, and no hint that it has not opened."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from cluesmith.live.playing import next_hint_at
from cluesmith.live.ranking import minutes_left, score_of
from cluesmith.live.rules import Rules
from cluesmith.live.state import State
from cluesmith.locale import _, using_language
from cluesmith.model.blocks import to_read_out
from cluesmith.model.hunt import Card
from cluesmith.model.scoring import FINALE
from cluesmith.render.assistance import hint_ladder
from cluesmith.render.page.content import content_of, hint_pages
from cluesmith.render.page.hunt.cards import PAINTED_PIXELS, about_a_retired, in_its_hunt, kinds_for, puzzle_on
from cluesmith.render.page.hunt.shrinking import with_smaller_pictures
from cluesmith.render.page.play import messages_of
from cluesmith.render.print.hunt.covers import finale_boxes
from cluesmith.render.print.hunt.terms import in_minutes, in_points, terms_of_play

PHONE_SCRIPT = Path(__file__).parent / "pages/phone.js"
_LARGEST_PICTURE = 900


@lru_cache(maxsize=256)
def _page(rules: Rules, key: str) -> dict[str, Any]:
    card = rules.by_key[key]
    hunt, question = rules.part_for(card.team.id), card.stop.question
    with using_language(hunt.locale):
        stop = in_its_hunt(hunt, card)._replace(is_live=True)
        html, data = content_of(puzzle_on(hunt, card, has_hints=True), hunt.design, stop, PAINTED_PIXELS)
        cost = hunt.event.hint_cost_at(card.stop)
        return {
            "title": hunt.title,
            "html": with_smaller_pictures(html, _LARGEST_PICTURE),
            "data": data,
            "question": question.text if question else "",
            "hintCount": len(hints_of(rules, key)[0]),
            "hintCost": (in_minutes if rules.is_race else in_points)(cost) if cost else "",
            "terms": terms_of_play(hunt),
            "locale": hunt.locale,
            "messages": _messages(rules, hunt.locale),
        }


@lru_cache(maxsize=16)
def _messages(rules: Rules, _locale: str) -> dict[str, str]:
    return messages_of(PHONE_SCRIPT, kinds_for(rules.hunt))


@lru_cache(maxsize=8192)
def hints_of(rules: Rules, key: str) -> tuple[tuple[str, ...], float]:
    """The card's hints in words, in the order in which its phones open them, and the minutes between them."""
    card = rules.by_key[key]
    with using_language(card.puzzle.locale):
        puzzle = puzzle_on(rules.part_for(card.team.id), card, has_hints=True)
        hints = hint_ladder(puzzle, are_own_first=True)
        return tuple(to_read_out(hint.blocks) or hint.title for hint in hints), puzzle.look.hint_delay


def card_page(rules: Rules, card: Card, open_hints: int) -> dict[str, Any]:
    """This takes long enough for a thread."""
    hunt = rules.part_for(card.team.id)
    with using_language(hunt.locale):
        hints = hint_pages(puzzle_on(hunt, card, has_hints=True), hunt.design, open_hints) if open_hints else []
    return _page(rules, card.key) | {"hints": hints}


def retired_page(state: State, key: str, now: float) -> dict[str, Any]:
    """A packet's team has all its clues anyway, so it is led on to the new card or to its next clue."""
    rules, page = state.rules, dict[str, Any](about_a_retired(state.rules.hunt, key))
    if not (team := rules.team_of_retired(key)):
        return page
    with using_language(page["locale"]):
        page |= {"view": team_view(state, team.id, now), "messages": _messages(rules, page["locale"])}
        if rules.is_race:
            return page
        if successor := rules.successor_of(key):
            page["words"] = _("This clue has changed. Any answer that you sent for it goes to the new one.")
        done, route = state.void | set(state.teams[team.id].right), rules.hunt.routes[team]
        card = successor or next((card for card in route if card.stop.id not in done), route[0])
        return page | {"next": {"key": card.key, "words": _("Open clue {number}", number=card.stop.id)}}


def team_view(state: State, team: int, now: float) -> dict[str, Any]:
    """In a trail, it has only the cards that the team has found."""
    rules, progress = state.rules, state.teams[team]
    hunt = rules.part_for(team)
    route = hunt.routes[rules.teams[team]]
    found = (card for card in route if not rules.is_race or card.stop.id in progress.opened)
    with using_language(hunt.locale):
        cards = [_card(state, card, route.index(card) + 1 if rules.is_race else card.stop.id) for card in found]
    letters = {box: letter for card in cards for box, letter in (card["solved"] or {}).get("letters", ())}
    words = finale_boxes(hunt.finale, {*hunt.finale.given, *letters}) if hunt.finale else None
    return {
        "now": now,
        "revision": hunt.revision,
        "clock": state.clock,
        "minutesLeft": minutes_left(state, now),
        "isRace": rules.is_race,
        "isBack": progress.returned is not None,
        "score": score_of(state, rules.teams[team], now),
        "order": [card["number"] for card in cards],
        "cards": sorted(cards, key=lambda card: card["number"]),
        "finale": words and {"words": words, "isRight": FINALE in progress.right},
        "messages": [[each.time, each.text] for each in state.messages if each.team in (None, team)][-20:],
    }


def _card(state: State, card: Card, number: int) -> dict[str, Any]:
    progress, stop, hunt = state.teams[card.team.id], card.stop.id, state.rules.part_for(card.team.id)
    # Whoever has answered at the site has earned its letters for the finale too.
    is_solved = stop in progress.solved or stop in progress.right
    return {
        "key": card.key,
        "number": number,
        "solved": {"answer": card.puzzle.solution.shown, **in_its_hunt(hunt, card).reward} if is_solved else None,
        "isRight": stop in progress.right,
        "isVoid": stop in state.void,
        # A team must still get past a void site of a trail.
        "onward": card.stop.name_for_players if stop in state.void and state.rules.is_race else None,
        "hints": progress.hints[stop],
        "hintAt": next_hint_at(state, card, card.puzzle.look.hint_delay or hunt.look.hint_delay),
    }
