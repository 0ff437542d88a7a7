import io
import json
import re
from xml.etree import ElementTree

import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, make, solve
from tests.support import clue_of, squeezed, text_of, with_clue

# The letters as a tree: from place n, a dot leads to 2n and a dash to 2n + 1.
TREE = "  ETIANMSURWDKGOHVF L PJBXCYZQ"


def character_of(symbol):
    if len(symbol) == 5:
        return str(symbol.count(".") if symbol[0] == "." else (5 + symbol.count("-")) % 10)
    return TREE[int("1" + symbol.replace(".", "0").replace("-", "1"), 2)]


def read_picture(svg):
    """Marks belong to the frame that they lie in, and a slash between frames is a space."""
    frames, marks, slashes = [], [], []
    for element in ElementTree.fromstring(svg).iter():
        if element.tag.endswith("circle"):
            marks.append((float(element.get("cx")), float(element.get("cy")), "."))
        for x, y, rest in re.findall(r"M([\d.]+) ([\d.]+)([^M]*)", element.get("d", "")):
            if rest.endswith("z"):
                frames.append((float(x), float(y), float(re.match(r"h([\d.]+)", rest)[1])))
            else:
                (marks if rest.startswith("h") else slashes).append((float(x), float(y), "-"))
    found = [
        (top, left, "".join(mark for x, y, mark in sorted(marks) if left < x < left + width and top < y < top + 9))
        for left, top, width in frames
    ]
    tops = sorted({top for top, _, _ in found})
    found += [(max(top for top in tops if top < y), x, "") for x, y, _ in slashes]
    return "".join(character_of(symbol) if symbol else " " for _, _, symbol in sorted(found))


def test_the_clue():
    assert clue_of(make("morse", "R&D, 2!")) == {"words": [[".-.", {"text": "&"}, "-.."], ["..---"]]}


@given(st.text("abcdefghijklmnopqrstuvwxyz0123456789  ", max_size=60))
def test_the_picture_reads_by_the_published_code(text):
    puzzle = make("morse", text + "x")
    assert read_picture(puzzle.render("svg")) == puzzle.answer == " ".join(f"{text}x".upper().split())


def test_every_character():
    message = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789"
    assert read_picture(make("morse", message).render("svg")) == message


def test_a_shown_dot_or_dash_cannot_pass_for_code(run):
    assert '"-" .---- "." ..---' in run("morse", "--", "-1.2").stdout
    assert "“-” “.”" in text_of(make("morse", "-1.2").render("pdf", assist="none"))


def test_the_terminal(run):
    assert run("morse", "Go on").stdout.splitlines()[:2] == ["--.  ---  /  ---  -.", "G    O       O    N"]


def test_a_symbol_that_the_code_lacks():
    with pytest.raises(PuzzleError, match=re.escape('no symbol "......"')):
        solve(with_clue(make("morse", "Hi"), words=[["......"]]))


def test_the_sheets():
    first, lookup = text_of(make("morse", "Go north").render("pdf")).split("Look-up")
    assert "quotation marks" not in first and "Morse code" in lookup and "0 1 2" not in lookup
    assert "GONORTH" in squeezed(text_of(make("morse", "Go north").render("pdf", sheet="key")).split("the clue.")[1])


@pytest.mark.parametrize("message", ["Room 123", "Pack my box", "987", "A&B 135"])
def test_a_sample_shows_every_symbol_that_the_puzzle_uses(message):
    sample = text_of(make("morse", message).render("pdf", assist="sample")).split("This one reads:")[1]
    assert set(message.upper()) <= set(sample)


@pytest.mark.parametrize("plate", ["rounded", "round"])
def test_a_tablet(plate):
    mesh = trimesh.load(io.BytesIO(make("morse", "Hi 5").render("stl", plate=plate)), file_type="stl")
    assert mesh.is_volume and mesh.euler_number == 2


def test_shown_text_cannot_be_cut():
    with pytest.raises(PuzzleError, match="“&” as lettering"):
        make("morse", "R&D").render("dxf")


def test_a_hunt(run, tmp_path):
    (tmp_path / "a.csv").write_text("site,message\nGym,Climb the rope\nHall,Room 2")
    run("hunt", "a.csv", "--teams", 2, "--kind", "morse", "--per-page", 6, "-o", "out")
    assert text_of("out/players.pdf").count("0 1 2 3") == 2
    cards = json.loads((tmp_path / "out/hunt.json").read_text())["teams"][0]["cards"]
    assert [solve(json.dumps(card["puzzle"])) for card in cards] == ["CLIMB THE ROPE", "ROOM 2"]
