"""Positions on the Earth, as people copy them from a map."""

import re
import unicodedata
from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple
from urllib.parse import unquote

from cluesmith.support.errors import PuzzleError, quote

_EARTH_RADIUS = 6_371_000
_NUMBER = r"\d+(?:[.,]\d+)?"
# Degrees, perhaps with minutes and seconds.
_ANGLE = re.compile(
    rf"""(?P<before>[NSEW])? \s* (?P<sign>[-+])? \s* (?P<degrees>{_NUMBER})
    (?: \s* ° (?: \s* (?P<minutes>{_NUMBER}) \s* ' (?: \s* (?P<seconds>{_NUMBER}) \s* " )? )? )?
    \s* (?P<after>[NSEW])?""",
    re.VERBOSE,
)
# A dropped pin first, then the middle of the view.
_IN_A_LINK = (
    r"!3d(-?\d+\.\d+)!4d(-?\d+\.\d+)",
    r"mlat=(-?\d+\.\d+)&mlon=(-?\d+\.\d+)",
    r"(?:[?&](?:q|query|ll|coordinate)=|geo:)(-?\d+\.\d+),[ +]?(-?\d+\.\d+)",
    r"@(-?\d+\.\d+),(-?\d+\.\d+)",
    r"#map=\d+/(-?\d+\.\d+)/(-?\d+\.\d+)",
)
_MARKS = str.maketrans({"−": "-", "–": "-", "º": "°", "˚": "°", "′": "'", "’": "'", "″": '"', "”": '"'})


class Position(NamedTuple):
    latitude: float
    longitude: float

    def metres_to(self, other: "Position") -> int:
        """In a straight line. Whole metres, so that every machine finds the same routes."""
        north, east = radians(other.latitude - self.latitude), radians(other.longitude - self.longitude)
        chord = sin(north / 2) ** 2 + cos(radians(self.latitude)) * cos(radians(other.latitude)) * sin(east / 2) ** 2
        return round(2 * _EARTH_RADIUS * asin(min(sqrt(chord), 1)))

    def __str__(self) -> str:
        return ", ".join(f"{each:.7f}".rstrip("0").rstrip(".") for each in self)


def latitude_of(text: str) -> float:
    return _degrees(text, "latitude", "NS", 90)


def longitude_of(text: str) -> float:
    return _degrees(text, "longitude", "EW", 180)


def position_of(text: str) -> Position:
    """
    >>> [str(position_of(each)) for each in ("51.5, -0.125", "51,5 -0,125", "51°30'N 0°7'30\\"W", "geo:51.5,-0.125")]
    ['51.5, -0.125', '51.5, -0.125', '51.5, -0.125', '51.5, -0.125']
    """
    if re.match(r"\s*(https?://|geo:|www\.)", text, re.IGNORECASE):
        for pattern in _IN_A_LINK:
            if match := re.search(pattern, unquote(text)):
                return Position(latitude_of(match[1]), longitude_of(match[2]))
        raise PuzzleError("The link holds no position: copy the two numbers from the map instead.")
    plain = _plain(text[:100]).strip("()[] ")
    cuts = [
        (plain[: gap.start()], plain[gap.end() :]) for gap in re.finditer(r"\s*[,;/]\s*|\s+|(?<=[NS])(?=\d)", plain)
    ]
    halves = [cut for cut in cuts if all(map(_is_an_angle, cut))]
    if len(halves) != 1:
        raise PuzzleError(f"{quote(text)} is not a position: give a latitude and a longitude, as in 51.5007, -0.1246.")
    first, second = halves[0]
    if re.search("[EW]", first):
        first, second = second, first
    return Position(latitude_of(first), longitude_of(second))


def _plain(text: str) -> str:
    """
    >>> _plain("-5.2e-05")
    '-0.0000520'
    """
    plain = unicodedata.normalize("NFKC", text.translate(_MARKS)).upper().replace("''", '"').strip()
    # A spreadsheet writes a longitude near Greenwich like that.
    return re.sub(rf"({_NUMBER})E([-+]\d\d?)(?![\d.,])", lambda n: f"{float(n[0].replace(',', '.')):.7f}", plain)


def _is_an_angle(text: str) -> bool:
    match = _ANGLE.fullmatch(text)
    return match is not None and not (match["before"] and match["after"])


def _degrees(text: str, called: str, sides: str, most: int) -> float:
    match = _ANGLE.fullmatch(_plain(text[:100]))
    side = "".join(filter(None, match.group("before", "after"))) if match else ""
    if not match or len(side) > 1 or side not in sides or (side and match["sign"]):
        raise PuzzleError(
            f"{quote(text)} is not a {called}: give degrees, as in {'51.5007' if most == 90 else '-0.1246'}."
        )
    degrees, minutes, seconds = (
        float(each.replace(",", ".") or 0) for each in (match[name] or "" for name in ("degrees", "minutes", "seconds"))
    )
    value = round(degrees + minutes / 60 + seconds / 3600, 7)
    if value > most or max(minutes, seconds) >= 60:
        raise PuzzleError(
            f"{quote(text)} is impossible as a {called}, which lies from -{most} to {most}: copy it again."
        )
    return -value if match["sign"] == "-" or side == sides[1] else value
