"""Simulated photos of glyphs, each made from its seed alone."""

import copy
import io
import random
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2
from PIL import Image

import cluesmith
from cluesmith.api.face import record_of
from cluesmith.kinds.glyph.clue import Trail, follow
from cluesmith.kinds.glyph.grid import centre_of
from cluesmith.kinds.glyph.scan.read import Scan
from cluesmith.photos import reading
from tests.support.covers import Cover, cover
from tests.support.texts import MESSAGES, prose

DESIGNS = ("modern", "ancient", "playful")
WORDS = " ".join(MESSAGES[20:]).split()
# Pixels to a point of a handout.
_SCALE = 2.2


class Sample(NamedTuple):
    answer: str
    clean: bytes
    photo: bytes
    # The same photo again, once with each cover that was asked for.
    covered: list[bytes]


class Page(NamedTuple):
    pixels: np.ndarray
    # In pixels: the width of a cell, and the top left corner of the glyph's grid.
    cell: float
    corner: np.ndarray


def sample(seed: int, covers: Sequence[str] = ()) -> Sample:
    chance = random.Random(f"photo {seed}")
    options = {
        "level": chance.choice(["dots", "dots", "logic", "words"]),
        "layout": chance.choice(["spiral", "snake", "maze"]),
        "theme": chance.choice(["ink", "ink", "parchment", "stone", "ember"]),
    }
    # A quarter of the painted ones. It is drawn apart, so that every other seed keeps its photo.
    if options["theme"] != "ink" and random.Random(f"bronze {seed}").random() < 0.25:
        options["theme"] = "bronze"
    puzzle = cluesmith.make("glyph", _message(chance, options["level"] == "dots"), seed=seed, **options)
    drawing = puzzle.render("svg").decode()
    width = float(drawing.split('viewBox="0 0 ')[1].split()[0])
    clean = puzzle.render("png", size=round(width * 7))
    cell = chance.uniform(24, 56)
    handout = options["theme"] == "ink" and chance.random() < 0.5
    trail = follow(record_of(puzzle).clue)
    design = random.Random(f"design {seed}").choice(DESIGNS)
    page = _handout(puzzle, trail, design) if handout else _page(clean, record_of(puzzle).clue.size[0], chance)
    tilt = chance.uniform(0, 25)
    blur = chance.uniform(0.4, 1.2) * (cell / 24) ** 0.5
    photo, *covered = (
        _photograph(page.pixels, cell / page.cell, tilt, blur, copy.copy(chance), each)
        for each in (None, *(_cover(sort, page, trail, f"{sort} {seed}") for sort in covers))
    )
    return Sample(puzzle.answer, clean, photo, covered)


def _cover(sort: str, page: Page, trail: Trail, seed: str) -> Cover:
    """Aimed at a mark: on the glyph's outer rim for a thumb, and for half of the others."""
    chance = random.Random(f"aim {seed}")
    outer = sort == "Thumb" or chance.random() < 0.5
    edge = chance.choice(
        [edge for edge, sides in trail.rims.items() if edge in trail.marks and (len(sides) == 1 or not outer)]
    )
    outwards = np.trunc((np.array(edge) - centre_of(trail.cells[trail.rims[edge][0].cell])) / 2)
    return cover(sort, page.pixels, page.corner + np.array(edge) * page.cell / 4, outwards, page.cell, seed)


def _message(chance: random.Random, marks: bool) -> str:
    """5 to 100 characters. Without dots, punctuation is left out: a picture does not state its alphabet."""
    length, words = chance.randint(5, 100), []
    while len(" ".join(words)) < 5 or len(" ".join(words)) < length - 4:
        word = chance.choice(WORDS)
        words.append(word if marks else word.strip(".,;"))
    return " ".join(words)[:100].strip()


def _handout(puzzle: cluesmith.Puzzle, trail: Trail, design: str) -> Page:
    """Its first page, measured by the glyph's grid: the first path with two points for each side of a cell."""
    with warnings.catch_warnings(action="ignore"):
        pdf = puzzle.render("pdf", title="The Altar", flavor="Found on the floor.", design=design)
    page = pypdfium2.PdfDocument(pdf)[0]
    paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    grid = next(path for path in paths if pypdfium2.raw.FPDFPath_CountSegments(path) == len(trail.rims))
    left, _, right, top = grid.get_bounds()
    pixels = np.array(page.render(scale=_SCALE).to_pil().convert("RGB"))
    cell = _SCALE * (right - left) / record_of(puzzle).clue.size[0]
    return Page(pixels, cell, _SCALE * np.array([left, page.get_height() - top]))


def _page(png: bytes, columns: int, chance: random.Random) -> Page:
    glyph = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
    left, top, right, bottom = (chance.randint(60, 300) for _ in range(4))
    height, width = glyph.shape[:2]
    page = np.full((top + height + bottom, left + width + right, 3), 250, np.uint8)
    for y in range(50, len(page) - 20, 38):
        cv2.putText(
            page,
            " ".join(chance.choices(WORDS, k=30)),
            (30, y),
            cv2.FONT_HERSHEY_COMPLEX,
            0.8,
            (30, 30, 30),
            1,
            cv2.LINE_AA,
        )
    page[:, -30:] = 250
    page[top - 12 : top + height + 12, left - 12 : left + width + 12] = 250
    page[top : top + height, left : left + width] = glyph
    return Page(page, 70.0, np.array([left, top]) + (width - 70 * columns) / 2)


def _photograph(
    page: np.ndarray, scale: float, tilt: float, blur: float, chance: random.Random, over: Cover | None
) -> bytes:
    """`scale` holds at the centre of the page, along the direction that the tilt shortens."""
    if over and over.sort != "Glare":
        page = (page + over.opacity * (over.colour - page).astype(np.float32)).round().astype(np.uint8)
    noise = np.random.default_rng(chance.getrandbits(32))
    height, width = page.shape[:2]
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    lean, spin = chance.uniform(0, 2 * np.pi), chance.uniform(0, 2 * np.pi)
    turn = (
        cv2.Rodrigues(np.radians(tilt) * np.array([np.cos(lean), np.sin(lean), 0]))[0]
        @ cv2.Rodrigues(np.array([0, 0, spin]))[0]
    )
    distance = 1.5 * max(width, height)
    space = np.column_stack([corners - corners.mean(0), np.zeros(4)]) @ turn.T + [0, 0, distance]
    seen = space[:, :2] / space[:, 2:] * distance * scale / np.cos(np.radians(tilt))
    seen += 30 - seen.min(0)
    size = (seen.max(0) + 30).astype(int)
    # Drawn at twice the size and then averaged, as a sensor does.
    warp = cv2.getPerspectiveTransform(corners, (2 * seen).astype(np.float32))
    desk = tuple(chance.uniform(50, 170) * tint for tint in (1, 0.85, 0.7))
    photo = cv2.resize(cv2.warpPerspective(page, warp, 2 * size, borderValue=desk), size, interpolation=cv2.INTER_AREA)
    light = cv2.resize(noise.uniform(0.5, 1, (3, 3)), size, interpolation=cv2.INTER_CUBIC)[..., None]
    photo = (18 + 0.9 * cv2.GaussianBlur(photo.astype(np.float32), (0, 0), blur)) * light
    if over and over.sort == "Glare":
        # It is the lamp's own light, so it is white however dimly the page is lit.
        glare = cv2.resize(cv2.warpPerspective(over.opacity, warp, 2 * size), size, interpolation=cv2.INTER_AREA)
        photo += glare[..., None] * (over.colour - photo)
    photo += noise.normal(0, chance.uniform(2, 8), photo.shape)
    buffer = io.BytesIO()
    Image.fromarray(photo.clip(0, 255).astype(np.uint8)).save(buffer, "JPEG", quality=50)
    return buffer.getvalue()


def scan(data: bytes, **aids: str) -> Scan:
    return reading.read(data, None, reading.Aids(**aids), 20).scan


def painted(seed: int) -> tuple[cluesmith.Puzzle, bytes]:
    """The themes and shapes take turns; all else is by chance."""
    chance = random.Random(seed)
    level = chance.choice(("dots", "dots", "logic"))
    message = prose(chance.randint(5, 100), chance.randrange(4000)).strip()
    if level != "dots":
        # A picture does not state its alphabet.
        message = " ".join("".join(each if each.isalpha() else " " for each in message).split()) or "Stone"
    puzzle = cluesmith.make("glyph", message, level=level, layout=chance.choice(("spiral", "snake", "maze")), seed=seed)
    look = {"theme": ("stone", "parchment", "ember", "bronze")[seed % 4], "shape": ("full", "slab", "round")[seed % 3]}
    return puzzle, puzzle.render("png", **look, wear=chance.choice((0, 0.25, 0.5, 0.75, 1)), texture_seed=seed)
