"""Positions as geocachers and map apps write them."""

import json

import pytest

from cluesmith import PuzzleError, Site, make_hunt
from cluesmith.model.map_links import position_in

GOOGLE, APPLE = "https://www.google.com/maps", "https://maps.apple.com"
OSM, WAZE = "https://www.openstreetmap.org", "https://www.waze.com"
# Each is 48.205, -2.125. Any other position in a link is a decoy.
SPELLINGS = [
    "48.205, -2.125",
    "48.205,-2.125",
    "(48.205 -2.125)",
    "48,205 -2,125",
    "48,205,-2,125",
    "48,205; −2,125",
    "N 48° 12.300 W 002° 07.500",
    "N 48° 12.300' W 002° 07.500'",
    "N48 12,300 W2 07,500",
    "N48°12.300W002°07.500",
    "48 12.300 N 2 7.500 W",
    "48 12.3, -2 7.5",
    "48°12′18″N 2°7′30″W",
    "48°12'18.0\"N 2°07'30.0\"W",
    "48:12:18N 2:07:30W",
    "48.20500° N, 2.12500° W",
    "48.205N2.125W",
    "2.125 west, 48.205 north",
    "Lat: 48.205, Lon: -2.125",
    "4.8205E+01, -2.125E+00",
    f"{GOOGLE}/place/Mill/@48.3,-2.3,17z/data=!4m12!8m2!3d48.1!4d-2.1!3m4!8m2!3d48.205!4d-2.125?entry=ttu",
    f"{GOOGLE}/place/48.205,-2.125/@48.3,-2.3,17z",
    f"{GOOGLE}/place/48%C2%B012'18.0%22N+2%C2%B007'30.0%22W/@48.3,-2.3,17z",
    f"{GOOGLE}/search/48.205,+-2.125/@48.3,-2.3,17z",
    f"{GOOGLE}/search/?api=1&query=48.205%2C-2.125",
    f"{GOOGLE}/dir/48.1,-2.1/48.205,-2.125/@48.3,-2.3,15z",
    f"{GOOGLE}/dir//48.205,-2.125/@48.3,-2.3,15z/data=!4m2!4m1!3e2",
    f"{GOOGLE}/dir/Inn/Mill/@48.3,-2.3,15z/data=!4m8!1m5!2m2!1d-2.1!2d48.1!1m5!2m2!1d-2.125!2d48.205",
    f"{GOOGLE}/dir/?api=1&origin=48.1,-2.1&destination=48.205%2C-2.125",
    f"{GOOGLE}/@48.205,-2.125,17z",
    "maps.google.com/?ll=48.3,-2.3&q=loc:48.205,-2.125",
    "https://maps.google.com/maps?saddr=48.1,-2.1&daddr=48.3,-2.3+to:48.205,-2.125",
    f"{APPLE}/?ll=48.205,-2.125&q=Room%2012",
    f"{APPLE}/?sll=48.3,-2.3&daddr=48.205,-2.125",
    f"{APPLE}/place?center=48.3,-2.3&coordinate=48.205%2C-2.125&name=Mill",
    f"{APPLE}/directions?source=48.1,-2.1&destination=48.205,-2.125",
    f"{OSM}/?mlon=-2.125&mlat=48.205#map=17/48.3/-2.3",
    f"{OSM}/directions?engine=foot&route=48.1%2C-2.1%3B48.205%2C-2.125#map=15/48.3/-2.3",
    f"{OSM}/search?query=48.205%2C%20-2.125#map=15/48.3/-2.3",
    f"{OSM}/#map=17/48.205/-2.125",
    f"{WAZE}/ul?ll=48.205%2C-2.125&navigate=yes",
    f"{WAZE}/live-map/directions?from=ll.48.1%2C-2.1&to=ll.48.205%2C-2.125",
    "geo:48.205,-2.125,30;u=35",
    "geo:0,0?q=48.205,-2.125(Mill)",
    "geo:48.3,-2.3?q=48.205,-2.125",
]
REFUSED = {
    "N 48° 12.300": "not a position",
    "48° 12.300": "not a position",
    "N 48 12,100": "not a position",
    "48,205": "not a position",
    "48,205,2": "not a position",
    "48 12 2 7": "not a position",
    "12 High Street, Flat 3": "not a position",
    "N 48 72.0 W 2 7.5": "impossible",
    "48.205 N, 2.125 O": "east in German but west in Spanish and French",
    f"{GOOGLE}/dir/48.1,-2.1/Mill/@48.3,-2.3,15z": "directions",
    f"{GOOGLE}/dir/Inn/Mill/@48.3,-2.3,15z/data=!2m2!1d-2.1!2d48.1": "directions",
    f"{APPLE}/?saddr=48.1,-2.1&daddr=Mill&ll=48.3,-2.3": "directions",
    f"{OSM}/directions#map=15/48.3/-2.3": "directions",
    f"{WAZE}/live-map/directions?to=place.w.1&from=ll.48.1%2C-2.1": "directions",
    "https://maps.app.goo.gl/AbCd": "holds no position",
    "geo:0,0?q=Old+Mill": "holds no position",
}


@pytest.mark.parametrize("text", SPELLINGS)
def test_a_position_however_it_is_written(text):
    assert position_in(text) == (48.205, -2.125)


@pytest.mark.parametrize("text", REFUSED)
def test_what_could_be_another_place_is_refused(text):
    with pytest.raises(PuzzleError, match=REFUSED[text]):
        position_in(text)


@pytest.mark.parametrize(("locale", "east"), [("de", 11.029), ("es", -11.029), ("fr", -11.029)])
def test_an_o_follows_the_language(locale, east):
    sites = [
        Site("A", "Eins", coordinates="50,978° N, 11,029° O"),
        Site("B", "Zwei", latitude="N 51", longitude="11 O"),
    ]
    saved = json.loads(make_hunt(sites, 1, locale=locale, start="N 50 58.680 O 11 01.740").to_json())
    assert saved["places"][0]["position"] == saved["start"]["position"] == [50.978, east]
