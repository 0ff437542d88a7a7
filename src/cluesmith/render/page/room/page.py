"""room.html: the same game with locks on the screen, in one file that works offline."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from cluesmith.model.combinations import LockType, names_of
from cluesmith.model.room import Room, Station
from cluesmith.render.locks import instructions_for, lock_picture
from cluesmith.render.own_pictures import logo_of
from cluesmith.render.page.content import Content, content_of, templates
from cluesmith.render.page.lock import lock
from cluesmith.render.page.play import framed
from cluesmith.render.vector.svg import svg

_FOLDER = Path(__file__).parent
_PAINTED_PIXELS = 640


def room_page(room: Room) -> bytes:
    cards = [_card(room, station) for station in room.in_order]
    # From what players see anyway, so that the same room always gives the same file.
    name = sha256(repr([room.title, room.play.minutes, *cards]).encode()).hexdigest()[:32]
    locks = [lock(f"{name}{each.name}", [each.combination.shown], {"answer": each.inside}) for each in room.in_order]
    names = [station.name for station in room.in_order]
    html = (
        templates()
        .get_template("room/room.html")
        .render(
            room=room,
            logo=room.look.logo and logo_of(room.look.logo).data_url,
            locks=[svg(lock_picture(each.combination), room.design.theme()) for each in room.in_order],
            cards=[card.html for card in cards],
        )
    )
    data = {
        "name": name,
        "minutes": room.play.minutes,
        # Every lock has the same.
        "rules": locks[0]["rules"],
        "buttons": {"directions": _buttons("directions"), "colours": _buttons("colours")},
        "stations": [
            {
                "name": station.name,
                "type": station.combination.type,
                "dials": len(station.combination.parts) if station.combination.has_dials else 0,
                "needs": list(map(names.index, station.needs)),
                "instructions": " ".join(instructions_for(station)),
                "puzzle": card.data,
                "lock": own | {"rules": None},
            }
            for station, card, own in zip(room.in_order, cards, locks, strict=True)
        ],
    }
    kinds = {station.puzzle.kind.name: station.puzzle.kind for station in room.stations}.values()
    style = (_FOLDER / "room.css").read_text("utf-8")
    return framed(room.title, room.design, Content(html, data), _FOLDER / "room.js", kinds, style)


def _card(room: Room, station: Station) -> Content:
    """Its own page, without that page's way to check an answer."""
    look = station.puzzle.look.model_copy(update={"title": station.puzzle.look.title or station.name})
    html, data = content_of(replace(station.puzzle, look=look), room.design, None, _PAINTED_PIXELS, room.secrets)
    return Content(html, data | {"lock": None})


def _buttons(type: LockType) -> dict[str, str]:
    return {part: names[0] for part, names in names_of(type).items()}
