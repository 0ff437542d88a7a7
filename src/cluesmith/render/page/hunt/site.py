"""site/: one page for all cards, and each card's contents under a key that only its QR code holds."""

import json
import zlib
from hashlib import sha256
from pathlib import Path
from typing import Any

from cluesmith.locale import _, using_language
from cluesmith.model.card_links import is_only_live, key_bytes
from cluesmith.model.event import Team
from cluesmith.model.hunt import Card, Hunt
from cluesmith.render.page.content import content_of
from cluesmith.render.page.hunt.cards import PAINTED_PIXELS, about_a_retired, digest, in_its_hunt, kinds_for, puzzle_on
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
_SIDES = (900, 680, 500, 360, 240, 160)
# Files grow in steps, so that their sizes say little about their cards.
_STEP = 2048
_FOLDER = Path(__file__).parent
WORKER = _FOLDER / "offline.js"


def site_files(hunt: Hunt, share: float) -> dict[str, bytes]:
    replaced = _retired_pages(hunt)
    if not hunt.layout.url or is_only_live(hunt.layout.url):
        return dict(sorted(_file(key, data) for key, data in replaced.items()))
    kinds, script = kinds_for(hunt), _FOLDER / "card.js"
    shared = {
        "site/index.html": framed(_("The Hunt"), hunt.design, None, script, kinds),
        "site/offline.js": WORKER.read_bytes(),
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


def _retired_pages(hunt: Hunt) -> dict[str, bytes]:
    return {key: _compressed({"isReplaced": True} | about_a_retired(hunt, key)) for key in hunt.history.retired_keys}


def _file(key: str, data: bytes) -> tuple[str, bytes]:
    padded = (len(data).to_bytes(4, "big") + data).ljust(-(-(len(data) + 4) // _STEP) * _STEP, b"\0")
    return f"site/cards/{_file_name(key)}.bin", sealed(padded, key_bytes(key))


def _file_name(key: str) -> str:
    return sha256(key_bytes(key)).hexdigest()[:20]


def _packed(hunt: Hunt, card: Card, room: int, beside: dict[str, Any]) -> bytes:
    """With its pictures as large as will fit."""
    puzzle = puzzle_on(hunt, card, has_hints=not hunt.hints_are_counted)
    html, data = content_of(puzzle, hunt.design, in_its_hunt(hunt, card), PAINTED_PIXELS)
    for side in _SIDES:
        packed = _compressed({"title": hunt.title, "html": with_smaller_pictures(html, side), "data": data} | beside)
        if len(packed) <= room:
            break
    return packed


def _compressed(contents: dict[str, Any]) -> bytes:
    return zlib.compress(json.dumps(contents, ensure_ascii=False).encode())


def _for_the_team(hunt: Hunt, team: Team) -> dict[str, Any]:
    """What each of its cards carries: the files to fetch ahead, and any finale."""
    files = sorted(_file_name(card.key) for card in hunt.routes[team])
    if not hunt.finale:
        return {"files": files}
    phrase = hunt.finale.answer
    locked = lock(digest(hunt.layout.url), [phrase, hunt.event.plan.finale], {"answer": phrase})
    # Another phrase starts afresh.
    name = digest(team.id, min(locked["rewards"]))
    return {
        "files": files,
        "finale": {"name": name, "words": finale_boxes(hunt.finale, hunt.finale.given), "lock": locked},
    }
