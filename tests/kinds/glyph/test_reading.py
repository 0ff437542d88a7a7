import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps, PngImagePlugin
from pypdf import PdfWriter

from cluesmith import PuzzleError, make, readings, solve
from cluesmith.support import extras
from cluesmith.support.reports import collecting_reports
from tests.support import FROG, LONG, in_process, pixels_of
from tests.support.photos import painted, sample, scan
from tests.support.workshop import posted, upload

# "Under the oak", written by pillow-heif. It is stored turned and mirrored, with a note to undo both.
HEIC = (Path(__file__).parents[2] / "fixtures" / "turned.heic").read_bytes()


def read(data, **hints):
    result = scan(data, **hints)
    return None if result.doubt else result.texts[0]


def saved(image, format="PNG", **settings):
    buffer = io.BytesIO()
    image.save(buffer, format, **settings)
    return buffer.getvalue()


def picture_of(puzzle, **options):
    return Image.open(io.BytesIO(puzzle.render("png", **options))).convert("RGB")


@pytest.mark.parametrize(
    ("message", "options"),
    [
        ("x", {}),
        ("Hi", {}),
        ("A cat", {"layout": "snake", "columns": 2}),
        ("Zoë 北京 🐸", {"charset": "utf-8", "theme": "parchment"}),
        (FROG, {"theme": "stone", "caption": "Found on the altar"}),
        (FROG, {"theme": "ember", "transparent": True, "layout": "maze"}),
        (FROG, {"ink": "white", "background": "navy", "circles": False, "layout": "snake", "columns": 34}),
        (FROG, {"cap_double": False, "y_connect": False, "curve_out": False, "vbox_size": 0.3}),
        (FROG, {"double_gap": 0.2, "circle_size": 0.3}),
        (FROG, {"double_gap": 0.08, "circle_size": 0.2}),
        ("Look under the bench", {"level": "logic"}),
        ("Look under the bench", {"level": "words", "layout": "maze"}),
        (LONG[:700], {}),
    ],
    ids=range(13),
)
@pytest.mark.sweep(3)
def test_clean_pictures(message, options):
    puzzle, format = make("glyph", message, **options), ["png", "svg"][len(options) % 2]
    assert read(puzzle.render(format)) == puzzle.answer


@pytest.mark.parametrize("options", [{"assist": "sample", "paper": "letter"}, {"assist": "none", "theme": "ember"}])
@pytest.mark.sweep(3)
@pytest.mark.thorough
def test_a_handout_gives_its_puzzle_not_its_sample(options):
    assert read(make("glyph", FROG).render("pdf", **options)) == FROG


@pytest.mark.parametrize(("design", "level"), [("modern", "words"), ("ancient", "dots"), ("playful", "logic")])
@pytest.mark.thorough
def test_a_handout_in_each_design(design, level):
    puzzle = make("glyph", "Look under the bench", level=level)
    assert read(puzzle.render("pdf", design=design)) == puzzle.answer


@pytest.mark.thorough
def test_one_cell_above_the_lessons_own_glyphs():
    assert read(make("glyph", "A").render("pdf")) == "A"


@pytest.mark.parametrize(
    ("reveal", "format", "theme"),
    [("grid,walls", "png", "ember"), ("grid,walls", "svg", "ink"), ("grid", "png", "ink"), ("walls", "svg", "ink")],
)
@pytest.mark.thorough
def test_a_grid_and_light_walls(reveal, format, theme):
    assert read(make("glyph", "Under the oak", reveal=reveal).render(format, theme=theme, size=600)) == "Under the oak"


@pytest.mark.parametrize("aids", [{"reveal": "grid,walls,path"}, {"reveal": "numbers"}, {"reveal_letters": 3}])
@pytest.mark.thorough
def test_other_aids_leave_a_doubt(aids):
    seen = scan(make("glyph", "The oak", **aids).render("png", size=400))
    assert seen.doubt and seen.texts[:1] == ([] if "path" in aids.get("reveal", "") else ["The oak"])


@pytest.mark.parametrize(("message", "layout"), [("21'", "spiral"), ("CVRT", "snake"), ("ApB", "snake")])
@pytest.mark.thorough
def test_a_few_cells_among_a_handouts_other_lines(message, layout):
    assert read(make("glyph", message, layout=layout).render("pdf")) == message


@pytest.mark.parametrize("seed", range(10_000, 10_002))
@pytest.mark.sweep(2)
def test_simulated_photos(seed):
    photo = sample(seed)
    assert read(photo.photo) == photo.answer


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(70, id="a dot between two doubles"),
        pytest.param(276, id="a double that narrows into a single"),
        pytest.param(73, id="faint lines among bold text"),
        pytest.param(1046, id="grey stone that JPEG has tinted"),
    ],
)
@pytest.mark.sweep(4)
@pytest.mark.thorough
def test_awkward_photos(seed):
    photo = sample(seed)
    assert read(photo.photo) == photo.answer


@pytest.mark.thorough
def test_a_photo_that_is_too_dim_is_not_misread():
    assert scan(sample(297).photo).doubt == "no glyph can be seen"


@pytest.mark.parametrize(("message", "level"), [(FROG, "dots"), ("Look under the bench", "logic"), ("shows", "dots")])
@pytest.mark.thorough
def test_a_mirror_image_is_named(message, level):
    puzzle = make("glyph", message, level=level)
    result = scan(saved(ImageOps.mirror(picture_of(puzzle, size=600))))
    assert "mirror" in result.doubt and result.texts[0] == puzzle.answer


@pytest.mark.thorough
def test_webp_exif_and_metadata_that_lies():
    image = picture_of(make("glyph", FROG), size=600)
    assert read(saved(image.rotate(200, expand=True, fillcolor="white", resample=Image.BICUBIC), "WEBP")) == FROG
    exif = Image.Exif()
    exif[0x0112] = 2
    assert read(saved(ImageOps.mirror(image), "JPEG", exif=exif)) == FROG
    assert read(saved(ImageOps.mirror(image), "JPEG")) is None
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Description", make("glyph", "Other").to_json())
    assert read(saved(image, pnginfo=notes)) == FROG


@pytest.mark.parametrize("seed", [0, 1, 5, 6, 9])
@pytest.mark.sweep(4)
@pytest.mark.thorough
def test_damage_is_never_read_as_another_message(seed):
    chance = random.Random(seed)
    image = picture_of(make("glyph", "A frog is in the lobby", layout=["spiral", "snake", "maze"][seed % 3]), size=500)
    x, y = chance.uniform(0.25, 0.75) * image.width, chance.uniform(0.25, 0.75) * image.height
    if seed < 4:
        image = image.crop((x, 0, image.width, image.height) if seed % 2 else (0, 0, image.width, y))
    else:
        ImageDraw.Draw(image).ellipse((x - 35, y - 35, x + 35, y + 35), ["white", "black", "grey"][seed // 3 % 3])
    assert read(saved(image)) is None


@pytest.mark.thorough
def test_no_glyph(tmp_path):
    make("elements", "Frog").save(tmp_path / "tiles.png", size=400)
    Image.new("L", (3, 2)).save(tmp_path / "tiny.png")
    Image.effect_noise((200, 200), 60).save(tmp_path / "noise.jpg")
    for path in tmp_path.iterdir():
        with pytest.raises(PuzzleError, match=r"No glyph can be seen.*Only glyphs can be read from pictures"):
            solve(path)


@pytest.mark.thorough
def test_a_lost_path_says_that_only_glyphs_are_read():
    image = picture_of(make("glyph", FROG, layout="snake"), size=600)
    with pytest.raises(PuzzleError, match=r"path is lost.*Only glyphs can be read from pictures"):
        solve(saved(image.crop((0, 0, 0.7 * image.width, image.height))))


@pytest.mark.thorough
def test_two_glyphs_are_not_a_certain_reading():
    both = Image.new("RGB", (1000, 500), "white")
    for left, message in ((0, "Go to the north gate"), (500, "Stay by the south wall")):
        both.paste(picture_of(make("glyph", message), size=500), (left, 0))
    assert "more than one glyph" in scan(saved(both)).doubt


@pytest.mark.filterwarnings("ignore:The glyph alone")
@pytest.mark.thorough
def test_a_picture_does_not_state_its_alphabet(tmp_path):
    message = "It's 5 (or 6)?"
    puzzle = make("glyph", message, level="logic")
    puzzle.save(tmp_path / "a.png", size=600)
    assert read((tmp_path / "a.png").read_bytes()) == puzzle.answer
    assert (
        solve(tmp_path / "a.png", alphabet=message)
        == readings(tmp_path / "a.png", alphabet=message)[0]
        == puzzle.answer
    )


@pytest.mark.thorough
def test_the_overlay_marks_doubts_even_when_solving_fails(run):
    def orange(path):
        return (pixels_of(Path(path).read_bytes(), "RGB") == (230, 70, 0)).all(axis=2).sum()

    image = picture_of(make("glyph", FROG), size=760)
    image.save("a.png")
    assert run("solve", "a.png", "--overlay", "seen.png").stdout == FROG + "\n" and orange("seen.png") == 0
    ImageDraw.Draw(image).ellipse((190, 65, 220, 95), "grey")
    image.save("b.png")
    assert "Cannot be sure" in run("solve", "b.png", "--overlay", "seen.png", status=1).stderr
    assert orange("seen.png") > 100
    assert "name of its own" in run("solve", "b.png", "--overlay", "b.png", status=1).stderr


def claiming(width, height):
    """A PNG whose header claims a size that its data does not have: decoding it would fail."""
    png = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def heic_claiming(width, height):
    at = HEIC.index(b"ispe") + 8
    return HEIC[:at] + struct.pack(">II", width, height) + HEIC[at + 8 :]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (claiming(8000, 7000), "50 megapixels"),
        (claiming(90_000, 90_000), "50 megapixels"),
        (claiming(100, 100), "damaged"),
        (b"\x89PNG" + bytes(20_000_000), "20 MB"),
        (b"%PDF-1.7 nothing", "damaged"),
        (b'<!DOCTYPE svg [<!ENTITY a "b">]><svg/>', "damaged"),
        (b"Only words", "not a PNG"),
        (HEIC[:1000], "damaged"),
        (heic_claiming(8000, 7000), "50 megapixels"),
    ],
    ids=range(9),
)
def test_refusals(tmp_path, data, cause):
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(PuzzleError, match=cause):
        solve(tmp_path / "a.png")


def test_heic_is_turned_as_it_says():
    assert solve(HEIC) == "Under the oak"


@pytest.mark.parametrize("format", ["GIF", "BMP", "TIFF", "AVIF", "JPEG2000", "ICO"])
def test_a_format_that_is_not_read_is_named_by_its_content(format):
    data = saved(Image.new("RGB", (32, 32)), format)
    with pytest.raises(PuzzleError, match=f"format is {format}, which is not read"):
        solve(data)

    replies = posted("solve", upload(data)), in_process(lambda client: client.post("/api/solve", content=data))
    assert all(f"format is {format}" in reply.text for reply in replies)


def joined(*files):
    """A PDF of each one's first page."""
    writer, buffer = PdfWriter(), io.BytesIO()
    for file in files:
        writer.append(io.BytesIO(file), pages=[0])
    writer.write(buffer)
    return buffer.getvalue()


@pytest.mark.thorough
def test_a_pdf_says_what_was_not_read():
    blank, puzzle = saved(Image.new("L", (200, 200), 255), "PDF"), make("glyph", FROG)
    with pytest.raises(PuzzleError, match=r"No glyph can be seen.*Only the first of the PDF's 2 pages"):
        solve(joined(blank, puzzle.render("pdf")))
    with collecting_reports() as report:
        assert solve(joined(puzzle.render("pdf", assist="sample"), blank, blank)) == FROG
    pages, glyphs = report.notices
    assert "first of the PDF's 3 pages" in pages and "the top one was read" in glyphs
    with collecting_reports() as report:
        assert solve(joined(puzzle.render("pdf", assist="none"))) == FROG
    assert not report.notices


def test_without_the_extra(tmp_path, monkeypatch):
    make("glyph", "Hi").save(tmp_path / "a.svg")
    monkeypatch.setattr(extras, "installed", lambda _: False)
    with pytest.raises(PuzzleError, match=r'pip install "\.\[scan\]"'):
        solve(tmp_path / "a.svg")


@pytest.mark.parametrize("message", ["A", "Owl"])
@pytest.mark.sweep(2)
@pytest.mark.thorough
def test_a_short_puzzle_is_not_passed_over_for_its_sample(message):
    assert read(make("glyph", message).render("pdf", assist="sample")) == message


@pytest.mark.parametrize("name", ["ink.svg", "ember.svg", "stone.png", "parchment-logic.png"])
@pytest.mark.thorough
def test_pictures_that_the_release_made(name):
    data = (Path(__file__).parents[2] / "fixtures" / "release-1" / name).read_bytes()
    assert read(data) == ("OLD OAK" if "logic" in name else "Old oak")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.sweep(4)
@pytest.mark.thorough
def test_painted_props_in_every_theme_and_shape(seed):
    puzzle, png = painted(seed)
    assert read(png) == puzzle.answer


@pytest.mark.parametrize("theme", ["ink", "stone"])
@pytest.mark.thorough
def test_a_bold_pen(theme):
    assert read(make("glyph", FROG, pen_width=0.16, theme=theme).render("png", size=800)) == FROG
