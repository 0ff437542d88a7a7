"""The examples that are offered beside a new project."""

import csv
import io

from cluesmith.hunt import starter
from cluesmith.web.workshop import hunts, worksheets
from cluesmith.web.workshop.drafts import Object
from cluesmith.web.workshop.tables import table_with

_PARTY = """site,message,kind,solution,hint
Kitchen,Open the bread bin,,,Sandwiches start here.
Bathroom,Ask the duck,,,It likes to swim.
Hall,"I go up when the rain comes down.",plain,umbrella; brolly,It keeps your head dry.
Bedroom,Lift a pillow,,,Your head sleeps on it.
Garden,By the big tree,,,Go outside.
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
    party, school = _hunt(_PARTY, "Pirates"), _hunt(starter(), "Owls", "Foxes", "Otters", "Hares")
    return [
        _example("hunt", "A birthday party", party, title="Treasure Hunt", difficulty="easy", design="playful"),
        _example("hunt", "A race round the school", school, title="The Lost Professor"),
        _example("worksheet", "Science words", science, title="In the Lab", design="playful", versions="2"),
        _example("puzzle", "A note in chemistry", {"kind": "elements", "message": "Find the frog in the lobby"}),
        _example(
            "puzzle", "A carved stone", {"kind": "glyph", "message": "Behind the altar"}, theme="stone", shape="slab"
        ),
    ]
