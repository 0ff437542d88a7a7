import io
import itertools
from xml.etree import ElementTree

import numpy as np
import pytest
import trimesh
from PIL import Image, ImageDraw

from cluesmith import PuzzleError, make, solve
from cluesmith.support import extras
from tests.support import FROG, SENTENCES

PUZZLE = make("glyph", FROG)


def dxf_records(data):
    """A DXF file is pairs of lines: a group code, then its value. Code 0 starts a record."""
    lines, records = data.decode().splitlines(), []
    for code, value in zip(map(int, lines[::2]), lines[1::2], strict=True):
        if code == 0:
            records.append((value, {}))
        else:
            records[-1][1].setdefault(code, []).append(value)
    return records


def dxf_traces(data, layer):
    traces = []
    for sort, fields in dxf_records(data):
        if sort in ("CIRCLE", "LWPOLYLINE") and fields[8] == [layer]:
            points = np.array([fields[10], fields[20]], float).T
            if sort == "CIRCLE":
                angles = np.linspace(0, 2 * np.pi, 41)
                points = points + float(fields[40][0]) * np.column_stack([np.cos(angles), np.sin(angles)])
            elif fields[70] == ["1"]:
                points = np.vstack([points, points[:1]])
            traces.append(points)
    return traces


def read_from_above(segments, tmp_path, pen=0.0):
    """Solve a plan whose y grows upwards: its lines drawn with a pen or, without one, its outlines filled."""
    segments = np.array(segments) * (10, -10) + (0, 1000)
    if pen:
        image = Image.new("L", (1000, 1000), 255)
        for (a, b), radius in zip(segments, itertools.repeat(pen * 5)):
            ImageDraw.Draw(image).line([*a, *b], 0, round(2 * radius))
            ImageDraw.Draw(image).ellipse([*(a - radius + 0.5), *(a + radius - 0.5)], 0)
    else:
        crossings = np.zeros((1000, 1001), int)
        for (x0, y0), (x1, y1) in segments:
            rows = np.arange(np.ceil(min(y0, y1) - 0.37), max(y0, y1) - 0.37).astype(int)
            np.add.at(crossings, (rows, np.rint(x0 + (rows + 0.37 - y0) * (x1 - x0) / (y1 - y0 or 1)).astype(int)), 1)
        image = Image.fromarray((crossings.cumsum(1) % 2 * 255).astype(np.uint8))
    image.save(tmp_path / "plan.png")
    return solve(tmp_path / "plan.png")


@pytest.mark.parametrize(("plate", "lines"), [("square", "outline"), ("rounded", "centre"), ("round", "outline")])
@pytest.mark.sweep(3)
@pytest.mark.thorough
def test_dxf(plate, lines, tmp_path):
    data = PUZZLE.render("dxf", size="80mm", plate=plate, lines=lines, engraving_color="lime")
    assert b"$INSUNITS\n 70\n4\n" in data
    assert b"$EXTMIN\n 10\n0.0\n 20\n0.0\n" in data and b"$EXTMAX\n 10\n80.0\n 20\n80.0\n" in data
    layers = {fields[2][0]: fields.get(420) for sort, fields in dxf_records(data) if sort == "LAYER"}
    assert (layers["engraving"], layers["plate"]) == ([str(0x00FF00)], [str(0xFF0000)])
    (outline,), traces = dxf_traces(data, "plate"), dxf_traces(data, "engraving")
    assert np.ptp(outline, axis=0) == pytest.approx([80, 80], abs=0.001)
    assert np.linalg.norm(np.vstack(traces) - 40, 2 if plate == "round" else np.inf, axis=1).max() < 38
    segments = [pair for trace in traces for pair in itertools.pairwise(trace)]
    assert len({frozenset(map(tuple, pair)) for pair in segments}) == len(segments)
    assert lines == "centre" or all((trace[0] == trace[-1]).all() for trace in traces)
    travel = sum(np.linalg.norm(b[0] - a[-1]) for a, b in itertools.pairwise(traces))
    assert travel < 8 * len(traces)
    assert read_from_above(segments, tmp_path, 0.5 * (lines == "centre")) == FROG


def test_svg_for_a_cutter(tmp_path):
    PUZZLE.save(tmp_path / "a.svg", cut=True, size="3in", lines="outline", plate_color="black")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert (root.get("width"), root.get("viewBox")) == ("76.2mm", "0 0 76.2 76.2")
    assert [(layer.get("id"), layer.get("stroke")) for layer in root] == [("engraving", None), ("plate", "#000000")]
    assert solve(tmp_path / "a.svg") == FROG


@pytest.mark.parametrize(
    ("options", "height", "level"),
    [
        ({}, 5, 4.5),
        ({"relief": "sunk", "plate": "round", "thickness": 3, "depth": 1.5}, 3, 2),
        ({"plate": "square", "y_connect": False}, 5, 4.5),
    ],
)
@pytest.mark.thorough
def test_the_tablet_is_one_closed_body_that_still_reads(options, height, level, tmp_path):
    puzzle = make("glyph", SENTENCES[2].rstrip("."), level="dots" if options else "logic", layout="maze")
    data = puzzle.render("stl", size="80mm", **options)
    mesh = trimesh.load(io.BytesIO(data), file_type="stl")
    # A closed surface with Euler number 2 is one body with no tunnel through it.
    assert mesh.is_volume and mesh.euler_number == 2 and len(data) < 5_000_000
    assert (mesh.extents[0], mesh.extents[2]) == pytest.approx((80, height), abs=0.01)
    section = trimesh.intersections.mesh_plane(mesh, (0, 0, 1), (0, 0, level))
    assert read_from_above(section[..., :2], tmp_path) == puzzle.answer


def test_details_finer_than_the_tool():
    with pytest.warns(UserWarning) as caught:
        PUZZLE.render("stl", size="30mm", tool_width=0.4)
    assert ["strokes" in str(caught[0].message), "gap" in str(caught[1].message)] == [True, True]
    assert 'size="64mm"' in str(caught[0].message) and PUZZLE.render("dxf", size="64mm", tool_width=0.4)


def test_refusals(monkeypatch):
    with pytest.raises(PuzzleError, match="less than `thickness`"):
        PUZZLE.render("stl", relief="sunk", depth=4)
    with pytest.raises(PuzzleError, match="cannot be a DXF"):
        make("elements", FROG).render("dxf")
    with pytest.raises(PuzzleError, match="`theme` only affects"):
        PUZZLE.render("svg", cut=True, theme="stone")
    monkeypatch.setattr(extras, "installed", lambda _: False)
    with pytest.raises(PuzzleError, match=r'pip install "\.\[props\]"'):
        PUZZLE.render("stl")
