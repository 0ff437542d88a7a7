"""The place that a map app's link points to, which is seldom the first position in it."""

import re
from contextlib import suppress
from urllib.parse import parse_qsl, unquote_plus, urlsplit

from cluesmith.model.positions import Position, position_of
from cluesmith.support.errors import PuzzleError, quote

_LINK = re.compile(r"\s*([a-z][a-z.]+:/|geo:|google\.navigation:|([a-z]+\.)+[a-z]{2,}[/?])", re.IGNORECASE)
_DECIMAL = r"(-?\d+(?:\.\d+)?)"
# Parameters of Google, Apple, OpenStreetMap and Waze.
_DESTINATIONS = ("destination", "daddr", "to", "route")
_ORIGINS = ("origin", "saddr", "source", "from")
_PLACES = ("coordinate", "q", "query")
_VIEWS = ("ll", "latlng", "center", "viewpoint", "sll")


def position_in(text: str) -> Position:
    """From a link, or from the numbers themselves.

    >>> str(position_in("https://www.google.com/maps/dir/53.95,-1.07/53.962,-1.085/@53.956,-1.0775,15z"))
    '53.962, -1.085'
    """
    if not _LINK.match(text):
        return position_of(text)
    try:
        parts = urlsplit(text.strip())
        given = dict(
            parse_qsl((parts.query or parts.fragment.partition("?")[2]).replace("&amp;", "&"), keep_blank_values=True)
        )
    except ValueError:
        raise PuzzleError(f"{quote(text)} is a damaged link: copy it again.") from None
    path = unquote_plus(parts.path)
    data = path + given.get("data", "")
    # Apple's own app marks any link that it shares with a source.
    has_route = given.keys() & {*_DESTINATIONS, *_ORIGINS} - {"source"}
    if has_route or re.search(r"/(dir|directions)(/|$)", path):
        if found := _first(_destinations(path, given, data)):
            return found
        raise PuzzleError(
            "The link gives directions, but not the position of their end: "
            "copy the place's own link, or its two numbers."
        )
    if found := _first([*_places(path, given, data), *_views(path, given, parts.fragment)]):
        return found
    raise PuzzleError("The link holds no position: open it, and copy the place's two numbers from the map.")


def _destinations(path: str, given: dict[str, str], data: str) -> list[str]:
    """The last stop of the route."""
    named = [re.split(";| to:", given[name])[-1].removeprefix("ll.") for name in _DESTINATIONS if name in given]
    stops = [
        each for each in path.partition("/dir/")[2].split("/") if each and not each.startswith(("@", "data=", "am="))
    ]
    # Google lists the position of each stop that it knows by name, longitude first.
    looked_up = re.findall(f"!2m2!1d{_DECIMAL}!2d{_DECIMAL}", data)
    are_all_there = 0 < sum(not _first([stop]) for stop in stops) <= len(looked_up)
    return [*named, *stops[-1:], *([", ".join(looked_up[-1][::-1])] if are_all_there else [])]


def _places(path: str, given: dict[str, str], data: str) -> list[str]:
    # Earlier pins are places that the author looked at before.
    pins = re.findall(f"!3d{_DECIMAL}!4d{_DECIMAL}", data)[-1:]
    return [
        *map(", ".join, pins),
        f"{given.get('mlat')}, {given.get('mlon')}",
        *(given[name].removeprefix("loc:").rpartition("@")[2].partition("(")[0] for name in _PLACES if name in given),
        *re.findall("/(?:place|search)/([^/@]+)", path),
    ]


def _views(path: str, given: dict[str, str], fragment: str) -> list[str]:
    """The middle of the map. Where a link has nothing else, that is the place."""
    pairs = [
        *re.findall(f"(?:^|@){_DECIMAL}, ?{_DECIMAL}", path),
        *re.findall(rf"map=[\d.]+/{_DECIMAL}/{_DECIMAL}", fragment),
    ]
    return [
        *(given[name] for name in _VIEWS if name in given),
        *map(", ".join, pairs),
        f"{given.get('lat')}, {given.get('lon') or given.get('lng')}",
    ]


def _first(candidates: list[str]) -> Position | None:
    """Many are names or addresses. A geo: link has 0,0 in place of a position that it lacks."""
    for text in candidates:
        with suppress(PuzzleError):
            if re.search(r"\d\.\d|°", text) and any(position := position_of(re.sub(r",(?=[-\d])", ", ", text))):
                return position
    return None
