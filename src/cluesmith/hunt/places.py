"""What a row says about its site on the ground: where it is, and what staff should know."""

import re
from collections.abc import Mapping
from statistics import median_low
from typing import Any

from cluesmith.model.event import ADDRESS_LIMIT, MINUTES_LIMIT, NOTES_LIMIT, Place
from cluesmith.model.look import clean_text
from cluesmith.model.map_links import position_in
from cluesmith.model.positions import Position, latitude_of, longitude_of
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.support.errors import PuzzleError, quote

COLUMNS = ("latitude", "longitude", "coordinates", "address", "notes", "minutes")
# A site is far off if it lies this many times further from the middle than most do, within these metres.
_FAR_OFF, _NEVER_FAR, _ALWAYS_FAR = 6, 10_000, 500_000


def place_of(row: int, cells: Mapping[str, Any], mistakes: Mistakes) -> Place:
    """Less whatever is at fault."""
    texts = {name: _as_text(cells.get(name)) for name in COLUMNS}
    found: dict[str, Any] = {"position": _position(row, texts, mistakes)}
    for name, limit in (("address", ADDRESS_LIMIT), ("notes", NOTES_LIMIT)):
        with mistakes.checking(row, name):
            if len(texts[name]) > limit:
                raise PuzzleError(f"This has {len(texts[name]):,} characters and the limit is {limit:,}: shorten it.")
            found[name] = clean_text(texts[name])
    with mistakes.checking(row, "minutes"):
        found["minutes"] = _minutes(texts["minutes"]) if texts["minutes"] else None
    return Place(**found)


def _as_text(value: object) -> str:
    """A program may give numbers, or a pair of them."""
    if isinstance(value, list | tuple):
        return "; ".join(map(_as_text, value[:3]))
    return "" if value is None else f"{value:.7f}" if isinstance(value, float) else str(value).strip()


def _minutes(text: str) -> float:
    match = re.fullmatch(r"(\d{1,4}(?:[.,]\d+)?) ?(?:m|mins?|minutes?)?\.?", text.lower())
    if not match or (minutes := float(match[1].replace(",", "."))) > MINUTES_LIMIT:
        raise PuzzleError(f"{quote(text)} is not a number of minutes: give one from 0 to {MINUTES_LIMIT}.")
    return minutes


def _position(row: int, texts: Mapping[str, str], mistakes: Mistakes) -> Position | None:
    if texts["coordinates"]:
        with mistakes.checking(row, "coordinates"):
            if texts["latitude"] or texts["longitude"]:
                raise PuzzleError("The row has coordinates, and a latitude or longitude too: keep one position.")
            return position_in(texts["coordinates"])
    elif texts["latitude"] or texts["longitude"]:
        degrees = []
        for name, read in (("latitude", latitude_of), ("longitude", longitude_of)):
            with mistakes.checking(row, name):
                if not texts[name]:
                    raise PuzzleError(f"The position has no {name}: fill it in.")
                degrees.append(read(texts[name]))
        return Position(*degrees) if len(degrees) == 2 else None
    return None


def check_positions(cells: Mapping[int, Mapping[str, Any]], places: Mapping[int, Place], mistakes: Mistakes) -> None:
    """Both are by row. If one site has a position, all need one, and near the others."""
    columns = {row: [name for name in COLUMNS[:3] if _as_text(each.get(name))] for row, each in cells.items()}
    if not any(columns.values()):
        return
    usual_column = next(names[0] for names in columns.values() if names)
    area = Area([place.position for place in places.values() if place.position])
    for row, place in places.items():
        if not columns[row]:
            mistakes.add(row, usual_column, "The site has no position, though others do: give every site one.")
        elif place.position and (fault := area.far_off(place.position)):
            mistakes.add(row, columns[row][0], fault)


class Area:
    """Where a hunt's sites lie."""

    def __init__(self, positions: list[Position]) -> None:
        self.positions = positions
        if positions:
            self.middle = min(positions, key=lambda each: sum(map(each.metres_to, positions)))
            usual = median_low(sorted(map(self.middle.metres_to, positions))[1:] or [0])
            self.reach = min(max(_FAR_OFF * usual, _NEVER_FAR), _ALWAYS_FAR)

    def far_off(self, position: Position) -> str:
        """A sentence that says so, or nothing."""
        if not self.positions or (metres := self.middle.metres_to(position)) <= self.reach:
            return ""
        north, east = position
        slips = {
            "its latitude and longitude seem to be swapped": [Position(east, north)],
            "a minus sign seems to be missing or extra": [Position(-north, east), Position(north, -east)],
        }
        likely = [slip for slip, meant in slips.items() if min(map(self.middle.metres_to, meant)) <= self.reach]
        return f"{position} lies {metres / 1000:,.0f} km from the other sites: {(*likely, 'copy it again')[0]}."
