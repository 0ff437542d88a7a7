"""What a hunt adds to the page of one card, whether a static folder serves it or a live server."""

from dataclasses import replace
from hashlib import sha256
from typing import Any

from cluesmith.kinds import BUILT_IN, kind_named
from cluesmith.locale import _, using_language
from cluesmith.model.card_links import key_bytes
from cluesmith.model.hunt import Card, Hunt, letters_of
from cluesmith.model.kind import AnyKind
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.page.content import InAHunt

PAINTED_PIXELS = 640
_SHARED_LOOK = {"logo", "footer", "assist", "sample", "own_hints_only", "hint_delay"}


def kinds_for(hunt: Hunt) -> list[AnyKind]:
    """All of ours too, as a phone may keep its page from before an amendment brought a new kind."""
    return [*map(kind_named, dict.fromkeys([*BUILT_IN, *(card.puzzle.kind.name for card in hunt.cards)]))]


def puzzle_on(hunt: Hunt, card: Card, has_hints: bool) -> Puzzle:
    """With the look that the whole hunt has."""
    look: dict[str, Any] = {name: value for name in _SHARED_LOOK if (value := getattr(hunt.look, name))}
    # A row's own delay holds over the hunt's.
    look |= {"hint_delay": card.puzzle.look.hint_delay} if card.puzzle.look.hint_delay else {}
    look |= {} if has_hints else {"hint": (), "own_hints_only": True}
    return replace(card.puzzle, look=card.puzzle.look.model_copy(update=look))


def digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:32]


def in_its_hunt(hunt: Hunt, card: Card) -> InAHunt:
    letters, site, question = letters_of(card.puzzle.answer), card.stop.name_for_players, card.stop.question
    reward = {
        "site": site,
        "isFinish": card.leads_to == hunt.sites[-1] and not question,
        "letters": sorted((ring.box, letters[ring.letter - 1]) for ring in card.rings),
    }
    name = sha256(b"progress" + key_bytes(card.key)).hexdigest()[:20]
    code = _("Clue {number}", number=card.stop.id) if question else card.code
    salt = digest(hunt.title, card.stop.id, hunt.layout.url)
    return InAHunt(hunt.title, card.team.name, code, name, salt, reward, site or "", question.text if question else "")


def about_a_retired(hunt: Hunt, key: str) -> dict[str, str]:
    """What its page says, in its team's language if that team still plays."""
    team_id, stop_id = hunt.history.retired_from.get(key, (None, None))
    team = next((team for team in hunt.teams if team.id == team_id), None)
    part = hunt.by_language[hunt.event.locale_of(team)] if team else hunt
    stops = hunt.event.stops
    with using_language(part.locale):
        if team and stops[0].question and all(stop.id != stop_id for stop in stops):
            words = _("The staff have taken this clue out. It counts for nothing, so skip it.")
        else:
            words = _(
                "This card was replaced, or is no longer in the hunt. Do not follow it: ask the staff for your new one."
            )
        # A key that was printed for an earlier event must not tell of this one.
        return {"words": words, "locale": part.locale, "title": part.title if team else _("The Hunt")}
