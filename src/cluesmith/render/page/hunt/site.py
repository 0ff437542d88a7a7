"""site/: one page for all cards, and each card's contents under a key that only its QR code holds."""

import json
import zlib
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from cluesmith.kinds import BUILT_IN, kind_named
from cluesmith.locale import _, using_language
from cluesmith.model.card_links import key_bytes
from cluesmith.model.event import Team
from cluesmith.model.hunt import Card, Hunt, letters_of
from cluesmith.render.page.content import InAHunt, content_of
from cluesmith.render.page.hunt.shrinking import with_smaller_pictures
from cluesmith.render.page.lock import lock, sealed
from cluesmith.render.page.play import framed, messages_of
from cluesmith.render.print.hunt.covers import finale_boxes
from cluesmith.support.errors import quote
from cluesmith.support.phrases import listing
from cluesmith.support.reports import advance, warn

# In bytes, with room for the replies' headers.
FIRST_VISIT = 146_000
# The sides in pixels, largest first, that a card's pictures may be reduced to.
_SIDES = (900, 680, 500, 360, 240)
_PAINTED_PIXELS = 640
# Files grow in steps, so that their sizes say little about their cards.
_STEP = 2048
_FOLDER = Path(__file__).parent
_SHARED_LOOK = {"logo", "footer", "assist", "sample", "own_hints_only", "hint_delay"}


def site_files(hunt: Hunt, share: float) -> dict[str, bytes]:
    replaced = dict.fromkeys(hunt.history.retired_keys, _compressed({"isReplaced": True}))
    if not hunt.layout.url:
        return dict(sorted(_file(key, data) for key, data in replaced.items()))
    # All of ours, as a phone may keep this page from before an amendment brought a new kind.
    kinds = [*map(kind_named, BUILT_IN), *(card.puzzle.kind for card in hunt.cards)]
    script = _FOLDER / "card.js"
    shared = {
        "site/index.html": framed(_("The Hunt"), hunt.design, None, script, kinds),
        "site/offline.js": (_FOLDER / "offline.js").read_bytes(),
    }
    room = FIRST_VISIT - sum(map(len, shared.values())) - _STEP
    packed: dict[str, bytes] = {}
    for part in hunt.by_language.values():
        with using_language(part.locale):
            # The page itself speaks the hunt's language.
            words = (
                {} if part.locale == hunt.locale else {"locale": part.locale, "messages": messages_of(script, kinds)}
            )
            for team, cards in part.routes.items():
                beside = words | _for_the_team(part, team)
                packed |= {card.key: _packed(part, card, room, beside) for card in cards}
                advance(share / len(hunt.teams))
    if heavy := dict.fromkeys(quote(card.leads_to or "the end") for card in hunt.cards if len(packed[card.key]) > room):
        warn(f"The pages that lead to {listing(heavy)} are over 150 KB, so they may load slowly: shorten them.")
    packed |= replaced
    # By name, as a zip would keep the order of the routes.
    return shared | dict(sorted(_file(key, data) for key, data in packed.items()))


def _file(key: str, data: bytes) -> tuple[str, bytes]:
    padded = (len(data).to_bytes(4, "big") + data).ljust(-(-(len(data) + 4) // _STEP) * _STEP, b"\0")
    return f"site/cards/{_file_name(key)}.bin", sealed(padded, key_bytes(key))


def _file_name(key: str) -> str:
    return sha256(key_bytes(key)).hexdigest()[:20]


def _packed(hunt: Hunt, card: Card, room: int, beside: dict[str, Any]) -> bytes:
    """With its pictures as large as will fit."""
    shared = {name: value for name in _SHARED_LOOK if (value := getattr(hunt.look, name))}
    # A row's own delay holds over the hunt's.
    own: dict[str, Any] = {"hint_delay": card.puzzle.look.hint_delay} if card.puzzle.look.hint_delay else {}
    own |= {"hint": (), "own_hints_only": True} if hunt.hints_are_counted else {}
    puzzle = replace(card.puzzle, look=card.puzzle.look.model_copy(update=shared | own))
    html, data = content_of(puzzle, hunt.design, _stop(hunt, card), _PAINTED_PIXELS)
    for side in _SIDES:
        packed = _compressed({"title": hunt.title, "html": with_smaller_pictures(html, side), "data": data} | beside)
        if len(packed) <= room:
            break
    return packed


def _compressed(contents: dict[str, Any]) -> bytes:
    return zlib.compress(json.dumps(contents, ensure_ascii=False).encode())


def _stop(hunt: Hunt, card: Card) -> InAHunt:
    letters, site, question = letters_of(card.puzzle.answer), card.stop.name_for_players, card.stop.question
    reward = {
        "site": site,
        "isFinish": card.leads_to == hunt.sites[-1] and not question,
        "letters": sorted((ring.box, letters[ring.letter - 1]) for ring in card.rings),
    }
    name = sha256(b"progress" + key_bytes(card.key)).hexdigest()[:20]
    code = _("Clue {number}", number=card.stop.id) if question else card.code
    salt = _digest(hunt.title, card.stop.id, hunt.layout.url)
    return InAHunt(hunt.title, card.team.name, code, name, salt, reward, site or "", question.text if question else "")


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:32]


def _for_the_team(hunt: Hunt, team: Team) -> dict[str, Any]:
    """What each of its cards carries: the files to fetch ahead, and any finale."""
    files = sorted(_file_name(card.key) for card in hunt.routes[team])
    if not hunt.finale:
        return {"files": files}
    phrase = hunt.finale.answer
    locked = lock(_digest(hunt.layout.url), [phrase, hunt.event.plan.finale], {"answer": phrase})
    # Another phrase starts afresh.
    name = _digest(team.id, min(locked["rewards"]))
    return {
        "files": files,
        "finale": {"name": name, "words": finale_boxes(hunt.finale, hunt.finale.given), "lock": locked},
    }
