import json
import os
import subprocess
import sys
import time
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import click
import pytest
from click.testing import CliRunner

from cluesmith import load, make
from cluesmith.cli import COMMANDS, main
from cluesmith.cli.messages import reporting
from cluesmith.kinds import BUILT_IN, kind_named
from tests.support import FROG, text_of


def test_elements_in_the_terminal(run):
    lines = run("elements", "Science").stdout.splitlines()
    assert lines[:3] == [
        "Number    21  53  -10  58",
        "Symbol    Sc   I   eN  Ce",
        "Letters   SC   I   EN  CE",
    ]
    assert "21 53 -10 58" in lines and "Effort: 4 tiles, 0 rules, 1 reversal, 1 part" in lines


def test_glyph_in_the_terminal(run):
    assert run("glyph", "Hi").stdout.splitlines()[:5] == [
        "    ╭───╴   ╭───╮",
        "    │   •   │   │",
        "    ◉       ▼───╯",
        "    │",
        "    ╰───╴   ╶───╴",
    ]


def test_save_render_and_solve(run, tmp_path):
    run(
        "glyph",
        "The Avernus",
        "--theme",
        "stone",
        "--size",
        "200",
        "--no-y-connect",
        "-oa.png",
        "-oa.svg",
        "-oa.json",
    )
    run("render", "a.json", "-o", "again.svg")
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "again.svg").read_bytes()
    run("render", "a.json", "--theme", "parchment", "-o", "b.SVG")
    assert (tmp_path / "b.SVG").read_bytes() == load("a.json").render("svg", theme="parchment")
    assert run("solve", "a.json").stdout == "The Avernus\n"


def test_three_sheets_in_three_files(run):
    run(
        "elements",
        FROG,
        "--title",
        "Lab Notes",
        "--hint",
        "One",
        "--hint",
        "Two",
        "-o",
        "h.pdf",
        "--hints",
        "i.pdf",
        "--key",
        "k.pdf",
    )
    assert ["FIND THE FROG" in text_of(name) for name in ("h.pdf", "i.pdf", "k.pdf")] == [False, False, True]
    assert "Hint 4: A tip Two" in text_of("i.pdf") and "Hint 5: The first letters" in text_of("i.pdf")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_standard_input_and_json(run, encoding):
    result = run("elements", "-", "--json", "--seed", 3, stdin="Café\r\n".encode(encoding))
    assert result.stdout == make("elements", "Café", seed=3).to_json()
    assert "CAFE" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["19 95", "--substitute", "K=J"], "JAM"),
        (["21, 53,-10,58"], "SCIENCE"),
        (["-10 −10"], "ENEN"),
        (['87 "&" 48 23', "--cross-out", "f,c", "--substitute", "v = j"], "R&DJ"),
        (["Cobalt 16.00 potassium"], "COOK"),
    ],
)
def test_solving_numbers(run, arguments, text):
    assert run("solve", "--numbers", *arguments).stdout == f"{text}\n"


def test_variants_get_numbered_files(run, tmp_path):
    run("elements", FROG, "--variants", 3, "-o", "clue.svg")
    assert len({(tmp_path / f"clue-{n}.svg").read_bytes() for n in (1, 2, 3)}) == 3
    result = run("glyph", FROG, "--variants", 3, "--json")
    assert len(json.loads(result.stdout)) == 1 and "only 1 variant" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["elements", ""], "empty"),
        (["glyph", "x" * 2001], "2,000"),
        (["glyph", "Hi", "-o", "a.gif"], "extension"),
        (["glyph", "Hi", "--theme", "stone"], "--theme only affects"),
        (["glyph", "Hi", "-o", "a.svg", "--title", "x"], "--title only affects"),
        (["glyph", "Hi", "-o", "a.json", "--solved"], "--solved only affects"),
        (["glyph", "Hi", "-o", "a.pdf", "--solved"], "--solved only affects"),
        (["glyph", "Hi", "-o", "a.pdf", "--key", "./a.pdf"], "its own name"),
        (["glyph", "Hi", "--key", "a.svg"], ".pdf"),
        (["glyph", "Hi", "-o", "a.svg", "-o", "nowhere/a.svg"], "Cannot write"),
        (["glyph", "Hi", "-o", "a.png", "--size", "100000px"], "8,000"),
        (["glyph", "Hi", "-o", "a.png", "--size", "2000mm"], "8,000"),
        (["glyph", "Hi", "-o", "a.png", "--size", "big"], "not a size"),
        (["glyph", "Hi", "-o", "a.png", "--ink", "url(#x)"], "not a colour"),
        (["glyph", "Hi", "-o", "a.png", "--theme", "neon"], "ink, parchment, stone, ember"),
        (["glyph", "Hi", "-o", "a.png", "--caption", "a\x00"], "control character"),
        (["glyph", "Hi", "-o", "a.png", "--vbox-size", "nan"], "0.15 to 0.5"),
        (["elements", "Hi", "--max-number", "119"], "1 to 118"),
        (["solve", "--numbers", "19 119"], "atomic number 119"),
        (["solve", "--numbers", "19 x"], '"x" is not a tile'),
        (["solve", "--numbers", "19", "--substitute", "K=J,J=A"], "order would matter"),
        (["solve", "missing.json"], "Cannot read"),
    ],
)
def test_a_mistake_gets_one_sentence_and_writes_nothing(run, tmp_path, arguments, cause):
    error = run(*arguments, status=1).stderr
    assert cause in error and error.count("\n") == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (make("glyph", "Hi").to_json()[:90], "cut short"),
        ("[" * 100_000, "not JSON"),
        ('{"name": "package"}', "not a Cluesmith puzzle"),
        ('{"format": 99}', "newer format"),
        ('{"format": 1, "kind": "crossword"}', "no kind"),
        ('{"format": 1, "kind": "elements", "clue": {"parts": [{"tiles": [true]}]}}', "clue.parts.0.tiles"),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("command", ["solve", "render"])
def test_bad_files(run, tmp_path, command, text, cause):
    (tmp_path / "a.json").write_text(text)
    assert cause in run(command, "a.json", status=1).stderr


@pytest.mark.parametrize("arguments", [["glyph"], ["glyph", "Hi", "--nope"], ["solve"], ["nope"]])
def test_usage_errors(run, arguments):
    assert "Usage" in run(*arguments, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "light"),
    [(["--help"], {"pydantic"}), (["glyph", "Hi", "-oa.svg"], set()), (["elements", "Hi", "-oa.svg"], set())],
)
def test_heavy_libraries_stay_unloaded(tmp_path, arguments, light):
    command = [sys.executable, "-X", "importtime", "-m", "cluesmith", *arguments]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in log.splitlines()}
    assert "click" in loaded
    assert loaded.isdisjoint(light | {"typst", "fastapi", "wordfreq", "shapely", "ezdxf", "manifold3d", "cv2", "numpy"})


def test_an_unquoted_message(run):
    assert "quotation marks" in run("elements", "Find", "the", "frog", status=2).stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="There is no device that is always full")
@pytest.mark.parametrize("arguments", [["glyph", "Hi", "--json"], ["glyph", "Hi"], ["--help"]])
def test_a_full_disk_behind_standard_output(arguments):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "cluesmith", *arguments]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert result.returncode == 1 and result.stderr.count("\n") == 1 and "no space left" in result.stderr


def test_windows_does_not_expand_a_message(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Who1").touch()
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["cluesmith", "glyph", "Who?"])
    main(standalone_mode=False)
    assert "Answer: Who?" in capsys.readouterr().out


@pytest.mark.parametrize("command", [*BUILT_IN, *COMMANDS])
def test_brief_help_fits_a_screen_and_has_an_example(run, command):
    brief, whole = (run(command, flag).stdout for flag in ("-h", "--help"))
    assert len(brief.splitlines()) <= 42 and f"cluesmith {command} " in brief.split("Example:")[1]
    assert command not in BUILT_IN or ("--large-print" in whole and "--large-print" not in brief and "--title" in brief)


def test_a_long_job_shows_a_clock_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with reporting():
        while "Working: 1 s" not in capsys.readouterr().err:
            time.sleep(0.05)
    assert capsys.readouterr().err.endswith(" \r")


def test_shell_completion():
    asked = {"_CLUESMITH_COMPLETE": "bash_complete", "COMP_WORDS": "cluesmith glyph --them", "COMP_CWORD": "2"}
    assert CliRunner().invoke(main, env=asked, prog_name="cluesmith").output == "plain,--theme\n"


@pytest.mark.thorough
def test_the_same_bytes_in_every_process(tmp_path):
    commands = []
    for kind in BUILT_IN:
        formats = ["svg", "png", "pdf", "json", "html", *(["dxf", "stl"] if kind_named(kind).engravable else [])]
        commands += [[kind], [kind, *(f"-o{kind}.{format}" for format in formats)]]
    script = (
        "import sys; from cluesmith.cli import main\n"
        f"for kind, *files in {commands}: main([kind, *sys.argv[1:], *files], standalone_mode=False)"
    )
    written = []
    for folder, locale in (("1", "C.UTF-8"), ("2", "POSIX")):
        (tmp_path / folder).mkdir()
        env = {"PYTHONHASHSEED": folder, "LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        command = [sys.executable, "-c", script, "The queen’s café hid the jewels", "--seed", "4"]
        subprocess.run(command, cwd=tmp_path / folder, env=os.environ | env, check=True, capture_output=True)
        written.append({path.name: sha256(path.read_bytes()).digest() for path in (tmp_path / folder).iterdir()})
    assert written[0] == written[1] and len(written[0]) > 5 * len(BUILT_IN)
