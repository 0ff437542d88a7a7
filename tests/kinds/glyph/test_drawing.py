from collections import Counter
from itertools import product
from xml.etree import ElementTree

import pytest

from cluesmith import make
from cluesmith.drawing.paths import point_of
from cluesmith.kinds.glyph.clue import GlyphClue
from cluesmith.kinds.glyph.draw import draw
from cluesmith.kinds.glyph.junctions import UNIT, junctions
from cluesmith.kinds.glyph.options import GlyphStyle
from tests.support import SENTENCES, clue_of, pixels_of

SWITCHES = [
    dict(zip(("cap_double", "y_connect", "curve_out"), on, strict=True)) for on in product([True, False], repeat=3)
]
STYLES = [
    {},
    SWITCHES[-1],
    {"vbox_size": 0.25, "double_gap": 0.2, "circle_size": 0.42},
    {"vbox_size": 0.35, "double_gap": 0.08, "circle_size": 0.2},
]
BUSY = "Zoë’s 🐸 ÿÿÿ ~~}{ 北京 wow, odd" * 2


@pytest.mark.parametrize("switches", SWITCHES)
@pytest.mark.parametrize("sizes", [(0.5, 0.14), (0.3, 0.1), (0.26, 0.2)])
def test_every_junctions_arms_end_exactly_on_its_box(switches, sizes):
    table = junctions(GlyphStyle(vbox_size=sizes[0], double_gap=sizes[1], **switches))
    reach, gap = (round(size * UNIT) for size in sizes)
    assert set(table) == set(product(range(3), repeat=4)) - {(0, 0, 0, 0)}
    for arms, strokes in table.items():
        expected = [
            (dx * reach + dy * aside, dy * reach + dx * aside)
            for (dx, dy), weight in zip([(1, 0), (0, 1), (-1, 0), (0, -1)], arms, strict=True)
            for aside in [(), (0,), (gap, -gap)][weight]
        ]
        ends = [tuple(round(100 * n) for n in point_of(end)) for stroke in strokes for end in stroke[:2]]
        ends = [end for end in ends if max(map(abs, end)) >= reach]
        assert sorted(ends) == sorted(expected), arms
        for first, last, steps in strokes:
            assert complex(*point_of(first)) + sum(complex(*step[-2:]) for step in steps) == pytest.approx(
                complex(*point_of(last)), abs=1e-6
            )


@pytest.mark.parametrize("style", STYLES)
def test_paths_have_no_seams_and_nothing_is_drawn_twice(style):
    clue = GlyphClue(**clue_of(make("glyph", BUSY, charset="utf-8")))
    loose, pieces = Counter(), Counter()
    for (x, y), steps, closed in draw(clue, GlyphStyle(**style), "").shapes[0].paths:
        points = [(round(x, 2), round(y, 2))]
        for step in steps:
            middle = (round(x + sum(step[::2]) / 3, 1), round(y + sum(step[1::2]) / 3, 1)) if len(step) > 2 else None
            x, y = x + step[-2], y + step[-1]
            points.append((round(x, 2), round(y, 2)))
            pieces[frozenset(points[-2:]), middle] += 1
        loose.update([] if closed else [points[0], points[-1]])
    assert max(pieces.values()) == max(loose.values()) == 1


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("message", "options"), [(BUSY, {"charset": "utf-8"}), (SENTENCES[-3], {"level": "logic"})])
@pytest.mark.filterwarnings("ignore:The glyph alone")
def test_marks_read_back_from_the_pixels(message, options, style):
    puzzle = make("glyph", message, **options, **style)
    clue, dark = clue_of(puzzle), pixels_of(puzzle.render("png", size=2400)) < 128
    width = float(ElementTree.fromstring(puzzle.render("svg")).get("viewBox").split()[2])
    margin, gap = (width - 5 * len(clue["horizontal"][0])) / 2, style.get("double_gap", 0.14)

    def mark(x, y, dx, dy):
        def inked(along, across):
            at = (x + along * dx + across * dy, y + along * dy + across * dx)
            return dark[tuple(int((margin + 5 * n) * 2400 / width) for n in reversed(at))]

        if not inked(0, 0):
            # The tips of the fish's tail reach the middle of an edge, but do not run along it.
            return "=" if all(inked(along, side) for along in (-0.05, 0, 0.05) for side in (gap, -gap)) else "."
        if inked(0.07, 0.07) and inked(-0.07, -0.07) and inked(0.07, -0.07) and inked(-0.07, 0.07):
            return "o"
        return ">" if inked(0, 0.28) else "<" if inked(0, -0.28) else "-"

    for name, (dx, dy) in {"horizontal": (1, 0), "vertical": (0, 1)}.items():
        seen = [
            "".join(mark(x + dx / 2, y + dy / 2, dx, dy) for x in range(len(row))) for y, row in enumerate(clue[name])
        ]
        assert seen == clue[name]


def test_each_style_setting_changes_the_picture():
    puzzle = make("glyph", BUSY, charset="utf-8")
    settings = {"vbox_size": 0.4, "double_gap": 0.12, "circle_size": 0.35, **SWITCHES[-1]}
    assert (
        len(
            {
                puzzle.render("svg"),
                *(puzzle.render("svg", **{name: value}) for name, value in settings.items()),
            }
        )
        == 7
    )
