"""The file of a room."""

from typing import Annotated, Any

from pydantic import Field

from cluesmith.locale import using_language
from cluesmith.model.combinations import combination_in
from cluesmith.model.look import CleanText
from cluesmith.model.options import recognise
from cluesmith.model.room import INSIDE_LIMIT, NAME_LIMIT, PIECE_LIMIT, PRINTING, STATION_LIMIT, Room, Station
from cluesmith.store.formats import Data, FileType, Saved
from cluesmith.store.puzzles import puzzle_data, read_puzzle
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE
from cluesmith.support.json_files import validated

ROOM = FileType("room", {})
FILE_LIMIT = 30 * MEGABYTE
_Name = Annotated[CleanText, Field(min_length=1, max_length=NAME_LIMIT)]


class SavedStation(Saved):
    name: _Name
    combination: str
    needs: Annotated[list[_Name], Field(max_length=PIECE_LIMIT)]
    inside: Annotated[CleanText, Field(max_length=INSIDE_LIMIT)] = ""
    puzzle: Data


class SavedRoom(Saved):
    type: str
    format: int
    stations: Annotated[list[SavedStation], Field(min_length=1, max_length=STATION_LIMIT)]
    options: Data
    plan: Data = Field(default={})


def room_data(room: Room) -> Data:
    with using_language(room.locale):
        stations = [
            SavedStation(
                name=name, combination=combination.shown, needs=list(needs), inside=inside, puzzle=puzzle_data(puzzle)
            )
            for name, combination, needs, inside, puzzle in room.stations
        ]
    options = room.look.chosen() | room.play.chosen()
    return SavedRoom(
        type=ROOM.name, format=ROOM.format, stations=stations, options=options, plan=dict(room.plan)
    ).data()


def read_room(data: Any) -> Room:
    file = validated(SavedRoom, ROOM.brought_up_to_date(data))
    stations = tuple(map(_station, file.stations))
    if len({each.puzzle.locale for each in stations}) > 1 or len({each.name for each in stations}) < len(stations):
        raise PuzzleError("The room's stations share a name or differ in locale: undo any edits, or make it again.")
    known = {name: spec for name, spec in PRINTING.items() if spec.saved}
    return Room(stations, plan=file.plan).restyled(recognise(file.options, known, "A saved room"))


def _station(saved: SavedStation) -> Station:
    puzzle = read_puzzle(saved.puzzle)
    with using_language(puzzle.locale):
        return Station(
            saved.name, combination_in(saved.combination), tuple(dict.fromkeys(saved.needs)), saved.inside, puzzle
        )
