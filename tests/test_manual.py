"""The manual's examples run, and what it lists is what exists."""

import doctest
import json
import math
import re
import shlex
import shutil

import pytest

import cluesmith
from cluesmith.cli import COMMANDS, main
from cluesmith.cli.messages import flag
from cluesmith.kinds import BUILT_IN, kind_named
from tests.support import ROOT
from tools import options

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", PAGES[page].read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")])
@pytest.mark.sweep(99)
def test_commands(page, run):
    shutil.copytree(ROOT / "examples", "examples")
    commands = re.findall(r"(?:^|bin/)cluesmith (.*)", "".join(blocks(page, "sh")), re.MULTILINE)
    commands += (
        re.findall(r"\| `cluesmith (.*)` \|$", PAGES[page].read_text("utf-8"), re.MULTILINE)
        if page == "README.md"
        else []
    )
    assert commands
    for words in map(shlex.split, commands):
        # A server would never return, so only its flags are checked.
        result = run(*words, "--help") if words[0] in ("serve", "live") else run(*words)
        assert result.stdout and "Warning" not in result.stderr


@pytest.mark.thorough
def test_python_and_json_examples(run):
    example = "".join(blocks("library.md", "pycon") + blocks("scoring.md", "pycon"))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(example, {}, "library.md", None, 0))
    assert outcome.attempted and not outcome.failed
    assert cluesmith.load(blocks("library.md", "json")[0]).answer == "JAM"
    clues = [
        clue
        for page in ("elements", "glyph", "codes", "word-puzzles", "grids")
        for clue in blocks(f"{page}.md", "json")
    ]
    answers = {"elements": "JAM", "glyph": "Hi", "morse": "R&D 2", "wordsearch": "HI", "maze": "HI", "book": "HIP"}
    for (kind, answer), clue in zip((answers | {"plain": "I have hands"}).items(), clues, strict=True):
        assert cluesmith.solve(json.dumps({"format": 1, "kind": kind, "clue": json.loads(clue)})) == answer


@pytest.mark.parametrize("kind", [kind for kind in BUILT_IN if kind != "plain"])
def test_the_formula_for_solving_time(kind):
    table = PAGES["mixing.md"].read_text("utf-8").split("## Solving time")[1]
    start, paces = re.search(rf"`{kind}`.*?\| (\d+) \| (.*) \|", table).groups()
    puzzle = cluesmith.make(kind, "Find the jewels by the quay", **{"level": "logic"} if kind == "glyph" else {})
    each = re.findall(r"([a-z]+) (\d+)", paces.replace("-", ""))
    assert puzzle.minutes == math.ceil((int(start) + sum(puzzle.effort[f"{name}s"] * int(n) for name, n in each)) / 60)


def test_the_table_of_messages():
    rows = re.findall(r"^\| `(.*)` \| `(.*)` \| `(.*)` \|$", PAGES["messages.md"].read_text("utf-8"), re.MULTILINE)
    assert len(rows) == 7
    for message, *answers in rows:
        assert [cluesmith.make(kind, message).answer for kind in ("elements", "glyph")] == answers


def test_links_lead_somewhere():
    for page in PAGES.values():
        for target, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)#?([^)"]*)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), target
            if anchor:
                assert f"# {anchor.replace('-', ' ')}\n" in (page.parent / target).read_text("utf-8").lower(), anchor


def test_the_public_names_are_those_documented():
    section = PAGES["library.md"].read_text("utf-8").split("## Public names")[1].split("## Options")[0]
    firsts = ("".join(re.findall(r"^\|.*?\|", part, re.MULTILINE)) for part in section.split("| Of a `"))
    module, *classes = (re.findall(r"`(\w+)", column) for column in firsts)
    assert sorted(module) == sorted(cluesmith.__all__) == dir(cluesmith)
    made = cluesmith.make_hunt([cluesmith.Site("Gym", "Climb")], teams=1)
    things = (
        made.teams[0].cards[0].puzzle,
        made,
        cluesmith.make_room(ROOT / "examples/lab.csv"),
        cluesmith.make_worksheet(["Bacon"]),
    )
    for documented, thing in zip(classes, things, strict=True):
        assert sorted(documented) == [name for name in dir(thing) if not name.startswith("_")]


@pytest.mark.parametrize("kind", BUILT_IN)
def test_every_option_is_documented(kind):
    manual = "".join(page.read_text("utf-8") for name, page in PAGES.items() if name != "options.md")
    for name in kind_named(kind).all_options:
        assert flag(name) in manual or flag(f"no_{name}") in manual or f"`{name}`" in manual


def test_the_table_of_options_is_up_to_date():
    assert options.PAGE.read_text("utf-8") == options.page(), "Run python -m tools.options"


def test_every_flag_in_the_manual_exists():
    commands = (main.get_command(None, name) for name in (*BUILT_IN, *COMMANDS))
    known = {
        "--help",
        *(flag for each in commands for param in each.params for flag in param.opts + param.secondary_opts),
    }
    # These pages are about other programs too.
    for name in PAGES.keys() - {"contributing.md", "performance.md"}:
        flags = set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", PAGES[name].read_text("utf-8")))
        assert flags - known == set(), name
