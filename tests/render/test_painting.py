import io
import json
import re
import subprocess
import sys
from itertools import cycle

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from cluesmith import PuzzleError, load, make
from cluesmith.api.face import record_of
from cluesmith.kinds import BUILT_IN, kind_named
from cluesmith.render.painting import cracks
from cluesmith.render.painting.canvas import Canvas
from cluesmith.render.picture.scene import scene_of
from cluesmith.render.typeset.run import rasterised
from tests.support import text_of

THEMES = ("stone", "parchment", "ember", "bronze")
GLYPH = make("glyph", "The Avernus")


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA"), float)


def small(puzzle=GLYPH, format="png", **options):
    return puzzle.render(format, **{"theme": "stone", "size": 360, **options})


def difference(first, second):
    """Between two pictures on white, once both are small."""

    def reduced(image):
        white = Image.new("RGBA", image.size, "white")
        return np.asarray(Image.alpha_composite(white, image.convert("RGBA")).resize((90, 90)), float)

    return abs(reduced(first) - reduced(second)).mean()


def photograph(colour, size=(900, 500)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.sweep(4)
def test_shapes(theme):
    full = pixels(small(theme=theme))
    assert full.shape == pixels(small(theme="ink")).shape and full[..., 3].min() == 255
    for shape in ("slab", "round"):
        alpha = pixels(small(theme=theme, shape=shape, wear=1, caption="Small letters"))[..., 3]
        assert max(alpha[0].max(), alpha[-1].max(), alpha[:, 0].max(), alpha[:, -1].max()) <= 2
        height, width = alpha.shape
        assert alpha[height // 4 : -height // 4, width // 4 : -width // 4].min() == 255
        assert ((alpha > 20) & (alpha < 120)).mean() > 0.005, "a soft shadow"
        assert (alpha[height // 7, width // 7] == 255) == (shape == "slab")


@pytest.mark.parametrize(("kind", "theme"), list(zip(BUILT_IN, cycle(THEMES))))
@pytest.mark.sweep(5)
def test_marks_stand_out_for_every_kind(kind, theme):
    puzzle = make(kind, kind_named(kind).example)
    inked = pixels(small(puzzle, theme=theme, size=900, transparent=True))[..., 3] > 240
    grey = pixels(small(puzzle, theme=theme, size=900, wear=1))[..., :3] @ (0.3, 0.59, 0.11)
    assert abs(np.median(grey[inked]) - np.median(grey[~inked])) > 70


@pytest.mark.thorough
def test_weathering_follows_its_seed_or_else_the_clue():
    def corner(puzzle, **options):
        return pixels(small(puzzle, **options))[:20, :20]

    other = make("glyph", "The Avernum")
    assert small() == small(load(GLYPH.to_json()))
    assert abs(corner(GLYPH) - corner(other)).mean() > 3
    assert abs(corner(GLYPH, texture_seed=1) - corner(other, texture_seed=1)).mean() < 0.5
    assert abs(corner(GLYPH, texture_seed=1) - corner(GLYPH, texture_seed=2)).mean() > 3
    worn = [(pixels(small(theme="parchment", shape="slab", wear=wear))[..., 3] == 255).mean() for wear in (0, 1)]
    assert worn[1] < worn[0] - 0.01


@pytest.mark.parametrize("shape", ["full", "slab", "round"])
@pytest.mark.thorough
def test_no_crack_or_pit_lies_among_the_marks(shape):
    frame = scene_of(record_of(make("glyph", "The Avernus", theme="stone", shape=shape))).frame
    for seed in range(10):
        canvas = Canvas(frame, (500, round(500 * frame.drawing.height / frame.drawing.width)), seed, 1)
        blemishes = cracks.from_the_edge(canvas, 20, 0.7) + cracks.pits(canvas, "pits", 500, 0.7)
        assert blemishes.any() and not blemishes[canvas.beyond_marks < 0].any()


@pytest.mark.thorough
def test_every_format_shows_the_same_prop():
    puzzle = make("glyph", "The Avernus", theme="stone", shape="round", inscribe=True)
    png = Image.open(io.BytesIO(puzzle.render("png", size=600)))
    svg = puzzle.render("svg", size=600).decode()
    assert len(re.findall("<path [^>]*stroke-width", svg)) > 1 and "<text" not in svg
    page = pypdfium2.PdfDocument(puzzle.render("pdf", bare=True))[0].render(scale=1).to_pil()
    top = (page.height - page.width) // 2
    with pytest.warns(UserWarning, match="no transparent surround"):
        jpeg = puzzle.render("jpg", size=600)
    others = [
        Image.open(io.BytesIO(data))
        for data in (puzzle.render("webp", size=900), jpeg, rasterised(svg, png.size, None))
    ]
    assert [each.format for each in others] == ["WEBP", "JPEG", "PNG"]
    for other in (*others, page.crop((0, top, page.width, top + page.width))):
        assert difference(png, other) < 3


def test_a_large_webp_is_small():
    assert len(GLYPH.render("webp", theme="stone", wear=1, size=2048)) < 1_000_000


def test_a_bare_pdf_is_one_page_that_the_picture_fills():
    pdf = GLYPH.render("pdf", theme="ember", bare=True)
    (page,) = pypdfium2.PdfDocument(pdf)
    grey = np.asarray(page.render(scale=0.5).to_pil().convert("L"))[1:-1, 1:-1]
    assert np.median([*grey[0], *grey[-1]]) < 60 and np.median([*grey[:, 0], *grey[:, -1]]) < 60
    assert not text_of(pdf).strip()
    with pytest.raises(PuzzleError, match="`flavor` only affects"):
        GLYPH.render("pdf", bare=True, flavor="Once upon a time")


def test_own_colours_tint_a_material():
    red, green, blue, _ = np.median(pixels(small(background="#6080c0")), (0, 1))
    assert blue > green + 30 > red + 40
    flames = pixels(small(theme="ember", ink="#40c0ff"))
    assert flames[..., 2].mean() > flames[..., 0].mean() + 10


def test_a_clear_background_gives_the_ink_alone():
    alpha = pixels(small(transparent=True))[..., 3]
    assert alpha.max() == 255 and (alpha == 0).mean() > 0.7
    with pytest.raises(PuzzleError, match="A JPEG has no transparent background"):
        small(format="jpg", transparent=True)


def test_options_that_would_do_nothing_warn():
    with pytest.warns(UserWarning, match="`shape` affects only a painted theme"):
        small(theme="ink", shape="slab")
    with pytest.warns(UserWarning, match="gives the ink alone"):
        small(transparent=True, shape="slab")


def test_a_backdrop_is_kept_whole_and_travels_in_the_saved_file(tmp_path):
    (tmp_path / "wall.png").write_bytes(photograph("#c0a060", (3600, 2000)))
    saved = make("glyph", "Hi", backdrop=tmp_path / "wall.png").to_json()
    (tmp_path / "wall.png").unlink()
    assert load(saved).to_json() == saved
    picture = pixels(load(saved).render("png", size=900))
    assert picture.shape[:2] == (500, 900) and abs(picture[5, 5, :3] - (0xC0, 0xA0, 0x60)).max() < 4
    assert picture[..., 0].min() < 60
    data = json.loads(saved)
    data["options"]["backdrop"] = __file__
    with pytest.raises(PuzzleError, match="not a PNG, JPEG or WebP"):
        load(json.dumps(data))


def test_marks_are_light_on_a_dark_backdrop():
    assert pixels(GLYPH.render("png", backdrop=photograph("#181410"), size=600))[..., 1].max() > 180


def test_an_inscription_is_no_spoiler():
    plain, inscribed = (pixels(small(inscribe=each)) for each in (False, True))
    assert len(inscribed) > 1.1 * len(plain)
    assert ">The Avernus</text>" in GLYPH.render("svg", inscribe=True).decode()
    with pytest.warns(UserWarning, match="caption holds the answer"):
        small(caption="The Avernus")


def test_a_caption_that_no_font_has_stays_text_in_an_svg():
    assert ">北</text>" in small(format="svg", caption="北").decode()


def test_a_bolder_pen():
    usual, bold = ((pixels(small(theme="ink", pen_width=pen))[..., 0] < 128).mean() for pen in (None, 0.15))
    assert bold > 1.3 * usual
    with pytest.raises(PuzzleError, match="blot a double"):
        small(pen_width=0.15, double_gap=0.08)


def test_a_solution_hides_no_mark():
    puzzle, solved = (pixels(small(theme="ink", size=900, solved=each)) for each in (False, True))
    assert (solved[puzzle[..., 0] < 30][:, 0] < 100).mean() > 0.995


def test_an_ink_svg_needs_no_painter():
    script = "import cluesmith, sys; cluesmith.make('glyph', 'Hi').render('svg'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "cluesmith" in loaded and not {"numpy", "PIL", "typst", "cluesmith.render.painting.painter"} & set(loaded)
