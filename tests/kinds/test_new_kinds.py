"""The shared code assumes nothing that only today's kinds have."""

import io

import pytest
import trimesh

from cluesmith import Site, make, make_hunt
from cluesmith.drawing.shapes import Drawing, Lines, Rings, box
from cluesmith.model.blocks import Flow, Heading, Text
from cluesmith.model.guide import Guide, Method
from cluesmith.model.kind import Clue, Kind, Seeded
from cluesmith.model.options import option
from tests.support import text_of


class Counts(Clue):
    counts: tuple[int, ...]


class Dots(Kind):
    """Each letter is that many dots."""

    title, example, clue, engravable = "Dots", "Cab", Counts, True

    def encode(self, answer, options):
        return Counts(counts=[ord(letter) - 64 for letter in answer])

    def decode(self, clue):
        return "".join(chr(count + 64) for count in clue.counts)

    def draw(self, clue, style, answer=None):
        dots = tuple((5 + 4 * x, 5 + 4 * y) for y, count in enumerate(clue.counts) for x in range(count))
        return Drawing(4 * max(clue.counts) + 6, 4 * len(clue.counts) + 6, (Rings(dots, 1),), "Rows of dots")

    def steps(self, devices):
        return ("Count the dots in each row.",)


class Silent(Guide):
    def solving_hints(self):
        return []

    def working(self, compact=False):
        return [Heading("Your tally"), Flow((Drawing(20, 8, (Lines((box(1, 1, 18, 6),), 0.3),), "A box"),))]

    def method(self, devices, peers, answers):
        return Method(self.steps(devices), example=[Text("Three dots are C.")])


class SilentDots(Dots):
    guide = Silent


@pytest.fixture(autouse=True)
def kinds(install_kinds):
    install_kinds(dots=f"{__name__}:Dots", silent=f"{__name__}:SilentDots")


@pytest.mark.parametrize("name", ["size", "plate", "variants", "key"])
def test_an_option_cannot_vanish_behind_a_shared_one(name):
    options = type("Own", (Seeded,), {"__annotations__": {name: int}, name: option(3, "How large.")})
    with pytest.raises(TypeError, match=f'"{name}": that name is taken'):
        type("Sized", (Dots,), {"options": options})("sized")


@pytest.mark.parametrize("plate", ["square", "rounded", "round"])
def test_dots_alone_make_props(plate):
    puzzle = make("dots", "Cab", plate=plate, tool_width=0.5)
    assert puzzle.render("dxf").count(b"AcDbCircle") == 6 + (plate == "round")
    assert puzzle.render("svg", cut=True, lines="outline").count(b"Z") >= 6
    assert trimesh.load(io.BytesIO(puzzle.render("stl")), file_type="stl").is_volume


def test_the_defaults_teach_hint_and_solve(run):
    assert "Rows of dots" in run("dots", "Cabbage").stdout
    puzzle = make("dots", "Cabbage", hint="It is green.")
    handout, hints = text_of(puzzle.render("pdf")), text_of(puzzle.render("pdf", sheet="hints", assist="none"))
    assert "Count the dots" in handout and "look-up" not in handout
    assert hints.index("Count the dots") < hints.index("It is green.") < hints.index("starts “CAB”")
    assert puzzle.effort == {"characters": 7}


def test_boxes_to_work_in_have_their_kinds_own_heading():
    handout = text_of(make("silent", "Bad").render("pdf"))
    assert "Your tally" in handout and "Three dots are C." in handout and "along the path" not in handout


def test_no_hints_and_no_look_up_sheet():
    puzzle = make("silent", "Bad")
    assert "no hints" in text_of(puzzle.render("pdf", sheet="hints"))
    assert "Hint 1: A tip Oh" in text_of(puzzle.render("pdf", sheet="hints", hint="Oh"))
    assert b'id="lookup"' not in puzzle.render("html")
    files = make_hunt([Site("Gym", "Bad", kind="silent"), Site("Hall", "Face", kind="dots")], teams=2).render()
    assert text_of(files["players.pdf"]).count("Three dots are C.") == 2 and "nudge" not in text_of(files["staff.pdf"])
