"""Making, opening and printing rooms."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cluesmith.locale import using_language
from cluesmith.model.pictures import ReadPicture, no_pictures
from cluesmith.model.room import Room
from cluesmith.render.page.room.page import room_page
from cluesmith.render.print.room.cards import cards_pdf
from cluesmith.render.print.room.host import host_pdf
from cluesmith.room.making import room_from
from cluesmith.room.proof import prove
from cluesmith.service.earlier_files import OUR_PDF, contents_at, is_marked, not_ours, spare_name
from cluesmith.store.rooms import read_room, room_data
from cluesmith.support import files as disk
from cluesmith.support import writing
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.json_files import to_json
from cluesmith.support.phrases import counted, listing
from cluesmith.support.reports import notify

RECORD = "room.json"
FILES: dict[str, Callable[[Room], bytes]] = {
    "cards.pdf": cards_pdf,
    "host.pdf": host_pdf,
    "room.html": room_page,
    RECORD: lambda room: saved(room).encode(),
}
# What only our own files hold.
_MARKS = (OUR_PDF, rb'modules\["room/room\.js"\]', rb'^\s*\{\s*"type": "room"')


def make(
    source: bytes | list[Any],
    options: Mapping[str, Any],
    read_picture: ReadPicture | None = None,
    earlier: Room | None = None,
) -> Room:
    return room_from(source, options, earlier, read_picture or no_pictures)


def open_room(data: Any) -> Room:
    """From a file's JSON. Refuses one that could not be escaped."""
    return restyled(read_room(data), {})


def restyled(room: Room, options: Mapping[str, Any]) -> Room:
    """It is proved again, as a new title may give a combination away."""
    room = room.restyled(options)
    with using_language(room.locale):
        prove(room)
    return room


def saved(room: Room) -> str:
    return to_json(room_data(room))


def file(room: Room, name: str) -> bytes:
    if name not in FILES:
        raise PuzzleError(f"A room has no file called {quote(name)}: choose {listing(FILES, 'or')}.")
    with using_language(room.locale):
        return FILES[name](room)


def files(room: Room) -> dict[str, bytes]:
    return {name: file(room, name) for name in FILES}


def first_cards(room: Room) -> bytes:
    """One team's, for a preview."""
    with using_language(room.locale):
        return cards_pdf(room, most_teams=1)


def save_room(room: Room, folder: Path) -> list[str]:
    """Returns the names of the files. An earlier record is kept, as its cards may be printed."""
    if contents_at(folder / "hunt.json"):
        raise PuzzleError(f"{disk.named(folder)} holds a hunt, whose cards.pdf would be lost: choose another folder.")
    contents = files(room)
    for name in FILES:
        if (there := contents_at(folder / name)) and not is_marked(there, _MARKS):
            raise not_ours(folder / name)
    if (record := contents_at(folder / RECORD)) not in (b"", contents[RECORD]):
        contents = {(kept := spare_name(folder, "room.replaced", "json", record)): record} | contents
        notify(f"The room that was in this folder is kept as {kept}.")
    writing.write_folder(folder, contents, may_replace=[name for name in contents if name.endswith(".json")])
    return list(contents)


def summary(room: Room) -> list[str]:
    has_riddles = not all(station.puzzle.kind.hides_message for station in room.stations)
    played = "every box opens" + (", if your riddles have the answers that you gave" if has_riddles else "")
    lines = [f"{counted(len(room.stations), 'station')} for {counted(room.play.teams, 'team')}: {played}"]
    if room.solving_minutes:
        lines.append(f"Solving takes about {counted(room.solving_minutes, 'minute')} (an estimate)")
    return lines
