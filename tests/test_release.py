"""A program written against a release keeps working."""

import json

import pytest

import cluesmith
from tests.support import ROOT, survey

FOLDER = ROOT / "tests/fixtures/release-1"
SURFACE = json.loads((FOLDER / "surface.json").read_bytes())


@pytest.mark.parametrize("name", SURFACE["library"])
def test_public_names_and_signatures(name):
    owner, _, member = name.partition(".")
    assert owner in cluesmith.__all__
    if (released := SURFACE["library"][name]) is None:
        assert not member or hasattr(cluesmith.make("glyph", "Hi"), member)
        return
    today = survey.library()[name]
    by_place = [each for each in released if each[1] == "POSITIONAL_OR_KEYWORD"]
    assert [each[:2] for each in today[: len(by_place)]] == [each[:2] for each in by_place]
    # What was required may have gained a default.
    kept = [*today, *([*each[:2], "required"] for each in today)]
    assert [each for each in released if each not in kept] == []
    assert [each for each in today if each not in released and each[2] == "required"] == []


def test_errors_are_value_errors_with_a_field():
    error = cluesmith.PuzzleError("Mend it.", field="size")
    assert isinstance(error, ValueError) and (str(error), error.field) == ("Mend it.", "size")


@pytest.mark.parametrize("command", SURFACE["flags"])
def test_flags(command):
    assert SURFACE["flags"][command].items() <= survey.flags()[command].items()


def test_routes_and_options():
    released, today = SURFACE["web"], survey.web()
    assert set(released["routes"]) <= set(today["routes"])
    for kind, options in released["options"].items():
        for name, old in options.items():
            new = today["options"][kind][name]
            assert (old["type"], old.get("default")) == (new["type"], new.get("default")), name
            assert set(old.get("enum", ())) <= set(new.get("enum", ())), name
