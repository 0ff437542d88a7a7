"""The examples that are offered beside a new project."""

import csv
import io

from cluesmith.hunt import starter
from cluesmith.web.workshop import hunts, rooms, worksheets
from cluesmith.web.workshop.drafts import Object
from cluesmith.web.workshop.tables import table_with

_PARTY = """site,message,kind,solution,hint
Kitchen,Open the bread bin,,,Sandwiches start here.
Bathroom,Ask the duck,,,It likes to swim.
Hall,"I go up when the rain comes down.",plain,umbrella; brolly,It keeps your head dry.
Bedroom,Lift a pillow,,,Your head sleeps on it.
Garden,By the big tree,,,Go outside.
"""
_TOWN = """site,message,question,answer,hint
Clock tower,Under the great clock,What year is carved above the door?,1742,It strikes every hour.
Fish market,Where boats sell fish,Which bird is on the weather vane?,heron; stork,Go to the harbour.
Corn mill,Find the water wheel,How many spokes can you count?,12; twelve,Flour was made here.
Town well,Make a wish,Which fruit is on the handle?,pear,It has a bucket on a rope.
"""
_PIRATES = """station,combination,needs,inside,title,kind
Rum barrel,358,,,The Cook's Secret,
Cabin door,PARROT,,An eye patch,Scratched on the Wall,
Map case,right up up left,Rum barrel,,Through the Reef,
Sea chest,2026,Cabin door; Map case,Chocolate coins,The Torn Note,
"""
_SCIENCE = """message,prompt,kind
Carbon,It is in every living thing.,
Flask,Swirl it gently.,
Beaker,It has a spout.,
Bunsen,A burner's surname.,
Copper,A reddish metal.,
Neon sign,It glows over a shop.,
"""


def _example(sort: str, name: str, draft: Object, **options: str) -> Object:
    return {"sort": sort, "draft": draft | {"name": name, "options": options}}


def _hunt(sheet: str, *teams: str) -> Object:
    listed = [{"id": number, "name": name} for number, name in enumerate(teams, 1)]
    table = table_with(list(csv.reader(io.StringIO(sheet))), {}, hunts.NEEDS)
    return table | {"teams": listed, "lastTeam": len(teams), "hasFinish": True}


def examples() -> list[Object]:
    science = table_with(list(csv.reader(io.StringIO(_SCIENCE))), {}, worksheets.NEEDS)
    pirates = table_with(list(csv.reader(io.StringIO(_PIRATES))), {}, rooms.NEEDS)
    party, school = _hunt(_PARTY, "Pirates"), _hunt(starter(), "Owls", "Foxes", "Otters", "Hares")
    town, costs = _hunt(_TOWN, "Sales", "Finance", "Design"), {"return_by": "16:00", "hint_cost": "3", "late_cost": "1"}
    return [
        _example("hunt", "A birthday party", party, title="Treasure Hunt", difficulty="easy", design="playful"),
        _example("hunt", "A race round the school", school, title="The Lost Professor"),
        _example("hunt", "A town quiz for teams", town, title="Old Town", game="packet", difficulty="medium", **costs),
        _example("room", "A pirate ship", pirates, title="Escape the Brig", design="ancient", minutes="30"),
        _example("worksheet", "Science words", science, title="In the Lab", design="playful", versions="2"),
        _example("puzzle", "A note in chemistry", {"kind": "elements", "message": "Find the frog in the lobby"}),
        _example(
            "puzzle", "A carved stone", {"kind": "glyph", "message": "Behind the altar"}, theme="stone", shape="slab"
        ),
    ]
