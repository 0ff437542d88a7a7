"""What a version of Cluesmith offers, seen from outside.

At a release, record it in a new folder:  python -m tests.support.survey tests/fixtures/release-N
"""

import inspect
import json
import sys
from pathlib import Path

import click

import cluesmith
from cluesmith.cli import main
from tests.support import in_process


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
            found |= {f"{name}.{each}": getattr(owner, each, None) for each in dir(owner) if each[0] != "_"}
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
    """The API's routes, and each kind's options with their defaults and choices."""

    async def look(client):
        paths = (await client.get("/openapi.json")).json()["paths"]
        kinds = (await client.get("/api/kinds")).json()
        return {
            "routes": sorted(f"{method} {path}" for path, methods in paths.items() for method in methods),
            "options": {
                kind["name"]: {
                    name: {key: schema[key] for key in ("type", "default", "enum") if key in schema}
                    for name, schema in kind["options"]["properties"].items()
                }
                for kind in kinds
            },
        }

    return in_process(look)


if __name__ == "__main__":
    surface = {"library": library(), "flags": flags(), "web": web()}
    lines = [f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in surface.items()]
    Path(sys.argv[1], "surface.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
