"""Whatever a parser is given, it gives a result or a PuzzleError."""

import copy
import io
import json
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cluesmith
from cluesmith import PuzzleError
from cluesmith.drawing.lengths import parse_length
from cluesmith.drawing.themes import parse_colour
from cluesmith.kinds import BUILT_IN, kind_named
from cluesmith.support.reports import collecting_reports
from cluesmith.web.workshop import hunts, worksheets
from cluesmith.web.workshop.fields import puzzle_fields
from tests.support import ROOT, app_in_this_process, in_process
from tests.support.saved import ANSWERS, FOLDER, LATER, LATER_ANSWERS
from tests.support.sheets import FORMS
from tests.support.workshop import puzzle_job, table_job, upload

ODD = [
    "",
    " ",
    "\0",
    "\ud800",
    "\n",
    "=",
    "K=J",
    '"',
    "-",
    "nan",
    "1e999",
    "9" * 5000,
    "٣",
    "²",
    "北",
    "\u202e",
    "yes",
    "80mm",
    "#abc",
]
TEXT = st.text(max_size=12) | st.sampled_from(ODD) | st.lists(st.sampled_from(ODD), max_size=4).map("".join)
SCALARS = st.none() | st.booleans() | st.integers(-3, 130) | st.sampled_from([10**30, -(10**400)]) | st.floats() | TEXT
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2), max_leaves=4
)
PUZZLES = [json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ANSWERS]
HUNT = json.loads((FOLDER / "hunt.json").read_bytes())
PUZZLES += [json.loads((LATER / f"{name}.json").read_bytes()) for name in LATER_ANSWERS]
AMENDED, WORKSHEET = (json.loads((LATER / f"{name}.json").read_bytes()) for name in ("hunt", "worksheet"))
PRESENT = json.loads(cluesmith.load_hunt(LATER / "hunt.json").to_json())
OPTIONS = {name: spec for kind in BUILT_IN for name, spec in kind_named(kind).all_options.items() if not spec.local}


@contextmanager
def contained():
    """Lets a PuzzleError pass if its sentence can be shown. Runaway time or memory fails the test, on Linux."""
    limited = sys.platform == "linux"
    if limited:
        import resource
        import signal

        def overtime(*_):
            pytest.fail("A parser ran away")

        before, handler = resource.getrlimit(resource.RLIMIT_DATA), signal.signal(signal.SIGPROF, overtime)
        in_use = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (in_use + 2**30, before[1]))
        signal.setitimer(signal.ITIMER_PROF, 30)
    try:
        with collecting_reports():
            yield
    except PuzzleError as error:
        assert 10 < len(str(error).encode()) < 100_000
    finally:
        if limited:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.signal(signal.SIGPROF, handler)
            resource.setrlimit(resource.RLIMIT_DATA, before)


def assert_reopens(made, load):
    """A refusal here is no refusal of bad input, so `contained` must not let it pass."""
    try:
        assert load(made.to_json().encode()) == made
    except PuzzleError as error:
        pytest.fail(f"What was saved does not open: {error}")


def test_a_file_that_does_not_reopen_fails_its_test():
    with pytest.raises(pytest.fail.Exception), contained():
        assert_reopens(cluesmith.make("morse", "E"), cluesmith.load_hunt)


@st.composite
def mutated(draw, originals):
    """A JSON value with one of its parts replaced, altered a little, removed or added."""
    root = node = copy.deepcopy(draw(st.sampled_from(originals)))
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if isinstance(node[key], dict | list) and node[key] and draw(st.integers(0, 5)):
            node = node[key]
            continue
        change = draw(st.sampled_from(["replace", "alter", "remove", "add"]))
        if change == "remove":
            del node[key]
        elif change == "add" and isinstance(node, dict):
            node[draw(st.sampled_from([*OPTIONS, "alphabet", "teams"]))] = draw(VALUES)
        elif change == "alter" and isinstance(node[key], str) and node[key]:
            at = draw(st.integers(0, len(node[key]) - 1))
            node[key] = node[key][:at] + draw(st.sampled_from(".-o=<>A ")) + node[key][at + 1 :]
        else:
            node[key] = draw(VALUES)
        return root


@st.composite
def spliced(draw, originals):
    data = bytearray(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 6))] = draw(
            st.binary(max_size=3) | st.sampled_from([b'"', b",", b"\n", b"\t", b"99999999", b"-"])
        )
    return bytes(data)


@st.composite
def workbooks(draw):
    """Damage inside the archive, where its checksums would otherwise hide it."""
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(FORMS[draw(st.sampled_from(["xlsx", "ods"]))])) as old,
        zipfile.ZipFile(buffer, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(
                name,
                draw(spliced([old.read(name)])) if name.endswith(("sheet2.xml", "content.xml")) else old.read(name),
            )
    return buffer.getvalue()


@given(mutated(PUZZLES))
@pytest.mark.thorough
def test_puzzle_files(data):
    with contained():
        assert cluesmith.readings(json.dumps(data), 3)
    with contained():
        puzzle = cluesmith.load(json.dumps(data).encode())
        assert_reopens(puzzle, cluesmith.load)
        for format, options in (("svg", {"solved": True}), ("pdf", {"sheet": "hints"}), ("pdf", {"sheet": "key"})):
            assert puzzle.render(format, **options)


@given(spliced([json.dumps(each).encode() for each in PUZZLES]))
def test_puzzle_bytes(data):
    with contained():
        assert cluesmith.load(data).answer


@given(mutated([HUNT, AMENDED, PRESENT]))
def test_hunt_files(data):
    with contained():
        hunt = cluesmith.load_hunt(json.dumps(data).encode())
        assert_reopens(hunt, cluesmith.load_hunt)


@given(st.lists(TEXT | st.integers(-130, 130).map(str)).map(" ".join) | VALUES, VALUES, VALUES)
def test_typed_numbers_and_keys(numbers, substitute, cross_out):
    for key in ({}, {"substitute": substitute}, {"cross_out": cross_out}):
        with contained():
            assert cluesmith.solve(numbers=numbers, **key).isprintable()


@given(TEXT | st.from_regex(r"[0-9.]{0,12} ?(mm|px|in|cm|)", fullmatch=True))
def test_lengths_and_colours(text):
    with contained():
        assert 4 <= parse_length(text).mm <= 2200
    with contained():
        assert len(parse_colour(text)) == 7


@given(
    st.sampled_from(list(BUILT_IN)),
    TEXT | st.just("Jam 2"),
    st.dictionaries(st.sampled_from(list(OPTIONS)), VALUES, max_size=1),
)
def test_messages_and_options(kind, message, options):
    with contained():
        puzzle = cluesmith.make(kind, message, **options)
        assert_reopens(puzzle, cluesmith.load)


@given(spliced(list(FORMS.values())) | workbooks())
def test_sheets_of_clues(data):
    with contained():
        assert_reopens(cluesmith.make_hunt(data, teams=2), cluesmith.load_hunt)


@given(mutated([AMENDED, PRESENT]), st.booleans())
def test_amending_an_edited_hunt(data, is_shorter):
    sites = [cluesmith.Site("Turm", "Ganz oben"), cluesmith.Site("Saal", "Große Tür")]
    with contained():
        hunt = cluesmith.make_hunt(sites[is_shorter:], amend=json.dumps(data).encode(), finale="", start="")
        assert_reopens(hunt, cluesmith.load_hunt)


@given(mutated([WORKSHEET]))
def test_worksheet_files(data):
    with contained():
        worksheet = cluesmith.load_worksheet(json.dumps(data).encode())
        assert_reopens(worksheet, cluesmith.load_worksheet)


TYPED = {
    "url": ["https://example.org:8/a/index.html", "http://[::1]/"],
    "start": ["51°30'2.5\"N 0°7'W", "51,5; -0,1", "https://maps.example/@51.5,-0.1,17z"],
    "start_time": ["2:30 pm"],
    "team_names": ['Owls, "Foxes, red"'],
    "finale": ["Go, go!"],
    "locale": ["es"],
}


@given(st.sampled_from(list(TYPED)), st.data())
def test_what_is_typed_for_a_hunt(option, data):
    text = data.draw(spliced([each.encode() for each in TYPED[option]])).decode(errors="replace")
    site = cluesmith.Site("A", "Go on", coordinates=text if option == "start" else "51.5, -0.1")
    with contained():
        hunt = cluesmith.make_hunt([site], None if option == "team_names" else 1, **{option: text})
        assert_reopens(hunt, cluesmith.load_hunt)


WORDS = ["Tacha cada", "se convierte en", "Streich jedes", "Clé :", "y", "und", "C", ",", ".", "ñ", "ß", "2.º", "1er"]
WORDS += ["ʳᵉ", "°", "drei", "zehn", "vingt", "mil", "n\u0303", "ẞ", "l’", "-"]


@given(
    st.sampled_from(["es", "fr", "de"]),
    st.sampled_from(list(BUILT_IN)),
    st.lists(st.sampled_from(WORDS) | TEXT, max_size=6),
)
def test_other_languages(locale, kind, words):
    with contained():
        puzzle = cluesmith.make(kind, " ".join(words), locale=locale)
        assert_reopens(puzzle, cluesmith.load)
        assert puzzle.check(puzzle.answer)
        assert isinstance(puzzle.notices, list) and not puzzle.check("dreizehn" * 60 + "x")
    with contained():
        assert cluesmith.solve(numbers="19 95", substitute=" ".join(words)).isprintable()


@given(spliced([(ROOT / "examples/logo.svg").read_bytes()]))
def test_logos(data):
    with contained():
        assert cluesmith.make("morse", "E", logo=data).render("html")


APP = app_in_this_process()


def status_of(path, **sent):
    return in_process(lambda client: client.post(path, **sent), APP).status_code


BODIES = {
    "puzzles": [{"kind": "glyph", "message": "Hi", "options": {"seed": 1}, "variants": 1}],
    "render/svg": [{"puzzle": PUZZLES[3], "options": {"theme": "ink"}}],
    "hunts": [{"sites": [{"site": "A", "message": "Go", "kind": "morse"}], "options": {"teams": 1}}],
    "worksheets": [{"questions": ["Go", {"message": "Up", "prompt": "Where?"}], "options": {"versions": 2}}],
    "solve": [
        {"numbers": [19, "x"], "substitute": {"K": "J"}, "cross_out": ["C"]},
        {"puzzle": PUZZLES[5], "all": True, "limit": 2},
    ],
}


@given(st.sampled_from(list(BODIES)).flatmap(lambda path: st.tuples(st.just(path), mutated(BODIES[path]))))
def test_api_bodies(request_):
    path, body = request_
    assert status_of(f"/api/{path}", content=json.dumps(body)) in (200, 422)


AS_JSON = {"Content-Type": "application/json"}
FIELDS = [field.name for field in (*puzzle_fields("elements"), *hunts.FIELDS, *worksheets.FIELDS)]
FIELDS += ["numbers", "substitute", "code", "page", "message", "tiles"]


@given(
    st.sampled_from(["puzzle/preview", "hunt/preview", "worksheet/download", "words", "spelling", "solve"]),
    st.dictionaries(st.sampled_from(FIELDS), TEXT, max_size=3),
)
def test_the_workshops_fields(route, options):
    job = puzzle_job("Jam") if "puzzle" in route else table_job("site,message\nGym,Go", "worksheet.json")
    job["draft"]["options"] = job["options"] = {"list": "cook", **options}
    assert status_of(f"/workshop/{route}", content=json.dumps(job), headers=AS_JSON) in (200, 422)


@given(st.sampled_from([None, "hunt", "worksheet"]), spliced(list(FORMS.values())), TEXT)
def test_what_the_workshop_opens(sort, data, text):
    assert status_of("/workshop/open", json=upload(data) | {"sort": sort}) in (200, 422)
    pasted = json.dumps({"text": text, "sort": sort or "hunt"})
    assert status_of("/workshop/paste", content=pasted, headers=AS_JSON) in (200, 422)
