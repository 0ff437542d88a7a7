"""A program written against a release keeps working, and a seed keeps its puzzle."""

import json

import pytest

import cluesmith
from tests.release import survey
from tests.support import ROOT

FOLDER = ROOT / "tests/fixtures/release-1"
SURFACE, OUTPUT = (json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ("surface", "output"))


@pytest.mark.parametrize("name", SURFACE["library"])
def test_public_names_and_signatures(name):
    owner, _, member = name.partition(".")
    assert owner in cluesmith.__all__
    if (released := SURFACE["library"][name]) is None:
        assert not member or hasattr(cluesmith.make("glyph", "Hi"), member)
        return
    today = survey.library()[name]
    by_place = [each for each in released if each[1] == "POSITIONAL_OR_KEYWORD"]
    assert today[: len(by_place)] == by_place
    assert [each for each in released if each not in today] == []
    assert [each for each in today if each not in released and each[2] == "required"] == []


def test_errors_are_value_errors_with_a_field():
    error = cluesmith.PuzzleError("Mend it.", field="size")
    assert isinstance(error, ValueError) and (str(error), error.field) == ("Mend it.", "size")


@pytest.mark.parametrize("command", SURFACE["flags"])
def test_flags(command):
    assert SURFACE["flags"][command].items() <= survey.flags()[command].items()


def test_routes_options_and_form_fields():
    released, today = SURFACE["web"], survey.web()
    assert set(released["routes"]) <= set(today["routes"])
    for path, names in released["fields"].items():
        assert set(names) <= set(today["fields"][path])
    for kind, options in released["options"].items():
        for name, old in options.items():
            new = today["options"][kind][name]
            assert (old["type"], old.get("default")) == (new["type"], new.get("default")), name
            assert set(old.get("enum", ())) <= set(new.get("enum", ())), name


@pytest.mark.filterwarnings("ignore:The glyph alone")
@pytest.mark.parametrize("released", OUTPUT["puzzles"], ids=lambda each: each["asked"][0])
def test_a_seed_keeps_its_puzzle(released):
    today = survey.made(*released["asked"])
    assert (today["file"], today["effort"]) == (released["file"], released["effort"])
    # Later variants of tiles are now chosen to look different.
    if released["asked"][0] == "elements":
        assert not released["variants"] or released["variants"][0] in today["variants"]
    else:
        assert today["variants"] == released["variants"]
