"""hunt.xlsx holds the whole event."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from cluesmith import load_hunt
from tests.support import ROOT

SHEET = "site,message,question,answer,points,message es,question es\nMill,Weir,When?,007,2.5,Presa,¿Cuándo?\n"
FLAGS = [
    *("--team-names", '"Owls, Ltd",=Lobos', "--team-locales", '"=Lobos"=es', "--kind", "morse", "--paper", "letter"),
    *("--finale", "Wire", "--finale-es", "Pesa", "--start", "Town hall", "--return-by", "16:00", "--hint-cost", 1.5),
    *("--rules", "Walk.\nBe kind.", "--rules-es", "Camina.", "--sealed-hints", "--url", "https://example.org/a/"),
    *("--logo", "logo.svg"),
]


@pytest.fixture
def first(run):
    Path("a.csv").write_text(SHEET, "utf-8")
    shutil.copy(ROOT / "examples/logo.svg", ".")
    run("hunt", "a.csv", *FLAGS, "-o", "out")
    return saved("out")


def saved(folder):
    return json.loads(Path(folder, "hunt.json").read_bytes())


def edit(tab, first_cell, second_cell):
    book = openpyxl.load_workbook("out/hunt.xlsx")
    cell = next((row[0] for row in book[tab].iter_rows() if row[0].value == first_cell), None)
    if cell:
        cell.offset(column=1).value = second_cell
    else:
        book[tab].append([first_cell, second_cell])
    book.save("out/hunt.xlsx")


def test_it_needs_no_flags_and_flags_still_win(run, first):
    run("hunt", "out/hunt.xlsx", "-o", "again")
    again = saved("again")
    keys = [{card.pop("key") for team in each["teams"] for card in team["cards"]} for each in (first, again)]
    assert keys[0].isdisjoint(keys[1])
    assert all(again[part] == first[part] for part in ("game", "teams", "options", "plan", "texts", "other_finales"))
    Image.new("RGB", (40, 20), "navy").save("other.png")
    run("hunt", "out/hunt.xlsx", "--teams", 3, "--logo", "other.png", "--paper", "a4", "-o", "client")
    client = saved("client")
    assert [team["name"] for team in client["teams"]] == ["Team 1", "Team 2", "Team 3"] and client["revision"] == 1
    assert client["options"]["logo"].startswith("data:image/png") and client["options"]["paper"] == "a4"
    stale = run("hunt", "out/hunt.xlsx", "--rules", "Run.", "-o", "third", status=1)
    assert "give --rules-es too" in stale.stderr


@pytest.mark.thorough
def test_its_tabs_amend_a_hunt_but_undo_no_later_flag(run, first):
    amend = ["hunt", "out/hunt.xlsx", "--amend", "out", "-o", "out"]
    assert "Nothing changed" in run(*amend).stdout
    run(*amend, "--team-locales", "2=en", "--return-by", "17:00")
    edit("Settings", "hint cost", None)
    edit("Teams", "Bats", None)
    run(*amend)
    assert [(team.name, team.locale) for team in load_hunt("out/hunt.json").teams][1:] == [
        ("=Lobos", "en"),
        ("Bats", "en"),
    ]
    assert (saved("out")["options"]["return_by"], saved("out")["options"]["hint_cost"]) == ("17:00", 0)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (("Settings", "papr", "a4"), 'did you mean "paper"'),
        (("Settings", "large print", "maybe"), "neither yes nor no"),
        (("Teams", "Bats", "Elvish"), "no language called"),
    ],
)
@pytest.mark.sweep(3)
def test_a_slip_in_a_tab_is_refused(run, first, cells, words):
    edit(*cells)
    assert words in run("hunt", "out/hunt.xlsx", "-o", "again", status=1).stderr
