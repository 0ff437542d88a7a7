"""An error names options as its reader would set them."""

import pickle
import re
from pathlib import Path

import pytest

from cluesmith import PuzzleError, Site, make, make_hunt
from cluesmith.cli.messages import FLAGS
from cluesmith.support.errors import sentence_of
from cluesmith.support.sentences import spell
from tests.support import ROOT
from tests.support.workshop import posted, puzzle_job, table_job

SHEET = "site,message,No substitute\nGym,jam,yes\n"


def refusal(job):
    with pytest.raises(PuzzleError) as caught:
        job()
    return caught.value


def test_one_mistake_in_four_voices(run):
    cause = 'The allowed tiles cannot spell the J in "JAM": reword it, or '
    assert str(refusal(lambda: make("elements", "jam", substitute=False))) == cause + "drop substitute=False."
    assert run("elements", "jam", "--no-substitute", status=1).stderr == f"Error: {cause}drop --no-substitute.\n"
    reply = posted("puzzle/preview", puzzle_job("jam", **{"elements.substitute": "no"})).json()
    assert reply == {"detail": cause + "turn on “Substitutions”.", "field": "message"}

    in_a_sheet = cause + 'clear the column "No substitute".'
    Path("a.csv").write_text(SHEET)
    assert in_a_sheet in run("hunt", "a.csv", "--teams", 1, "-o", "out", status=1).stderr
    assert in_a_sheet in posted("hunt/preview", table_job(SHEET)).json()["mistakes"][0]["detail"]
    (mistake,) = refusal(lambda: make_hunt([Site("Gym", "jam", substitute=False)], teams=1)).mistakes
    assert mistake.sentence == cause + "drop substitute=False."


def test_the_web_gives_no_advice_that_it_cannot_follow():
    reply = posted("puzzle/preview", puzzle_job("Hi", title="北へ")).json()
    assert reply["detail"] == 'Japanese cannot be printed in these typefaces, and “Title” has "北": remove it.'
    reply = posted("hunt/preview", table_job("site,message,title\nGym,Go,北")).json()
    assert reply["mistakes"][0]["detail"].endswith('"title" has "北": remove it.')


def test_a_sheets_advice_may_name_a_flag_that_is_no_column(run):
    Path("a.csv").write_text("site,message,title\nGym,Go,北", "utf-8")
    assert (
        '"title" has "北": remove it, or use --font' in run("hunt", "a.csv", "--teams", 1, "-o", "out", status=1).stderr
    )


def test_only_the_command_line_writes_flags():
    package = ROOT / "src/cluesmith"
    sources = [path for path in package.rglob("*.py") if path.parent.name != "cli"]
    strings = [text for path in sources for text in re.findall(r'(?<!")"[^"\n]+"', path.read_text("utf-8"))]
    assert len(strings) > 500 and [text for text in strings if re.search(r"--[a-z]{3}", text)] == []


@pytest.mark.parametrize(
    ("flags", "named"),
    [(["--sample", "Old oak"], "--sample only affects"), (["--no-blanks"], "--no-blanks only affects")],
)
def test_an_error_names_what_was_typed(run, flags, named):
    make("glyph", "Hi").save("x.json")
    assert named in run("render", "x.json", *flags, "-o", "s.png", status=1).stderr


def test_braces_in_a_users_text_are_no_template():
    assert '"{0.__class__}"' in str(refusal(lambda: make("glyph", "Hi", layout="{0.__class__}")))


@pytest.mark.parametrize(
    "job",
    [
        lambda: make("elements", "jam", substitute=False),
        lambda: make("elements", ""),
        lambda: make_hunt(SHEET.encode(), teams=1),
        lambda: make_hunt([Site("", "jam", max_number=0)], teams=1),
    ],
)
def test_errors_survive_pickling(job):
    error = refusal(job)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.field, copy.mistakes) == (PuzzleError, str(error), error.field, error.mistakes)
    assert spell(sentence_of(copy), FLAGS) == spell(sentence_of(error), FLAGS)


def test_a_warning_blames_the_callers_line():
    with pytest.warns(UserWarning) as caught:
        make("glyph", "Hi").render("svg", caption="Hi")
    assert caught[0].filename == __file__
