"""Positions on the Earth, as people copy them from a map."""

import re
import unicodedata
from math import asin, cos, inf, radians, sin, sqrt
from typing import NamedTuple

from cluesmith.locale import fact
from cluesmith.support.errors import PuzzleError, quote

_EARTH_RADIUS = 6_371_000
_NUMBER = r"\d+(?:[.,]\d+)?"
# The shape of an angle, since lat-lon-parser would make one of any text that has a digit.
_ANGLE = re.compile(
    rf"""[NSEW]? ?[-+]? ?{_NUMBER}(?:(?: ?[°:] ?| ){_NUMBER}(?:(?: ?[':] ?| ){_NUMBER} ?"?| ?')?| ?°)? ?[NSEW]?"""
)
_GAP = re.compile(r" ?[,;/] ?| |(?<=[NS])(?=[\dEW])|(?<=[\d'\"°])(?=[EW])")
_MARKS = str.maketrans(
    {"−": "-", "–": "-", "º": "°", "˚": "°", "′": "'", "’": "'", "‘": "'", "´": "'", "″": '"', "”": '"', "“": '"'}
)
_POINTS = {
    "N": "NORTH|NORTE|NORD",
    "S": "SOUTH|SUR|SUD|SÜD",
    "E": "EAST|ESTE|EST|OST",
    "W": "WEST|OESTE|OUEST",
}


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
    >>> [str(position_of(each)) for each in ("51.5, -0.125", "51,5 -0,125", "N 51° 30.000 W 000° 07.500")]
    ['51.5, -0.125', '51.5, -0.125', '51.5, -0.125']
    """
    plain = re.sub(r"^LAT(?:ITUDE)?[:= ]*(.*?)(?:LNG|LON(?:G|GITUDE)?)[:= ]+", r"\1", _plain(text).strip("()[] "))
    cuts = [(plain[: gap.start()], gap[0], plain[gap.end() :]) for gap in _GAP.finditer(plain)]
    pairs = [(first, second) for first, gap, second in cuts if _is_a_pair(first, gap, second)]
    if len(pairs) != 1:
        raise PuzzleError(f"{quote(text)} is not a position: give a latitude and a longitude, as in 51.5007, -0.1246.")
    first, second = pairs[0]
    if re.search("[EW]", first):
        first, second = second, first
    return Position(latitude_of(first), longitude_of(second))


def _is_a_pair(first: str, gap: str, second: str) -> bool:
    """Spaces and commas also stand within one angle, and N 52 12.300 or 51,050 must not pass for two."""
    halves = first, second
    points = [len(re.findall("[NSEW]", half)) for half in halves]
    if not all(map(_ANGLE.fullmatch, halves)) or max(points) > 1:
        return False
    if all(points) or gap.strip() in (";", "/") or gap.endswith(", "):
        return True
    # No compass point and no clear gap shows where the first ends, so both must be written alike.
    shapes = [[bool(re.search(mark, half)) for mark in ("°", r"\d[.,]\d")] for half in halves]
    has_bare_minutes = any(re.search(r"\d \d", half) for half in halves)
    if any(points):
        return all(has_decimals for _degrees, has_decimals in shapes) and not has_bare_minutes
    is_one_decimal = gap == "," and not any(shapes[0] + shapes[1]) and len(second) > 2
    return (
        shapes[0][0] == shapes[1][0] and not has_bare_minutes and not is_one_decimal and _has_like_commas(*halves, gap)
    )


def _has_like_commas(first: str, second: str, gap: str) -> bool:
    """In 51,5,0 nothing says which comma is the decimal one."""
    return gap != "," or ("," in first) == ("," in second)


def _plain(text: str) -> str:
    """In capitals, with plain marks, and each point of the compass as its English letter.

    >>> _plain("-5.2e-05"), _plain("52.2 north")
    ('-0.0000520', '52.2 N')
    """
    plain = " ".join(unicodedata.normalize("NFKC", text[:100].translate(_MARKS)).upper().replace("''", '"').split())
    # A spreadsheet writes a longitude near Greenwich like that.
    plain = re.sub(rf"({_NUMBER})E([-+]\d\d?)(?![\d.]|,\d)", lambda n: f"{float(n[0].replace(',', '.')):.7f}", plain)
    for letter, names in _POINTS.items():
        plain = re.sub(f"(?<![A-Z])(?:{names})(?![A-Z])", letter, plain)
    with_o, count = re.subn("(?<![A-Z])O(?![A-Z])", fact("optional", "compass_o")[:1].upper(), plain)
    if count and not fact("optional", "compass_o"):
        raise PuzzleError(
            f"{quote(text)} has an O, which is east in German but west in Spanish and French: write E or W."
        )
    return with_o


def _degrees(text: str, called: str, sides: str, most: int) -> float:
    import lat_lon_parser

    plain = _plain(text)
    side = "".join(re.findall("[NSEW]", plain))
    if not _ANGLE.fullmatch(plain) or len(side) > 1 or side not in sides or (side and re.search("[-+]", plain)):
        raise PuzzleError(
            f"{quote(text)} is not a {called}: give degrees, as in {'51.5007' if most == 90 else '-0.1246'}."
        )
    try:
        value: float = round(lat_lon_parser.parse(plain), 7)
    except ValueError:
        value = inf
    if abs(value) > most:
        raise PuzzleError(
            f"{quote(text)} is impossible as a {called}, which lies from -{most} to {most}: copy it again."
        )
    return value
