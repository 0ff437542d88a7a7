"""Escape rooms."""

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cluesmith.api.face import Face
from cluesmith.api.puzzles import Puzzle
from cluesmith.model import room as records
from cluesmith.room.reading import SHEET_LIMIT
from cluesmith.service import rooms
from cluesmith.service.inputs import local_sheet, with_local_pictures
from cluesmith.store.rooms import FILE_LIMIT
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import PathLike, noting_inputs
from cluesmith.support.json_files import Source, json_in
from cluesmith.support.phrases import counted


class Station(NamedTuple):
    name: str
    combination: str
    needs: tuple[str, ...]
    inside: str
    puzzle: Puzzle


class Room(Face[records.Room]):
    """A room that is proved to open. `make_room` and `load_room` return these."""

    @cached_property
    def stations(self) -> tuple[Station, ...]:
        """In their author's order."""
        return tuple(
            Station(each.name, each.puzzle.solution.shown, each.needs, each.inside, Puzzle(each.puzzle))
            for each in self._record.stations
        )

    @property
    def locale(self) -> str:
        return self._record.locale

    @property
    def notices(self) -> list[str]:
        """What the host should know about the puzzles."""
        return self._record.notices

    def render(self, **options: Any) -> dict[str, bytes]:
        """The bytes of each file, by name. The options are those of printing, with `teams` and `minutes`."""
        return rooms.files(self._restyled(options))

    def save(self, folder: PathLike, **options: Any) -> None:
        """Write the files into a folder, and touch no others there. A failure leaves what was there."""
        if not isinstance(folder, str | os.PathLike):
            raise PuzzleError(f"Cannot save to {type(folder).__name__}: give a folder's path.")
        with noting_inputs():
            rooms.save_room(self._restyled(options), Path(folder))

    def _restyled(self, options: Mapping[str, Any]) -> records.Room:
        return rooms.restyled(self._record, with_local_pictures(options, records.PRINTING))

    def to_json(self) -> str:
        return rooms.saved(self._record)

    def __repr__(self) -> str:
        return f"<cluesmith.Room: {counted(len(self.stations), 'station')}>"


def make_room(stations: PathLike | bytes | Iterable[Mapping[str, Any]], teams: int = 1, **options: Any) -> Room:
    """An escape room, from a sheet or from a dictionary for each of its rows.

    >>> room = make_room([{"station": "Tin", "combination": "007"}, {"station": "Bag", "combination": "UUL"}])
    >>> [(each.combination, each.puzzle.kind) for each in room.stations]
    [('007', 'elements'), ('up up left', 'maze')]
    """
    source, read_picture = local_sheet(stations, SHEET_LIMIT)
    return Room(rooms.make(source, with_local_pictures({"teams": teams, **options}, records.PRINTING), read_picture))


def load_room(source: Source) -> Room:
    """Open a room's JSON file, its bytes or its text. Refuses one that could not be escaped."""
    return Room(rooms.open_room(json_in(source, FILE_LIMIT)))
