"""What the staff's board is told, in the hunt's own language."""

from functools import lru_cache
from itertools import islice
from typing import Any

from cluesmith.live.for_phones import hints_of
from cluesmith.live.log import Entry
from cluesmith.live.ranking import Placed, by_the_clock, for_the_projector, minutes_left, ranking
from cluesmith.live.rules import Rules
from cluesmith.live.state import Progress, State
from cluesmith.locale import N_, _, in_figures
from cluesmith.model.hunt import Card
from cluesmith.model.scoring import FINALE
from cluesmith.render.print.hunt.terms import in_minutes, in_points

# A team may be stuck after so many minutes with nothing opened, solved or answered.
_STUCK_MINUTES = 15
_DOUBTS_SHOWN, _ACTIONS_SHOWN = 20, 200
# By an entry's kind.
_WORDS = {
    "start": N_("The clock was started."),
    "pause": N_("The clock was paused."),
    "end": N_("The hunt was ended."),
    "freeze": N_("The projector was frozen."),
    "thaw": N_("The projector runs again."),
    "clear": N_("The rehearsal was cleared."),
    "undo": N_("Entry {amount} was undone."),
    "opened": N_("{team} opened the card for: {site}"),
    "answer": N_("{team}, {site}: “{text}” is wrong."),
    "answer right": N_("{team}, {site}: “{text}” is right."),
    "puzzle": N_("{team} guessed “{text}” at the puzzle for: {site}"),
    "puzzle right": N_("{team} solved the puzzle, and can now go to: {site}"),
    "mark": N_("{team}, {site}: marked as right."),
    "hint": N_("{team}, {site}: took a hint."),
    "gift": N_("{team}, {site}: was given a free hint."),
    "accept": N_("{site}: “{text}” now counts for everyone."),
    "dismiss": N_("{site}: “{text}” does not count."),
    "message": N_("To {team}: “{text}”"),
    "adjust": N_("{team}: {amount} for “{text}”"),
    "back": N_("{team} came back at {time}."),
    "void": N_("{site} is void."),
}


def clock_words(time: float) -> str:
    return "{:02}:{:02}".format(*divmod(by_the_clock(time) // 60, 60))


def site_name(rules: Rules, stop: int | None) -> str:
    if stop == FINALE:
        return _("The finale")
    card = rules.cards.get((rules.hunt.teams[0].id, stop or 0))
    return (card.leads_to if card else dict(enumerate(rules.hunt.history.site_names, 1)).get(stop or 0)) or _("the end")


def in_words(rules: Rules, entry: Entry) -> str:
    kind, stop = ("answer", FINALE) if entry.kind == "finale" else (entry.kind, entry.stop)
    team = rules.teams.get(entry.team or 0)
    values = {
        "team": team.name if team else _("Team {number}", number=entry.team) if entry.team else _("all teams"),
        "site": site_name(rules, stop),
        "text": entry.text,
        "amount": "+" * (kind == "adjust" and entry.amount > 0) + in_figures(entry.amount),
        "time": clock_words(entry.amount) if kind == "back" else "",
    }
    return _(_WORDS[f"{kind} right" if entry.is_right else kind], **values)


def _clock(state: State, now: float) -> dict[str, Any]:
    return {"state": state.clock, "minutes": int(state.seconds_run(now) // 60), "minutesLeft": minutes_left(state, now)}


def projector_view(state: State, now: float) -> dict[str, Any]:
    hunt, is_frozen = state.rules.hunt, state.frozen is not None
    about = {"title": hunt.title, "clock": _clock(state, now), "isRace": state.rules.is_race, "isFrozen": is_frozen}
    return about | {"clues": len(hunt.sites), "teams": state.frozen or for_the_projector(state, now)}


def board_view(state: State, now: float) -> dict[str, Any]:
    rules = state.rules

    def line(entry: Entry) -> dict[str, Any]:
        return {"number": entry.number, "time": clock_words(entry.time), "words": in_words(rules, entry)}

    doubts = (
        entry
        for (clue, gist), entry in state.doubts.items()
        if clue not in state.void and any(clue not in state.teams[team].right for team in state.refused[clue, gist])
    )
    return {
        "title": rules.hunt.title,
        "revision": rules.hunt.revision,
        "clock": _clock(state, now),
        "isRace": rules.is_race,
        "isFrozen": state.frozen is not None,
        "sites": [
            {"clue": item.number, "name": item.name, "isVoid": item.number in state.void}
            for item in rules.scoring.items
            if not item.is_void
        ],
        "teams": [_team(state, each, now) for each in ranking(state, now)],
        "doubts": [_doubt(state, each) for each in islice(doubts, _DOUBTS_SHOWN)],
        "recent": list(map(line, reversed(state.recent))),
        "actions": list(map(line, reversed(state.by_staff[-_ACTIONS_SHOWN:]))),
    }


def _doubt(state: State, entry: Entry) -> dict[str, Any]:
    """It names a team that would gain by it."""
    rules, card = state.rules, state.rules.cards[entry.team or 0, entry.stop or 0]
    refused = state.refused[card.stop.id, rules.gist(card, entry.text)]
    waiting = next(rules.teams[team] for team in refused if card.stop.id not in state.teams[team].right)
    about = {"team": entry.team, "clue": entry.stop, "text": entry.text, "name": waiting.name}
    return about | {"site": card.leads_to, "expected": next(iter(rules.answers(card, "answer")), "")}


@lru_cache(maxsize=256)
def _cards_of(rules: Rules, team: int) -> list[Card]:
    """In the order of its route, or else of their numbers."""
    cards = [card for card in rules.hunt.routes[rules.teams[team]] if card.leads_to]
    return cards if rules.is_race else sorted(cards, key=lambda card: card.stop.id)


def _mark(state: State, progress: Progress, clue: int) -> str:
    if clue in state.void or clue in progress.right:
        return "void" if clue in state.void else "right"
    if ("finale" if clue == FINALE else "answer", clue) in progress.last_wrong:
        return "wrong"
    return "begun" if clue in progress.opened or clue in progress.solved else ""


def _team(state: State, placed: Placed, now: float) -> dict[str, Any]:
    team, progress = placed.team, state.teams[placed.team.id]
    clues = [[card.stop.id, _mark(state, progress, card.stop.id)] for card in _cards_of(state.rules, team.id)]
    quiet = int((state.seconds_run(now) - state.seconds_run(progress.last_advance)) // 60)
    is_out = progress.returned is None and any(mark not in ("right", "void") for _clue, mark in clues)
    seen = progress.seen
    return {
        "id": team.id,
        "name": team.name,
        "rank": placed.rank,
        "score": placed.score,
        "hints": placed.hints,
        "clues": clues + ([[FINALE, _mark(state, progress, FINALE)]] if state.rules.hunt.finales else []),
        "seen": seen and {"site": site_name(state.rules, seen[0]), "minutes": max(int((now - seen[1]) // 60), 0)},
        "back": progress.returned and clock_words(progress.returned),
        "stuck": quiet if state.clock == "running" and is_out and quiet >= _STUCK_MINUTES else 0,
    }


def team_details(state: State, team: int) -> list[dict[str, Any]]:
    """For each of its clues, all that staff need in order to help or to mark."""
    rules, progress = state.rules, state.teams[team]

    def row(clue: int, card: Card, part: str) -> dict[str, Any]:
        wrong, question = progress.last_wrong.get((part, clue)), card.stop.question
        return {
            "clue": clue,
            "site": site_name(rules, clue),
            "mark": _mark(state, progress, clue),
            "question": question.text if question and clue != FINALE else "",
            "answers": list(rules.answers(card, part)),
            "wrong": wrong.text if wrong else "",
            "hints": progress.hints[clue],
            "hintCost": (in_minutes if rules.is_race else in_points)(rules.hunt.event.hint_cost_at(card.stop)),
            "hintWords": () if clue == FINALE else hints_of(rules, card.key)[0],
        }

    cards = _cards_of(rules, team)
    finale = [row(FINALE, cards[0], "finale")] if rules.hunt.finales else []
    return [*(row(card.stop.id, card, "answer") for card in cards), *finale]
