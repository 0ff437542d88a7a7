"""Whatever hides part of a glyph must put those edges in doubt."""

import io
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from cluesmith import make
from cluesmith.kinds.glyph.scan import read
from tests.support.photos import sample, scan

# Pixels to half a grid unit, in which edges are counted, and to the first cell.
HALF, MARGIN = 15, 42
# A dot, and a stroke on the outer rim. Without either, the glyph is a valid one that says something else.
MESSAGE, DOT, RIM = "Under the oak", (8, 7), (15, 16)


@cache
def picture(theme):
    png = make("glyph", MESSAGE, layout="snake", columns=4).render("png", theme=theme, size=16 * HALF + 2 * MARGIN)
    return Image.open(io.BytesIO(png)).convert("RGB")


def scanned(image):
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return scan(buffer.getvalue())


def covered(theme, edge, colour, radius, softness=0):
    image = picture(theme)
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).circle([MARGIN + HALF * n for n in edge], radius * HALF, 255)
    mask = mask.filter(ImageFilter.GaussianBlur(softness * HALF))
    return Image.composite(Image.new("RGB", image.size, colour), image, mask)


def paper_of(theme, edge):
    """The colour of the paper in the square below a level edge."""
    return picture(theme).getpixel((MARGIN + HALF * edge[0], MARGIN + HALF * (edge[1] + 1)))


@pytest.mark.parametrize(
    ("theme", "edge", "colour", "radius", "softness"),
    [
        pytest.param("ink", RIM, "#e0ac8a", 1, 0.1, id="light skin"),
        pytest.param("parchment", RIM, "#f1c2a0", 1, 0.2, id="light skin on parchment"),
        pytest.param("ember", RIM, "#543424", 0.9, 0.1, id="dark skin"),
        pytest.param("parchment", DOT, "white", 0.9, 0.3, id="glare"),
        pytest.param("ink", DOT, "#c8c8c8", 0.8, 0.2, id="smudge"),
        pytest.param("stone", DOT, "#d09888", 0.8, 0, id="sticker as bright as its ground"),
    ],
)
@pytest.mark.sweep(3)
@pytest.mark.thorough
def test_a_cover_puts_its_edges_in_doubt(monkeypatch, theme, edge, colour, radius, softness):
    image = covered(theme, edge, colour, radius, softness)
    seen = scanned(image)
    assert "cannot be made out" in seen.doubt and edge in seen.trace.doubtful
    assert abs(np.array(list(seen.trace.doubtful)) - edge).max() <= 4
    # The marks alone give no sign of it.
    monkeypatch.setattr(read, "covered_edges", lambda *_: set())
    fooled = scanned(image)
    assert not fooled.doubt and fooled.texts != [MESSAGE]


@pytest.mark.parametrize("theme", ["ink", "parchment"])
@pytest.mark.parametrize(
    ("spot", "radius", "edge"),
    [(RIM, 0.7, RIM), ((4.5, 4), 0.45, (5, 4)), ((10, 12), 0.45, (9, 12))],
    ids=["both ends left", "one end gone", "a gap at a junction"],
)
@pytest.mark.thorough
def test_a_stroke_that_stops_short(theme, spot, radius, edge):
    seen = scanned(covered(theme, spot, paper_of(theme, edge), radius))
    assert seen.doubt and edge in seen.trace.doubtful


@pytest.mark.parametrize(("edge", "colour"), [(RIM, "#e0ac8a"), (DOT, "#c8c8c8")])
@pytest.mark.thorough
def test_a_cover_among_light_walls_and_a_grid(edge, colour):
    puzzle = make("glyph", MESSAGE, layout="snake", columns=4, reveal="grid,walls")
    image = Image.open(io.BytesIO(puzzle.render("png", size=16 * HALF + 2 * MARGIN))).convert("RGB")
    assert not scanned(image).doubt
    ImageDraw.Draw(image).circle([MARGIN + HALF * n for n in edge], 0.8 * HALF, colour)
    seen = scanned(image)
    assert seen.doubt and edge in seen.trace.doubtful


def test_a_soft_shadow_is_no_cover():
    pixels = np.asarray(picture("ink"))
    light = np.interp(np.arange(pixels.shape[1]), (140, 190), (1, 0.6))
    seen = scanned(Image.fromarray((pixels * light[:, None]).astype(np.uint8)))
    assert not seen.doubt and seen.texts == [MESSAGE]


@pytest.mark.parametrize(("seed", "sort"), [(124, "Dirt"), (10_002, "Glare"), (10_038, "Thumb"), (10_057, "Coffee")])
@pytest.mark.sweep(3)
def test_simulated_photos(seed, sort):
    """Each of these hides a mark so neatly that the rest reads as another message."""
    made = sample(seed, [sort])
    seen = scan(made.covered[0])
    assert "cannot be made out" in seen.doubt and seen.texts[0] != made.answer
