"""What a version of Cluesmith offers and makes, seen from outside.

At a release, record it in a new folder:  python -m tests.release.survey tests/fixtures/release-N
"""

import inspect
import json
import re
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from click.testing import CliRunner

import cluesmith
from cluesmith.cli import main
from tests.support import FROG, PANGRAM, ROOT, in_process

PUZZLES = [
    *(("elements", message, {"seed": seed}) for message in (FROG, PANGRAM, "Room 237") for seed in (0, 7)),
    ("elements", "R&D lab, level -2", {"digits": "show", "keep_spaces": True, "tiles": "name"}),
    ("elements", "Exit by the jail", {"max_number": 36, "reverse": False, "tiles": "mass", "seed": 3}),
    ("glyph", "The Avernus", {}),
    ("glyph", "Zoë 北京", {"charset": "utf-8", "layout": "snake", "columns": 4}),
    *(("glyph", FROG, {"level": level, "layout": "maze", "seed": 5}) for level in ("dots", "logic", "words")),
    ("glyph", "Don't wake Zelda's cat", {"level": "words"}),
    ("glyph", "Sous le grand arbre", {"level": "words", "language": "fr"}),
]
PAGES = ("/", "/hunt", "/words", "/solve")


def parameters(function):
    return [
        [each.name, each.kind.name, "required" if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def library():
    """Each public name with its parameters, or None if it is not to be called."""
    found = {name: getattr(cluesmith, name) for name in cluesmith.__all__}
    for name, owner in list(found.items()):
        if inspect.isclass(owner):
            found |= {f"{name}.{each}": getattr(owner, each, None) for each in vars(owner) if each[0] != "_"}
    found["PuzzleError.__init__"] = cluesmith.PuzzleError.__init__
    return {name: parameters(each) if inspect.isfunction(each) else None for name, each in found.items()}


def flags():
    """For each command, its flags and whether each takes a value."""
    context = click.Context(main)
    return {
        name: {
            flag: not parameter.is_flag
            for parameter in main.get_command(context, name).params
            if isinstance(parameter, click.Option)
            for flag in (*parameter.opts, *parameter.secondary_opts)
        }
        for name in main.list_commands(context)
    }


def web():
    """The API's routes, each kind's options with their defaults and choices, and each page's form fields."""

    async def look(client):
        paths = (await client.get("/openapi.json")).json()["paths"]
        kinds = (await client.get("/api/kinds")).json()
        pages = {path: (await client.get(path)).text for path in PAGES}
        return {
            "routes": sorted(f"{method} {path}" for path, methods in paths.items() for method in methods),
            "options": {
                kind["name"]: {
                    name: {key: schema[key] for key in ("type", "default", "enum") if key in schema}
                    for name, schema in kind["options"]["properties"].items()
                }
                for kind in kinds
            },
            "fields": {
                path: sorted(set(re.findall(r'<(?:input|textarea|select|button)[^>]* name="([^"]+)"', page)))
                for path, page in pages.items()
            },
        }

    return in_process(look)


def made(kind, message, options):
    puzzle = cluesmith.make(kind, message, **options)
    variants = cluesmith.variants(kind, message, 3, **options) if options.get("seed") in (5, 7) else []
    return {
        "file": json.loads(puzzle.to_json()),
        "effort": puzzle.effort,
        "variants": [json.loads(each.to_json())["clue"] for each in variants],
    }


def hunt():
    """The example hunt's files by name, and a digest of each card."""
    with TemporaryDirectory() as folder:
        sheet = ROOT / "tests/fixtures/release-1/clues.csv"
        result = CliRunner().invoke(main, ["hunt", str(sheet), "--teams", "3", "--seed", "2", "-o", folder])
        assert result.exit_code == 0, result.output
        teams = json.loads(Path(folder, "hunt.json").read_bytes())["teams"]
        names = sorted(path.name for path in Path(folder).iterdir())
    cards = [
        f"{team['name']}: {card['code']} from {card['hidden_at']} to {card['leads_to']}, "
        + sha256(json.dumps(card["puzzle"]["clue"], sort_keys=True).encode()).hexdigest()[:16]
        for team in teams
        for card in team["cards"]
    ]
    return {"files": names, "cards": cards}


def record(folder):
    import warnings

    warnings.simplefilter("ignore")
    surface = {"library": library(), "flags": flags(), "web": web()}
    output = {"puzzles": [{"asked": list(each), **made(*each)} for each in PUZZLES], "hunt": hunt()}
    for name, data in (("surface", surface), ("output", output)):
        lines = [f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in data.items()]
        Path(folder, f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
