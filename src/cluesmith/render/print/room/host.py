"""host.pdf: one page to set the room up and reset it, and then the hints."""

from typing import Any

from cluesmith.locale import _
from cluesmith.model.blocks import Blocks, Text, to_read_out
from cluesmith.model.combinations import Combination
from cluesmith.model.room import Piece, Room, Station
from cluesmith.render.assistance import hint_ladder
from cluesmith.render.locks import lock_picture
from cluesmith.render.print.document import Document
from cluesmith.render.print.room.diagram import diagram


def host_pdf(room: Room) -> bytes:
    document = Document(
        room.look, room.design.on_white(), _("{title}: for the host", title=" ".join(room.title.split()))
    )
    content = {
        "heading": room.title,
        "teams": room.play.teams,
        "minutes": room.play.minutes,
        "estimate": room.solving_minutes,
        "start": list(map(_piece_in_words, room.pieces_in(None))),
        "stations": [_station(room, station, document) for station in room.in_order],
        "diagram": document.picture(diagram(room), document.design.theme()),
    }
    return document.typeset("room/host", content)[0]


def _station(room: Room, station: Station, document: Document) -> dict[str, Any]:
    lock, guide = station.combination, station.puzzle.guide
    contents = [*map(_piece_in_words, room.pieces_in(station.name)), *filter(None, [station.inside])]
    hints = (hint for hint in hint_ladder(station.puzzle, are_own_first=True) if _is_in_words(hint.blocks))
    return {
        "name": station.name,
        "lock": lock.lock_in_words,
        "picture": document.picture(lock_picture(lock), document.design.theme()),
        "combination": _to_set(lock),
        "contents": contents,
        "hints": [to_read_out(hint.blocks) for hint in hints],
        "working": guide.in_brief() or (station.puzzle.answer if station.puzzle.spelling_note else ""),
    }


def _is_in_words(blocks: Blocks) -> bool:
    """A host reads hints out, so one that is a picture will not do."""
    return all(isinstance(block, Text) for block in blocks)


def _to_set(lock: Combination) -> list[str]:
    return [" ".join(lock.parts), lock.shown] if lock.type == "directions" else [lock.shown]


def _piece_in_words(piece: Piece) -> str:
    name, number, total = piece.station.name, piece.number, piece.total
    if total == 1:
        return _("The card that opens “{station}”", station=name)
    return _("Piece {number} of {total} of the card that opens “{station}”", number=number, total=total, station=name)
